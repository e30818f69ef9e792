/* Warns of tables and columns that look meant for the rules, but that are ordinary data under their name. */
#include "schema/loader.h"

static const struct {
    Role role;
    const char *meant, *others[4];
} synonyms[] = {
    {ROLE_STATS, "min", {"minimum"}},
    {ROLE_STATS, "max", {"maximum", "cap"}},
    {ROLE_METERS, "start", {"initial", "default"}},
    {ROLE_KINDS, "gear", {"equipment"}},
    {ROLE_KINDS, "immune", {"immunity", "immunities"}},
    {ROLE_ITEMS, "mods", {"modifiers", "modifier"}},
    {ROLE_ITEMS, "when", {"if"}},
    {ROLE_ITEMS, "immune", {"immunity", "immunities"}},
    {ROLE_EFFECTS, "mods", {"modifiers", "modifier"}},
    {ROLE_EFFECTS, "when", {"if", "condition"}},
    {ROLE_EFFECTS, "turns", {"duration", "rounds"}},
    {ROLE_EFFECTS, "stacking", {"stacks", "max_stacks"}},
    {ROLE_EFFECTS, "immune", {"immunity", "immunities"}},
    {ROLE_ACTIONS, "requires", {"if", "when", "condition", "requirement"}},
    {ROLE_ACTIONS, "cooldown", {"cd"}},
    {ROLE_STEPS, "if", {"when", "condition", "requires"}},
};

static const char *const creature_words[] = {"monsters", "units",  "characters", "players", "npcs",    "mobs",
                                             "foes",     "bosses", "hero",       "enemy",   "creature"};

/* A declared type says that the column is data. */
static void warn_of_column(Loader *loader, const Table *table, const char *written, const char *meant)
{
    Context *context = loader->context;
    Column *column = find_column(table, written);
    if (!column || column->built_in || column->formula.text || draft_of(column)->type.text ||
        find_column(table, meant) || !is_used(table, written))
        return;
    warning_at(context, column->header.span, "the rules do not read this column");
    help(context, "if they should, call it `%s`; if it is ordinary data, give it a type in schema.tbl",
         meant);
}

static void warn_of_stat_titles(Loader *loader, const Table *kinds, const Column *titles)
{
    for (Index row = 0; titles && titles->table->names && row < titles->table->row_count; row++)
        if (*titles->written[row].text)
            warn_of_column(loader, kinds, titles->written[row].text, titles->table->names->written[row].text);
}

static bool looks_like_creatures(const Table *table, const Table *stats)
{
    bool named = false, has_stat = false;
    for (size_t i = 0; i < COUNT_OF(creature_words); i++)
        named = named || same_name(table->name, creature_words[i]);
    for (size_t i = 0; named && stats && stats->names && i < table->columns.count; i++)
        has_stat = has_stat || find_row(stats, table->columns.at[i]->name) != NO_INDEX;
    return has_stat;
}

static Role likely_role(const Pack *pack, const Table *table)
{
    if (looks_like_creatures(table,
                             pack->is_rule_set ? pack->with_role[ROLE_STATS] : find_table(pack, "stats")))
        return ROLE_KINDS;
    for (Role role = ROLE_FORMULAS; pack->is_rule_set && role < ROLE_COUNT; role++)
        if (pack->with_role[role]->absent && same_name(table->name, pack->with_role[role]->singular))
            return role;
    return ROLE_DATA;
}

static void warn_of_table(Loader *loader, const Table *table)
{
    Context *context = loader->context;
    Role role = likely_role(loader->pack, table);
    if (role == ROLE_DATA || table_setting(context, loader->pack->settings, table->name, SETTING_ROLE).text)
        return;
    warning_at(context, table->header, "the rules do not read a table called `%s`", table->name);
    help_setting(context, "if they should", table->name, format(context->arena, "role|%s", role_name(role)));
    help_setting(context, "if it is ordinary data", table->name, "role|data");
}

void warn_of_misnamed(Loader *loader, const Table *table)
{
    if (table->broken)
        return;
    if (table->role == ROLE_DATA)
        warn_of_table(loader, table);
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        for (size_t j = 0; synonyms[i].role == table->role && j < COUNT_OF(synonyms[i].others); j++)
            if (synonyms[i].others[j])
                warn_of_column(loader, table, synonyms[i].others[j], synonyms[i].meant);
    if (table->role == ROLE_KINDS) {
        const Table *stats = loader->pack->with_role[ROLE_STATS];
        warn_of_stat_titles(loader, table, find_column(stats, "name"));
        warn_of_stat_titles(loader, table, find_column(stats, "short"));
    }
}

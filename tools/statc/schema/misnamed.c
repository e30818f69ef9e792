/* Warns of tables and columns that look meant for the rules, but that are ordinary data under their name. */
#include "schema/loader.h"

static const struct {
    Role role;
    const char *meant, *others[4];
} synonyms[] = {
    {ROLE_STATS, "min", {"minimum"}},
    {ROLE_STATS, "max", {"maximum", "cap"}},
    {ROLE_METERS, "start", {"initial", "default"}},
    {ROLE_METERS, "vital", {"fatal", "lethal", "deadly", "kills"}},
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
static bool may_be_misnamed(Column *column)
{
    return column && !column->built_in && !column->formula.text && !draft_of(column)->type.text &&
           column != column->table->names;
}

/* A table may come from several files, each with its own columns. */
static bool is_in_file_of(const Column *column, Index row)
{
    return column && (column->formula.text || column->written[row].span.start);
}

static void warn_of_column(Loader *loader, Column *column, const char *meant)
{
    if (!meant || !may_be_misnamed(column) || draft_of(column)->meant)
        return;
    const Column *proper = find_column(column->table, meant);
    for (Index row = 0; row < column->table->row_count; row++)
        if (!is_none(draft_of(column), column->written[row].text) && !is_in_file_of(proper, row)) {
            warning_at(loader->context, column->header.span, "the rules do not read this column");
            help(loader->context,
                 "if they should, call it `%s`; if it is ordinary data, give it a type in schema.tbl", meant);
            draft_of(column)->meant = meant;
            return;
        }
}

/* `Cooldown (turns)` gives `cooldown`. Any other column gives its name. */
static const char *without_note(Arena *arena, const Column *column)
{
    const char *header = column->header.text;
    size_t length = strcspn(header, "([");
    return header[length] && same_name(snake_case(arena, header), column->name)
               ? snake_case(arena, copy_text(arena, header, length))
               : column->name;
}

static const char *likely_column(const Pack *pack, Role role, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        for (size_t j = 0; synonyms[i].role == role && j < COUNT_OF(synonyms[i].others); j++)
            if (synonyms[i].others[j] && same_name(name, synonyms[i].others[j]))
                return synonyms[i].meant;
    const Table *stats = pack->with_role[ROLE_STATS];
    if (role != ROLE_KINDS || !stats->names)
        return rule_column(role, name);
    const Column *titles[] = {find_column(stats, "name"), find_column(stats, "short")};
    for (Index row = 0; row < stats->row_count; row++) {
        const char *stat = stats->names->written[row].text;
        /* Beside a stat with a formula, such a column only shows the result. */
        bool is_meant = same_name(name, stat) && !optional_cell(stats, "formula", row).text;
        for (size_t i = 0; i < COUNT_OF(titles) && !same_name(name, stat); i++)
            is_meant = is_meant || (titles[i] && same_name(name, titles[i]->written[row].text));
        if (is_meant)
            return stat;
    }
    return rule_column(role, name);
}

/* A stat whose column would let this kind die. NULL if it can already, or if no kind is meant to. */
static const char *missing_vital_stat(const Pack *pack, Index kind)
{
    const Table *meters = pack->with_role[ROLE_METERS], *stats = pack->with_role[ROLE_STATS];
    const char *missing = NULL;
    for (Index meter = 0; !meters->broken && !stats->broken && meter < meters->row_count; meter++) {
        if (!number_in(meters, "vital", meter))
            continue;
        const char *max = optional_cell(meters, "max", meter).text;
        Index stat = max ? find_row(stats, max) : NO_INDEX;
        const Column *column = max ? find_column(pack->with_role[ROLE_KINDS], max) : NULL;
        if (stat == NO_INDEX || optional_cell(stats, "formula", stat).text || is_in_file_of(column, kind) ||
            (column && column->has_default))
            return NULL;
        missing = missing ? missing : max;
    }
    return missing;
}

/* A column that mortal kinds have too is not what keeps them alive. */
static bool may_be_health(const Pack *pack, Column *column)
{
    if (!may_be_misnamed(column) || (column->type->kind != TYPE_NUMBER && column->type->kind != TYPE_DICE))
        return false;
    EACH (const Group, group, column->table->groups)
        if (group->count && is_in_file_of(column, group->first) && !missing_vital_stat(pack, group->first))
            return false;
    return true;
}

static void warn_of_immortals(Loader *loader, const Table *kinds, const Group *group)
{
    Context *context = loader->context;
    const char *stat = group->count ? missing_vital_stat(loader->pack, group->first) : NULL;
    const Column *first = NULL;
    Strings names = {0};
    EACH (Column *const, column, kinds->columns) {
        if (!stat || !is_in_file_of(*column, group->first) || !may_be_health(loader->pack, *column))
            continue;
        Draft *draft = draft_of(*column);
        if (draft->meant && same_name(draft->meant, stat))
            return;
        draft->meant = draft->meant ? draft->meant : stat;
        first = first ? first : *column;
        PUSH(context->arena, names, quoted(context, (*column)->name));
    }
    if (!first)
        return;
    warning_at(context, first->header.span, "`%s` has no column `%s`, so its creatures cannot die",
               group->name, stat);
    help(context, "if %s is that stat, call it `%s`", join(context->arena, &names, ", ", " or "), stat);
    help(context, "if they are not meant to die, give %s a type in schema.tbl",
         names.count == 1 ? "that column" : "each of those columns");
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

bool has_columns_of_steps(const Table *table)
{
    return find_column(table, "owner") && find_column(table, "on") && find_column(table, "do");
}

static const char *file_of(const Context *context, const Table *table)
{
    return table->header.start ? file_name_of(source_at(context, table->header.start)->path) : "";
}

static const char *last_word(const Table *table)
{
    const char *gap = strrchr(table->name, '_');
    return gap ? gap + 1 : table->name;
}

/* Google Sheets exports the sheet Steps of the workbook Reef as `Reef - Steps.csv`. */
static bool is_exported_sheet(const Context *context, const Table *table)
{
    const char *file = file_of(context, table), *sheet = strrchr(file, '-');
    return sheet && sheet[1] == ' ' && last_word(table) != table->name &&
           same_name(copy_text(context->arena, sheet, strcspn(sheet, ".")), last_word(table));
}

/* Whether the pack would be a rule set if its exports had the names of their sheets. */
static bool is_meant_as_rule_set(const Loader *loader)
{
    bool seen[ROLE_COUNT] = {0};
    EACH (Table *const, table, loader->pack->tables) {
        Role role;
        role_called(is_exported_sheet(loader->context, *table) ? last_word(*table) : (*table)->name, &role);
        seen[role] = true;
    }
    return loader->pack->is_rule_set || (seen[ROLE_STATS] && seen[ROLE_KINDS]);
}

/* The name alone is not enough: `sound_effects` is data. */
static Role role_by_last_word(const Loader *loader, const Table *table)
{
    Role role;
    if (last_word(table) == table->name || !role_called(last_word(table), &role) || role == ROLE_DATA ||
        find_table(loader->pack, last_word(table)) ||
        (role != ROLE_KINDS && !loader->pack->with_role[role]->absent))
        return ROLE_DATA;
    if (is_exported_sheet(loader->context, table))
        return is_meant_as_rule_set(loader) ? role : ROLE_DATA;
    EACH (Column *const, column, table->columns)
        if (loader->pack->is_rule_set && role != ROLE_KINDS && role != ROLE_STEPS && role != ROLE_PHRASES &&
            rule_column(role, (*column)->name))
            return role;
    return ROLE_DATA;
}

static Role likely_role(const Loader *loader, const Table *table)
{
    const Pack *pack = loader->pack;
    if (looks_like_creatures(table,
                             pack->is_rule_set ? pack->with_role[ROLE_STATS] : find_table(pack, "stats")))
        return ROLE_KINDS;
    if (pack->is_rule_set && has_columns_of_steps(table))
        return ROLE_STEPS;
    for (Role role = ROLE_FORMULAS; pack->is_rule_set && role < ROLE_COUNT; role++)
        if (pack->with_role[role]->absent && same_name(table->name, pack->with_role[role]->singular))
            return role;
    return role_by_last_word(loader, table);
}

static void warn_of_table(Loader *loader, const Table *table)
{
    Context *context = loader->context;
    Arena *arena = context->arena;
    Role role = likely_role(loader, table);
    if (role == ROLE_DATA || table_setting(context, loader->pack->settings, table->name, SETTING_ROLE).text)
        return;
    const Table *proper = loader->pack->with_role[role];
    const char *file = file_of(context, table);
    warning_at(context, table->header, "the rules do not read a table called `%s`", table->name);
    if (role == ROLE_STEPS && !proper->absent) {
        const char *files = table_setting(context, loader->pack->settings, proper->name, SETTING_FILE).text;
        help_setting(context, "if they should", proper->name,
                     format(arena, "file|%s, %s", files ? files : file_of(context, proper), file));
    } else if (is_exported_sheet(context, table) && role_by_last_word(loader, table) == role) {
        help_setting(context, "if they should", last_word(table), format(arena, "file|%s", file));
    } else {
        help_setting(context, "if they should", table->name, format(arena, "role|%s", role_name(role)));
    }
    help_setting(context, "if it is ordinary data", table->name, "role|data");
    EACH (Column *const, column, table->columns)
        draft_of(*column)->meant = (*column)->name;
}

void warn_of_misnamed(Loader *loader, const Table *table)
{
    if (table->broken)
        return;
    if (table->role == ROLE_DATA) {
        warn_of_table(loader, table);
        return;
    }
    EACH (Column *const, column, table->columns)
        if (may_be_misnamed(*column))
            warn_of_column(
                loader, *column,
                likely_column(loader->pack, table->role, without_note(loader->context->arena, *column)));
    EACH (const Group, group, table->groups)
        warn_of_immortals(loader, table, group);
}

#include "rules/checker.h"

#include "base/input_limits.h"
#include "schema/charmaps.h"
#include "schema/literals.h"
#include "schema/settings.h"

void note_more_alike(Context *context, size_t count)
{
    if (count > MOST_ALIKE_SHOWN)
        note_at(context, NOWHERE, "the same goes for %zu more row%s", count - MOST_ALIKE_SHOWN,
                count == MOST_ALIKE_SHOWN + 1 ? "" : "s");
}

void offer_rows(const Context *context, const Table *table, Nearest *nearest)
{
    if (context->latest)
        offer_keys(nearest, table);
}

const char *path_text(Arena *arena, const Strings *names, const char *last)
{
    enum { SHOWN_AT_EACH_END = 8 };
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < names->count; i++)
        if (i <= SHOWN_AT_EACH_END || i + SHOWN_AT_EACH_END >= names->count)
            putf(&text, "%s -> ", names->at[i]);
        else if (i == SHOWN_AT_EACH_END + 1)
            put(&text, "... -> ");
    put(&text, last);
    return buffer_text(&text);
}

static bool check_size(Context *context, const Table *table, size_t fewest, size_t most)
{
    if (!table->broken && table->row_count < fewest)
        error_at(context, table->header, "a rule set needs at least one %s",
                 table->role == ROLE_KINDS ? "creature" : "stat");
    else if (!table->broken && table->row_count > most)
        error_at(context, row_span(table, (Index)most), "this row passes the limit of %zu %s", most,
                 table->name);
    return table->row_count >= fewest && table->row_count <= most;
}

static bool is_playable(Context *context, const Pack *pack)
{
    bool playable = pack->is_rule_set;
    for (Role role = ROLE_STATS; playable && role <= ROLE_EFFECTS; role++)
        playable = !pack->with_role[role]->broken;
    return playable && check_size(context, pack->with_role[ROLE_STATS], 1, MOST_STATS) &&
           check_size(context, pack->with_role[ROLE_KINDS], 1, MOST_ROWS) &&
           check_size(context, pack->with_role[ROLE_METERS], 0, MOST_METERS) &&
           check_size(context, pack->with_role[ROLE_SLOTS], 0, MOST_SLOTS) &&
           check_size(context, pack->with_role[ROLE_EFFECTS], 0, MOST_SET_MEMBERS);
}

static void check_required_stats(Context *context, const Pack *pack)
{
    Cell required = pack_setting(context, pack->settings, SETTING_REQUIRE);
    const Table *stats = pack->with_role[ROLE_STATS];
    Cells names = required.text && !stats->broken ? split_cell(context, required, ",") : (Cells){0};
    EACH (const Cell, name, names) {
        if (find_row(stats, name->text) != NO_INDEX)
            continue;
        error_at(context, name->span, "the pack requires the stat %s, which is missing",
                 quoted(context, name->text));
        Nearest nearest = {.wanted = name->text};
        offer_rows(context, stats, &nearest);
        if (!pack->is_rule_set)
            help(context, "only a pack with `stats` and a creature table has stats");
        else if (!help_nearest(context, &nearest))
            note_at(context, stats->header, "it needs a row in this table");
    }
}

Rules *check_rules(Context *context, const Pack *pack)
{
    Rules *rules = NEW(context->arena, Rules);
    Checker checker = {
        .context = context, .rules = rules, .pack = pack, .game_functions_by_name.exact = true};
    rules->pack = pack;
    rules->playable = is_playable(context, pack);
    check_required_stats(context, pack);
    compute_columns(&checker);
    check_console_text(context, pack);
    check_formulas(&checker);
    check_table_settings(&checker);
    if (!rules->playable)
        return rules;
    check_stats(&checker);
    check_sources(&checker);
    order_stats(&checker);
    check_actions_and_steps(&checker);
    check_trigger_loops(&checker);
    write_tooltips(&checker);
    return rules;
}

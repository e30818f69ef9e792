/* Compares the creatures that a kind spawns in the two versions. */
#include "diff/review.h"

static void add_result(SpawnReview *spawns, const char *name, const Wide *old, Wide newer)
{
    Arena *arena = spawns->review->arena;
    if (!old || *old != newer)
        PUSH(arena, spawns->results,
             format(arena, "%s %s -> %s", shown(spawns->review, name), old ? wide_text(arena, *old) : "none",
                    wide_text(arena, newer)));
}

static Index old_row_of(const Review *review, Role role, Index row)
{
    const TablePair *pair = pair_of(&review->pairs, NEWER, pack_on(review, NEWER)->with_role[role]);
    return pair->table[OLD]->role == role ? pair->rows.other[NEWER][row] : NO_INDEX;
}

static bool is_full(const Spawned *creature, Index meter)
{
    Index max = creature->program->rules->meters[meter].max_stat;
    return max != NO_INDEX && creature->meters[meter] == creature->totals[max];
}

void find_changed_results(SpawnReview *spawns, Index old_row, Index row)
{
    Spawned *old = spawns->creature[OLD], *newer = spawns->creature[NEWER];
    const Rules *rules = newer->program->rules;
    spawns->results.count = 0;
    spawn(old, old_row);
    spawn(newer, row);
    for (Index stat = 0; stat < rules->stat_count; stat++) {
        Index twin = old_row_of(spawns->review, ROLE_STATS, stat);
        if (newer->totals[stat] != newer->bases[stat] ||
            (twin != NO_INDEX && old->totals[twin] != old->bases[twin]))
            add_result(spawns, rules->stats[stat].name, twin == NO_INDEX ? NULL : &old->totals[twin],
                       newer->totals[stat]);
    }
    for (Index meter = 0; meter < rules->meter_count; meter++) {
        Index twin = old_row_of(spawns->review, ROLE_METERS, meter);
        if (twin != NO_INDEX && !(is_full(old, twin) && is_full(newer, meter) &&
                                  old_row_of(spawns->review, ROLE_STATS, rules->meters[meter].max_stat) ==
                                      old->program->rules->meters[twin].max_stat))
            add_result(spawns, rules->meters[meter].name, &old->meters[twin], newer->meters[meter]);
    }
}

static bool row_changed(const Review *review, const Table *table, Index row)
{
    const TablePair *pair = pair_of(&review->pairs, NEWER, table);
    Index old_row = pair->rows.other[NEWER][row];
    EACH (Column *const, column, table->columns)
        if (old_row == NO_INDEX ||
            !same_cell(&review->pairs, old_column(pair, *column), old_row, *column, row))
            return true;
    return false;
}

static bool table_changed(const Review *review, const Table *table)
{
    const TablePair *pair = pair_of(&review->pairs, NEWER, table);
    for (Index row = 0; row < table->row_count; row++)
        if (row_changed(review, table, row))
            return true;
    return pair &&
           (pair->rows.count[OLD] != table->row_count || pair->columns.count[OLD] != table->columns.count);
}

typedef struct {
    Visitor visitor;
    bool *is_read; /* by table */
} TableReads;

static void note_read(Visitor *visitor, const Expr *expr)
{
    if (expr->column && expr->column->table->role != ROLE_KINDS)
        ((TableReads *)visitor)->is_read[expr->column->table->index] = true;
}

static bool stat_rules_changed(const Review *review)
{
    const Rules *rules = review->program[NEWER]->rules;
    TableReads reads = {{note_read}, NEW_ARRAY(review->arena, bool, rules->pack->tables.count)};
    for (size_t i = 0; i < rules->stat_count; i++)
        walk_expr(&reads.visitor, rules->stats[i].formula);
    EACH (const Bonus, bonus, rules->bonuses)
        walk_expr(&reads.visitor, bonus->when);
    EACH (Table *const, table, rules->pack->tables) {
        Role role = (*table)->role;
        if ((reads.is_read[(*table)->index] || role == ROLE_FORMULAS || role == ROLE_STATS ||
             role == ROLE_METERS || role == ROLE_SLOTS) &&
            table_changed(review, *table))
            return true;
    }
    return false;
}

bool is_own_doing(const SpawnReview *spawns)
{
    const Spawned *creature = spawns->creature[NEWER];
    const Rules *rules = creature->program->rules;
    for (Index slot = 0; slot < rule_table(rules, ROLE_SLOTS)->row_count; slot++)
        if (creature->items[slot] != NO_INDEX &&
            row_changed(spawns->review, rule_table(rules, ROLE_ITEMS), creature->items[slot]))
            return false;
    EACH (const Index, effect, creature->effects)
        if (row_changed(spawns->review, rule_table(rules, ROLE_EFFECTS), *effect))
            return false;
    return !spawns->rules_changed;
}

SpawnReview start_spawn_review(Review *review)
{
    return (SpawnReview){.review = review,
                         .creature = {new_spawned(review->arena, review->program[OLD]),
                                      new_spawned(review->arena, review->program[NEWER])},
                         .rules_changed = stat_rules_changed(review)};
}

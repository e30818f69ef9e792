/* Stats and meters: their formulas, their limits, and the base values that the kinds give them. */
#include "rules/checker.h"

#include "schema/literals.h"

static bool read_whole(Checker *checker, Cell cell, const char *expected, int64_t *number)
{
    int64_t most = checker->pack->max_bits == 32 ? INT32_MAX : INT64_MAX / 4;
    bool is_whole = read_scaled(cell.text, 0, number);
    if (!is_whole)
        error_at(checker->context, cell.span, "expected %s, found %s", expected,
                 quoted(checker->context, cell.text));
    else if (wide_abs(*number) > most)
        error_at(checker->context, cell.span, "this takes more than %d bits", checker->pack->max_bits);
    return is_whole && wide_abs(*number) <= most;
}

/* `99`, `heroes:9999`, or both: the plain number is for the tables that are not named. */
static bool read_limit(Checker *checker, Stat *stat, Cell written, bool is_max)
{
    Context *context = checker->context;
    const Table *kinds = checker->pack->with_role[ROLE_KINDS];
    Cells parts = written.text ? split_cell(context, written, ",") : (Cells){0};
    bool *given = NEW_ARRAY(context->arena, bool, kinds->groups.count + 1);
    EACH (const Cell, part, parts) {
        Cell name, amount = *part;
        Index group = split_pair(context, *part, ":", &name, &amount) ? find_group(kinds, name.text)
                                                                      : (Index)kinds->groups.count;
        int64_t number;
        if (group == NO_INDEX) {
            error_at(context, name.span, "%s is not a creature table", quoted(context, name.text));
            suggest_table(context, checker->pack, name.text);
            return false;
        }
        if (given[group]) {
            error_at(context, written.span, "this sets the same limit twice");
            return false;
        }
        if (!read_whole(checker, amount, "a whole number, or `table:number`", &number))
            return false;
        given[group] = true;
        for (Index i = 0; i < kinds->groups.count; i++)
            if (i == group || (group == kinds->groups.count && !given[i])) {
                *(is_max ? &stat->limits[i].has_max : &stat->limits[i].has_min) = true;
                *(is_max ? &stat->limits[i].max : &stat->limits[i].min) = number;
            }
    }
    return true;
}

static void check_base_cells(Checker *checker, Stat *stat, Index group)
{
    Context *context = checker->context;
    const Group *rows = &checker->pack->with_role[ROLE_KINDS]->groups.at[group];
    const StatLimits *limits = &stat->limits[group];
    for (Index row = rows->first; row < rows->first + rows->count; row++) {
        Cell cell = stat->column->written[row];
        int64_t base = stat->column->values[row].number;
        bool low = limits->has_min && base < limits->min;
        if (!stat->column->filled[row] && !stat->column->broken) {
            error_at(context, cell.span, "`%s` is a stat, so it needs a value in every row",
                     stat->column->name);
        } else if (stat->column->filled[row] && (low || (limits->has_max && base > limits->max))) {
            error_at(context, cell.span.start ? cell.span : row_span(stat->column->table, row),
                     "%s is %s the %s of `%s`, which is %s", wide_text(context->arena, base),
                     low ? "below" : "above", low ? "min" : "max", stat->name,
                     wide_text(context->arena, low ? limits->min : limits->max));
            note_at(context, stat->span, "the stat is here");
        }
    }
}

/* Without a limit a base may be any 16-bit value, or twice what any row has if that is more. */
static void settle_base_limits(Checker *checker, Stat *stat, Index group)
{
    const Group *rows = &checker->pack->with_role[ROLE_KINDS]->groups.at[group];
    StatLimits *limits = &stat->limits[group];
    const Column *column = stat->column;
    limits->has_column =
        column && (!rows->count || column->written[rows->first].span.start || column->has_default);
    if (stat->source.text && !limits->has_column)
        return;
    Wide most = checker->pack->max_bits == 32 ? INT32_MAX : INT64_MAX / 4;
    Wide low = wide_min(INT16_MIN, column ? 2 * (Wide)column->type->low : 0);
    Wide high = wide_max(INT16_MAX, column ? 2 * (Wide)column->type->high : 0);
    limits->lowest_base = limits->has_min
                              ? limits->min
                              : (int64_t)wide_max(-most, limits->has_max ? wide_min(low, limits->max) : low);
    limits->highest_base =
        limits->has_max ? limits->max : (int64_t)wide_min(most, wide_max(high, limits->lowest_base));
    if (!limits->has_column)
        return;
    check_base_cells(checker, stat, group);
    if (column->type->high > most || column->type->low < -most) {
        error_at(checker->context, column->header.span, "a stat is limited to %d bits with a sign",
                 checker->pack->max_bits);
        stat->broken = true;
    }
}

static void check_stat(Checker *checker, Scope *scope, Index row)
{
    Context *context = checker->context;
    const Table *table = checker->pack->with_role[ROLE_STATS], *kinds = checker->pack->with_role[ROLE_KINDS];
    Stat *stat = &checker->rules->stats[row];
    *stat = (Stat){
        .name = row_label(context->arena, table, row), .span = row_span(table, row), .percent_scale = 1};
    stat->column = find_column(kinds, stat->name);
    stat->limits = NEW_ARRAY(context->arena, StatLimits, kinds->groups.count);
    stat->source = optional_cell(table, "formula", row);
    if (stat->source.text)
        stat->formula = check_number_cell(scope, stat->source);
    bool limited = read_limit(checker, stat, optional_cell(table, "min", row), false);
    limited = read_limit(checker, stat, optional_cell(table, "max", row), true) && limited;
    if (stat->column && stat->column->type->kind != TYPE_NUMBER) {
        if (!stat->column->broken)
            error_at(context, stat->span, "a stat cannot be called `%s`: creature tables have such a column",
                     stat->name);
        limited = false;
    }
    for (Index group = 0; limited && group < kinds->groups.count; group++) {
        const StatLimits *limits = &stat->limits[group];
        limited = !limits->has_min || !limits->has_max || limits->min <= limits->max;
        if (limited)
            settle_base_limits(checker, stat, group);
        else
            error_at(context, optional_cell(table, "min", row).span, "this min is above the max");
    }
    stat->broken = stat->broken || !limited || (stat->source.text && !stat->formula);
}

static bool read_meter_max(Checker *checker, Meter *meter, Cell max)
{
    const Table *stats = checker->pack->with_role[ROLE_STATS];
    meter->max_stat = max.text ? find_row(stats, max.text) : NO_INDEX;
    if (!max.text || meter->max_stat != NO_INDEX)
        return max.text != NULL;
    if (next_token(max.text).kind == TOKEN_NAME) {
        report_no_row(checker->context, max.span, stats, max.text);
        return false;
    }
    if (!read_whole(checker, max, "a stat or a whole number", &meter->max))
        return false;
    if (meter->max < 1)
        error_at(checker->context, max.span, "a meter's max is at least 1");
    return meter->max >= 1;
}

static void check_meter(Checker *checker, Index row)
{
    Context *context = checker->context;
    const Table *table = checker->pack->with_role[ROLE_METERS];
    Meter *meter = &checker->rules->meters[row];
    *meter = (Meter){.name = row_label(context->arena, table, row), .span = row_span(table, row)};
    meter->vital = number_in(table, "vital", row);
    meter->broken = !read_meter_max(checker, meter, optional_cell(table, "max", row));
    Cell start = optional_cell(table, "start", row);
    meter->starts_full = !start.text || same_name(start.text, "full");
    if (meter->starts_full ||
        (!same_name(start.text, "empty") &&
         !read_whole(checker, start, "`full`, `empty` or a whole number", &meter->start)))
        return;
    if (meter->start < meter->vital)
        error_at(context, start.span,
                 meter->start ? "a meter is never below 0"
                              : "with a vital meter at 0, every creature would start dead");
    else if (!meter->broken && meter->max_stat == NO_INDEX && meter->start > meter->max)
        error_at(context, start.span, "this is above the meter's max");
}

/* `self.x` must mean one thing. */
static void check_names_differ(Checker *checker, Role role, Role other_role)
{
    Context *context = checker->context;
    const Table *table = checker->pack->with_role[role], *other = checker->pack->with_role[other_role];
    for (Index row = 0; row < table->row_count; row++) {
        Index twin = find_row(other, row_label(context->arena, table, row));
        if (twin == NO_INDEX)
            continue;
        error_at(context, row_span(table, row), "`%s` and `%s` cannot share the name %s", table->name,
                 other->name, quoted(context, row_label(context->arena, table, row)));
        note_at(context, row_span(other, twin), "the other is here");
    }
}

void check_stats(Checker *checker)
{
    Arena *arena = checker->context->arena;
    Rules *rules = checker->rules;
    Scope scope = new_scope(checker);
    rules->self = add_variable(&scope, (Cell){"self", NOWHERE}, (ValueType){.sort = SORT_CREATURE});
    rules->stat_count = rule_table(rules, ROLE_STATS)->row_count;
    rules->stats = NEW_ARRAY(arena, Stat, rules->stat_count);
    rules->meter_count = rule_table(rules, ROLE_METERS)->row_count;
    rules->meters = NEW_ARRAY(arena, Meter, rules->meter_count);
    for (Index row = 0; row < rules->stat_count; row++)
        check_stat(checker, &scope, row);
    for (Index row = 0; row < rules->meter_count; row++)
        check_meter(checker, row);
    check_names_differ(checker, ROLE_METERS, ROLE_STATS);
    check_names_differ(checker, ROLE_SLOTS, ROLE_STATS);
    check_names_differ(checker, ROLE_SLOTS, ROLE_METERS);
}

bool meter_applies(const Rules *rules, const Meter *meter, Index group)
{
    const Stat *max = meter->max_stat == NO_INDEX ? NULL : &rules->stats[meter->max_stat];
    return !max || max->source.text || max->limits[group].has_column;
}

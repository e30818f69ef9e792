/* Stats and meters: their formulas, their limits, and the base values that the kinds give them. */
#include "rules/checker.h"

#include "schema/literals.h"

/* Under 64 bits there is room left to double a base. */
static int64_t largest_value(const Checker *checker)
{
    return checker->pack->max_bits == 32 ? INT32_MAX : INT64_MAX / 4;
}

static void report_too_wide(Checker *checker, Span span)
{
    Context *context = checker->context;
    const char *most = wide_text(context->arena, largest_value(checker));
    error_at(context, span, "a stat or a meter runs from -%s to %s at most", most, most);
    if (checker->pack->max_bits == 32)
        help(context, "to allow 64 bits, add to schema.tbl: `*|max_bits|64`");
}

static bool read_whole(Checker *checker, Cell cell, const char *expected, int64_t *number)
{
    int64_t most = largest_value(checker);
    bool is_whole = read_scaled(cell.text, 0, number);
    if (is_whole && *number && ends_with(cell.text, ".000")) {
        error_at(checker->context, cell.span, "this point could mark decimals or thousands");
        help(checker->context, "write the number without it");
        return false;
    }
    if (!is_whole)
        error_at(checker->context, cell.span, "expected %s, found %s", expected,
                 quoted(checker->context, cell.text));
    else if (wide_abs(*number) > most)
        report_too_wide(checker, cell.span);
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
            Strings names = {0};
            EACH (const Group, known, kinds->groups)
                PUSH(context->arena, names, quoted(context, known->name));
            help(context, "the pack has %s", join(context->arena, &names, ", ", " and "));
            return false;
        }
        if (part > parts.at && strlen(part->text) == 3 && strspn(part->text, "0123456789") == 3 &&
            part->span.start == part[-1].span.start + part[-1].span.length + 1) {
            error_at(context, span_over(part[-1].span, part->span),
                     "this comma could mark thousands or start another limit");
            help(context, "write the number without it, or put a space after it");
            return false;
        }
        if (given[group]) {
            error_at(context, part->span, "this sets the same limit a second time");
            return false;
        }
        if (!read_whole(checker, amount, "a whole number", &number)) {
            if (next_token(amount.text).kind == TOKEN_NAME)
                help(context, "a limit is fixed; for one that varies, use `clamp` in the stat's formula");
            return false;
        }
        given[group] = true;
        for (Index i = 0; i < kinds->groups.count; i++)
            if (i == group || (group == kinds->groups.count && !given[i])) {
                *(is_max ? &stat->limits[i].has_max : &stat->limits[i].has_min) = true;
                *(is_max ? &stat->limits[i].max : &stat->limits[i].min) = number;
            }
    }
    return true;
}

static bool is_outside(const StatLimits *limits, int64_t base)
{
    return (limits->has_min && base < limits->min) || (limits->has_max && base > limits->max);
}

static void report_base_cell(Checker *checker, const Stat *stat, const StatLimits *limits, Index row,
                             bool first)
{
    Context *context = checker->context;
    const Column *column = stat->column;
    int64_t base = column->values[row].number;
    Span span = column->written[row].span.start ? column->written[row].span : row_span(column->table, row);
    if (!column->filled[row]) {
        error_at(context, span, "`%s` is a stat, so it needs a value in every row", column->name);
    } else if (is_outside(limits, base)) {
        bool low = limits->has_min && base < limits->min;
        const char *limit = low ? "min" : "max";
        Cell written = optional_cell(rule_table(checker->rules, ROLE_STATS), limit,
                                     (Index)(stat - checker->rules->stats));
        error_at(context, span, "%s is %s the %s of `%s`, which is %s", wide_text(context->arena, base),
                 low ? "below" : "above", limit, stat->name,
                 wide_text(context->arena, low ? limits->min : limits->max));
        if (first)
            note_at(context, written.span, "the %s is set here", limit);
    } else {
        report_too_wide(checker, span);
    }
}

static void check_base_cells(Checker *checker, Stat *stat, Index group)
{
    const Group *rows = &checker->pack->with_role[ROLE_KINDS]->groups.at[group];
    const StatLimits *limits = &stat->limits[group];
    size_t wrong = 0;
    for (Index row = rows->first; row < rows->first + rows->count; row++) {
        int64_t base = stat->column->values[row].number;
        bool good = stat->column->filled[row]
                        ? !is_outside(limits, base) && wide_abs(base) <= largest_value(checker)
                        : stat->column->broken;
        if (!good && ++wrong <= MOST_ALIKE_SHOWN)
            report_base_cell(checker, stat, limits, row, wrong == 1);
    }
    note_more_alike(checker->context, wrong);
    if (wrong && wide_max(stat->column->type->high, -(Wide)stat->column->type->low) > largest_value(checker))
        stat->broken = true;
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
    Wide most = largest_value(checker);
    Wide low = wide_min(INT16_MIN, column ? 2 * (Wide)column->type->low : 0);
    Wide high = wide_max(INT16_MAX, column ? 2 * (Wide)column->type->high : 0);
    limits->lowest_base = limits->has_min
                              ? limits->min
                              : (int64_t)wide_max(-most, limits->has_max ? wide_min(low, limits->max) : low);
    limits->highest_base =
        limits->has_max ? limits->max : (int64_t)wide_min(most, wide_max(high, limits->lowest_base));
    if (limits->has_column)
        check_base_cells(checker, stat, group);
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
            error_at(context, stat->span,
                     "a stat cannot be called `%s`: creature tables use that column for something else",
                     stat->name);
        limited = false;
    }
    for (Index group = 0; limited && group < kinds->groups.count; group++) {
        const StatLimits *limits = &stat->limits[group];
        limited = !limits->has_min || !limits->has_max || limits->min <= limits->max;
        if (limited)
            settle_base_limits(checker, stat, group);
        else
            error_at(context, optional_cell(table, "min", row).span, "the min, %s, is above the max, %s",
                     wide_text(context->arena, limits->min), wide_text(context->arena, limits->max));
    }
    stat->broken = stat->broken || !limited || (stat->source.text && !stat->formula);
}

static bool read_meter_max(Checker *checker, Meter *meter, Cell max)
{
    const Table *stats = checker->pack->with_role[ROLE_STATS];
    meter->max_stat = max.text ? find_row(stats, max.text) : NO_INDEX;
    if (!max.text || meter->max_stat != NO_INDEX)
        return max.text != NULL;
    if (*max.text && strpbrk(max.text + 1, "+*/(")) {
        error_at(checker->context, max.span, "a meter's max is a stat or a whole number, and not a formula");
        help(checker->context, "add a stat with this formula, and name it here");
        return false;
    }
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
        error_at(context, start.span, "this is above the meter's max, which is %s",
                 wide_text(context->arena, meter->max));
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

/* For each formula: a curve along each number that it reads, and a grid over its creatures and rows. */
#include "report/probe.h"

enum { MOST_POINTS = 129, MOST_LINES = 5, MOST_CHOICES = 24, MOST_CURVES = 8, MOST_FORMULAS = 200 };

/* Counted in terms evaluated. Once it is spent, no further chart is begun. */
enum { MOST_WORK = 20000000 };

typedef struct {
    Buffer *out;
    const Cast *cast;
    size_t work, drawn, left_out;
    Probe probe;
    bool floors;
} Plotter;

/* A chart of one line, or one column, has no dial there. */
typedef struct {
    Dial *dial;
    Sample values;
    bool is_cut, is_zoomed;
} Axis;

static Axis axis_along(const Probe *probe, Dial *dial, size_t most)
{
    if (!dial)
        return (Axis){.values = sample_range(probe->arena, point(0), 1)};
    return (Axis){dial, dial_values(probe, dial, most), dial_values(probe, dial, most + 1).count > most,
                  false};
}

static Result *measure(Plotter *plotter, Axis x, Axis by)
{
    Probe *probe = &plotter->probe;
    Result *results = NEW_ARRAY(probe->arena, Result, x.values.count * by.values.count), *next = results;
    Dial unused = {0}, *second = by.dial ? by.dial : &unused;
    Wide held[] = {x.dial->value, second->value};
    probe->moved = x.dial;
    EACH (const Wide, line, by.values)
        EACH (const Wide, value, x.values) {
            second->value = *line;
            x.dial->value = *value;
            *next = run_probe(probe);
            next->number = plotter->floors ? fraction_round(next->number, ROUND_FLOOR) : next->number;
            next++;
            plotter->work += (size_t)probe->formula->body->terms;
        }
    probe->moved = NULL;
    x.dial->value = held[0];
    second->value = held[1];
    return results;
}

static bool same_result(const Result *a, const Result *b)
{
    return a->none || b->none ? a->none == b->none
                              : a->member == b->member && !fraction_compare(a->number, b->number);
}

/* The positions in a run of `length` between which results change. It is empty if none does. */
static Range changing_part(const Result *results, size_t count, size_t length)
{
    Range part = {(Wide)length, 0};
    for (size_t i = 0; i < count; i++)
        if (i % length && !same_result(&results[i], &results[i - 1]))
            part = hull(part, (Range){(Wide)(i % length) - 1, (Wide)(i % length)});
    return part;
}

/* Where a long range is mostly level, its points are better spent on the rest. */
static bool zoom(Arena *arena, Axis *axis, Range changing)
{
    Wide count = (Wide)axis->values.count;
    if (count <= MOST_CHOICES || changing.high - changing.low > count / 4)
        return false;
    Range shown = meet((Range){changing.low - 2, changing.high + 2}, (Range){0, count - 1});
    axis->values =
        sample_range(arena, (Range){axis->values.at[shown.low], axis->values.at[shown.high]}, MOST_POINTS);
    axis->is_zoomed = true;
    return true;
}

static void add_axis(Plotter *plotter, const char *key, Axis axis)
{
    Buffer *out = plotter->out;
    const Probe *probe = &plotter->probe;
    open_object(out, key);
    add_text(out, "name", dial_name(probe, axis.dial));
    add_flag(out, "isCut", axis.is_cut);
    add_flag(out, "isZoomed", axis.is_zoomed);
    open_array(out, "values");
    EACH (const Wide, value, axis.values)
        add_text(out, NULL, dial_text(probe, axis.dial, *value));
    close_array(out);
    close_object(out);
}

/* A row or an enum value is its position and its name. */
static void add_result(Plotter *plotter, const Result *result)
{
    Buffer *out = plotter->out;
    Arena *arena = plotter->probe.arena;
    ValueType type = plotter->probe.formula->body->type;
    if (result->none || type.sort == SORT_NUMBER) {
        add_text(out, NULL, result->none ? NULL : fraction_text(arena, result->number));
        return;
    }
    bool holds = result->number.numerator != 0;
    open_array(out, NULL);
    add_count(out, NULL, is_member(type) ? result->member : holds);
    add_text(out, NULL, is_member(type) ? member_name(arena, type, result->member) : holds ? "yes" : "no");
    close_array(out);
}

/* False if the chart would show no change. */
static bool add_chart(Plotter *plotter, Axis x, Axis by)
{
    Buffer *out = plotter->out;
    size_t count = x.values.count * by.values.count;
    const Result *results = measure(plotter, x, by);
    Range changing = changing_part(results, count, is_choice(x.dial) ? count : x.values.count);
    if (changing.low > changing.high)
        return false;
    if (zoom(plotter->probe.arena, &x, changing))
        results = measure(plotter, x, by);
    open_object(out, NULL);
    add_flag(out, "isGrid", is_choice(x.dial));
    add_axis(plotter, "x", x);
    if (by.dial)
        add_axis(plotter, "by", by);
    open_array(out, "results");
    for (size_t i = 0; i < x.values.count * by.values.count; i++)
        add_result(plotter, &results[i]);
    close_array(out);
    close_object(out);
    return true;
}

static Dial *nth_choice(const Plotter *plotter, size_t wanted)
{
    EACH (Dial, dial, plotter->probe.dials)
        if (is_choice(dial) && dial->parameter != plotter->cast->program->rules->self && !wanted--)
            return dial;
    return NULL;
}

static void add_charts(Plotter *plotter)
{
    Probe *probe = &plotter->probe;
    Dial *first = nth_choice(plotter, 0);
    size_t curve_count = 0;
    bool is_cut = false;
    open_array(plotter->out, "charts");
    EACH (Dial, dial, probe->dials) {
        if (is_choice(dial))
            continue;
        is_cut = curve_count == MOST_CURVES || plotter->work > MOST_WORK;
        if (!is_cut)
            curve_count += add_chart(plotter, axis_along(probe, dial, MOST_POINTS),
                                     axis_along(probe, dial->reading == IR_LOCAL ? first : NULL, MOST_LINES));
    }
    if (first)
        add_chart(plotter, axis_along(probe, first, MOST_CHOICES),
                  axis_along(probe, nth_choice(plotter, 1), MOST_CHOICES));
    close_array(plotter->out);
    add_flag(plotter->out, "isCut", is_cut);
}

static void add_held_values(Buffer *out, const Probe *probe)
{
    open_array(out, "held");
    for (size_t i = 0; i < probe->formula->parameters.count; i++) {
        const Dial *dial = &probe->dials.at[i];
        open_array(out, NULL);
        add_text(out, NULL, dial_name(probe, dial));
        add_text(out, NULL, dial_text(probe, dial, dial->value));
        close_array(out);
    }
    close_array(out);
}

/* With no row, it is the table's weight. */
static void add_formula(Plotter *plotter, const Formula *formula, const Table *table, Index row)
{
    Buffer *out = plotter->out;
    Arena arena = {0};
    if (!formula->parameters.count || formula->body->type.sort > SORT_ENUM)
        return;
    if (plotter->drawn == MOST_FORMULAS || plotter->work > MOST_WORK) {
        plotter->left_out++;
    } else if (start_probe(&plotter->probe, &arena, plotter->cast, formula)) {
        plotter->drawn++;
        plotter->floors = row != NO_INDEX && table->role == ROLE_STATS;
        open_object(out, NULL);
        if (row == NO_INDEX) {
            add_text(out, "weightOf", table->name);
            add_text(out, "code", formula->source.text);
        } else {
            add_link(out, "row", table, row);
        }
        add_held_values(out, &plotter->probe);
        add_charts(plotter);
        close_object(out);
    }
    arena_free(&arena);
}

static bool is_in_formulas(const Rules *rules, const Formula *formula)
{
    Index row = name_map_find(&rule_table(rules, ROLE_FORMULAS)->by_name, formula->name);
    return row < rules->formula_count && formula == &rules->formulas[row];
}

void add_curves(Buffer *out, const Program *program)
{
    const Rules *rules = program->rules;
    Variable *self = rules->self;
    Cast cast = gather_cast(out->arena, program, MOST_CHOICES);
    Plotter plotter = {.out = out, .cast = &cast};
    open_array(out, "formulas");
    for (Index row = 0; row < rules->formula_count; row++)
        add_formula(&plotter, &rules->formulas[row], rule_table(rules, ROLE_FORMULAS), row);
    EACH (const Draw, draw, rules->draws)
        if (!is_in_formulas(rules, draw->weight))
            add_formula(&plotter, draw->weight, draw->table, NO_INDEX);
    /* A copy of another stat would be a straight line. */
    for (Index row = 0; row < rules->stat_count; row++) {
        const Stat *stat = &rules->stats[row];
        if (stat->formula && stat->formula->kind != EXPR_STAT && !stat->formula->constant)
            add_formula(&plotter, &(Formula){stat->name, stat->source, {&self, 1, 0}, (Expr *)stat->formula},
                        rule_table(rules, ROLE_STATS), row);
    }
    close_array(out);
    add_count(out, "formulasLeftOut", plotter.left_out);
}

/* Lowers each stat's layers, in the order that lets one stat's range feed the next. */
#include "lower/lowerer.h"

static const ValueType a_number = {.sort = SORT_NUMBER};

/* Widens each bonus by what one row adds to it. Gains and losses count apart, as they arrive one by one. */
static void add_mods(const Rules *rules, const List *mods, Wide times, Range *sums)
{
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *mod = mods->at[i].mod;
        Wide amount = mod_amount(rules, mod) * times;
        *(amount < 0 ? &sums[mod->bonus].low : &sums[mod->bonus].high) += amount;
    }
}

static void find_bonus_ranges(Arena *arena, Program *program)
{
    const Rules *rules = program->rules;
    const Table *items = rule_table(rules, ROLE_ITEMS), *effects = rule_table(rules, ROLE_EFFECTS);
    size_t count = rules->bonuses.count;
    Range *sums = NEW_ARRAY(arena, Range, count), *in_slot = NEW_ARRAY(arena, Range, count),
          *of_item = NEW_ARRAY(arena, Range, count);
    for (Index slot = 0; slot < rule_table(rules, ROLE_SLOTS)->row_count; slot++) {
        for (Index item = 0; item < items->row_count; item++) {
            const List *mods = list_in(items, "mods", item);
            if (!mods->count || !slot_accepts(rules, slot, item))
                continue;
            add_mods(rules, mods, 1, of_item);
            for (size_t i = 0; i < mods->count; i++) {
                Index bonus = mods->at[i].mod->bonus;
                in_slot[bonus] = hull(in_slot[bonus], of_item[bonus]);
                of_item[bonus] = point(0);
            }
        }
        for (size_t bonus = 0; bonus < count; bonus++) {
            sums[bonus] = range_add(sums[bonus], in_slot[bonus]);
            in_slot[bonus] = point(0);
        }
    }
    program->gear_bonuses = sums;
    program->bonuses = memcpy(NEW_ARRAY(arena, Range, count), sums, count * sizeof *sums);
    for (Index effect = 0; effect < effects->row_count; effect++)
        add_mods(rules, list_in(effects, "mods", effect), most_stacks(rules, effect), program->bonuses);
}

static Wide multiplied_up(const List *mods, Index stat, int64_t times, Wide size)
{
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *mod = mods->at[i].mod;
        for (int64_t n = 0; n < times && mod->stat == stat && mod->kind == MOD_TIMES && size < RANGE_CEILING;
             n++) {
            Wide product = saturated_product(size, mod->amount.numerator);
            size = product == RANGE_CEILING
                       ? product
                       : wide_max(size, -wide_floor_divide(-product, mod->amount.denominator));
        }
    }
    return size;
}

/* The most that multipliers can make of a size. Items that share a slot cannot all apply at once. */
static Wide most_multiplied(const Rules *rules, Index stat, Wide size)
{
    const Table *items = rule_table(rules, ROLE_ITEMS), *effects = rule_table(rules, ROLE_EFFECTS);
    for (Index slot = 0; slot < rule_table(rules, ROLE_SLOTS)->row_count; slot++) {
        Wide before = size;
        for (Index item = 0; item < items->row_count; item++)
            if (slot_accepts(rules, slot, item))
                size = wide_max(size, multiplied_up(list_in(items, "mods", item), stat, 1, before));
    }
    for (Index effect = 0; effect < effects->row_count; effect++)
        size = multiplied_up(list_in(effects, "mods", effect), stat, most_stacks(rules, effect), size);
    return size;
}

/* One stat on its way through the layers. */
typedef struct {
    Lowerer lowerer;
    const Stat *stat;
    Index index;
    Local *creature, *value;
    Range range; /* of `value` at this point */
} Layers;

static const Ir *current(Layers *layers)
{
    return ir_local(&layers->lowerer.build, layers->value, layers->range);
}

static const Ir *bonus_in_force(Layers *layers, Index bonus, IrKind part)
{
    Lowerer *lowerer = &layers->lowerer;
    Builder *builder = &lowerer->build;
    const Range *ranges = part == IR_BONUS ? lowerer->program->bonuses : lowerer->program->gear_bonuses;
    const Ir *sum = ir_read(builder, part, layers->creature, bonus, ranges[bonus]);
    const Expr *when = lowerer->rules->bonuses.at[bonus].when;
    const Ir *holds = when ? lower_condition(lowerer, when).ir : ir_constant(builder, 1);
    builder->span = layers->stat->span;
    return ir_select(builder, holds, sum, ir_constant(builder, 0));
}

static const Ir *add_bonuses(Layers *layers, const Ir *sum, ModKind kind, IrKind part)
{
    EACH (const Index, bonus, layers->stat->bonuses)
        if (layers->lowerer.rules->bonuses.at[*bonus].kind == kind)
            sum = ir_add(&layers->lowerer.build, sum, bonus_in_force(layers, *bonus, part));
    return sum;
}

/* v + floor(v * p / 100) equals floor(v * (100 + p) / 100), with a far smaller product. */
static void apply_percent(Layers *layers)
{
    Builder *builder = &layers->lowerer.build;
    Wide all = 100 * (Wide)layers->stat->percent_scale;
    const Ir *sum = add_bonuses(layers, ir_constant(builder, 0), MOD_PERCENT, IR_BONUS);
    const Ir *percent = share(builder, "percent", ir_extreme(builder, sum, ir_constant(builder, -all), true));
    if (is_exactly(percent, 0))
        return;
    Branch branch;
    enter_branch(&layers->lowerer, &branch, NULL);
    const Ir *before = current(layers);
    const Ir *change =
        ir_floor_divide(builder, ir_multiply(builder, before, percent), ir_constant(builder, all));
    layers->range =
        range_divide(range_multiply(layers->range, range_add(percent->range, point(all))), point(all));
    assign(builder, layers->value, ir_narrow(builder, ir_add(builder, before, change), layers->range));
    leave_branch(&layers->lowerer, &branch);
    add_if(builder, ir_compare_to(builder, IR_NOT_EQUAL, percent, 0), branch.block, (Block){0});
}

static Range multiplied(Range range, Fraction factor, Range bound)
{
    Range product = range_multiply(range, point(factor.numerator));
    return meet(within(product, 1 - RANGE_CEILING, RANGE_CEILING - 1)
                    ? hull(range, range_divide(product, point(factor.denominator)))
                    : product,
                bound);
}

static void apply_multiplier(Layers *layers, Index bonus, Range bound)
{
    Builder *builder = &layers->lowerer.build;
    Fraction factor = layers->lowerer.rules->bonuses.at[bonus].factor;
    const Ir *times = bonus_in_force(layers, bonus, IR_BONUS);
    if (is_exactly(times, 0) || factor.numerator == factor.denominator)
        return;
    for (Wide n = 1; n < times->range.high; n++)
        layers->range = multiplied(layers->range, factor, bound);
    Branch branch;
    enter_branch(&layers->lowerer, &branch, NULL);
    const Ir *product = ir_floor_divide(builder, ir_scale(builder, current(layers), factor.numerator),
                                        ir_constant(builder, factor.denominator));
    layers->range = multiplied(layers->range, factor, bound);
    assign(builder, layers->value, ir_narrow(builder, product, layers->range));
    leave_branch(&layers->lowerer, &branch);
    if (times->range.high == 1)
        add_if(builder, ir_compare_to(builder, IR_NOT_EQUAL, times, 0), branch.block, (Block){0});
    else
        add_op(builder, OP_REPEAT, pin(builder, "times", times)->local, NULL)->body = branch.block;
}

static void apply_multipliers(Layers *layers)
{
    const Rules *rules = layers->lowerer.rules;
    Wide floors = 0;
    EACH (const Index, bonus, layers->stat->bonuses)
        floors +=
            rules->bonuses.at[*bonus].kind == MOD_TIMES ? layers->lowerer.program->bonuses[*bonus].high : 0;
    if (!floors)
        return;
    /* Each floor can take a negative value one further from 0. */
    Range bound = {layers->range.low < 0 ? -most_multiplied(rules, layers->index, floors - layers->range.low)
                                         : 0,
                   most_multiplied(rules, layers->index, wide_max(0, layers->range.high))};
    EACH (const Index, bonus, layers->stat->bonuses)
        if (rules->bonuses.at[*bonus].kind == MOD_TIMES)
            apply_multiplier(layers, *bonus, bound);
}

static void hold_within(Layers *layers, const Ir *applies, IrKind past, int64_t limit)
{
    Builder *builder = &layers->lowerer.build;
    Branch branch;
    const Ir *condition =
        ir_logic(builder, IR_AND, applies, ir_compare_to(builder, past, current(layers), limit));
    if (is_exactly(condition, 0))
        return;
    enter_branch(&layers->lowerer, &branch, NULL);
    assign(builder, layers->value, ir_constant(builder, limit));
    leave_branch(&layers->lowerer, &branch);
    add_if(builder, condition, branch.block, (Block){0});
    layers->range = hull(layers->range, point(limit));
}

static Wide held(Wide value, const StatLimits *limits)
{
    value = limits->has_min ? wide_max(value, limits->min) : value;
    return limits->has_max ? wide_min(value, limits->max) : value;
}

static const Ir *test_group(Layers *layers, const Table *kinds, Index group)
{
    Builder *builder = &layers->lowerer.build;
    Ir *kind = ir_new(builder, IR_KIND, point(0), NULL, NULL),
       *cell = ir_new(builder, IR_CELL, point(0), kind, NULL);
    kind->local = layers->creature;
    kind->type = row_of(kinds);
    cell->column = find_column(kinds, "group");
    value_type_of(cell->column->type, &cell->type);
    return ir_compare(builder, IR_EQUAL, cell, ir_member(builder, cell->type, group));
}

static void apply_limit(Layers *layers, const Table *kinds, bool is_max)
{
    const StatLimits *limits = layers->stat->limits;
    bool same = true;
    for (Index group = 1; group < kinds->groups.count; group++)
        same =
            same && (is_max ? limits[group].has_max == limits->has_max && limits[group].max == limits->max
                            : limits[group].has_min == limits->has_min && limits[group].min == limits->min);
    for (Index group = 0; group < (same ? 1 : kinds->groups.count); group++)
        if (is_max ? limits[group].has_max : limits[group].has_min)
            hold_within(layers,
                        same ? ir_constant(&layers->lowerer.build, 1) : test_group(layers, kinds, group),
                        is_max ? IR_GREATER : IR_LESS, is_max ? limits[group].max : limits[group].min);
}

static Range total_range(const Stat *stat, size_t group_count, Range raw)
{
    Range total = point(held(raw.low, stat->limits));
    for (size_t group = 0; group < group_count; group++)
        total =
            hull(total, (Range){held(raw.low, &stat->limits[group]), held(raw.high, &stat->limits[group])});
    return total;
}

static Layers start_layers(Context *context, Program *program, Function *function, Index index)
{
    const Stat *stat = &program->rules->stats[index];
    Layers layers = {
        .lowerer = start_function(context, program, function, stat->span), .stat = stat, .index = index};
    layers.creature = add_parameter(&layers.lowerer, program->rules->self);
    layers.creature->name = "c";
    return layers;
}

static const Ir *formula_layer(Layers *layers)
{
    const Ir *value = layers->stat->formula ? lower_floored(&layers->lowerer, layers->stat->formula)
                                            : ir_constant(&layers->lowerer.build, 0);
    layers->lowerer.build.span = layers->stat->span;
    return value;
}

static const Ir *base_layer(Layers *layers)
{
    return ir_read(&layers->lowerer.build, IR_BASE, layers->creature, layers->index,
                   layers->lowerer.program->stats[layers->index].base);
}

static void scale_layers(Layers *layers, const Ir *sum)
{
    Builder *builder = &layers->lowerer.build;
    layers->range = sum->range;
    layers->value = new_local(builder, "value", a_number, sum->range);
    assign(builder, layers->value, sum);
    apply_percent(layers);
    apply_multipliers(layers);
}

static void lower_calculation(Context *context, Program *program, Index index)
{
    const Table *kinds = rule_table(program->rules, ROLE_KINDS);
    StatCode *code = &program->stats[index];
    Layers layers = start_layers(context, program, &code->calculate, index);
    Builder *builder = &layers.lowerer.build;
    const Ir *formula = formula_layer(&layers);
    scale_layers(&layers,
                 add_bonuses(&layers, ir_add(builder, base_layer(&layers), formula), MOD_FLAT, IR_BONUS));
    code->raw = layers.range;
    code->total = total_range(layers.stat, kinds->groups.count, code->raw);
    bool limited = false;
    for (size_t group = 0; group < kinds->groups.count; group++)
        limited = limited || held(code->raw.low, &layers.stat->limits[group]) != code->raw.low ||
                  held(code->raw.high, &layers.stat->limits[group]) != code->raw.high;
    code->stores_raw = code->stores_raw && limited;
    const Ir *raw = code->stores_raw ? pin(builder, "raw", current(&layers)) : NULL;
    apply_limit(&layers, kinds, false);
    apply_limit(&layers, kinds, true);
    const Ir *total = ir_local(builder, layers.value, code->total);
    PUSH(builder->arena, code->calculate.results, total);
    if (raw)
        PUSH(builder->arena, code->calculate.results, raw);
    code->broken = !finish_function(&layers.lowerer);
}

static void lower_explanation(Context *context, Program *program, Index index)
{
    StatCode *code = &program->stats[index];
    Layers layers = start_layers(context, program, &code->explain, index);
    Builder *builder = &layers.lowerer.build;
    code->explain.stores_results = true;
    const Ir *zero = ir_constant(builder, 0), *results[EXPLAINED_COUNT];
    const Ir *formula = results[EXPLAINED_FORMULA] = share(builder, "formula", formula_layer(&layers));
    const Ir *flat = share(builder, "flat", add_bonuses(&layers, zero, MOD_FLAT, IR_BONUS));
    const Ir *gear = results[EXPLAINED_GEAR] =
        share(builder, "gear", add_bonuses(&layers, zero, MOD_FLAT, IR_GEAR_BONUS));
    const Ir *sum =
        share(builder, "sum", ir_add(builder, ir_add(builder, base_layer(&layers), formula), flat));
    size_t statements = builder->block->count;
    scale_layers(&layers, sum);
    bool scaled = builder->block->count > statements + 1;
    const Ir *raw = results[EXPLAINED_RAW] = scaled ? current(&layers) : sum;
    /* Scaling never changes the sign, so the difference is no larger than either side. */
    Wide size = range_abs(hull(raw->range, sum->range)).high;
    results[EXPLAINED_SCALED] =
        scaled ? ir_narrow(builder, ir_subtract(builder, raw, sum), (Range){-size, size}) : zero;
    results[EXPLAINED_EFFECTS] = ir_narrow(builder, ir_subtract(builder, flat, gear), flat->range);
    for (size_t i = 0; i < EXPLAINED_COUNT; i++) {
        PUSH(builder->arena, code->explain.results, results[i]);
        program->values = hull(program->values, results[i]->range);
    }
    code->broken = !finish_function(&layers.lowerer);
}

static void plan_base(const Rules *rules, const Stat *stat, StatCode *code)
{
    code->plain = !stat->source.text && !stat->bonuses.count;
    for (size_t group = 0; group < rule_table(rules, ROLE_KINDS)->groups.count; group++) {
        const StatLimits *limits = &stat->limits[group];
        Range range = {limits->lowest_base, limits->highest_base};
        code->plain = code->plain && (limits->has_column || holds_zero(range));
        range = limits->has_column ? range : hull(range, point(0));
        code->base = group ? hull(code->base, range) : range;
    }
    code->stores_base = !code->plain && code->base.low != code->base.high;
    code->raw = code->total = code->base;
    code->broken = stat->broken;
}

typedef struct {
    Visitor visitor;
    Program *program;
} RawFinder;

static void note_raw_read(Visitor *visitor, const Expr *expr)
{
    if (expr->kind == EXPR_RAW) {
        StatCode *code = &((RawFinder *)visitor)->program->stats[expr->index];
        code->stores_raw = !code->plain;
    }
}

static void find_raw_reads(Program *program)
{
    const Rules *rules = program->rules;
    RawFinder finder = {{note_raw_read}, program};
    for (size_t i = 0; i < rules->stat_count; i++)
        walk_expr(&finder.visitor, rules->stats[i].formula);
    for (size_t i = 0; i < rules->formula_count; i++)
        walk_expr(&finder.visitor, rules->formulas[i].body);
    for (size_t i = 0; i < rules->action_count; i++)
        walk_expr(&finder.visitor, rules->actions[i].requirement);
    EACH (const Bonus, bonus, rules->bonuses)
        walk_expr(&finder.visitor, bonus->when);
    EACH (Script *const, script, rules->scripts)
        walk_script(&finder.visitor, *script);
}

/* Uses left cannot go below 0 unless the table or its schema says so. */
static Range state_range(const Rules *rules)
{
    const Column *column = find_column(rule_table(rules, ROLE_ITEMS), "state");
    if (!column || column->broken || !rule_table(rules, ROLE_SLOTS)->row_count)
        return point(0);
    Range rows = hull(column_range(column), point(0));
    return column->type->bounded ? rows : hull(rows, (Range){rows.low < 0 ? -INT16_MAX : 0, INT16_MAX});
}

/* A meter with an error has a negative max, which tells its readers so. */
static Range meter_range(const Program *program, const Meter *meter)
{
    const StatCode *max = meter->max_stat == NO_INDEX ? NULL : &program->stats[meter->max_stat];
    return (Range){0, meter->broken || (max && max->broken) ? -1
                      : max                                 ? wide_max(0, max->total.high)
                                                            : meter->max};
}

void lower_stats(Context *context, Program *program)
{
    const Rules *rules = program->rules;
    program->stats = NEW_ARRAY(context->arena, StatCode, rules->stat_count);
    program->meters = NEW_ARRAY(context->arena, Range, rules->meter_count);
    find_bonus_ranges(context->arena, program);
    program->values = program->states = state_range(rules);
    for (size_t i = 0; i < rules->stat_count; i++)
        plan_base(rules, &rules->stats[i], &program->stats[i]);
    find_raw_reads(program);
    EACH (Input *const, input, rules->order) {
        Index index = (*input)->index;
        if ((*input)->kind == INPUT_METER) {
            program->meters[index] = meter_range(program, &rules->meters[index]);
            program->values = hull(program->values, program->meters[index]);
            continue;
        }
        const StatCode *code = &program->stats[index];
        if (!code->broken && !code->plain)
            lower_calculation(context, program, index);
        if (!code->broken && !code->plain)
            lower_explanation(context, program, index);
        program->values = hull(program->values, hull(code->base, code->total));
    }
}

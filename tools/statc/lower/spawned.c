#include "lower/spawned.h"

static Wide value_of(Spawned *creature, const Ir *ir);

static Wide part(Spawned *creature, const Ir *ir, size_t which)
{
    return value_of(creature, ir->parts.at[which]);
}

static const Table *table_of(const Spawned *creature, Role role)
{
    return rule_table(creature->program->rules, role);
}

static Wide count_of(const Index *rows, size_t count, Wide wanted)
{
    Wide found = 0;
    for (size_t i = 0; i < count && wanted != NO_INDEX; i++)
        found += rows[i] == wanted;
    return found;
}

Wide read_spawned(const Spawned *creature, IrKind what, Index index)
{
    switch (what) {
    case IR_STAT: return creature->totals[index];
    case IR_RAW:
        return (creature->program->stats[index].stores_raw ? creature->raws : creature->totals)[index];
    case IR_BASE: return creature->bases[index];
    case IR_METER: return creature->meters[index];
    case IR_BONUS: return creature->bonuses[index];
    case IR_KIND: return creature->kind;
    case IR_WORN: return creature->items[index];
    case IR_STATE:
        return creature->items[index] == NO_INDEX
                   ? 0
                   : number_in(table_of(creature, ROLE_ITEMS), "state", creature->items[index]);
    case IR_WEARS: return count_of(creature->items, table_of(creature, ROLE_SLOTS)->row_count, index) > 0;
    default: return count_of(creature->effects.at, creature->effects.count, index);
    }
}

static Wide look_up(const Column *column, Wide value)
{
    size_t low = 0, high = column->table->row_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(column->values[middle].number <= value ? &low : &high) = middle;
    }
    return (Wide)low;
}

static Wide find(Spawned *creature, const Ir *ir)
{
    const Table *table = ir->type.table;
    int64_t *key = NEW_ARRAY(creature->arena, int64_t, ir->parts.count);
    for (size_t i = 0; i < ir->parts.count; i++)
        key[i] = (int64_t)part(creature, ir, i);
    if (table->key.count)
        return find_row_by_numbers(table, key);
    return *key >= 0 && (size_t)*key < table->row_count ? *key : NO_INDEX;
}

static Wide read_cell(Spawned *creature, const Ir *ir)
{
    const Column *column = ir->column;
    Index row = (Index)part(creature, ir, 0);
    if (!column->filled[row])
        return ir->kind == IR_CELL && is_member(ir->type) ? NO_INDEX : 0;
    if (ir->kind == IR_IN)
        return list_has(column->values[row].list, (int64_t)part(creature, ir, 1));
    if (ir->kind == IR_FILLED)
        return !is_collection(column->type) || column->values[row].list->count;
    return column->values[row].number;
}

static Wide remainder_of(Wide dividend, Wide divisor)
{
    return dividend - wide_floor_divide(dividend, divisor) * divisor;
}

/* A stat takes no arguments and rolls nothing. */
static Wide value_of(Spawned *creature, const Ir *ir)
{
    switch (ir->kind) {
    case IR_CONSTANT: return ir->range.low;
    case IR_MEMBER: return ir->index;
    case IR_LOCAL:
        return is_inlined(ir->local) ? value_of(creature, ir->local->definition)
                                     : creature->locals[ir->local->index];
    case IR_NEGATE: return -part(creature, ir, 0);
    case IR_ADD: return part(creature, ir, 0) + part(creature, ir, 1);
    case IR_SUBTRACT: return part(creature, ir, 0) - part(creature, ir, 1);
    case IR_MULTIPLY: return part(creature, ir, 0) * part(creature, ir, 1);
    case IR_QUOTIENT: return wide_floor_divide(part(creature, ir, 0), part(creature, ir, 1));
    case IR_REMAINDER: return remainder_of(part(creature, ir, 0), part(creature, ir, 1));
    case IR_ISQRT: return wide_isqrt(part(creature, ir, 0));
    case IR_LESS: return part(creature, ir, 0) < part(creature, ir, 1);
    case IR_AT_MOST: return part(creature, ir, 0) <= part(creature, ir, 1);
    case IR_GREATER: return part(creature, ir, 0) > part(creature, ir, 1);
    case IR_AT_LEAST: return part(creature, ir, 0) >= part(creature, ir, 1);
    case IR_EQUAL: return part(creature, ir, 0) == part(creature, ir, 1);
    case IR_NOT_EQUAL: return part(creature, ir, 0) != part(creature, ir, 1);
    case IR_AND: return part(creature, ir, 0) && part(creature, ir, 1);
    case IR_OR: return part(creature, ir, 0) || part(creature, ir, 1);
    case IR_NOT: return !part(creature, ir, 0);
    case IR_SELECT: return part(creature, ir, part(creature, ir, 0) ? 1 : 2);
    case IR_CELL:
    case IR_FILLED:
    case IR_IN: return read_cell(creature, ir);
    case IR_LOOKUP: return look_up(ir->column, part(creature, ir, 0));
    case IR_FIND: return find(creature, ir);
    case IR_STACKS:
    case IR_WEARS: return read_spawned(creature, ir->kind, (Index)part(creature, ir, 0));
    default: return read_spawned(creature, ir->kind, ir->index);
    }
}

static void run(Spawned *creature, const Block *block)
{
    EACH (const Op, op, *block) {
        if (op->kind == OP_IF)
            run(creature, value_of(creature, op->values.at[0]) ? &op->body : &op->otherwise);
        else if (op->kind == OP_ASSIGN && !is_inlined(op->local))
            creature->locals[op->local->index] = value_of(creature, op->values.at[0]);
        for (; op->kind == OP_REPEAT && creature->locals[op->local->index];
             creature->locals[op->local->index]--)
            run(creature, &op->body);
    }
}

static void calculate(Spawned *creature, Index stat)
{
    const StatCode *code = &creature->program->stats[stat];
    creature->totals[stat] = creature->bases[stat];
    if (code->plain)
        return;
    run(creature, &code->calculate.block);
    creature->totals[stat] = value_of(creature, code->calculate.results.at[CALCULATED_TOTAL]);
    if (code->stores_raw)
        creature->raws[stat] = value_of(creature, code->calculate.results.at[CALCULATED_RAW]);
}

static void fill(Spawned *creature, Index index)
{
    const Rules *rules = creature->program->rules;
    const Meter *meter = &rules->meters[index];
    Wide max = meter->max_stat == NO_INDEX ? meter->max : wide_max(0, creature->totals[meter->max_stat]);
    Index group = group_of(table_of(creature, ROLE_KINDS), creature->kind);
    creature->meters[index] = !meter_applies(rules, meter, group) ? 0
                              : meter->starts_full                ? max
                                                                  : wide_min(meter->start, max);
}

static void add_mods(Spawned *creature, Role role, Index row)
{
    const List *mods = list_in(table_of(creature, role), "mods", row);
    for (size_t i = 0; i < mods->count; i++)
        creature->bonuses[mods->at[i].mod->bonus] += mod_amount(creature->program->rules, mods->at[i].mod);
}

static void put_on_gear(Spawned *creature)
{
    const Table *slots = table_of(creature, ROLE_SLOTS);
    const Column *fallback = find_column(slots, "default");
    const List *gear = list_in(table_of(creature, ROLE_KINDS), "gear", creature->kind);
    for (Index slot = 0; slot < slots->row_count; slot++)
        creature->items[slot] = NO_INDEX;
    for (size_t i = 0; i < gear->count; i++) {
        Index item = (Index)gear->at[i].number;
        creature->items[free_slot_for(creature->program->rules, creature->items, item)] = item;
    }
    for (Index slot = 0; slot < slots->row_count; slot++) {
        if (creature->items[slot] == NO_INDEX && fallback && fallback->filled[slot])
            creature->items[slot] = (Index)fallback->values[slot].number;
        if (creature->items[slot] != NO_INDEX)
            add_mods(creature, ROLE_ITEMS, creature->items[slot]);
    }
}

static bool any_gives_immunity(const Table *table, const Index *rows, size_t count, Index effect)
{
    for (size_t i = 0; i < count; i++)
        if (rows[i] != NO_INDEX && list_has(list_in(table, "immune", rows[i]), effect))
            return true;
    return false;
}

/* The rules stage has seen to it that there is room, and that the kind itself is not immune. */
static void start_effect(Spawned *creature, Index effect)
{
    const Table *effects = table_of(creature, ROLE_EFFECTS);
    Indexes *active = &creature->effects;
    if (any_gives_immunity(table_of(creature, ROLE_ITEMS), creature->items,
                           table_of(creature, ROLE_SLOTS)->row_count, effect) ||
        any_gives_immunity(effects, active->at, active->count, effect))
        return;
    const Column *stacking = find_column(effects, "stacking");
    Wide stacks = count_of(active->at, active->count, effect);
    if (stacks && stacking && stacking->values[effect].number == STACKING_IGNORE)
        return;
    size_t kept = 0;
    EACH (const Index, other, *active)
        if (!list_has(list_in(effects, "cancels", effect), *other) &&
            !list_has(list_in(effects, "immune", effect), *other))
            active->at[kept++] = *other;
    active->count = kept;
    if (stacks < most_stacks(creature->program->rules, effect))
        PUSH(creature->arena, *active, effect);
}

void spawn(Spawned *creature, Index kind)
{
    const Rules *rules = creature->program->rules;
    const List *effects = list_in(table_of(creature, ROLE_KINDS), "effects", kind);
    creature->kind = kind;
    creature->effects.count = 0;
    memset(creature->bonuses, 0, rules->bonuses.count * sizeof(Wide));
    for (Index stat = 0; stat < rules->stat_count; stat++)
        creature->bases[stat] =
            rules->stats[stat].column ? rules->stats[stat].column->values[kind].number : 0;
    put_on_gear(creature);
    for (size_t i = 0; i < effects->count; i++)
        start_effect(creature, (Index)effects->at[i].number);
    EACH (const Index, effect, creature->effects)
        add_mods(creature, ROLE_EFFECTS, *effect);
    EACH (Input *const, input, rules->order)
        ((*input)->kind == INPUT_STAT ? calculate : fill)(creature, (*input)->index);
}

Spawned *new_spawned(Arena *arena, const Program *program)
{
    const Rules *rules = program->rules;
    size_t most_locals = 0;
    for (size_t i = 0; i < rules->stat_count; i++)
        if (program->stats[i].calculate.locals.count > most_locals)
            most_locals = program->stats[i].calculate.locals.count;
    Spawned *creature = NEW(arena, Spawned);
    *creature = (Spawned){.totals = NEW_ARRAY(arena, Wide, rules->stat_count),
                          .raws = NEW_ARRAY(arena, Wide, rules->stat_count),
                          .bases = NEW_ARRAY(arena, Wide, rules->stat_count),
                          .meters = NEW_ARRAY(arena, Wide, rules->meter_count),
                          .items = NEW_ARRAY(arena, Index, rule_table(rules, ROLE_SLOTS)->row_count),
                          .program = program,
                          .arena = arena,
                          .bonuses = NEW_ARRAY(arena, Wide, rules->bonuses.count),
                          .locals = NEW_ARRAY(arena, Wide, most_locals)};
    return creature;
}

#include "choice.h"
#include "terms.h"

static const Term *integer(int64_t value)
{
    return number_term(value, 1);
}

static const Term *apply(Operation operation, const Term *a)
{
    return combine(operation, a, NULL, NULL);
}

static const Term *pair(Operation operation, const Term *a, const Term *b)
{
    return combine(operation, a, b, NULL);
}

static bool fits(const Surroundings *around, const Term *term)
{
    return term->widest < (around->pack->is_wide ? 4e18 : 2e9) && term->fineness < 1e7;
}

static const Term *positive_constant(void)
{
    switch (below(10)) {
    case 0: return number_term(ONE_OF(5, 15, 25, 1, 3, 11, 12), 10);
    case 1: return number_term(ONE_OF(25, 75, 35, 150, 99, 1, 110), 100);
    case 2: return percent(30) ? number_term(ONE_OF(125, 25, 375), 1000) : integer(100);
    case 3: return integer(ONE_OF(16, 60, 127, 128, 255, 256, 1000, 32767, 32768, 65535, 65536));
    default: return integer(between(1, 12));
    }
}

static const Term *constant(void)
{
    if (percent(5))
        return integer(0);
    return percent(20) ? integer(-between(1, 40)) : positive_constant();
}

static Who random_who(const Surroundings *around)
{
    return (Who)below(around->creatures);
}

static Term *creature_leaf(const Surroundings *around, Operation operation, int id, double size,
                           const char *name)
{
    Who who = random_who(around);
    bool is_bare = around->may_omit_self && operation != STATE && operation != SLOT && operation != KIND;
    const char *text = is_bare && percent(80) ? name : FORMAT("%s.%s", around->names[who], name);
    if (operation == RAW || operation == BASE)
        text = FORMAT("%s(%s)", operation == RAW ? "raw" : "base", text);
    Term *term = leaf(operation, id, size, text);
    term->who[0] = who;
    return term;
}

/* stacks(who, effect) or wears(who, item) */
static const Term *possession(const Surroundings *around, Operation operation, int depth)
{
    TableName table = operation == STACKS ? EFFECTS : ITEMS;
    Who who = random_who(around);
    const Term *row = random_row(around, table, depth, true);
    const char *name = row->operation == CONSTANT ? row_key(table, (int)row->value.top) : row->text;
    Term *term =
        leaf(operation, 0, 9,
             FORMAT("%s(%s, %s)", operation == STACKS ? "stacks" : "wears", around->names[who], name));
    term->who[0] = who;
    term->part[0] = row;
    term->widest = row->widest;
    return term;
}

static const Term *cell(const Surroundings *around, ColumnName column, int depth)
{
    const RandomPack *pack = around->pack;
    TableName table = (TableName)below(DATA_TABLES);
    if (!pack->rows[table])
        table = MOVES;
    const Term *row = random_row(around, table, depth, true);
    Term *term = leaf(CELL, (int)column, 1, FORMAT("%s.%s", row->text, column_names[column]));
    term->part[0] = row;
    term->source = table;
    term->table = column == ELEMENT ? ELEMENTS : column == INFLICTS ? EFFECTS : NUMBERS;
    term->fineness = column == RATE ? 100 : 1;
    for (int i = 0; i < pack->rows[table] && column <= RATE; i++) {
        double value = (double)pack->data[table][i].cell[column] / term->fineness;
        term->size = larger(term->size, larger(value, -value));
    }
    if (column == DAMAGE)
        term->size = 100;
    term->widest = larger(row->widest, term->size * term->fineness);
    return term;
}

static const Term *variable(const Surroundings *around, TableName table)
{
    int first = below(around->variable_count);
    for (int i = 0; i < around->variable_count; i++) {
        const Term *term = around->variables[(first + i) % around->variable_count];
        if (term->table == table)
            return term;
    }
    return NULL;
}

static const Term *call(const Surroundings *around, TableName table, int depth)
{
    if (!around->pack->function_count)
        return NULL;
    int id = below(around->pack->function_count);
    const Function *function = &around->pack->functions[id];
    if (function->body->table != table || (function->creatures && !around->creatures))
        return NULL;
    Term *term = leaf(CALL, id, function->body->size, "");
    Strings arguments = {0};
    term->table = table;
    term->fineness = function->body->fineness;
    term->may_recur = function->body->may_recur;
    for (int i = 0; i < function->creatures; i++) {
        term->who[i] = random_who(around);
        PUSH(test_arena, arguments, around->names[term->who[i]]);
    }
    for (int i = 0; i < function->parameters.count; i++) {
        TableName wanted = function->parameters.at[i].table;
        const Term *argument = wanted == NUMBERS ? random_number(around, depth - 1)
                                                 : random_row(around, wanted, depth - 1, false);
        term->part[i] = argument->fineness > 12 ? apply(FLOOR, argument) : argument;
        if (table == NUMBERS) {
            term->fineness *= term->part[i]->fineness;
            term->may_recur |= term->part[i]->fineness > 1;
        }
        PUSH(test_arena, arguments, term->part[i]->text);
    }
    term->text = FORMAT("f%d(%s)", id, join(test_arena, &arguments, ", ", ", "));
    return term;
}

static const Term *try_row(const Surroundings *around, TableName table, int depth, bool may_be_none)
{
    const RandomPack *pack = around->pack;
    Term *term = NULL;
    if (percent(35))
        return may_be_none || table != ITEMS ? variable(around, table) : NULL;
    if (depth > 0 && percent(20))
        return call(around, table, depth);
    if (depth > 0 && percent(15)) {
        const Term *condition = random_condition(around, depth - 1);
        const Term *first = random_row(around, table, depth - 1, may_be_none);
        term = combine(IF, condition, first, random_row(around, table, depth - 1, may_be_none));
    } else if (table == KINDS && around->creatures) {
        term = creature_leaf(around, KIND, 0, 1, "kind");
    } else if (table == ITEMS && around->creatures && may_be_none) {
        int slot = below(pack->slot_count);
        term = creature_leaf(around, SLOT, slot, 1, FORMAT("slot%d", slot));
    } else if (table == LEVELS) {
        const Term *key = random_number_within(around, depth - 1, 100000);
        term = leaf(LOOKUP, 0, 1, FORMAT("lookup(levels.power, %s)", key->text));
        term->part[0] = key;
    } else if ((table == ELEMENTS || table == EFFECTS) && may_be_none) {
        return cell(around, table == ELEMENTS ? ELEMENT : INFLICTS, depth - 1);
    }
    if (term)
        term->table = table;
    return term;
}

const Term *random_row(const Surroundings *around, TableName table, int depth, bool may_be_none)
{
    for (int tries = depth < 0 ? 1 : 2; tries > 0 && depth > -3; tries--) {
        const Term *term = try_row(around, table, depth, may_be_none);
        if (term)
            return term;
    }
    return row_term(table, below(around->pack->rows[table]));
}

static const Term *chart_cell(const Surroundings *around, int depth)
{
    const Term *attack = random_row(around, ELEMENTS, depth, true);
    const Term *defense = random_row(around, ELEMENTS, depth, true);
    Term *term = leaf(CHART, 0, 4, FORMAT("chart[%s, %s].factor", attack->text, defense->text));
    term->part[0] = attack;
    term->part[1] = defense;
    term->fineness = 100;
    return term;
}

static const Term *dice(const Surroundings *around)
{
    if (percent(25)) {
        const Term *damage = cell(around, DAMAGE, 0);
        Term *term = combine(ROLL, damage, NULL, NULL);
        term->source = damage->source;
        term->size = 100;
        return term;
    }
    bool is_range = percent(40);
    Roll roll = {is_range ? 1 : ONE_OF(1, 1, 2, 3), ONE_OF(1, 2, 3, 4, 6, 8, 20, 100, 256, 257, 1000), 0};
    if (is_range)
        roll.bonus = below(9) - 1;
    Term *term = leaf(DICE, 0, roll.count * roll.sides + 9,
                      is_range ? FORMAT("%d..%d", roll.bonus + 1, roll.bonus + roll.sides)
                               : FORMAT("%dd%d", roll.count, roll.sides));
    term->dice = roll;
    term->binding = is_range ? LOOSEST : TIGHTEST;
    return term;
}

static const Term *try_reading(const Surroundings *around)
{
    const RandomPack *pack = around->pack;
    if (!around->creatures || percent(25))
        return variable(around, NUMBERS);
    int id = below(pack->stat_count);
    const StatRow *stat = &pack->stats[id];
    switch (below(10)) {
    case 0: return creature_leaf(around, BASE, id, stat->base_size, FORMAT("s%d", id));
    case 1:
        return stat->rank < around->rank ? creature_leaf(around, RAW, id, stat->raw_size, FORMAT("s%d", id))
                                         : NULL;
    case 2:
        id = below(pack->slot_count);
        return pack->has_state
                   ? creature_leaf(around, STATE, id, (double)pack->state_high, FORMAT("slot%d.state", id))
                   : NULL;
    case 3:
    case 4: {
        id = below(pack->meter_count);
        const MeterRow *meter = &pack->meters[id];
        stat = meter->max_stat == NONE ? NULL : &pack->stats[meter->max_stat];
        if (!pack->meter_count || (stat && stat->rank >= around->rank))
            return NULL;
        return creature_leaf(around, METER, id, stat ? stat->size : (double)meter->max, FORMAT("m%d", id));
    }
    default:
        return stat->rank < around->rank ? creature_leaf(around, STAT, id, stat->size, FORMAT("s%d", id))
                                         : NULL;
    }
}

/* A plain value that the game can change, if there is one. */
static const Term *reading(const Surroundings *around)
{
    for (int tries = 0; tries < 6; tries++) {
        const Term *term = try_reading(around);
        if (term)
            return term;
    }
    return positive_constant();
}

const Term *tested_by(const Term *condition)
{
    if (condition->operation >= AND && condition->operation <= NOT)
        return tested_by(condition->part[condition->part[1] && percent(50)]);
    bool compares = condition->operation >= LESS && condition->operation <= UNEQUAL;
    return compares && condition->part[0]->table == NUMBERS ? condition->part[0] : NULL;
}

static const Term *simple_number(const Surroundings *around, int depth)
{
    if (around->tested && percent(45))
        return around->tested;
    if (around->may_roll && percent(20))
        return dice(around);
    switch (below(16)) {
    case 0:
    case 1:
    case 2: return constant();
    case 3:
    case 4: return cell(around, (ColumnName)ONE_OF(POWER, BONUS, RATE), depth);
    case 5: return percent(60) || depth < 0 ? chart_cell(around, depth) : random_condition(around, depth);
    case 6:
        if (around->creatures && around->pack->rows[EFFECTS])
            return possession(around, STACKS, depth - 2);
        return reading(around);
    default: return reading(around);
    }
}

static const Term *divisor(const Surroundings *around, int depth)
{
    if (percent(55))
        return percent(85) ? positive_constant() : integer(-between(1, 9));
    const Term *any = random_number(around, depth);
    switch (below(4)) {
    case 0: return pair(MIN, any, integer(-between(1, 3)));
    case 1: return pair(ADD, apply(ABS, any), positive_constant());
    case 2: return combine(CLAMP, any, integer(1), integer(between(2, 20)));
    default: return pair(MAX, any, positive_constant());
    }
}

/* A division that only its `if` keeps from dividing by 0. */
static const Term *guarded_division(const Surroundings *around, const Term *dividend, int depth)
{
    const Term *value = reading(around);
    const Term *quotient = pair(percent(75) ? DIVIDE : MOD, dividend, value);
    const Term *other = random_number(around, depth);
    Operation test = (Operation)between(LESS, UNEQUAL);
    bool is_safe_if_true = test == MORE || test == LESS || test == UNEQUAL;
    return combine(IF, pair(test, value, integer(0)), is_safe_if_true ? quotient : other,
                   is_safe_if_true ? other : quotient);
}

static const Term *clamped(const Surroundings *around, const Term *value, int depth)
{
    int64_t middle = between(-20, 20);
    const Term *low = integer(middle), *high = integer(middle + ONE_OF(0, 1, 10, 100, 255, 40000));
    if (percent(10))
        return combine(CLAMP, value, reading(around), high);
    if (percent(25))
        low = pair(MIN, random_number(around, depth), low);
    if (percent(25))
        high = pair(MAX, high, random_number(around, depth));
    return combine(CLAMP, value, low, high);
}

static const Term *try_number(const Surroundings *around, int depth)
{
    if (depth <= 0 || percent(12))
        return simple_number(around, depth - 1);
    if (percent(10))
        return call(around, NUMBERS, depth);
    const Term *a = random_number(around, --depth);
    Operation operation = (Operation)ONE_OF(ADD, ADD, ADD, SUBTRACT, SUBTRACT, MULTIPLY, MULTIPLY, MULTIPLY,
                                            DIVIDE, DIVIDE, DIVIDE, MOD, MIN, MAX, CLAMP, IF, IF, NEGATE, ABS,
                                            ISQRT, RAISE, FLOOR, FLOOR, CEIL, ROUND, ROUND, TRUNC);
    switch (operation) {
    case DIVIDE:
    case MOD:
        return percent(15) ? guarded_division(around, a, depth) : pair(operation, a, divisor(around, depth));
    case CLAMP: return clamped(around, a, depth);
    case IF: {
        const Term *condition = random_condition(around, depth);
        Surroundings inside = *around;
        inside.tested = tested_by(condition);
        a = random_number(&inside, depth + percent(30));
        return combine(IF, condition, a, random_number(&inside, depth));
    }
    case NEGATE:
    case ABS: return apply(operation, a);
    case ISQRT: return apply(ISQRT, percent(50) ? apply(ABS, a) : pair(MAX, a, integer(0)));
    case RAISE:
        if (percent(15))
            return pair(RAISE, divisor(around, depth), integer(ONE_OF(-1, -2)));
        return pair(RAISE, a, integer(ONE_OF(0, 1, 2, 2, 2, 3, 3, 4)));
    case FLOOR:
    case CEIL:
    case ROUND:
    case TRUNC: return apply(operation, a->fineness > 1 ? a : pair(DIVIDE, a, divisor(around, depth)));
    default: return pair(operation, a, random_number(around, depth));
    }
}

const Term *random_number(const Surroundings *around, int depth)
{
    for (int tries = 0; tries < 4 && depth > -3; tries++) {
        const Term *term = try_number(around, depth - tries / 2);
        if (term && fits(around, term))
            return term;
    }
    return constant();
}

const Term *random_number_within(const Surroundings *around, int depth, int64_t size)
{
    const Term *term = random_number(around, depth);
    if (term->size <= (double)size)
        return term;
    term = apply((Operation)ONE_OF(FLOOR, CEIL, ROUND, TRUNC), term);
    return percent(50) ? pair(MOD, term, integer(size)) : combine(CLAMP, term, integer(-size), integer(size));
}

static const Term *try_condition(const Surroundings *around, int depth)
{
    if (around->may_roll && percent(25)) {
        if (percent(50))
            return apply(CHANCE, number_term(ONE_OF(0, 1, 25, 33, 50, 50, 75, 99, 100), 100));
        const Term *share = random_number(around, depth - 1);
        return apply(
            CHANCE, pair(DIVIDE, pair(ADD, share, number_term(ONE_OF(13, 1037, 4071), 100)),
                         percent(70) ? integer(ONE_OF(100, 64, 7)) : pair(MAX, reading(around), integer(3))));
    }
    if (depth > 0 && percent(30)) {
        const Term *a = random_condition(around, depth - 1);
        Surroundings after = *around;
        after.tested = tested_by(a);
        Operation operation = (Operation)ONE_OF(NOT, AND, AND, OR, OR);
        return pair(operation, a, operation == NOT ? NULL : random_condition(&after, depth - 1));
    }
    switch (below(14)) {
    case 0:
        return around->creatures && around->pack->slot_count ? possession(around, WEARS, depth - 2) : NULL;
    case 1: return cell(around, HEAVY, depth - 1);
    case 2: {
        const Term *element = random_row(around, ELEMENTS, depth - 1, true);
        return pair(IN, element, cell(around, TAGS, depth - 1));
    }
    case 3: {
        TableName table = (TableName)below(TABLES);
        if (!around->pack->rows[table])
            return NULL;
        const Term *a = random_row(around, table, depth - 1, true);
        return pair(percent(50) ? EQUAL : UNEQUAL, a, random_row(around, table, -1, false));
    }
    default: {
        const Term *a = percent(40) ? reading(around) : random_number(around, depth - 1);
        const Term *b = percent(50) ? constant() : random_number(around, depth - 1);
        return pair((Operation)between(LESS, UNEQUAL), a, b);
    }
    }
}

const Term *random_condition(const Surroundings *around, int depth)
{
    for (int tries = 0; tries < 4; tries++) {
        const Term *term = try_condition(around, depth);
        if (term && fits(around, term))
            return term;
    }
    return pair(MORE, reading(around), integer(3));
}

Signature random_parameters(Surroundings *around, int count)
{
    static const int64_t ranges[][2] = {{0, 100},    {1, 99},      {-10, 10},        {0, 1},     {0, 255},
                                        {-128, 127}, {-999, -1},   {-32768, 32767},  {0, 65535}, {-50, 300},
                                        {1, 6},      {0, 9999999}, {-100000, 100000}};
    Signature signature = {.count = count};
    for (int i = 0; i < count; i++) {
        const int64_t *range = ranges[below((int)COUNT_OF(ranges))];
        Term *term = leaf(VARIABLE, i, larger((double)-range[0], (double)range[1]), FORMAT("p%d", i));
        term->table = (TableName)(percent(20) ? ONE_OF(MOVES, ELEMENTS) : NUMBERS);
        signature.at[i] = (Parameter){term->table, range[0], range[1], 1};
        if (term->table == NUMBERS && percent(12)) {
            signature.at[i].scale = 100;
            term->fineness = 100;
            term->size /= 100;
        }
        around->variables[around->variable_count++] = term;
    }
    return signature;
}

/* The reference's dice, formulas and stats. */
#include "reference.h"

static uint16_t draw(Game *game)
{
    uint16_t *r = game->random;
    uint16_t result = (uint16_t)(r[0] + r[1] + r[3]++);
    r[0] = (uint16_t)(r[1] ^ (r[1] >> 5));
    r[1] = (uint16_t)(r[2] * 9);
    r[2] = (uint16_t)((r[2] << 6 | r[2] >> 10) + result);
    return result;
}

int64_t draw_below(Game *game, int64_t count)
{
    int64_t span = 1, result = 0;
    while (span < count)
        span *= 2;
    if (count > 1)
        do
            result = draw(game) % span;
        while (result >= count);
    return result;
}

int64_t draw_dice(Game *game, Roll roll)
{
    int64_t sum = roll.bonus;
    for (int i = 0; i < roll.count; i++)
        sum += 1 + draw_below(game, roll.sides);
    return sum;
}

bool draw_chance(Game *game, Ratio chance)
{
    if (chance.top >= chance.bottom)
        return true;
    uint16_t bits = 0;
    for (int place = 0; chance.top > 0; place++) {
        if (place % 16 == 0)
            bits = draw(game);
        chance = times(chance, whole(2));
        int64_t digit = floored(chance);
        if (digit != (bits >> (15 - place % 16) & 1))
            return digit;
        chance = minus(chance, whole(digit));
    }
    return false;
}

int item_in(const RandomPack *pack, const Being *being, int slot)
{
    return being->worn[slot] == NONE ? pack->slots[slot].fallback : being->worn[slot];
}

bool is_wearing(const RandomPack *pack, const Being *being, int item)
{
    for (int slot = 0; slot < pack->slot_count; slot++)
        if (item != NONE && item_in(pack, being, slot) == item)
            return true;
    return false;
}

bool is_immune(const RandomPack *pack, const Being *being, int effect)
{
    RowSet immune = pack->kinds[being->kind].immune;
    for (int i = 0; i < pack->rows[ITEMS]; i++)
        immune |= is_wearing(pack, being, i) ? pack->items[i].bearer.immune : 0;
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        immune |= being->effect[i].stacks ? pack->effects[i].bearer.immune : 0;
    return has(immune, effect);
}

int slot_for(const RandomPack *pack, const Being *being, int item)
{
    for (int slot = 0; slot < pack->slot_count; slot++)
        if (pack->slots[slot].accepts == pack->items[item].slot && being->worn[slot] == NONE)
            return slot;
    return pack->items[item].slot;
}

Interval base_limits(const RandomPack *pack, int kind, int stat)
{
    const StatRow *row = &pack->stats[stat];
    int group = pack->kinds[kind].group;
    Interval open = {INT16_MIN, INT16_MAX};
    if (row->formula && !row->has_column[group])
        return (Interval){0, 0};
    for (int i = 0; i < pack->rows[KINDS]; i++) {
        int64_t twice = 2 * pack->kinds[i].base[stat];
        open.low = twice < open.low ? twice : open.low;
        open.high = twice > open.high ? twice : open.high;
    }
    Bound min = bound_for(row->min, group), max = bound_for(row->max, group);
    return (Interval){min.given ? min.value : open.low, max.given ? max.value : open.high};
}

bool meter_applies(const RandomPack *pack, int kind, int meter)
{
    int stat = pack->meters[meter].max_stat;
    return stat == NONE || pack->stats[stat].formula || pack->stats[stat].has_column[pack->kinds[kind].group];
}

int64_t max_of(Game *game, Being *being, int meter)
{
    const MeterRow *row = &game->pack->meters[meter];
    if (!meter_applies(game->pack, being->kind, meter))
        return 0;
    return row->max_stat == NONE ? row->max : held(layers_of(game, being, row->max_stat).total, 0, INT64_MAX);
}

typedef struct {
    int64_t percent, factors[MOST_ROWS * MOST_ROWS];
    int factor_count;
} Scaling;

/* Gives the flat part, and notes the rest with the multipliers in order. */
static int64_t gather(const Scene *scene, const Bearer *bearer, int stat, Scaling *scaling)
{
    int64_t flat = 0;
    for (const Change *at = bearer->changes; at < bearer->changes + bearer->change_count; at++) {
        if (at->stat != stat || (bearer->when && !value_of(scene, bearer->when).top))
            continue;
        if (at->layer == FLAT) {
            flat += at->amount;
        } else if (at->layer == PERCENT) {
            scaling->percent += at->amount;
        } else {
            int place = scaling->factor_count++;
            for (; place > 0 && scaling->factors[place - 1] > at->amount; place--)
                scaling->factors[place] = scaling->factors[place - 1];
            scaling->factors[place] = at->amount;
        }
    }
    return flat;
}

Layers layers_of(Game *game, Being *being, int stat)
{
    const RandomPack *pack = game->pack;
    const StatRow *row = &pack->stats[stat];
    Scene scene = {.game = game, .who = {being}};
    Scaling scaling = {.percent = 1000};
    Layers layers = {.base = being->base[stat]};
    if (row->formula)
        layers.formula = floored(value_of(&scene, row->formula));
    for (int slot = 0; slot < pack->slot_count; slot++)
        if (item_in(pack, being, slot) != NONE)
            layers.gear += gather(&scene, &pack->items[item_in(pack, being, slot)].bearer, stat, &scaling);
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        for (int stack = 0; stack < being->effect[i].stacks; stack++)
            layers.effects += gather(&scene, &pack->effects[i].bearer, stat, &scaling);
    Wide sum = layers.base + layers.formula + layers.gear + layers.effects;
    layers.raw = floored((Ratio){sum * held(scaling.percent, 0, INT64_MAX), 1000});
    for (int i = 0; i < scaling.factor_count; i++)
        layers.raw = floored((Ratio){(Wide)layers.raw * scaling.factors[i], 1000});
    int group = pack->kinds[being->kind].group;
    Bound min = bound_for(row->min, group), max = bound_for(row->max, group);
    layers.total = held(layers.raw, min.given ? min.value : INT64_MIN, max.given ? max.value : INT64_MAX);
    return layers;
}

static Ratio clamped(Ratio value, Ratio low, Ratio high)
{
    Ratio raised = order_of(value, low) < 0 ? low : value;
    return order_of(raised, high) > 0 ? high : raised;
}

void pass_argument(Scene *scene, const Signature *signature, int position, Ratio value)
{
    const Parameter *at = &signature->at[position];
    Ratio low = ratio(at->low, at->scale), high = ratio(at->high, at->scale);
    scene->variables[position] = at->table == NUMBERS ? clamped(value, low, high) : value;
}

static Ratio call_value(const Scene *scene, const Term *term, const Ratio *arguments)
{
    const Function *function = &scene->game->pack->functions[term->id];
    Scene inner = {.game = scene->game, .who = {scene->who[term->who[0]], scene->who[term->who[1]]}};
    for (int i = 0; i < function->parameters.count; i++)
        pass_argument(&inner, &function->parameters, i, arguments[i]);
    return value_of(&inner, function->body);
}

static Ratio cell_value(const RandomPack *pack, const Term *term, int id)
{
    const DataRow *row = id == NONE ? NULL : &pack->data[term->source][id];
    if (!row || !row->filled[term->id])
        return whole(term->table != NUMBERS || term->id == DAMAGE ? NONE : 0);
    /* Dice stand for the row that holds them. */
    return term->id == DAMAGE ? whole(id) : ratio(row->cell[term->id], term->id == RATE ? 100 : 1);
}

static int64_t square_root(int64_t value)
{
    Wide root = 0;
    for (Wide step = (Wide)1 << 32; step; step /= 2)
        if ((root + step) * (root + step) <= value)
            root += step;
    return (int64_t)root;
}

static Ratio arithmetic(Operation operation, Ratio a, Ratio b, Ratio c)
{
    int sign = a.top < 0 ? -1 : 1, order = order_of(a, b);
    Ratio size = times(a, whole(sign)), power = whole(1);
    switch (operation) {
    case NEGATE: return negated(a);
    case ADD: return plus(a, b);
    case SUBTRACT: return minus(a, b);
    case MULTIPLY: return times(a, b);
    case DIVIDE: return over(a, b);
    case MOD: return minus(a, times(b, whole(floored(over(a, b)))));
    case MIN: return order < 0 ? a : b;
    case MAX: return order > 0 ? a : b;
    case CLAMP: return clamped(a, b, c);
    case ABS: return size;
    case ISQRT: return whole(square_root(floored(a)));
    case FLOOR: return whole(floored(a));
    case CEIL: return whole(-floored(negated(a)));
    case ROUND: return whole((Wide)sign * floored(plus(size, ratio(1, 2))));
    case TRUNC: return whole((Wide)sign * floored(size));
    case LESS: return whole(order < 0);
    case AT_MOST: return whole(order <= 0);
    case MORE: return whole(order > 0);
    case AT_LEAST: return whole(order >= 0);
    case EQUAL: return whole(order == 0);
    case UNEQUAL: return whole(order != 0);
    case NOT: return whole(!a.top);
    case IN: return whole(has((RowSet)b.top, (int)a.top));
    default:
        assert_int_equal(operation, RAISE);
        for (int i = 0; i < b.top; i++)
            power = times(power, a);
        for (int i = 0; i > b.top; i--)
            power = over(power, a);
        return power;
    }
}

static Ratio value_from_parts(const Scene *scene, const Term *term, const Ratio *parts)
{
    Game *game = scene->game;
    const RandomPack *pack = game->pack;
    Being *being = scene->who[term->who[0]];
    int row = (int)parts[0].top, other = (int)parts[1].top;
    switch (term->operation) {
    case CONSTANT: return term->value;
    case VARIABLE: return scene->variables[term->id];
    case STAT: return whole(layers_of(game, being, term->id).total);
    case RAW: return whole(layers_of(game, being, term->id).raw);
    case BASE: return whole(being->base[term->id]);
    case METER: return whole(being->meter[term->id]);
    case STATE: return whole(being->state[term->id]);
    case STACKS: return whole(row == NONE ? 0 : being->effect[row].stacks);
    case WEARS: return whole(is_wearing(pack, being, row));
    case KIND: return whole(being->kind);
    case SLOT: return whole(item_in(pack, being, term->id));
    case CELL: return cell_value(pack, term, row);
    case CHART:
        if (row == NONE || other == NONE || !pack->chart[row][other].given)
            return ratio(pack->chart_default, 100);
        return ratio(pack->chart[row][other].value, 100);
    case LOOKUP:
        for (row = pack->rows[LEVELS] - 1; row > 0; row--)
            if (order_of(whole(pack->data[LEVELS][row].cell[POWER]), parts[0]) <= 0)
                break;
        return whole(row);
    case CALL: return call_value(scene, term, parts);
    case DICE: return whole(draw_dice(game, term->dice));
    case ROLL: return whole(row == NONE ? 0 : draw_dice(game, pack->data[term->source][row].damage));
    case CHANCE: return whole(draw_chance(game, parts[0]));
    default: return arithmetic(term->operation, parts[0], parts[1], parts[2]);
    }
}

Ratio value_of(const Scene *scene, const Term *term)
{
    const Term *const *part = term->part;
    Ratio parts[MOST_PARTS] = {{0, 1}, {0, 1}, {0, 1}, {0, 1}};
    switch (term->operation) {
    case IF: return value_of(scene, part[value_of(scene, part[0]).top ? 1 : 2]);
    case AND: return whole(value_of(scene, part[0]).top && value_of(scene, part[1]).top);
    case OR: return whole(value_of(scene, part[0]).top || value_of(scene, part[1]).top);
    default:
        for (int i = 0; i < MOST_PARTS && part[i]; i++)
            parts[i] = value_of(scene, part[i]);
        return value_from_parts(scene, term, parts);
    }
}

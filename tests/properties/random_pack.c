#include "choice.h"
#include "terms.h"

static RowSet random_set(int count, int chance)
{
    RowSet set = 0;
    for (int i = 0; i < count; i++)
        set |= (RowSet)percent(chance) << i;
    return set;
}

static void add_data(RandomPack *pack, TableName table)
{
    int64_t power = between(-30, 5), spread = ONE_OF(9, 9, 100, 255, 3000, 70000);
    int64_t lowest = percent(50) ? 0 : -spread;
    for (int i = 0; i < pack->rows[table]; i++) {
        DataRow *row = &pack->data[table][i];
        if (table == KINDS && !pack->group_has_data[pack->kinds[i].group])
            continue;
        for (int column = 0; column < COLUMNS; column++)
            row->filled[column] = column == POWER || column == RATE || column == HEAVY || percent(70);
        row->filled[INFLICTS] &= pack->rows[EFFECTS] > 0;
        power += between(1, spread);
        row->cell[POWER] = table == LEVELS ? power : telling_value(lowest, spread);
        row->cell[BONUS] = between(-5, 20);
        row->cell[RATE] = between(-10, 60) * 5;
        row->cell[HEAVY] = below(2);
        row->cell[ELEMENT] = below(pack->rows[ELEMENTS]);
        row->cell[INFLICTS] = below(pack->rows[EFFECTS]);
        row->cell[TAGS] = random_set(pack->rows[ELEMENTS], 50);
        row->damage.count = ONE_OF(1, 1, 2, 3);
        row->damage.sides = ONE_OF(1, 2, 4, 6, 10, 20);
        row->damage.bonus = ONE_OF(0, 0, 1, 5, -3);
    }
}

static void add_chart(RandomPack *pack)
{
    int density = ONE_OF(20, 60, 100);
    pack->chart_default = ONE_OF(100, 100, 0, 125);
    for (int a = 0; a < pack->rows[ELEMENTS]; a++)
        for (int b = 0; b < pack->rows[ELEMENTS]; b++) {
            pack->chart[a][b].given = percent(density) || a + b == 0;
            pack->chart[a][b].value = ONE_OF(0, 25, 50, 150, 200, 400, -100);
        }
}

static void add_function(RandomPack *pack, int rank)
{
    if (pack->function_count == MOST_ROWS)
        return;
    Function *function = &pack->functions[pack->function_count];
    Surroundings around = {.pack = pack, .rank = rank, .names = {"who", "other"}};
    around.creatures = function->creatures = pack->is_rule_set ? below(3) : 0;
    function->parameters = random_parameters(&around, (int)between(!around.creatures, MOST_PARAMETERS));
    if (percent(8))
        function->body = random_row(&around, LEVELS, 2, false);
    else
        function->body = random_number(&around, (int)between(2, pack->is_rule_set ? 3 : 4));
    if (function->body->fineness > 1000 || (function->body->may_recur && percent(80)))
        function->body = combine((Operation)between(FLOOR, TRUNC), function->body, NULL, NULL);
    pack->function_count++;
}

static void add_stat(RandomPack *pack, int id, const bool *group_exists)
{
    static const int64_t ranges[][2] = {{0, 99},    {0, 99},   {1, 99},     {1, 999},   {-50, 50},
                                        {0, 1},     {0, 255},  {-128, 127}, {-99, 999}, {-32768, 32767},
                                        {0, 65535}, {-40, -3}, {0, 999999}, {0, 9999}};
    StatRow *stat = &pack->stats[id];
    const int64_t *range = ranges[below((int)COUNT_OF(ranges))];
    bool has_columns = percent(75);
    stat->min[GROUPS] = (Bound){percent(85), range[0]};
    stat->max[GROUPS] = (Bound){percent(80), range[1]};
    for (int group = 0; group < GROUPS; group++) {
        int64_t middle = between(range[0], held(40, range[0], range[1]));
        stat->has_column[group] = group_exists[group] && has_columns && percent(85);
        stat->min[group] = (Bound){group_exists[group] && percent(8), middle - below(30)};
        stat->max[group] = (Bound){group_exists[group] && percent(15), middle + below(300)};
    }
    stat->base_size = stat->min[GROUPS].given && stat->max[GROUPS].given ? 0 : 32768;
    stat->base_size = larger(stat->base_size, larger((double)-range[0], (double)range[1]) + 300);
    for (int i = 0; i < pack->rows[KINDS]; i++) {
        KindRow *kind = &pack->kinds[i];
        Bound min = bound_for(stat->min, kind->group), max = bound_for(stat->max, kind->group);
        int64_t high = max.given ? max.value : 50000,
                low = min.given ? min.value : held(-20000, INT32_MIN, high);
        if (stat->has_column[kind->group])
            kind->base[id] = percent(15) ? telling_value(low, high) : held(between(1, 60), low, high);
        if (!min.given || !max.given)
            stat->base_size =
                larger(stat->base_size, 2 * larger((double)kind->base[id], (double)-kind->base[id]));
    }
    int other = below(id + 1);
    stat->rank = pack->stats[other].rank;
    pack->stats[other].rank = id;
}

static void add_meter(RandomPack *pack, MeterRow *meter)
{
    meter->max_stat = percent(70) ? below(pack->stat_count) : NONE;
    meter->max = ONE_OF(1, 2, 10, 30, 100, 255, 256, 40000, 100000);
    meter->vital = percent(meter == pack->meters ? 80 : 25);
    /* Creatures that are born dead test little. */
    for (int i = 0; i < pack->rows[KINDS] && meter->max_stat != NONE; i++)
        if (meter->vital && pack->kinds[i].base[meter->max_stat] <= 0 && percent(50))
            meter->max_stat = percent(70) ? below(pack->stat_count) : NONE;
    meter->start =
        percent(meter->vital ? 85 : 40) ? START_FULL : held(between(meter->vital, 12), 0, meter->max);
}

int random_stat(const RandomPack *pack)
{
    int max = pack->meter_count && percent(30) ? pack->meters[below(pack->meter_count)].max_stat : NONE;
    return max == NONE ? below(pack->stat_count) : max;
}

static void add_bearer(const RandomPack *pack, Bearer *bearer, int scaling_chance, int immune_chance)
{
    for (int tries = below(MOST_PARTS); tries > 0; tries--) {
        Change change = {random_stat(pack), FLAT, 0};
        if (percent(scaling_chance))
            change.layer = percent(55) ? PERCENT : MULTIPLIER;
        if (change.layer == FLAT)
            change.amount =
                percent(8) ? ONE_OF(-9999, 200, -128, 30000) : ONE_OF(1, 2, 3, 5, 12, -1, -2, -4, -25);
        else if (change.layer == PERCENT)
            change.amount = ONE_OF(100, 250, 500, 1000, -100, -300, -600, -1500, 125, 330);
        else
            change.amount = ONE_OF(500, 500, 1500, 1500, 2000, 750, 1100, 900, 0, 3000);
        bool is_new = true;
        for (int i = 0; i < bearer->change_count; i++)
            is_new &= bearer->changes[i].stat != change.stat || bearer->changes[i].layer != change.layer;
        if (is_new)
            bearer->changes[bearer->change_count++] = change;
    }
    bearer->immune = percent(immune_chance) ? random_set(pack->rows[EFFECTS], 30) : 0;
}

static void add_gear(RandomPack *pack, int scaling_chance, int immune_chance)
{
    int default_chance = ONE_OF(0, 50), unique_chance = ONE_OF(0, 40), lowest_state = ONE_OF(0, 0, -5);
    pack->has_state = percent(50);
    pack->declares_state = percent(60);
    pack->state_high = pack->declares_state ? ONE_OF(9, 60, 255, 300) : 32767;
    pack->state_low = pack->declares_state ? lowest_state : 0;
    for (int i = 0; i < pack->slot_count; i++)
        pack->slots[i] = (SlotRow){i && percent(35) ? pack->slots[below(i)].accepts : i, NONE};
    for (int i = 0; i < pack->rows[ITEMS]; i++) {
        ItemRow *item = &pack->items[i];
        add_bearer(pack, &item->bearer, scaling_chance, immune_chance);
        item->slot = i && percent(10) ? NONE : pack->slots[below(pack->slot_count)].accepts;
        item->unique = percent(unique_chance);
        item->state = pack->has_state ? between(lowest_state, 9) : 0;
        if (item->state < 0 && !pack->declares_state)
            pack->state_low = -32767;
        for (int slot = 0; slot < pack->slot_count; slot++)
            if (pack->slots[slot].accepts == item->slot && !item->unique && percent(default_chance))
                pack->slots[slot].fallback = i;
    }
}

static void add_effects(RandomPack *pack, int scaling_chance, int immune_chance)
{
    int count = pack->rows[EFFECTS], timed_chance = ONE_OF(0, 75, 75, 100), cancel_chance = ONE_OF(0, 35);
    int stacking_chance = ONE_OF(0, 80, 80), longest = ONE_OF(7, 7, 8, 255);
    pack->max_effects = count > 1 && percent(30) ? (int)between(1, count - 1) : 0;
    for (int i = 0; i < count; i++) {
        EffectRow *effect = &pack->effects[i];
        add_bearer(pack, &effect->bearer, scaling_chance, immune_chance);
        effect->bearer.immune &= ~(1U << i);
        effect->cancels = percent(cancel_chance) ? random_set(count, 35) & ~(1U << i) : 0;
        effect->turns = percent(timed_chance) ? ONE_OF(1, 1, 2, 2, 3, 3, 5, longest / 2, longest) : 0;
        effect->stacking = percent(stacking_chance) ? (Restacking)between(IGNORE, STACK) : REFRESH;
        effect->most_stacks = effect->stacking == STACK ? ONE_OF(2, 2, 3, 5) : 1;
    }
}

/* Only gear that fits, and effects that neither remove one another nor are refused. */
static void add_starting_kit(const RandomPack *pack, KindRow *kind, int immune_chance)
{
    RowSet full = 0, worn = 0;
    RowSet barred = kind->immune = percent(immune_chance) ? random_set(pack->rows[EFFECTS], 30) : 0;
    for (int tries = below(pack->slot_count + 1); tries > 0; tries--) {
        int id = below(pack->rows[ITEMS]), slot = 0;
        const ItemRow *item = &pack->items[id];
        while (slot < pack->slot_count && (has(full, slot) || pack->slots[slot].accepts != item->slot))
            slot++;
        if (slot == pack->slot_count || (item->unique && has(worn, id)))
            continue;
        full |= 1U << slot;
        worn |= 1U << id;
        barred |= item->bearer.immune;
        kind->gear[kind->gear_count++] = id;
    }
    for (int slot = 0; slot < pack->slot_count; slot++)
        if (pack->slots[slot].fallback != NONE)
            barred |= pack->items[pack->slots[slot].fallback].bearer.immune;
    for (int i = 0, count = 0; i < pack->rows[EFFECTS] && (!pack->max_effects || count < pack->max_effects);
         i++) {
        RowSet removes = pack->effects[i].cancels | pack->effects[i].bearer.immune;
        if (percent(15) && !has(barred, i) && !(removes & kind->effects)) {
            kind->effects |= 1U << i;
            barred |= removes;
            count++;
        }
    }
}

typedef struct {
    double flat, factor;
} Growth;

/* Gives the row a `when` if this is the first of its stats to be worked out, and notes how it can grow the
 * stat. */
static void meet_bearer(const Surroundings *around, Bearer *bearer, int copies, Growth *growth)
{
    int first_rank = MOST_ROWS;
    for (int i = 0; i < bearer->change_count; i++) {
        const Change *change = &bearer->changes[i];
        int rank = around->pack->stats[change->stat].rank;
        double amount = (double)change->amount;
        first_rank = rank < first_rank ? rank : first_rank;
        for (int copy = 0; copy < copies && rank == around->rank; copy++) {
            if (change->layer == FLAT)
                growth->flat += larger(amount, -amount);
            else
                growth->factor *= larger(1, amount / 1000 + (change->layer == PERCENT));
        }
    }
    if (first_rank == around->rank && percent(30))
        bearer->when = random_condition(around, 2);
}

static void add_formula(RandomPack *pack, StatRow *stat)
{
    Surroundings around = {
        .pack = pack, .creatures = 1, .may_omit_self = true, .rank = stat->rank, .names = {"self"}};
    Growth growth = {0, 1};
    for (int i = 0; i < pack->rows[ITEMS]; i++)
        meet_bearer(&around, &pack->items[i].bearer, 2, &growth);
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        meet_bearer(&around, &pack->effects[i].bearer, pack->effects[i].most_stacks, &growth);
    if (percent(stat->rank ? 60 : 15))
        stat->formula =
            random_number_within(&around, (int)between(1, 3), pack->is_wide ? 9000000000 : 100000);
    stat->raw_size =
        (stat->base_size + (stat->formula ? stat->formula->size : 0) + growth.flat) * growth.factor;
    stat->size = stat->min[GROUPS].given && stat->max[GROUPS].given ? stat->base_size : stat->raw_size;
}

static void add_rules(RandomPack *pack)
{
    bool group_exists[GROUPS] = {false};
    int scaling_chance = ONE_OF(0, 30, 50), immune_chance = ONE_OF(0, 30);
    pack->stat_count = (int)between(1, 7);
    pack->meter_count = percent(80) ? (int)between(1, 3) : 0;
    pack->slot_count = percent(75) ? (int)between(1, 4) : 0;
    pack->rows[ITEMS] = pack->slot_count ? (int)between(1, 6) : 0;
    pack->rows[EFFECTS] = percent(80) ? ONE_OF(1, 2, 3, 4, 5, 6, 9, 15, 16, 17) : 0;
    pack->rows[KINDS] = (int)between(1, 5);
    for (int i = 0, group = below(2); i < pack->rows[KINDS]; i++) {
        pack->kinds[i].group = group;
        if (!group_exists[group])
            pack->group_has_data[group] = !i || percent(70);
        group_exists[group] = true;
        group += group < GROUPS - 1 && percent(45);
    }
    for (int i = 0; i < pack->stat_count; i++)
        add_stat(pack, i, group_exists);
    for (int i = 0; i < pack->meter_count; i++)
        add_meter(pack, &pack->meters[i]);
    if (pack->slot_count)
        add_gear(pack, scaling_chance, immune_chance);
    add_effects(pack, scaling_chance, immune_chance);
    for (int i = 0; i < pack->rows[KINDS]; i++)
        add_starting_kit(pack, &pack->kinds[i], immune_chance);
}

const RandomPack *random_pack(bool is_rule_set)
{
    RandomPack *pack = NEW(test_arena, RandomPack);
    pack->is_rule_set = is_rule_set;
    pack->is_wide = percent(15);
    pack->rows[MOVES] = (int)between(1, 4);
    pack->rows[LEVELS] = ONE_OF(1, 2, 3, 5, MOST_ROWS);
    pack->rows[ELEMENTS] = ONE_OF(1, 2, 3, 4, 9);
    if (is_rule_set)
        add_rules(pack);
    for (int table = 0; table < DATA_TABLES; table++)
        add_data(pack, (TableName)table);
    add_chart(pack);
    for (int rank = 0; rank < pack->stat_count; rank++) {
        if (percent(25))
            add_function(pack, rank);
        for (int i = 0; i < pack->stat_count; i++)
            if (pack->stats[i].rank == rank)
                add_formula(pack, &pack->stats[i]);
    }
    for (int count = is_rule_set ? below(3) : MOST_ROWS; count > 0; count--)
        add_function(pack, MOST_ROWS);
    if (is_rule_set)
        add_random_steps(pack);
    return pack;
}

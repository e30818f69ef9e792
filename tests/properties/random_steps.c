#include "choice.h"
#include "terms.h"

typedef struct {
    Surroundings around;
    RandomPack *pack;
    int first_effect; /* steps apply no effect before it, which keeps most loops of triggers out */
    bool is_rescue;   /* steps that should often save a dying creature */
    int names_given;
} StepMaker;

static bool can_set_base(const RandomPack *pack, int id)
{
    const StatRow *stat = &pack->stats[id];
    return !stat->formula || stat->has_column[0] || stat->has_column[1] || stat->has_column[2];
}

static const char *make_change(StepMaker *maker, Order *order)
{
    static const char *const signs[] = {[ASSIGN] = "=", [INCREASE] = "+=", [DECREASE] = "-="};
    const RandomPack *pack = maker->pack;
    order->place = (Operation)ONE_OF(METER, METER, METER, METER, BASE, BASE, STATE);
    int count = order->place == METER  ? pack->meter_count
                : order->place == BASE ? pack->stat_count
                                       : pack->slot_count * pack->has_state;
    order->id = order->place == METER && percent(40) ? 0
                : order->place == BASE               ? random_stat(pack)
                                                     : below(count);
    if (!count || (order->place == BASE && !can_set_base(pack, order->id)))
        return NULL;
    if (maker->is_rescue && percent(50))
        order->verb = INCREASE;
    order->amount = random_number(&maker->around, below(3));
    const char *place = order->place == STATE ? FORMAT("slot%d.state", order->id)
                                              : FORMAT("%c%d", order->place == METER ? 'm' : 's', order->id);
    return FORMAT("%s.%s %s %s", maker->around.names[order->who], place, signs[order->verb],
                  order->amount->text);
}

static const char *make_let(StepMaker *maker, Order *order)
{
    Surroundings *around = &maker->around;
    if (around->variable_count == MOST_VARIABLES)
        return NULL;
    order->amount = percent(15) ? random_row(around, (TableName)ONE_OF(LEVELS, MOVES), 2, false)
                                : random_number(around, 2);
    order->id = around->variable_count;
    Term *name = leaf(VARIABLE, order->id, order->amount->size, FORMAT("v%d", maker->names_given++));
    name->table = order->amount->table;
    name->fineness = order->amount->fineness;
    around->variables[around->variable_count++] = name;
    return FORMAT("let %s = %s", name->text, order->amount->text);
}

static const char *make_effect_order(StepMaker *maker, Order *order)
{
    int count = maker->pack->rows[EFFECTS], first = order->verb == APPLY ? maker->first_effect : 0;
    if (first >= count)
        return NULL;
    order->row = !first && percent(25) ? random_row(&maker->around, EFFECTS, 1, true)
                                       : row_term(EFFECTS, (int)between(first, count - 1));
    const char *text = FORMAT(
        "%s %s %s", order->verb == APPLY ? "apply" : "remove", maker->around.names[order->who],
        order->row->operation == CONSTANT ? row_key(EFFECTS, (int)order->row->value.top) : order->row->text);
    if (order->verb == REMOVE || percent(65))
        return text;
    order->amount = random_number(&maker->around, below(2));
    return FORMAT("%s for %s", text, order->amount->text);
}

static const char *make_stop(StepMaker *maker, Order *order)
{
    if (percent(25))
        order->row = random_row(&maker->around, LEVELS, 1, false);
    order->id = order->row ? NONE : below(4) - 1;
    if (order->row)
        return FORMAT("stop %s", order->row->text);
    return order->id == NONE ? "stop" : FORMAT("stop ending%d", order->id);
}

static const char *make_order(StepMaker *maker, Order *order)
{
    switch (order->verb) {
    case LET: return make_let(maker, order);
    case APPLY:
    case REMOVE: return make_effect_order(maker, order);
    case STOP: return make_stop(maker, order);
    case NOTE:
        maker->pack->has_notes = true;
        order->amount = random_number_within(&maker->around, 2, 1000000000);
        return FORMAT("call note(%s, %s)", maker->around.names[order->who], order->amount->text);
    default: return make_change(maker, order);
    }
}

static void make_steps(StepMaker maker, StepList *steps, int count)
{
    for (steps->count = 0; steps->count < count; steps->count++) {
        StepRow *row = &steps->rows[steps->count];
        int variables_before = maker.around.variable_count, length = (int)between(1, 3);
        row->condition = percent(35) ? random_condition(&maker.around, 2) : NULL;
        maker.around.tested = row->condition ? tested_by(row->condition) : NULL;
        bool stops = (row->condition || steps->count == count - 1) && percent(30);
        while (row->count < length) {
            Order order = {.who = maker.around.creatures == 2 && percent(65) ? TARGET : SELF};
            order.verb = (Verb)ONE_OF(ASSIGN, INCREASE, INCREASE, DECREASE, DECREASE, DECREASE, DECREASE, LET,
                                      LET, APPLY, APPLY, APPLY, REMOVE, NOTE);
            if (stops && row->count == length - 1)
                order.verb = STOP;
            order.text = make_order(&maker, &order);
            if (order.text)
                row->orders[row->count++] = order;
        }
        if (row->condition)
            maker.around.variable_count = variables_before;
    }
}

static StepMaker new_maker(RandomPack *pack, int creatures)
{
    Surroundings around = {.pack = pack,
                           .creatures = creatures,
                           .may_roll = true,
                           .rank = MOST_ROWS,
                           .names = {"self", "target"}};
    return (StepMaker){.around = around, .pack = pack};
}

/* `effect` is NONE for an item. */
static void add_triggers(RandomPack *pack, Bearer *bearer, int effect, int chance)
{
    bool can_die = false;
    double largest_loss = 0;
    for (int i = 0; i < pack->meter_count; i++) {
        const MeterRow *meter = &pack->meters[i];
        can_die |= meter->vital;
        largest_loss = larger(largest_loss, meter->max_stat == NONE ? (double)meter->max
                                                                    : pack->stats[meter->max_stat].size);
    }
    for (int moment = 0; moment < MOMENTS; moment++) {
        if (!percent(chance) || (moment >= ON_HURT && !can_die))
            continue;
        StepMaker maker = new_maker(pack, moment == ON_HURT ? 2 : 1);
        maker.is_rescue = moment >= ON_HURT;
        if (moment == ON_HURT)
            maker.around.variables[maker.around.variable_count++] = leaf(VARIABLE, 0, largest_loss, "amount");
        if (moment == ON_APPLY)
            maker.first_effect = effect + 1;
        for (int i = 0; i < pack->rows[EFFECTS] && moment == ON_DEATH; i++)
            if (pack->effects[i].bearer.steps[ON_APPLY].count && percent(70))
                maker.first_effect = i + 1;
        make_steps(maker, &bearer->steps[moment], (int)between(1, 2));
    }
}

static bool names_target(const StepList *steps)
{
    bool found = false;
    for (const StepRow *row = steps->rows; row < steps->rows + steps->count; row++) {
        found |= row->condition && strstr(row->condition->text, "target");
        for (int i = 0; i < row->count; i++)
            found |= strstr(row->orders[i].text, "target") != NULL;
    }
    return found;
}

static void add_action(RandomPack *pack, ActionRow *action, int cooldown_chance)
{
    StepMaker maker = new_maker(pack, percent(85) ? 2 : 1);
    action->parameters = random_parameters(&maker.around, ONE_OF(0, 0, 1, 2));
    action->cooldown = percent(cooldown_chance) ? ONE_OF(1, 1, 2, 3, 3, 7, 8, 255) : 0;
    if (percent(35)) {
        Surroundings without_dice = maker.around;
        without_dice.may_roll = false;
        action->requires = random_condition(&without_dice, 1);
    }
    if (maker.around.creatures == 2 && percent(40))
        make_steps(maker, &action->each, (int)between(1, 3));
    make_steps(maker, &action->use, (int)between(!action->each.count, 3));
    const Order *first = &action->use.rows[0].orders[0];
    action->needs_target = action->use.count && !action->use.rows[0].condition && first->verb <= DECREASE &&
                           first->who == TARGET;
    action->names_target = action->each.count || names_target(&action->use) ||
                           (action->requires && strstr(action->requires->text, "target"));
}

void add_random_steps(RandomPack *pack)
{
    int trigger_chance = ONE_OF(0, 10, 25, 35), cooldown_chance = ONE_OF(0, 50, 100);
    pack->orders_steps = percent(20);
    pack->action_count = percent(75) ? (int)between(1, 4) : 0;
    for (int i = 0; i < pack->action_count; i++)
        add_action(pack, &pack->actions[i], cooldown_chance);
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        add_triggers(pack, &pack->effects[i].bearer, i, trigger_chance);
    for (int i = 0; i < pack->rows[ITEMS]; i++)
        add_triggers(pack, &pack->items[i].bearer, NONE, trigger_chance);
}

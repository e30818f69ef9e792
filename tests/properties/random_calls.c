#include "choice.h"
#include "session.h"

static int some_id(int count)
{
    return percent(96) ? below(count) : ONE_OF(count, count + 1, 127, 255);
}

/* Mostly within the limits. */
static int64_t some_value(int64_t low, int64_t high)
{
    if (percent(85))
        return telling_value(low, high);
    const int64_t outside[] = {low - 1,    high + 1,  low - 65536, high + 65536,
                               high + 256, INT32_MIN, INT32_MAX};
    return held(outside[below((int)COUNT_OF(outside))], INT32_MIN, INT32_MAX);
}

static void choose_arguments(const RandomPack *pack, const Signature *parameters, bool is_typed,
                             DriverCall *call)
{
    for (int i = 0; i < parameters->count; i++) {
        const Parameter *at = &parameters->at[i];
        int64_t *value = &call->values[2 + i];
        if (at->table == NUMBERS)
            *value = some_value(at->low, at->high);
        else
            *value = is_typed ? below(pack->rows[at->table]) : some_value(0, pack->rows[at->table] - 1);
        /* A typed function takes an int for such a range, and that may have 16 bits. */
        if (is_typed && at->low >= INT16_MIN && at->high <= INT16_MAX)
            *value = held(*value, INT16_MIN, INT16_MAX);
    }
}

static bool choose_action(const RandomPack *pack, DriverCall *call)
{
    int64_t *values = call->values;
    bool is_typed = call->name == DO_ACT_TYPED;
    int id = is_typed ? below(pack->action_count) : some_id(pack->action_count);
    const ActionRow *action = &pack->actions[id < pack->action_count ? id : 0];
    values[0] = id;
    choose_arguments(pack, &action->parameters, is_typed, call);
    values[4] = !is_typed && percent(action->parameters.count ? 3 : 50);
    if (percent(action->needs_target ? 4 : action->names_target ? 0 : 50))
        values[1] = call->name == DO_ACT_ALL ? 0 : NONE;
    else if (call->name != DO_ACT_ALL)
        values[1] = percent(70) ? (call->who + 1) % CREATURES : below(CREATURES);
    else
        for (int count = (int)between(1, CREATURES); count > 0; count--)
            values[1] = values[1] * 10 + between(1, CREATURES);
    return pack->action_count;
}

static bool choose_dice(DriverCall *call)
{
    int64_t *values = call->values;
    if (call->name == DO_RAND) {
        values[0] = telling_value(0, UINT16_MAX);
    } else if (call->name == DO_CHANCE) {
        values[1] = telling_value(1, INT32_MAX);
        values[0] = some_value(0, values[1]);
    } else {
        values[0] = below(5);
        values[1] = telling_value(1, UINT16_MAX);
        values[2] = telling_value(INT16_MIN, INT16_MAX);
    }
    return true;
}

/* False if the pack has no such call. */
static bool choose_values(Session *session, DriverCall *call)
{
    const RandomPack *pack = session->game.pack;
    const Being *being = &session->game.beings[call->who];
    int64_t *values = call->values;
    switch (call->name) {
    case DO_FORMULA:
        values[0] = below(pack->function_count);
        values[1] = below(CREATURES);
        choose_arguments(pack, &pack->functions[values[0]].parameters, true, call);
        return session->scales[values[0]];
    case DO_SPAWN:
    case DO_SET_KIND: values[0] = some_id(pack->rows[KINDS]); return true;
    case DO_SET_BASE: {
        values[0] = some_id(pack->stat_count);
        Interval limits = base_limits(pack, being->kind, (int)(values[0] % pack->stat_count));
        values[1] = some_value(limits.low, limits.high);
        return true;
    }
    case DO_TICK: return true;
    case DO_RELOAD: values[0] = percent(70) ? call->who : below(CREATURES); return true;
    case DO_METER_ADD:
        values[0] = some_id(pack->meter_count);
        values[1] = percent(70) ? between(-12, 12) : some_value(-300, 70000);
        return pack->meter_count;
    case DO_NEXT_TURN:
        values[0] = some_id(pack->meter_count);
        values[1] = percent(70) ? CREATURES : below(CREATURES);
        return pack->meter_count;
    case DO_EQUIP: values[0] = some_id(pack->rows[ITEMS]); return pack->slot_count;
    case DO_EQUIP_IN:
    case DO_UNEQUIP:
        values[0] = some_id(pack->slot_count);
        values[1] = some_id(pack->rows[ITEMS]);
        return pack->slot_count;
    case DO_SET_STATE:
        values[0] = some_id(pack->slot_count);
        values[1] = some_value(pack->state_low, pack->state_high);
        return pack->has_state;
    case DO_APPLY:
    case DO_REMOVE: values[0] = some_id(pack->rows[EFFECTS]); return pack->rows[EFFECTS];
    case DO_ACT:
    case DO_ACT_TYPED:
    case DO_ACT_ALL: return choose_action(pack, call);
    default: return choose_dice(call);
    }
}

static CallName random_name(const Being *being)
{
    if (!being->alive && percent(30))
        return percent(60) ? DO_SPAWN : DO_METER_ADD;
    if (percent(12))
        return (CallName)ONE_OF(DO_RAND, DO_CHANCE, DO_ROLL, DO_SPAWN, DO_SET_KIND, DO_SET_KIND,
                                DO_NEXT_TURN);
    return (CallName)ONE_OF(DO_FORMULA, DO_SET_BASE, DO_SET_BASE, DO_SET_BASE, DO_TICK, DO_TICK, DO_TICK,
                            DO_TICK, DO_RELOAD, DO_METER_ADD, DO_METER_ADD, DO_EQUIP, DO_EQUIP, DO_EQUIP_IN,
                            DO_UNEQUIP, DO_SET_STATE, DO_APPLY, DO_APPLY, DO_APPLY, DO_APPLY, DO_REMOVE,
                            DO_ACT, DO_ACT, DO_ACT, DO_ACT_TYPED, DO_ACT_TYPED, DO_ACT_ALL, DO_ACT_ALL);
}

DriverCall random_call(Session *session)
{
    const RandomPack *pack = session->game.pack;
    DriverCall call = {.name = DO_SEED};
    if (pack->is_rule_set && !session->calls) {
        for (int i = 0; i < 4; i++)
            call.values[i] = between(0, UINT16_MAX);
        return call;
    }
    if (pack->is_rule_set && session->spawned < CREATURES)
        return (DriverCall){DO_SPAWN, session->spawned, {below(pack->rows[KINDS])}};
    do {
        call = (DriverCall){.name = DO_FORMULA, .who = percent(50) ? 0 : below(CREATURES)};
        if (pack->is_rule_set)
            call.name = random_name(&session->game.beings[call.who]);
    } while (!choose_values(session, &call));
    return call;
}

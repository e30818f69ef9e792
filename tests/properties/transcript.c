/* Plays calls on the reference, and prints what the driver must print. */
#include "session.h"

#include <inttypes.h>

static void show(Session *session, const char *name, int index, int64_t value)
{
    assert_true(session->shown_count < MOST_SHOWN);
    if (session->shown[session->shown_count] != value) {
        putf(&session->game.transcript, "  %d.%s[%d] %" PRId64 "\n", session->shown_creature, name, index,
             value);
        session->is_fruitful = true;
    }
    session->shown[session->shown_count++] = value;
}

static void show_gear_and_effects(Session *session, const Being *being)
{
    const RandomPack *pack = session->game.pack;
    for (int i = 0; i < pack->slot_count; i++) {
        show(session, "worn", i, being->worn[i]);
        show(session, "item", i, item_in(pack, being, i));
        if (pack->has_state)
            show(session, "state", i, being->state[i]);
    }
    for (int i = 0; i < pack->rows[ITEMS]; i++) {
        show(session, "wears", i, is_wearing(pack, being, i));
        show(session, "slot_for", i, slot_for(pack, being, i));
    }
    for (int i = 0, next = 0; i < pack->rows[EFFECTS]; i++, next++) {
        while (next < pack->rows[EFFECTS] && !being->effect[next].stacks)
            next++;
        show(session, "stacks", i, being->effect[i].stacks);
        show(session, "turns", i, being->effect[i].turns);
        show(session, "immune", i, is_immune(pack, being, i));
        show(session, "effect_at", i, next < pack->rows[EFFECTS] ? next : NONE);
    }
}

static void show_creature(Session *session, Being *being)
{
    Game *game = &session->game;
    show(session, "kind", 0, being->kind);
    for (int i = 0; i < game->pack->stat_count; i++) {
        Layers layers = layers_of(game, being, i);
        show(session, "base", i, layers.base);
        show(session, "formula", i, layers.formula);
        show(session, "gear", i, layers.gear);
        show(session, "effects", i, layers.effects);
        show(session, "raw", i, layers.raw);
        show(session, "stat", i, layers.total);
    }
    for (int i = 0; i < game->pack->meter_count; i++) {
        show(session, "meter", i, being->meter[i]);
        show(session, "max", i, max_of(game, being, i));
    }
    show_gear_and_effects(session, being);
    for (int i = 0; i < game->pack->action_count; i++)
        show(session, "cooldown", i, being->cooldown[i].turns);
    show(session, "alive", 0, being->alive);
}

static void show_all(Session *session)
{
    if (session->game.pack->action_count)
        putf(&session->game.transcript, "  outcome %s\n", session->game.outcome);
    session->shown_count = session->shown_creature = 0;
    for (int i = 0; i < 4; i++)
        show(session, "random", i, session->game.random[i]);
    for (; session->shown_creature < session->spawned; session->shown_creature++)
        show_creature(session, &session->game.beings[session->shown_creature]);
}

static void show_result(Session *session, int64_t value)
{
    putf(&session->game.transcript, "  = %" PRId64 "\n", value);
}

static void call_formula(Session *session, const DriverCall *call)
{
    Game *game = &session->game;
    const Function *function = &game->pack->functions[call->values[0]];
    Scene scene = {.game = game, .who = {&game->beings[call->who], &game->beings[call->values[1]]}};
    for (int i = 0; i < function->parameters.count; i++)
        pass_argument(&scene, &function->parameters, i,
                      ratio(call->values[2 + i], function->parameters.at[i].scale));
    Ratio scaled = times(value_of(&scene, function->body), whole(session->scales[call->values[0]]));
    if (scaled.bottom != 1)
        put(&game->transcript, "  the scale cannot hold this value\n");
    show_result(session, floored(scaled));
    session->is_fruitful = scaled.top != 0;
}

static Answer call_action(Game *game, const DriverCall *call)
{
    const int64_t *values = call->values;
    Attempt attempt = {.self = &game->beings[call->who],
                       .action = (int)values[0],
                       .arguments = values[4] ? NULL : values + 2};
    for (int64_t digits = call->name == DO_ACT_ALL ? values[1] : values[1] + 1; digits; digits /= 10)
        attempt.targets[attempt.target_count++] = &game->beings[digits % 10 - 1];
    return play_action(game, &attempt);
}

/* How many ids the call's first value chooses from. */
static int id_count(const RandomPack *pack, CallName name)
{
    switch (name) {
    case DO_SPAWN:
    case DO_SET_KIND: return pack->rows[KINDS];
    case DO_SET_BASE: return pack->stat_count;
    case DO_RELOAD: return CREATURES;
    case DO_METER_ADD: return pack->meter_count;
    case DO_EQUIP: return pack->rows[ITEMS];
    case DO_EQUIP_IN:
    case DO_UNEQUIP:
    case DO_SET_STATE: return pack->slot_count;
    case DO_APPLY:
    case DO_REMOVE: return pack->rows[EFFECTS];
    default: return pack->action_count;
    }
}

static Answer call_for_status(Game *game, const DriverCall *call)
{
    const RandomPack *pack = game->pack;
    Being *being = &game->beings[call->who];
    int id = (int)call->values[0];
    int64_t value = call->values[1];
    if (id >= id_count(pack, call->name))
        return INVALID;
    switch (call->name) {
    case DO_SPAWN: play_spawn(game, being, id); return OK;
    case DO_SET_KIND: play_set_kind(game, being, id); return OK;
    case DO_SET_BASE: return play_set_base(game, being, id, value);
    case DO_RELOAD: game->beings[id] = *being; return OK;
    case DO_METER_ADD: play_meter_add(game, being, id, value); return OK;
    case DO_EQUIP: return play_equip(game, being, slot_for(pack, being, id), id);
    case DO_EQUIP_IN: return value < pack->rows[ITEMS] ? play_equip(game, being, id, (int)value) : INVALID;
    case DO_UNEQUIP: return play_equip(game, being, id, NONE);
    case DO_SET_STATE: return play_set_state(game, being, id, value);
    case DO_APPLY: return play_apply(game, being, id);
    case DO_REMOVE: play_remove(game, being, id); return OK;
    default: return call_action(game, call);
    }
}

static void call_runtime(Session *session, const DriverCall *call)
{
    static const char *const answers[ANSWERS] = {ANSWER_SPELLINGS};
    Game *game = &session->game;
    const int64_t *values = call->values;
    switch (call->name) {
    case DO_SEED:
        game->outcome = "none";
        for (int i = 0; i < 4; i++)
            game->random[i] = (uint16_t)values[i];
        break;
    case DO_RAND: show_result(session, draw_below(game, values[0])); break;
    case DO_CHANCE: show_result(session, draw_chance(game, ratio(values[0], values[1]))); break;
    case DO_ROLL:
        show_result(session, draw_dice(game, (Roll){(int)values[0], (int)values[1], (int)values[2]}));
        break;
    case DO_TICK: play_tick(game, &game->beings[call->who]); break;
    case DO_NEXT_TURN:
        show_result(session, values[0] < game->pack->meter_count
                                 ? play_next_turn(game, (int)values[1], (int)values[0])
                                 : NONE);
        break;
    default: putf(&game->transcript, "  %s\n", answers[call_for_status(game, call)]);
    }
    session->spawned += call->name == DO_SPAWN && session->spawned < CREATURES;
    show_all(session);
}

void record_call(Session *session, const DriverCall *call)
{
    static const char *const spellings[CALL_NAMES] = {CALL_SPELLINGS};
    putf(&session->input, "%s %d", spellings[call->name], call->who);
    for (int i = 0; i < CALL_VALUES; i++)
        putf(&session->input, " %" PRId64, call->values[i]);
    put_char(&session->input, '\n');
    putf(&session->game.transcript, "%d %s\n", ++session->calls, spellings[call->name]);
    session->is_fruitful = false;
    if (call->name == DO_FORMULA)
        call_formula(session, call);
    else
        call_runtime(session, call);
    session->fruitful_calls += session->is_fruitful;
}

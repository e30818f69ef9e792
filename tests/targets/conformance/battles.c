/* Plays seeded battles with any rule set, and prints all that happens. Each save is printed before it is
 * loaded, so two targets with the same transcript have written, and loaded, the same bytes. */
#include "pack.h"

enum { BATTLES = 6, MOVES = 64, PARTY = 4, MOST_EVENTS = 24, MOST_ARGUMENTS = 4 };

/* Static, so that the stack that the harness measures is the runtime's. */
static sc_world world, chooser;
static sc_creature party[PARTY], *self, *target, copy;
static sc_creature *everyone[PARTY];
static int32_t arguments[MOST_ARGUMENTS];
static uint8_t save[SC_SAVE_SIZE], second_save[SC_SAVE_SIZE];
static sc_layers layers;
static struct {
    uint8_t kind, id, creature;
    int32_t amount;
} events[MOST_EVENTS];
static uint8_t event_count;

#ifdef SC_PACK_FORUM_H
void summon_sock_puppet(sc_world *w, sc_creature *troll, sc_creature *victim)
{
    sc_meter_add(w, victim, 0, -sc_meter(troll, 0));
}
#endif

#ifdef SC_PACK_EVERYTHING_H
void on_kill(sc_world *w, sc_creature *killer, kind_id victim, int32_t power)
{
    sc_meter_add(w, killer, METER_MANA, power + victim);
}
#endif

static void note_event(sc_world *w, const sc_event *event)
{
    (void)w;
    if (event_count < MOST_EVENTS) {
        events[event_count].kind = (uint8_t)event->kind;
        events[event_count].id = (uint8_t)event->id;
        events[event_count].creature = (uint8_t)(event->creature - party);
        events[event_count++].amount = event->amount;
    }
}

static void put_events(void)
{
    static const char names[][8] = {"action", "meter", "applied", "gone", "outcome", "death"};
    uint8_t i;
    for (i = 0; i < event_count; i++) {
        put_word(names[events[i].kind]);
        put_bits(events[i].creature);
        put_bits(events[i].id);
        put_number(events[i].amount);
    }
    event_count = 0;
}

static uint8_t choose(uint16_t count)
{
    uint8_t choice = (uint8_t)sc_rand16(&chooser, count);
    put_bits(choice);
    return choice;
}

/* Now and then it is one too high, which every call must refuse. */
static uint8_t choose_id(uint16_t count)
{
    return choose(sc_rand16(&chooser, 8) ? count : (uint16_t)(count + 1));
}

/* Mostly small, and sometimes at the end of a C type. */
static int32_t choose_amount(void)
{
    static const int32_t ends[] = {127, 128, 255, 256, 32767, 32768L, 65535L, 65536L, INT32_MAX};
    int32_t amount = (int32_t)sc_rand16(&chooser, 30);
    if (!sc_rand16(&chooser, 6))
        amount = ends[sc_rand16(&chooser, sizeof ends / sizeof *ends)];
    if (!sc_rand16(&chooser, 3))
        amount = -amount - 1;
    put_number(amount);
    return amount;
}

static void put_state(const sc_creature *c)
{
    uint8_t id;
    put_word(sc_alive(c) ? "alive" : "dead");
    for (id = 0; id < SC_STAT_COUNT; id++)
        put_number(sc_stat(c, id));
#if SC_HAS_METERS
    for (id = 0; id < SC_METER_COUNT; id++) {
        put_number(sc_meter(c, id));
        put_text(sc_meter_label(id, sc_meter(c, id)));
    }
#endif
}

static void put_sheet(const sc_creature *c)
{
    uint8_t id;
    put_word("kind");
    put_bits(sc_kind(c));
    put_text(kind_key(sc_kind(c)));
    put_bits(sc_key_hash(kind_key(sc_kind(c))));
    put_state(c);
    for (id = 0; id < SC_STAT_COUNT; id++) {
        sc_explain(c, id, &layers);
        put_number(layers.base);
        put_number(layers.formula);
        put_number(layers.gear);
        put_number(layers.effects);
        put_number(layers.scaled);
        put_number(sc_raw(c, id));
        put_text(sc_stat_label(id, sc_stat(c, id)));
    }
#if SC_HAS_GEAR
    put_word("gear");
    for (id = 0; id < SC_SLOT_COUNT; id++) {
        put_bits(sc_item(c, id));
#if SC_HAS_STATE
        put_number(sc_state(c, id));
#endif
    }
#endif
#if SC_HAS_EFFECTS
    put_word("effects");
    for (id = 0; id < SC_EFFECT_COUNT; id++) {
        put_bits(sc_stacks(c, id));
        put_bits(sc_turns_left(c, id));
        put_bits(sc_effect_at(c, id));
    }
#endif
#if SC_HAS_ACTIONS
    put_word("cooldowns");
    for (id = 0; id < SC_ACTION_COUNT; id++)
        put_bits(sc_cooldown(c, id));
#endif
}

/* The battle goes on with the loaded creature. */
static void save_and_load(void)
{
    size_t length = sc_save(self, save, sizeof save), i;
    put_word("save");
    for (i = 0; i < length; i++)
        put_bits(save[i]);
    for (i = 0; i < sizeof *self; i++)
        ((uint8_t *)self)[i] = 0xEE;
    if (sc_load(&world, self, save, length) != SC_OK)
        put_word("fault: the save did not load");
    put_sheet(self);
    sc_save(self, second_save, sizeof second_save);
    for (i = 0; i < length; i++)
        if (save[i] != second_save[i])
            put_word("fault: the second save differs");
    save[sc_rand16(&chooser, (uint16_t)length)] ^= 0x10;
    if (sc_load(&world, &copy, save, length) != SC_CORRUPT)
        put_word("fault: a damaged save loaded");
}

#if SC_HAS_ACTIONS
static sc_status act(int on_everyone)
{
    uint8_t action, i;
    put_word("act");
    action = choose_id(SC_ACTION_COUNT);
    for (i = 0; i < MOST_ARGUMENTS; i++)
        arguments[i] = (int32_t)sc_rand16(&chooser, 2);
    if (!sc_rand16(&chooser, 3))
        arguments[0] = choose_amount();
    put_bits(sc_why_not(self, action, target, arguments));
    return on_everyone ? sc_act_all(&world, self, action, everyone, PARTY, arguments)
                       : sc_act(&world, self, action, target, arguments);
}
#endif

/* C does not say in which order a call's arguments are worked out, so `id` is always chosen beforehand. */
static sc_status make_move(void)
{
    uint8_t id;
    switch (sc_rand16(&chooser, 24)) {
    case 0: save_and_load(); return SC_OK;
    case 1: put_word("set_kind"); return sc_set_kind(&world, self, choose_id(SC_KIND_COUNT));
    case 2:
    case 3:
        put_word("set_base");
        id = choose_id(SC_STAT_COUNT);
        return sc_set_base(&world, self, id, choose_amount());
#if SC_HAS_METERS
    case 4:
    case 5:
        put_word("meter_add");
        id = choose_id(SC_METER_COUNT);
        return sc_meter_add(&world, self, id, choose_amount());
    case 6:
        put_word("next_turn");
        put_number(sc_next_turn(&world, party, PARTY, SC_METER_COUNT - 1));
        return SC_OK;
#endif
#if SC_HAS_GEAR
    case 7:
    case 8:
    case 9: put_word("equip"); return sc_equip(&world, self, choose_id(SC_ITEM_COUNT));
    case 10: put_word("unequip"); return sc_unequip(&world, self, choose_id(SC_SLOT_COUNT));
#endif
#if SC_HAS_STATE
    case 11:
        put_word("set_state");
        id = choose_id(SC_SLOT_COUNT);
        return sc_set_state(&world, self, id, choose_amount());
#endif
#if SC_HAS_EFFECTS
    case 12:
    case 13:
    case 14:
    case 15: put_word("apply"); return sc_apply(&world, self, choose_id(SC_EFFECT_COUNT));
    case 16: put_word("remove"); return sc_remove(&world, self, choose_id(SC_EFFECT_COUNT));
#endif
#if SC_HAS_ACTIONS
    case 17: return act(1);
    default: return act(0);
#else
    default: return SC_OK;
#endif
    }
}

static void play_turn(void)
{
    self = &party[choose(PARTY)];
    target = &party[choose(PARTY)];
    if (!sc_alive(self) && sc_rand16(&chooser, 2)) {
        put_word("spawn");
        sc_spawn(&world, self, choose(SC_KIND_COUNT));
    }
    put_bits(make_move());
    put_text(sc_outcome_key(sc_outcome(&world)));
    put_events();
    sc_tick(&world, self);
    put_events();
    put_state(self);
    end_line();
}

static void play_battle(uint32_t seed)
{
    uint8_t i;
    sc_world_init(&world, seed);
    sc_world_init(&chooser, ~seed);
    event_count = 0;
    put_word("battle");
    for (i = 0; i < PARTY; i++) {
        everyone[i] = &party[i];
        sc_spawn(&world, &party[i], choose(SC_KIND_COUNT));
    }
    end_line();
    for (i = 0; i < MOVES; i++) {
        /* With nobody listening the runtime takes shorter paths. */
        world.on_event = NULL;
        if (i & 1)
            world.on_event = note_event;
        play_turn();
    }
    for (i = 0; i < PARTY; i++) {
        self = &party[i];
        save_and_load();
        put_bits(world.random[i]);
        end_line();
    }
}

void play(void)
{
    uint32_t seed = 0;
    uint8_t i;
    for (i = 0; i < BATTLES; i++, seed += 0x2F0B1C47UL)
        play_battle(seed);
#if SC_HAS_ACTIONS
    for (i = 0; i < SC_ACTION_COUNT; i++)
        put_text(action_tooltip(i));
    end_line();
#endif
    put_bits(sc_key_hash("Max_HP"));
    put_bits(kind_find("nobody"));
    end_line();
    put_word("sizeof");
    put_bits(sizeof(sc_creature));
    put_bits(sizeof(sc_world));
    end_line();
}

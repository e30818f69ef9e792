/* The driver's calls into a rule set. */

static struct {
    sc_creature creatures[CREATURES];
    uint16_t random[4];
} before;

static int spawned; /* the first calls spawn the creatures in order */
static int shown_count, shown_creature;

static void show(const char *name, int index, long value)
{
    static long shown[MOST_SHOWN];
    if (shown[shown_count] != value)
        printf("  %d.%s[%d] %ld\n", shown_creature, name, index, value);
    shown[shown_count++] = value;
}

static void show_stat(const sc_creature *c, int i)
{
    sc_layers layers;
    sc_explain(c, (stat_id)i, &layers);
    show("base", i, sc_base(c, (stat_id)i));
    show("formula", i, layers.formula);
    show("gear", i, layers.gear);
    show("effects", i, layers.effects);
    show("raw", i, sc_raw(c, (stat_id)i));
    show("stat", i, sc_stat(c, (stat_id)i));
    if (layers.base != sc_base(c, (stat_id)i) || layers.raw != sc_raw(c, (stat_id)i) ||
        layers.total != sc_stat(c, (stat_id)i) ||
        (long)layers.base + layers.formula + layers.gear + layers.effects + layers.scaled != layers.raw)
        printf("  the layers of stat %d do not add up\n", i);
}

static void show_creature(const sc_creature *c)
{
    int i;
    show("kind", 0, sc_kind(c));
    for (i = 0; i < STAT_COUNT; i++)
        show_stat(c, i);
#if SC_HAS_METERS
    for (i = 0; i < METER_COUNT; i++) {
        show("meter", i, sc_meter(c, (meter_id)i));
        show("max", i, sc_meter_max(c, (meter_id)i));
    }
#endif
#if SC_HAS_GEAR
    for (i = 0; i < SLOT_COUNT; i++) {
        show("worn", i, sc_worn(c, (slot_id)i) == NO_ITEM ? -1L : (long)sc_worn(c, (slot_id)i));
        show("item", i, sc_item(c, (slot_id)i) == NO_ITEM ? -1L : (long)sc_item(c, (slot_id)i));
#if SC_HAS_STATE
        show("state", i, sc_state(c, (slot_id)i));
#endif
    }
    for (i = 0; i < ITEM_COUNT; i++) {
        show("wears", i, sc_wears(c, (item_id)i));
        show("slot_for", i, sc_slot_for(c, (item_id)i) == NO_SLOT ? -1L : (long)sc_slot_for(c, (item_id)i));
    }
#endif
#if SC_HAS_EFFECTS
    for (i = 0; i < EFFECT_COUNT; i++) {
        effect_id listed = sc_effect_at(c, (uint8_t)i);
        show("stacks", i, sc_stacks(c, (effect_id)i));
        show("turns", i, sc_turns_left(c, (effect_id)i));
        show("immune", i, sc_immune(c, (effect_id)i));
        show("effect_at", i, listed == NO_EFFECT ? -1L : (long)listed);
    }
#endif
#if SC_HAS_ACTIONS
    for (i = 0; i < ACTION_COUNT; i++)
        show("cooldown", i, sc_cooldown(c, (action_id)i));
#endif
    show("alive", 0, sc_alive(c));
}

static void show_all(void)
{
    int i;
    shown_count = shown_creature = 0;
    for (i = 0; i < 4; i++)
        show("random", i, (long)world.random[i]);
    for (; shown_creature < spawned; shown_creature++)
        show_creature(&creatures[shown_creature]);
}

#include "events.inc"

static void report(sc_status status)
{
    static const sc_status statuses[ANSWERS] = {SC_OK,          SC_INVALID, SC_OUT_OF_RANGE, SC_UNIQUE,
                                                SC_IMMUNE,      SC_FULL,    SC_DEAD,         SC_COOLDOWN,
                                                SC_REQUIREMENT, SC_BUSY};
    static const char *const spellings[] = {ANSWER_SPELLINGS, "another status"};
    int i = 0;
    while (i < ANSWERS && statuses[i] != status)
        i++;
    printf("  %s\n", spellings[i]);
    /* Even the padding must stay as it was. */
    if (status != SC_OK &&
        (memcmp((const char *)before.creatures, (const char *)creatures, sizeof creatures) != 0 ||
         memcmp(before.random, world.random, sizeof before.random) != 0))
        puts("  a refused call changed something");
}

#ifdef NOTE_VALUE
void note(sc_world *w, sc_creature *c, NOTE_VALUE value)
{
    printf("  note %d: %ld, drew %ld\n", (int)(c - creatures), (long)value, (long)sc_rand(w, 3));
    sc_tick(w, c);
#if SC_HAS_ACTIONS
    if (sc_act(w, c, (action_id)0, c, arguments) != SC_BUSY)
        puts("  an action started inside steps");
#endif
}
#endif

static sc_status reload(const sc_creature *from, sc_creature *to)
{
    static uint8_t bytes[SC_SAVE_SIZE];
    size_t size = sc_save(from, bytes, sizeof bytes);
    memset(to, 0x5A, sizeof *to);
    return sc_load(&world, to, bytes, size);
}

#if SC_HAS_ACTIONS
static sc_status act(CallName name, sc_creature *c)
{
    sc_creature *targets[CREATURES];
    sc_creature *target = name == DO_ACT_ALL || values[1] < 0 ? NULL : &creatures[values[1]];
    const int32_t *given = values[4] ? NULL : arguments;
    action_id action = (action_id)values[0];
    int digits, count = 0;
    sc_status status;
    if (name == DO_ACT_ALL) {
        for (digits = (int)values[1]; digits; digits /= 10)
            targets[count++] = &creatures[digits % 10 - 1];
        return sc_act_all(&world, c, action, targets, count, given);
    }
    status = sc_why_not(c, action, target, given);
    if (sc_can_act(c, action, target, given) != (status == SC_OK) ||
        status != (name == DO_ACT ? sc_act(&world, c, action, target, given) : action_by_number(c, target)))
        puts("  sc_can_act, sc_why_not and the action disagree");
    return status;
}
#endif

static void make_call(CallName name, sc_creature *c)
{
    sc_world *w = &world;
    long a = values[0], b = values[1];
    int i;
    switch (name) {
    case DO_SEED:
        sc_world_init(w, 0);
        for (i = 0; i < 4; i++)
            w->random[i] = (uint16_t)values[i];
        break;
    case DO_RAND: printf("  = %ld\n", (long)sc_rand(w, (uint16_t)a)); break;
    case DO_CHANCE: printf("  = %d\n", sc_chance(w, (int32_t)a, (int32_t)b)); break;
    case DO_ROLL: printf("  = %ld\n", (long)sc_roll(w, (uint8_t)a, (uint16_t)b, (int16_t)values[2])); break;
    case DO_SPAWN:
        report(sc_spawn(w, c, (kind_id)a));
        spawned += spawned < CREATURES;
        break;
    case DO_SET_KIND: report(sc_set_kind(w, c, (kind_id)a)); break;
    case DO_SET_BASE: report(sc_set_base(w, c, (stat_id)a, (int32_t)b)); break;
    case DO_TICK: sc_tick(w, c); break;
    case DO_RELOAD: report(reload(c, &creatures[a])); break;
#if SC_HAS_METERS
    case DO_METER_ADD: report(sc_meter_add(w, c, (meter_id)a, (int32_t)b)); break;
    case DO_NEXT_TURN: printf("  = %d\n", sc_next_turn(w, creatures, (int)b, (meter_id)a)); break;
#endif
#if SC_HAS_GEAR
    case DO_EQUIP: report(sc_equip(w, c, (item_id)a)); break;
    case DO_EQUIP_IN: report(sc_equip_in(w, c, (slot_id)a, (item_id)b)); break;
    case DO_UNEQUIP: report(sc_unequip(w, c, (slot_id)a)); break;
#endif
#if SC_HAS_STATE
    case DO_SET_STATE: report(sc_set_state(w, c, (slot_id)a, (int32_t)b)); break;
#endif
#if SC_HAS_EFFECTS
    case DO_APPLY: report(sc_apply(w, c, (effect_id)a)); break;
    case DO_REMOVE: report(sc_remove(w, c, (effect_id)a)); break;
#endif
#if SC_HAS_ACTIONS
    case DO_ACT:
    case DO_ACT_TYPED:
    case DO_ACT_ALL: report(act(name, c)); break;
#endif
    default: puts("  the pack has no such call");
    }
}

static void play(CallName name, sc_creature *c)
{
    /* With nobody listening the runtime takes shorter paths. */
    static unsigned calls;
    world.on_event = calls++ & 1 ? hear : NULL;
    memcpy(before.creatures, creatures, sizeof creatures);
    memcpy(before.random, world.random, sizeof before.random);
    memset(heard, 0, sizeof heard);
    make_call(name, c);
    if (world.on_event && name != DO_SPAWN && name != DO_RELOAD)
        check_events();
#if SC_HAS_ACTIONS
    printf("  outcome %s\n", sc_outcome_key(sc_outcome(&world)));
#endif
    show_all();
}

/* A log that follows the events must end each call knowing what the getters say. */

enum { MOST_IDS = 17 };

static struct {
    long meter_change[MOST_IDS];
    int stacks_plus_one[MOST_IDS]; /* 0 if no event named the effect */
    int deaths;
} heard[CREATURES];

static void hear(sc_world *w, const sc_event *event)
{
    int who = (int)(event->creature - creatures);
    (void)w;
    if (event->kind == SC_EVENT_METER)
        heard[who].meter_change[event->id] += event->amount;
    if (event->kind == SC_EVENT_APPLIED)
        heard[who].stacks_plus_one[event->id] = (int)event->amount + 1;
    if (event->kind == SC_EVENT_GONE)
        heard[who].stacks_plus_one[event->id] = 1;
    if (event->kind == SC_EVENT_DEATH)
        heard[who].deaths++;
}

static void check_events(void)
{
    int who;
    for (who = 0; who < spawned; who++) {
        const sc_creature *was = &before.creatures[who], *now = &creatures[who];
#if SC_HAS_METERS
        meter_id meter;
#endif
#if SC_HAS_EFFECTS
        effect_id effect;
        for (effect = 0; effect < EFFECT_COUNT; effect++) {
            int told = heard[who].stacks_plus_one[effect];
            if (sc_stacks(now, effect) != (told ? told - 1 : sc_stacks(was, effect)))
                printf("  the events of %d.stacks[%d] are wrong\n", who, (int)effect);
        }
#endif
#if SC_HAS_METERS
        for (meter = 0; meter < METER_COUNT; meter++)
            if (heard[who].meter_change[meter] != (long)sc_meter(now, meter) - (long)sc_meter(was, meter))
                printf("  the events of %d.meter[%d] are wrong\n", who, (int)meter);
#endif
        if (heard[who].deaths != (sc_alive(was) && !sc_alive(now)))
            printf("  the events of %d's death are wrong\n", who);
    }
}

/* statc runtime: meters, and the life that hangs on them. */

#if SC_HAS_VITALS
SC_APART static void sc_decide_life(sc_world *w, sc_creature *c)
{
#if SC_NEEDS_HARM
    if (w->hurting == c)
        return;
#endif
#if SC_HAS_DEATH_STEPS
    if (w->dying == c)
        return;
    if (SC_MAY_FIRE_DEATH(c) && !c->dead && !w->dying && !w->silent) {
        w->dying = c;
        sc_run(sc_fire_death, w, c);
        w->dying = NULL;
    }
#endif
    if (!sc_is_down(c)) {
        c->dead = 0;
    } else if (!c->dead) {
        c->dead = 1;
        SC_REPORT(w, SC_EVENT_DEATH, c, 0, 0);
    }
}

/* Follows each change to a meter. */
#define sc_judge(w, c)              \
    if ((c)->dead || sc_is_down(c)) \
    sc_decide_life(w, c)
#else
#define sc_judge(w, c) ((void)(w), (void)(c))
#endif

/* Ends a change: cuts the meters whose max has fallen, then decides who has died. */
#if SC_HAS_MOVING_MAX
SC_SELDOM static void sc_cut_meters(sc_world *w, sc_creature *c);

static void sc_fit_meters(sc_world *w, SC_REGISTER sc_creature *c)
{
    if (sc_is_over_max(c))
        sc_cut_meters(w, c);
}
#else
#define sc_fit_meters(w, c) ((void)(w), (void)(c))
#endif

/* In many packs nothing but a new base can move a max. */
#if SC_PLAY_MOVES_MAX
#define sc_settle(w, c) sc_fit_meters(w, c)
#else
#define sc_settle(w, c) ((void)(w), (void)(c))
#endif

#if SC_HAS_METERS

#define SC_REPORT_CHANGE(w, c, meter, change) \
    if ((w)->on_event && (change))            \
    sc_report(w, c, SC_SUBJECT(SC_EVENT_METER, meter), change)

/* The value is not negative. */
static void sc_fill_meter(sc_world *w, sc_creature *c, sc_meter_id meter, sc_value value)
{
    sc_value change = sc_move_meter(c, meter, value);
    SC_REPORT_CHANGE(w, c, meter, change);
}

#if SC_HAS_MOVING_MAX
/* Inside the loop below, sdcc 4.2 for the Z80 loses a byte of a 32-bit meter. */
static void sc_cut_meter(sc_world *w, sc_creature *c, sc_meter_id meter)
{
    sc_fill_meter(w, c, meter, sc_meter(c, meter));
}

static void sc_cut_meters(sc_world *w, sc_creature *c)
{
    uint8_t i;
    for (i = 0; i < SC_METERS_IN_ORDER; i++)
        sc_cut_meter(w, c, sc_meter_order[i]);
    sc_judge(w, c);
}
#endif

/* A sum below 0 wraps past the top, so one test finds both ends. */
#define SC_ADD_TO_METER(w, c, id, amount)                                \
    if (SC_IS_METER(id)) {                                               \
        sum = (sc_magnitude)(amount) + (sc_magnitude)(c)->meter[id];     \
        change = sc_move_meter(c, id,                                    \
                               sum <= SC_METER_TOP ? (sc_value)sum       \
                               : (amount) < 0      ? 0                   \
                                                   : (sc_value)SC_METER_TOP); \
        SC_REPORT_CHANGE(w, c, id, change);                              \
        SC_FOLLOW_METER(w, c);                                           \
        sc_judge(w, c);                                                  \
        return SC_OK;                                                    \
    }
#if SC_METERS_MOVE_MAX
#define SC_FOLLOW_METER(w, c) sc_fit_meters(w, c)
#else
#define SC_FOLLOW_METER(w, c)
#endif

sc_status sc_meter_add(sc_world *w, sc_creature *c, sc_meter_id meter, sc_wide amount)
{
    sc_magnitude sum;
    sc_value change;
    SC_BY_ID(meter, SC_METER_COUNT, SC_ADD_TO_METER(w, c, meter, amount))
    return SC_INVALID;
}

#if SC_NEEDS_PUT_METER
/* Follows a step's change to a meter, if anyone listens or it has emptied a vital one. */
SC_APART static void sc_meter_moved(sc_world *w, sc_creature *c, sc_meter_id meter, sc_value before)
{
    SC_REPORT_CHANGE(w, c, meter, sc_meter(c, meter) - before);
    sc_judge(w, c);
}
#endif

#if SC_NEEDS_HARM
/* The same where an action may have lowered a vital one, and `hurt` steps may run too. */
SC_APART static void sc_harmed(sc_world *w, SC_REGISTER sc_creature *c, sc_value before,
                               sc_creature *attacker, sc_meter_id meter)
{
    sc_value lost = before - sc_meter(c, meter);
    SC_REPORT_CHANGE(w, c, meter, -lost);
    if (lost > 0 && c != attacker) {
        w->hurting = c;
        sc_fire_hurt(w, c, attacker, lost);
        w->hurting = NULL;
    }
    sc_judge(w, c);
}
#endif

const SC_ROM char *sc_meter_label(sc_meter_id meter, sc_wide value)
{
#ifdef SC_METER_LABELS
    if (meter < SC_METER_COUNT && value >= 0 && value < (sc_wide)SC_METER_LABELS(meter).count)
        return SC_METER_LABELS(meter).at[value];
#endif
    (void)meter, (void)value;
    return 0;
}

/* `count` is at least 1. */
SC_INLINE int sc_pass_time(sc_world *w, sc_creature *all, int count, sc_meter_id meter)
{
    SC_REGISTER sc_creature *c = all + count;
    SC_REGISTER int i = count;
    SC_REGISTER sc_value wait = SC_METER_TOP;
    sc_creature *first = NULL;
    sc_value left;
    int next = -1;
    do {
        --c, --i;
        left = sc_meter_max(c, meter) - sc_meter(c, meter);
        if (left <= wait && sc_alive(c) && sc_meter_applies(c, meter)) {
            wait = left;
            first = c;
            next = i;
        }
    } while (i);
    if (!first)
        return -1;
    /* Nobody's meter can pass its max, so where nothing follows from it, adding is all there is to do. */
    if (sc_meter_is_plain(meter) && !w->on_event && !w->actor) {
        for (i = count; i; --i, ++c)
            if (sc_alive(c))
                c->meter[meter] = (sc_meter_cell)(sc_meter(c, meter) + wait);
        first->meter[meter] = 0;
        return next;
    }
    for (i = count; i; --i, ++c)
        if (sc_alive(c))
            sc_meter_add(w, c, meter, c == first ? -sc_meter(c, meter) : wait);
    return next;
}

int sc_next_turn(sc_world *w, sc_creature *all, int count, sc_meter_id meter)
{
    SC_BY_ID(meter, SC_METER_COUNT,
             if (SC_IS_METER(meter) && count > 0) return sc_pass_time(w, all, count, meter);)
    return -1;
}

#endif

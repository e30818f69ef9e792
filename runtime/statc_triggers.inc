/* statc runtime: what the pack's own code tests before it runs the steps of an effect or an item. */

#if SC_PLAY_MOVES_MAX
#define SC_IS_READY(w, c) (sc_settle(w, c), sc_alive(c))
#define SC_READY_FOR_HURT(w, c) (sc_settle(w, c), sc_settle(w, attacker), sc_alive(c))
#else
#define SC_IS_READY(w, c) sc_alive(c)
#define SC_READY_FOR_HURT(w, c) sc_alive(c)
#endif
#define SC_READY_FOR_TURN(w, c) sc_alive(c)
#define SC_READY_FOR_DEATH(w, c) (sc_is_down(c) && SC_IS_READY(w, c))

/* For `apply` and `expire`, which any call can set off. */
#define SC_RUN(steps, w, c)                \
    if (!(w)->silent && SC_IS_READY(w, c)) \
    sc_run(steps, w, c)

/* Steps may add and remove effects, and then a list's next one is found by its id. */
#define SC_AFTER(c, place, effect) \
    (SC_HOLDS(c, place, effect) ? SC_NEXT(place) : sc_place_of(c, (sc_effect_id)((effect) + 1)))

#if SC_NEEDS_OUTCOME
static void sc_set_outcome(sc_world *w, const sc_creature *c, sc_outcome_id outcome)
{
    w->outcome = outcome;
    SC_REPORT(w, SC_EVENT_OUTCOME, c, outcome, 0);
}
#endif

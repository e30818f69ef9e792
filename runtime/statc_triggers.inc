/* statc runtime: runs the steps of effects and items. */

#if SC_HAS_TRIGGERS
static void sc_run_steps(sc_world *w, sc_creature *c, sc_steps run, sc_creature *attacker, sc_value amount)
{
    if (!run || w->silent)
        return;
    sc_settle(w, c);
    if (attacker)
        sc_settle(w, attacker);
    if (!sc_alive(c))
        return;
    w->depth++;
    run(w, c, attacker, amount);
    w->depth--;
}
#endif

#if SC_HAS_DEATH_STEPS
#define SC_IS_DUE(c, on) ((on) != SC_ON_DEATH || sc_is_down(c))
#else
#define SC_IS_DUE(c, on) 1
#endif

#if SC_HAS_TURN_STEPS || SC_HAS_DEATH_STEPS || SC_NEEDS_HARM
static void sc_fire(sc_world *w, sc_creature *c, sc_trigger on, sc_creature *attacker, sc_value amount)
{
#if SC_HAS_ITEM_STEPS
    sc_slot_id slot;
#endif
#if SC_HAS_EFFECT_STEPS
    const sc_active *active = c->active;
    /* Steps may add and remove effects, so the next one is found by its id. */
    while (*active != SC_END && SC_IS_DUE(c, on)) {
        sc_effect_id effect = SC_EFFECT_OF(*active);
        sc_steps run = sc_effect_steps(effect, on);
        if (!run || (on == SC_ON_TURN && (*active & SC_FRESH))) {
            active++;
            continue;
        }
        sc_run_steps(w, c, run, attacker, amount);
        active = sc_place_of(c, (sc_effect_id)(effect + 1));
    }
#endif
#if SC_HAS_ITEM_STEPS
    for (slot = 0; slot < SC_SLOT_COUNT && SC_IS_DUE(c, on); slot++)
        sc_run_steps(w, c, sc_item_steps(sc_item(c, slot), on), attacker, amount);
#endif
}
#endif

#if SC_NEEDS_OUTCOME
static void sc_set_outcome(sc_world *w, const sc_creature *c, sc_outcome_id outcome)
{
    w->outcome = outcome;
    SC_REPORT(w, SC_EVENT_OUTCOME, c, outcome, 0);
}
#endif

/* statc runtime: effects. A creature lists the active ones in id order, ending with SC_NO_EFFECT, which sorts
 * last. Entries past that are zero, so that equal creatures have equal bytes. */
#if SC_HAS_EFFECTS

/* The effect's entry, or the one that would follow it. */
static sc_active *sc_place_of(const sc_creature *c, sc_effect_id effect)
{
    SC_REGISTER const sc_active *active = c->active;
    while (active->id < effect)
        active++;
    return (sc_active *)active;
}

static sc_active *sc_find_active(const sc_creature *c, sc_effect_id effect)
{
    sc_active *active = sc_place_of(c, effect);
    return active->id == effect && effect != SC_NO_EFFECT ? active : NULL;
}

#if SC_HAS_STACKS
#define SC_STACKS_OF(active) (active)->stacks
#else
#define SC_STACKS_OF(active) 1
#endif

uint8_t sc_stacks(const sc_creature *c, sc_effect_id effect)
{
    const sc_active *active = sc_find_active(c, effect);
    return active ? SC_STACKS_OF(active) : 0;
}

uint8_t sc_turns_left(const sc_creature *c, sc_effect_id effect)
{
    const sc_active *active = sc_find_active(c, effect);
    return active ? active->turns : 0;
}

sc_effect_id sc_effect_at(const sc_creature *c, int position)
{
    const sc_active *active = c->active;
    for (; position && active->id != SC_NO_EFFECT; position--)
        active++;
    return active->id;
}

int sc_immune(const sc_creature *c, sc_effect_id effect)
{
#ifdef SC_EFFECT_IMMUNE
    const sc_active *active;
#endif
#ifdef SC_ITEM_IMMUNE
    sc_slot_id slot;
    for (slot = 0; slot < SC_SLOT_COUNT; slot++)
        if (sc_item(c, slot) != SC_NO_ITEM && SC_ITEM_IMMUNE(sc_item(c, slot), effect))
            return 1;
#endif
#ifdef SC_EFFECT_IMMUNE
    for (active = c->active; active->id != SC_NO_EFFECT; active++)
        if (SC_EFFECT_IMMUNE(active->id, effect))
            return 1;
#endif
#ifdef SC_KIND_IMMUNE
    return SC_KIND_IMMUNE(c->kind, effect);
#else
    (void)c, (void)effect;
    return 0;
#endif
}

/* Field by field, because a compiler may copy or clear a struct with a call into libc. */
#if SC_HAS_STACKS && SC_HAS_STEPS
#define SC_COPY_ACTIVE(to, from) \
    (to.id = from.id, to.turns = from.turns, to.stacks = from.stacks, to.fresh = from.fresh)
#define SC_CLEAR_ACTIVE(to) (to.id = to.turns = to.stacks = to.fresh = 0)
#elif SC_HAS_STACKS
#define SC_COPY_ACTIVE(to, from) (to.id = from.id, to.turns = from.turns, to.stacks = from.stacks)
#define SC_CLEAR_ACTIVE(to) (to.id = to.turns = to.stacks = 0)
#elif SC_HAS_STEPS
#define SC_COPY_ACTIVE(to, from) (to.id = from.id, to.turns = from.turns, to.fresh = from.fresh)
#define SC_CLEAR_ACTIVE(to) (to.id = to.turns = to.fresh = 0)
#else
#define SC_COPY_ACTIVE(to, from) (to.id = from.id, to.turns = from.turns)
#define SC_CLEAR_ACTIVE(to) (to.id = to.turns = 0)
#endif

/* Brings the stats up to date with one stack more, or one less. */
static void sc_count_stack(sc_creature *c, sc_effect_id effect, uint8_t take_away)
{
#ifdef SC_EFFECT_MODS
    sc_add_mods(c, SC_EFFECT_MODS(effect).at, SC_EFFECT_MODS(effect).count, take_away);
#endif
#if SC_HAS_EFFECT_READERS
    sc_effect_changed(c, effect);
#endif
    (void)c, (void)effect, (void)take_away;
}

/* There is room, and `place` is where the effect belongs. */
static void sc_insert_effect(sc_creature *c, sc_active *place, sc_effect_id effect)
{
    SC_REGISTER sc_active *active = place;
    while (active->id != SC_NO_EFFECT)
        active++;
    do
        SC_COPY_ACTIVE(active[1], active[0]);
    while (active-- != place);
    active++;
    SC_CLEAR_ACTIVE(active[0]);
    active->id = effect;
#if SC_HAS_STACKS
    active->stacks = 1;
#endif
    sc_count_stack(c, effect, 0);
}

#if SC_HAS_STACKS
static void sc_add_stack(sc_creature *c, sc_active *active)
{
    if ((int)active->stacks < (int)SC_EFFECT_STACKING(active->id)) {
        active->stacks++;
        sc_count_stack(c, active->id, 0);
    }
}
#endif

static void sc_end_effect(sc_world *w, sc_creature *c, SC_REGISTER sc_active *active)
{
    sc_effect_id effect = active->id;
#if SC_HAS_STACKS
    while (--active->stacks)
        sc_count_stack(c, effect, 1);
#endif
    for (; active->id != SC_NO_EFFECT; active++)
        SC_COPY_ACTIVE(active[0], active[1]);
    SC_CLEAR_ACTIVE(active[0]);
    sc_count_stack(c, effect, 1);
    SC_REPORT(w, SC_EVENT_GONE, c, effect, 0);
}

#if defined(SC_KIND_IMMUNE) || defined(SC_ITEM_IMMUNE) || defined(SC_EFFECT_IMMUNE)
#define SC_HAS_IMMUNITY 1

static void sc_shed_effects(sc_world *w, sc_creature *c)
{
    sc_active *active = c->active;
    while (active->id != SC_NO_EFFECT)
        if (sc_immune(c, active->id))
            sc_end_effect(w, c, active);
        else
            active++;
}
#else
#define SC_HAS_IMMUNITY 0
#endif

#if defined(SC_EFFECT_CANCELS) && defined(SC_EFFECT_IMMUNE)
#define SC_DISPLACES(effect, other) (SC_EFFECT_CANCELS(effect, other) || SC_EFFECT_IMMUNE(effect, other))
#elif defined(SC_EFFECT_CANCELS)
#define SC_DISPLACES(effect, other) SC_EFFECT_CANCELS(effect, other)
#elif defined(SC_EFFECT_IMMUNE)
#define SC_DISPLACES(effect, other) SC_EFFECT_IMMUNE(effect, other)
#endif

/* Removes what the effect displaces. False if it then has no room, in which case it displaced nothing. */
#if defined(SC_DISPLACES) || SC_LIMITS_EFFECTS
static int sc_make_room(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    sc_active *active = c->active;
    while (active->id != SC_NO_EFFECT)
#ifdef SC_DISPLACES
        if (SC_DISPLACES(effect, active->id))
            sc_end_effect(w, c, active);
        else
#endif
            active++;
    (void)w;
    return active < c->active + SC_MAX_EFFECTS || sc_find_active(c, effect);
}
#endif

#ifdef SC_EFFECT_TURNS
#define sc_usual_turns(effect) SC_EFFECT_TURNS(effect)
#else
#define sc_usual_turns(effect) 0
#endif

/* With 0 turns it has no end. The caller settles the creature. */
static sc_status sc_start_effect(sc_world *w, sc_creature *c, sc_effect_id effect, uint8_t turns)
{
    SC_REGISTER sc_active *active;
#if SC_HAS_IMMUNITY
    if (sc_immune(c, effect))
        return SC_IMMUNE;
#endif
#ifdef SC_EFFECT_STACKING
    if (SC_EFFECT_STACKING(effect) == SC_STACKING_IGNORE && sc_find_active(c, effect))
        return SC_OK;
#endif
#if defined(SC_DISPLACES) || SC_LIMITS_EFFECTS
    if (!sc_make_room(w, c, effect))
        return SC_FULL;
#endif
    active = sc_place_of(c, effect);
    if (active->id != effect)
        sc_insert_effect(c, active, effect);
#ifdef SC_EFFECT_STACKING
    else if (SC_EFFECT_STACKING(effect) == SC_STACKING_EXTEND)
        turns = (uint8_t)(!turns || !active->turns      ? 0
                          : turns + active->turns > 255 ? 255
                                                        : turns + active->turns);
#endif
#if SC_HAS_STACKS
    else
        sc_add_stack(c, active);
#endif
    active->turns = turns;
#if SC_HAS_STEPS
    if (w->actor == c)
        active->fresh = 1;
#endif
    SC_REPORT(w, SC_EVENT_APPLIED, c, effect, SC_STACKS_OF(active));
#if SC_HAS_EFFECT_STEPS
    sc_run_steps(w, c, sc_effect_steps(effect, SC_ON_APPLY), NULL, 0);
#endif
    return SC_OK;
}

static void sc_drop_effect(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    sc_active *active = sc_find_active(c, effect);
    if (active)
        sc_end_effect(w, c, active);
}

static sc_status sc_apply_checked(sc_world *w, sc_creature *c, sc_effect_id effect, uint8_t turns)
{
    sc_status status = sc_start_effect(w, c, effect, turns);
    if (status == SC_OK)
        sc_settle(w, c);
    return status;
}

sc_status sc_apply(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    return effect < SC_EFFECT_COUNT ? sc_apply_checked(w, c, effect, sc_usual_turns(effect)) : SC_INVALID;
}

sc_status sc_apply_for(sc_world *w, sc_creature *c, sc_effect_id effect, int turns)
{
    if (effect >= SC_EFFECT_COUNT)
        return SC_INVALID;
    return turns >= 1 && turns <= 255 ? sc_apply_checked(w, c, effect, (uint8_t)turns) : SC_OUT_OF_RANGE;
}

sc_status sc_remove(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    if (effect >= SC_EFFECT_COUNT)
        return SC_INVALID;
    sc_drop_effect(w, c, effect);
    sc_settle(w, c);
    return SC_OK;
}

/* Counts down each effect from this one on, and stops at one that runs out. NULL if none does. */
static sc_active *sc_count_down_from(SC_REGISTER sc_active *active)
{
    for (; active->id != SC_NO_EFFECT; active++) {
#if SC_HAS_STEPS
        if (active->fresh) {
            active->fresh = 0;
            continue;
        }
#endif
        if (active->turns && !--active->turns)
            return active;
    }
    return NULL;
}

/* Finishes a countdown that has stopped at `active`. */
SC_APART static void sc_expire_effects(sc_world *w, sc_creature *c, sc_active *active)
{
#if SC_EXPIRING_EFFECTS
    sc_effect_id expired[SC_EXPIRING_EFFECTS], count = 0, i;
    expired[0] = 0; /* gcc cannot tell that `count` guards it */
#endif
    do {
#if SC_EXPIRING_EFFECTS
        if (sc_effect_steps(active->id, SC_ON_EXPIRE))
            expired[count++] = active->id;
#endif
        sc_end_effect(w, c, active);
    } while ((active = sc_count_down_from(active)) != NULL);
    sc_settle(w, c);
#if SC_EXPIRING_EFFECTS
    for (i = 0; i < count; i++)
        sc_run_steps(w, c, sc_effect_steps(expired[i], SC_ON_EXPIRE), NULL, 0);
#endif
}

#else
#define SC_HAS_IMMUNITY 0
#endif

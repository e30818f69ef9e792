/* statc runtime: effects. A creature lists the active ones in id order, ending with SC_END, which sorts last.
 * Entries past that are zero, so that equal creatures have equal bytes. */
#if SC_HAS_EFFECTS

/* From its lowest bit, an entry holds: the turns left, or 0 for no end; whether it sits out the next tick;
 * its stacks less one; and its id. Each has only the bits that the pack needs. */
#define SC_STACK_SHIFT (SC_TURN_BITS + SC_HAS_STEPS)
#define SC_ID_SHIFT (SC_STACK_SHIFT + SC_STACK_BITS)
#define SC_TURNS (0xFFU >> (8 - SC_TURN_BITS))
#define SC_FRESH (1U << SC_TURN_BITS)
#define SC_END ((sc_active)-1)

#define SC_ENTRY(effect) ((sc_active)((sc_active)(effect) << SC_ID_SHIFT))
#define SC_EFFECT_OF(entry) ((sc_effect_id)((entry) >> SC_ID_SHIFT))
#define SC_STACKS_OF(entry) ((uint8_t)(((entry) >> SC_STACK_SHIFT & ((1U << SC_STACK_BITS) - 1)) + 1))

/* The effect's entry, or the one that would follow it. */
static sc_active *sc_place_of(const sc_creature *c, sc_effect_id effect)
{
    SC_REGISTER const sc_active *active = c->active;
    sc_active lowest = SC_ENTRY(effect);
    while (*active < lowest)
        active++;
    return (sc_active *)active;
}

static sc_active *sc_find_active(const sc_creature *c, sc_effect_id effect)
{
    sc_active *active = effect < SC_EFFECT_COUNT ? sc_place_of(c, effect) : NULL;
    return active && SC_EFFECT_OF(*active) == effect ? active : NULL;
}

uint8_t sc_stacks(const sc_creature *c, sc_effect_id effect)
{
    const sc_active *active = sc_find_active(c, effect);
    return (uint8_t)(active ? SC_STACKS_OF(*active) : 0);
}

uint8_t sc_turns_left(const sc_creature *c, sc_effect_id effect)
{
    const sc_active *active = sc_find_active(c, effect);
    return (uint8_t)(active ? *active & SC_TURNS : 0);
}

sc_effect_id sc_effect_at(const sc_creature *c, int position)
{
    const sc_active *active = c->active;
    for (; position && *active != SC_END; position--)
        active++;
    return (sc_effect_id)(*active == SC_END ? SC_NO_EFFECT : SC_EFFECT_OF(*active));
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
    for (active = c->active; *active != SC_END; active++)
        if (SC_EFFECT_IMMUNE(SC_EFFECT_OF(*active), effect))
            return 1;
#endif
#ifdef SC_KIND_IMMUNE
    return SC_KIND_IMMUNE(c->kind, effect);
#else
    (void)c, (void)effect;
    return 0;
#endif
}

/* Brings the stats up to date with one stack more, or one less. */
static void sc_count_stack(sc_creature *c, sc_effect_id effect, uint8_t take_away)
{
#ifdef SC_EFFECT_MODS
    sc_add_mods(c, &SC_EFFECT_MODS(effect).at[0], SC_EFFECT_MODS(effect).count, take_away);
#endif
#if SC_HAS_EFFECT_READERS
    sc_effect_changed(c, effect);
#endif
    (void)c, (void)effect, (void)take_away;
}

/* There is room, and `place` is where the entry belongs. */
static void sc_insert_effect(sc_creature *c, SC_REGISTER sc_active *place, sc_active entry)
{
    sc_active moved = entry, next;
    do {
        next = *place;
        *place++ = moved;
        moved = next;
    } while (moved != SC_END);
    *place = moved;
    sc_count_stack(c, SC_EFFECT_OF(entry), 0);
}

#if SC_STACK_BITS
static void sc_add_stack(sc_creature *c, sc_active *active)
{
    if ((int)SC_STACKS_OF(*active) < (int)SC_EFFECT_STACKING(SC_EFFECT_OF(*active))) {
        *active = (sc_active)(*active + (1U << SC_STACK_SHIFT));
        sc_count_stack(c, SC_EFFECT_OF(*active), 0);
    }
}
#endif

static void sc_end_effect(sc_world *w, sc_creature *c, SC_REGISTER sc_active *active)
{
    sc_effect_id effect = SC_EFFECT_OF(*active);
#if SC_STACK_BITS
    uint8_t stacks = SC_STACKS_OF(*active);
#endif
    while ((active[0] = active[1]) != SC_END)
        active++;
    active[1] = 0;
#if SC_STACK_BITS
    while (--stacks)
        sc_count_stack(c, effect, 1);
#endif
    sc_count_stack(c, effect, 1);
    SC_REPORT(w, SC_EVENT_GONE, c, effect, 0);
}

#if defined(SC_KIND_IMMUNE) || defined(SC_ITEM_IMMUNE) || defined(SC_EFFECT_IMMUNE)
#define SC_HAS_IMMUNITY 1

static void sc_shed_effects(sc_world *w, sc_creature *c)
{
    sc_active *active = c->active;
    while (*active != SC_END)
        if (sc_immune(c, SC_EFFECT_OF(*active)))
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
    while (*active != SC_END)
#ifdef SC_DISPLACES
        if (SC_DISPLACES(effect, SC_EFFECT_OF(*active)))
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

#ifdef SC_EFFECT_STACKING
static uint8_t sc_extended(uint8_t left, uint8_t more)
{
    return (uint8_t)(!left || !more ? 0 : left + more > 255 ? 255 : left + more);
}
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
    if (SC_EFFECT_STACKING(effect) == SC_STACKING_IGNORE && SC_EFFECT_OF(*sc_place_of(c, effect)) == effect)
        return SC_OK;
#endif
#if defined(SC_DISPLACES) || SC_LIMITS_EFFECTS
    if (!sc_make_room(w, c, effect))
        return SC_FULL;
#endif
    active = sc_place_of(c, effect);
    if (SC_EFFECT_OF(*active) != effect) {
        sc_insert_effect(c, active, SC_ENTRY(effect) | turns);
    } else {
#ifdef SC_EFFECT_STACKING
        if (SC_EFFECT_STACKING(effect) == SC_STACKING_EXTEND)
            turns = sc_extended((uint8_t)(*active & SC_TURNS), turns);
#endif
        *active = (sc_active)((*active & ~(sc_active)SC_TURNS) | turns);
#if SC_STACK_BITS
        sc_add_stack(c, active);
#endif
    }
#if SC_HAS_STEPS
    if (w->actor == c)
        *active |= SC_FRESH;
#endif
    SC_REPORT(w, SC_EVENT_APPLIED, c, effect, SC_STACKS_OF(*active));
#if SC_EFFECTS_ON_APPLY
    sc_effect_on_apply(w, c, effect);
#endif
    return SC_OK;
}

static void sc_drop_effect(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    sc_active *active = sc_find_active(c, effect);
    if (active)
        sc_end_effect(w, c, active);
}

sc_status sc_apply(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    sc_status status =
        SC_IS_EFFECT(effect) ? sc_start_effect(w, c, effect, sc_usual_turns(effect)) : SC_INVALID;
#if SC_PLAY_MOVES_MAX
    if (status == SC_OK)
        sc_settle(w, c);
#endif
    return status;
}

sc_status sc_remove(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    if (!SC_IS_EFFECT(effect))
        return SC_INVALID;
    sc_drop_effect(w, c, effect);
    sc_settle(w, c);
    return SC_OK;
}

/* Counts down each effect from this one on, and stops at one that runs out. NULL if none does. */
static sc_active *sc_count_down_from(SC_REGISTER sc_active *active)
{
    for (; *active != SC_END; active++) {
#if SC_HAS_STEPS
        if (*active & SC_FRESH) {
            *active ^= SC_FRESH;
            continue;
        }
#endif
        if ((*active & SC_TURNS) && !(--*active & SC_TURNS))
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
        if (sc_has_expire_steps(SC_EFFECT_OF(*active)))
            expired[count++] = SC_EFFECT_OF(*active);
#endif
        sc_end_effect(w, c, active);
    } while ((active = sc_count_down_from(active)) != NULL);
    sc_settle(w, c);
#if SC_EXPIRING_EFFECTS
    for (i = 0; i < count; i++)
        sc_effect_on_expire(w, c, expired[i]);
#endif
}

#else
#define SC_HAS_IMMUNITY 0
#endif

/* statc runtime: how a creature holds its effects where there are many. It lists the active ones in id order,
 * ending with SC_END, which sorts last. Entries past that are zero, so that equal creatures have equal bytes.
 * statc_effect_sets.inc is the other way. */

/* From its lowest bit, an entry holds: the turns left, or 0 for no end; whether it sits out the next tick;
 * its stacks less one; and its id. Each has only the bits that the pack needs. */
#define SC_STACK_SHIFT (SC_TURN_BITS + SC_HAS_STEPS)
#define SC_ID_SHIFT (SC_STACK_SHIFT + SC_STACK_BITS)
#define SC_MOST_TURNS (0xFFU >> (8 - SC_TURN_BITS))
#define SC_FRESH (1U << SC_TURN_BITS)
#define SC_ENTRY(effect) ((sc_active)((sc_active)(effect) << SC_ID_SHIFT))

/* A place is an effect's entry, or the one that would follow it. */
#define SC_FIRST(c) ((sc_place)(c)->active)
#define SC_IS_MORE(place) (*(place) != SC_END)
#define SC_NEXT(place) ((place) + 1)
#define SC_ALONE(place) (place)
#define SC_EFFECT_AT(place) ((sc_effect_id)(*(place) >> SC_ID_SHIFT))

#define SC_HOLDS(c, place, effect) (SC_EFFECT_AT(place) == (effect))
#define sc_turns_at(c, place, effect) ((uint8_t)(*(place)&SC_MOST_TURNS))
#define SC_PUT_TURNS(c, place, effect, turns) \
    (*(place) = (sc_active)((*(place) & ~(sc_active)SC_MOST_TURNS) | (turns)))
#define SC_IS_FRESH(c, place) (*(place)&SC_FRESH)
#define SC_MOST_TURNS (0xFFU >> (8 - SC_TURN_BITS))
#define SC_FRESHEN(c, place) (*(place) |= SC_FRESH)
#define SC_STACKS_AT(c, place, effect) \
    ((uint8_t)((*(place) >> SC_STACK_SHIFT & ((1U << SC_STACK_BITS) - 1)) + 1))
#define SC_ADD_STACK(c, place, effect) (*(place) = (sc_active)(*(place) + (1U << SC_STACK_SHIFT)))

static sc_place sc_place_of(const sc_creature *c, sc_effect_id effect)
{
    SC_REGISTER const sc_active *active = c->active;
    sc_active lowest = SC_ENTRY(effect);
    while (*active < lowest)
        active++;
    return (sc_place)active;
}

#define SC_SETTLE_AFTER(w, c, set) sc_settle(w, c)

/* There is room. */
#define SC_INSERT(c, place, effect, turns) sc_insert(place, SC_ENTRY(effect) | (turns))

static void sc_insert(SC_REGISTER sc_place place, sc_active entry)
{
    sc_active moved = entry, next;
    do {
        next = *place;
        *place++ = moved;
        moved = next;
    } while (moved != SC_END);
    *place = moved;
}

#define SC_ERASE(c, place, effect)              \
    while (((place)[0] = (place)[1]) != SC_END) \
        (place)++;                              \
    (place)[1] = 0

/* Counts down each effect from this one on, and stops at one that runs out. NULL if none does. */
static sc_place sc_count_down_from(SC_REGISTER sc_place place)
{
    for (; *place != SC_END; place++) {
#if SC_HAS_STEPS
        if (*place & SC_FRESH) {
            *place ^= SC_FRESH;
            continue;
        }
#endif
        if ((*place & SC_MOST_TURNS) && !(--*place & SC_MOST_TURNS))
            return place;
    }
    return NULL;
}

#if SC_HAS_IMMUNITY
#define SC_IS_IMMUNE(c, effect) sc_is_immune(c, effect)

static int sc_is_immune(const sc_creature *c, sc_effect_id effect)
{
#ifdef SC_EFFECT_IMMUNE
    sc_place place;
#endif
#ifdef SC_ITEM_IMMUNE
    sc_slot_id slot;
    for (slot = 0; slot < SC_SLOT_COUNT; slot++)
        if (sc_item(c, slot) != SC_NO_ITEM && SC_ITEM_IMMUNE(sc_item(c, slot), effect))
            return 1;
#endif
#ifdef SC_EFFECT_IMMUNE
    for (place = SC_FIRST(c); SC_IS_MORE(place); place = SC_NEXT(place))
        if (SC_EFFECT_IMMUNE(SC_EFFECT_AT(place), effect))
            return 1;
#endif
#ifdef SC_KIND_IMMUNE
    return SC_KIND_IMMUNE(c->kind, effect);
#else
    return 0;
#endif
}

static void sc_shed_effects(sc_world *w, sc_creature *c)
{
    sc_place place = c->active;
    while (*place != SC_END)
        if (sc_is_immune(c, SC_EFFECT_AT(place)))
            sc_end_effect(w, c, place, SC_EFFECT_AT(place));
        else
            place++;
}
#endif

#if defined(SC_EFFECT_CANCELS) && defined(SC_EFFECT_IMMUNE)
#define SC_DISPLACES(effect, other) (SC_EFFECT_CANCELS(effect, other) || SC_EFFECT_IMMUNE(effect, other))
#elif defined(SC_EFFECT_CANCELS)
#define SC_DISPLACES(effect, other) SC_EFFECT_CANCELS(effect, other)
#elif defined(SC_EFFECT_IMMUNE)
#define SC_DISPLACES(effect, other) SC_EFFECT_IMMUNE(effect, other)
#endif

#define SC_DISPLACE(w, c, place, effect)                     \
    for (place = (c)->active; *place != SC_END;)             \
        if (SC_DISPLACES(effect, SC_EFFECT_AT(place)))       \
            sc_end_effect(w, c, place, SC_EFFECT_AT(place)); \
        else                                                 \
            place++

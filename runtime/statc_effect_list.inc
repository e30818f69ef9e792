/* statc runtime: how a creature holds its effects where there are many. It lists the active ones in id order,
 * ending with SC_END, which sorts last. Entries past that are zero, so that equal creatures have equal bytes.
 * statc_effect_sets.inc gives the same names another meaning. */

/* From its lowest bit, an entry holds: the turns left, or 0 for no end; whether it sits out the next tick;
 * its stacks less one; and its id. Each has only the bits that the pack needs. */
#define SC_STACK_SHIFT (SC_TURN_BITS + SC_HAS_STEPS)
#define SC_ID_SHIFT (SC_STACK_SHIFT + SC_STACK_BITS)
#define SC_FRESH (1U << SC_TURN_BITS)
#define SC_ENTRY(effect) ((sc_active)((sc_active)(effect) << SC_ID_SHIFT))

/* An effect's entry, or the one that would follow it. */
typedef sc_active *sc_place;

#define SC_FIRST(c) ((sc_place)(c)->active)
#define SC_IS_MORE(place) (*(place) != SC_END)
#define SC_NEXT(place) ((place) + 1)
#define SC_NEXT_ONCE_ERASED(place) (place)
#define SC_ALONE(place) (place)
#define SC_EFFECT_AT(place) ((sc_effect_id)(*(place) >> SC_ID_SHIFT))

#define SC_HOLDS(c, place, effect) (SC_EFFECT_AT(place) == (effect))
#define SC_TURNS_AT(c, place) ((uint8_t)(*(place)&SC_TURNS))
#define SC_PUT_TURNS(c, place, turns) (*(place) = (sc_active)((*(place) & ~(sc_active)SC_TURNS) | (turns)))
#define SC_IS_FRESH(c, place) (*(place)&SC_FRESH)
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

#define SC_BY_EFFECT(effect, statement) statement
#define SC_MAY_MOVE_MAX(place) 1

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

#define SC_STOP(c, place)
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
        if ((*place & SC_TURNS) && !(--*place & SC_TURNS))
            return place;
    }
    return NULL;
}

#define SC_NEXT_TO_END(place) sc_count_down_from(place)

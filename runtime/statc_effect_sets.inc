/* statc runtime: how a creature holds its effects where there are few: as the first of its timers.
 * statc_effect_list.inc gives the same names another meaning. */

#define SC_EFFECT_BITS (0xFFFFU >> (16 - SC_EFFECT_COUNT))

/* A set of effects. Reads and changes are given a set of one; a walk stands at the lowest of its set. */
typedef unsigned sc_place;

#define sc_place_of(c, effect) sc_bit(effect)

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__ARM_FEATURE_CLZ))
#define SC_EFFECT_AT(place) ((sc_effect_id)__builtin_ctz(place))
#else
#define SC_EFFECT_AT(place) sc_lowest(place)

static sc_effect_id sc_lowest(sc_place set)
{
    static const SC_ROM uint8_t of_nibble[] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    uint8_t skipped = 0;
    for (; !(set & 15); set >>= 4)
        skipped += 4;
    return (sc_effect_id)(skipped + of_nibble[set & 15]);
}
#endif

#define SC_FIRST(c) ((c)->timers[0].active & SC_EFFECT_BITS)
#define SC_IS_MORE(place) (place)
#define SC_NEXT(place) ((place) & ((place)-1))
#define SC_NEXT_ONCE_ERASED(place) SC_NEXT(place)
#define SC_NEXT_TO_END(place) SC_NEXT(place)
#define SC_ALONE(place) ((place) & (0 - (place)))

#define SC_HOLDS(c, place, effect) ((c)->timers[0].active & (place))
#define SC_TURNS_AT(c, place) sc_read_timer((c)->timers, place)
#define SC_PUT_TURNS(c, place, turns) \
    sc_unwind((c)->timers, place);    \
    SC_WIND((c)->timers[0], place, turns)
#define SC_IS_FRESH(c, place) ((c)->timers[0].fresh & (place))
#define SC_FRESHEN(c, place) SC_JOIN((c)->timers[0].fresh, place)

#if SC_STACK_BITS
#define SC_STACKS_AT(c, place, effect) (c)->stacks[effect]
#define SC_ADD_STACK(c, place, effect) ++(c)->stacks[effect]
#define SC_PUT_STACKS(c, effect, count) ((c)->stacks[effect] = (count))
#else
#define SC_STACKS_AT(c, place, effect) 1
#define SC_PUT_STACKS(c, effect, count)
#endif

#define SC_INSERT(c, place, effect, turns) \
    SC_JOIN((c)->timers[0].active, place); \
    SC_WIND((c)->timers[0], place, turns)  \
    SC_PUT_STACKS(c, effect, 1)

/* An effect that leaves before its time is stopped first. */
#if SC_HAS_STEPS
#define SC_STOP(c, place) (sc_unwind((c)->timers, place), SC_DROP((c)->timers[0].fresh, place))
#else
#define SC_STOP(c, place) sc_unwind((c)->timers, place)
#endif
#define SC_ERASE(c, place, effect)                  \
    SC_DROP((c)->timers[0].active, sc_bit(effect)); \
    SC_PUT_STACKS(c, effect, 0)

#define SC_BY_EFFECT(effect, statement) SC_BY_ID(effect, SC_EFFECT_COUNT, statement)
#define SC_MAY_MOVE_MAX(place) ((place)&SC_EFFECTS_THAT_MOVE_MAX)

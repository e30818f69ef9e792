/* statc runtime: effects. */
#if SC_HAS_EFFECTS

#if defined(SC_KIND_IMMUNE) || defined(SC_ITEM_IMMUNE) || defined(SC_EFFECT_IMMUNE)
#define SC_HAS_IMMUNITY 1
#else
#define SC_HAS_IMMUNITY 0
#endif

#if SC_LISTS_EFFECTS
typedef sc_active *sc_place;
#else
typedef unsigned sc_place;
#endif
static void sc_end_effect(sc_world *w, sc_creature *c, sc_place place, sc_effect_id effect);

/* Both define the same macros and functions, for reading and changing an effect at its place. */
#if SC_LISTS_EFFECTS
#include "statc_effect_list.inc"
#else
#include "statc_effect_sets.inc"
#endif

uint8_t sc_stacks(const sc_creature *c, sc_effect_id effect)
{
    sc_place place;
    if (effect >= SC_EFFECT_COUNT)
        return 0;
    place = sc_place_of(c, effect);
    return (uint8_t)(SC_HOLDS(c, place, effect) ? SC_STACKS_AT(c, place, effect) : 0);
}

uint8_t sc_turns_left(const sc_creature *c, sc_effect_id effect)
{
    return (uint8_t)(sc_stacks(c, effect) ? sc_turns_at(c, sc_place_of(c, effect), effect) : 0);
}

sc_effect_id sc_effect_at(const sc_creature *c, int position)
{
    sc_place place = SC_FIRST(c);
    for (; position && SC_IS_MORE(place); position--)
        place = SC_NEXT(place);
    return (sc_effect_id)(SC_IS_MORE(place) ? SC_EFFECT_AT(place) : SC_NO_EFFECT);
}

int sc_immune(const sc_creature *c, sc_effect_id effect)
{
#if SC_HAS_IMMUNITY
    return effect < SC_EFFECT_COUNT && SC_IS_IMMUNE(c, effect);
#else
    (void)c, (void)effect;
    return 0;
#endif
}

/* Brings the stats up to date with one stack more, or one less. */
#ifdef SC_EFFECT_MODS
#define SC_COUNT_MODS(c, effect, take_away) \
    sc_add_mods(c, &SC_EFFECT_MODS(effect).at[0], SC_EFFECT_MODS(effect).count, take_away)
#else
#define SC_COUNT_MODS(c, effect, take_away) (void)(c)
#endif
#if SC_HAS_EFFECT_READERS
#define sc_count_stack(c, effect, take_away) \
    (SC_COUNT_MODS(c, effect, take_away), sc_effect_changed(c, effect))
#else
#define sc_count_stack(c, effect, take_away) SC_COUNT_MODS(c, effect, take_away)
#endif

#if SC_STACK_BITS
/* Worth asking only where the compiler knows. */
#if SC_SPECIALISES
#define SC_MAY_STACK(effect) (!__builtin_constant_p(effect) || SC_EFFECT_STACKING(effect) > 1)
#else
#define SC_MAY_STACK(effect) 1
#endif

SC_INLINE void sc_add_stack(sc_creature *c, sc_place place, sc_effect_id effect)
{
    (void)place;
    if ((int)SC_STACKS_AT(c, place, effect) < (int)SC_EFFECT_STACKING(effect)) {
        SC_ADD_STACK(c, place, effect);
        sc_count_stack(c, effect, 0);
    }
}
#endif

SC_INLINE void sc_erase_effect(sc_world *w, sc_creature *c, SC_REGISTER sc_place place, sc_effect_id effect)
{
#if SC_STACK_BITS
    uint8_t stacks = SC_STACKS_AT(c, place, effect);
#endif
    (void)place;
    SC_ERASE(c, place, effect);
#if SC_STACK_BITS
    while (SC_MAY_STACK(effect) && --stacks)
        sc_count_stack(c, effect, 1);
#endif
    sc_count_stack(c, effect, 1);
    SC_REPORT(w, SC_EVENT_GONE, c, effect, 0);
}

static void sc_end_effect(sc_world *w, sc_creature *c, sc_place place, sc_effect_id effect)
{
#if !SC_LISTS_EFFECTS
    sc_stop_effect(c, effect);
#endif
    sc_erase_effect(w, c, place, effect);
}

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
SC_INLINE sc_status sc_start_known_effect(sc_world *w, SC_REGISTER sc_creature *c, sc_effect_id effect,
                                          uint8_t turns)
{
    sc_place place;
#if SC_HAS_IMMUNITY
    if (SC_IS_IMMUNE(c, effect))
        return SC_IMMUNE;
#endif
    place = sc_place_of(c, effect);
#ifdef SC_EFFECT_STACKING
    if (SC_HOLDS(c, place, effect) && SC_EFFECT_STACKING(effect) == SC_STACKING_IGNORE)
        return SC_OK;
#endif
#if defined(SC_EFFECT_CANCELS) || defined(SC_EFFECT_IMMUNE)
    SC_DISPLACE(w, c, place, effect);
    place = sc_place_of(c, effect);
#endif
    if (!SC_HOLDS(c, place, effect)) {
#if SC_LIMITS_EFFECTS
        /* Had it displaced another, it would have room, so nothing has changed. */
        if (c->active[SC_MAX_EFFECTS] == SC_END)
            return SC_FULL;
#endif
        SC_INSERT(c, place, effect, turns);
        sc_count_stack(c, effect, 0);
    } else {
#ifdef SC_EFFECT_STACKING
        if (SC_EFFECT_STACKING(effect) == SC_STACKING_EXTEND)
            turns = sc_extended(sc_turns_at(c, place, effect), turns);
#endif
        SC_PUT_TURNS(c, place, effect, turns);
#if SC_STACK_BITS
        sc_add_stack(c, place, effect);
#endif
    }
#if SC_HAS_STEPS
    if (w->actor == (const void *)c)
        SC_FRESHEN(c, place);
#endif
    SC_REPORT(w, SC_EVENT_APPLIED, c, effect, SC_STACKS_AT(c, place, effect));
#if SC_EFFECTS_ON_APPLY
    sc_effect_on_apply(w, c, effect);
#endif
    return SC_OK;
}

/* A step that names its effect gets a copy of its own, where that is small. */
#if SC_SPECIALISES
__attribute__((noinline, unused)) static sc_status sc_start_any_effect(sc_world *w, sc_creature *c,
                                                                       sc_effect_id effect, uint8_t turns)
{
    return sc_start_known_effect(w, c, effect, turns);
}
#define sc_start_effect(w, c, effect, turns)                                                       \
    (SC_TIMES_EFFECTS && __builtin_constant_p(effect) ? sc_start_known_effect(w, c, effect, turns) \
                                                      : sc_start_any_effect(w, c, effect, turns))
#else
#define sc_start_effect sc_start_known_effect
#endif

static void sc_drop_effect(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    sc_place place = sc_place_of(c, effect);
    if (SC_HOLDS(c, place, effect))
        sc_end_effect(w, c, place, effect);
}

#if defined(SC_EFFECTS_THAT_MOVE_MAX) || (SC_LISTS_EFFECTS && SC_PLAY_MOVES_MAX)
#define SC_FOLLOW_APPLY(w, c, effect) \
    if (status == SC_OK)              \
    SC_SETTLE_AFTER(w, c, sc_bit(effect) | SC_DISPLACED_BY(effect))
#else
#define SC_FOLLOW_APPLY(w, c, effect)
#endif

#define SC_APPLY(w, c, effect)                                                \
    if (SC_IS_EFFECT(effect)) {                                               \
        status = sc_start_known_effect(w, c, effect, sc_usual_turns(effect)); \
        SC_FOLLOW_APPLY(w, c, effect);                                        \
    }

sc_status sc_apply(sc_world *w, sc_creature *c, sc_effect_id effect)
{
    sc_status status = SC_INVALID;
#if SC_LISTS_EFFECTS
    SC_APPLY(w, c, effect)
#else
    SC_BY_ID(effect, SC_EFFECT_COUNT, SC_APPLY(w, c, effect))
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

#if SC_LISTS_EFFECTS
/* Finishes a countdown that has stopped at `place`. */
SC_APART static void sc_expire_effects(sc_world *w, sc_creature *c, sc_place place)
{
#if SC_EXPIRING_EFFECTS
    sc_effect_id expired[SC_EXPIRING_EFFECTS], count = 0, i;
    expired[0] = 0; /* gcc cannot tell that `count` guards it */
#endif
    do {
#if SC_EXPIRING_EFFECTS
        if (sc_has_expire_steps(SC_EFFECT_AT(place)))
            expired[count++] = SC_EFFECT_AT(place);
#endif
        sc_erase_effect(w, c, place, SC_EFFECT_AT(place));
    } while ((place = sc_count_down_from(place)) != NULL);
    sc_settle(w, c);
#if SC_EXPIRING_EFFECTS
    for (i = 0; i < count; i++)
        sc_effect_on_expire(w, c, expired[i]);
#endif
}
#else
/* Follows a countdown in which these timers have passed 0. */
SC_APART static void sc_expire_effects(sc_world *w, sc_creature *c, sc_place ended)
{
    sc_place place = ended;
    do {
        sc_effect_id effect = SC_EFFECT_AT(place);
#if SC_HAS_LONG_EFFECTS
        if (c->eights[effect]) {
            --c->eights[effect];
            ended ^= sc_bit(effect);
            continue;
        }
#endif
        SC_BY_ID(effect, SC_EFFECT_COUNT, sc_erase_effect(w, c, place, effect);)
    } while ((place = SC_NEXT(place)) != 0);
    SC_SETTLE_AFTER(w, c, ended);
#if SC_EXPIRING_EFFECTS
    for (ended &= SC_EFFECTS_WITH_EXPIRE_STEPS; ended; ended = SC_NEXT(ended))
        sc_effect_on_expire(w, c, SC_EFFECT_AT(ended));
#endif
}
#endif

#else
#define SC_HAS_IMMUNITY 0
#endif

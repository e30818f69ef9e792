/* statc runtime: how a creature holds its effects where there are few: as the first of its timers. Where one
 * can last over 8 turns, `eights` has the rest of its time. statc_effect_list.inc is the other way. */

#define SC_EFFECT_BITS (0xFFFFU >> (16 - SC_EFFECT_COUNT))
#define SC_MOST_TURNS (8 + 247 * SC_HAS_LONG_EFFECTS)

/* A place is a set of effects. Reads and changes are given a set of one; a walk stands at its set's lowest.
 */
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
        skipped = (uint8_t)(skipped + 4);
    return (sc_effect_id)(skipped + of_nibble[set & 15]);
}
#endif

#define SC_FIRST(c) ((c)->timers[0].active & SC_EFFECT_BITS)
#define SC_IS_MORE(place) (place)
#define SC_NEXT(place) ((place) & ((place)-1))
#define SC_ALONE(place) ((place) & (0 - (place)))

#define SC_HOLDS(c, place, effect) ((c)->timers[0].active & (place))
#define SC_IS_FRESH(c, place) ((c)->timers[0].fresh & (place))
#define SC_FRESHEN(c, place) SC_JOIN((c)->timers[0].fresh, place)
#if SC_STACK_BITS
#define SC_STACKS_AT(c, place, effect) (c)->stacks[effect]
#define SC_ADD_STACK(c, place, effect) ++(c)->stacks[effect]
#else
#define SC_STACKS_AT(c, place, effect) 1
#endif

static uint8_t sc_turns_at(const sc_creature *c, sc_place place, sc_effect_id effect)
{
    uint8_t turns = sc_read_timer(c->timers, place);
#if SC_HAS_ENDLESS_EFFECTS
    if (c->endless & place)
        turns = 0;
#endif
#if SC_HAS_LONG_EFFECTS
    turns = (uint8_t)(turns + (c->eights[effect] << 3));
#endif
    (void)effect;
    return turns;
}

/* Starts a timer that is at rest. */
SC_INLINE void sc_give_turns(SC_REGISTER sc_creature *c, sc_place place, sc_effect_id effect, uint8_t turns)
{
    SC_JOIN(c->timers[0].active, place);
#if SC_HAS_ENDLESS_EFFECTS
    if (!turns) {
        SC_JOIN(c->endless, place);
        return;
    }
#endif
    --turns;
    SC_WIND(c->timers[0], place, turns);
#if SC_HAS_LONG_EFFECTS
    c->eights[effect] = turns >> 3;
#endif
    (void)effect;
}

SC_INLINE void sc_take_turns(SC_REGISTER sc_creature *c, sc_place place, sc_effect_id effect)
{
    sc_unwind(c->timers, place);
#if SC_HAS_ENDLESS_EFFECTS
    SC_DROP(c->endless, place);
#endif
#if SC_HAS_LONG_EFFECTS
    c->eights[effect] = 0;
#endif
    (void)effect;
}

#define SC_PUT_TURNS(c, place, effect, turns) \
    (sc_take_turns(c, place, effect), sc_give_turns(c, place, effect, turns))

#if SC_HAS_IMMUNITY
#define SC_IS_IMMUNE(c, effect) ((c)->immune & sc_bit(effect))

static void sc_gather_immunity(SC_REGISTER sc_creature *c)
{
#ifdef SC_EFFECT_IMMUNE
    sc_place place;
#endif
#ifdef SC_ITEM_IMMUNE
    sc_slot_id slot;
#endif
#ifdef SC_KIND_IMMUNE
    c->immune = SC_KIND_IMMUNE(c->kind);
#else
    c->immune = 0;
#endif
#ifdef SC_ITEM_IMMUNE
    for (slot = 0; slot < SC_SLOT_COUNT; slot++) {
        sc_item_id item = sc_item(c, slot);
        if (item != SC_NO_ITEM)
            SC_JOIN(c->immune, SC_ITEM_IMMUNE(item));
    }
#endif
#ifdef SC_EFFECT_IMMUNE
    for (place = SC_FIRST(c); place; place = SC_NEXT(place))
        SC_JOIN(c->immune, SC_EFFECT_IMMUNE(SC_EFFECT_AT(place)));
#endif
}
#endif

/* What follows an effect's coming or going. */
#if SC_STACK_BITS
#define SC_PUT_STACKS(c, effect, count) (c)->stacks[effect] = (count)
#else
#define SC_PUT_STACKS(c, effect, count)
#endif
#ifdef SC_EFFECT_IMMUNE
#define SC_FOLLOW_IMMUNITY(c, effect) \
    if (SC_EFFECT_IMMUNE(effect))     \
    sc_gather_immunity(c)
#else
#define SC_FOLLOW_IMMUNITY(c, effect)
#endif

#define SC_INSERT(c, place, effect, turns)  \
    sc_give_turns(c, place, effect, turns); \
    SC_PUT_STACKS(c, effect, 1);            \
    SC_FOLLOW_IMMUNITY(c, effect)

/* Its timer is at rest. */
#define SC_ERASE(c, place, effect)                  \
    SC_DROP((c)->timers[0].active, sc_bit(effect)); \
    SC_PUT_STACKS(c, effect, 0);                    \
    SC_FOLLOW_IMMUNITY(c, effect)

static void sc_stop_effect(sc_creature *c, sc_effect_id effect)
{
    sc_take_turns(c, sc_bit(effect), effect);
#if SC_HAS_STEPS
    SC_DROP(c->timers[0].fresh, sc_bit(effect));
#endif
}

#if SC_HAS_IMMUNITY || defined(SC_EFFECT_CANCELS)
static void sc_end_effects(sc_world *w, sc_creature *c, sc_place set)
{
    for (; set; set = SC_NEXT(set))
        sc_end_effect(w, c, set, SC_EFFECT_AT(set));
}
#endif

#if SC_HAS_IMMUNITY
static void sc_shed_effects(sc_world *w, SC_REGISTER sc_creature *c)
{
    sc_gather_immunity(c);
    if (c->timers[0].active & c->immune)
        sc_end_effects(w, c, c->timers[0].active & c->immune);
}
#endif

#if defined(SC_EFFECT_CANCELS) && defined(SC_EFFECT_IMMUNE)
#define SC_DISPLACED_BY(effect) (SC_EFFECT_CANCELS(effect) | SC_EFFECT_IMMUNE(effect))
#elif defined(SC_EFFECT_CANCELS)
#define SC_DISPLACED_BY(effect) SC_EFFECT_CANCELS(effect)
#elif defined(SC_EFFECT_IMMUNE)
#define SC_DISPLACED_BY(effect) SC_EFFECT_IMMUNE(effect)
#else
#define SC_DISPLACED_BY(effect) 0
#endif

#define SC_DISPLACE(w, c, place, effect)                                \
    if ((place = (c)->timers[0].active & SC_DISPLACED_BY(effect)) != 0) \
    sc_end_effects(w, c, place)

/* Settles a creature unless none of these effects can move a max. */
#ifdef SC_EFFECTS_THAT_MOVE_MAX
#define SC_SETTLE_AFTER(w, c, set)      \
    if ((set)&SC_EFFECTS_THAT_MOVE_MAX) \
    sc_settle(w, c)
#else
#define SC_SETTLE_AFTER(w, c, set) (void)(w)
#endif

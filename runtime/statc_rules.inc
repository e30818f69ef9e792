/* statc runtime: a rule set's C file includes this after its stats and before its steps, so that the compiler
 * sees both together. A macro such as SC_ITEM_MODS is defined only if the pack uses that column. */

#ifdef SC_DEBUG
#include <assert.h>

unsigned long sc_checked(unsigned long id, unsigned long count)
{
    assert(id < count);
    return id < count ? id : 0;
}
#endif

/* A pack defines its own where ids.lock has left gaps. */
#ifndef SC_IS_KIND
#define SC_IS_KIND(id) ((id) < SC_KIND_COUNT)
#endif
#ifndef SC_IS_STAT
#define SC_IS_STAT(id) ((id) < SC_STAT_COUNT)
#endif
#ifndef SC_IS_METER
#define SC_IS_METER(id) ((id) < SC_METER_COUNT)
#endif
#ifndef SC_IS_SLOT
#define SC_IS_SLOT(id) ((id) < SC_SLOT_COUNT)
#endif
#ifndef SC_IS_ITEM
#define SC_IS_ITEM(id) ((id) < SC_ITEM_COUNT)
#endif
#ifndef SC_IS_EFFECT
#define SC_IS_EFFECT(id) ((id) < SC_EFFECT_COUNT)
#endif

/* A copy of a statement for each of the first 16 ids lets the compiler read that id's row in advance. */
#if SC_SPECIALISES
#define SC_CASE(known, id, count, statement) \
    case known:                              \
        id = known;                          \
        if (known < count) {                 \
            statement                        \
        }                                    \
        break;
#define SC_4_CASES(first, id, count, statement) \
    SC_CASE(first, id, count, statement)        \
    SC_CASE(first + 1, id, count, statement)    \
    SC_CASE(first + 2, id, count, statement) SC_CASE(first + 3, id, count, statement)
#define SC_BY_ID(id, count, statement)                                                                     \
    switch (id) {                                                                                          \
        SC_4_CASES(0, id, count, statement)                                                                \
        SC_4_CASES(4, id, count, statement)                                                                \
        SC_4_CASES(8, id, count, statement) SC_4_CASES(12, id, count, statement) default : if (count > 16) \
        {                                                                                                  \
            statement                                                                                      \
        }                                                                                                  \
    }
#else
#define SC_BY_ID(id, count, statement) statement
#endif

/* sdcc's games have ROM in small banks, and cannot drop what they do not call. */
#if defined(__OPTIMIZE_SIZE__) || defined(__SDCC)
#define SC_SAVES_ROM 1
#else
#define SC_SAVES_ROM 0
#endif

#define SC_END ((sc_active)-1)
#define SC_METERS_IN_ORDER (sizeof sc_meter_order / sizeof *sc_meter_order)

#if SC_HAS_METERS || SC_HAS_EFFECTS || SC_HAS_ACTIONS || SC_NEEDS_OUTCOME
/* The kind shares an argument with the id, since a fifth would cost every caller stack space on ARM. */
#define SC_SUBJECT(kind, id) ((uint32_t)(id) << 3 | (kind))

SC_SELDOM static void sc_report(sc_world *w, const sc_creature *c, uint32_t subject, sc_value amount)
{
    sc_event event;
    event.kind = (sc_event_kind)(subject & 7);
    event.id = (unsigned)(subject >> 3);
    event.creature = c;
#if SC_HAS_64_BITS
    amount = amount > INT32_MAX ? INT32_MAX : amount < -INT32_MAX ? -INT32_MAX : amount;
#endif
    event.amount = (int32_t)amount;
    w->on_event(w, &event);
}

/* The test is outside the call, so that a game with no callback pays only for that. */
#define SC_REPORT(w, kind, c, id, amount) \
    if ((w)->on_event)                    \
    sc_report(w, c, SC_SUBJECT(kind, id), amount)
#endif

/* The pack defines these after its steps. */
#if SC_HAS_TURN_STEPS
static void sc_fire_turn(sc_world *w, sc_creature *c);
#endif
#if SC_NEEDS_HARM
static void sc_fire_hurt(sc_world *w, sc_creature *c, sc_creature *attacker, sc_value amount);
#endif
#if SC_HAS_DEATH_STEPS
static void sc_fire_death(sc_world *w, sc_creature *c);
#endif
#if SC_HAS_WATCHING_ITEMS
static int sc_watches(sc_item_id item);
#endif
#if SC_EFFECTS_ON_APPLY
static void sc_effect_on_apply(sc_world *w, sc_creature *c, sc_effect_id effect);
#endif
#if SC_EXPIRING_EFFECTS && SC_LISTS_EFFECTS
static int sc_has_expire_steps(sc_effect_id effect);
#endif
#if SC_EXPIRING_EFFECTS
static void sc_effect_on_expire(sc_world *w, sc_creature *c, sc_effect_id effect);
#endif
#if SC_ITEMS_ON_APPLY
static void sc_item_on_apply(sc_world *w, sc_creature *c, sc_item_id item);
#endif
#if SC_ITEMS_ON_EXPIRE
static void sc_item_on_expire(sc_world *w, sc_creature *c, sc_item_id item);
#endif

#if SC_HAS_DEATH_STEPS || SC_EFFECTS_ON_APPLY || SC_EXPIRING_EFFECTS || SC_ITEMS_ON_APPLY || \
    SC_ITEMS_ON_EXPIRE
/* Runs steps that may be inside an action or a turn, or in nobody's. */
static void sc_run(void (*steps)(sc_world *, sc_creature *), sc_world *w, sc_creature *c)
{
    const void *outer = w->actor;
    if (!outer)
        w->actor = w;
    steps(w, c);
    w->actor = outer;
}
#endif

#include "statc_timers.inc"

#include "statc_stats.inc"

#include "statc_meters.inc"

#include "statc_effects.inc"

#include "statc_gear.inc"

#include "statc_triggers.inc"

#include "statc_cooldowns.inc"

#include "statc_actions.inc"

#include "statc_creature.inc"

#include "statc_save.inc"

/* Made by statc from the pack `forum`. Edit the tables, not this file. */
#ifndef SC_PACK_FORUM_RULES_H
#define SC_PACK_FORUM_RULES_H

#include "statc.h"

#include "forum_actions.h"
#include "forum_effects.h"
#include "forum_meters.h"
#include "forum_stats.h"
#include "forum_kinds.h"

/* The runtime's names for the rule tables. */
typedef stat_id sc_stat_id;
#define SC_STAT_COUNT ((int)STAT_COUNT)
#define SC_NO_STAT NO_STAT
typedef meter_id sc_meter_id;
#define SC_METER_COUNT ((int)METER_COUNT)
#define SC_NO_METER NO_METER
typedef kind_id sc_kind_id;
#define SC_KIND_COUNT ((int)KIND_COUNT)
#define SC_NO_KIND NO_KIND
#define SC_SLOT_COUNT 0
#define SC_ITEM_COUNT 0
typedef effect_id sc_effect_id;
#define SC_EFFECT_COUNT ((int)EFFECT_COUNT)
#define SC_NO_EFFECT NO_EFFECT
typedef action_id sc_action_id;
#define SC_ACTION_COUNT ((int)ACTION_COUNT)
#define SC_NO_ACTION NO_ACTION

#define SC_HAS_METERS 1
#define SC_HAS_VITALS 1
#define SC_HAS_GEAR 0
#define SC_HAS_DEFAULTS 0
#define SC_HAS_STATE 0
#define SC_HAS_EFFECTS 1
#define SC_HAS_ACTIONS 1
#define SC_HAS_COOLDOWNS 1
#define SC_HAS_STEPS 1
#define SC_HAS_64_BITS 0
#define SC_MAX_EFFECTS SC_EFFECT_COUNT
#define SC_NUMBER_BYTES 2

enum {
    SC_COOLDOWN_OF_ASCII,
    SC_COOLDOWN_OF_RANT,
    SC_COOLDOWN_OF_GLOAT,
    SC_COOLDOWN_OF_LIFE_AFTER_DEATH,
    SC_COOLDOWN_OF_IGNORE,
    SC_COOLDOWN_OF_SOCK_PUPPET,
    SC_COOLDOWN_END
};
#define SC_COOLDOWN_COUNT ((int)SC_COOLDOWN_END)

typedef int sc_value;
typedef uint16_t sc_meter_cell;
typedef struct {
    uint16_t active, fresh, digits[3];
} sc_timers;

/* Copy it freely, but change it only through the runtime. */
struct sc_creature {
    sc_meter_cell meter[SC_METER_COUNT];
    sc_timers timers[1];
    uint8_t dead;
    struct {
        uint16_t max_ego;
        uint16_t max_pwnage;
    } base;
    uint16_t stat[SC_STAT_COUNT];
    sc_kind_id kind;
};

typedef uint8_t sc_outcome_id;
enum {
    SC_OUTCOME_NONE,
    SC_OUTCOME_COUNT
};

#include "statc_rules.h"

sc_status action_ascii(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_rant(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_nitpick(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_gloat(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_life_after_death(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_ignore(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_flame(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_sock_puppet(sc_world *w, sc_creature *self, sc_creature *target);

/* The game defines these. */
void summon_sock_puppet(sc_world *, sc_creature *, sc_creature *);

#endif

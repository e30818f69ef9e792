/* Made by statc from the pack `duel`. Edit the tables, not this file. */
#ifndef SC_PACK_DUEL_RULES_H
#define SC_PACK_DUEL_RULES_H

#include "statc.h"

#include "duel_actions.h"
#include "duel_meters.h"
#include "duel_stats.h"
#include "duel_kinds.h"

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
#define SC_EFFECT_COUNT 0
typedef action_id sc_action_id;
#define SC_ACTION_COUNT ((int)ACTION_COUNT)
#define SC_NO_ACTION NO_ACTION

#define SC_HAS_METERS 1
#define SC_HAS_VITALS 1
#define SC_HAS_GEAR 0
#define SC_HAS_DEFAULTS 0
#define SC_HAS_STATE 0
#define SC_HAS_EFFECTS 0
#define SC_HAS_ACTIONS 1
#define SC_HAS_COOLDOWNS 0
#define SC_HAS_STEPS 1
#define SC_HAS_64_BITS 0
#define SC_MAX_EFFECTS SC_EFFECT_COUNT
#define SC_NUMBER_BYTES 1
#define SC_COOLDOWN_COUNT 0

typedef int sc_value;
typedef uint8_t sc_meter_cell;

/* Copy it freely, but change it only through the runtime. */
struct sc_creature {
    sc_meter_cell meter[SC_METER_COUNT];
    uint8_t dead;
    uint8_t stat[SC_STAT_COUNT];
    sc_kind_id kind;
};

typedef uint8_t sc_outcome_id;
enum {
    SC_OUTCOME_NONE,
    SC_OUTCOME_MISS,
    SC_OUTCOME_KILLED,
    SC_OUTCOME_WOUNDED,
    SC_OUTCOME_UNHARMED,
    SC_OUTCOME_FIRST,
    SC_OUTCOME_SECOND,
    SC_OUTCOME_COUNT
};

#include "statc_rules.h"

sc_status action_shoot(sc_world *w, sc_creature *self, sc_creature *target, int distance);
sc_status action_challenge(sc_world *w, sc_creature *self, sc_creature *target);

#endif

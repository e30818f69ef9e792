/* Made by statc from the pack `attributes`. Edit the tables, not this file. */
#ifndef SC_PACK_ATTRIBUTES_RULES_H
#define SC_PACK_ATTRIBUTES_RULES_H

#include "statc.h"

#include "attributes_actions.h"
#include "attributes_effects.h"
#include "attributes_items.h"
#include "attributes_meters.h"
#include "attributes_slots.h"
#include "attributes_stats.h"
#include "attributes_kinds.h"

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
typedef slot_id sc_slot_id;
#define SC_SLOT_COUNT ((int)SLOT_COUNT)
#define SC_NO_SLOT NO_SLOT
typedef item_id sc_item_id;
#define SC_ITEM_COUNT ((int)ITEM_COUNT)
#define SC_NO_ITEM NO_ITEM
typedef effect_id sc_effect_id;
#define SC_EFFECT_COUNT ((int)EFFECT_COUNT)
#define SC_NO_EFFECT NO_EFFECT
typedef action_id sc_action_id;
#define SC_ACTION_COUNT ((int)ACTION_COUNT)
#define SC_NO_ACTION NO_ACTION

#define SC_HAS_METERS 1
#define SC_HAS_VITALS 1
#define SC_HAS_GEAR 1
#define SC_HAS_DEFAULTS 0
#define SC_HAS_STATE 0
#define SC_HAS_EFFECTS 1
#define SC_HAS_ACTIONS 1
#define SC_HAS_COOLDOWNS 0
#define SC_HAS_STEPS 1
#define SC_HAS_64_BITS 0
#define SC_MAX_EFFECTS SC_EFFECT_COUNT
#define SC_NUMBER_BYTES 2
#define SC_COOLDOWN_COUNT 0

typedef int sc_value;
typedef uint16_t sc_meter_cell;
typedef struct {
    uint16_t active, fresh, digits[3];
} sc_timers;

/* Copy it freely, but change it only through the runtime. */
struct sc_creature {
    sc_meter_cell meter[SC_METER_COUNT];
    sc_timers timers[1];
    uint16_t endless;
    uint8_t dead;
    struct {
        int16_t accuracy;
        int16_t deflection;
        int16_t fortitude;
        int16_t reflex;
        int16_t will;
        uint8_t might;
        uint8_t perception;
    } base;
    struct {
        uint8_t might_when_last_stand;
        uint8_t perception;
        uint8_t accuracy;
        uint8_t deflection;
    } bonus;
    int16_t stat[SC_STAT_COUNT];
    sc_kind_id kind;
    sc_item_id gear[SC_SLOT_COUNT];
};

typedef uint8_t sc_outcome_id;
enum {
    SC_OUTCOME_NONE,
    SC_OUTCOME_MISS,
    SC_OUTCOME_GLANCE,
    SC_OUTCOME_HIT,
    SC_OUTCOME_CRIT,
    SC_OUTCOME_COUNT
};

#include "statc_rules.h"

sc_status action_strike(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_fire_wall(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_mend(sc_world *w, sc_creature *self, sc_creature *target);

#endif

/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#ifndef SC_PACK_JRPG_RULES_H
#define SC_PACK_JRPG_RULES_H

#include "statc.h"

#include "jrpg_actions.h"
#include "jrpg_effects.h"
#include "jrpg_items.h"
#include "jrpg_meters.h"
#include "jrpg_slots.h"
#include "jrpg_stats.h"
#include "jrpg_kinds.h"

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
#define SC_NUMBER_BYTES 4
#define SC_COOLDOWN_COUNT 0

typedef int32_t sc_value;
typedef uint32_t sc_meter_cell;
typedef struct {
    uint16_t active, fresh, digits[3];
} sc_timers;

/* Copy it freely, but change it only through the runtime. */
struct sc_creature {
    sc_meter_cell meter[SC_METER_COUNT];
    sc_timers timers[1];
    uint8_t dead;
    struct {
        uint32_t max_hp;
        uint8_t strength;
    } base;
    struct {
        int16_t max_hp;
        uint8_t strength_times;
        uint8_t attack_power;
        uint8_t combat_turn_interval_times;
        uint8_t combat_turn_interval_times_;
        uint8_t max_hp_percent;
    } bonus;
    uint32_t stat[SC_STAT_COUNT];
    sc_kind_id kind;
    sc_item_id gear[SC_SLOT_COUNT];
};

typedef uint8_t sc_outcome_id;
enum {
    SC_OUTCOME_NONE,
    SC_OUTCOME_COUNT
};

#include "statc_rules.h"

sc_status action_attack(sc_world *w, sc_creature *self, sc_creature *target);

#endif

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_RULES_H
#define SC_PACK_DUNGEON_RULES_H

#include "statc.h"

#include "dungeon_actions.h"
#include "dungeon_effects.h"
#include "dungeon_items.h"
#include "dungeon_meters.h"
#include "dungeon_slots.h"
#include "dungeon_stats.h"
#include "dungeon_kinds.h"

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
#define SC_HAS_DEFAULTS 1
#define SC_HAS_STATE 0
#define SC_HAS_EFFECTS 1
#define SC_HAS_ACTIONS 1
#define SC_HAS_COOLDOWNS 1
#define SC_HAS_STEPS 1
#define SC_HAS_64_BITS 0
#define SC_MAX_EFFECTS SC_EFFECT_COUNT
#define SC_NUMBER_BYTES 2

enum {
    SC_COOLDOWN_OF_ENRAGE,
    SC_COOLDOWN_OF_REND,
    SC_COOLDOWN_OF_GUARD,
    SC_COOLDOWN_OF_MEND,
    SC_COOLDOWN_OF_BITE,
    SC_COOLDOWN_OF_HEX,
    SC_COOLDOWN_OF_SMASH,
    SC_COOLDOWN_END
};
#define SC_COOLDOWN_COUNT ((int)SC_COOLDOWN_END)

typedef int sc_value;
typedef uint16_t sc_meter_cell;
typedef uint16_t sc_cooldown_cell;
typedef struct {
    uint16_t active, fresh, digits[3];
} sc_timers;

/* Copy it freely, but change it only through the runtime. */
struct sc_creature {
    sc_meter_cell meter[SC_METER_COUNT];
    sc_timers timers[1];
    uint16_t immune;
    uint8_t dead;
    struct {
        uint16_t max_hp;
        uint8_t strength;
        uint8_t agility;
        uint8_t defense;
        uint8_t evasion;
        uint8_t accuracy;
    } base;
    struct {
        uint8_t max_hp;
        int8_t strength;
        int8_t agility;
        int8_t defense;
        int8_t evasion;
        int8_t accuracy;
    } bonus;
    struct {
        int8_t evasion;
        int8_t accuracy;
    } raw;
    int16_t stat[SC_STAT_COUNT];
    sc_cooldown_cell cooldown[SC_COOLDOWN_COUNT + 1];
    sc_kind_id kind;
    sc_item_id gear[SC_SLOT_COUNT];
    uint8_t stacks[SC_EFFECT_COUNT];
};

typedef uint8_t sc_outcome_id;
enum {
    SC_OUTCOME_NONE,
    SC_OUTCOME_MISS,
    SC_OUTCOME_COUNT
};

#include "statc_rules.h"

sc_status action_attack(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_enrage(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_rend(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_guard(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_mend(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_bite(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_hex(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_smash(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_rest(sc_world *w, sc_creature *self, sc_creature *target);

#endif

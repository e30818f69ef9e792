/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#include "dungeon.h"

/* avr-gcc would turn a switch into a table in RAM, and takes equal tables in flash for unset ones. */
#if defined(__FLASH) && !defined(__clang__)
#pragma GCC optimize("no-tree-switch-conversion")
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

/* What the runtime is to know of this pack. */
#define SC_HAS_MOVING_MAX 1
#define SC_PLAY_MOVES_MAX 1
#define SC_METERS_MOVE_MAX 0
#define SC_HAS_BYTE_BONUSES 1
#define SC_HAS_SLOT_READERS 0
#define SC_HAS_EFFECT_READERS 0
#define SC_LIMITS_EFFECTS 0
#define SC_LISTS_EFFECTS 0
#define SC_HAS_ENDLESS_EFFECTS 0
#define SC_HAS_LONG_EFFECTS 0
#define SC_STACK_BITS 2
#define SC_LISTS_COOLDOWNS 1
#define SC_COOLDOWN_BITS 5
#define SC_TIMER_GROUPS 1
#define SC_HAS_FRESH_TIMERS 1
#define SC_HAS_WATCHING_ITEMS 0
#define SC_ITEMS_ON_APPLY 0
#define SC_ITEMS_ON_EXPIRE 0
#define SC_EFFECTS_ON_APPLY 0
#define SC_HAS_TURN_STEPS 1
#define SC_HAS_DEATH_STEPS 0
#define SC_EXPIRING_EFFECTS 0
#define SC_NEEDS_PUT_METER 1
#define SC_NEEDS_HARM 0
#define SC_NEEDS_PUT_BASE 1
#define SC_NEEDS_OUTCOME 1
#define SC_NEEDS_GEAR_BONUS 1
#define SC_KIND_IMMUNE(id) kind_immune(id)
#define SC_SLOT_DEFAULT(id) slot_default(id)
#define SC_ITEM_MODS(id) item_mods(id)
#define SC_EFFECT_MODS(id) effect_mods(id)
#define SC_EFFECT_TURNS(id) effect_turns(id)
#define SC_EFFECT_STACKING(id) effect_stacking(id)
#define SC_ACTION_COOLDOWN(id) action_cooldown(id)
#define SC_MAY_FIRE_TURN(c) (((c)->timers[0].active & (SC_BIT(EFFECT_POISON) | SC_BIT(EFFECT_BLEED))))
typedef uint_fast8_t sc_mod_count;

typedef uint8_t sc_row;
typedef struct {
    uint32_t hash;
    sc_row id;
} sc_key;

enum {
    SC_MOD_MAX_HP,
    SC_MOD_STRENGTH,
    SC_MOD_AGILITY,
    SC_MOD_DEFENSE,
    SC_MOD_EVASION,
    SC_MOD_ACCURACY
};

#include "dungeon_actions_rows.h"
#include "dungeon_effects_rows.h"
#include "dungeon_elements_rows.h"
#include "dungeon_floors_rows.h"
#include "dungeon_items_rows.h"
#include "dungeon_loot_rows.h"
#include "dungeon_meters_rows.h"
#include "dungeon_slots_rows.h"
#include "dungeon_stats_rows.h"
#include "dungeon_kinds_rows.h"

/* n / d as n * m >> s, which is exact for each n that it is given. */
#define SC_DIVIDE(n, d, m, s) ((int)((unsigned)(n) * m##u >> s))

/* n / d as n * m >> s, which is exact for each n that it is given. It takes a 32-bit product, and
 * with no multiplier that costs more than dividing. */
#if defined(__CC65__) || defined(__SDCC)
#define SC_DIVIDE_WIDE(n, d, m, s) ((int)((unsigned)(n) / d##u))
#else
#define SC_DIVIDE_WIDE(n, d, m, s) ((int)((uint32_t)(n) * UINT32_C(m) >> s))
#endif

/* Gives the key's place among sorted keys, or `count`. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
__attribute__((always_inline)) __inline__
#endif
static uint_fast16_t sc_search_keys(const SC_ANY char *key, const SC_ROM char *(*key_at)(uint_fast16_t), uint_fast16_t count)
{
    SC_REGISTER const SC_ROM char *text;
    SC_REGISTER const SC_ANY char *wanted;
    uint_fast16_t low = 0, high = count, same = 0, same_below = 0, same_above = 0;
    while (low < high) {
        uint_fast16_t middle = low + ((high - low) >> 1);
        text = key_at(middle) + same;
        for (wanted = key + same; *text == SC_ANY_CHAR(wanted); ++text, ++wanted)
            if (!*text)
                return middle;
        same = (uint_fast16_t)(wanted - key);
        if ((unsigned char)*text < (unsigned char)SC_ANY_CHAR(wanted))
            low = middle + 1, same_below = same;
        else
            high = middle, same_above = same;
        same = same_below < same_above ? same_below : same_above;
    }
    return count;
}

static const SC_ROM char *sc_actions_by_name_key(uint_fast16_t at)
{
    action_id id = (action_id)sc_actions_by_name[at].id;
    return action_key(id);
}

static const SC_ROM char *sc_effects_by_name_key(uint_fast16_t at)
{
    effect_id id = (effect_id)sc_effects_by_name[at].id;
    return effect_key(id);
}

static const SC_ROM char *sc_elements_by_name_key(uint_fast16_t at)
{
    element_id id = (element_id)sc_elements_by_name[at];
    return element_keys[id];
}

static const SC_ROM char *sc_floors_by_name_key(uint_fast16_t at)
{
    floor_id id = (floor_id)sc_floors_by_name[at];
    return floor_keys[id];
}

static const SC_ROM char *sc_items_by_name_key(uint_fast16_t at)
{
    item_id id = (item_id)sc_items_by_name[at].id;
    return item_key(id);
}

static const SC_ROM char *sc_meters_by_name_key(uint_fast16_t at)
{
    meter_id id = (meter_id)sc_meters_by_name[at].id;
    return meter_keys[id];
}

static const SC_ROM char *sc_slots_by_name_key(uint_fast16_t at)
{
    slot_id id = (slot_id)sc_slots_by_name[at].id;
    return slot_keys[id];
}

static const SC_ROM char *sc_stats_by_name_key(uint_fast16_t at)
{
    stat_id id = (stat_id)sc_stats_by_name[at].id;
    return stat_keys[id];
}

static const SC_ROM char *sc_kinds_by_name_key(uint_fast16_t at)
{
    kind_id id = (kind_id)sc_kinds_by_name[at].id;
    return kind_keys[id];
}

action_id action_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_actions_by_name_key, ACTION_COUNT);
    if (at == ACTION_COUNT)
        return NO_ACTION;
    return (action_id)sc_actions_by_name[at].id;
}

const SC_ROM char *action_tooltip(action_id id)
{
    return sc_action_tooltips[id < ACTION_COUNT ? id : (action_id)ACTION_COUNT];
}

effect_id effect_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_effects_by_name_key, EFFECT_COUNT);
    if (at == EFFECT_COUNT)
        return NO_EFFECT;
    return (effect_id)sc_effects_by_name[at].id;
}

const SC_ROM char *effect_tooltip(effect_id id)
{
    return sc_effect_tooltips[id < EFFECT_COUNT ? id : (effect_id)EFFECT_COUNT];
}

element_id element_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_elements_by_name_key, ELEMENT_COUNT);
    if (at == ELEMENT_COUNT)
        return NO_ELEMENT;
    return (element_id)sc_elements_by_name[at];
}

floor_id floor_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_floors_by_name_key, FLOOR_COUNT);
    if (at == FLOOR_COUNT)
        return NO_FLOOR;
    return (floor_id)sc_floors_by_name[at];
}

int floor_moves_has(floor_id id, action_id member)
{
    uint8_t i;
    for (i = 0; i < floor_moves(id).count; i++)
        if (floor_moves(id).at[i] == member)
            return 1;
    return 0;
}

item_id item_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_items_by_name_key, ITEM_COUNT);
    if (at == ITEM_COUNT)
        return NO_ITEM;
    return (item_id)sc_items_by_name[at].id;
}

const SC_ROM char *item_tooltip(item_id id)
{
    return sc_item_tooltips[id < ITEM_COUNT ? id : (item_id)ITEM_COUNT];
}

loot_id loot_find(item_id key)
{
    SC_REGISTER uint_fast16_t low = 0, left = LOOT_COUNT, half;
    loot_id id;
    for (; (half = left >> 1) != 0; left -= half) {
        id = (loot_id)sc_loot_by_key[(low + half - 1)];
        if (loot_item(id) < key)
            low += half;
    }
    id = (loot_id)sc_loot_by_key[low];
    return loot_item(id) == key ? id : NO_LOOT;
}

meter_id meter_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_meters_by_name_key, METER_COUNT);
    if (at == METER_COUNT)
        return NO_METER;
    return (meter_id)sc_meters_by_name[at].id;
}

slot_id slot_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_slots_by_name_key, SLOT_COUNT);
    if (at == SLOT_COUNT)
        return NO_SLOT;
    return (slot_id)sc_slots_by_name[at].id;
}

int slot_accepts_has(slot_id id, slot_accepts_id member)
{
    return member < SLOT_ACCEPTS_COUNT && (slot_accepts(id) >> member & 1);
}

stat_id stat_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_stats_by_name_key, STAT_COUNT);
    if (at == STAT_COUNT)
        return NO_STAT;
    return (stat_id)sc_stats_by_name[at].id;
}

kind_id kind_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_kinds_by_name_key, KIND_COUNT);
    if (at == KIND_COUNT)
        return NO_KIND;
    return (kind_id)sc_kinds_by_name[at].id;
}

int kind_resists_has(kind_id id, element_id member)
{
    return member < ELEMENT_COUNT && (kind_resists(id) >> member & 1);
}

int kind_weak_to_has(kind_id id, element_id member)
{
    return member < ELEMENT_COUNT && (kind_weak_to(id) >> member & 1);
}

int kind_immune_has(kind_id id, effect_id member)
{
    return member < EFFECT_COUNT && (kind_immune(id) >> member & 1);
}

int kind_moves_has(kind_id id, action_id member)
{
    uint8_t i;
    for (i = 0; i < kind_moves(id).count; i++)
        if (kind_moves(id).at[i] == member)
            return 1;
    return 0;
}

/* if(element in target.kind.weak_to, 1.5, if(element in target.kind.resists, 0.5, 1)) */
int formula_exposure_x10(const sc_creature *target, element_id element)
{
    return (element != NO_ELEMENT && kind_weak_to_has(target->kind, element) ? 3 : element != NO_ELEMENT && kind_resists_has(target->kind, element) ? 1 : 2) * 5;
}

/* foe.kind.mood != sleep and foe.speed >= hero.speed */
int formula_ambush(const sc_creature *foe, const sc_creature *hero)
{
    return kind_mood(foe->kind) != KIND_MOOD_SLEEP && sc_stat(foe, STAT_SPEED) >= sc_stat(hero, STAT_SPEED);
}

/* if(depth >= drop.from and depth <= drop.to and not wears(finder, drop.item), drop.odds, 0) */
int formula_loot_weight(loot_id drop, const sc_creature *finder, int depth)
{
    int chosen;
    if (depth < 1)
        depth = 1;
    if (depth > 99)
        depth = 99;
    if (depth >= loot_from(drop) && depth <= loot_to(drop))
        chosen = !sc_wears(finder, loot_item(drop));
    else
        chosen = 0;
    return chosen ? loot_odds(drop) : 0;
}

/* if(depth >= drop.from and depth <= drop.to and not wears(finder, drop.item), drop.odds, 0) */
static int sc_loot_weight(loot_id drop, const sc_creature *finder, int depth)
{
    int chosen;
    if (depth < 1)
        depth = 1;
    if (depth > 99)
        depth = 99;
    if (depth >= loot_from(drop) && depth <= loot_to(drop))
        chosen = !sc_wears(finder, loot_item(drop));
    else
        chosen = 0;
    return chosen ? loot_odds(drop) : 0;
}

loot_id loot_pick(sc_world *w, const sc_creature *finder, int depth)
{
    uint32_t sc_rest = 0, sc_share;
    loot_id id;
    for (id = 0; id != LOOT_COUNT; id++)
        sc_rest += (uint32_t)sc_loot_weight(id, finder, depth);
    if (!sc_rest)
        return NO_LOOT;
    sc_rest = sc_rand(w, sc_rest);
    for (id = 0; (sc_share = (uint32_t)sc_loot_weight(id, finder, depth)) <= sc_rest; id++)
        sc_rest -= sc_share;
    return id;
}

/* By sc_table. */
static const SC_ROM struct {
    const SC_ROM sc_key *at;
    sc_row count;
} sc_keys[] = {
    {sc_kinds_by_name, sizeof sc_kinds_by_name / sizeof(sc_key)},
    {sc_stats_by_name, sizeof sc_stats_by_name / sizeof(sc_key)},
    {sc_meters_by_name, sizeof sc_meters_by_name / sizeof(sc_key)},
    {sc_slots_by_name, sizeof sc_slots_by_name / sizeof(sc_key)},
    {sc_items_by_name, sizeof sc_items_by_name / sizeof(sc_key)},
    {sc_effects_by_name, sizeof sc_effects_by_name / sizeof(sc_key)},
    {sc_actions_by_name, sizeof sc_actions_by_name / sizeof(sc_key)},
};

SC_SHARED static int sc_calc_max_hp(SC_REGISTER sc_creature *c)
{
    int value = (int)c->base.max_hp + c->bonus.max_hp;
    if (value > 999)
        value = 999;
    if (value == sc_stat(c, STAT_MAX_HP))
        return 0;
    c->stat[STAT_MAX_HP] = (int16_t)value;
    return 1;
}

SC_SHARED static void sc_calc_strength(SC_REGISTER sc_creature *c)
{
    int value = c->base.strength + c->bonus.strength;
    if (value < 0)
        value = 0;
    if (value > 99)
        value = 99;
    c->stat[STAT_STRENGTH] = (int16_t)value;
}

SC_SHARED static int sc_calc_agility(SC_REGISTER sc_creature *c)
{
    int value = c->base.agility + c->bonus.agility;
    if (value < 0)
        value = 0;
    if (value > 99)
        value = 99;
    if (value == sc_stat(c, STAT_AGILITY))
        return 0;
    c->stat[STAT_AGILITY] = (int16_t)value;
    return 1;
}

SC_SHARED static void sc_calc_defense(SC_REGISTER sc_creature *c)
{
    int value = c->base.defense + c->bonus.defense;
    if (value < 0)
        value = 0;
    if (value > 99)
        value = 99;
    c->stat[STAT_DEFENSE] = (int16_t)value;
}

SC_SHARED static int sc_calc_evasion(SC_REGISTER sc_creature *c)
{
    int value = c->base.evasion + c->bonus.evasion;
    int raw = value;
    if (value < 0)
        value = 0;
    if (value > 99)
        value = 99;
    c->stat[STAT_EVASION] = (int16_t)value;
    if (raw == c->raw.evasion)
        return 0;
    c->raw.evasion = (int8_t)raw;
    return 1;
}

SC_SHARED static int sc_calc_accuracy(SC_REGISTER sc_creature *c)
{
    int value = c->base.accuracy + c->bonus.accuracy;
    int raw = value;
    if (value < 0)
        value = 0;
    if (value > 99)
        value = 99;
    c->stat[STAT_ACCURACY] = (int16_t)value;
    if (raw == c->raw.accuracy)
        return 0;
    c->raw.accuracy = (int8_t)raw;
    return 1;
}

/* agility * 2 + raw(evasion) */
SC_SHARED static void sc_calc_dodge(SC_REGISTER sc_creature *c)
{
    int value = sc_stat(c, STAT_AGILITY) * 2 + c->raw.evasion;
    c->stat[STAT_DODGE] = (int16_t)value;
}

/* 5 + agility / 10 */
SC_SHARED static void sc_calc_crit_chance(SC_REGISTER sc_creature *c)
{
    int value = 5 + SC_DIVIDE(sc_stat(c, STAT_AGILITY), 10, 103, 10);
    c->stat[STAT_CRIT_CHANCE] = (int16_t)value;
}

/* 75 + agility * 2 + raw(accuracy) - if(hp * 4 < maxHp, 15, 0) */
SC_SHARED static void sc_calc_aim(SC_REGISTER sc_creature *c)
{
    int value = 75 + sc_stat(c, STAT_AGILITY) * 2 + c->raw.accuracy - (sc_meter(c, METER_HP) * 4 < sc_stat(c, STAT_MAX_HP) ? 15 : 0);
    c->stat[STAT_AIM] = (int16_t)value;
}

static void sc_update_accuracy(sc_creature *c)
{
    if (sc_calc_accuracy(c))
        sc_calc_aim(c);
}

static void sc_update_evasion(sc_creature *c)
{
    if (sc_calc_evasion(c))
        sc_calc_dodge(c);
}

static void sc_update_agility(sc_creature *c)
{
    if (sc_calc_agility(c)) {
        sc_calc_dodge(c);
        sc_calc_aim(c);
        sc_calc_crit_chance(c);
    }
}

static void sc_update_max_hp(sc_creature *c)
{
    if (sc_calc_max_hp(c))
        sc_calc_aim(c);
}

static void sc_calculate_all(sc_creature *c)
{
    sc_calc_max_hp(c);
    sc_calc_strength(c);
    sc_calc_agility(c);
    sc_calc_defense(c);
    sc_calc_evasion(c);
    sc_calc_accuracy(c);
    sc_calc_dodge(c);
    sc_calc_crit_chance(c);
    sc_calc_aim(c);
}

static void (*const SC_ROM sc_modifiers[])(sc_creature *c) = {
    /* SC_MOD_MAX_HP */ sc_update_max_hp,
    /* SC_MOD_STRENGTH */ sc_calc_strength,
    /* SC_MOD_AGILITY */ sc_update_agility,
    /* SC_MOD_DEFENSE */ sc_calc_defense,
    /* SC_MOD_EVASION */ sc_update_evasion,
    /* SC_MOD_ACCURACY */ sc_update_accuracy,
};

static void sc_copy_bases(sc_creature *c)
{
    c->base.max_hp = (uint16_t)kind_max_hp(c->kind);
    c->base.strength = kind_strength(c->kind);
    c->base.agility = kind_agility(c->kind);
    c->base.defense = kind_defense(c->kind);
    c->stat[STAT_SPEED] = (int16_t)kind_speed(c->kind);
}

static sc_value sc_row_base(sc_kind_id kind, sc_stat_id stat)
{
    switch (stat) {
    case STAT_MAX_HP: return (sc_value)kind_max_hp(kind);
    case STAT_STRENGTH: return (sc_value)kind_strength(kind);
    case STAT_AGILITY: return (sc_value)kind_agility(kind);
    case STAT_DEFENSE: return (sc_value)kind_defense(kind);
    case STAT_SPEED: return (sc_value)kind_speed(kind);
    default: return 0;
    }
}

sc_value sc_base(const sc_creature *c, sc_stat_id stat)
{
    switch (stat) {
    case STAT_MAX_HP: return (sc_value)c->base.max_hp;
    case STAT_STRENGTH: return (sc_value)c->base.strength;
    case STAT_AGILITY: return (sc_value)c->base.agility;
    case STAT_DEFENSE: return (sc_value)c->base.defense;
    case STAT_SPEED: return (sc_value)c->stat[STAT_SPEED];
    case STAT_EVASION: return (sc_value)c->base.evasion;
    case STAT_ACCURACY: return (sc_value)c->base.accuracy;
    default: return 0;
    }
}

static void sc_store_base(sc_creature *c, sc_stat_id stat, sc_value value)
{
    switch (stat) {
    case STAT_MAX_HP: c->base.max_hp = (uint16_t)value; sc_update_max_hp(c); break;
    case STAT_STRENGTH: c->base.strength = (uint8_t)value; sc_calc_strength(c); break;
    case STAT_AGILITY: c->base.agility = (uint8_t)value; sc_update_agility(c); break;
    case STAT_DEFENSE: c->base.defense = (uint8_t)value; sc_calc_defense(c); break;
    case STAT_SPEED: c->stat[STAT_SPEED] = (int16_t)value; break;
    case STAT_EVASION: c->base.evasion = (uint8_t)value; sc_update_evasion(c); break;
    case STAT_ACCURACY: c->base.accuracy = (uint8_t)value; sc_update_accuracy(c); break;
    default: break;
    }
}

/* Each after those that its max depends on. */
static const SC_ROM sc_meter_id sc_meter_order[] = {METER_HP};

/* Sets a meter, to its max at most, and gives the change. */
SC_INLINE sc_value sc_move_meter(SC_REGISTER sc_creature *c, sc_meter_id meter, sc_value value)
{
    sc_value before;
    switch (meter) {
    default:
        before = sc_meter(c, METER_HP);
        if (value > sc_stat(c, STAT_MAX_HP))
            value = sc_stat(c, STAT_MAX_HP);
        c->meter[METER_HP] = (sc_meter_cell)value;
        sc_calc_aim(c);
        break;
    }
    return value - before;
}

#define SC_METER_TOP INT16_MAX

sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter)
{
    (void)meter;
    return sc_stat(c, STAT_MAX_HP);
}

static int sc_meter_applies(const sc_creature *c, sc_meter_id meter)
{
    (void)c;
    (void)meter;
    return 1;
}

static sc_value sc_meter_start(sc_meter_id meter)
{
    (void)meter;
    return 999;
}

static int sc_meter_is_plain(sc_meter_id meter)
{
    (void)meter;
    return 0;
}

#define sc_is_over_max(c) (sc_meter(c, METER_HP) > sc_stat(c, STAT_MAX_HP))

#define sc_is_down(c) (!c->meter[METER_HP])

static int sc_accepts(sc_slot_id slot, sc_item_id item)
{
    return slot_accepts_has(slot, item_slot(item));
}

#include "statc_rules.inc"

static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value)
{
    (void)c;
    switch (stat) {
    case STAT_MAX_HP: return sc_hold(value, 1, 999);
    case STAT_STRENGTH:
    case STAT_AGILITY:
    case STAT_DEFENSE:
    case STAT_SPEED:
    case STAT_EVASION:
    case STAT_ACCURACY: return sc_hold(value, 0, 99);
    default: return sc_hold(value, 0, 0);
    }
}

static void sc_layers_of_max_hp(const sc_creature *c, sc_layers *out)
{
    int gear = sc_gear_bonus(c, SC_MOD_MAX_HP);
    out->gear = gear;
    out->effects = c->bonus.max_hp - gear;
    out->raw = (int)c->base.max_hp + c->bonus.max_hp;
}

static void sc_layers_of_strength(const sc_creature *c, sc_layers *out)
{
    int gear = sc_gear_bonus(c, SC_MOD_STRENGTH);
    out->gear = gear;
    out->effects = c->bonus.strength - gear;
    out->raw = c->base.strength + c->bonus.strength;
}

static void sc_layers_of_agility(const sc_creature *c, sc_layers *out)
{
    int gear = sc_gear_bonus(c, SC_MOD_AGILITY);
    out->gear = gear;
    out->effects = c->bonus.agility - gear;
    out->raw = c->base.agility + c->bonus.agility;
}

static void sc_layers_of_defense(const sc_creature *c, sc_layers *out)
{
    int gear = sc_gear_bonus(c, SC_MOD_DEFENSE);
    out->gear = gear;
    out->effects = c->bonus.defense - gear;
    out->raw = c->base.defense + c->bonus.defense;
}

static void sc_layers_of_evasion(const sc_creature *c, sc_layers *out)
{
    int gear = sc_gear_bonus(c, SC_MOD_EVASION);
    out->gear = gear;
    out->effects = c->bonus.evasion - gear;
    out->raw = c->base.evasion + c->bonus.evasion;
}

static void sc_layers_of_accuracy(const sc_creature *c, sc_layers *out)
{
    int gear = sc_gear_bonus(c, SC_MOD_ACCURACY);
    out->gear = gear;
    out->effects = c->bonus.accuracy - gear;
    out->raw = c->base.accuracy + c->bonus.accuracy;
}

static void sc_layers_of_dodge(const sc_creature *c, sc_layers *out)
{
    int formula = sc_stat(c, STAT_AGILITY) * 2 + c->raw.evasion;
    out->formula = formula;
    out->raw = formula;
}

static void sc_layers_of_aim(const sc_creature *c, sc_layers *out)
{
    int formula = 75 + sc_stat(c, STAT_AGILITY) * 2 + c->raw.accuracy - (sc_meter(c, METER_HP) * 4 < sc_stat(c, STAT_MAX_HP) ? 15 : 0);
    out->formula = formula;
    out->raw = formula;
}

static void sc_layers_of_crit_chance(const sc_creature *c, sc_layers *out)
{
    int formula = 5 + SC_DIVIDE(sc_stat(c, STAT_AGILITY), 10, 103, 10);
    out->formula = formula;
    out->raw = formula;
}

static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out)
{
    switch (stat) {
    case STAT_MAX_HP: sc_layers_of_max_hp(c, out); break;
    case STAT_STRENGTH: sc_layers_of_strength(c, out); break;
    case STAT_AGILITY: sc_layers_of_agility(c, out); break;
    case STAT_DEFENSE: sc_layers_of_defense(c, out); break;
    case STAT_EVASION: sc_layers_of_evasion(c, out); break;
    case STAT_ACCURACY: sc_layers_of_accuracy(c, out); break;
    case STAT_DODGE: sc_layers_of_dodge(c, out); break;
    case STAT_AIM: sc_layers_of_aim(c, out); break;
    case STAT_CRIT_CHANCE: sc_layers_of_crit_chance(c, out); break;
    default: break;
    }
}

SC_SHARED static void sc_set_meter_hp(sc_world *w, SC_REGISTER sc_creature *c, sc_value value)
{
    sc_value before = sc_meter(c, METER_HP);
    if (c->dead && value > before)
        return;
    if (value < 0)
        value = 0;
    if (value > sc_stat(c, STAT_MAX_HP))
        value = sc_stat(c, STAT_MAX_HP);
    c->meter[METER_HP] = (sc_meter_cell)value;
    sc_calc_aim(c);
    if (w->on_event || !value)
        sc_meter_moved(w, c, METER_HP, before);
}

static int sc_on_use_attack(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    item_id item;
    int roll;
    element_id element;
    int power_x2;
    int passed2;
    int value;
    /* if not chance((self.aim - target.dodge) / 100): stop miss */
    int passed = sc_chance16(w, sc_stat(self, STAT_AIM) - sc_stat(target, STAT_DODGE), 100);
    (void)args;
    if (!passed) {
        sc_set_outcome(w, target, SC_OUTCOME_MISS);
        return 1;
    }
    /* let power = (roll(self.weapon.damage) + self.strength) * exposure(target, self.weapon.element) */
    item = sc_item(self, SLOT_WEAPON);
    roll = (int)sc_roll(w, item_damage(item).count, item_damage(item).sides, (int32_t)item_damage(item).bonus);
    element = item_element(sc_item(self, SLOT_WEAPON));
    power_x2 = (roll + sc_stat(self, STAT_STRENGTH)) * (element != NO_ELEMENT && kind_weak_to_has(target->kind, element) ? 3 : element != NO_ELEMENT && kind_resists_has(target->kind, element) ? 1 : 2);
    /* target.hp -= max(1, power * if(chance(self.critChance / 100), 2, 1) - target.defense) */
    passed2 = sc_chance16(w, sc_stat(self, STAT_CRIT_CHANCE), 100);
    value = -sc_stat(target, STAT_DEFENSE) * 2 + power_x2 * (passed2 ? 2 : 1);
    sc_set_meter_hp(w, target, sc_meter(target, METER_HP) - ((value < 2 ? 2 : value) >> 1));
    return 0;
}

static int sc_on_use_enrage(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)target, (void)args;
    /* apply self rage */
    sc_start_effect(w, self, EFFECT_RAGE, sc_usual_turns(EFFECT_RAGE));
    sc_settle(w, self);
    return 0;
}

static void sc_on_turn_poison(sc_world *w, sc_creature *self)
{
    /* self.hp -= 2 */
    sc_set_meter_hp(w, self, sc_meter(self, METER_HP) - 2);
}

static void sc_on_turn_bleed(sc_world *w, sc_creature *self)
{
    /* self.hp -= stacks(self, bleed) */
    sc_set_meter_hp(w, self, sc_meter(self, METER_HP) - sc_stacks(self, EFFECT_BLEED));
}

static int sc_on_use_rend(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)args;
    /* target.hp -= self.strength / 2; apply target bleed for 4 */
    sc_set_meter_hp(w, target, sc_meter(target, METER_HP) - (sc_stat(self, STAT_STRENGTH) >> 1));
    sc_start_effect(w, target, EFFECT_BLEED, 4);
    sc_settle(w, target);
    return 0;
}

static int sc_on_use_guard(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)target, (void)args;
    /* apply self shield; remove self bleed */
    sc_start_effect(w, self, EFFECT_SHIELD, sc_usual_turns(EFFECT_SHIELD));
    sc_drop_effect(w, self, EFFECT_BLEED);
    sc_settle(w, self);
    return 0;
}

static int sc_on_use_mend(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* self.hp += 2d4 + 4; remove self poison */
    int roll = (int)sc_dice(w, 2, 4, 0x3);
    (void)target, (void)args;
    sc_set_meter_hp(w, self, sc_meter(self, METER_HP) + (roll + 6));
    sc_drop_effect(w, self, EFFECT_POISON);
    sc_settle(w, self);
    return 0;
}

static int sc_on_use_bite(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* target.hp -= 1..3; apply target poison */
    int roll = (int)sc_dice(w, 1, 3, 0x3);
    (void)self, (void)args;
    sc_set_meter_hp(w, target, sc_meter(target, METER_HP) - (roll + 1));
    sc_start_effect(w, target, EFFECT_POISON, sc_usual_turns(EFFECT_POISON));
    sc_settle(w, target);
    return 0;
}

static int sc_on_use_hex(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* target.hp -= 2..5; apply target weak */
    int roll = (int)sc_dice(w, 1, 4, 0x3);
    (void)self, (void)args;
    sc_set_meter_hp(w, target, sc_meter(target, METER_HP) - (roll + 2));
    sc_start_effect(w, target, EFFECT_WEAK, sc_usual_turns(EFFECT_WEAK));
    sc_settle(w, target);
    return 0;
}

static int sc_on_use_smash(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* target.hp -= self.strength + 1d6 */
    int roll = (int)sc_dice(w, 1, 6, 0x7);
    (void)args;
    sc_set_meter_hp(w, target, sc_meter(target, METER_HP) - (sc_stat(self, STAT_STRENGTH) + (roll + 1)));
    return 0;
}

static int sc_on_use_rest(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* self.maxHp += 2; self.hp += self.maxHp / 5 */
    int value = (int)self->base.max_hp + 2;
    (void)target, (void)args;
    sc_put_base(self, STAT_MAX_HP, value > 999 ? 999 : value);
    sc_set_meter_hp(w, self, sc_meter(self, METER_HP) + SC_DIVIDE_WIDE(sc_stat(self, STAT_MAX_HP), 5, 205, 10));
    sc_settle(w, self);
    /* remove self poison; remove self bleed; remove self weak */
    sc_drop_effect(w, self, EFFECT_POISON);
    sc_drop_effect(w, self, EFFECT_BLEED);
    sc_drop_effect(w, self, EFFECT_WEAK);
    sc_settle(w, self);
    return 0;
}

static void sc_fire_turn(sc_world *w, sc_creature *c)
{
    if ((c->timers[0].active & ~c->timers[0].fresh & SC_BIT(EFFECT_POISON)) && SC_READY_FOR_TURN(w, c))
        sc_on_turn_poison(w, c);
    if ((c->timers[0].active & ~c->timers[0].fresh & SC_BIT(EFFECT_BLEED)) && SC_READY_FOR_TURN(w, c))
        sc_on_turn_bleed(w, c);
}

sc_status action_attack(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_ATTACK);
    sc_on_use_attack(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_attack = {NULL, NULL, NULL, action_attack, NULL, ACTION_ATTACK, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_enrage(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        target = self;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_ENRAGE))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_ENRAGE, ACTION_ENRAGE);
    SC_BEGIN_ACTION(w, self, ACTION_ENRAGE);
    sc_on_use_enrage(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_enrage = {NULL, NULL, NULL, action_enrage, NULL, ACTION_ENRAGE, /* needs_target */ 0, /* needs_args */ 0};

sc_status action_rend(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_REND))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_REND, ACTION_REND);
    SC_BEGIN_ACTION(w, self, ACTION_REND);
    sc_on_use_rend(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_rend = {NULL, NULL, NULL, action_rend, NULL, ACTION_REND, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_guard(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        target = self;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_GUARD))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_GUARD, ACTION_GUARD);
    SC_BEGIN_ACTION(w, self, ACTION_GUARD);
    sc_on_use_guard(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_guard = {NULL, NULL, NULL, action_guard, NULL, ACTION_GUARD, /* needs_target */ 0, /* needs_args */ 0};

sc_status action_mend(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        target = self;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_MEND))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_MEND, ACTION_MEND);
    SC_BEGIN_ACTION(w, self, ACTION_MEND);
    sc_on_use_mend(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_mend = {NULL, NULL, NULL, action_mend, NULL, ACTION_MEND, /* needs_target */ 0, /* needs_args */ 0};

sc_status action_bite(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_BITE))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_BITE, ACTION_BITE);
    SC_BEGIN_ACTION(w, self, ACTION_BITE);
    sc_on_use_bite(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_bite = {NULL, NULL, NULL, action_bite, NULL, ACTION_BITE, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_hex(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_HEX))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_HEX, ACTION_HEX);
    SC_BEGIN_ACTION(w, self, ACTION_HEX);
    sc_on_use_hex(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_hex = {NULL, NULL, NULL, action_hex, NULL, ACTION_HEX, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_smash(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, ACTION_SMASH))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, ACTION_SMASH, ACTION_SMASH);
    SC_BEGIN_ACTION(w, self, ACTION_SMASH);
    sc_on_use_smash(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_smash = {NULL, NULL, NULL, action_smash, NULL, ACTION_SMASH, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_rest(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        target = self;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_REST);
    sc_on_use_rest(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_rest = {NULL, NULL, NULL, action_rest, NULL, ACTION_REST, /* needs_target */ 0, /* needs_args */ 0};

static const SC_ROM sc_action *sc_action_for(sc_action_id action)
{
    switch (action) {
    case ACTION_ATTACK: return &sc_action_of_attack;
    case ACTION_ENRAGE: return &sc_action_of_enrage;
    case ACTION_REND: return &sc_action_of_rend;
    case ACTION_GUARD: return &sc_action_of_guard;
    case ACTION_MEND: return &sc_action_of_mend;
    case ACTION_BITE: return &sc_action_of_bite;
    case ACTION_HEX: return &sc_action_of_hex;
    case ACTION_SMASH: return &sc_action_of_smash;
    case ACTION_REST: return &sc_action_of_rest;
    default: return 0;
    }
}

static const SC_ROM char *const SC_ROM sc_outcome_keys[] = {
    SC_TEXT("none"),
    SC_TEXT("miss"),
    SC_TEXT(""),
};

const SC_ROM char *sc_outcome_key(sc_outcome_id outcome)
{
    return sc_outcome_keys[outcome < SC_OUTCOME_COUNT ? outcome : (sc_outcome_id)SC_OUTCOME_COUNT];
}

/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#include "jrpg.h"

/* avr-gcc would turn a switch into a table in RAM, and takes equal tables in flash for unset ones. */
#if defined(__FLASH) && !defined(__clang__)
#pragma GCC optimize("no-tree-switch-conversion")
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

/* What the runtime is to know of this pack. */
#define SC_HAS_MOVING_MAX 1
#define SC_PLAY_MOVES_MAX 1
#define SC_METERS_MOVE_MAX 0
#define SC_HAS_BYTE_BONUSES 0
#define SC_HAS_SLOT_READERS 0
#define SC_HAS_EFFECT_READERS 0
#define SC_LIMITS_EFFECTS 0
#define SC_LISTS_EFFECTS 0
#define SC_HAS_ENDLESS_EFFECTS 0
#define SC_HAS_LONG_EFFECTS 0
#define SC_STACK_BITS 0
#define SC_LISTS_COOLDOWNS 0
#define SC_TIMER_GROUPS 1
#define SC_HAS_FRESH_TIMERS 1
#define SC_HAS_WATCHING_ITEMS 0
#define SC_ITEMS_ON_APPLY 0
#define SC_ITEMS_ON_EXPIRE 0
#define SC_EFFECTS_ON_APPLY 0
#define SC_HAS_TURN_STEPS 0
#define SC_HAS_DEATH_STEPS 0
#define SC_EXPIRING_EFFECTS 0
#define SC_NEEDS_PUT_METER 1
#define SC_NEEDS_HARM 0
#define SC_NEEDS_PUT_BASE 1
#define SC_NEEDS_OUTCOME 0
#define SC_NEEDS_GEAR_BONUS 1
#define SC_ITEM_MODS(id) item_mods(id)
#define SC_EFFECT_MODS(id) effect_mods(id)
#define SC_EFFECT_TURNS(id) effect_turns(id)
#define SC_EFFECT_CANCELS(id) effect_cancels(id)
#define SC_EFFECTS_THAT_MOVE_MAX (SC_BIT(EFFECT_HASTE) | SC_BIT(EFFECT_SLOW) | SC_BIT(EFFECT_DOOM))
typedef uint_fast8_t sc_mod_count;

typedef uint8_t sc_row;
typedef struct {
    uint32_t hash;
    sc_row id;
} sc_key;

enum {
    SC_MOD_STRENGTH_TIMES_1_5,
    SC_MOD_ATTACK_POWER,
    SC_MOD_COMBAT_TURN_INTERVAL_TIMES_0_5,
    SC_MOD_COMBAT_TURN_INTERVAL_TIMES_2,
    SC_MOD_MAX_HP,
    SC_MOD_MAX_HP_PERCENT
};

#include "jrpg_actions_rows.h"
#include "jrpg_effects_rows.h"
#include "jrpg_items_rows.h"
#include "jrpg_levels_rows.h"
#include "jrpg_meters_rows.h"
#include "jrpg_slots_rows.h"
#include "jrpg_stats_rows.h"
#include "jrpg_kinds_rows.h"

static level_id sc_lookup_level_xp(int32_t value)
{
    level_id low = 0, high = LEVEL_COUNT;
    while (high - low > 1) {
        level_id middle = (level_id)(low + ((high - low) >> 1));
        if ((int32_t)level_xp(middle) <= value)
            low = middle;
        else
            high = middle;
    }
    return low;
}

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
    return slot_key(id);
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

int effect_cancels_has(effect_id id, effect_id member)
{
    return member < EFFECT_COUNT && (effect_cancels(id) >> member & 1);
}

const SC_ROM char *effect_tooltip(effect_id id)
{
    return sc_effect_tooltips[id < EFFECT_COUNT ? id : (effect_id)EFFECT_COUNT];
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

level_id level_find(int32_t key)
{
    if (key < 1 || key > 5)
        return NO_LEVEL;
    return (level_id)((unsigned)(key - 1));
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

SC_SHARED static int sc_calc_strength(SC_REGISTER sc_creature *c)
{
    int value = c->base.strength;
    if (c->bonus.strength_times != 0)
        value = value * 3 >> 1;
    if (value > 255)
        value = 255;
    if (value == sc_stat(c, STAT_STRENGTH))
        return 0;
    c->stat[STAT_STRENGTH] = (uint32_t)value;
    return 1;
}

SC_SHARED static void sc_calc_max_hp(SC_REGISTER sc_creature *c)
{
    int32_t value = (int32_t)c->base.max_hp + c->bonus.max_hp;
    if (c->bonus.max_hp_percent != 0)
        value = value + ((value * c->bonus.max_hp_percent + INT32_C(100000)) / 100 - 1000);
    if (value < 1)
        value = 1;
    if (kind_group(c->kind) == GROUP_HEROES && value > 9999)
        value = 9999;
    c->stat[STAT_MAX_HP] = (uint32_t)value;
}

/* strength */
SC_SHARED static void sc_calc_attack_power(SC_REGISTER sc_creature *c)
{
    int value = (int)(sc_stat(c, STAT_STRENGTH) + c->bonus.attack_power);
    c->stat[STAT_ATTACK_POWER] = (uint32_t)value;
}

/* stamina */
SC_SHARED static void sc_calc_defense(SC_REGISTER sc_creature *c)
{
    int value = (int)sc_stat(c, STAT_STAMINA);
    c->stat[STAT_DEFENSE] = (uint32_t)value;
}

/* magic */
SC_SHARED static void sc_calc_magic_power(SC_REGISTER sc_creature *c)
{
    int value = (int)sc_stat(c, STAT_MAGIC);
    c->stat[STAT_MAGIC_POWER] = (uint32_t)value;
}

/* resistance */
SC_SHARED static void sc_calc_magic_defense(SC_REGISTER sc_creature *c)
{
    int value = (int)sc_stat(c, STAT_RESISTANCE);
    c->stat[STAT_MAGIC_DEFENSE] = (uint32_t)value;
}

/* agility */
SC_SHARED static void sc_calc_evasion(SC_REGISTER sc_creature *c)
{
    int value = (int)sc_stat(c, STAT_AGILITY);
    c->stat[STAT_EVASION] = (uint32_t)value;
}

/* speed */
SC_SHARED static void sc_calc_combat_turn_interval(SC_REGISTER sc_creature *c)
{
    int value = (int)sc_stat(c, STAT_SPEED);
    if (c->bonus.combat_turn_interval_times != 0)
        value = value >> 1;
    if (c->bonus.combat_turn_interval_times_ != 0)
        value = value * 2;
    c->stat[STAT_COMBAT_TURN_INTERVAL] = (uint32_t)value;
}

/* lookup(levels.xp, xp).level */
SC_SHARED static void sc_calc_level(SC_REGISTER sc_creature *c)
{
    int value = level_level(sc_lookup_level_xp(sc_stat(c, STAT_XP)));
    c->stat[STAT_LEVEL] = (uint32_t)value;
}

static void sc_update_strength(sc_creature *c)
{
    if (sc_calc_strength(c))
        sc_calc_attack_power(c);
}

static void sc_calculate_all(sc_creature *c)
{
    sc_calc_strength(c);
    sc_calc_max_hp(c);
    sc_calc_attack_power(c);
    sc_calc_defense(c);
    sc_calc_magic_power(c);
    sc_calc_magic_defense(c);
    sc_calc_evasion(c);
    sc_calc_combat_turn_interval(c);
    sc_calc_level(c);
}

static void sc_add_to_strength_times(sc_creature *c, int amount)
{
    c->bonus.strength_times = (uint8_t)(c->bonus.strength_times + amount);
    sc_update_strength(c);
}

static void sc_add_to_attack_power(sc_creature *c, int amount)
{
    c->bonus.attack_power = (uint8_t)(c->bonus.attack_power + amount);
    sc_calc_attack_power(c);
}

static void sc_add_to_combat_turn_interval_times(sc_creature *c, int amount)
{
    c->bonus.combat_turn_interval_times = (uint8_t)(c->bonus.combat_turn_interval_times + amount);
    sc_calc_combat_turn_interval(c);
}

static void sc_add_to_combat_turn_interval_times_(sc_creature *c, int amount)
{
    c->bonus.combat_turn_interval_times_ = (uint8_t)(c->bonus.combat_turn_interval_times_ + amount);
    sc_calc_combat_turn_interval(c);
}

static void sc_add_to_max_hp(sc_creature *c, int amount)
{
    c->bonus.max_hp = (int16_t)(c->bonus.max_hp + amount);
    sc_calc_max_hp(c);
}

static void sc_add_to_max_hp_percent(sc_creature *c, int amount)
{
    c->bonus.max_hp_percent = (uint8_t)(c->bonus.max_hp_percent + amount);
    sc_calc_max_hp(c);
}

static void (*const SC_ROM sc_modifiers[])(sc_creature *c, int amount) = {
    sc_add_to_strength_times,
    sc_add_to_attack_power,
    sc_add_to_combat_turn_interval_times,
    sc_add_to_combat_turn_interval_times_,
    sc_add_to_max_hp,
    sc_add_to_max_hp_percent,
};

static void sc_copy_bases(sc_creature *c)
{
    c->base.strength = kind_strength(c->kind);
    c->stat[STAT_STAMINA] = (uint32_t)kind_stamina(c->kind);
    c->stat[STAT_MAGIC] = (uint32_t)kind_magic(c->kind);
    c->stat[STAT_RESISTANCE] = (uint32_t)kind_resistance(c->kind);
    c->stat[STAT_AGILITY] = (uint32_t)kind_agility(c->kind);
    c->stat[STAT_SPEED] = (uint32_t)kind_speed(c->kind);
    c->base.max_hp = kind_max_hp(c->kind);
    c->stat[STAT_MAX_MP] = (uint32_t)kind_max_mp(c->kind);
    c->stat[STAT_XP] = (uint32_t)kind_xp(c->kind);
}

static sc_value sc_row_base(sc_kind_id kind, sc_stat_id stat)
{
    switch (stat) {
    case STAT_STRENGTH: return (sc_value)kind_strength(kind);
    case STAT_STAMINA: return (sc_value)kind_stamina(kind);
    case STAT_MAGIC: return (sc_value)kind_magic(kind);
    case STAT_RESISTANCE: return (sc_value)kind_resistance(kind);
    case STAT_AGILITY: return (sc_value)kind_agility(kind);
    case STAT_SPEED: return (sc_value)kind_speed(kind);
    case STAT_MAX_HP: return (sc_value)kind_max_hp(kind);
    case STAT_MAX_MP: return (sc_value)kind_max_mp(kind);
    case STAT_XP: return (sc_value)kind_xp(kind);
    default: return 0;
    }
}

sc_value sc_base(const sc_creature *c, sc_stat_id stat)
{
    switch (stat) {
    case STAT_STRENGTH: return (sc_value)c->base.strength;
    case STAT_STAMINA: return (sc_value)c->stat[STAT_STAMINA];
    case STAT_MAGIC: return (sc_value)c->stat[STAT_MAGIC];
    case STAT_RESISTANCE: return (sc_value)c->stat[STAT_RESISTANCE];
    case STAT_AGILITY: return (sc_value)c->stat[STAT_AGILITY];
    case STAT_SPEED: return (sc_value)c->stat[STAT_SPEED];
    case STAT_MAX_HP: return (sc_value)c->base.max_hp;
    case STAT_MAX_MP: return (sc_value)c->stat[STAT_MAX_MP];
    case STAT_XP: return (sc_value)c->stat[STAT_XP];
    default: return 0;
    }
}

static void sc_store_base(sc_creature *c, sc_stat_id stat, sc_value value)
{
    switch (stat) {
    case STAT_STRENGTH: c->base.strength = (uint8_t)value; sc_update_strength(c); break;
    case STAT_STAMINA: c->stat[STAT_STAMINA] = (uint32_t)value; sc_calc_defense(c); break;
    case STAT_MAGIC: c->stat[STAT_MAGIC] = (uint32_t)value; sc_calc_magic_power(c); break;
    case STAT_RESISTANCE: c->stat[STAT_RESISTANCE] = (uint32_t)value; sc_calc_magic_defense(c); break;
    case STAT_AGILITY: c->stat[STAT_AGILITY] = (uint32_t)value; sc_calc_evasion(c); break;
    case STAT_SPEED: c->stat[STAT_SPEED] = (uint32_t)value; sc_calc_combat_turn_interval(c); break;
    case STAT_MAX_HP: c->base.max_hp = (uint32_t)value; sc_calc_max_hp(c); break;
    case STAT_MAX_MP: c->stat[STAT_MAX_MP] = (uint32_t)value; break;
    case STAT_XP: c->stat[STAT_XP] = (uint32_t)value; sc_calc_level(c); break;
    default: break;
    }
}

/* Each after those that its max depends on. */
static const SC_ROM sc_meter_id sc_meter_order[] = {METER_HP, METER_MP, METER_TURN};

/* Sets a meter, to its max at most, and gives the change. */
SC_INLINE sc_value sc_move_meter(SC_REGISTER sc_creature *c, sc_meter_id meter, sc_value value)
{
    sc_value before;
    switch (meter) {
    case METER_HP:
        before = sc_meter(c, METER_HP);
        if (value > sc_stat(c, STAT_MAX_HP))
            value = sc_stat(c, STAT_MAX_HP);
        c->meter[METER_HP] = (sc_meter_cell)value;
        break;
    case METER_MP:
        before = sc_meter(c, METER_MP);
        if (value > sc_stat(c, STAT_MAX_MP))
            value = sc_stat(c, STAT_MAX_MP);
        c->meter[METER_MP] = (sc_meter_cell)value;
        break;
    default:
        before = sc_meter(c, METER_TURN);
        if (value > sc_stat(c, STAT_COMBAT_TURN_INTERVAL))
            value = sc_stat(c, STAT_COMBAT_TURN_INTERVAL);
        c->meter[METER_TURN] = (sc_meter_cell)value;
        break;
    }
    return value - before;
}

#define SC_METER_TOP INT32_MAX

sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter)
{
    switch (meter) {
    case METER_HP: return sc_stat(c, STAT_MAX_HP);
    case METER_MP: return sc_stat(c, STAT_MAX_MP);
    default: return sc_stat(c, STAT_COMBAT_TURN_INTERVAL);
    }
}

static int sc_meter_applies(const sc_creature *c, sc_meter_id meter)
{
    (void)c;
    (void)meter;
    return 1;
}

static sc_value sc_meter_start(sc_meter_id meter)
{
    switch (meter) {
    case METER_HP: return INT32_C(264000);
    case METER_MP: return 32767;
    default: return 0;
    }
}

static int sc_meter_is_plain(sc_meter_id meter)
{
    switch (meter) {
    case METER_MP:
    case METER_TURN: return 1;
    default: return 0;
    }
}

#define sc_is_over_max(c) (sc_meter(c, METER_HP) > sc_stat(c, STAT_MAX_HP) || \
    sc_meter(c, METER_MP) > sc_stat(c, STAT_MAX_MP) || \
    sc_meter(c, METER_TURN) > sc_stat(c, STAT_COMBAT_TURN_INTERVAL))

#define sc_is_down(c) (!c->meter[METER_HP])

#define SC_ONLY_SLOT(item) item_slot(item)

static int sc_accepts(sc_slot_id slot, sc_item_id item)
{
    return SC_ONLY_SLOT(item) == slot;
}

#include "statc_rules.inc"

static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value)
{
    switch (stat) {
    case STAT_STRENGTH:
    case STAT_STAMINA:
    case STAT_MAGIC:
    case STAT_RESISTANCE:
    case STAT_AGILITY:
    case STAT_SPEED: return sc_hold(value, 1, 255);
    case STAT_MAX_HP: return kind_group(c->kind) == GROUP_ENEMIES ? sc_hold(value, 1, INT32_C(240000)) : sc_hold(value, 1, 9999);
    case STAT_MAX_MP: return kind_group(c->kind) == GROUP_ENEMIES ? sc_hold(value, 1, 32767) : sc_hold(value, 1, 999);
    case STAT_XP: return sc_hold(value, 0, INT32_C(9999999));
    default: return sc_hold(value, 0, 0);
    }
}

static void sc_layers_of_strength(const sc_creature *c, sc_layers *out)
{
    int value = c->base.strength;
    if (c->bonus.strength_times != 0)
        value = value * 3 >> 1;
    out->scaled = (int)(value - c->base.strength);
    out->raw = value;
}

static void sc_layers_of_attack_power(const sc_creature *c, sc_layers *out)
{
    int gear = (int)sc_gear_bonus(c, SC_MOD_ATTACK_POWER);
    out->formula = sc_stat(c, STAT_STRENGTH);
    out->gear = gear;
    out->effects = c->bonus.attack_power - gear;
    out->raw = sc_stat(c, STAT_STRENGTH) + c->bonus.attack_power;
}

static void sc_layers_of_defense(const sc_creature *c, sc_layers *out)
{
    out->formula = sc_stat(c, STAT_STAMINA);
    out->raw = sc_stat(c, STAT_STAMINA);
}

static void sc_layers_of_magic_power(const sc_creature *c, sc_layers *out)
{
    out->formula = sc_stat(c, STAT_MAGIC);
    out->raw = sc_stat(c, STAT_MAGIC);
}

static void sc_layers_of_magic_defense(const sc_creature *c, sc_layers *out)
{
    out->formula = sc_stat(c, STAT_RESISTANCE);
    out->raw = sc_stat(c, STAT_RESISTANCE);
}

static void sc_layers_of_evasion(const sc_creature *c, sc_layers *out)
{
    out->formula = sc_stat(c, STAT_AGILITY);
    out->raw = sc_stat(c, STAT_AGILITY);
}

static void sc_layers_of_combat_turn_interval(const sc_creature *c, sc_layers *out)
{
    int value = (int)sc_stat(c, STAT_SPEED);
    if (c->bonus.combat_turn_interval_times != 0)
        value = value >> 1;
    if (c->bonus.combat_turn_interval_times_ != 0)
        value = value * 2;
    out->formula = sc_stat(c, STAT_SPEED);
    out->scaled = value - sc_stat(c, STAT_SPEED);
    out->raw = value;
}

static void sc_layers_of_max_hp(const sc_creature *c, sc_layers *out)
{
    int32_t sum = (int32_t)c->base.max_hp + c->bonus.max_hp;
    int32_t value = sum;
    if (c->bonus.max_hp_percent != 0)
        value = value + ((value * c->bonus.max_hp_percent + INT32_C(100000)) / 100 - 1000);
    out->effects = c->bonus.max_hp;
    out->scaled = value - sum;
    out->raw = value;
}

static void sc_layers_of_level(const sc_creature *c, sc_layers *out)
{
    int formula = level_level(sc_lookup_level_xp(sc_stat(c, STAT_XP)));
    out->formula = formula;
    out->raw = formula;
}

static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out)
{
    switch (stat) {
    case STAT_STRENGTH: sc_layers_of_strength(c, out); break;
    case STAT_ATTACK_POWER: sc_layers_of_attack_power(c, out); break;
    case STAT_DEFENSE: sc_layers_of_defense(c, out); break;
    case STAT_MAGIC_POWER: sc_layers_of_magic_power(c, out); break;
    case STAT_MAGIC_DEFENSE: sc_layers_of_magic_defense(c, out); break;
    case STAT_EVASION: sc_layers_of_evasion(c, out); break;
    case STAT_COMBAT_TURN_INTERVAL: sc_layers_of_combat_turn_interval(c, out); break;
    case STAT_MAX_HP: sc_layers_of_max_hp(c, out); break;
    case STAT_LEVEL: sc_layers_of_level(c, out); break;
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
    if (w->on_event || !value)
        sc_meter_moved(w, c, METER_HP, before);
}

static int sc_on_use_attack(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    int32_t value3;
    /* target.hp -= max(1, self.attack_power - target.defense / 2) */
    int value = (int)((int)sc_stat(self, STAT_ATTACK_POWER) * 2 - sc_stat(target, STAT_DEFENSE));
    int32_t value2 = sc_meter(target, METER_HP) - ((value < 2 ? 2 : value) >> 1);
    (void)args;
    sc_set_meter_hp(w, target, value2 < 0 ? (int32_t)0 : value2);
    /* if target.hp == 0: self.xp += target.kind.bounty */
    if (sc_meter(target, METER_HP) == 0) {
        value3 = sc_stat(self, STAT_XP) + (int)kind_bounty(target->kind);
        sc_put_base(self, STAT_XP, value3 > INT32_C(9999999) ? INT32_C(9999999) : value3);
    }
    return 0;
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

static const SC_ROM sc_action *sc_action_for(sc_action_id action)
{
    switch (action) {
    case ACTION_ATTACK: return &sc_action_of_attack;
    default: return 0;
    }
}

static const SC_ROM char *const SC_ROM sc_outcome_keys[] = {
    SC_TEXT("none"),
    SC_TEXT(""),
};

const SC_ROM char *sc_outcome_key(sc_outcome_id outcome)
{
    return sc_outcome_keys[outcome < SC_OUTCOME_COUNT ? outcome : (sc_outcome_id)SC_OUTCOME_COUNT];
}

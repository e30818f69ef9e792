/* Made by statc from the pack `attributes`. Edit the tables, not this file. */
#include "attributes.h"

/* avr-gcc would turn a switch into a table in RAM, and takes equal tables in flash for unset ones. */
#if defined(__FLASH) && !defined(__clang__)
#pragma GCC optimize("no-tree-switch-conversion")
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

/* What the runtime is to know of this pack. */
#define SC_HAS_MOVING_MAX 1
#define SC_PLAY_MOVES_MAX 0
#define SC_METERS_MOVE_MAX 0
#define SC_HAS_BYTE_BONUSES 1
#define SC_HAS_SLOT_READERS 0
#define SC_HAS_EFFECT_READERS 0
#define SC_LIMITS_EFFECTS 0
#define SC_LISTS_EFFECTS 0
#define SC_HAS_ENDLESS_EFFECTS 1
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
#define SC_NEEDS_PUT_BASE 0
#define SC_NEEDS_OUTCOME 1
#define SC_NEEDS_GEAR_BONUS 1
#define SC_ITEM_MODS(id) item_mods(id)
#define SC_EFFECT_MODS(id) effect_mods(id)
#define SC_EFFECT_TURNS(id) effect_turns(id)
typedef uint_fast8_t sc_mod_count;

typedef uint8_t sc_row;
typedef struct {
    uint32_t hash;
    sc_row id;
} sc_key;

enum {
    SC_MOD_MIGHT_WHEN_LAST_STAND,
    SC_MOD_PERCEPTION,
    SC_MOD_ACCURACY,
    SC_MOD_DEFLECTION
};

#include "attributes_actions_rows.h"
#include "attributes_effects_rows.h"
#include "attributes_items_rows.h"
#include "attributes_meters_rows.h"
#include "attributes_outcomes_rows.h"
#include "attributes_slots_rows.h"
#include "attributes_stats_rows.h"
#include "attributes_kinds_rows.h"

static outcome_id sc_lookup_outcome_from(int32_t value)
{
    outcome_id low = 0, high = OUTCOME_COUNT;
    while (high - low > 1) {
        outcome_id middle = (outcome_id)(low + ((high - low) >> 1));
        if ((int32_t)outcome_from(middle) <= value)
            low = middle;
        else
            high = middle;
    }
    return low;
}

/* n / d as n * m >> s, which is exact for each n that it is given. It takes a 32-bit product, and
 * with no multiplier that costs more than dividing. */
#if defined(__CC65__) || defined(__SDCC)
#define SC_DIVIDE_WIDE(n, d, m, s) ((int)((unsigned)(n) / d##u))
#else
#define SC_DIVIDE_WIDE(n, d, m, s) ((int)((uint32_t)(n) * UINT32_C(m) >> s))
#endif

static const SC_ROM sc_outcome_id sc_outcome_of_outcome_id[] = {
    SC_OUTCOME_MISS,
    SC_OUTCOME_GLANCE,
    SC_OUTCOME_HIT,
    SC_OUTCOME_CRIT,
};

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

static const SC_ROM char *sc_outcomes_by_name_key(uint_fast16_t at)
{
    outcome_id id = (outcome_id)sc_outcomes_by_name[at];
    return outcome_keys[id];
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

meter_id meter_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_meters_by_name_key, METER_COUNT);
    if (at == METER_COUNT)
        return NO_METER;
    return (meter_id)sc_meters_by_name[at].id;
}

outcome_id outcome_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_outcomes_by_name_key, OUTCOME_COUNT);
    if (at == OUTCOME_COUNT)
        return NO_OUTCOME;
    return (outcome_id)sc_outcomes_by_name[at];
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

/* (score - 10) * step */
int formula_modifier(int score, int step)
{
    if (score < 1)
        score = 1;
    if (score > 99)
        score = 99;
    if (step < 1)
        step = 1;
    if (step > 3)
        step = 3;
    return (score - 10) * step;
}

/* lookup(outcomes.from, roll + performer.accuracy - defense) */
outcome_id formula_resolution(const sc_creature *performer, int defense, int roll)
{
    if (defense < -99)
        defense = -99;
    if (defense > 999)
        defense = 999;
    if (roll < 1)
        roll = 1;
    if (roll > 100)
        roll = 100;
    return sc_lookup_outcome_from(roll + sc_stat(performer, STAT_ACCURACY) - defense);
}

/* 1 + modifier(who.might, 3) / 100 */
int formula_might_factor_x100(const sc_creature *who)
{
    return 100 + (sc_stat(who, STAT_MIGHT) - 10) * 3;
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

SC_SHARED static int sc_calc_perception(SC_REGISTER sc_creature *c)
{
    int value = c->base.perception + c->bonus.perception;
    if (value > 99)
        value = 99;
    if (value == sc_stat(c, STAT_PERCEPTION))
        return 0;
    c->stat[STAT_PERCEPTION] = (int16_t)value;
    return 1;
}

/* modifier(perception, 1) */
SC_SHARED static void sc_calc_accuracy(SC_REGISTER sc_creature *c)
{
    int value = c->base.accuracy + (sc_stat(c, STAT_PERCEPTION) - 10) + c->bonus.accuracy;
    if (value < -99)
        value = -99;
    if (value > 999)
        value = 999;
    c->stat[STAT_ACCURACY] = (int16_t)value;
}

/* modifier(perception, 3) */
SC_SHARED static void sc_calc_interrupt(SC_REGISTER sc_creature *c)
{
    int value = (sc_stat(c, STAT_PERCEPTION) - 10) * 3;
    c->stat[STAT_INTERRUPT] = (int16_t)value;
}

/* modifier(resolve, 1) */
SC_SHARED static void sc_calc_deflection(SC_REGISTER sc_creature *c)
{
    int value = c->base.deflection + (sc_stat(c, STAT_RESOLVE) - 10) + c->bonus.deflection;
    if (value < -99)
        value = -99;
    if (value > 999)
        value = 999;
    c->stat[STAT_DEFLECTION] = (int16_t)value;
}

/* modifier(dexterity, 2) + modifier(perception, 2) */
SC_SHARED static void sc_calc_reflex(SC_REGISTER sc_creature *c)
{
    int value = c->base.reflex + ((sc_stat(c, STAT_DEXTERITY) - 10) * 2 + (sc_stat(c, STAT_PERCEPTION) - 10) * 2);
    if (value < -99)
        value = -99;
    if (value > 999)
        value = 999;
    c->stat[STAT_REFLEX] = (int16_t)value;
}

/* modifier(intellect, 2) + modifier(resolve, 2) */
SC_SHARED static void sc_calc_will(SC_REGISTER sc_creature *c)
{
    int value = c->base.will + ((sc_stat(c, STAT_INTELLECT) - 10) * 2 + (sc_stat(c, STAT_RESOLVE) - 10) * 2);
    if (value < -99)
        value = -99;
    if (value > 999)
        value = 999;
    c->stat[STAT_WILL] = (int16_t)value;
}

SC_SHARED static int sc_calc_might(SC_REGISTER sc_creature *c)
{
    int chosen = sc_meter(c, METER_HEALTH) * 2 < sc_stat(c, STAT_MAX_HEALTH) ? c->bonus.might_when_last_stand : 0;
    int value = c->base.might + chosen;
    if (value > 99)
        value = 99;
    if (value == sc_stat(c, STAT_MIGHT))
        return 0;
    c->stat[STAT_MIGHT] = (int16_t)value;
    return 1;
}

/* modifier(constitution, 2) + modifier(might, 2) */
SC_SHARED static void sc_calc_fortitude(SC_REGISTER sc_creature *c)
{
    int value = c->base.fortitude + ((sc_stat(c, STAT_CONSTITUTION) - 10) * 2 + (sc_stat(c, STAT_MIGHT) - 10) * 2);
    if (value < -99)
        value = -99;
    if (value > 999)
        value = 999;
    c->stat[STAT_FORTITUDE] = (int16_t)value;
}

static void sc_update_might(sc_creature *c)
{
    if (sc_calc_might(c))
        sc_calc_fortitude(c);
}

static void sc_update_perception(sc_creature *c)
{
    if (sc_calc_perception(c)) {
        sc_calc_accuracy(c);
        sc_calc_interrupt(c);
        sc_calc_reflex(c);
    }
}

static void sc_calculate_all(sc_creature *c)
{
    sc_calc_perception(c);
    sc_calc_accuracy(c);
    sc_calc_interrupt(c);
    sc_calc_deflection(c);
    sc_calc_reflex(c);
    sc_calc_will(c);
    sc_calc_might(c);
    sc_calc_fortitude(c);
}

static void (*const SC_ROM sc_modifiers[])(sc_creature *c) = {
    /* SC_MOD_MIGHT_WHEN_LAST_STAND */ sc_update_might,
    /* SC_MOD_PERCEPTION */ sc_update_perception,
    /* SC_MOD_ACCURACY */ sc_calc_accuracy,
    /* SC_MOD_DEFLECTION */ sc_calc_deflection,
};

static void sc_copy_bases(sc_creature *c)
{
    c->stat[STAT_CONSTITUTION] = (int16_t)kind_constitution(c->kind);
    c->stat[STAT_DEXTERITY] = (int16_t)kind_dexterity(c->kind);
    c->stat[STAT_INTELLECT] = (int16_t)kind_intellect(c->kind);
    c->base.might = kind_might(c->kind);
    c->base.perception = kind_perception(c->kind);
    c->stat[STAT_RESOLVE] = (int16_t)kind_resolve(c->kind);
    c->stat[STAT_MAX_HEALTH] = (int16_t)kind_max_health(c->kind);
    c->base.accuracy = (int16_t)kind_accuracy(c->kind);
    c->base.deflection = (int16_t)kind_deflection(c->kind);
    c->base.fortitude = (int16_t)kind_fortitude(c->kind);
    c->base.reflex = (int16_t)kind_reflex(c->kind);
    c->base.will = (int16_t)kind_will(c->kind);
}

static sc_value sc_row_base(sc_kind_id kind, sc_stat_id stat)
{
    switch (stat) {
    case STAT_CONSTITUTION: return (sc_value)kind_constitution(kind);
    case STAT_DEXTERITY: return (sc_value)kind_dexterity(kind);
    case STAT_INTELLECT: return (sc_value)kind_intellect(kind);
    case STAT_MIGHT: return (sc_value)kind_might(kind);
    case STAT_PERCEPTION: return (sc_value)kind_perception(kind);
    case STAT_RESOLVE: return (sc_value)kind_resolve(kind);
    case STAT_MAX_HEALTH: return (sc_value)kind_max_health(kind);
    case STAT_ACCURACY: return (sc_value)kind_accuracy(kind);
    case STAT_DEFLECTION: return (sc_value)kind_deflection(kind);
    case STAT_FORTITUDE: return (sc_value)kind_fortitude(kind);
    case STAT_REFLEX: return (sc_value)kind_reflex(kind);
    case STAT_WILL: return (sc_value)kind_will(kind);
    default: return 0;
    }
}

sc_value sc_base(const sc_creature *c, sc_stat_id stat)
{
    switch (stat) {
    case STAT_CONSTITUTION: return (sc_value)c->stat[STAT_CONSTITUTION];
    case STAT_DEXTERITY: return (sc_value)c->stat[STAT_DEXTERITY];
    case STAT_INTELLECT: return (sc_value)c->stat[STAT_INTELLECT];
    case STAT_MIGHT: return (sc_value)c->base.might;
    case STAT_PERCEPTION: return (sc_value)c->base.perception;
    case STAT_RESOLVE: return (sc_value)c->stat[STAT_RESOLVE];
    case STAT_MAX_HEALTH: return (sc_value)c->stat[STAT_MAX_HEALTH];
    case STAT_ACCURACY: return (sc_value)c->base.accuracy;
    case STAT_DEFLECTION: return (sc_value)c->base.deflection;
    case STAT_FORTITUDE: return (sc_value)c->base.fortitude;
    case STAT_REFLEX: return (sc_value)c->base.reflex;
    case STAT_WILL: return (sc_value)c->base.will;
    default: return 0;
    }
}

static void sc_store_base(sc_creature *c, sc_stat_id stat, sc_value value)
{
    switch (stat) {
    case STAT_CONSTITUTION: c->stat[STAT_CONSTITUTION] = (int16_t)value; sc_calc_fortitude(c); break;
    case STAT_DEXTERITY: c->stat[STAT_DEXTERITY] = (int16_t)value; sc_calc_reflex(c); break;
    case STAT_INTELLECT: c->stat[STAT_INTELLECT] = (int16_t)value; sc_calc_will(c); break;
    case STAT_MIGHT: c->base.might = (uint8_t)value; sc_update_might(c); break;
    case STAT_PERCEPTION: c->base.perception = (uint8_t)value; sc_update_perception(c); break;
    case STAT_RESOLVE: c->stat[STAT_RESOLVE] = (int16_t)value; sc_calc_deflection(c); sc_calc_will(c); break;
    case STAT_MAX_HEALTH: c->stat[STAT_MAX_HEALTH] = (int16_t)value; sc_update_might(c); break;
    case STAT_ACCURACY: c->base.accuracy = (int16_t)value; sc_calc_accuracy(c); break;
    case STAT_DEFLECTION: c->base.deflection = (int16_t)value; sc_calc_deflection(c); break;
    case STAT_FORTITUDE: c->base.fortitude = (int16_t)value; sc_calc_fortitude(c); break;
    case STAT_REFLEX: c->base.reflex = (int16_t)value; sc_calc_reflex(c); break;
    case STAT_WILL: c->base.will = (int16_t)value; sc_calc_will(c); break;
    default: break;
    }
}

/* Each after those that its max depends on. */
static const SC_ROM sc_meter_id sc_meter_order[] = {METER_HEALTH};

/* Sets a meter, to its max at most, and gives the change. */
SC_INLINE sc_value sc_move_meter(SC_REGISTER sc_creature *c, sc_meter_id meter, sc_value value)
{
    sc_value before;
    switch (meter) {
    default:
        before = sc_meter(c, METER_HEALTH);
        if (value > sc_stat(c, STAT_MAX_HEALTH))
            value = sc_stat(c, STAT_MAX_HEALTH);
        c->meter[METER_HEALTH] = (sc_meter_cell)value;
        sc_update_might(c);
        break;
    }
    return value - before;
}

#define SC_METER_TOP INT16_MAX

sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter)
{
    (void)meter;
    return sc_stat(c, STAT_MAX_HEALTH);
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
    return 9999;
}

static int sc_meter_is_plain(sc_meter_id meter)
{
    (void)meter;
    return 0;
}

#define sc_is_over_max(c) (sc_meter(c, METER_HEALTH) > sc_stat(c, STAT_MAX_HEALTH))

#define sc_is_down(c) (!c->meter[METER_HEALTH])

#define SC_ONLY_SLOT(item) item_slot(item)

static int sc_accepts(sc_slot_id slot, sc_item_id item)
{
    return SC_ONLY_SLOT(item) == slot;
}

#include "statc_rules.inc"

static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value)
{
    (void)c;
    switch (stat) {
    case STAT_CONSTITUTION:
    case STAT_DEXTERITY:
    case STAT_INTELLECT:
    case STAT_MIGHT:
    case STAT_PERCEPTION:
    case STAT_RESOLVE: return sc_hold(value, 1, 99);
    case STAT_MAX_HEALTH: return sc_hold(value, 1, 9999);
    case STAT_ACCURACY:
    case STAT_DEFLECTION:
    case STAT_FORTITUDE:
    case STAT_REFLEX:
    case STAT_WILL: return sc_hold(value, -99, 999);
    default: return sc_hold(value, 0, 0);
    }
}

static void sc_layers_of_might(const sc_creature *c, sc_layers *out)
{
    int flat = sc_meter(c, METER_HEALTH) * 2 < sc_stat(c, STAT_MAX_HEALTH) ? c->bonus.might_when_last_stand : 0;
    out->effects = flat;
    out->raw = c->base.might + flat;
}

static void sc_layers_of_perception(const sc_creature *c, sc_layers *out)
{
    out->effects = c->bonus.perception;
    out->raw = c->base.perception + c->bonus.perception;
}

static void sc_layers_of_accuracy(const sc_creature *c, sc_layers *out)
{
    int formula = sc_stat(c, STAT_PERCEPTION) - 10;
    int gear = sc_gear_bonus(c, SC_MOD_ACCURACY);
    out->formula = formula;
    out->gear = gear;
    out->effects = c->bonus.accuracy - gear;
    out->raw = c->base.accuracy + formula + c->bonus.accuracy;
}

static void sc_layers_of_interrupt(const sc_creature *c, sc_layers *out)
{
    int formula = (sc_stat(c, STAT_PERCEPTION) - 10) * 3;
    out->formula = formula;
    out->raw = formula;
}

static void sc_layers_of_deflection(const sc_creature *c, sc_layers *out)
{
    int formula = sc_stat(c, STAT_RESOLVE) - 10;
    out->formula = formula;
    out->effects = c->bonus.deflection;
    out->raw = c->base.deflection + formula + c->bonus.deflection;
}

static void sc_layers_of_fortitude(const sc_creature *c, sc_layers *out)
{
    int formula = (sc_stat(c, STAT_CONSTITUTION) - 10) * 2 + (sc_stat(c, STAT_MIGHT) - 10) * 2;
    out->formula = formula;
    out->raw = c->base.fortitude + formula;
}

static void sc_layers_of_reflex(const sc_creature *c, sc_layers *out)
{
    int formula = (sc_stat(c, STAT_DEXTERITY) - 10) * 2 + (sc_stat(c, STAT_PERCEPTION) - 10) * 2;
    out->formula = formula;
    out->raw = c->base.reflex + formula;
}

static void sc_layers_of_will(const sc_creature *c, sc_layers *out)
{
    int formula = (sc_stat(c, STAT_INTELLECT) - 10) * 2 + (sc_stat(c, STAT_RESOLVE) - 10) * 2;
    out->formula = formula;
    out->raw = c->base.will + formula;
}

static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out)
{
    switch (stat) {
    case STAT_MIGHT: sc_layers_of_might(c, out); break;
    case STAT_PERCEPTION: sc_layers_of_perception(c, out); break;
    case STAT_ACCURACY: sc_layers_of_accuracy(c, out); break;
    case STAT_INTERRUPT: sc_layers_of_interrupt(c, out); break;
    case STAT_DEFLECTION: sc_layers_of_deflection(c, out); break;
    case STAT_FORTITUDE: sc_layers_of_fortitude(c, out); break;
    case STAT_REFLEX: sc_layers_of_reflex(c, out); break;
    case STAT_WILL: sc_layers_of_will(c, out); break;
    default: break;
    }
}

SC_SHARED static void sc_set_meter_health(sc_world *w, SC_REGISTER sc_creature *c, sc_value value)
{
    sc_value before = sc_meter(c, METER_HEALTH);
    if (c->dead && value > before)
        return;
    if (value < 0)
        value = 0;
    if (value > sc_stat(c, STAT_MAX_HEALTH))
        value = sc_stat(c, STAT_MAX_HEALTH);
    c->meter[METER_HEALTH] = (sc_meter_cell)value;
    sc_update_might(c);
    if (w->on_event || !value)
        sc_meter_moved(w, c, METER_HEALTH, before);
}

static int sc_on_use_strike(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* let result = resolution(self, target.deflection, 1d100) */
    int roll = (int)sc_dice(w, 1, 100, 0x7F);
    outcome_id result = sc_lookup_outcome_from(roll + 1 + sc_stat(self, STAT_ACCURACY) - sc_stat(target, STAT_DEFLECTION));
    (void)args;
    /* target.health -= 12 * might_factor(self) * result.factor; stop result */
    sc_set_meter_health(w, target, sc_meter(target, METER_HEALTH) - SC_DIVIDE_WIDE((100 + (sc_stat(self, STAT_MIGHT) - 10) * 3) * 3 * outcome_factor_x10(result), 250, 8389, 21));
    sc_set_outcome(w, target, sc_outcome_of_outcome_id[result]);
    return 1;
}

static int sc_on_each_fire_wall(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* let result = resolution(self, target.reflex, 1d100) */
    int roll = (int)sc_dice(w, 1, 100, 0x7F);
    outcome_id result = sc_lookup_outcome_from(roll + 1 + sc_stat(self, STAT_ACCURACY) - sc_stat(target, STAT_REFLEX));
    (void)args;
    /* target.health -= 20 * might_factor(self) * result.factor; stop result */
    sc_set_meter_health(w, target, sc_meter(target, METER_HEALTH) - SC_DIVIDE_WIDE((100 + (sc_stat(self, STAT_MIGHT) - 10) * 3) * outcome_factor_x10(result), 50, 5243, 18));
    sc_set_outcome(w, target, sc_outcome_of_outcome_id[result]);
    return 1;
}

static int sc_on_use_mend(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)args;
    /* target.health += 10 * might_factor(self) */
    sc_set_meter_health(w, target, sc_meter(target, METER_HEALTH) + SC_DIVIDE_WIDE(100 + (sc_stat(self, STAT_MIGHT) - 10) * 3, 10, 205, 11));
    return 0;
}

sc_status action_strike(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_STRIKE);
    sc_on_use_strike(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_strike = {NULL, NULL, NULL, action_strike, NULL, ACTION_STRIKE, /* needs_target */ 1, /* needs_args */ 0};

static const SC_ROM sc_action sc_action_of_fire_wall = {NULL, NULL, sc_on_each_fire_wall, NULL, NULL, ACTION_FIRE_WALL, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_fire_wall(sc_world *w, sc_creature *self, sc_creature *target)
{
    return sc_perform(w, &sc_action_of_fire_wall, self, &target, target != NULL, NULL);
}

sc_status action_mend(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_MEND);
    sc_on_use_mend(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_mend = {NULL, NULL, NULL, action_mend, NULL, ACTION_MEND, /* needs_target */ 1, /* needs_args */ 0};

static const SC_ROM sc_action *sc_action_for(sc_action_id action)
{
    switch (action) {
    case ACTION_STRIKE: return &sc_action_of_strike;
    case ACTION_FIRE_WALL: return &sc_action_of_fire_wall;
    case ACTION_MEND: return &sc_action_of_mend;
    default: return 0;
    }
}

static const SC_ROM char *const SC_ROM sc_outcome_keys[] = {
    SC_TEXT("none"),
    SC_TEXT("miss"),
    SC_TEXT("glance"),
    SC_TEXT("hit"),
    SC_TEXT("crit"),
    SC_TEXT(""),
};

const SC_ROM char *sc_outcome_key(sc_outcome_id outcome)
{
    return sc_outcome_keys[outcome < SC_OUTCOME_COUNT ? outcome : (sc_outcome_id)SC_OUTCOME_COUNT];
}

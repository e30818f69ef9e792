/* Made by statc from the pack `forum`. Edit the tables, not this file. */
#include "forum.h"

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
#define SC_HAS_DEATH_STEPS 1
#define SC_EXPIRING_EFFECTS 0
#define SC_NEEDS_PUT_METER 1
#define SC_NEEDS_HARM 1
#define SC_NEEDS_PUT_BASE 0
#define SC_NEEDS_OUTCOME 0
#define SC_NEEDS_GEAR_BONUS 0
#define SC_EFFECT_TURNS(id) effect_turns(id)
#define SC_ACTION_COOLDOWN(id) action_cooldown(id)
#define SC_MAY_FIRE_HURT(c) (((c)->timers[0].active & (SC_BIT(EFFECT_THICK_SKIN))))
#define SC_MAY_FIRE_DEATH(c) (((c)->timers[0].active & (SC_BIT(EFFECT_LIFE_AFTER_DEATH))))

typedef uint8_t sc_row;
typedef struct {
    uint32_t hash;
    sc_row id;
} sc_key;

#include "forum_actions_rows.h"
#include "forum_effects_rows.h"
#include "forum_meters_rows.h"
#include "forum_stats_rows.h"
#include "forum_kinds_rows.h"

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

static const SC_ROM char *sc_meters_by_name_key(uint_fast16_t at)
{
    meter_id id = (meter_id)sc_meters_by_name[at].id;
    return meter_keys[id];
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

meter_id meter_find(const SC_ANY char *key)
{
    uint_fast16_t at = sc_search_keys(key, sc_meters_by_name_key, METER_COUNT);
    if (at == METER_COUNT)
        return NO_METER;
    return (meter_id)sc_meters_by_name[at].id;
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
    {0, 0},
    {0, 0},
    {sc_effects_by_name, sizeof sc_effects_by_name / sizeof(sc_key)},
    {sc_actions_by_name, sizeof sc_actions_by_name / sizeof(sc_key)},
};

SC_SHARED static void sc_calc_max_ego(SC_REGISTER sc_creature *c)
{
    int value = (int)c->base.max_ego;
    if (value < 1)
        value = 1;
    c->stat[STAT_MAX_EGO] = (uint16_t)value;
}

SC_SHARED static void sc_calc_max_pwnage(SC_REGISTER sc_creature *c)
{
    int value = (int)c->base.max_pwnage;
    if (value < 1)
        value = 1;
    c->stat[STAT_MAX_PWNAGE] = (uint16_t)value;
}

static void sc_calculate_all(sc_creature *c)
{
    sc_calc_max_ego(c);
    sc_calc_max_pwnage(c);
}

static void sc_copy_bases(sc_creature *c)
{
    c->base.max_ego = (uint16_t)kind_max_ego(c->kind);
    c->base.max_pwnage = (uint16_t)kind_max_pwnage(c->kind);
    c->stat[STAT_MAX_DOUCHEBAGGERY] = (uint16_t)kind_max_douchebaggery(c->kind);
}

static sc_value sc_row_base(sc_kind_id kind, sc_stat_id stat)
{
    switch (stat) {
    case STAT_MAX_EGO: return (sc_value)kind_max_ego(kind);
    case STAT_MAX_PWNAGE: return (sc_value)kind_max_pwnage(kind);
    case STAT_MAX_DOUCHEBAGGERY: return (sc_value)kind_max_douchebaggery(kind);
    default: return 0;
    }
}

sc_value sc_base(const sc_creature *c, sc_stat_id stat)
{
    switch (stat) {
    case STAT_MAX_EGO: return (sc_value)c->base.max_ego;
    case STAT_MAX_PWNAGE: return (sc_value)c->base.max_pwnage;
    case STAT_MAX_DOUCHEBAGGERY: return (sc_value)c->stat[STAT_MAX_DOUCHEBAGGERY];
    default: return 0;
    }
}

static void sc_store_base(sc_creature *c, sc_stat_id stat, sc_value value)
{
    switch (stat) {
    case STAT_MAX_EGO: c->base.max_ego = (uint16_t)value; sc_calc_max_ego(c); break;
    case STAT_MAX_PWNAGE: c->base.max_pwnage = (uint16_t)value; sc_calc_max_pwnage(c); break;
    case STAT_MAX_DOUCHEBAGGERY: c->stat[STAT_MAX_DOUCHEBAGGERY] = (uint16_t)value; break;
    default: break;
    }
}

/* Each after those that its max depends on. */
static const SC_ROM sc_meter_id sc_meter_order[] = {METER_EGO, METER_PWNAGE, METER_DOUCHEBAGGERY};

/* Sets a meter, to its max at most, and gives the change. */
SC_INLINE sc_value sc_move_meter(SC_REGISTER sc_creature *c, sc_meter_id meter, sc_value value)
{
    sc_value before;
    switch (meter) {
    case METER_EGO:
        before = sc_meter(c, METER_EGO);
        if (value > (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO)))
            value = (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO));
        c->meter[METER_EGO] = (sc_meter_cell)value;
        break;
    case METER_PWNAGE:
        before = sc_meter(c, METER_PWNAGE);
        if (value > (kind_group(c->kind) == GROUP_ENEMIES ? sc_stat(c, STAT_MAX_PWNAGE) : 0))
            value = (kind_group(c->kind) == GROUP_ENEMIES ? sc_stat(c, STAT_MAX_PWNAGE) : 0);
        c->meter[METER_PWNAGE] = (sc_meter_cell)value;
        break;
    default:
        before = sc_meter(c, METER_DOUCHEBAGGERY);
        if (value > (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_DOUCHEBAGGERY)))
            value = (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_DOUCHEBAGGERY));
        c->meter[METER_DOUCHEBAGGERY] = (sc_meter_cell)value;
        break;
    }
    return value - before;
}

#define SC_METER_TOP INT16_MAX

sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter)
{
    switch (meter) {
    case METER_EGO: return kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO);
    case METER_PWNAGE: return kind_group(c->kind) == GROUP_ENEMIES ? sc_stat(c, STAT_MAX_PWNAGE) : 0;
    default: return kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_DOUCHEBAGGERY);
    }
}

static int sc_meter_applies(const sc_creature *c, sc_meter_id meter)
{
    switch (meter) {
    case METER_EGO:
    case METER_DOUCHEBAGGERY: return kind_group(c->kind) == GROUP_ENEMIES ? 0 : 1;
    case METER_PWNAGE: return kind_group(c->kind) == GROUP_ENEMIES ? 1 : 0;
    default: return 1;
    }
}

static sc_value sc_meter_start(sc_meter_id meter)
{
    switch (meter) {
    case METER_EGO:
    case METER_PWNAGE: return 999;
    default: return 99;
    }
}

static int sc_meter_is_plain(sc_meter_id meter)
{
    (void)meter;
    return 0;
}

#define sc_is_over_max(c) (sc_meter(c, METER_EGO) > sc_stat(c, STAT_MAX_EGO) || \
    sc_meter(c, METER_PWNAGE) > sc_stat(c, STAT_MAX_PWNAGE) || \
    sc_meter(c, METER_DOUCHEBAGGERY) > sc_stat(c, STAT_MAX_DOUCHEBAGGERY))

#define sc_is_down(c) ((kind_group(c->kind) == GROUP_ENEMIES ? 0 : !c->meter[METER_EGO]) || (kind_group(c->kind) == GROUP_ENEMIES ? !c->meter[METER_PWNAGE] : 0))

static unsigned sc_cooldown_index(sc_action_id action)
{
    switch (action) {
    case ACTION_ASCII: return SC_COOLDOWN_OF_ASCII;
    case ACTION_RANT: return SC_COOLDOWN_OF_RANT;
    case ACTION_GLOAT: return SC_COOLDOWN_OF_GLOAT;
    case ACTION_LIFE_AFTER_DEATH: return SC_COOLDOWN_OF_LIFE_AFTER_DEATH;
    case ACTION_IGNORE: return SC_COOLDOWN_OF_IGNORE;
    case ACTION_SOCK_PUPPET: return SC_COOLDOWN_OF_SOCK_PUPPET;
    default: return SC_COOLDOWN_COUNT;
    }
}

#include "statc_rules.inc"

static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value)
{
    (void)c;
    switch (stat) {
    case STAT_MAX_EGO:
    case STAT_MAX_PWNAGE: return sc_hold(value, 1, 999);
    case STAT_MAX_DOUCHEBAGGERY: return sc_hold(value, 0, 99);
    default: return sc_hold(value, 0, 0);
    }
}

static void sc_layers_of_max_ego(const sc_creature *c, sc_layers *out)
{
    out->raw = (int)c->base.max_ego;
}

static void sc_layers_of_max_pwnage(const sc_creature *c, sc_layers *out)
{
    out->raw = (int)c->base.max_pwnage;
}

static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out)
{
    switch (stat) {
    case STAT_MAX_EGO: sc_layers_of_max_ego(c, out); break;
    case STAT_MAX_PWNAGE: sc_layers_of_max_pwnage(c, out); break;
    default: break;
    }
}

SC_SHARED static void sc_harm_meter_pwnage(sc_world *w, SC_REGISTER sc_creature *c, sc_value value, sc_creature *attacker)
{
    sc_value before = sc_meter(c, METER_PWNAGE);
    if (c->dead && value > before)
        return;
    if (value < 0)
        value = 0;
    if (value > (kind_group(c->kind) == GROUP_ENEMIES ? sc_stat(c, STAT_MAX_PWNAGE) : 0))
        value = (kind_group(c->kind) == GROUP_ENEMIES ? sc_stat(c, STAT_MAX_PWNAGE) : 0);
    c->meter[METER_PWNAGE] = (sc_meter_cell)value;
    if (w->on_event || !value || SC_MAY_FIRE_HURT(c))
        sc_harmed(w, c, before, attacker, METER_PWNAGE);
}

SC_SHARED static void sc_set_meter_douchebaggery(sc_world *w, SC_REGISTER sc_creature *c, sc_value value)
{
    sc_value before = sc_meter(c, METER_DOUCHEBAGGERY);
    if (value < 0)
        value = 0;
    if (value > (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_DOUCHEBAGGERY)))
        value = (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_DOUCHEBAGGERY));
    c->meter[METER_DOUCHEBAGGERY] = (sc_meter_cell)value;
    if (w->on_event)
        sc_meter_moved(w, c, METER_DOUCHEBAGGERY, before);
}

static int sc_on_use_ascii(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* target.pwnage -= 7..9 */
    int roll = (int)sc_dice(w, 1, 3, 0x3);
    (void)args;
    sc_harm_meter_pwnage(w, target, sc_meter(target, METER_PWNAGE) - (roll + 7), self);
    /* self.douchebaggery -= 1 */
    sc_set_meter_douchebaggery(w, self, sc_meter(self, METER_DOUCHEBAGGERY) - 1);
    return 0;
}

static int sc_on_use_rant(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* target.pwnage -= 4 + 12 * (1 - self.ego / self.max_ego) */
    int dividend = (sc_stat(self, STAT_MAX_EGO) - sc_meter(self, METER_EGO)) * 12;
    int chosen = dividend < 0 ? -1 - (-1 - dividend) / sc_stat(self, STAT_MAX_EGO) : dividend / sc_stat(self, STAT_MAX_EGO);
    int value = 4 + chosen;
    (void)args;
    sc_harm_meter_pwnage(w, target, sc_meter(target, METER_PWNAGE) - (value < 0 ? 0 : value), self);
    return 0;
}

static int sc_on_use_nitpick(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)args;
    /* target.pwnage -= if(target.kind.topic == tech, 10, 3) */
    sc_harm_meter_pwnage(w, target, sc_meter(target, METER_PWNAGE) - (kind_topic(target->kind) == KIND_TOPIC_TECH ? 10 : 3), self);
    return 0;
}

SC_SHARED static void sc_set_meter_ego(sc_world *w, SC_REGISTER sc_creature *c, sc_value value)
{
    sc_value before = sc_meter(c, METER_EGO);
    if (c->dead && value > before)
        return;
    if (value < 0)
        value = 0;
    if (value > (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO)))
        value = (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO));
    c->meter[METER_EGO] = (sc_meter_cell)value;
    if (w->on_event || !value)
        sc_meter_moved(w, c, METER_EGO, before);
}

static int sc_on_use_gloat(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)args;
    /* target.pwnage -= 3; self.ego += 5 */
    sc_harm_meter_pwnage(w, target, sc_meter(target, METER_PWNAGE) - 3, self);
    sc_set_meter_ego(w, self, sc_meter(self, METER_EGO) + 5);
    return 0;
}

static int sc_on_use_life_after_death(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)target, (void)args;
    /* self.douchebaggery -= 2; apply self life_after_death */
    sc_set_meter_douchebaggery(w, self, sc_meter(self, METER_DOUCHEBAGGERY) - 2);
    sc_start_effect(w, self, EFFECT_LIFE_AFTER_DEATH, sc_usual_turns(EFFECT_LIFE_AFTER_DEATH));
    sc_settle(w, self);
    return 0;
}

static void sc_on_death_life_after_death(sc_world *w, sc_creature *self)
{
    /* self.ego = self.max_ego / 2; remove self life_after_death */
    sc_set_meter_ego(w, self, sc_stat(self, STAT_MAX_EGO) >> 1);
    sc_drop_effect(w, self, EFFECT_LIFE_AFTER_DEATH);
    sc_settle(w, self);
}

static int sc_on_use_ignore(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)target, (void)args;
    /* apply self thick_skin */
    sc_start_effect(w, self, EFFECT_THICK_SKIN, sc_usual_turns(EFFECT_THICK_SKIN));
    sc_settle(w, self);
    return 0;
}

SC_SHARED static void sc_harm_meter_ego(sc_world *w, SC_REGISTER sc_creature *c, sc_value value, sc_creature *attacker)
{
    sc_value before = sc_meter(c, METER_EGO);
    if (c->dead && value > before)
        return;
    if (value < 0)
        value = 0;
    if (value > (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO)))
        value = (kind_group(c->kind) == GROUP_ENEMIES ? 0 : sc_stat(c, STAT_MAX_EGO));
    c->meter[METER_EGO] = (sc_meter_cell)value;
    if (w->on_event || !value || SC_MAY_FIRE_HURT(c))
        sc_harmed(w, c, before, attacker, METER_EGO);
}

static int sc_on_use_flame(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* target.ego -= 1d6 + 2 */
    int roll = (int)sc_dice(w, 1, 6, 0x7);
    (void)args;
    sc_harm_meter_ego(w, target, sc_meter(target, METER_EGO) - (roll + 3), self);
    return 0;
}

static int sc_on_use_sock_puppet(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    (void)args;
    /* call summon_sock_puppet(self, target) */
    summon_sock_puppet(w, self, target);
    return 0;
}

static void sc_on_hurt_thick_skin(sc_world *w, sc_creature *self, sc_creature *target, sc_value amount)
{
    (void)target;
    /* if self.ego > 0: self.ego += amount / 2 */
    if (sc_meter(self, METER_EGO) > 0)
        sc_set_meter_ego(w, self, sc_meter(self, METER_EGO) + (amount >> 1));
}

static void sc_fire_hurt(sc_world *w, sc_creature *c, sc_creature *attacker, sc_value amount)
{
    if ((c->timers[0].active & SC_BIT(EFFECT_THICK_SKIN)) && SC_READY_FOR_HURT(w, c))
        sc_on_hurt_thick_skin(w, c, attacker, amount);
}

static void sc_fire_death(sc_world *w, sc_creature *c)
{
    if ((c->timers[0].active & SC_BIT(EFFECT_LIFE_AFTER_DEATH)) && SC_READY_FOR_DEATH(w, c))
        sc_on_death_life_after_death(w, c);
}

/* self.douchebaggery >= 1 */
static sc_status sc_allows_ascii(const sc_creature *self, const sc_creature *target, const int32_t *args)
{
    (void)target, (void)args;
    if (sc_meter(self, METER_DOUCHEBAGGERY) < 1)
        return SC_REQUIREMENT;
    return SC_OK;
}

sc_status action_ascii(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    sc_status status;
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, SC_COOLDOWN_OF_ASCII))
        return SC_COOLDOWN;
    if ((status = sc_allows_ascii(self, target, NULL)) != SC_OK)
        return status;
    SC_START_COOLDOWN(self, SC_COOLDOWN_OF_ASCII, ACTION_ASCII);
    SC_BEGIN_ACTION(w, self, ACTION_ASCII);
    sc_on_use_ascii(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_ascii = {sc_allows_ascii, NULL, NULL, action_ascii, NULL, ACTION_ASCII, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_rant(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, SC_COOLDOWN_OF_RANT))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, SC_COOLDOWN_OF_RANT, ACTION_RANT);
    SC_BEGIN_ACTION(w, self, ACTION_RANT);
    sc_on_use_rant(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_rant = {NULL, NULL, NULL, action_rant, NULL, ACTION_RANT, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_nitpick(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_NITPICK);
    sc_on_use_nitpick(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_nitpick = {NULL, NULL, NULL, action_nitpick, NULL, ACTION_NITPICK, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_gloat(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, SC_COOLDOWN_OF_GLOAT))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, SC_COOLDOWN_OF_GLOAT, ACTION_GLOAT);
    SC_BEGIN_ACTION(w, self, ACTION_GLOAT);
    sc_on_use_gloat(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_gloat = {NULL, NULL, NULL, action_gloat, NULL, ACTION_GLOAT, /* needs_target */ 1, /* needs_args */ 0};

/* self.douchebaggery >= 2 */
static sc_status sc_allows_life_after_death(const sc_creature *self, const sc_creature *target, const int32_t *args)
{
    (void)target, (void)args;
    if (sc_meter(self, METER_DOUCHEBAGGERY) < 2)
        return SC_REQUIREMENT;
    return SC_OK;
}

sc_status action_life_after_death(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    sc_status status;
    if (!target)
        target = self;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, SC_COOLDOWN_OF_LIFE_AFTER_DEATH))
        return SC_COOLDOWN;
    if ((status = sc_allows_life_after_death(self, target, NULL)) != SC_OK)
        return status;
    SC_START_COOLDOWN(self, SC_COOLDOWN_OF_LIFE_AFTER_DEATH, ACTION_LIFE_AFTER_DEATH);
    SC_BEGIN_ACTION(w, self, ACTION_LIFE_AFTER_DEATH);
    sc_on_use_life_after_death(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_life_after_death = {sc_allows_life_after_death, NULL, NULL, action_life_after_death, NULL, ACTION_LIFE_AFTER_DEATH, /* needs_target */ 0, /* needs_args */ 0};

sc_status action_ignore(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        target = self;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, SC_COOLDOWN_OF_IGNORE))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, SC_COOLDOWN_OF_IGNORE, ACTION_IGNORE);
    SC_BEGIN_ACTION(w, self, ACTION_IGNORE);
    sc_on_use_ignore(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_ignore = {NULL, NULL, NULL, action_ignore, NULL, ACTION_IGNORE, /* needs_target */ 0, /* needs_args */ 0};

sc_status action_flame(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_FLAME);
    sc_on_use_flame(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_flame = {NULL, NULL, NULL, action_flame, NULL, ACTION_FLAME, /* needs_target */ 1, /* needs_args */ 0};

sc_status action_sock_puppet(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    if (SC_IS_COOLING(self, SC_COOLDOWN_OF_SOCK_PUPPET))
        return SC_COOLDOWN;
    SC_START_COOLDOWN(self, SC_COOLDOWN_OF_SOCK_PUPPET, ACTION_SOCK_PUPPET);
    SC_BEGIN_ACTION(w, self, ACTION_SOCK_PUPPET);
    sc_on_use_sock_puppet(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_sock_puppet = {NULL, NULL, NULL, action_sock_puppet, NULL, ACTION_SOCK_PUPPET, /* needs_target */ 1, /* needs_args */ 0};

static const SC_ROM sc_action *sc_action_for(sc_action_id action)
{
    switch (action) {
    case ACTION_ASCII: return &sc_action_of_ascii;
    case ACTION_RANT: return &sc_action_of_rant;
    case ACTION_NITPICK: return &sc_action_of_nitpick;
    case ACTION_GLOAT: return &sc_action_of_gloat;
    case ACTION_LIFE_AFTER_DEATH: return &sc_action_of_life_after_death;
    case ACTION_IGNORE: return &sc_action_of_ignore;
    case ACTION_FLAME: return &sc_action_of_flame;
    case ACTION_SOCK_PUPPET: return &sc_action_of_sock_puppet;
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

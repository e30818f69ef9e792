/* Made by statc from the pack `duel`. Edit the tables, not this file. */
#include "duel.h"

/* avr-gcc would turn a switch into a table in RAM, and takes equal tables in flash for unset ones. */
#if defined(__FLASH) && !defined(__clang__)
#pragma GCC optimize("no-tree-switch-conversion")
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

/* What the runtime is to know of this pack. */
#define SC_HAS_MOVING_MAX 0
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
#define SC_TIMER_GROUPS 0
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
#define SC_NEEDS_GEAR_BONUS 0
#define SC_STAT_LABELS(id) stat_labels(id)
#define SC_METER_LABELS(id) meter_labels(id)

typedef uint8_t sc_row;
typedef struct {
    uint32_t hash;
    sc_row id;
} sc_key;

#include "duel_actions_rows.h"
#include "duel_meters_rows.h"
#include "duel_stats_rows.h"
#include "duel_kinds_rows.h"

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

/* 0.5 + (attacker.reaction + attacker.luck - target.reaction - target.luck) * 0.25 */
int formula_initiative_x100(const sc_creature *attacker, const sc_creature *target)
{
    return (2 + (sc_stat(attacker, STAT_REACTION) + sc_stat(attacker, STAT_LUCK) - sc_stat(target, STAT_REACTION) - sc_stat(target, STAT_LUCK))) * 25;
}

/* 0.5 + attacker.accuracy * 0.25 + (attacker.luck - target.luck) * 0.2 - distance * 0.025 */
int formula_hit_chance_x1000(const sc_creature *attacker, const sc_creature *target, int distance)
{
    if (distance < 0)
        distance = 0;
    if (distance > 100)
        distance = 100;
    return (((2 + sc_stat(attacker, STAT_ACCURACY)) * 5 + (sc_stat(attacker, STAT_LUCK) - sc_stat(target, STAT_LUCK)) * 4) * 2 - distance) * 25;
}

/* 1 - target.endurance * 0.25 - target.health * 0.25 */
int formula_death_chance_x100(const sc_creature *target)
{
    return (4 + (-sc_stat(target, STAT_ENDURANCE) - sc_meter(target, METER_HEALTH))) * 25;
}

/* 0.75 - target.endurance * 0.25 */
int formula_wound_chance_x100(const sc_creature *target)
{
    return (3 - sc_stat(target, STAT_ENDURANCE)) * 25;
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
    {0, 0},
    {sc_actions_by_name, sizeof sc_actions_by_name / sizeof(sc_key)},
};

static void sc_calculate_all(sc_creature *c)
{
    (void)c;
}

static void sc_copy_bases(sc_creature *c)
{
    c->stat[STAT_ENDURANCE] = kind_endurance(c->kind);
    c->stat[STAT_ACCURACY] = kind_accuracy(c->kind);
    c->stat[STAT_REACTION] = kind_reaction(c->kind);
    c->stat[STAT_LUCK] = kind_luck(c->kind);
}

static sc_value sc_row_base(sc_kind_id kind, sc_stat_id stat)
{
    switch (stat) {
    case STAT_ENDURANCE: return (sc_value)kind_endurance(kind);
    case STAT_ACCURACY: return (sc_value)kind_accuracy(kind);
    case STAT_REACTION: return (sc_value)kind_reaction(kind);
    case STAT_LUCK: return (sc_value)kind_luck(kind);
    default: return 0;
    }
}

sc_value sc_base(const sc_creature *c, sc_stat_id stat)
{
    switch (stat) {
    case STAT_ENDURANCE: return (sc_value)c->stat[STAT_ENDURANCE];
    case STAT_ACCURACY: return (sc_value)c->stat[STAT_ACCURACY];
    case STAT_REACTION: return (sc_value)c->stat[STAT_REACTION];
    case STAT_LUCK: return (sc_value)c->stat[STAT_LUCK];
    default: return 0;
    }
}

static void sc_store_base(sc_creature *c, sc_stat_id stat, sc_value value)
{
    switch (stat) {
    case STAT_ENDURANCE: c->stat[STAT_ENDURANCE] = (uint8_t)value; break;
    case STAT_ACCURACY: c->stat[STAT_ACCURACY] = (uint8_t)value; break;
    case STAT_REACTION: c->stat[STAT_REACTION] = (uint8_t)value; break;
    case STAT_LUCK: c->stat[STAT_LUCK] = (uint8_t)value; break;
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
        if (value > 2)
            value = 2;
        c->meter[METER_HEALTH] = (sc_meter_cell)value;
        break;
    }
    return value - before;
}

#define SC_METER_TOP INT16_MAX

sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter)
{
    (void)c;
    (void)meter;
    return 2;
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
    return 2;
}

static int sc_meter_is_plain(sc_meter_id meter)
{
    (void)meter;
    return 0;
}

#define sc_is_down(c) (!c->meter[METER_HEALTH])

#include "statc_rules.inc"

static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value)
{
    (void)c;
    switch (stat) {
    case STAT_ENDURANCE:
    case STAT_ACCURACY:
    case STAT_REACTION:
    case STAT_LUCK: return sc_hold(value, 0, 1);
    default: return sc_hold(value, 0, 0);
    }
}

static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out)
{
    (void)c;
    (void)stat;
    (void)out;
}

SC_SHARED static void sc_set_meter_health(sc_world *w, SC_REGISTER sc_creature *c, sc_value value)
{
    sc_value before = sc_meter(c, METER_HEALTH);
    if (c->dead && value > before)
        return;
    if (value < 0)
        value = 0;
    if (value > 2)
        value = 2;
    c->meter[METER_HEALTH] = (sc_meter_cell)value;
    if (w->on_event || !value)
        sc_meter_moved(w, c, METER_HEALTH, before);
}

static int sc_on_use_shoot(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    int passed2;
    int passed3;
    int distance = (int)(args[0] < 0 ? (int32_t)0 : args[0] > 100 ? (int32_t)100 : args[0]);
    /* if not chance(hit_chance(self, target, distance)): stop miss */
    int passed = sc_chance16(w, ((2 + sc_stat(self, STAT_ACCURACY)) * 5 + (sc_stat(self, STAT_LUCK) - sc_stat(target, STAT_LUCK)) * 4) * 2 - distance, 40);
    if (!passed) {
        sc_set_outcome(w, target, SC_OUTCOME_MISS);
        return 1;
    }
    /* if chance(death_chance(target)): target.health = 0; stop killed */
    passed2 = sc_chance16(w, 4 + (-sc_stat(target, STAT_ENDURANCE) - sc_meter(target, METER_HEALTH)), 4);
    if (passed2) {
        sc_set_meter_health(w, target, 0);
        sc_set_outcome(w, target, SC_OUTCOME_KILLED);
        return 1;
    }
    /* if chance(wound_chance(target)): target.health = 1; stop wounded */
    passed3 = sc_chance16(w, 3 - sc_stat(target, STAT_ENDURANCE), 4);
    if (passed3) {
        sc_set_meter_health(w, target, 1);
        sc_set_outcome(w, target, SC_OUTCOME_WOUNDED);
        return 1;
    }
    /* stop unharmed */
    sc_set_outcome(w, target, SC_OUTCOME_UNHARMED);
    return 1;
}

static int sc_on_use_challenge(sc_world *w, sc_creature *self, sc_creature *target, const int32_t *args)
{
    /* if chance(initiative(self, target)): stop first */
    int passed = sc_chance16(w, 2 + (sc_stat(self, STAT_REACTION) + sc_stat(self, STAT_LUCK) - sc_stat(target, STAT_REACTION) - sc_stat(target, STAT_LUCK)), 4);
    (void)args;
    if (passed) {
        sc_set_outcome(w, target, SC_OUTCOME_FIRST);
        return 1;
    }
    /* stop second */
    sc_set_outcome(w, target, SC_OUTCOME_SECOND);
    return 1;
}

static sc_status sc_do_shoot(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target, const int32_t *args)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_SHOOT);
    sc_on_use_shoot(w, self, target, args);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_shoot = {NULL, NULL, NULL, NULL, sc_do_shoot, ACTION_SHOOT, /* needs_target */ 1, /* needs_args */ 1};

sc_status action_shoot(sc_world *w, sc_creature *self, sc_creature *target, int distance)
{
    int32_t args[1];
    args[0] = distance;
    return sc_do_shoot(w, self, target, args);
}

sc_status action_challenge(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, sc_creature *target)
{
    if (!target)
        return SC_INVALID;
    if (w->actor)
        return SC_BUSY;
    if (SC_IS_EITHER_DEAD(self, target))
        return SC_DEAD;
    SC_BEGIN_ACTION(w, self, ACTION_CHALLENGE);
    sc_on_use_challenge(w, self, target, NULL);
    SC_END_ACTION(w);
    return SC_OK;
}

static const SC_ROM sc_action sc_action_of_challenge = {NULL, NULL, NULL, action_challenge, NULL, ACTION_CHALLENGE, /* needs_target */ 1, /* needs_args */ 0};

static const SC_ROM sc_action *sc_action_for(sc_action_id action)
{
    switch (action) {
    case ACTION_SHOOT: return &sc_action_of_shoot;
    case ACTION_CHALLENGE: return &sc_action_of_challenge;
    default: return 0;
    }
}

static const SC_ROM char *const SC_ROM sc_outcome_keys[] = {
    SC_TEXT("none"),
    SC_TEXT("miss"),
    SC_TEXT("killed"),
    SC_TEXT("wounded"),
    SC_TEXT("unharmed"),
    SC_TEXT("first"),
    SC_TEXT("second"),
    SC_TEXT(""),
};

const SC_ROM char *sc_outcome_key(sc_outcome_id outcome)
{
    return sc_outcome_keys[outcome < SC_OUTCOME_COUNT ? outcome : (sc_outcome_id)SC_OUTCOME_COUNT];
}

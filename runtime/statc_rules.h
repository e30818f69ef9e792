/* statc runtime: the calls of a rule set. Its own header includes this one, after the types. */
#ifndef STATC_RULES_H
#define STATC_RULES_H

#ifdef SC_DEBUG
unsigned long sc_checked(unsigned long id, unsigned long count);
#define SC_ID(id, count) sc_checked((unsigned long)(id), count)
#else
#define SC_ID(id, count) (id)
#endif

/* What the game passes in. It is never narrower than sc_value. */
#if SC_HAS_64_BITS
typedef int64_t sc_wide;
typedef uint64_t sc_magnitude;
#define SC_WIDE_MAX INT64_MAX
#else
typedef int32_t sc_wide;
typedef uint32_t sc_magnitude;
#define SC_WIDE_MAX INT32_MAX
#endif

/* base + formula + gear + effects + scaled == raw */
typedef struct {
    sc_value base, formula;
    sc_value gear, effects; /* flat modifiers */
    sc_value scaled;        /* what percents and multipliers added */
    sc_value raw, total;
} sc_layers;

sc_status sc_spawn(sc_world *w, sc_creature *c, sc_kind_id kind);
sc_status sc_set_kind(sc_world *w, sc_creature *c, sc_kind_id kind);
#define sc_kind(c) ((sc_kind_id)(c)->kind)
#if SC_HAS_VITALS
#define sc_alive(c) (!(c)->dead)
#else
#define sc_alive(c) ((c) != NULL)
#endif

#define sc_stat(c, id) ((sc_value)(c)->stat[SC_ID(id, SC_STAT_COUNT)])
sc_value sc_raw(const sc_creature *c, sc_stat_id stat);
sc_value sc_base(const sc_creature *c, sc_stat_id stat);
void sc_explain(const sc_creature *c, sc_stat_id stat, sc_layers *out);
sc_status sc_set_base(sc_world *w, sc_creature *c, sc_stat_id stat, sc_wide value);
const SC_ROM char *sc_stat_label(sc_stat_id stat, sc_wide value);

void sc_tick(sc_world *w, sc_creature *c);

#if SC_HAS_METERS
#define sc_meter(c, id) ((sc_value)(c)->meter[SC_ID(id, SC_METER_COUNT)])
sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter);
sc_status sc_meter_add(sc_world *w, sc_creature *c, sc_meter_id meter, sc_wide amount);
const SC_ROM char *sc_meter_label(sc_meter_id meter, sc_wide value);
int sc_next_turn(sc_world *w, sc_creature *all, int count, sc_meter_id meter);
#endif

#if SC_HAS_GEAR
sc_status sc_equip(sc_world *w, sc_creature *c, sc_item_id item);
sc_status sc_equip_in(sc_world *w, sc_creature *c, sc_slot_id slot, sc_item_id item);
sc_status sc_unequip(sc_world *w, sc_creature *c, sc_slot_id slot);
sc_slot_id sc_slot_for(const sc_creature *c, sc_item_id item);
int sc_wears(const sc_creature *c, sc_item_id item);
#define sc_worn(c, slot) ((sc_item_id)(c)->gear[SC_ID(slot, SC_SLOT_COUNT)])
#if SC_HAS_DEFAULTS
sc_item_id sc_item(const sc_creature *c, sc_slot_id slot);
#else
#define sc_item(c, slot) sc_worn(c, slot)
#endif
#endif

#if SC_HAS_STATE
#define sc_state(c, slot) ((sc_value)(c)->state[SC_ID(slot, SC_SLOT_COUNT)])
sc_status sc_set_state(sc_world *w, sc_creature *c, sc_slot_id slot, sc_wide value);
#endif

#if SC_HAS_EFFECTS
sc_status sc_apply(sc_world *w, sc_creature *c, sc_effect_id effect);
sc_status sc_remove(sc_world *w, sc_creature *c, sc_effect_id effect);
uint8_t sc_stacks(const sc_creature *c, sc_effect_id effect);
uint8_t sc_turns_left(const sc_creature *c, sc_effect_id effect);
int sc_immune(const sc_creature *c, sc_effect_id effect);
sc_effect_id sc_effect_at(const sc_creature *c, int position);
#endif

#if SC_HAS_ACTIONS
sc_status sc_act(sc_world *w, sc_creature *self, sc_action_id action, sc_creature *target,
                 const int32_t *args);
/* With `*const *targets` sdcc would refuse every argument. */
sc_status sc_act_all(sc_world *w, sc_creature *self, sc_action_id action, sc_creature *const targets[],
                     int count, const int32_t *args);
sc_status sc_why_not(const sc_creature *self, sc_action_id action, const sc_creature *target,
                     const int32_t *args);
#define sc_can_act(self, action, target, args) (sc_why_not(self, action, target, args) == SC_OK)
uint8_t sc_cooldown(const sc_creature *c, sc_action_id action);
#endif

#define sc_outcome(w) ((sc_outcome_id)(w)->outcome)
const SC_ROM char *sc_outcome_key(sc_outcome_id outcome);

typedef enum { SC_KINDS, SC_STATS, SC_METERS, SC_SLOTS, SC_ITEMS, SC_EFFECTS, SC_ACTIONS } sc_table;

/* A row that a save names, and that is gone or has no room. */
typedef struct {
    sc_table table;
    uint32_t key; /* as sc_key_hash gives it */
} sc_loss;

#define SC_SAVE_SIZE                                                                                        \
    (13U + (5U + SC_NUMBER_BYTES) * (SC_STAT_COUNT + SC_METER_COUNT + SC_SLOT_COUNT) + 6U * SC_SLOT_COUNT + \
     8U * SC_MAX_EFFECTS + 7U * SC_COOLDOWN_COUNT)

/* Gives the bytes written, or 0 if they do not fit. SC_SAVE_SIZE always does. */
size_t sc_save(const sc_creature *c, uint8_t *out, size_t size);
sc_status sc_load(sc_world *w, sc_creature *c, const uint8_t *in, size_t size);

/* Loads what is left. Lists up to `room` losses, and counts them all. */
sc_status sc_salvage(sc_world *w, sc_creature *c, const uint8_t *in, size_t size, sc_loss *losses,
                     size_t room, size_t *count);
uint32_t sc_key_hash(const SC_ANY char *key);

#endif

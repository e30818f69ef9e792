/* What the lab and a compiled pack say to each other. Nothing here depends on the pack. Rows are given by
 * their position in the table, which a lock can make differ from their id; only arguments of actions are ids.
 */
#ifndef STATC_LAB_H
#define STATC_LAB_H

#include "statc.h"

typedef enum {
    SC_LAB_KIND,
    SC_LAB_STAT,
    SC_LAB_BASE,
    SC_LAB_METER,
    SC_LAB_METER_MAX,
    SC_LAB_WORN,
    SC_LAB_ITEM,
    SC_LAB_STATE,
    SC_LAB_SLOT_FOR,
    SC_LAB_STACKS,
    SC_LAB_TURNS,
    SC_LAB_COOLDOWN,
    SC_LAB_BONUS_HOLDS
} sc_lab_reading;

/* What a reading gives in place of a slot or an item that there is not. */
enum { SC_LAB_NONE = -1 };

typedef enum {
    SC_LAB_SPAWN,
    SC_LAB_SET_BASE,
    SC_LAB_SET_METER,
    SC_LAB_SET_STATE,
    SC_LAB_EQUIP, /* the row is the slot, and the value the item */
    SC_LAB_UNEQUIP,
    SC_LAB_APPLY,
    SC_LAB_REMOVE
} sc_lab_change;

typedef struct {
    int64_t base, formula, gear, effects, scaled, raw, total;
} sc_lab_layers;

typedef struct {
    enum { SC_LAB_UNIFORM, SC_LAB_CHANCE, SC_LAB_SUM } kind;
    uint32_t count; /* of dice, or of the cases in which a chance is met */
    uint32_t sides;
} sc_lab_draw;

/* Decides the draws in place of the generator. It gives a result counted from the lowest, or SC_LAB_NONE to
 * leave this one to the generator. */
typedef struct sc_lab_dice sc_lab_dice;
struct sc_lab_dice {
    int64_t (*decide)(sc_lab_dice *dice, sc_lab_draw draw);
};

typedef struct {
    size_t creature_size, save_size;
    sc_lab_dice **dice;
    uint8_t *skipped; /* for each of the game's functions: it was called, and the lab does not have it */

    void (*seed)(sc_world *w, uint32_t seed);
    uint32_t (*rand)(sc_world *w, uint32_t below);
    int64_t (*read)(const sc_creature *c, sc_lab_reading what, uint32_t row);
    sc_status (*change)(sc_world *w, sc_creature *c, sc_lab_change what, uint32_t row, int64_t value);
    void (*explain)(const sc_creature *c, uint32_t stat, sc_lab_layers *out);
    int (*alive)(const sc_creature *c);
    sc_status (*act)(sc_world *w, sc_creature *self, uint32_t action, sc_creature *const *targets, int count,
                     const int32_t *args);
    void (*tick)(sc_world *w, sc_creature *c);
    int (*next_turn)(sc_world *w, sc_creature *all, int count, uint32_t meter);
    size_t (*save)(const sc_creature *c, uint8_t *out, size_t size);
    sc_status (*salvage)(sc_world *w, sc_creature *c, const uint8_t *in, size_t size, uint32_t *lost_keys,
                         size_t *lost_count);
} sc_lab_calls;

enum { SC_LAB_MOST_LOSSES = 16 };

#endif

/* The raid rules written by hand, behind statc's names. Like most games' code it has no events and no saves,
 * and trusts its callers. */
#ifndef RAID_H
#define RAID_H

#include <stdint.h>

enum { KIND_COUNT = 8 };
enum { METER_HP, METER_MP, METER_COUNT };
enum { POISON, REGROWTH, RAGE, WEAK, THORNS, WARD, EFFECT_COUNT };
enum { STING, FIREBALL, ENRAGE, BLESS, BRISTLE, SKILL_COUNT };

typedef enum { SC_OK, SC_INVALID, SC_COOLDOWN, SC_REQUIREMENT } sc_status;

typedef struct {
    uint16_t a, b, c, counter;
} sc_world;

typedef struct {
    int16_t meter[METER_COUNT];
    uint8_t kind, strength, armor, poison_stacks;
    uint8_t turns[EFFECT_COUNT];
    uint8_t fresh; /* a bit for each effect that sits out the next tick */
    uint8_t cooldown[SKILL_COUNT];
} sc_creature;

#define sc_meter(c, id) ((c)->meter[id])
#define sc_alive(c) ((c)->meter[METER_HP] != 0)

/* The workload asks only for powers of two. */
#define sc_rand16(w, below) (random_bits(w) & ((below)-1))

uint16_t random_bits(sc_world *w);
void sc_world_init(sc_world *w, uint16_t seed);
void sc_spawn(sc_world *w, sc_creature *c, uint8_t kind);
void sc_tick(sc_world *w, sc_creature *c);
sc_status action_strike(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_sting(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_fireball(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_enrage(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_bless(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_bristle(sc_world *w, sc_creature *self, sc_creature *target);

#endif

/* The hunt rules written by hand, behind statc's names. Like most games' code it has no events and no saves,
 * and trusts its callers. */
#ifndef HUNT_H
#define HUNT_H

#include <stdint.h>

enum { KIND_COUNT = 8 };
enum { METER_HP, METER_STAMINA, METER_MANA, METER_COUNT };
enum { WEAPON, ARMOR, CHARM, SLOT_COUNT };
enum { BLEED, VENOM, BURNING, CHILL, SNARED, WARY, SUNDERED, FRENZY, WINDED, GUARD, MENDING, EFFECT_COUNT };

enum {
    ITEM_UNARMED,
    ITEM_FANGS,
    ITEM_KNIFE,
    ITEM_SPEAR,
    ITEM_LONGBOW,
    ITEM_MAUL,
    ITEM_LEATHERS,
    ITEM_SCALE_MAIL,
    ITEM_QUILLS,
    ITEM_SNAKE_STONE,
    ITEM_TROLL_TOOTH,
    ITEM_HAWK_FEATHER,
    ITEM_COUNT,
    NO_ITEM = ITEM_COUNT
};

/* Those with a cooldown come first. */
enum {
    ACTION_SMASH,
    ACTION_ENVENOM,
    ACTION_SNARE,
    ACTION_FIREBOLT,
    ACTION_FROST,
    ACTION_MEND,
    ACTION_BRACE,
    ACTION_HOWL,
    COOLDOWN_COUNT,
    ACTION_ATTACK = COOLDOWN_COUNT,
    ACTION_REND
};

typedef enum { SC_OK, SC_COOLDOWN, SC_REQUIREMENT } sc_status;

typedef struct {
    uint16_t a, b, c, counter;
} sc_world;

typedef struct {
    int16_t meter[METER_COUNT], meter_max[METER_COUNT];
    uint16_t active, immune; /* a bit for each effect */
    uint16_t fresh;          /* the effects that sit out the next tick */
    uint8_t kind, agility, spirit, attack, defense, accuracy, evasion, crit;
    uint8_t gear[SLOT_COUNT];
    uint8_t turns[EFFECT_COUNT], stacks[EFFECT_COUNT]; /* read only while the effect is active */
    uint8_t cooldown[COOLDOWN_COUNT];
} sc_creature;

#define sc_meter(c, id) ((c)->meter[id])
#define sc_alive(c) ((c)->meter[METER_HP] != 0)

/* The workload asks only for powers of two. */
#define sc_rand16(w, below) (random_bits(w) & ((below)-1))

uint16_t random_bits(sc_world *w);
void sc_world_init(sc_world *w, uint16_t seed);
void sc_spawn(sc_world *w, sc_creature *c, uint8_t kind);
void sc_equip(sc_world *w, sc_creature *c, uint8_t item);
void sc_tick(sc_world *w, sc_creature *c);
sc_status action_attack(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_smash(sc_world *w, sc_creature *self, sc_creature *target, int effort);
sc_status action_rend(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_envenom(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_snare(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_firebolt(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_frost(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_mend(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_brace(sc_world *w, sc_creature *self, sc_creature *target);
sc_status action_howl(sc_world *w, sc_creature *self, sc_creature *target);

#endif

/* The siege rules written by hand, behind statc's names. Like most games' code it has no events and no saves,
 * and trusts its callers. */
#ifndef SIEGE_H
#define SIEGE_H

#include <stdint.h>

enum { KIND_CAPTAIN = 8, KIND_COUNT = 12 };
enum { METER_HP, METER_MP, METER_GAUGE, METER_COUNT };
enum { ACTION_STRIKE, ACTION_CAST, ACTION_STORM, ACTION_AID, ACTION_DEFEND };
enum {
    POISON,
    BURN,
    FREEZE,
    SLEEP,
    STUN,
    SILENCE,
    BLIND,
    SLOW,
    SUNDER,
    DOOM,
    HASTE,
    PROTECT,
    SHELL,
    BERSERK,
    REGEN,
    VEIL,
    RIPOSTE,
    GUARD,
    RERAISE,
    LAST_STAND,
    EFFECT_COUNT,
    NO_EFFECT = EFFECT_COUNT
};
enum {
    MOVE_SLASH,
    MOVE_SHIELD_BASH,
    MOVE_ARMOR_BREAK,
    MOVE_VENOM_FANG,
    MOVE_SAND_THROW,
    MOVE_FLAME,
    MOVE_FROST,
    MOVE_SMITE,
    MOVE_LULLABY,
    MOVE_HUSH,
    MOVE_DEATH_KNELL,
    MOVE_INFERNO,
    MOVE_BLIZZARD,
    MOVE_THUNDER,
    MOVE_QUAKE,
    MOVE_MIASMA,
    MOVE_CURE,
    MOVE_RENEW,
    MOVE_QUICKEN,
    MOVE_BULWARK,
    MOVE_BARRIER,
    MOVE_WAR_CRY,
    MOVE_SANCTUARY,
    MOVE_EN_GARDE,
    MOVE_SECOND_LIFE,
    MOVE_BRACE,
    MOVE_COUNT
};

typedef enum { SC_OK, SC_COOLDOWN, SC_REQUIREMENT } sc_status;

typedef struct {
    uint16_t a, b, c, counter;
} sc_world;

typedef struct {
    uint32_t active; /* a bit for each effect */
    uint32_t fresh;  /* a bit for each effect that sits out the next tick */
    uint16_t meter[METER_COUNT];
    uint8_t kind, attack, defense, resist, evasion, delay, sunder_stacks, storm_cooldown;
    uint8_t turns[RERAISE]; /* the effects from RERAISE on have no end */
} sc_creature;

typedef struct {
    uint8_t action, element, power, cost, inflicts, sixteenths;
} move_row;

extern const move_row moves[MOVE_COUNT];

#define move_action(id) (moves[id].action)
#define sc_kind(c) ((c)->kind)
#define sc_meter(c, id) ((c)->meter[id])
#define sc_alive(c) ((c)->meter[METER_HP] != 0)

/* The workload asks only for powers of two. */
#define sc_rand16(w, below) (random_bits(w) & ((below)-1))

/* Only the gauge orders turns, and only a storm has several targets. */
#define sc_next_turn(w, all, count, meter) next_turn(all, count)
#define sc_act_all(w, self, action, targets, count, args) \
    storm(w, self, targets, count, &moves[(uint8_t) * (args)])

uint16_t random_bits(sc_world *w);
void sc_world_init(sc_world *w, uint16_t seed);
void sc_spawn(sc_world *w, sc_creature *c, uint8_t kind);
void sc_tick(sc_world *w, sc_creature *c);
uint8_t next_turn(sc_creature *all, uint8_t count);
sc_status sc_act(sc_world *w, sc_creature *self, uint8_t action, sc_creature *target, const int32_t *args);
sc_status storm(sc_world *w, sc_creature *self, sc_creature *const *targets, uint8_t count,
                const move_row *move);
sc_status action_defend(sc_world *w, sc_creature *self, sc_creature *target);

#endif

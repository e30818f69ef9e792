/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#ifndef SC_PACK_JRPG_STATS_H
#define SC_PACK_JRPG_STATS_H

#include <stdint.h>

typedef uint8_t stat_id;
enum {
    STAT_STRENGTH,
    STAT_STAMINA,
    STAT_MAGIC,
    STAT_RESISTANCE,
    STAT_AGILITY,
    STAT_SPEED,
    STAT_ATTACK_POWER,
    STAT_DEFENSE,
    STAT_MAGIC_POWER,
    STAT_MAGIC_DEFENSE,
    STAT_EVASION,
    STAT_COMBAT_TURN_INTERVAL,
    STAT_MAX_HP,
    STAT_MAX_MP,
    STAT_XP,
    STAT_LEVEL,
    STAT_COUNT
};
#define NO_STAT 255

/* A modifier adds its amount to one of a creature's bonuses. */
typedef uint8_t sc_bonus_id;
typedef struct {
    sc_bonus_id bonus;
    int16_t amount;
} sc_mod;

typedef struct {
    const SC_ROM char *name;
    const SC_ROM char *short_;
} stat_text_row;

extern const SC_ROM stat_text_row stat_texts[STAT_COUNT];

#define stat_name(id) (stat_texts[id].name)
#define stat_has_name(id) (stat_texts[id].name[0] != 0)
#define stat_short(id) (stat_texts[id].short_)
#define stat_has_short(id) (stat_texts[id].short_[0] != 0)

extern const SC_ROM char stat_keys[STAT_COUNT][21];
#define stat_key(id) (stat_keys[id])

stat_id stat_find(const SC_ANY char *key);

#endif

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_STATS_H
#define SC_PACK_DUNGEON_STATS_H

#include <stdint.h>

typedef uint8_t stat_id;
enum {
    STAT_MAX_HP,
    STAT_STRENGTH,
    STAT_AGILITY,
    STAT_DEFENSE,
    STAT_SPEED,
    STAT_EVASION,
    STAT_ACCURACY,
    STAT_DODGE,
    STAT_AIM,
    STAT_CRIT_CHANCE,
    STAT_COUNT
};
#define NO_STAT 255

/* A modifier adds its amount to one of a creature's bonuses. */
typedef uint8_t sc_bonus_id;
typedef struct {
    sc_bonus_id bonus;
    int8_t amount;
} sc_mod;

typedef struct {
    const SC_ROM char *name;
} stat_text_row;

extern const SC_ROM stat_text_row stat_texts[STAT_COUNT];

#define stat_name(id) (stat_texts[id].name)
#define stat_has_name(id) (stat_texts[id].name[0] != 0)

extern const SC_ROM char stat_keys[STAT_COUNT][11];
#define stat_key(id) (stat_keys[id])

stat_id stat_find(const SC_ANY char *key);

#endif

/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#ifndef SC_PACK_JRPG_LEVELS_H
#define SC_PACK_JRPG_LEVELS_H

#include <stdint.h>

typedef uint8_t level_id;
#define LEVEL_COUNT 5
#define NO_LEVEL 255

typedef struct {
    uint16_t xp;
    uint8_t level;
} level_row;

extern const SC_ROM level_row levels[LEVEL_COUNT];

#define level_level(id) (levels[id].level)
#define level_key(id) (levels[id].level)
#define level_xp(id) (levels[id].xp)

level_id level_find(int32_t key);

#endif

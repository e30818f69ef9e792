/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_FLOORS_H
#define SC_PACK_DUNGEON_FLOORS_H

#include <stdint.h>

typedef uint8_t floor_id;
enum {
    FLOOR_CELLAR,
    FLOOR_GATE,
    FLOOR_TOTEMS,
    FLOOR_KENNELS,
    FLOOR_DEN,
    FLOOR_CRYPT,
    FLOOR_SHRINE,
    FLOOR_MINE,
    FLOOR_STAIR,
    FLOOR_THRONE,
    FLOOR_COUNT
};
#define NO_FLOOR 255

#include "dungeon_actions.h"
#include "dungeon_items.h"
#include "dungeon_kinds.h"

typedef struct {
    const SC_ROM char *name;
    uint32_t tint;
    kind_id enemy;
    item_id weapon;
    struct { uint8_t count; action_id at[5]; } moves;
} floor_row;

extern const SC_ROM floor_row floors[FLOOR_COUNT];

#define floor_name(id) (floors[id].name)
#define floor_enemy(id) (floors[id].enemy)
#define floor_weapon(id) (floors[id].weapon)
#define floor_moves(id) (floors[id].moves)
#define floor_has_moves(id) (floors[id].moves.count != 0)
#define floor_tint(id) (floors[id].tint)

extern const SC_ROM char floor_keys[FLOOR_COUNT][8];
#define floor_key(id) (floor_keys[id])

floor_id floor_find(const SC_ANY char *key);
int floor_moves_has(floor_id id, action_id member);

#endif

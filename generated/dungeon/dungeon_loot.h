/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_LOOT_H
#define SC_PACK_DUNGEON_LOOT_H

#include "statc.h"

typedef uint8_t loot_id;
#define LOOT_COUNT 10
#define NO_LOOT 255

#include "dungeon_items.h"

typedef struct {
    item_id item;
    uint8_t from;
    uint8_t to;
    uint8_t odds;
} loot_row;

extern const SC_ROM loot_row loot[LOOT_COUNT];

#define loot_item(id) (loot[id].item)
#define loot_key(id) (loot[id].item)
#define loot_from(id) (loot[id].from)
#define loot_to(id) (loot[id].to)
#define loot_odds(id) (loot[id].odds)

loot_id loot_find(item_id key);
loot_id loot_pick(sc_world *w, const sc_creature *finder, int depth);

#endif

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_SLOTS_H
#define SC_PACK_DUNGEON_SLOTS_H

#include <stdint.h>

typedef uint8_t slot_id;
enum {
    SLOT_WEAPON,
    SLOT_ARMOR,
    SLOT_RING1,
    SLOT_RING2,
    SLOT_AMULET,
    SLOT_COUNT
};
#define NO_SLOT 255

typedef uint8_t slot_accepts_id;
enum {
    SLOT_ACCEPTS_AMULET,
    SLOT_ACCEPTS_ARMOR,
    SLOT_ACCEPTS_RING,
    SLOT_ACCEPTS_WEAPON,
    SLOT_ACCEPTS_COUNT
};
#define NO_SLOT_ACCEPTS 255

#include "dungeon_items.h"

typedef struct {
    uint8_t accepts;
    item_id default_;
} slot_row;

extern const SC_ROM slot_row slots[SLOT_COUNT];

#define slot_accepts(id) (slots[id].accepts)
#define slot_has_accepts(id) (slots[id].accepts != 0)
#define slot_default(id) (slots[id].default_)
#define slot_has_default(id) (slots[id].default_ != NO_ITEM)

extern const SC_ROM char slot_keys[SLOT_COUNT][7];
#define slot_key(id) (slot_keys[id])

extern const SC_ROM char slot_accepts_keys[SLOT_ACCEPTS_COUNT][7];
#define slot_accepts_key(id) (slot_accepts_keys[id])

slot_id slot_find(const SC_ANY char *key);
int slot_accepts_has(slot_id id, slot_accepts_id member);

#endif

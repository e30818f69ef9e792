/* Made by statc from the pack `attributes`. Edit the tables, not this file. */
#ifndef SC_PACK_ATTRIBUTES_ITEMS_H
#define SC_PACK_ATTRIBUTES_ITEMS_H

#include <stdint.h>

typedef uint8_t item_id;
enum {
    ITEM_RAPIER,
    ITEM_COUNT
};
#define NO_ITEM 255

#include "attributes_slots.h"
#include "attributes_stats.h"

typedef struct {
    slot_accepts_id slot;
    struct { uint8_t count; sc_mod at[1]; } mods;
} item_row;

extern const SC_ROM item_row items[ITEM_COUNT];

typedef struct {
    const SC_ROM char *key;
    const SC_ROM char *name;
} item_text_row;

extern const SC_ROM item_text_row item_texts[ITEM_COUNT];

#define item_key(id) (item_texts[id].key)
#define item_name(id) (item_texts[id].name)
#define item_has_name(id) (item_texts[id].name[0] != 0)
#define item_slot(id) (items[id].slot)
#define item_has_slot(id) (items[id].slot != NO_SLOT_ACCEPTS)
#define item_mods(id) (items[id].mods)
#define item_has_mods(id) (items[id].mods.count != 0)

item_id item_find(const SC_ANY char *key);
const SC_ROM char *item_tooltip(item_id id);

#endif

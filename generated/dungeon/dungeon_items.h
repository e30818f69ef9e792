/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_ITEMS_H
#define SC_PACK_DUNGEON_ITEMS_H

#include <stdint.h>

typedef uint8_t item_id;
enum {
    ITEM_FISTS,
    ITEM_AXE,
    ITEM_LEATHER,
    ITEM_CHAIN,
    ITEM_RING_STRENGTH,
    ITEM_RING_LIFE,
    ITEM_AMULET_BEAR,
    ITEM_SPEAR,
    ITEM_MACE,
    ITEM_BRAND,
    ITEM_FANGS,
    ITEM_AMULET_FOX,
    ITEM_COUNT
};
#define NO_ITEM 255

#include "dungeon_elements.h"
#include "dungeon_slots.h"
#include "dungeon_stats.h"

typedef struct {
    uint8_t count, sides;
    uint8_t bonus;
} item_damage_dice;

typedef struct {
    slot_accepts_id slot;
    struct { uint8_t count; sc_mod at[3]; } mods;
    item_damage_dice damage;
    uint8_t has_damage;
    element_id element;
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
#define item_damage(id) (items[id].damage)
#define item_has_damage(id) (items[id].has_damage)
#define item_element(id) (items[id].element)
#define item_has_element(id) (items[id].element != NO_ELEMENT)

item_id item_find(const SC_ANY char *key);
const SC_ROM char *item_tooltip(item_id id);

#endif

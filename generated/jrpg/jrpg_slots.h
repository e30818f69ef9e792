/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#ifndef SC_PACK_JRPG_SLOTS_H
#define SC_PACK_JRPG_SLOTS_H

#include <stdint.h>

typedef uint8_t slot_id;
enum {
    SLOT_WEAPON,
    SLOT_ACCESSORY,
    SLOT_COUNT
};
#define NO_SLOT 255

typedef uint8_t slot_accepts_id;
enum {
    SLOT_ACCEPTS_WEAPON,
    SLOT_ACCEPTS_ACCESSORY,
    SLOT_ACCEPTS_COUNT
};
#define NO_SLOT_ACCEPTS 255

typedef struct {
    const SC_ROM char *key;
    const SC_ROM char *name;
} slot_text_row;

extern const SC_ROM slot_text_row slot_texts[SLOT_COUNT];

#define slot_key(id) (slot_texts[id].key)
#define slot_name(id) (slot_texts[id].name)
#define slot_has_name(id) (slot_texts[id].name[0] != 0)

extern const SC_ROM char slot_accepts_keys[SLOT_ACCEPTS_COUNT][10];
#define slot_accepts_key(id) (slot_accepts_keys[id])

slot_id slot_find(const SC_ANY char *key);

#endif

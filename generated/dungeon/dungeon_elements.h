/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_ELEMENTS_H
#define SC_PACK_DUNGEON_ELEMENTS_H

#include <stdint.h>

typedef uint8_t element_id;
enum {
    ELEMENT_SLASH,
    ELEMENT_PIERCE,
    ELEMENT_BLUNT,
    ELEMENT_FIRE,
    ELEMENT_COUNT
};
#define NO_ELEMENT 255

typedef struct {
    const SC_ROM char *name;
} element_row;

extern const SC_ROM element_row elements[ELEMENT_COUNT];

#define element_name(id) (elements[id].name)

extern const SC_ROM char element_keys[ELEMENT_COUNT][7];
#define element_key(id) (element_keys[id])

element_id element_find(const SC_ANY char *key);

#endif

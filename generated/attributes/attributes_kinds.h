/* Made by statc from the pack `attributes`. Edit the tables, not this file. */
#ifndef SC_PACK_ATTRIBUTES_KINDS_H
#define SC_PACK_ATTRIBUTES_KINDS_H

#include <stdint.h>

typedef uint8_t kind_id;
enum {
    KIND_OGRE,
    KIND_DWARF,
    KIND_GOBLIN,
    KIND_COUNT
};
#define NO_KIND 255

typedef uint8_t group_id;
enum {
    GROUP_ENEMIES,
    GROUP_HEROES,
    GROUP_COUNT
};
#define NO_GROUP 255

typedef struct {
    uint8_t constitution;
    uint8_t dexterity;
    uint8_t intellect;
    uint8_t might;
    uint8_t perception;
    uint8_t resolve;
    uint8_t max_health;
    uint8_t accuracy;
    uint8_t deflection;
    uint8_t fortitude;
    uint8_t reflex;
    uint8_t will;
    group_id group;
} kind_row;

extern const SC_ROM kind_row kinds[KIND_COUNT];

typedef struct {
    const SC_ROM char *name;
} kind_text_row;

extern const SC_ROM kind_text_row kind_texts[KIND_COUNT];

#define kind_name(id) (kind_texts[id].name)
#define kind_has_name(id) (kind_texts[id].name[0] != 0)
#define kind_constitution(id) (kinds[id].constitution)
#define kind_dexterity(id) (kinds[id].dexterity)
#define kind_intellect(id) (kinds[id].intellect)
#define kind_might(id) (kinds[id].might)
#define kind_perception(id) (kinds[id].perception)
#define kind_resolve(id) (kinds[id].resolve)
#define kind_max_health(id) (kinds[id].max_health)
#define kind_accuracy(id) (kinds[id].accuracy)
#define kind_deflection(id) (kinds[id].deflection)
#define kind_fortitude(id) (kinds[id].fortitude)
#define kind_reflex(id) (kinds[id].reflex)
#define kind_will(id) (kinds[id].will)
#define kind_group(id) (kinds[id].group)

extern const SC_ROM char kind_keys[KIND_COUNT][7];
#define kind_key(id) (kind_keys[id])

extern const SC_ROM char group_keys[GROUP_COUNT][8];
#define group_key(id) (group_keys[id])

kind_id kind_find(const SC_ANY char *key);

#endif

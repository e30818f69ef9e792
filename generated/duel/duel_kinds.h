/* Made by statc from the pack `duel`. Edit the tables, not this file. */
#ifndef SC_PACK_DUEL_KINDS_H
#define SC_PACK_DUEL_KINDS_H

#include <stdint.h>

typedef uint8_t kind_id;
enum {
    KIND_ACE,
    KIND_DRIFTER,
    KIND_GREENHORN,
    KIND_COUNT
};
#define NO_KIND 255

typedef uint8_t group_id;
enum {
    GROUP_CREATURES,
    GROUP_COUNT
};
#define NO_GROUP 255

typedef struct {
    uint8_t endurance;
    uint8_t accuracy;
    uint8_t reaction;
    uint8_t luck;
    group_id group;
} kind_row;

extern const SC_ROM kind_row kinds[KIND_COUNT];

typedef struct {
    const SC_ROM char *name;
} kind_text_row;

extern const SC_ROM kind_text_row kind_texts[KIND_COUNT];

#define kind_name(id) (kind_texts[id].name)
#define kind_has_name(id) (kind_texts[id].name[0] != 0)
#define kind_endurance(id) (kinds[id].endurance)
#define kind_accuracy(id) (kinds[id].accuracy)
#define kind_reaction(id) (kinds[id].reaction)
#define kind_luck(id) (kinds[id].luck)
#define kind_group(id) (kinds[id].group)

extern const SC_ROM char kind_keys[KIND_COUNT][10];
#define kind_key(id) (kind_keys[id])

extern const SC_ROM char group_keys[GROUP_COUNT][10];
#define group_key(id) (group_keys[id])

kind_id kind_find(const SC_ANY char *key);

#endif

/* Made by statc from the pack `forum`. Edit the tables, not this file. */
#ifndef SC_PACK_FORUM_KINDS_H
#define SC_PACK_FORUM_KINDS_H

#include <stdint.h>

typedef uint8_t kind_id;
enum {
    KIND_CAT_THREAD,
    KIND_EDITOR_THREAD,
    KIND_TROLL,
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

typedef uint8_t kind_topic_id;
enum {
    KIND_TOPIC_PETS,
    KIND_TOPIC_TECH,
    KIND_TOPIC_COUNT
};
#define NO_KIND_TOPIC 255

typedef struct {
    uint8_t max_pwnage;
    uint8_t has_max_pwnage;
    kind_topic_id topic;
    uint8_t max_ego;
    uint8_t has_max_ego;
    uint8_t max_douchebaggery;
    uint8_t has_max_douchebaggery;
    group_id group;
} kind_row;

extern const SC_ROM kind_row kinds[KIND_COUNT];

typedef struct {
    const SC_ROM char *name;
} kind_text_row;

extern const SC_ROM kind_text_row kind_texts[KIND_COUNT];

#define kind_name(id) (kind_texts[id].name)
#define kind_has_name(id) (kind_texts[id].name[0] != 0)
#define kind_max_pwnage(id) (kinds[id].max_pwnage)
#define kind_has_max_pwnage(id) (kinds[id].has_max_pwnage)
#define kind_topic(id) (kinds[id].topic)
#define kind_has_topic(id) (kinds[id].topic != NO_KIND_TOPIC)
#define kind_max_ego(id) (kinds[id].max_ego)
#define kind_has_max_ego(id) (kinds[id].has_max_ego)
#define kind_max_douchebaggery(id) (kinds[id].max_douchebaggery)
#define kind_has_max_douchebaggery(id) (kinds[id].has_max_douchebaggery)
#define kind_group(id) (kinds[id].group)

extern const SC_ROM char kind_keys[KIND_COUNT][14];
#define kind_key(id) (kind_keys[id])

extern const SC_ROM char group_keys[GROUP_COUNT][8];
#define group_key(id) (group_keys[id])

extern const SC_ROM char kind_topic_keys[KIND_TOPIC_COUNT][5];
#define kind_topic_key(id) (kind_topic_keys[id])

kind_id kind_find(const SC_ANY char *key);

#endif

/* Made by statc from the pack `forum`. Edit the tables, not this file. */
#ifndef SC_PACK_FORUM_STATS_H
#define SC_PACK_FORUM_STATS_H

#include <stdint.h>

typedef uint8_t stat_id;
enum {
    STAT_MAX_EGO,
    STAT_MAX_PWNAGE,
    STAT_MAX_DOUCHEBAGGERY,
    STAT_COUNT
};
#define NO_STAT 255

typedef struct {
    const SC_ROM char *name;
} stat_text_row;

extern const SC_ROM stat_text_row stat_texts[STAT_COUNT];

#define stat_name(id) (stat_texts[id].name)
#define stat_has_name(id) (stat_texts[id].name[0] != 0)

extern const SC_ROM char stat_keys[STAT_COUNT][18];
#define stat_key(id) (stat_keys[id])

stat_id stat_find(const SC_ANY char *key);

#endif

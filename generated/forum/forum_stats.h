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
    char key[18];
    const char *name;
} stat_text_row;

extern const stat_text_row stat_texts[STAT_COUNT];

#define stat_key(id) (stat_texts[id].key)
#define stat_name(id) (stat_texts[id].name)
#define stat_has_name(id) (stat_texts[id].name[0] != 0)

stat_id stat_find(const char *key);

#endif

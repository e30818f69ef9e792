/* Names match whatever their case, spaces, `_` and `-`. */
#ifndef STATC_NAME_H
#define STATC_NAME_H

#include "base/text.h"

bool same_name(const char *a, const char *b);

/* Orders names as a dictionary would. */
int compare_names(const char *a, const char *b);

/* 32-bit FNV-1a of the characters that count. Saves store it, so it can never change. */
uint32_t name_hash(const char *name);

/* `Max HP` and `maxHp` give `max_hp`. Characters outside ASCII stay. */
const char *snake_case(Arena *arena, const char *name);

/* `enemies` gives `enemy`. The name is in snake case. */
const char *singular_of(Arena *arena, const char *plural);

/* Whether one insertion, deletion, change or swap turns one name into the other. */
bool one_slip_apart(const char *a, const char *b);

/* Finds the closest of the names offered, if any is close enough to be what was meant. */
typedef struct {
    const char *wanted, *best;
    size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *candidate);

typedef struct {
    const char *name;
    uint32_t hash;
    Index value;
} NameEntry;

typedef struct {
    NameEntry *entries;
    size_t count, capacity;
    bool exact; /* compare byte for byte, not as names */
} NameMap;

void name_map_reserve(Arena *arena, NameMap *map, size_t count);

/* A large map misses the cache twice for each name: for its entry, and for the name that is compared. A loop
 * over many names avoids the waits by calling these, FETCH_AHEAD * 2 and FETCH_AHEAD names early. */
void name_map_fetch_entry(const NameMap *map, const char *name);
void name_map_fetch_name(const NameMap *map, const char *name);

/* NO_INDEX if the name is absent. */
Index name_map_find(const NameMap *map, const char *name);

/* Adds the name and gives NO_INDEX, or gives the value that it already has. */
Index name_map_add(Arena *arena, NameMap *map, const char *name, Index value);

#endif

#include "base/name.h"

#include <ctype.h>

/* Longer names are told apart by this much of their start when looking for slips. */
enum { COMPARED_LENGTH = 64 };

/* A map of up to this many stays in the cache. */
enum { CACHED_ENTRIES = 16384 };

static unsigned char next_that_counts(const char **name)
{
    while (**name == ' ' || **name == '_' || **name == '-')
        ++*name;
    unsigned char byte = (unsigned char)*(*name)++;
    return byte >= 'A' && byte <= 'Z' ? (unsigned char)(byte - 'A' + 'a') : byte;
}

int compare_names(const char *a, const char *b)
{
    for (;;) {
        int left = next_that_counts(&a), right = next_that_counts(&b);
        if (left != right || !left)
            return left - right;
    }
}

bool same_name(const char *a, const char *b)
{
    return compare_names(a, b) == 0;
}

uint32_t name_hash(const char *name)
{
    uint32_t hash = 2166136261U;
    for (unsigned char byte; (byte = next_that_counts(&name));)
        hash = (hash ^ byte) * 16777619U;
    return hash;
}

static bool is_snake_case(const char *name)
{
    const char *at = name;
    while ((*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9') ||
           (*at == '_' && at > name && at[1] && at[1] != '_'))
        at++;
    return !*at;
}

const char *snake_case(Arena *arena, const char *name)
{
    const unsigned char *text = (const unsigned char *)name;
    if (is_snake_case(name))
        return name;
    Buffer snake = {.arena = arena};
    bool gap = false;
    for (size_t i = 0; text[i]; i++) {
        if (text[i] < 0x80 && !isalnum(text[i])) {
            gap = gap || text[i] != '\'';
            continue;
        }
        /* The second case is the end of an abbreviation, as in `HPCap`; `OPs` is one word. */
        if (i && isupper(text[i]) &&
            (islower(text[i - 1]) || (isalnum(text[i - 1]) && islower(text[i + 1]) && islower(text[i + 2]))))
            gap = true;
        if (gap && snake.length)
            put_char(&snake, '_');
        gap = false;
        put_char(&snake, (char)tolower(text[i]));
    }
    return buffer_text(&snake);
}

const char *singular_of(Arena *arena, const char *plural)
{
    /* The first ending that matches wins. */
    static const struct {
        const char *plural, *singular;
    } endings[] = {
        {"species", "species"},
        {"series", "series"},
        {"zombies", "zombie"},
        {"movies", "movie"},
        {"cookies", "cookie"},
        {"heroes", "hero"},
        {"wolves", "wolf"},
        {"elves", "elf"},
        {"dwarves", "dwarf"},
        {"knives", "knife"},
        {"staves", "staff"},
        {"thieves", "thief"},
        {"statuses", "status"},
        {"bonuses", "bonus"},
        {"caches", "cache"},
        {"menus", "menu"},
        {"leaves", "leaf"},
        {"scarves", "scarf"},
        {"valkyries", "valkyrie"},
        {"pixies", "pixie"},
        {"faeries", "faerie"},
        {"genies", "genie"},
        {"atoes", "ato"},
        {"aliases", "alias"},
        {"viruses", "virus"},
        {"indices", "index"},
        {"matrices", "matrix"},
        {"taxes", "tax"},
        {"axes", "axe"},
        {"ies", "y"},
        {"sses", "ss"},
        {"shes", "sh"},
        {"ches", "ch"},
        {"xes", "x"},
        {"ss", "ss"},
        {"us", "us"},
        {"is", "is"},
        {"s", ""},
    };
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (ends_with(plural, endings[i].plural) && strlen(plural) > 2)
            return format(arena, "%.*s%s", (int)(strlen(plural) - strlen(endings[i].plural)), plural,
                          endings[i].singular);
    return plural;
}

typedef struct {
    unsigned char at[COMPARED_LENGTH];
    size_t length;
    uint64_t used; /* a bit for each letter, which some share */
} Letters;

static Letters letters_of(const char *name)
{
    Letters letters = {0};
    while (letters.length < COMPARED_LENGTH && (letters.at[letters.length] = next_that_counts(&name)))
        letters.used |= (uint64_t)1 << letters.at[letters.length++] % 64;
    return letters;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Edit distance in which swapping two neighbours is one edit. */
static size_t distance_between(const Letters *a, const Letters *b)
{
    size_t rows[3][COMPARED_LENGTH + 1];
    for (size_t i = 0; i <= a->length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (a->at[i - 1] != b->at[j - 1]));
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a->length % 3][b->length];
}

/* Each letter that only `a` has takes an edit, and so does each by which it is longer. */
static bool needs_more_edits(const Letters *a, const Letters *b, size_t edits)
{
    return a->length > b->length + edits || (size_t)__builtin_popcountll(a->used & ~b->used) > edits;
}

/* Gives some number past `most` if the distance is. */
static size_t distance_up_to(const Letters *a, const Letters *b, size_t most)
{
    return needs_more_edits(a, b, most) || needs_more_edits(b, a, most) ? most + 1 : distance_between(a, b);
}

bool one_slip_apart(const char *a, const char *b)
{
    Letters left = letters_of(a), right = letters_of(b);
    return distance_up_to(&left, &right, 1) == 1;
}

void nearest_offer(Nearest *nearest, const char *candidate)
{
    if (nearest->best && !nearest->distance)
        return;
    Letters wanted = letters_of(nearest->wanted), offered = letters_of(candidate);
    size_t most = nearest->best ? nearest->distance - 1 : (wanted.length + 1) / 3;
    size_t distance = distance_up_to(&wanted, &offered, most);
    if (distance <= most) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}

static NameEntry *probe(const NameMap *map, uint32_t hash, size_t step)
{
    return &map->entries[((hash ^ hash >> 15) + step) & (map->capacity - 1)];
}

static NameEntry *entry_for(const NameMap *map, const char *name, uint32_t hash)
{
    for (size_t step = 0;; step++) {
        NameEntry *entry = probe(map, hash, step);
        if (!entry->name || (entry->hash == hash &&
                             (same_text(entry->name, name) || (!map->exact && same_name(entry->name, name)))))
            return entry;
    }
}

static uint32_t hash_for(const NameMap *map, const char *name)
{
    if (!map->exact)
        return name_hash(name);
    uint32_t hash = 0;
    for (; *name; name++)
        hash = (hash + (unsigned char)*name) * 16777619U;
    return hash;
}

void name_map_reserve(Arena *arena, NameMap *map, size_t count)
{
    if (count * 4 < map->capacity * 3)
        return;
    NameMap old = *map;
    map->capacity = 8;
    while (count * 4 >= map->capacity * 3)
        map->capacity *= 2;
    map->entries = NEW_ARRAY(arena, NameEntry, map->capacity);
    /* A fresh page that is read before it is written faults twice. */
    memset(map->entries, 0, map->capacity * sizeof *map->entries);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].name)
            *entry_for(map, old.entries[i].name, old.entries[i].hash) = old.entries[i];
}

void name_map_fetch_entry(const NameMap *map, const char *name)
{
    if (map->capacity > CACHED_ENTRIES)
        __builtin_prefetch(probe(map, hash_for(map, name), 0));
}

void name_map_fetch_name(const NameMap *map, const char *name)
{
    if (map->capacity <= CACHED_ENTRIES)
        return;
    uint32_t hash = hash_for(map, name);
    size_t step = 0;
    while (probe(map, hash, step)->name && probe(map, hash, step)->hash != hash)
        step++;
    __builtin_prefetch(probe(map, hash, step)->name);
}

Index name_map_find(const NameMap *map, const char *name)
{
    if (!map->count)
        return NO_INDEX;
    const NameEntry *entry = entry_for(map, name, hash_for(map, name));
    return entry->name ? entry->value : NO_INDEX;
}

Index name_map_add(Arena *arena, NameMap *map, const char *name, Index value)
{
    name_map_reserve(arena, map, map->count + 1);
    uint32_t hash = hash_for(map, name);
    NameEntry *entry = entry_for(map, name, hash);
    if (entry->name)
        return entry->value;
    *entry = (NameEntry){name, hash, value};
    map->count++;
    return NO_INDEX;
}

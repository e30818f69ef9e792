/* Matches two lists in linear time: first what is unique in both, then what stands next to that. */
#include "diff/pairs.h"

Matching new_matching(Arena *arena, size_t old_count, size_t new_count)
{
    Matching matching = {.count = {old_count, new_count}};
    for (Side side = OLD; side < SIDES; side++) {
        matching.other[side] = NEW_ARRAY(arena, Index, matching.count[side]);
        for (size_t i = 0; i < matching.count[side]; i++)
            matching.other[side][i] = NO_INDEX;
    }
    return matching;
}

void match(Matching *matching, Index old, Index newer)
{
    matching->other[OLD][old] = newer;
    matching->other[NEWER][newer] = old;
}

typedef struct {
    Index last[SIDES];
    size_t count[SIDES];
} Sighting;

void match_unique(Arena *arena, Matching *matching, const char **const texts[SIDES], bool exact)
{
    NameMap by_text = {.exact = exact};
    size_t unmatched = 0, seen = 0;
    for (Side side = OLD; side < SIDES; side++)
        for (Index i = 0; i < matching->count[side]; i++)
            unmatched += matching->other[side][i] == NO_INDEX;
    Sighting *sightings = NEW_ARRAY(arena, Sighting, unmatched);
    for (Side side = OLD; side < SIDES; side++)
        for (Index i = 0; i < matching->count[side]; i++) {
            if (!texts[side][i] || matching->other[side][i] != NO_INDEX)
                continue;
            Index known = name_map_add(arena, &by_text, texts[side][i], (Index)seen);
            Sighting *sighting = &sightings[known == NO_INDEX ? seen++ : known];
            sighting->last[side] = i;
            sighting->count[side]++;
        }
    for (size_t i = 0; i < seen; i++)
        if (sightings[i].count[OLD] == 1 && sightings[i].count[NEWER] == 1)
            match(matching, sightings[i].last[OLD], sightings[i].last[NEWER]);
}

/* The ends of the lists count as matched pairs. */
static void match_along(Matching *matching, const char **const texts[SIDES], bool backwards)
{
    size_t count = matching->count[OLD];
    Index next = backwards ? (Index)matching->count[NEWER] - 1 : 0;
    for (size_t step = 0; step < count; step++) {
        Index old = (Index)(backwards ? count - 1 - step : step);
        if (matching->other[OLD][old] == NO_INDEX && next < matching->count[NEWER] &&
            matching->other[NEWER][next] == NO_INDEX && same_text(texts[OLD][old], texts[NEWER][next]))
            match(matching, old, next);
        Index newer = matching->other[OLD][old];
        next = newer == NO_INDEX ? NO_INDEX : backwards ? newer - 1 : newer + 1;
    }
}

void match_neighbours(Matching *matching, const char **const texts[SIDES])
{
    match_along(matching, texts, false);
    match_along(matching, texts, true);
}

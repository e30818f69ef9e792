/* Runs the same code once for each way that its dice can fall:
 *
 *     begin_walk(&walk, game, ...);
 *     do {
 *         copy the creatures, play, and count the result with path_chance(&walk);
 *     } while (next_path(&walk));
 */
#ifndef STATC_LAB_WALK_H
#define STATC_LAB_WALK_H

#include "lab/game.h"
#include "lab/number.h"

typedef struct {
    sc_lab_draw draw;
    uint32_t result, result_count;
    const Number *chances; /* of each result; NULL if they are all alike */
    Number chance;         /* of this result, and of the ones before it on the path */
} Fork;

typedef struct {
    sc_lab_draw draw;
    bool is_exact;
    const Number *chances;
} KnownDraw;

typedef struct {
    sc_lab_dice dice; /* first, so that the pack's pointer to it leads back here */
    Arena *arena;
    const Game *game;
    bool wants_fractions;
    size_t paths_left;
    bool gave_up; /* there were too many paths, or the same dice led to different draws */
    VECTOR(Fork) forks;
    size_t depth;
    VECTOR(KnownDraw) sums;
} Walk;

/* Until `end_walk`, the walk decides every draw of the game. It can be gone through any number of times. */
void begin_walk(Walk *walk, Arena *arena, const Game *game, size_t most_paths);
void end_walk(Walk *walk);

Number path_chance(const Walk *walk);

/* False after the last path, or on giving up. */
bool next_path(Walk *walk);

#endif

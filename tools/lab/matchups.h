/* What other commands, such as `report`, can ask of a rule set's real generated code. */
#ifndef STATC_LAB_MATCHUPS_H
#define STATC_LAB_MATCHUPS_H

#include "lower/program.h"

typedef struct Game Game;

/* Compiles a rule set with the host's C compiler and loads it. `game_files` are the game's own C, or NULL.
 * Gives NULL after an error, such as there being no compiler: to go on without it, pass a context of its own
 * that has the same sources.
 */
Game *open_game(Context *context, const Program *program, const Strings *game_files);
void close_game(Game *game);

typedef struct {
    double win, lose,
        draw;      /* for the row's kind; exactly 0 or 1 only if that is certain, or in every sample */
    double turns;  /* the mean, of both together, over the fights that end; 0 if none does */
    double margin; /* half the 95% interval of `win`; 0 unless it was simulated */
} Matchup;

/* Each of `rows` against each of `columns`, row by row, under the default rules of `fight`: a coin decides
 * who starts, and each takes its first attack that is allowed. NULL if the pack has no action. A pair takes
 * from microseconds to a few tenths of a second, so ask for dozens of kinds and not for thousands. */
Matchup *matchup_table(Arena *arena, const Game *game, const Indexes *rows, const Indexes *columns);

/* The game's functions that steps have called since the last time of asking, and that did nothing because
 * they were not linked in. */
Strings skipped_calls(Arena *arena, const Game *game);

#endif

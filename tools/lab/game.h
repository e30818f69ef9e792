/* A rule set, compiled with the host's C compiler and loaded into statc. */
#ifndef STATC_LAB_GAME_H
#define STATC_LAB_GAME_H

#include "lab/glue/statc_lab.h"
#include "lab/matchups.h"

struct Game {
    const Program *program;
    const Rules *rules;
    const sc_lab_calls *calls;
    void *library;
    bool has_own_code; /* the game's C files are linked in */
};

/* library.c: compiles the pack or finds it in the cache, and loads it. NULL after an error. */
void *load_library(Context *context, const Program *program, const Strings *game_files);
const sc_lab_calls *calls_of(void *library);
void unload_library(void *library);

sc_creature *spawn_creature(Arena *arena, const Game *game, Index kind);
sc_creature *copy_creature(Arena *arena, const Game *game, const sc_creature *creature);

static inline int64_t read_of(const Game *game, const sc_creature *creature, sc_lab_reading what, Index id)
{
    return game->calls->read(creature, what, id);
}

static inline Index rows_of(const Game *game, Role role)
{
    return (Index)rule_table(game->rules, role)->row_count;
}

static inline const char *key_of(const Game *game, Role role, Index row)
{
    return rule_table(game->rules, role)->names->written[row].text;
}

/* The label that a stat or a meter has for this value, or else the number. */
const char *labelled(Arena *arena, const Game *game, Role role, Index row, int64_t value);

#endif

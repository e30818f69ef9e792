/* Two creatures take turns until one is dead. */
#ifndef STATC_LAB_FIGHT_H
#define STATC_LAB_FIGHT_H

#include "lab/game.h"
#include "lab/number.h"
#include "lab/progress.h"

/* An action with its arguments. */
typedef struct {
    Index action;
    bool on_self;
    int32_t *arguments;
} Choice;

/* Each turn a creature takes the first of these that is not refused. */
typedef VECTOR(Choice) Tactics;

typedef enum {
    START_COIN,
    START_FIGHTER, /* `who` */
    START_STAT,    /* the one with more of the stat `who`; a coin on a tie */
    START_ACTION,  /* the first fighter takes `opening`, and starts if its outcome is `who` */
    START_METER    /* sc_next_turn on the meter `who` gives out every turn */
} StartRule;

typedef struct {
    Tactics tactics[2];
    StartRule start;
    Index who;
    Choice opening;
    uint32_t most_turns; /* after these it is a draw; 0 if there is no such rule */
    uint64_t samples;    /* if not 0, simulate so many fights even where solving would do */
    uint32_t seed;
    bool is_one_of_many; /* no fractions, and less effort */
} FightRules;

enum { FIGHT_WIN, FIGHT_LOSE, FIGHT_DRAW, FIGHT_TURNS, FIGHT_FIGURE_COUNT };

/* A simulated fight is stopped after this many turns. */
enum { LONGEST_FIGHT = 100000 };

typedef struct {
    Figure figures[FIGHT_FIGURE_COUNT]; /* for the first fighter; `turns` has no name if no fight ends */
    size_t state_count;                 /* 0 if it was simulated */
    uint64_t samples, stopped_count, turns_played;
} FightResult;

/* The fighters are left as they are. */
FightResult run_fight(const Game *game, const FightRules *rules, const sc_creature *const fighters[2],
                      Progress *progress);

/* Each kind of `rows` against each of `columns`, row by row. */
FightResult *run_matchups(Arena *arena, const Game *game, const FightRules *rules, const Indexes *rows,
                          const Indexes *columns, Progress *progress);

/* Each argument is the value nearest to 0, or the first row. */
Choice default_choice(Arena *arena, const Game *game, Index action);

/* The actions that can harm their target, in the table's order; or all, if none can. */
Tactics default_tactics(Arena *arena, const Game *game);

/* `shoot distance=7, mend:self`. */
const char *tactics_text(Arena *arena, const Game *game, const Tactics *tactics);

/* An action's variables begin with `self` and `target`. */
static inline Variables parameters_of(const Game *game, Index action)
{
    Variables all = game->rules->actions[action].variables;
    return (Variables){all.at + 2, all.count - 2, 0};
}

#endif

/* Solves a fight as a Markov chain: states, and the chance of each move between them. */
#ifndef STATC_LAB_CHAIN_H
#define STATC_LAB_CHAIN_H

#include "lab/number.h"

/* The first three are also the numbers of the chain's last states. */
typedef enum { END_WIN, END_LOSE, END_DRAW, END_NEVER, END_COUNT } Ending;

enum { FIRST_STATE = END_NEVER };

typedef struct {
    Number chance;
    Index to;
} Move;

typedef struct {
    VECTOR(Move) moves;
    VECTOR(size_t) first_moves; /* of each state, and one more past the last */
} Chain;

typedef struct {
    Number ends[END_COUNT];
    Number moves; /* summed over the paths that end, each weighted by its chance */
} Fate;

/* The fate of FIRST_STATE, from which every state can be reached. An ending that is impossible or certain has
 * an exact chance. False if the chain is too tangled to solve in reasonable time. */
bool solve_chain(Arena *arena, const Chain *chain, Fate *fate);

#endif

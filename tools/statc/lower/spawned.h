/* A creature as `sc_spawn` leaves it, worked out from the integer form that its C is printed from. */
#ifndef STATC_SPAWNED_H
#define STATC_SPAWNED_H

#include "lower/program.h"

typedef struct {
    Wide *totals, *raws, *bases; /* by stat */
    Wide *meters;
    Index *items;    /* what counts in each slot, or NO_INDEX */
    Indexes effects; /* once for each stack */

    const Program *program;
    Arena *arena;
    Index kind;
    Wide *bonuses, *locals;
} Spawned;

/* Room for one creature of a rule set that has no errors. */
Spawned *new_spawned(Arena *arena, const Program *program);

/* Makes it a new creature of this kind. */
void spawn(Spawned *creature, Index kind);

/* What a read of the creature gives, for a stat, meter, slot, effect or item. */
Wide read_spawned(const Spawned *creature, IrKind what, Index index);

#endif

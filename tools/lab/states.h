/* Numbers the different states that play reaches. Equal creatures have equal bytes, so a state is bytes. */
#ifndef STATC_LAB_STATES_H
#define STATC_LAB_STATES_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    size_t size; /* of one state; a multiple of 8 */
    size_t count, capacity;
    char *bytes;
    Index *slots; /* each holds a state's number plus one, or 0 */
    size_t slot_count;
} States;

static inline size_t padded_size(size_t size)
{
    return (size + 7) / 8 * 8;
}

/* Valid until a state is added. */
static inline const void *state_at(const States *states, Index number)
{
    return states->bytes + number * states->size;
}

/* Adds the state if it is new. */
Index number_state(States *states, const void *state);

#endif

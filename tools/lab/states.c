#include "lab/states.h"

#include <string.h>

__extension__ typedef unsigned __int128 Product;

/* Each word is mixed on its own, so that a large creature's do not wait for each other. */
static Index *slot_for(const States *states, const char *state)
{
    uint64_t hash = 0, salt = 0, word;
    for (size_t i = 0; i < states->size; i += sizeof word) {
        memcpy(&word, state + i, sizeof word);
        salt += 0xA0761D6478BD642FU;
        Product product = (Product)(word ^ salt) * 0x9E3779B97F4A7C15U;
        hash += (uint64_t)product ^ (uint64_t)(product >> 64);
    }
    for (hash = hash * 0x9E3779B97F4A7C15U >> 32;; hash++) {
        Index *slot = &states->slots[hash & (states->slot_count - 1)];
        if (!*slot || memcmp(state_at(states, *slot - 1), state, states->size) == 0)
            return slot;
    }
}

static void grow(States *states)
{
    states->bytes = arena_grow(states->arena, states->bytes, &states->capacity, 64, states->size);
    for (states->slot_count = 1; states->slot_count < states->capacity * 2;)
        states->slot_count *= 2;
    states->slots = NEW_ARRAY(states->arena, Index, states->slot_count);
    for (Index number = 0; number < states->count; number++)
        *slot_for(states, state_at(states, number)) = number + 1;
}

Index number_state(States *states, const void *state)
{
    if (states->count == states->capacity)
        grow(states);
    Index *slot = slot_for(states, state);
    if (!*slot) {
        memcpy(states->bytes + states->count * states->size, state, states->size);
        *slot = (Index)++states->count;
    }
    return *slot - 1;
}

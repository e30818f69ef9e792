/* Chooses how a creature stores its effects and cooldowns: as timers where there are few, else as lists. */
#ifndef STATC_TIMERS_H
#define STATC_TIMERS_H

#include "emit/c_text.h"
#include "lower/program.h"

typedef struct {
    const Storage *effect_entry, *cooldown_entry; /* of each list; NULL where there is none */
    int turn_bits, stack_bits, cooldown_bits;

    size_t groups;
    size_t effects; /* how many timers are theirs */
    bool has_endless, has_long, has_fresh;
} Timers;

Timers plan_timers(const Program *program);
size_t cooldown_count(const Rules *rules);
bool lists_effects(const Rules *rules);
bool lists_cooldowns(const Rules *rules);

#endif

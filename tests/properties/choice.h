/* The seeded choices from which packs and calls are made. */
#ifndef PROPERTIES_CHOICE_H
#define PROPERTIES_CHOICE_H

#include "base/arena.h"

void seed_choices(uint64_t seed);
int64_t between(int64_t low, int64_t high);
int below(int count);
bool percent(int chance);

/* Often an end of the range, often near 0, sometimes anywhere. */
int64_t telling_value(int64_t low, int64_t high);

/* Evaluates all of its arguments. */
#define ONE_OF(...) ((const int[]){__VA_ARGS__})[below((int)COUNT_OF(((const int[]){__VA_ARGS__})))]

#endif

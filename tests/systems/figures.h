/* What the tests of the five systems share. Include the pack's header first. */
#ifndef STATC_TEST_FIGURES_H
#define STATC_TEST_FIGURES_H

#include "support.h"

#include <math.h>

#define OK(call) assert_int_equal(call, SC_OK)
#define STAT(creature, id, expected) assert_int_equal(sc_stat(&(creature), id), expected)
#define METER(creature, id, value, max)                       \
    do {                                                      \
        assert_int_equal(sc_meter(&(creature), id), value);   \
        assert_int_equal(sc_meter_max(&(creature), id), max); \
    } while (0)

/* A refusal leaves the creature and the generator as they were. */
#define REFUSED(creature, call, status)                                              \
    do {                                                                             \
        sc_creature before;                                                          \
        sc_world world_before = world;                                               \
        memcpy(&before, &(creature), sizeof before);                                 \
        assert_int_equal(call, status);                                              \
        assert_memory_equal(&before, &(creature), sizeof before);                    \
        assert_memory_equal(world_before.random, world.random, sizeof world.random); \
    } while (0)

/* A test that cmocka runs with a newly seeded world. */
#define FIGURE(name) static void name(void **state __attribute__((unused)))
#define SEEDED(name) cmocka_unit_test_setup(name, seed_world)

enum { RUNS = 40000 };

static sc_world world;

static inline int seed_world(void **state)
{
    (void)state;
    sc_world_init(&world, 1);
    return 0;
}

static inline sc_creature spawned(sc_kind_id kind)
{
    sc_creature creature;
    OK(sc_spawn(&world, &creature, kind));
    return creature;
}

/* The tolerance is four standard deviations of RUNS trials, which is at most one percentage point. */
static inline void assert_chance(int count, double chance)
{
    double seen = (double)count / RUNS;
    if (fabs(seen - chance) > 4 * sqrt(chance * (1 - chance) / RUNS))
        fail_msg("a chance of %f came up %f of the time", chance, seen);
}

#endif

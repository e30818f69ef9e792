/* The world's generator. Every count must come within four standard deviations. */
#include "statc.h"
#include "support.h"

#include <math.h>

enum { DRAWS = 60000 };

static void assert_share(int count, double chance)
{
    if (fabs(count - DRAWS * chance) > 4 * sqrt(DRAWS * chance * (1 - chance)))
        fail_msg("a chance of %f came up %d times in %d", chance, count, DRAWS);
}

/* The numbers are what PractRand's own sfc16 gives for these seeds. */
static void it_is_sfc16(void **state)
{
    static const struct {
        uint32_t seed;
        uint16_t first[6], hundred_thousandth;
    } known[] = {
        {0x0, {38854, 40177, 32342, 62645, 1146, 31004}, 22758},
        {0x1, {58935, 64111, 57465, 7566, 34859, 24346}, 3600},
        {0xDEADBEEF, {56056, 1433, 41789, 41403, 17053, 25327}, 24799},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        sc_world w;
        sc_world_init(&w, known[i].seed);
        for (size_t draw = 0; draw < 99999; draw++) {
            uint32_t bits = sc_rand(&w, 65536);
            if (draw < COUNT_OF(known[i].first))
                assert_int_equal(bits, known[i].first[draw]);
        }
        assert_int_equal(sc_rand(&w, 65536), known[i].hundred_thousandth);
    }
}

/* Taking a remainder would favour the low third of the larger ranges two to one. */
static void no_range_is_biased(void **state)
{
    static const uint32_t ranges[] = {3, 6, 99, 49152, 65538, 3221225472U};
    sc_world w;
    (void)state;
    sc_world_init(&w, 2);
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        int thirds[3] = {0};
        for (int draw = 0; draw < DRAWS; draw++) {
            uint32_t value = sc_rand(&w, ranges[i]);
            assert_true(value < ranges[i]);
            thirds[value / (ranges[i] / 3)]++;
        }
        for (size_t third = 0; third < 3; third++)
            assert_share(thirds[third], 1.0 / 3);
    }
}

static void neighbouring_seeds_start_unalike(void **state)
{
    int flipped[16] = {0};
    sc_world w;
    (void)state;
    for (uint32_t seed = 0; seed < DRAWS; seed++) {
        sc_world_init(&w, seed);
        uint32_t first = sc_rand(&w, 65536);
        sc_world_init(&w, seed + 1);
        uint32_t difference = first ^ sc_rand(&w, 65536);
        for (size_t bit = 0; bit < 16; bit++)
            flipped[bit] += difference >> bit & 1 ? 1 : 0;
    }
    for (size_t bit = 0; bit < 16; bit++)
        assert_share(flipped[bit], 0.5);
}

static void chances_and_dice_are_fair(void **state)
{
    static const int32_t chances[][2] = {{1, 2}, {1, 3}, {99, 100}, {1, 1000}, {1500000000, INT32_MAX}};
    int sums[14] = {0};
    sc_world w;
    (void)state;
    sc_world_init(&w, 0);
    for (size_t i = 0; i < COUNT_OF(chances); i++) {
        int count = 0;
        for (int draw = 0; draw < DRAWS; draw++)
            count += sc_chance(&w, chances[i][0], chances[i][1]);
        assert_share(count, (double)chances[i][0] / chances[i][1]);
    }
    for (int draw = 0; draw < DRAWS; draw++)
        sums[sc_roll(&w, 2, 6, 1)]++;
    for (int sum = 0; sum < 14; sum++)
        assert_share(sums[sum], fmax(0, 6 - fabs(sum - 8.0)) / 36);
}

/* A first draw that equals the chance's first 16 digits is too rare to wait for, so it is arranged. */
static void a_constant_chance_draws_as_any_other(void **state)
{
    sc_world chooser, w;
    (void)state;
    sc_world_init(&chooser, 2);
    sc_world_init(&w, 3);
    for (int draw = 0; draw < 20000; draw++) {
        int out_of = 2 + (int)sc_rand(&chooser, draw % 2 ? 15 : INT16_MAX - 1);
        int times = 1 + (int)sc_rand(&chooser, (uint32_t)out_of - 1);
        int first = times * 65536 / out_of + draw % 3 - 1;
        w.random[0] = (uint16_t)(first - w.random[1] - w.random[3]);
        sc_world twin = w;
        assert_int_equal(SC_CHANCE(&w, (unsigned)times, (unsigned)out_of), sc_chance(&twin, times, out_of));
        assert_memory_equal(w.random, twin.random, sizeof w.random);
    }
}

static void what_is_certain_draws_nothing(void **state)
{
    sc_world w, before;
    (void)state;
    sc_world_init(&w, 1);
    before = w;
    assert_int_equal(sc_rand(&w, 0) + sc_rand(&w, 1) + sc_rand16(&w, 1), 0);
    assert_false(sc_chance(&w, 0, 5) || sc_chance(&w, -3, 5));
    assert_true(sc_chance(&w, 5, 5) && sc_chance(&w, 9, 5));
    assert_int_equal(sc_roll(&w, 3, 1, 4), 7);
    assert_memory_equal(w.random, before.random, sizeof w.random);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_sfc16),
        cmocka_unit_test(no_range_is_biased),
        cmocka_unit_test(neighbouring_seeds_start_unalike),
        cmocka_unit_test(chances_and_dice_are_fair),
        cmocka_unit_test(a_constant_chance_draws_as_any_other),
        cmocka_unit_test(what_is_certain_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

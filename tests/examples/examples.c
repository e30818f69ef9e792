#include "support.h"

static const char *amulet(const char *input)
{
    return succeeded(run_in(".", input, (const char *const[]){AMULET, NULL}));
}

static void the_demo_prints_its_transcript(void **state)
{
    (void)state;
    assert_string_equal(amulet(read_file(SOURCE_FOLDER "/runtime/examples/amulet.txt")),
                        "> equip chain\n"
                        "48/48 | strength 7 | defense 7 | agility 4 | dodge 3\n"
                        "> equip amulet_bear\n"
                        "48/54 | strength 8 | defense 7 | agility 3 | dodge 1\n"
                        "> heal\n"
                        "54/54 | strength 8 | defense 7 | agility 3 | dodge 1\n"
                        "> buff rage\n"
                        "54/54 | strength 11 | defense 5 | agility 3 | dodge 1\n"
                        "> remove amulet\n"
                        "48/48 | strength 10 | defense 5 | agility 4 | dodge 3\n"
                        "> remove armor\n"
                        "48/48 | strength 10 | defense 1 | agility 4 | dodge 8\n");
}

static void unknown_words_get_an_answer(void **state)
{
    (void)state;
    assert_string_equal(amulet("dance\n\nbuff calm\r\n  buff   shield"),
                        "> dance\n"
                        "the commands are: equip ITEM, remove SLOT, buff EFFECT, heal\n"
                        "> buff calm\n"
                        "there is no effect \"calm\"; try: rage shield weak poison bleed\n"
                        ">   buff   shield\n"
                        "48/48 | strength 7 | defense 6 | agility 4 | dodge 8\n");
}

static void a_duel_plays_from_challenge_to_death(void **state)
{
    const char *log = succeeded(RUN(".", GUNFIGHT, "ace", "greenhorn", "0", "7"));
    (void)state;
    assert_has(log, "Ace challenges Greenhorn at 0 paces. Ace draws first.\nAce fires: 47.5% to "
                    "kill, 35.6% to wound.\n");
    assert_true(ends_with(log, "  Greenhorn is dead.\nAce wins.\n"));
}

static void a_duel_from_too_far_is_a_draw(void **state)
{
    (void)state;
    assert_true(ends_with(succeeded(RUN(".", GUNFIGHT, "ace", "greenhorn", "38", "1")), "It is a draw.\n"));
    assert_int_equal(RUN(".", GUNFIGHT, "ace", "nobody", "1", "1").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_prints_its_transcript),
        cmocka_unit_test(unknown_words_get_an_answer),
        cmocka_unit_test(a_duel_plays_from_challenge_to_death),
        cmocka_unit_test(a_duel_from_too_far_is_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

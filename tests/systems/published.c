/* Formulas that games have published, through the generated C and through `statc eval`. */
#include "published.h"

#include "support.h"

static void assert_both(int32_t compiled, const char *expression, int32_t expected)
{
    assert_int_equal(compiled, expected);
    assert_string_equal(succeeded(STATC(SOURCE_FOLDER, "eval", "tests/systems/published", expression)),
                        FORMAT("%d\n", expected));
}

static void ability_modifiers_round_down(void **state)
{
    static const int scores[] = {3, 5, 9, 10, 18}, modifiers[] = {-4, -3, -1, 0, 4};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(scores); i++)
        assert_both(formula_ability_modifier(scores[i]), FORMAT("ability_modifier(%d)", scores[i]),
                    modifiers[i]);
}

static void pokemon_stats_floor_at_each_step(void **state)
{
    (void)state;
    assert_both(formula_pokemon_stat(130, 12, 190, 78, 11), "pokemon_stat(130, 12, 190, 78, 1.1)", 278);
    assert_both(formula_pokemon_hp(108, 24, 74, 78), "pokemon_hp(108, 24, 74, 78)", 289);
}

static void experience_needs_32_bits(void **state)
{
    static const int levels[] = {1, 2, 5, 50, 100}, experience[] = {-54, 9, 135, 117360, 1059860};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        assert_both(formula_experience(levels[i]), FORMAT("experience(%d)", levels[i]), experience[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ability_modifiers_round_down),
        cmocka_unit_test(pokemon_stats_floor_at_each_step),
        cmocka_unit_test(experience_needs_32_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

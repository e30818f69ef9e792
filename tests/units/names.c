#include "support.h"

#include "base/name.h"

typedef struct {
    const char *given, *expected;
} Pair;

static void spellings_of_one_name_match(void **state)
{
    (void)state;
    static const char *const spellings[] = {"maxHp", "Max HP", "max-hp", "_MAX__HP_"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(same_name(spellings[i], "max_hp"));
        assert_int_equal(name_hash(spellings[i]), name_hash("max_hp"));
        assert_string_equal(snake_case(test_arena, spellings[i]), "max_hp");
    }
    assert_false(same_name("max_hp", "max_hp2"));
    assert_false(same_name("max_hp2", "max_hp"));
}

/* Saves hold these. The figures are FNV-1a's own test values. */
static void the_hash_never_changes(void **state)
{
    (void)state;
    assert_int_equal(name_hash("a"), 0xE40C292C);
    assert_int_equal(name_hash("Foo Bar"), 0xBF9CF968);
}

static void snake_case_finds_the_words(void **state)
{
    (void)state;
    static const Pair cases[] = {{"HPCap", "hp_cap"},
                                 {"NPCs", "npcs"},
                                 {"Farfetch'd", "farfetchd"},
                                 {"Sp. Atk (%)", "sp_atk"},
                                 {"tier2Boss", "tier2_boss"},
                                 {"épée longue", "épée_longue"},
                                 {"?!", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(snake_case(test_arena, cases[i].given), cases[i].expected);
}

static void singulars_are_english(void **state)
{
    (void)state;
    static const Pair cases[] = {
        {"enemies", "enemy"},
        {"classes", "class"},
        {"curses", "curse"},
        {"torches", "torch"},
        {"boxes", "box"},
        {"pickaxes", "pickaxe"},
        {"taxes", "tax"},
        {"dire_wolves", "dire_wolf"},
        {"moves", "move"},
        {"heroes", "hero"},
        {"shoes", "shoe"},
        {"zombies", "zombie"},
        {"pokemon_species", "pokemon_species"},
        {"status", "status"},
        {"statuses", "status"},
        {"armor", "armor"},
        {"s", "s"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(singular_of(test_arena, cases[i].given), cases[i].expected);
}

static void a_slip_is_exactly_one_edit(void **state)
{
    (void)state;
    static const char *const slips[] = {"strenght", "strngth", "strengths", "Strenglh"};
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_true(one_slip_apart(slips[i], "strength"));
    assert_false(one_slip_apart("STRENGTH", "strength"));
    assert_false(one_slip_apart("stregnht", "strength"));
}

static const char *nearest_to(const char *wanted)
{
    static const char *const names[] = {"defender", "defense", "hp", "agility"};
    Nearest nearest = {.wanted = wanted};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        nearest_offer(&nearest, names[i]);
    return nearest.best ? nearest.best : "nothing";
}

static void the_nearest_name_has_a_cut_off(void **state)
{
    (void)state;
    assert_string_equal(nearest_to("defence"), "defense");
    assert_string_equal(nearest_to("ph"), "hp");
    assert_string_equal(nearest_to("x"), "nothing");
    assert_string_equal(nearest_to("gravity"), "nothing");
    assert_string_equal(nearest_to(FORMAT("%0200d", 0)), "nothing");
}

/* By the definition: an edit inserts, deletes or changes a letter, or swaps two neighbours. */
static size_t edits_between(const char *a, const char *b)
{
    if (!*a || !*b)
        return strlen(a) + strlen(b);
    bool swaps = a[0] == b[1] && a[1] == b[0];
    size_t ways[] = {edits_between(a + 1, b) + 1, edits_between(a, b + 1) + 1,
                     edits_between(a + 1, b + 1) + (*a != *b),
                     swaps ? edits_between(a + 2, b + 2) + 1 : SIZE_MAX};
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        fewest = ways[i] < fewest ? ways[i] : fewest;
    return fewest;
}

static const char *random_word(uint32_t *seed)
{
    char *word = NEW_ARRAY(test_arena, char, 6);
    *seed = *seed * 1664525U + 1013904223U;
    for (uint32_t i = 0, bits = *seed >> 16; i < 2 + (*seed >> 30); i++, bits /= 5)
        word[i] = "abcp0"[bits % 5];
    return word;
}

static void the_nearest_name_is_the_first_with_the_fewest_edits(void **state)
{
    (void)state;
    uint32_t seed = 1;
    for (int trial = 0; trial < 300; trial++) {
        Nearest nearest = {.wanted = random_word(&seed)};
        const char *best = NULL;
        size_t to_beat = (strlen(nearest.wanted) + 1) / 3 + 1;
        for (int i = 0; i < 20; i++) {
            const char *word = random_word(&seed);
            size_t edits = edits_between(nearest.wanted, word);
            best = edits < to_beat ? word : best;
            to_beat = edits < to_beat ? edits : to_beat;
            nearest_offer(&nearest, word);
            assert_int_equal(one_slip_apart(nearest.wanted, word), edits == 1);
        }
        assert_ptr_equal(nearest.best, best);
    }
}

static void a_map_keeps_its_names_as_it_grows(void **state)
{
    (void)state;
    enum { COUNT = 5000 };
    NameMap names = {0}, exact = {.exact = true};
    for (Index i = 0; i < COUNT; i++) {
        assert_int_equal(name_map_add(test_arena, &names, FORMAT("row_%u", i), i), NO_INDEX);
        assert_int_equal(name_map_add(test_arena, &exact, FORMAT("row_%u", i), i), NO_INDEX);
    }
    for (Index i = 0; i < COUNT; i++) {
        assert_int_equal(name_map_add(test_arena, &names, FORMAT("Row %u", i), 0), i);
        assert_int_equal(name_map_find(&exact, FORMAT("row_%u", i)), i);
        assert_int_equal(name_map_find(&exact, FORMAT("Row %u", i)), NO_INDEX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_of_one_name_match),
        cmocka_unit_test(the_hash_never_changes),
        cmocka_unit_test(snake_case_finds_the_words),
        cmocka_unit_test(singulars_are_english),
        cmocka_unit_test(a_slip_is_exactly_one_edit),
        cmocka_unit_test(the_nearest_name_has_a_cut_off),
        cmocka_unit_test(the_nearest_name_is_the_first_with_the_fewest_edits),
        cmocka_unit_test(a_map_keeps_its_names_as_it_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

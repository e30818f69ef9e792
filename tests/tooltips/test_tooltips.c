#include "support.h"

#include "rules/phrases.h"
#include "schema/load.h"

#define ARENA_PACK "tests/tooltips/arena"

typedef struct {
    Context context;
    const Rules *rules;
} Checked;

static Checked check_pack(const char *path)
{
    Checked checked = {.context.arena = test_arena};
    const Pack *pack = load_pack(&checked.context, path);
    assert_non_null(pack);
    checked.rules = check_rules(&checked.context, pack);
    return checked;
}

static const Rules *sound_rules(const char *path)
{
    Checked checked = check_pack(path);
    print_messages(&checked.context, stderr, false);
    assert_int_equal(checked.context.error_count, 0);
    return checked.rules;
}

static const char *tooltip(const Rules *rules, Role role, const char *id)
{
    Index row = find_row(rule_table(rules, role), id);
    assert_int_not_equal(row, NO_INDEX);
    return rules->tooltips[role][row];
}

/* One line for each, as the files in expected/ have them. */
static const char *all_tooltips(const char *path)
{
    const Rules *rules = sound_rules(path);
    Buffer all = {.arena = test_arena};
    for (Role role = ROLE_ITEMS; role <= ROLE_ACTIONS; role++)
        for (Index row = 0; row < rule_table(rules, role)->row_count; row++)
            putf(&all, "%s.%s:%s%s\n", rule_table(rules, role)->name,
                 row_label(test_arena, rule_table(rules, role), row), *rules->tooltips[role][row] ? " " : "",
                 rules->tooltips[role][row]);
    return buffer_text(&all);
}

/* The arena pack with one action, `act`, and these steps. */
static const char *pack_with_steps(const char *steps)
{
    const char *folder = copy_files(scratch_folder(), ARENA_PACK);
    write_file(folder, "actions.tbl", "# id|params\nact|n:0..200\n");
    write_file(folder, "steps.tbl", FORMAT("# owner|on|if|do\n%s", steps));
    return folder;
}

static void packs_give_their_expected_tooltips(void **state)
{
    (void)state;
    Strings packs = shipped_packs();
    EACH (const char *, pack, packs)
        assert_string_equal(all_tooltips(FORMAT(SOURCE_FOLDER "/tables/%s", *pack)),
                            read_file(FORMAT(SOURCE_FOLDER "/tests/tooltips/expected/%s.txt", *pack)));
    assert_string_equal(all_tooltips(SOURCE_FOLDER "/" ARENA_PACK),
                        read_file(SOURCE_FOLDER "/tests/tooltips/expected/arena.txt"));
}

static void an_edit_changes_only_the_tooltip_that_shows_it(void **state)
{
    (void)state;
    const char *folder = copy_files(scratch_folder(), "tables/forum");
    const Rules *before = sound_rules(folder);
    assert_string_equal(
        tooltip(before, ROLE_ACTIONS, "ascii"),
        "Deals 7-9 Pwnage. Costs 1 Douchebaggery. Requires 1 Douchebaggery. Cooldown: 1 turn.");
    edit(folder, "steps.tbl", "7..9", "2d6 + 1");
    edit(folder, "steps.tbl", "douchebaggery -= 1", "douchebaggery -= 3");
    edit(folder, "actions.tbl", ">= 1|1", "> 3|2");
    edit(folder, "heroes.tbl", "40", "400");
    edit(folder, "stats.tbl", "999", "5000");
    const Rules *after = sound_rules(folder);
    assert_string_equal(
        tooltip(after, ROLE_ACTIONS, "ascii"),
        "Deals 3-13 Pwnage. Costs 3 Douchebaggery. Requires 4 Douchebaggery. Cooldown: 2 turns.");
    for (Role role = ROLE_EFFECTS; role <= ROLE_ACTIONS; role++)
        for (Index row = role == ROLE_ACTIONS; row < rule_table(after, role)->row_count; row++)
            assert_string_equal(after->tooltips[role][row], before->tooltips[role][row]);
}

static void steps_say_what_really_happens(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"-|target.hp -= 7 / 2", "Deals 3 damage."},
        {"-|target.hp -= -5", "Deals 0 damage."},
        {"-|target.hp -= double(150)", "Deals 200 damage."},
        {"-|target.hp -= double(n)", "Deals damage based on the n."},
        {"-|target.hp -= might - (armor - 1)", "Deals damage based on your Might and your Armor."},
        {"-|target.hp -= (might + 1) * 2", "Deals damage based on your Might."},
        {"-|target.hp -= self.kind.might", "Deals damage equal to your kind's might."},
        {"-|target.hp -= moves.ember.power", "Deals 4 damage."},
        {"-|self.mana = 1d4 - 2", "Your Mana becomes 0-2."},
        {"-|apply target burn for 300", "Gives the target Burning for 255 turns."},
        {"-|apply target burn for 0", ""},
        {"-|apply target moves.jab.inflicts", ""},
        {"-|apply self wet for might", "Gives you Wet for a number of turns equal to your Might."},
        {"chance(0)|target.hp -= 1", ""},
        {"chance(1.5)|target.hp -= 1", "Deals 1 damage."},
        {"not chance(12.5%)|target.hp -= 1", "87.5% chance: deals 1 damage."},
        {"chance(10%)|stop miss", "90% chance to hit."},
        {"chance(might / 100)|stop miss", "With a percent chance equal to your Might, misses."},
        {"not (5 < might or luck)|stop",
         "If your Might is at most 5 and your Luck is cursed, nothing more happens."},
        {"stacks(self, burn) >= 2|stop",
         "If your number of Burning stacks is at least 2, nothing more happens."},
        {"stacks(self, burn) < 1|stop", "If you do not have Burning, nothing more happens."},
        {"hp * 2 < target.max_hp|stop",
         "If 2 times your HP is below the target's Max HP, nothing more happens."},
    };
    Buffer actions = {.arena = test_arena}, steps = actions;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        putf(&actions, "a%zu|n:0..200\n", i);
        putf(&steps, "a%zu|use|%s\n", i, cases[i][0]);
    }
    const char *folder = pack_with_steps(buffer_text(&steps));
    write_file(folder, "actions.tbl", FORMAT("# id|params\n%s", buffer_text(&actions)));
    const Rules *rules = sound_rules(folder);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(rules->tooltips[ROLE_ACTIONS][i], cases[i][1]);
}

typedef VECTOR(int) Outcomes;

/* Writes a random formula of dice, and lists what every combination of rolls gives. */
static const char *random_formula(uint64_t *seed, int depth, Outcomes *outcomes)
{
    if (!depth) {
        int low = (int)random_below(seed, 7), high = low + 1 + (int)random_below(seed, 3);
        for (int value = low; value <= high; value++)
            PUSH(test_arena, *outcomes, value);
        return FORMAT("(%d..%d)", low, high);
    }
    Outcomes left = {0}, right = {0};
    const char *first = random_formula(seed, depth - 1, &left),
               *second = random_formula(seed, depth - 1, &right);
    int sign = (int)random_below(seed, 5);
    EACH (const int, a, left)
        EACH (const int, b, right) {
            int results[] = {*a + *b, *a - *b, *a * *b, *a < *b ? *a : *b, *a > *b ? *a : *b};
            PUSH(test_arena, *outcomes, results[sign]);
        }
    return sign < 3 ? FORMAT("(%s %c %s)", first, "+-*"[sign], second)
                    : FORMAT("%s(%s, %s)", sign == 3 ? "min" : "max", first, second);
}

static void a_range_is_the_least_and_the_most_that_the_dice_give(void **state)
{
    (void)state;
    uint64_t seed = 1;
    Buffer actions = {.arena = test_arena}, steps = actions;
    Strings expected = {0};
    for (int i = 0; i < 300; i++) {
        Outcomes outcomes = {0};
        int divisor = 1 + (int)random_below(&seed, 3), low = INT16_MAX, high = 0;
        putf(&actions, "a%d|-\n", i);
        putf(&steps, "a%d|use|-|target.hp -= %s / %d\n", i, random_formula(&seed, 2, &outcomes), divisor);
        EACH (const int, outcome, outcomes) {
            int dealt = *outcome < 0 ? 0 : *outcome / divisor;
            low = dealt < low ? dealt : low;
            high = dealt > high ? dealt : high;
        }
        PUSH(test_arena, expected,
             low == high ? FORMAT("Deals %d damage.", low) : FORMAT("Deals %d-%d damage.", low, high));
    }
    const char *folder = pack_with_steps(buffer_text(&steps));
    write_file(folder, "actions.tbl", FORMAT("# id|params\n%s", buffer_text(&actions)));
    const Rules *rules = sound_rules(folder);
    for (size_t i = 0; i < expected.count; i++)
        assert_string_equal(rules->tooltips[ROLE_ACTIONS][i], expected.at[i]);
}

static void length_is_bounded(void **state)
{
    (void)state;
    Buffer steps = {.arena = test_arena};
    for (int i = 0; i < 500; i++)
        put(&steps, "act|use|-|target.hp -= 1\nburn|turn|-|self.hp -= 1\n");
    const char *folder = pack_with_steps(buffer_text(&steps));
    edit(folder, "stats.tbl", "|Armor|", FORMAT("|A%05000d|", 0));
    const Rules *rules = sound_rules(folder);
    const char *text = tooltip(rules, ROLE_ACTIONS, "act");
    assert_in_range(strlen(text), MOST_TOOLTIP_BYTES - 20, MOST_TOOLTIP_BYTES);
    assert_true(ends_with(text, "Deals 1 damage. And more."));
    assert_string_equal(tooltip(rules, ROLE_ITEMS, "plate"), "And more.");
}

static void values_that_double_at_every_step_stay_small(void **state)
{
    (void)state;
    Buffer steps = {.arena = test_arena};
    const char *nested = "might";
    for (int i = 0; i < 100; i++)
        nested = FORMAT("nothing(%s)", nested);
    putf(&steps, "act|use|-|let v0 = %s\n", nested);
    for (int i = 0; i < 30; i++)
        putf(&steps, "act|use|-|let v%d = max(v%d, v%d)\n", i + 1, i, i);
    put(&steps, "act|use|-|target.hp -= v30\n");
    assert_string_equal(tooltip(sound_rules(pack_with_steps(buffer_text(&steps))), ROLE_ACTIONS, "act"),
                        "Deals damage based on your Might.");
}

static void phrases_reword_and_translate(void **state)
{
    (void)state;
    const char *folder =
        pack_with_steps("act|use|-|target.hp -= 1d6; self.mana -= 2; call shout(self); call hum()\n");
    write_file(folder, "phrases.tbl",
               "# id|text\ndeals|наносит {quantity}\ndamage|урона\nRange|{{{high}..{low}}}\ncosts|-\n"
               "call_shout|échoes\nsentence|{text}!\n");
    assert_string_equal(tooltip(sound_rules(folder), ROLE_ACTIONS, "act"),
                        "Наносит {6..1} урона! Échoes! Has a special effect!");
}

static void mistakes_in_phrases_are_reported_beside_other_errors(void **state)
{
    (void)state;
    const char *folder = pack_with_steps("act|use|nope|target.hp -= ; call shout(nope)\n");
    write_file(folder, "phrases.tbl",
               "# id|text\ndeels|x\ncosts|pay {quantty}\nhalf|{amount\ncall_shout|x\nturns|{n}\n");
    Run run = STATC(folder, "check", ".");
    assert_int_equal(run.status, 1);
    static const char *const wanted[] = {
        "phrases.tbl:2:1: error: there is no phrase `deels`",
        "did you mean `deals`?",
        "phrases.tbl:3:11: error: this phrase has no placeholder `{quantty}`",
        "did you mean `{quantity}`?",
        "phrases.tbl:4:6: error: this `{` is never closed",
        "it has `{number}`",
        "steps.tbl:2:9: error"};
    for (size_t i = 0; i < COUNT_OF(wanted); i++)
        if (!strstr(run.err, wanted[i]))
            fail_msg("%s is not in\n%s", wanted[i], run.err);
    assert_lacks(run.err, "call_shout");
    assert_string_equal(tooltip(check_pack(folder).rules, ROLE_ITEMS, "plate"), "");
}

static void the_manual_lists_every_phrase(void **state)
{
    (void)state;
    const char *page = read_file(SOURCE_FOLDER "/docs/tooltips.md");
    for (Phrase phrase = 0; phrase < PHRASE_COUNT; phrase++) {
        const char *cells = FORMAT("| `%s` | `%s` |", phrase_id(test_arena, phrase), default_phrase(phrase));
        if (!strstr(page, cells))
            fail_msg("docs/tooltips.md lacks %s", cells);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packs_give_their_expected_tooltips),
        cmocka_unit_test(an_edit_changes_only_the_tooltip_that_shows_it),
        cmocka_unit_test(steps_say_what_really_happens),
        cmocka_unit_test(a_range_is_the_least_and_the_most_that_the_dice_give),
        cmocka_unit_test(length_is_bounded),
        cmocka_unit_test(values_that_double_at_every_step_stay_small),
        cmocka_unit_test(phrases_reword_and_translate),
        cmocka_unit_test(mistakes_in_phrases_are_reported_beside_other_errors),
        cmocka_unit_test(the_manual_lists_every_phrase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

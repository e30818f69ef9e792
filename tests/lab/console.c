/* `statc lab` as a program: its input, its files, its compiler and its reloading. */
#include "support.h"

#include "dialogue.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#define LAB(folder, input, ...) \
    run_in(folder, input, (const char *const[]){STATC_PATH, "lab", __VA_ARGS__, NULL})
#define LAB_WITH(folder, input, ...) \
    run_in(folder, input, (const char *const[]){"env", __VA_ARGS__, STATC_PATH, "lab", "game", NULL})

static Dialogue lab;

static const char *small_game(void)
{
    const char *folder = scratch_folder();
    write_file(folder, "game/stats.tbl", "# id|min|max\nmax_hp|1|999\nmight|0|99\n");
    write_file(folder, "game/meters.tbl", "# id|max|vital\nhp|max_hp|yes\n");
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might\nhero|10|3\nrat|4|1\n");
    write_file(folder, "game/actions.tbl", "# id\nhit\n");
    write_file(folder, "game/steps.tbl", "# owner|on|do\nhit|use|target.hp -= self.might * chance(1/2)\n");
    return folder;
}

static void a_script_stops_at_a_mistake_and_goes_on_after_a_failed_check(void **state)
{
    (void)state;
    const char *folder = small_game();
    Run run = LAB(folder, "show rat\n\n# rats\nshow rta\nshow hero\n", "game");
    assert_error(run, 1, "<stdin>:4:6: error: no creature or kind is called `rta`");
    assert_lacks(run.out, "hero");
    run = LAB(folder, "show rat\nexpect might = 2\nshow hero", "game");
    assert_error(run, 1, "<stdin>:2:16: error: might is 1, which is too low");
    assert_has(run.out, "hero");
    assert_string_equal(succeeded(LAB(folder, "quit\nnonsense\n", "game")), "");
    write_file(folder, "slip.lab", "show rta\nshow hero\n");
    assert_only_error(LAB(folder, "", "game", "slip.lab"), 1, "slip.lab:1:6: error: no creature or kind");
    assert_error(LAB(folder, "spawn a rat\nspawn \xE9 rat\n", "game"), 1, "<stdin>:2:7: error: byte 0xE9");
    assert_error(RUN(folder, "sh", "-c", "\"$0\" lab game <game", STATC_PATH), 2,
                 "cannot read standard input");
    assert_error(LAB(folder, FORMAT("%70000s", ""), "game"), 2, "past the limit of 65536 bytes");
}

static void a_script_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    const char *folder = small_game(),
               *saved = "\xEF\xBB\xBFSpawn A rat\r\n\tSET a\xC2\xA0Might 2 \rshow a\r\n";
    const char *plain = succeeded(LAB(folder, "spawn A rat\nset a might 2\nshow a\n", "game"));
    assert_has(plain, "might   2\n");
    assert_string_equal(succeeded(LAB(folder, saved, "game")), plain);
    write_file(folder, "saved.lab", saved);
    assert_string_equal(succeeded(LAB(folder, "nonsense", "game", "saved.lab")), plain);
}

static void checks_live_beside_the_tables(void **state)
{
    (void)state;
    const char *folder = small_game(), *tables = succeeded(STATC(folder, "dump", "game"));
    assert_error(LAB(folder, "", "game", "--check"), 1, "game holds no checks");
    write_file(folder, "game/a.lab", "# a|b\nspawn x rat\nexpect hero beats x > 90%\n");
    assert_string_equal(succeeded(STATC(folder, "dump", "game")), tables);
    assert_string_equal(succeeded(LAB(folder, "", "game", "--check")), "game/a.lab: 1 passed\n");
    write_file(folder, "game/b.lab", "expect rat beats hero > 90%\nexpect hero beats rat > 0\n");
    write_file(folder, "game/c.lab", "show x\n");
    write_file(folder, "game/d.lab", "show rat\n");
    write_file(folder, "game/e.lab", "check\n");
    write_file(folder, "game/f.lab", "spawn x rat\nset x hp 0\nact x hit x\n");
    Run run = LAB(folder, "check\n", "game");
    assert_string_equal(run.out, "game/a.lab: 1 passed\ngame/b.lab: 1 of 2 failed\n");
    assert_error(run, 1, "game/b.lab:1:25: error: rat beats hero ");
    assert_has(run.err, "game/c.lab:1:6: error: no creature or kind is called `x`");
    assert_has(run.err, "game/d.lab checks nothing");
    assert_has(run.err, "game/e.lab:1:1: error: a file of checks cannot run `check`");
    assert_has(run.err, "game/f.lab:3:11: error: refused: ");
}

static void what_cannot_be_played_is_refused(void **state)
{
    (void)state;
    const char *folder = small_game();
    assert_error(LAB(folder, "", "game/creatures.tbl"), 1, "the pack `creatures` has no rules to play");
    assert_error(LAB(folder, "", "nowhere"), 2, "cannot read nowhere");
    assert_error(LAB(folder, "", "game", "none.c"), 2, "cannot read none.c");
    assert_error(LAB(folder, "", "game", "game/stats.tbl"), 2,
                 "is neither the game's C (.c, .h) nor a script");
    assert_error(LAB_WITH(folder, "", "CC=./no-compiler"), 2, "cannot run the C compiler `./no-compiler`");
    assert_error(LAB_WITH(folder, "", "CC=false"), 2, "the C compiler `false` failed");
    assert_error(LAB_WITH(folder, "", "XDG_CACHE_HOME=", "HOME=", "TMPDIR=none"), 2,
                 "cannot make a folder in none");
}

static void an_edit_is_answered_at_once_on_a_terminal(void **state)
{
    (void)state;
    const char *folder = small_game();
    start_dialogue(&lab, true, (const char *const[]){STATC_PATH, "lab", FORMAT("%s/game", folder), NULL});
    await(&lab, "`help` lists the commands");
    say(&lab, "spawn h hero\nset h might 5\nshwo\nshow h\n");
    await(&lab, "did you mean `show`?");
    await(&lab, "might   5\n> ");
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might\nhero|20|1O\nrat|4|1\n");
    await(&lab, "creatures.tbl:2:9:");
    say(&lab, "show h\n");
    assert_lacks(await(&lab, "creatures.tbl:2:9:"), "10 of 10");
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might\nrat|4|1\nhero|20|4\n");
    await(&lab,
          "The pack has changed.\n> show h\nh: hero\n  hp      20 of 20\n  max_hp  20\n  might   6\n> ");
    say(&lab, "fight h rat samples 1000000000\n");
    await(&lab, "\r[");
    say(&lab, "\003");
    assert_lacks(await(&lab, "interrupted"), "win");
    say(&lab, "quit\n");
    assert_int_equal(end_dialogue(&lab), 0);
}

static void creatures_outlive_edits(void **state)
{
    (void)state;
    const char *folder = small_game();
    write_file(folder, "game/slots.tbl", "# id\nhand\n");
    write_file(folder, "game/items.tbl", "# id|slot|mods\naxe|hand|might:1\nclub|hand|might:2\n");
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might\nhero|10|3\nrat|4|1\nbat|3|1\n");
    start_dialogue(&lab, false, (const char *const[]){STATC_PATH, "lab", FORMAT("%s/game", folder), NULL});
    say(&lab, "spawn h hero\nspawn r rat\nspawn b bat\nequip h axe\nset h hp 7\n");
    await(&lab, "hp 10 -> 7\n");
    write_file(folder, "game/items.tbl", "# id|slot|mods\nclub|hand|might:2\n");
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might|gear\nhero|12|3|-\nrat|4|1|club\n");
    say(&lab, "show h\nshow r\n");
    await(&lab, "The pack has changed.\nh has lost `axe`.\nb is gone, with its kind `bat`.\nh: hero\n  hp    "
                "  7 of 12\n");
    await(&lab, "  might   3\n  hand    club\n");
    write_file(folder, "game/items.tbl", "# id|slot|mods\nclub|hand|mihgt:2\n");
    say(&lab, "show h\n");
    await(&lab, "items.tbl:2:");
    assert_int_equal(end_dialogue(&lab), 1);
}

static void a_long_list_of_losses_is_cut(void **state)
{
    (void)state;
    const char *folder = small_game();
    Buffer effects = {.arena = test_arena};
    put(&effects, "# id|turns\n");
    for (int i = 0; i < 20; i++)
        putf(&effects, "hex%d|3\n", i);
    const char *path = write_file(folder, "game/effects.tbl", buffer_text(&effects));
    start_dialogue(&lab, false, (const char *const[]){STATC_PATH, "lab", FORMAT("%s/game", folder), NULL});
    say(&lab, "spawn h hero\n");
    for (int i = 0; i < 20; i++)
        say(&lab, FORMAT("apply h hex%d\n", i));
    await(&lab, "hex19 for 3 turns");
    unlink(path);
    say(&lab, "show\n");
    await(&lab, "h has lost `hex15`.\nh has lost 4 more.\n");
    assert_int_equal(end_dialogue(&lab), 0);
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

static void a_pack_is_compiled_once_for_each_content(void **state)
{
    (void)state;
    const char *folder = small_game(), *cache = FORMAT("XDG_CACHE_HOME=%s/my $cache; 'x'", folder);
    const char *old = write_file(folder, "my $cache; 'x'/statc/lab-old.so", ""),
               *log = FORMAT("%s/log", folder);
    const char *foreign = write_file(folder, "my $cache; 'x'/statc/notes", "");
    const char *compiler = "CC=./counting " C_COMPILER;
    utime(old, &(struct utimbuf){1, 1});
    utime(foreign, &(struct utimbuf){1, 1});
    chmod(write_file(folder, "counting", "#!/bin/sh\necho >>log\nexec \"$@\"\n"), 0777);
    for (int run = 0; run < 2; run++)
        assert_has(succeeded(LAB_WITH(folder, "show rat", cache, compiler)), "4 of 4");
    assert_int_equal(count_lines(read_file(log)), 1);
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might\nhero|10|3\nrat|5|1\n");
    assert_has(succeeded(LAB_WITH(folder, "show rat", cache, compiler)), "5 of 5");
    assert_int_equal(count_lines(read_file(log)), 2);
    assert_true(access(old, F_OK) && !access(foreign, F_OK));

    const char *temporary = scratch_folder();
    assert_has(
        succeeded(LAB_WITH(folder, "show rat", "XDG_CACHE_HOME=", "HOME=", FORMAT("TMPDIR=%s", temporary))),
        "5 of 5");
    assert_int_equal(rmdir(temporary), 0);
}

static void the_games_own_functions_are_linked_in(void **state)
{
    (void)state;
    const char *folder = small_game(), *ask = "odds hero hit rat\n";
    write_file(folder, "game/steps.tbl", "# owner|on|do\nhit|use|call send(target, 2)\n");
    assert_error(LAB(folder, ask, "game"), 0, "warning: this skipped the game's own `send`");
    write_file(folder, "src/game.h", "#ifndef SC_PACK_GAME_H\n#error stale\n#endif\n");
    static const char code[] = "#include \"game.h\"\nint missing(void);\nstatic unsigned calls;\n"
                               "void send(sc_world *w, sc_creature *c, int32_t n)\n"
                               "{ sc_meter_add(w, c, METER_HP, -(int)(%s)); }\n";
    write_file(folder, "src/my game.c", FORMAT(code, "sc_rand(w, 3) ? n : 0"));
    Run run = LAB(folder, "odds hero hit rat\nexpect target.hp = -4/3\n", "game", "src/my game.c");
    assert_has(succeeded(run), "Exact");
    assert_string_equal(run.err, "");
    write_file(folder, "src/my game.c", FORMAT(code, "sc_rand(w, 2 + calls++ % 2)"));
    assert_has(succeeded(LAB(folder, ask, "game", "src/my game.c")), "The dice cannot all be walked");
    write_file(folder, "src/my game.c", FORMAT(code, "missing()"));
    assert_error(LAB(folder, ask, "game", "src/my game.c"), 2, "missing");
    write_file(folder, "src/my game.c", FORMAT(code, "not C"));
    assert_error(LAB(folder, ask, "game", "src/my game.c"), 2, "my game.c:5:");
}

static void the_games_own_symbols_are_used_when_given(void **state)
{
    (void)state;
    const char *folder = small_game();
    write_file(folder, "game/creatures.tbl", "# id|max_hp|might|roar\nhero|10|3|LOUD\n");
    write_file(folder, "game/schema.tbl", "# for|setting|value\ncreatures.roar|type|symbol\n");
    write_file(folder, "game/steps.tbl", "# owner|on|do\nhit|use|call roar(target)\n");
    write_file(folder, "inc/game_symbols.h", "#define LOUD 7\n");
    write_file(
        folder, "roar.c",
        "void roar(sc_world *w, sc_creature *c) { sc_meter_add(w, c, METER_HP, -kind_roar(sc_kind(c))); }\n");
    succeeded(
        LAB(folder, "odds hero hit hero\nexpect target.hp = -7\n", "game", "roar.c", "inc/game_symbols.h"));
}

/* The tables are locked in another order, so that ids are not positions. */
static void a_lock_changes_no_answer(void **state)
{
    (void)state;
    static const char script[] =
        "spawn k knight\nequip k sword\nequip k band right\napply k fury\nset k hp 4\n"
        "explain k power\nact k smash k\nspawn k knight\nequip k ward left\nshow k\nodds k sting imp\n"
        "odds k cast titan spell=bolt boost=2 loud=no school=storm\nexpect target.hp = -7\n"
        "fight k imp using smash,jab first wait\nfight k imp using jab first rank\nfight k imp\n";
    const char *folder = scratch_folder();
    succeeded(RUN(folder, "cp", "-R", FORMAT("%s/tests/lab/arena", SOURCE_FOLDER), "plain"));
    succeeded(RUN(folder, "cp", "-R", "plain", "locked"));
    static const char *const tables[] = {"stats", "meters",  "enemies", "slots",
                                         "items", "effects", "spells",  "actions"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        const char *rows = read_file(FORMAT("%s/plain/%s.tbl", folder, tables[i])),
                   *first = strchr(rows, '\n') + 1, *second = strchr(first, '\n') + 1;
        write_file(folder, FORMAT("locked/%s.tbl", tables[i]),
                   FORMAT("%.*s%s%.*s", (int)(first - rows), rows, second, (int)(second - first), first));
    }
    write_file(folder, "locked/spells.tbl", "# id|harm|school\ngone|9|fire\nbolt|3|storm\nspark|1|fire\n");
    succeeded(STATC(folder, "lock", "locked"));
    succeeded(RUN(folder, "cp", "-R", "plain/.", "locked"));
    succeeded(STATC(folder, "lock", "locked"));
    assert_string_equal(succeeded(LAB(folder, script, "locked")), succeeded(LAB(folder, script, "plain")));
}

static void a_table_outside_the_folder_is_watched(void **state)
{
    (void)state;
    const char *folder = small_game();
    unlink(FORMAT("%s/game/creatures.tbl", folder));
    write_file(folder, "game/schema.tbl", "# for|setting|value\ncreatures|file|../sheet.csv\n");
    write_file(folder, "sheet.csv", "id,max_hp,might\nhero,10,3\n");
    start_dialogue(&lab, false, (const char *const[]){STATC_PATH, "lab", FORMAT("%s/game", folder), NULL});
    say(&lab, "show hero\n");
    assert_lacks(await(&lab, "10 of 10"), "changed");
    write_file(folder, "sheet.csv", "id,max_hp,might\nhero,111,3\n");
    say(&lab, "show hero\n");
    await(&lab, "111 of 111");
    assert_int_equal(end_dialogue(&lab), 0);
}

static void a_pack_may_have_stats_alone_or_a_crowd(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Buffer crowd = {.arena = test_arena};
    write_file(folder, "game/stats.tbl", "# id\nmight\n");
    write_file(folder, "game/creatures.tbl", "# id|might\nhero|3\n");
    Run run = LAB(folder, "spawn h hero\ntick h\nshow h\nfight h h\n", "game");
    assert_has(run.out, "might  3");
    assert_error(run, 1, "the pack has no action to fight with");
    assert_error(LAB(folder, "spawn h hero\nequip h axe\n", "game"), 1, "needs a table of items");
    folder = small_game();
    put(&crowd, "# id|max_hp|might\n");
    for (int i = 0; i < 501; i++)
        putf(&crowd, "rat%d|4|1\n", i);
    write_file(folder, "game/creatures.tbl", buffer_text(&crowd));
    assert_error(LAB(folder, "matchups\n", "game"), 1, "that is 251001 fights, and the limit is 250000");
}

int main(int count, char **arguments)
{
    const struct CMUnitTest quick[] = {
        cmocka_unit_test(a_script_stops_at_a_mistake_and_goes_on_after_a_failed_check),
        cmocka_unit_test(a_script_reads_the_same_however_it_was_saved),
        cmocka_unit_test(checks_live_beside_the_tables),
        cmocka_unit_test(what_cannot_be_played_is_refused),
        cmocka_unit_test(an_edit_is_answered_at_once_on_a_terminal),
    };
    const struct CMUnitTest slow[] = {
        cmocka_unit_test(creatures_outlive_edits),
        cmocka_unit_test(a_long_list_of_losses_is_cut),
        cmocka_unit_test(a_pack_is_compiled_once_for_each_content),
        cmocka_unit_test(the_games_own_functions_are_linked_in),
        cmocka_unit_test(the_games_own_symbols_are_used_when_given),
        cmocka_unit_test(a_lock_changes_no_answer),
        cmocka_unit_test(a_table_outside_the_folder_is_watched),
        cmocka_unit_test(a_pack_may_have_stats_alone_or_a_crowd),
    };
    return count > 1 && same_text(arguments[1], "slow") ? cmocka_run_group_tests(slow, NULL, NULL)
                                                        : cmocka_run_group_tests(quick, NULL, NULL);
}

/* What `statc build` does to a folder, above all when something goes wrong. */
#include "support.h"

#include "read/files.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

enum { LONG_AGO = 1000000000, NOBODY = 65534, FILLER_ROWS = 3000, LARGE_ROWS = 1500 };

/* Files may grow to 8 or 16 KiB, by the shell's unit: enough for the first that a run writes, but not for
 * all. A write past that fails if its signal is ignored, and otherwise kills the program. */
static Run build_on_a_small_disk(const char *folder, const char *output, bool kill)
{
    const char *script = FORMAT("trap %s XFSZ; ulimit -c 0; ulimit -f 16; exec \"$0\" build game -o %s",
                                kill ? "-" : "''", output);
    return RUN(folder, "sh", "-c", script, STATC_PATH);
}

static const char *new_project(void)
{
    const char *folder = scratch_folder();
    write_file(folder, "game/enemies.tbl", "id|health\nrat|9\nbat|4\n");
    write_file(folder, "game/items.tbl", "id|price\nsword|30\n");
    return folder;
}

static void build(const char *folder)
{
    succeeded(STATC(folder, "build", "game", "-o", "out"));
}

static const char *built_project(void)
{
    const char *folder = new_project();
    build(folder);
    return folder;
}

/* Changes a small file of the output, and after it a large one. */
static void grow_tables(const char *folder)
{
    Buffer items = {.arena = test_arena};
    put(&items, "id|price\n");
    for (int i = 0; i < FILLER_ROWS; i++)
        putf(&items, "item%d|%d\n", i, i);
    write_file(folder, "game/items.tbl", buffer_text(&items));
    write_file(folder, "game/enemies.tbl", "id|health\nrat|8\nbat|4\n");
}

static Strings paths_in(const char *folder, const char *inner)
{
    Strings names = {0}, paths = {0};
    assert_true(list_folder(test_arena, FORMAT("%s/%s", folder, inner), &names));
    EACH (const char *, name, names)
        if (!same_text(*name, ".") && !same_text(*name, ".."))
            PUSH(test_arena, paths, FORMAT("%s/%s/%s", folder, inner, *name));
    return paths;
}

static const char *name_of(const char *path)
{
    return strrchr(path, '/') + 1;
}

/* The names and contents of the files whose names do not have this ending. */
static const char *contents_but(const char *folder, const char *inner, const char *ending)
{
    Buffer all = {.arena = test_arena};
    Strings paths = paths_in(folder, inner);
    EACH (const char *, path, paths)
        if (!ends_with(*path, ending))
            putf(&all, "== %s\n%s", name_of(*path), read_file(*path));
    return buffer_text(&all);
}

static const char *contents(const char *folder, const char *inner)
{
    return contents_but(folder, inner, "/");
}

static bool exists(const char *folder, const char *name)
{
    return access(FORMAT("%s/%s", folder, name), F_OK) == 0;
}

static void set_date(const char *path, time_t date)
{
    assert_int_equal(utime(path, &(struct utimbuf){date, date}), 0);
}

static void backdate(const char *folder, const char *inner, time_t date)
{
    Strings paths = paths_in(folder, inner);
    EACH (const char *, path, paths)
        set_date(*path, date);
    set_date(FORMAT("%s/%s", folder, inner), date);
}

static const char *touched_files(const char *folder)
{
    Strings paths = paths_in(folder, "out"), touched = {0};
    struct stat found;
    EACH (const char *, path, paths)
        if (stat(*path, &found) || found.st_mtime != LONG_AGO)
            PUSH(test_arena, touched, name_of(*path));
    return join(test_arena, &touched, " ", " ");
}

static void assert_next_run_mends(const char *folder)
{
    build(folder);
    succeeded(STATC(folder, "build", "game", "-o", "fresh"));
    assert_string_equal(contents(folder, "out"), contents(folder, "fresh"));
}

static void a_full_disk_changes_nothing(void **state)
{
    (void)state;
    const char *folder = built_project(), *before = contents(folder, "out");
    grow_tables(folder);
    assert_error(build_on_a_small_disk(folder, "out", false), 2, "cannot write out/game_items");
    assert_string_equal(contents(folder, "out"), before);
    assert_next_run_mends(folder);
}

static void a_full_disk_leaves_no_new_folder(void **state)
{
    (void)state;
    const char *folder = new_project();
    grow_tables(folder);
    assert_error(build_on_a_small_disk(folder, "out/deep", false), 2, "cannot write");
    assert_false(exists(folder, "out"));
}

static void a_kill_leaves_the_old_files_whole(void **state)
{
    (void)state;
    const char *folder = built_project(), *before = contents(folder, "out");
    grow_tables(folder);
    assert_int_equal(build_on_a_small_disk(folder, "out", true).status, 128 + SIGXFSZ);
    assert_string_not_equal(contents(folder, "out"), before);
    assert_string_equal(contents_but(folder, "out", ".statc-new"), before);
    /* The next run has no use for the unfinished files of this table. */
    assert_int_equal(remove(FORMAT("%s/game/items.tbl", folder)), 0);
    assert_next_run_mends(folder);
}

static void a_kill_between_renames_is_mended(void **state)
{
    (void)state;
    const char *folder = built_project(), *old = read_file(FORMAT("%s/out/game_items.h", folder));
    grow_tables(folder);
    build(folder);
    write_file(folder, "out/game_items.h.game.statc-new", read_file(FORMAT("%s/out/game_items.h", folder)));
    write_file(folder, "out/game_items.h", old);
    assert_next_run_mends(folder);
}

/* Root may write anywhere, so the child gives that up. It runs a copy, since it may not reach the build. */
static Run build_as_a_user(const char *folder, const char *output)
{
    if (geteuid())
        return STATC(folder, "build", "game", "-o", output);
    need_program("setpriv");
    succeeded(RUN(folder, "cp", STATC_PATH, "statc"));
    succeeded(RUN(folder, "chmod", "-R", "a+rX", "."));
    return RUN(folder, "env", "ASAN_OPTIONS=detect_leaks=0", "setpriv", FORMAT("--reuid=%d", NOBODY),
               FORMAT("--regid=%d", NOBODY), "--clear-groups", "./statc", "build", "game", "-o", output);
}

static void a_read_only_folder_changes_nothing(void **state)
{
    (void)state;
    const char *folder = built_project(), *before = contents(folder, "out"), *out = FORMAT("%s/out", folder);
    assert_int_equal(chmod(out, 0555), 0);
    Run unchanged = build_as_a_user(folder, "out");
    grow_tables(folder);
    Run changed = build_as_a_user(folder, "out"), nested = build_as_a_user(folder, "out/inner");
    assert_int_equal(chmod(out, 0755), 0);
    succeeded(unchanged);
    assert_error(changed, 2, "Permission denied");
    assert_error(nested, 2, "cannot make the folder out/inner: Permission denied");
    assert_string_equal(contents(folder, "out"), before);
    assert_next_run_mends(folder);
}

static void a_leftover_that_cannot_be_deleted_is_reported(void **state)
{
    (void)state;
    const char *folder = built_project(), *out = FORMAT("%s/out", folder);
    write_file(out, "game_old.h", read_file(FORMAT("%s/game_items.h", out)));
    assert_int_equal(chmod(out, 0555), 0);
    Run run = build_as_a_user(folder, "out");
    assert_int_equal(chmod(out, 0755), 0);
    assert_error(run, 2, "cannot delete out/game_old.h: Permission denied");
}

static void unchanged_files_are_not_touched(void **state)
{
    (void)state;
    const char *folder = built_project();
    backdate(folder, "out", LONG_AGO);
    build(folder);
    assert_string_equal(touched_files(folder), "");
    write_file(folder, "game/enemies.tbl", "id|health\nrat|8\nbat|4\n");
    build(folder);
    assert_string_equal(touched_files(folder), "game_enemies_rows.h");
}

/* Its C is several times what is held in memory at once. A text too long for a literal goes before all rows.
 */
static void write_large_table(const char *folder, int odd_row, int odd_length)
{
    Buffer items = {.arena = test_arena};
    put(&items, "id|text\n");
    for (int i = 0; i < LARGE_ROWS; i++)
        putf(&items, "item%d|x%0*d\n", i, i == odd_row ? odd_length : 400, 0);
    write_file(folder, "game/items.tbl", buffer_text(&items));
}

/* `--check` prints each file whole, in memory. */
static void assert_only_rows_are_rewritten(const char *folder)
{
    for (int again = 0; again < 2; again++) {
        backdate(folder, "out", LONG_AGO);
        build(folder);
        assert_string_equal(touched_files(folder), again ? "" : "game_items_rows.h");
    }
    succeeded(STATC(folder, "build", "game", "-o", "out", "--check"));
}

static void a_large_file_is_right_wherever_it_changes(void **state)
{
    (void)state;
    static const int edits[][2] = {{LARGE_ROWS - 1, 9}, {0, 9}, {LARGE_ROWS - 1, 5000}, {0, 5000}, {0, 400}};
    const char *folder = new_project(), *rows = FORMAT("%s/out/game_items_rows.h", folder);
    write_large_table(folder, 0, 400);
    build(folder);
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        write_large_table(folder, edits[i][0], edits[i][1]);
        assert_only_rows_are_rewritten(folder);
    }
    write_large_table(folder, LARGE_ROWS - 1, 5000);
    assert_only_rows_are_rewritten(folder);
    write_large_table(folder, 0, 400);
    build(folder);
    write_file(folder, "out/game_items_rows.h", FORMAT("%s\n", read_file(rows)));
    assert_only_rows_are_rewritten(folder);
    assert_int_equal(truncate(rows, 300000), 0);
    assert_only_rows_are_rewritten(folder);
}

static void a_disk_that_fills_under_a_large_file_changes_nothing(void **state)
{
    (void)state;
    const char *folder = new_project();
    write_large_table(folder, 0, 400);
    build(folder);
    const char *before = contents(folder, "out");
    for (int late = 0; late < 2; late++) {
        write_large_table(folder, late ? LARGE_ROWS - 1 : 0, late ? 5000 : 9);
        assert_error(build_on_a_small_disk(folder, "out", false), 2, "game_items_rows.h: File too large");
        assert_string_equal(contents(folder, "out"), before);
    }
}

static void only_the_packs_own_files_are_deleted(void **state)
{
    (void)state;
    const char *folder = built_project();
    write_file(folder, "game_extra/items.tbl", "id|price\nbow|9\n");
    succeeded(STATC(folder, "build", "game_extra", "-o", "out"));
    write_file(folder, "out/game_notes.h", "/* mine */\n");
    write_file(folder, "out/game_items.h.bak", read_file(FORMAT("%s/out/game_items.h", folder)));
    write_file(folder, "out/game_extra.c.game_extra.statc-new", "being written");
    size_t count = paths_in(folder, "out").count;
    assert_int_equal(remove(FORMAT("%s/game/items.tbl", folder)), 0);
    build(folder);
    assert_false(exists(folder, "out/game_items.h"));
    assert_false(exists(folder, "out/game_items_rows.h"));
    assert_int_equal(paths_in(folder, "out").count, count - 2);
}

static void a_file_of_the_users_is_not_replaced(void **state)
{
    (void)state;
    const char *folder = new_project();
    write_file(folder, "out/game.c", "int main(void) { return 0; }\n");
    const char *before = contents(folder, "out");
    assert_error(STATC(folder, "build", "game", "-o", "out"), 2, "out/game.c is in the way");
    assert_string_equal(contents(folder, "out"), before);
}

static void a_file_of_another_pack_is_not_replaced(void **state)
{
    (void)state;
    const char *folder = built_project(), *before = contents(folder, "out");
    write_file(folder, "game_items/shops.tbl", "id|gold\nsmith|9\n");
    assert_error(STATC(folder, "build", "game_items", "-o", "out"), 2, "out/game_items.h is in the way");
    assert_string_equal(contents(folder, "out"), before);
}

static void a_checkout_with_other_line_ends_is_still_ours(void **state)
{
    (void)state;
    const char *folder = built_project(), *header = read_file(FORMAT("%s/out/game.h", folder));
    write_file(folder, "out/game.h", FORMAT("%.*s\r\n", (int)strcspn(header, "\n"), header));
    assert_next_run_mends(folder);
}

static void a_failed_run_writes_nothing(void **state)
{
    (void)state;
    const char *folder = built_project(), *before = contents(folder, "out");
    write_file(folder, "game/enemies.tbl", "id|health\nrat|8\nbat|\ncat|3\n");
    assert_error(STATC(folder, "build", "game", "-o", "out", "--werror"), 1, "--werror");
    assert_error(STATC(folder, "build", "game", "-o", "out", "--depfile", "game"), 2, "not a plain file");
    assert_error(STATC(folder, "build", "game", "-o", "game/items.tbl"), 2, "Not a directory");
    write_file(folder, "game/formulas.tbl", "id|formula\nwrong|1 / 0\n");
    assert_error(STATC(folder, "build", "game", "-o", "out", "--depfile", "out/game.d"), 1, "divides by 0");
    assert_error(STATC(folder, "build", "game", "-o", "new"), 1, "divides by 0");
    assert_string_equal(contents(folder, "out"), before);
    assert_false(exists(folder, "new"));
}

static void check_names_what_differs_and_writes_nothing(void **state)
{
    (void)state;
    const char *folder = built_project();
    succeeded(STATC(folder, "build", "game", "-o", "out", "--check"));
    write_file(folder, "game/enemies.tbl", "id|health\nrat|8\nbat|4\n");
    write_file(folder, "out/game_old.h", read_file(FORMAT("%s/out/game.h", folder)));
    assert_int_equal(remove(FORMAT("%s/out/game.c", folder)), 0);
    const char *before = contents(folder, "out");
    Run run = STATC(folder, "build", "game", "-o", "out", "--check", "--depfile", "out/game.d");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.err, "statc: error: out/game_old.h is left over\n"
                                 "statc: error: out/game_enemies_rows.h is stale\n"
                                 "statc: error: out/game.c is missing\n"
                                 "      = help: run the same command without `--check`\n");
    assert_string_equal(contents(folder, "out"), before);
}

/* Whether make ran statc. Then dates everything as if some time had passed. */
static bool make_runs_statc(const char *folder)
{
    const char *printed = succeeded(RUN(folder, "env", "MAKEFLAGS=", "make", FORMAT("STATC=%s", STATC_PATH)));
    assert_lacks(succeeded(RUN(folder, "env", "MAKEFLAGS=", "make", "STATC=false")), "build");
    backdate(folder, "my #1 $game", LONG_AGO);
    backdate(folder, "the out", LONG_AGO + 1);
    return strstr(printed, " build ") != NULL;
}

static void make_follows_the_tables(const char *makefile)
{
    need_program("make");
    const char *folder = scratch_folder();
    write_file(folder, "Makefile", makefile);
    write_file(folder, "my #1 $game/schema.tbl", "for|setting|value\n*|name|game\n");
    write_file(folder, "my #1 $game/big enemies.tbl", "id|health\nrat|9\n");
    assert_true(make_runs_statc(folder));
    assert_false(make_runs_statc(folder));
    write_file(folder, "my #1 $game/big enemies.tbl", "id|health\nrat|8\n");
    assert_true(make_runs_statc(folder));
    const char *added = write_file(folder, "my #1 $game/items.tbl", "id|price\nsword|30\n");
    assert_true(make_runs_statc(folder));
    assert_true(exists(folder, "the out/game_items.h"));
    assert_int_equal(remove(added), 0);
    assert_true(make_runs_statc(folder));
    assert_false(exists(folder, "the out/game_items.h"));
    assert_false(make_runs_statc(folder));
}

#define RECIPE "\t'$(STATC)' build 'my #1 $$game' -o 'the out/' --depfile 'the out/game.d'\n"

static void make_can_build_the_depfile(void **state)
{
    (void)state;
    make_follows_the_tables("all:\nthe\\ out/game.d:\n" RECIPE "-include the\\ out/game.d\n");
}

static void make_can_build_the_c_file(void **state)
{
    (void)state;
    make_follows_the_tables("the\\ out/game.c:\n" RECIPE "\ttouch '$@'\n-include the\\ out/game.d\n");
}

static void with_runtime_makes_the_folder_a_whole_build(void **state)
{
    (void)state;
    const char *folder = new_project(), *pack = SOURCE_FOLDER "/tests/diagnostics/rule_set";
    write_file(
        folder, "main.c",
        "#include \"rule_set.h\"\n#include \"game.h\"\n"
        "int main(void) { sc_world w; sc_creature c; sc_world_init(&w, 1); sc_spawn(&w, &c, KIND_RAT);\n"
        "return sc_stat(&c, STAT_DODGE) + enemy_health(ENEMY_RAT); }\n");
    assert_int_equal(remove(FORMAT("%s/game/items.tbl", folder)), 0);
    succeeded(STATC(folder, "build", pack, "-o", "out"));
    assert_false(exists(folder, "out/statc.h"));
    succeeded(STATC(folder, "build", pack, "-o", "out", "--with-runtime"));
    succeeded(STATC(folder, "build", "game", "-o", "out", "--with-runtime"));
    assert_string_equal(read_file(FORMAT("%s/out/statc.h", folder)),
                        read_file(SOURCE_FOLDER "/runtime/statc.h"));
    succeeded(RUN(folder, "sh", "-c", "\"$0\" -Iout out/*.c main.c -o program", C_COMPILER));
    assert_int_equal(RUN(folder, "./program").status, 12 + 9);

    write_file(folder, "out/statc.h",
               FORMAT("%s/* an older one */\n", read_file(SOURCE_FOLDER "/runtime/statc.h")));
    succeeded(STATC(folder, "build", pack, "-o", "out", "--with-runtime"));
    assert_string_equal(read_file(FORMAT("%s/out/statc.h", folder)),
                        read_file(SOURCE_FOLDER "/runtime/statc.h"));
}

static void a_dump_that_cannot_be_written_fails(void **state)
{
    (void)state;
    assert_error(RUN(new_project(), "sh", "-c", "exec \"$0\" dump game >&-", STATC_PATH), 2,
                 "cannot write to standard output");
}

static void colour_is_only_for_a_terminal(void **state)
{
    (void)state;
    const char *folder = new_project();
    write_file(folder, "game/formulas.tbl", "id|formula\nwrong|1 / 0\n");
    Run to_file = STATC(folder, "check", "game");
    assert_error(to_file, 1, ": error: this divides by 0");
    assert_null(strchr(to_file.err, '\033'));

    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    assert_int_equal(
        RUN(folder, "sh", "-c", "exec \"$0\" check game 2>\"$1\"", STATC_PATH, ptsname(terminal)).status, 1);
    Buffer shown = {.arena = test_arena};
    for (char byte; read(terminal, &byte, 1) == 1;)
        put_char(&shown, byte);
    close(terminal);
    assert_has(buffer_text(&shown), "\033[1;31merror:\033[0m this divides by 0");
    assert_has(buffer_text(&shown), "\033[1;31m^~~~~\033[0m");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_disk_changes_nothing),
        cmocka_unit_test(a_full_disk_leaves_no_new_folder),
        cmocka_unit_test(a_kill_leaves_the_old_files_whole),
        cmocka_unit_test(a_kill_between_renames_is_mended),
        cmocka_unit_test(a_read_only_folder_changes_nothing),
        cmocka_unit_test(a_leftover_that_cannot_be_deleted_is_reported),
        cmocka_unit_test(unchanged_files_are_not_touched),
        cmocka_unit_test(a_large_file_is_right_wherever_it_changes),
        cmocka_unit_test(a_disk_that_fills_under_a_large_file_changes_nothing),
        cmocka_unit_test(only_the_packs_own_files_are_deleted),
        cmocka_unit_test(a_file_of_the_users_is_not_replaced),
        cmocka_unit_test(a_file_of_another_pack_is_not_replaced),
        cmocka_unit_test(a_checkout_with_other_line_ends_is_still_ours),
        cmocka_unit_test(a_failed_run_writes_nothing),
        cmocka_unit_test(check_names_what_differs_and_writes_nothing),
        cmocka_unit_test(make_can_build_the_depfile),
        cmocka_unit_test(make_can_build_the_c_file),
        cmocka_unit_test(with_runtime_makes_the_folder_a_whole_build),
        cmocka_unit_test(a_dump_that_cannot_be_written_fails),
        cmocka_unit_test(colour_is_only_for_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

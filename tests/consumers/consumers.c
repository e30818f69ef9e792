/* Games that are given the statc of this build, and so are quick to make. */
#include "project.h"

#include <stdio.h>

#define EXAMPLES SOURCE_FOLDER "/runtime/examples"
#define ALL_PACKS_SAY "Good day: troll 4, wolf 6, rat 10\n"

static const char *configured_game(const char *generator, const char *option)
{
    const char *folder = copy_project("game");
    succeeded(CONFIGURE(folder, generator, "-DFROM=folder", THIS_SOURCE, THIS_STATC, option));
    return folder;
}

/* The slow tests do the same with make, which takes longer. */
static void cmake_with_ninja_follows_the_tables(void **state)
{
    (void)state;
    need_program("ninja");
    const char *folder = configured_game("-GNinja", "-DPACK_OPTIONS=WERROR");
    follow_the_tables(folder, build_with_cmake);
    write_file(folder, "tables/prices.csv", "id,gold\nsmith,1\ninn,\nbank,3\n");
    assert_failed_with(build_with_cmake(folder), "--werror");
}

/* make cannot take a space in a target, so BUILD is a link to its folder. */
static Run build_with_the_example_makefile(const char *folder)
{
    return RUN(folder, "make", "-j2", "-f", EXAMPLES "/Makefile", "STATC=" STATC_PATH, "TABLES=tables",
               "PROGRAM=game", "SOURCES=main.c play.c");
}

static void a_plain_makefile_follows_the_tables(void **state)
{
    (void)state;
    const char *folder = copy_project("game");
    succeeded(RUN(folder, "ln", "-s", "build", BUILD));
    follow_the_tables(folder, build_with_the_example_makefile);
}

static void the_example_makefile_builds_the_amulet(void **state)
{
    (void)state;
    const char *out = scratch_folder();
    succeeded(RUN(EXAMPLES, "make", "STATC=" STATC_PATH, FORMAT("OUT=%s", out)));
    assert_has(succeeded(run_in(out, "heal\n", (const char *const[]){"./amulet", NULL})), "| strength ");
}

static Run refresh(const char *folder)
{
    return RUN(folder, CMAKE, "--build", BUILD, "--target", "rules_refresh");
}

static Run test_freshness(const char *folder)
{
    return RUN(folder, CTEST, "--test-dir", BUILD, "--output-on-failure");
}

static void a_committed_copy_is_kept_fresh_and_needs_no_statc(void **state)
{
    (void)state;
    const char *folder = configured_game(MAKEFILES, NULL);
    const char *own = write_file(folder, "generated/rules.cmake", "# The game's own.\n");
    assert_failed_with(refresh(folder), "way");
    assert_string_equal(read_file(own), "# The game's own.\n");
    assert_int_equal(remove(own), 0);
    assert_failed_with(test_freshness(folder), "game.c is missing");
    succeeded(refresh(folder));
    assert_has(succeeded(test_freshness(folder)), "0 tests failed out of 1\n");

    write_file(folder, "tables/enemies.tbl", "# id|strength\nrat|20\n");
    succeeded(build_with_cmake(folder));
    assert_failed_with(test_freshness(folder), "game_kinds_rows.h is stale");
    succeeded(refresh(folder));
    succeeded(test_freshness(folder));
    succeeded(RUN(folder, "sh", "-c", "sed -i 's/$/\r/' generated/*"));
    succeeded(test_freshness(folder));

    succeeded(RUN(folder, "rm", "-r", BUILD, "tables"));
    succeeded(CONFIGURE(folder, "-DCMAKE_DISABLE_FIND_PACKAGE_statc=ON"));
    succeeded(build_with_cmake(folder));
    assert_int_equal(sum_of_game(folder), 21);
}

static void a_given_statc_must_have_the_same_version(void **state)
{
    (void)state;
    const char *folder = copy_project("game"),
               *old = write_file(folder, "old", "#!/bin/sh\necho statc 0.0.9\n");
    const char *option = FORMAT("-DSTATC_EXECUTABLE=%s", old);
    assert_failed_with(CONFIGURE(folder, "-DFROM=folder", THIS_SOURCE, option), "Set STATC_EXECUTABLE");
    succeeded(RUN(folder, "chmod", "+x", old));
    assert_failed_with(CONFIGURE(folder, option), "needs statc " STATC_VERSION);
}

static void generated_code_refuses_a_runtime_of_another_version(void **state)
{
    (void)state;
    const char *folder = copy_project("game");
    succeeded(STATC(folder, "build", "tables", "-o", "out", "--with-runtime"));
    succeeded(RUN(folder, C_COMPILER, "-Iout", "-E", "play.c"));
    const char *header = read_file(FORMAT("%s/out/statc.h", folder));
    const char *number = strstr(header, "#define SC_VERSION ") + strlen("#define SC_VERSION ");
    write_file(folder, "out/statc.h", FORMAT("%.*s1 + %s", (int)(number - header), header, number));
    assert_failed_with(RUN(folder, C_COMPILER, "-Iout", "-E", "play.c"), "needs the runtime");
}

static void several_packs_link_into_a_project_that_has_only_cpp(void **state)
{
    (void)state;
    const char *folder = copy_project("packs");
    succeeded(CONFIGURE(folder, THIS_SOURCE, THIS_STATC));
    succeeded(build_with_cmake(folder));
    assert_string_equal(succeeded(RUN(folder, BUILD "/game")), ALL_PACKS_SAY);
}

static void packs_in_one_folder_compile_as_c_and_link_into_cpp(void **state)
{
    (void)state;
    static const char *const packs[] = {"cave", "../game/tables", "forest", "words.csv"};
    const char *folder = copy_project("packs");
    for (size_t i = 0; i < COUNT_OF(packs); i++)
        succeeded(STATC(folder, "build", packs[i], "-o", "out", "--with-runtime"));
    succeeded(RUN(folder, "sh", "-c", "cc -c out/*.c && c++ -Iout *.o -x c++ main.c -o game"));
    assert_string_equal(succeeded(RUN(folder, "./game")), ALL_PACKS_SAY);
}

/* Each line of the help that is set in names a command or an option. */
static void the_man_page_has_every_command_and_option(void **state)
{
    (void)state;
    Buffer page = {.arena = test_arena};
    for (const char *at = read_file(SOURCE_FOLDER "/docs/statc.1"); *at; at++)
        if (*at != '\\')
            put_char(&page, *at);
    size_t count = 0;
    for (const char *line = succeeded(STATC(".", "--help")); (line = strstr(line, "\n  ")); count++) {
        line += strlen("\n  ");
        bool is_command = starts_with(line, "statc ");
        const char *name = is_command ? line + strlen("statc ") : strstr(line, "--");
        if (is_command || *line == '-')
            assert_has(buffer_text(&page),
                       FORMAT(is_command ? "fBstatc %.*s" : "fB%.*s", (int)strcspn(name, " \n"), name));
    }
    assert_true(count > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cmake_with_ninja_follows_the_tables),
        cmocka_unit_test(a_plain_makefile_follows_the_tables),
        cmocka_unit_test(the_example_makefile_builds_the_amulet),
        cmocka_unit_test(a_committed_copy_is_kept_fresh_and_needs_no_statc),
        cmocka_unit_test(a_given_statc_must_have_the_same_version),
        cmocka_unit_test(generated_code_refuses_a_runtime_of_another_version),
        cmocka_unit_test(several_packs_link_into_a_project_that_has_only_cpp),
        cmocka_unit_test(packs_in_one_folder_compile_as_c_and_link_into_cpp),
        cmocka_unit_test(the_man_page_has_every_command_and_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

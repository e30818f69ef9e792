#include "project.h"

#include <stdio.h>

const char *copy_project(const char *name)
{
    const char *folder = FORMAT("%s/my projects", scratch_folder());
    succeeded(RUN(".", "cp", "-R", (SOURCE_FOLDER "/tests/consumers"), folder));
    return FORMAT("%s/%s", folder, name);
}

Run build_with_cmake(const char *folder)
{
    return RUN(folder, CMAKE, "--build", BUILD, "--parallel", "2");
}

int sum_of_game(const char *folder)
{
    return RUN(folder, BUILD "/game").status;
}

void assert_failed_with(Run run, const char *part)
{
    assert_int_not_equal(run.status, 0);
    assert_has(FORMAT("%s%s", run.out, run.err), part);
}

/* Builds, and names the steps that ran, by the dates of the files that they leave. */
static const char *work_of(const char *folder, Builder *build)
{
    static const struct {
        const char *name, *file, *other_file;
    } steps[] = {{"statc", "/rules.stamp\n", "/tables.mk\n"},
                 {"pack", "/rules.c.o\n", "/game.o\n"},
                 {"play", "/play.c.o\n", "/play.o\n"},
                 {"main", "/main.c.o\n", "/main.o\n"},
                 {"host", "/host/statc\n", "/host/statc\n"}};
    Strings names = {0};
    write_file(folder, "before", "");
    succeeded(build(folder));
    const char *files = succeeded(RUN(folder, "find", "-H", BUILD, "-type", "f", "-newer", "before"));
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (strstr(files, steps[i].file) || strstr(files, steps[i].other_file))
            PUSH(test_arena, names, steps[i].name);
    return join(test_arena, &names, " ", " ");
}

/* One build must be enough, and so leave nothing for the next. */
static void assert_build(const char *folder, Builder *build, const char *work, int sum)
{
    assert_string_equal(work_of(folder, build), work);
    assert_int_equal(sum_of_game(folder), sum);
    assert_string_equal(work_of(folder, build), "");
}

void follow_the_tables(const char *folder, Builder *build)
{
    succeeded(build(folder));
    assert_build(folder, build, "", FIRST_SUM);

    write_file(folder, "tables/enemies.tbl", "# id|strength\nrat|20\n");
    assert_build(folder, build, "statc pack", 21);
    write_file(folder, "tables/enemies.tbl", "# id|strength\n# Only a comment is new.\nrat|20\n");
    assert_build(folder, build, "statc", 21);

    write_file(folder, "tables/enemies.tbl", "# id|strength\nbat|3\nrat|2O\n");
    assert_failed_with(build(folder), "tables/enemies.tbl:3:5: error");
    assert_failed_with(build(folder), "tables/enemies.tbl:3:5: error");
    write_file(folder, "tables/enemies.tbl", "# id|strength\nbat|3\nrat|20\n");
    assert_build(folder, build, "statc pack play", 22);

    const char *shops = write_file(folder, "tables/shops.csv", "id,gold\nsmith,100\n");
    assert_build(folder, build, "statc pack play", 122);
    write_file(folder, "tables/shops.csv", "id,gold\nsmith,101\n");
    assert_build(folder, build, "statc pack", 123);
    assert_int_equal(remove(shops), 0);
    assert_build(folder, build, "statc pack play", 22);
    assert_string_equal(succeeded(RUN(folder, "find", "-H", BUILD, "-name", "*shops*")), "");

    write_file(folder, "exports/Sheet 1.csv", "id,gold\nsmith,50\n");
    write_file(folder, "tables/schema.tbl",
               "for|setting|value\n*|name|game\nshops|file|../exports/Sheet 1.csv\n");
    assert_build(folder, build, "statc pack play", 72);
    write_file(folder, "exports/Sheet 1.csv", "id,gold\nsmith,51\n");
    assert_build(folder, build, "statc pack", 73);
}

/* `statc diff` on a shipped pack and on git revisions. tests/diagnostics/cases/diff has each sort of line. */
#include "packs.h"

#include <unistd.h>

#define DUNGEON (SOURCE_FOLDER "/tables/dungeon")
#define NOTHING "Nothing changes for the game.\n"

static const char goblin[] = "enemies\n  goblin: agility 5 -> 6, so dodge 10 -> 12, aim 85 -> 87\n";

static void a_cell_is_told_with_what_follows_from_it(void **state)
{
    (void)state;
    const char *pack = copy_pack(scratch_folder(), "dungeon");
    edit(pack, "enemies.tbl", "|16|2|5|", "|16|2|6|");
    assert_string_equal(succeeded(STATC(pack, "diff", DUNGEON, ".", "--fail-on-breaking")), goblin);

    edit(pack, "items.tbl", "2d4+1", "2d4+2");
    assert_has(succeeded(STATC(pack, "diff", DUNGEON, ".")), goblin);

    /* Now the cell is not the only cause. */
    edit(pack, "stats.tbl", "75 + agility", "70 + agility");
    const char *told = succeeded(STATC(pack, "diff", DUNGEON, "."));
    assert_has(told, "  goblin: agility 5 -> 6; spawns with dodge 10 -> 12, aim 85 -> 82\n");
    assert_has(told, "heroes\n  barbarian: spawns with aim 83 -> 78\n");
}

static const char *repository_with_an_edit(void)
{
    const char *top = new_repository(), *pack = copy_pack(FORMAT("%s/my tables", top), "dungeon");
    commit_all(top);
    edit(pack, "enemies.tbl", "|16|2|5|", "|16|2|6|");
    return top;
}

static void either_side_can_be_a_git_revision(void **state)
{
    (void)state;
    const char *top = repository_with_an_edit(), *pack = FORMAT("%s/my tables/dungeon", top);
    assert_string_equal(succeeded(STATC(top, "diff", "HEAD:my tables/dungeon", "my tables/dungeon")), goblin);
    assert_string_equal(succeeded(STATC(pack, "diff", "HEAD:.", ".")), goblin);
    assert_string_equal(succeeded(GIT(top, "status", "--short")), " M \"my tables/dungeon/enemies.tbl\"\n");
    commit_all(top);
    assert_string_equal(succeeded(STATC(pack, "diff", "HEAD~1:my tables/dungeon/", "HEAD:../dungeon")),
                        goblin);
    assert_string_equal(succeeded(STATC(pack, "diff", "HEAD:./elements.tbl", "elements.tbl")), NOTHING);
}

static void a_revision_is_read_as_a_checkout_would_have_it(void **state)
{
    (void)state;
    const char *top = new_repository();
    write_file(top, ".gitattributes", "exports/*.csv working-tree-encoding=ISO-8859-1\n");
    write_file(top, "exports/Sheet 1.csv", "id,name\nepee,\xE9p\xE9\x65\n");
    write_file(top, "common/colours.tbl", "# id|red\nrose|255\n");
    write_file(top, "game/schema.tbl",
               "# for|setting|value\nswords|file|../exports/Sheet 1.csv\nswords|encoding|ISO-8859-1\n"
               "tints|file|./colours.tbl\n");
    assert_int_equal(symlink("../common/colours.tbl", FORMAT("%s/game/colours.tbl", top)), 0);
    commit_all(top);
    assert_string_equal(succeeded(STATC(top, "diff", "HEAD:game", "game")), NOTHING);
    edit(top, "common/colours.tbl", "255", "250");
    assert_string_equal(succeeded(STATC(top, "diff", "HEAD:game", "game")),
                        "tints\n  rose: red 255 -> 250\n");
}

static void a_revision_that_cannot_be_read_is_an_error(void **state)
{
    (void)state;
    const char *top = new_repository();
    write_file(top, "game/t.tbl", "# id|x\na|1\na|2\n");
    commit_all(top);
    assert_only_error(STATC(top, "diff", "HEAD:game", "game"), 1, "HEAD:game/t.tbl:3:1: error:");
    assert_only_error(STATC(top, "diff", "HEAD:gone", "game"), 2, "cannot read HEAD:gone: No such file");
    assert_only_error(STATC(top, "diff", "HEAD~5:game", "game"), 2,
                      "cannot read HEAD~5:game: it is not a file, and git has no revision `HEAD~5`");
    assert_only_error(STATC(top, "diff", "a b; c:game", "game"), 2, "git has no revision `a b; c`");
    assert_only_error(RUN(top, "env", FORMAT("PATH=%s", top), STATC_PATH, "diff", "HEAD:game", "game"), 2,
                      "cannot run git to read HEAD:game");
    write_file(top, "v1:game/t.tbl", "# id|x\na|1\n");
    assert_string_equal(succeeded(STATC(top, "diff", "v1:game", "v1:game")), NOTHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_told_with_what_follows_from_it),
        cmocka_unit_test(either_side_can_be_a_git_revision),
        cmocka_unit_test(a_revision_is_read_as_a_checkout_would_have_it),
        cmocka_unit_test(a_revision_that_cannot_be_read_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

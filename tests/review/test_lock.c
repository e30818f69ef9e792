/* Ids under `statc lock`, through edits and git merges. tests/diagnostics/cases/lock has its messages. */
#include "packs.h"

#include "schema/ids.h"

#include <sys/stat.h>

static const char *file_in(const Compiled *compiled, const char *name)
{
    assert_non_null(compiled->program);
    EACH (const OutputFile, file, compiled->output.files)
        if (same_text(file->name, name))
            return file->text;
    fail_msg("there is no %s", name);
    return "";
}

static const char *header_of(const char *pack, const char *name)
{
    return file_in(compile_in(test_arena, pack), name);
}

/* Never change version_1: every later statc must read it. */
static void a_lock_in_format_1_is_read_and_kept(void **state)
{
    (void)state;
    const char *pack = copy_folder(scratch_folder(), "tests/review/version_1"),
               *path = FORMAT("%s/ids.lock", pack);
    const char *written = read_file(path);
    const Compiled *compiled = compile_in(test_arena, pack);
    assert_has(file_in(compiled, "version_1_foes.h"),
               "    FOE_RAT = 0,\n    FOE_ORC_CHIEF = 3,\n    FOE_ODD_ONE = 5,\n    FOE_COUNT\n");
    assert_has(file_in(compiled, "version_1_foes.h"), "    FOE_MOOD_WANDER = 0,\n    FOE_MOOD_GUARD = 2,\n");
    assert_has(file_in(compiled, "version_1_depths_rows.h"),
               "{/* id */ 1, /* light */ 9},\n    {/* id */ -1,");
    assert_has(file_in(compiled, "version_1_prices_rows.h"), "{\n    {/* foe */ FOE_RAT,");
    lock_pack(pack);
    assert_string_equal(read_file(path), written);

    /* As git on Windows checks it out. */
    Strings lines = lines_of(test_arena, written);
    const char *with_returns = FORMAT("\xEF\xBB\xBF%s", join(test_arena, &lines, "\r\n", "\r\n"));
    write_file(pack, "ids.lock", with_returns);
    assert_string_equal(header_of(pack, "version_1_foes.h"), file_in(compiled, "version_1_foes.h"));
    assert_string_equal(succeeded(STATC(pack, "lock", ".")), "");
    assert_string_equal(read_file(path), with_returns);
}

static void turn_round(const char *pack, const char *file)
{
    Strings lines = lines_of(test_arena, read_file(FORMAT("%s/%s", pack, file)));
    Buffer text = {.arena = test_arena};
    for (size_t i = 0; i < lines.count; i++)
        putf(&text, "%s\n", lines.at[i ? lines.count - i : 0]);
    write_file(pack, file, buffer_text(&text));
}

static void sorting_a_locked_table_changes_no_file(void **state)
{
    (void)state;
    const char *pack = copy_pack(scratch_folder(), "dungeon");
    lock_pack(pack);
    const Compiled *before = compile_in(test_arena, pack);
    turn_round(pack, "enemies.tbl");
    turn_round(pack, "elements.tbl");
    const Compiled *after = compile_in(test_arena, pack);
    EACH (const OutputFile, file, before->output.files)
        assert_string_equal(file_in(after, file->name), file->text);
}

static void build_reads_the_lock_and_never_writes_it(void **state)
{
    (void)state;
    const char *folder = scratch_folder(), *pack = copy_pack(folder, "dungeon"),
               *path = FORMAT("%s/ids.lock", pack);
    const char *old = copy_pack(FORMAT("%s/old", folder), "dungeon");
    struct stat status;
    succeeded(STATC(folder, "lock", "dungeon"));
    const char *locked = read_file(path);
    assert_string_equal(succeeded(STATC(folder, "diff", old, "dungeon")), "Nothing changes for the game.\n");
    edit(pack, "enemies.tbl", "shaman|goblin shaman", "imp|imp");
    edit(pack, "floors.tbl", "|shaman|", "|imp|");
    assert_int_equal(STATC(folder, "build", "dungeon", "-o", "out").status, 1);
    assert_int_not_equal(stat(FORMAT("%s/out", folder), &status), 0);
    assert_string_equal(read_file(path), locked);

    assert_string_equal(succeeded(STATC(folder, "lock", "dungeon")), "kinds: `imp` is 11\n");
    succeeded(STATC(folder, "build", "dungeon", "-o", "out", "--depfile", "out.d"));
    assert_has(read_file(FORMAT("%s/out.d", folder)), "dungeon/ids.lock");
    assert_has(read_file(FORMAT("%s/out/dungeon_kinds.h", folder)), "KIND_GOBLIN = 1,\n    KIND_WOLF = 3,");
    assert_has(succeeded(STATC(folder, "diff", old, "dungeon")),
               "BREAKING\n  kinds: saves can no longer find shaman\n\n");
}

/* The plain reference: a row is given the next number once, and carries it about. */
typedef struct {
    unsigned name, old_name, mood, id;
} Row;

enum { MOST_ROWS_TRIED = 12, MOODS = 9 };

typedef struct {
    Row rows[MOST_ROWS_TRIED];
    unsigned count, next_id, next_name, mood_ids[MOODS], next_mood_id; /* mood_ids counts from 1 */
    uint64_t random;
} Reference;

static void make_one_edit(Reference *reference)
{
    Row *rows = reference->rows, *row = &rows[random_below(&reference->random, reference->count)];
    unsigned choice = (unsigned)random_below(&reference->random, 5);
    if (choice < 2 && reference->count < MOST_ROWS_TRIED) {
        rows[reference->count++] = *row;
        *row = (Row){reference->next_name++, 0, (unsigned)random_below(&reference->random, MOODS),
                     reference->next_id++};
        if (!reference->mood_ids[row->mood])
            reference->mood_ids[row->mood] = ++reference->next_mood_id;
    } else if (choice == 2 && reference->count > 1) {
        *row = rows[--reference->count];
    } else if (choice == 3) {
        row->old_name = row->name;
        row->name = reference->next_name++;
    } else {
        Row first = rows[0];
        rows[0] = *row;
        *row = first;
    }
}

static void no_edit_moves_or_reuses_a_number(void **state)
{
    (void)state;
    const char *pack = scratch_folder();
    Reference reference = {{{1, 0, 4, 0}}, 1, 1, 2, {[4] = 1}, 1, 7};
    write_file(pack, "schema.tbl", "# for|setting|value\n*|name|game\nfoes.mood|type|enum\n");
    for (int round = 0; round < 150; round++) {
        Buffer table = {.arena = test_arena};
        put(&table, "# id|mood|was\n");
        for (const Row *row = reference.rows; row < reference.rows + reference.count; row++)
            putf(&table, "r%u|m%u|%s\n", row->name, row->mood,
                 row->old_name ? FORMAT("r%u", row->old_name) : "-");
        write_file(pack, "foes.tbl", buffer_text(&table));
        lock_pack(pack);
        const char *header = header_of(pack, "game_foes.h");
        for (const Row *row = reference.rows; row < reference.rows + reference.count; row++) {
            assert_has(header, FORMAT(" FOE_R%u = %u,", row->name, row->id));
            assert_has(header, FORMAT(" FOE_MOOD_M%u = %u,", row->mood, reference.mood_ids[row->mood] - 1));
        }
        make_one_edit(&reference);
    }
    assert_true(reference.next_id > 2 * MOST_ROWS_TRIED);
}

static void a_renamed_row_keeps_its_number_and_so_do_rows_keyed_by_it(void **state)
{
    (void)state;
    const char *pack = copy_folder(scratch_folder(), "tests/review/version_1");
    write_file(pack, "foes.csv", "id,mood,was\norc chief,guard,-\nmouse,wander,\"vermin, rat\"\n");
    edit(pack, "prices.tbl", "rat", "mouse");
    assert_has(header_of(pack, "version_1_foes.h"), "FOE_MOUSE = 0,");
    lock_pack(pack);
    assert_has(read_file(FORMAT("%s/ids.lock", pack)), "\nfoes 0 mouse\n");
    assert_has(read_file(FORMAT("%s/ids.lock", pack)), "\nprices 0 mouse, 1\nprices 1 orc chief, -1\n\n");
}

/* On each of two branches, makes one edit and locks it. Gives whether git then merged them by itself. */
static bool merge_edits(const char *top, const char *const ours[3], const char *const theirs[3])
{
    write_file(top, "schema.tbl", "# for|setting|value\n*|name|game\n");
    write_file(top, "foes.tbl", "# id|was\nant|-\nbat|-\ncat|-\ndog|-\n");
    write_file(top, "gems.tbl", "# id\nruby\n");
    lock_pack(top);
    commit_all(top);
    for (int side = 0; side < 2; side++) {
        const char *const *change = side ? ours : theirs;
        succeeded(side ? GIT(top, "checkout", "main") : GIT(top, "checkout", "-b", "theirs"));
        edit(top, change[0], change[1], change[2]);
        lock_pack(top);
        commit_all(top);
    }
    return GIT(top, "merge", "--no-edit", "theirs").status == 0;
}

static const char *const add_imp[] = {"foes.tbl", "ant|", "imp|-\nant|"}, *const add_elf[] = {
                                                                              "foes.tbl", "dog|-\n",
                                                                              "dog|-\nelf|-\n"};

static void assert_mended(const char *top, const char *error, const char *news, const char *ids)
{
    Run check = STATC(top, "check", ".");
    assert_int_equal(check.status, 1);
    assert_has(check.err, error);
    assert_string_equal(succeeded(STATC(top, "lock", ".")), news);
    assert_has(header_of(top, "game_foes.h"), ids);
}

static void branches_that_add_to_different_tables_merge_cleanly(void **state)
{
    (void)state;
    const char *top = new_repository();
    assert_true(merge_edits(top, add_imp, (const char *[]){"gems.tbl", "ruby", "opal\nruby"}));
    assert_has(header_of(top, "game_foes.h"), "FOE_IMP = 4,");
    assert_has(header_of(top, "game_gems.h"), "GEM_OPAL = 1,");
}

static void branches_that_add_to_one_table_never_share_a_number(void **state)
{
    (void)state;
    static const char *const styles[] = {"merge", "diff3", "union"};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        const char *top = new_repository();
        bool keeps_both = same_text(styles[i], "union");
        if (keeps_both)
            write_file(top, ".gitattributes", "ids.lock merge=union\n");
        else
            succeeded(GIT(top, "config", "merge.conflictStyle", styles[i]));
        assert_int_equal(merge_edits(top, add_imp, add_elf), keeps_both);
        assert_mended(top, keeps_both ? "`foes` has the number 4 twice" : "the lock has a merge conflict",
                      "foes: `elf` is 5, since another has 4\n",
                      "FOE_IMP = 4,\n    FOE_ELF = 5,\n    FOE_COUNT\n");
    }
}

static void a_conflict_between_a_new_name_and_a_new_row_renumbers_nothing(void **state)
{
    (void)state;
    const char *top = new_repository();
    assert_false(merge_edits(top, add_imp, (const char *[]){"foes.tbl", "dog|-", "hound|dog"}));
    assert_mended(top, "merge conflict", "foes: `hound` keeps 3, the number of `dog`\n",
                  "FOE_HOUND = 3,\n    FOE_IMP = 4,\n    FOE_COUNT\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_in_format_1_is_read_and_kept),
        cmocka_unit_test(sorting_a_locked_table_changes_no_file),
        cmocka_unit_test(build_reads_the_lock_and_never_writes_it),
        cmocka_unit_test(no_edit_moves_or_reuses_a_number),
        cmocka_unit_test(a_renamed_row_keeps_its_number_and_so_do_rows_keyed_by_it),
        cmocka_unit_test(branches_that_add_to_different_tables_merge_cleanly),
        cmocka_unit_test(branches_that_add_to_one_table_never_share_a_number),
        cmocka_unit_test(a_conflict_between_a_new_name_and_a_new_row_renumbers_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

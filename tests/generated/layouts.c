/* Every layout gives the same results. `test_layouts N` tries N seeds, and then also every shipped rule set.
 */
#include "builds.h"

#include <stdlib.h>

enum { TABLE_COUNT = 10, MOST_COLUMNS = 7, MOST_ROWS = 40 };

static int seed_count = 1;

/* A pack, a program that prints each of its cells, and what that must print. */
typedef struct {
    uint64_t random;
    int most_bits;
    Buffer schema, program, expected;
} Trial;

/* Adds a column to the lines of a table, the first of which is the header. */
static void add_column(Trial *trial, int table, int column, Buffer *lines, int rows)
{
    uint64_t *random = &trial->random;
    enum { NUMBER, DECLARED, YES_OR_NO, REFERENCE } kind = (unsigned)random_below(random, 6) % 4;
    bool optional = random_below(random, 2);
    long long span = kind == YES_OR_NO   ? 2
                     : kind == REFERENCE ? rows
                                         : (1LL << random_below(random, (uint64_t)trial->most_bits - 1)) +
                                               (long long)random_below(random, 2);
    long long low =
        kind >= YES_OR_NO
            ? 0
            : (long long)random_below(random, 1ULL << random_below(random, (uint64_t)trial->most_bits - 2)) *
                  (random_below(random, 2) ? 1 : -1);
    putf(&trial->schema, "t%d.c%d|type|%s%s\n", table, column, optional ? "optional " : "",
         kind == NUMBER      ? "int"
         : kind == YES_OR_NO ? "bool"
         : kind == REFERENCE ? FORMAT("t%d", table)
                             : FORMAT("%lld..%lld", low, low + span - 1));
    putf(&trial->program, "    for (id = 0; id < %d; id++)\n        show((long)t%d_c%d(id), %s);\n", rows,
         table, column, optional ? FORMAT("t%d_has_c%d(id)", table, column) : "1");
    putf(&lines[0], "|c%d", column);
    for (int row = 1; row <= rows; row++) {
        bool none = optional && !random_below(random, 4);
        long long value = low + (random_below(random, 2) ? (long long)random_below(random, (uint64_t)span)
                                                         : (long long)random_below(random, 2) * (span - 1));
        put(&lines[row], none ? "|-" : FORMAT(kind == REFERENCE ? "|r%lld" : "|%lld", value));
        putf(&trial->expected, "%lld %d\n", !none ? value : kind == REFERENCE ? 255 : 0, !none);
    }
}

static void add_table(Trial *trial, const char *folder, int table)
{
    int rows = 1 + (int)random_below(&trial->random, MOST_ROWS),
        columns = 1 + (int)random_below(&trial->random, MOST_COLUMNS);
    Buffer lines[MOST_ROWS + 1], text = {.arena = test_arena};
    for (int row = 0; row <= rows; row++) {
        lines[row] = text;
        put(&lines[row], row ? FORMAT("r%d", row - 1) : "# id");
    }
    for (int column = 0; column < columns; column++)
        add_column(trial, table, column, lines, rows);
    for (int row = 0; row <= rows; row++)
        putf(&text, "%s\n", buffer_text(&lines[row]));
    write_file(folder, FORMAT("pack/t%d.tbl", table), buffer_text(&text));
}

static void random_tables_read_back_in_every_layout(void **state)
{
    (void)state;
    for (int seed = 0; seed < seed_count; seed++) {
        const char *folder = scratch_folder();
        Buffer empty = {.arena = test_arena};
        Trial trial = {(uint64_t)seed, seed % 3 == 2 ? 56 : 32, empty, empty, empty};
        for (int table = 0; table < TABLE_COUNT; table++)
            add_table(&trial, folder, table);
        write_file(
            folder, "main.c",
            FORMAT("#include <stdio.h>\n#include \"pack.h\"\n"
                   "static void show(long value, int has)\n{\n    printf(\"%%ld %%d\\n\", value, has);\n}\n"
                   "int main(void)\n{\n    int id;\n%s    return 0;\n}\n",
                   buffer_text(&trial.program)));
        for (size_t i = 0; i < LAYOUT_COUNT; i++) {
            write_file(folder, "pack/schema.tbl",
                       FORMAT("# for|setting|value\n*|max_bits|%d\n%s%s", trial.most_bits > 32 ? 64 : 32,
                              layouts[i], buffer_text(&trial.schema)));
            assert_string_equal(build_and_run(folder, "pack"), buffer_text(&trial.expected));
        }
    }
}

static const char *play(const char *pack, const char *settings, bool split)
{
    const char *folder = folder_with(pack, settings);
    generate(folder, split);
    write_file(folder, "main.c", read_file(HERE "play.c.in"));
    return shell(folder, C_COMPILER " -std=c89 " STRICT " -Iout out/*.c main.c -o game; ./game");
}

static void rules_play_the_same_in_every_layout(void **state)
{
    (void)state;
    static const char *const packs[] = {"dungeon", "jrpg", "attributes", "duel", "forum"};
    for (size_t i = 0; i < (seed_count > 1 ? COUNT_OF(packs) : 1); i++) {
        const char *pack = FORMAT(SOURCE_FOLDER "/tables/%s", packs[i]),
                   *expected = play(pack, layouts[0], false);
        assert_true(strlen(expected) > 1000);
        assert_string_equal(play(pack, "*|layout|packed\n*|section|tables\n", true), expected);
        if (seed_count > 1)
            assert_string_equal(play(pack, layouts[1], false), expected);
    }
}

static void a_changed_cell_is_one_line_in_every_layout(void **state)
{
    (void)state;
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        const char *folder = folder_with_checks("types", layouts[i]);
        generate(folder, false);
        shell(folder, "cp -R out old; sed '3s/^1|/3|/' pack/marks.tbl > marks; mv marks pack/marks.tbl");
        generate(folder, false);
        assert_string_equal(shell(folder, "diff -r old out | grep -c '^[<>]'"), "2\n");
    }
}

static void a_section_holds_all_of_its_table(void **state)
{
    (void)state;
    need_program("objcopy");
    const char *folder = folder_with(SOURCE_FOLDER "/tables/dungeon", "items|section|bank\n");
    generate(folder, true);
    assert_string_equal(
        shell(
            folder, C_COMPILER
            " -c out/pack_items.c -o all.o\n"
            "objcopy -O binary -j bank all.o bank; objcopy -O binary -j '.rodata*' -j '.data*' all.o rest\n"
            "for text in 'ring of life' ring_life '+10 maximum'; do grep -ca \"$text\" bank; done; cat rest"),
        "1\n1\n1\n");
    generate(folder, false);
    shell(folder, "test ! -e out/pack_items.c");
}

int main(int count, char **arguments)
{
    seed_count = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_tables_read_back_in_every_layout),
        cmocka_unit_test(rules_play_the_same_in_every_layout),
        cmocka_unit_test(a_changed_cell_is_one_line_in_every_layout),
        cmocka_unit_test(a_section_holds_all_of_its_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

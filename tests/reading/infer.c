/* Whatever the cells, `statc infer` gives a schema under which they load, and it changes none of them. */
#include "support.h"

#include "schema/load.h"

enum { ROUNDS = 300, MOST_WIDTH = 4, MOST_HEIGHT = 6 };

static const char *const headers[] = {"id", "name", "N/A", "hp", "HP", "2", "other", "8/6%"};

/* Each is written the way that its value prints, so that reading it back must give the same text. */
static const char *const cells[] = {"1",   "2",        "-7",      "2.5",  "5000000000", "1e99", "007", "1O",
                                    "",    "#90582c",  "1,5",     "fire", "ice",        "yes",  "2d6", "9..7",
                                    "a,a", "fire,ice", "x \"y\"", "a|b",  "1.2.3",      "é",    "*"};

static void put_quoted(Buffer *out, const char *text, char end)
{
    put_char(out, '"');
    for (; *text; text++)
        put_bytes(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    put_char(out, '"');
    put_char(out, end);
}

static void check_round(uint64_t *seed)
{
    const char *folder = scratch_folder(), *written[MOST_HEIGHT][MOST_WIDTH], *file;
    size_t width = 1 + random_below(seed, MOST_WIDTH), height = 1 + random_below(seed, MOST_HEIGHT);
    Buffer text = {.arena = test_arena};
    for (size_t i = 0; i < width; i++)
        put_quoted(&text, headers[random_below(seed, COUNT_OF(headers))], ',');
    put(&text, "last\n");
    for (size_t row = 0; row < height; row++) {
        for (size_t i = 0; i < width; i++) {
            bool like_above = row && random_below(seed, 2);
            written[row][i] = like_above ? written[row - 1][i] : cells[random_below(seed, COUNT_OF(cells))];
            put_quoted(&text, written[row][i], ',');
        }
        put(&text, "0\n");
    }
    write_file(folder, "a.csv", buffer_text(&text));
    write_file(folder, "others.csv", "id\nfire\nice\n");

    Arena arena = {0};
    Context context = {.arena = &arena};
    const char *schema = infer_schema(&context, folder, &file);
    const Pack *pack = load_pack_under(&context, folder, schema);
    print_messages(&context, stderr, false);
    if (context.error_count)
        fail_msg("%s\n%s", buffer_text(&text), schema);
    const Table *table = find_table(pack, "a");
    assert_int_equal(table->row_count, height);
    assert_int_equal(table->columns.count, width + 1);
    for (size_t row = 0; row < height; row++)
        for (size_t i = 0; i < width; i++) {
            const Column *column = table->columns.at[i];
            const char *read =
                column->filled[row] ? value_text(&arena, column->type, column->values[row]) : "";
            if (!same_text(read, written[row][i]))
                fail_msg("`%s` reads as `%s` in\n%s\n%s", written[row][i], read, buffer_text(&text), schema);
        }
    write_file(folder, "schema.tbl", schema);
    assert_string_equal(infer_schema(&context, folder, &file), schema);
    arena_free(&arena);
}

static void no_cell_is_lost(void **state)
{
    uint64_t seed = 1;
    (void)state;
    for (int round = 0; round < ROUNDS; round++)
        check_round(&seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_cell_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support.h"

#include "base/context.h"

static void each_kind_of_line_end_counts_once(void **state)
{
    (void)state;
    static const char text[] = "a\r\nb\rc\n\nd";
    Context context = {.arena = test_arena};
    add_source(&context, "first", "x\ny", 3);
    const Source *source = add_source(&context, "second", text, strlen(text));
    static const size_t lines[] = {1, 1, 1, 2, 2, 3, 3, 4, 5, 5};
    for (Place i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(line_at(&context, source->start + i), lines[i]);
    assert_string_equal(source_at(&context, source->start - 1)->path, "first");
}

static void parts_of_an_escaped_cell_are_placed_in_any_order(void **state)
{
    (void)state;
    static const char written[] = "a\"\"b\\|c";
    static const struct {
        int start, end;
        const char *written;
    } parts[] = {{4, 5, "c"}, {1, 2, "\"\""}, {2, 4, "b\\|"}, {0, 5, written}, {5, 5, ""}};
    Context context = {.arena = test_arena};
    const Source *source = add_source(&context, "table", written, strlen(written));
    Cell cell = {"a\"b|c", span_in(source, written, written + strlen(written))};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Span span = span_within(&context, cell, cell.text + parts[i].start, cell.text + parts[i].end);
        assert_string_equal(copy_text(test_arena, written + (span.start - source->start), span.length),
                            parts[i].written);
    }
}

static void a_flood_of_warnings_hides_no_error(void **state)
{
    (void)state;
    Context context = {.arena = test_arena};
    for (int i = 0; i < 203; i++)
        warning_at(&context, NOWHERE, "one of many");
    help(&context, "belongs to a hidden warning");
    error_at(&context, NOWHERE, "the one that matters");
    const char *path = write_file(scratch_folder(), "printed", "");
    FILE *stream = fopen(path, "w");
    assert_non_null(stream);
    print_messages(&context, stream, false);
    assert_int_equal(fclose(stream), 0);
    assert_true(ends_with(read_file(path), "statc: warning: one of many\nstatc: error: the one that matters\n"
                                           "statc: 3 more problems are not shown\n"));
}

static void vectors_keep_their_contents_as_they_outgrow_the_shared_block(void **state)
{
    (void)state;
    Arena arena = {0};
    VECTOR(size_t) even = {0};
    VECTOR(size_t) odd = {0};
    for (size_t i = 0; i < 100000; i++) {
        PUSH(&arena, even, 2 * i);
        PUSH(&arena, odd, 2 * i + 1);
    }
    for (size_t i = 0; i < even.count; i++)
        assert_true(even.at[i] == 2 * i && odd.at[i] == 2 * i + 1);
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_line_end_counts_once),
        cmocka_unit_test(parts_of_an_escaped_cell_are_placed_in_any_order),
        cmocka_unit_test(a_flood_of_warnings_hides_no_error),
        cmocka_unit_test(vectors_keep_their_contents_as_they_outgrow_the_shared_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

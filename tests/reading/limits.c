/* Large tables are read, and tables past a limit are refused, under caps on memory and processor time. */
#include "support.h"

#include "base/input_limits.h"

#include <stdio.h>
#include <unistd.h>

/* AddressSanitizer cannot start under a cap on address space, so it keeps the cap itself. */
#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier) */
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define CAP_MEMORY "export ASAN_OPTIONS=hard_rss_limit_mb=%d"
#else
#define CAP_MEMORY "ulimit -v $((%d * 1024))"
#endif

static Run check_capped(const char *folder, int mebibytes)
{
    return RUN(folder, "sh", "-c", FORMAT(CAP_MEMORY " && ulimit -t 30 && exec \"$0\" check .", mebibytes),
               STATC_PATH);
}

/* Each row has its number, and then `filled` cells of 1. */
static const char *table_of(int rows, int columns, int filled)
{
    const char *folder = scratch_folder();
    FILE *stream = fopen(FORMAT("%s/a.csv", folder), "w");
    assert_non_null(stream);
    fputs("id", stream);
    for (int column = 1; column < columns; column++)
        fprintf(stream, ",c%d", column);
    for (int row = 0; row < rows; row++) {
        fprintf(stream, "\n%d", row);
        for (int column = 0; column < filled; column++)
            fputs(",1", stream);
    }
    assert_int_equal(fclose(stream), 0);
    return folder;
}

static void assert_refused(const char *folder, const char *limit)
{
    assert_error(check_capped(folder, 256), 1, limit);
}

static void two_million_rows_are_read(void **state)
{
    (void)state;
    succeeded(check_capped(table_of(2000000, 3, 2), 512));
}

static void the_most_columns_are_read(void **state)
{
    (void)state;
    succeeded(check_capped(table_of(500, MOST_COLUMNS, MOST_COLUMNS - 1), 256));
}

static void too_many_rows_are_refused(void **state)
{
    (void)state;
    assert_refused(table_of(MOST_ROWS + 1, 3, 2),
                   "a.csv:4000002:1: error: here the table passes the limit of 4000000 rows");
}

static void too_many_cells_are_refused(void **state)
{
    const char *folder = table_of(MOST_CELLS / 4000 + 1, 4000, 0);
    (void)state;
    write_file(folder, "schema.tbl", "# for|setting|value\na|ragged|yes\n");
    assert_refused(folder, "the limit of 100000000 cells");
}

static void too_large_a_file_is_refused(void **state)
{
    const char *folder = scratch_folder();
    (void)state;
    assert_int_equal(truncate(write_file(folder, "a.csv", ""), ((off_t)MOST_PACK_MEBIBYTES << 20) + 1), 0);
    assert_refused(folder, "a.csv takes the pack past its limit of 1024 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_million_rows_are_read),   cmocka_unit_test(the_most_columns_are_read),
        cmocka_unit_test(too_many_rows_are_refused),   cmocka_unit_test(too_many_cells_are_refused),
        cmocka_unit_test(too_large_a_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

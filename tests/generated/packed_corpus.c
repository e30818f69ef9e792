/* On the PokeAPI tables, packed numbers take little more than their ranges need. */
#include "builds.h"

#include <stdlib.h>

enum { MOST_FIELDS = 32, PERCENT_ALLOWED = 15 };

typedef struct {
    long low, high;
    bool has_number, has_blank, has_text;
} Seen;

/* The bits for the whole numbers of a CSV file that has no quotes; a blank is one more value. */
static long bits_needed(const char *csv)
{
    Seen columns[MOST_FIELDS] = {0}, *seen = columns;
    long rows = 0, row_bits = 0;
    for (const char *at = strchr(csv, '\n') + 1; *at;) {
        size_t length = strcspn(at, ",\r\n");
        char *end;
        long number = length ? strtol(at, &end, 10) : 0;
        assert_true(seen < columns + MOST_FIELDS);
        seen->has_blank = seen->has_blank || !length;
        seen->has_text = seen->has_text || (length && end != at + length);
        if (length) {
            seen->low = seen->has_number && seen->low < number ? seen->low : number;
            seen->high = seen->has_number && seen->high > number ? seen->high : number;
            seen->has_number = true;
        }
        at += length;
        rows += *at != ',';
        seen = *at == ',' ? seen + 1 : columns;
        at += *at == ',' ? 1 : strspn(at, "\r\n");
    }
    for (seen = columns; seen < columns + MOST_FIELDS; seen++)
        for (long codes = seen->high - seen->low + seen->has_blank;
             seen->has_number && !seen->has_text && codes; codes /= 2)
            row_bits++;
    return rows * row_bits;
}

static void packed_numbers_are_near_the_bits_needed(void **state)
{
    (void)state;
    const char *corpus = shared_path("corpus/pokeapi"), *folder = scratch_folder();
    long needed = 0;
    need_program("nm");
    Strings names = names_in(corpus);
    EACH (const char *, name, names) {
        const char *csv = ends_with(*name, ".csv") ? read_file(FORMAT("%s/%s", corpus, *name)) : NULL;
        if (csv && !strchr(csv, '"')) {
            write_file(folder, FORMAT("pack/%s", *name), csv);
            needed += bits_needed(csv);
        }
    }
    succeeded(STATC(folder, "infer", "pack", "--write"));
    add_settings(folder, layouts[2]);
    generate(folder, false);
    long bytes = strtol(
        shell(folder, C_COMPILER
              " -c out/pack.c; nm -S -t d pack.o | awk '$4 ~ /_packed$/ { sum += $2 } END { print sum }'"),
        NULL, 10);
    print_message("%ld bytes packed, and the ranges need %ld\n", bytes, needed / 8);
    assert_in_range(bytes * 8, needed * (100 - PERCENT_ALLOWED) / 100,
                    needed * (100 + PERCENT_ALLOWED) / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(packed_numbers_are_near_the_bits_needed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

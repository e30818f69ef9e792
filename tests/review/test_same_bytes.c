/* The same tables give the same bytes, wherever and by whomever they are built. */
#include "packs.h"

#include <stdlib.h>

static void build_elsewhere(const char *locale)
{
    Strings packs = shipped_packs();
    EACH (const char *, name, packs) {
        const Compiled *here = compile_in(test_arena, FORMAT("%s/tables/%s", SOURCE_FOLDER, *name));
        const char *above = FORMAT("%s/some where/\xC4\xB1", scratch_folder()),
                   *copy = copy_pack(above, *name);
        succeeded(RUN(copy, "env", locale, "TZ=Asia/Tokyo", STATC_PATH, "build", ".", "-o", "../first"));
        succeeded(RUN(above, "env", locale, STATC_PATH, "build", FORMAT("./%s/", *name), "-o", "second"));
        EACH (const OutputFile, file, here->output.files) {
            assert_string_equal(read_file(FORMAT("%s/first/%s", above, file->name)), file->text);
            assert_string_equal(read_file(FORMAT("%s/second/%s", above, file->name)), file->text);
        }
    }
}

static void the_folder_changes_nothing(void **state)
{
    (void)state;
    build_elsewhere("LC_ALL=C.UTF-8");
}

/* Turkish has its own upper case of `i`, its own order, and a comma in its decimals. */
static void the_locale_changes_nothing(void **state)
{
    (void)state;
    const char *locales = scratch_folder();
    if (RUN(locales, "localedef", "-i", "tr_TR", "-f", "ISO-8859-9", "./tr_TR").status)
        skip();
    setenv("LOCPATH", locales, true);
    assert_string_equal(succeeded(RUN(".", "env", "LC_ALL=tr_TR", "locale", "decimal_point")), ",\n");
    build_elsewhere("LC_ALL=tr_TR");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_folder_changes_nothing),
        cmocka_unit_test(the_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

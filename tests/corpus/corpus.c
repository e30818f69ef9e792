/* Real tables, read where they lie. */
#include "read_back.h"

#include <stdlib.h>

static void pokemon_reach_c_with_no_schema(void **state)
{
    const char *folder = pack_of_links("pokeapi/pokemon.csv");
    (void)state;
    assert_cells_reach_c(folder, shared_path("corpus/pokeapi/pokemon.csv"), true);
}

/* The strings of a JSON text, with their escapes undone, and the end of each object. */
static const char *json_strings(const char *json)
{
    Buffer out = {.arena = test_arena};
    bool inside = false;
    for (const char *at = json; *at; at++) {
        inside = inside != (*at == '"');
        if (inside && *at == '\\' && *++at == 'u') {
            put_char(&out, (char)strtol(copy_text(test_arena, at + 1, 4), NULL, 16));
            at += 4;
        } else if (inside && at[-1] == '\\' && strchr("nr", *at)) {
            put(&out, *at == 'n' ? "\n" : "\r");
        } else if (inside || *at == '}') {
            put_char(&out, *at);
        }
    }
    return buffer_text(&out);
}

static void csv_spectrum_is_split_as_it_says(void **state)
{
    const char *spectrum = shared_path("corpus/csv-spectrum");
    size_t count = 0;
    (void)state;
    Strings names = names_in(FORMAT("%s/csvs", spectrum));
    EACH (const char *, name, names) {
        if (!ends_with(*name, ".csv"))
            continue;
        const char *stem = copy_text(test_arena, *name, strlen(*name) - strlen(".csv"));
        const char *expected = json_strings(read_file(FORMAT("%s/json/%s.json", spectrum, stem)));
        assert_string_equal(
            json_strings(succeeded(STATC(spectrum, "dump", "--raw", FORMAT("csvs/%s", *name)))),
            FORMAT("\"%s%s}", stem, expected));
        count++;
    }
    assert_int_equal(count, 11);
}

static void markdown_pages_compile_with_a_schema(void **state)
{
    const char *folder = pack_of_links("dnd-srd-markdown/*/*.md");
    (void)state;
    write_file(folder, "pack/schema.tbl", read_file(SOURCE_FOLDER "/tests/corpus/markdown/schema.tbl"));
    write_file(folder, "main.c",
               "#include <stdio.h>\n#include \"pack.h\"\n"
               "int main(void) {\n"
               "    printf(\"%d %s;\", ARMOR_COUNT, armor_cost(ARMOR_PLATE));\n"
               "    printf(\"%s;\", donning_don(DONNING_HEAVY_ARMOR));\n"
               "    printf(\"%d %s;\", WEAPON_COUNT, weapon_properties(WEAPON_DAGGER).at[2]);\n"
               "    printf(\"%s;%s;\", gear_weight(GEAR_BARREL), container_capacity(CONTAINER_VIAL));\n"
               "    printf(\"%d %d\", WIZARD_COUNT, wizard_proficiency_bonus(WIZARD_20TH));\n"
               "    return 0;\n}\n");
    succeeded(STATC(folder, "check", "pack", "--werror"));
    assert_string_equal(build_and_run(folder, "pack"),
                        "13 1,500 gp;10 minutes;37 thrown (range 20/60);70 lb.;4 ounces liquid;20 6");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pokemon_reach_c_with_no_schema),
        cmocka_unit_test(csv_spectrum_is_split_as_it_says),
        cmocka_unit_test(markdown_pages_compile_with_a_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

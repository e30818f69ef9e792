/* Every CSV file of the corpus on its own, and all of pokeapi as one pack. */
#include "read_back.h"

#include <glob.h>

static void every_csv_reaches_c_under_its_inferred_schema(void **state)
{
    const char *corpus = shared_path("corpus");
    glob_t found;
    (void)state;
    assert_int_equal(glob(FORMAT("%s/*/*.csv", corpus), 0, NULL, &found), 0);
    assert_int_equal(glob(FORMAT("%s/*/*/*.csv", corpus), GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *csv = found.gl_pathv[i], *folder = pack_of_links(csv + strlen(corpus) + 1);
        bool has_header = !ends_with(csv, "/key_bindings.csv");
        print_message("%s\n", csv + strlen(corpus) + 1);
        if (!has_header)
            write_file(folder, "pack/schema.tbl",
                       "# for|setting|value\nkey_bindings|header|id,first,second,third\n");
        succeeded(STATC(folder, "infer", "pack", "--write"));
        succeeded(STATC(folder, "check", "pack", "--werror"));
        assert_cells_reach_c(folder, csv, has_header);
    }
    globfree(&found);
}

static void pokeapi_gives_garchomp_its_attack(void **state)
{
    const char *folder = pack_of_links("pokeapi/*.csv");
    (void)state;
    write_file(folder, "pack/schema.tbl", read_file(SOURCE_FOLDER "/tests/corpus/pokeapi/schema.tbl"));
    write_file(folder, "pack/formulas.tbl", read_file(SOURCE_FOLDER "/tests/corpus/pokeapi/formulas.tbl"));
    write_file(folder, "main.c",
               "#include <stdio.h>\n#include \"pack.h\"\n"
               "int main(void) {\n"
               "    printf(\"%d \", (int)formula_stat(POKEMON_GARCHOMP, STAT_ATTACK, 78, 12, 190, "
               "NATURE_ADAMANT));\n"
               "    printf(\"%d\", type_efficacy_damage_factor(type_efficacy_find(TYPE_FIRE, TYPE_GRASS)));\n"
               "    return pokemon_find(445) != POKEMON_GARCHOMP;\n}\n");
    Run run = STATC(folder, "eval", "pack", "stat(garchomp, attack, 78, 12, 190, adamant)");
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, "278\n");
    assert_string_equal(build_and_run(folder, "pack"), "278 200");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_csv_reaches_c_under_its_inferred_schema),
        cmocka_unit_test(pokeapi_gives_garchomp_its_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* C programs read back what the tables hold, under the host's compilers. */
#include "builds.h"

#define SANITIZED \
    C_COMPILER " -std=c89 " STRICT " -fsanitize=address,undefined -fno-sanitize-recover=all -Iout"

static void every_type_reads_back_in_every_layout(void **state)
{
    (void)state;
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        const char *folder = folder_with_checks("types", layouts[i]);
        generate(folder, false);
        assert_string_equal(shell(folder, SANITIZED " out/*.c check.c report.c -o game; ./game"), PASSED);
    }
}

static void it_reads_back_under_a_lock_too(void **state)
{
    (void)state;
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        const char *folder = folder_with_checks("types", layouts[i]);
        lock_and_shuffle(folder);
        generate(folder, true);
        assert_string_equal(shell(folder, SANITIZED " out/*.c check.c report.c -o game; ./game"), PASSED);
    }
}

static void awkward_names_and_texts_read_back(void **state)
{
    (void)state;
    static const char *const settings[] = {"", "*|layout|packed\n*|section|tables\n"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const char *folder = folder_with_checks("names", settings[i]);
        generate(folder, false);
        assert_string_equal(
            shell(folder, SANITIZED " -D_DEFAULT_SOURCE out/*.c check.c report.c -o game; ./game"), PASSED);
    }
}

static void expect_no_warnings(const char *compiler)
{
    for (size_t i = 0; i <= LAYOUT_COUNT; i++) {
        const char *folder =
            i < LAYOUT_COUNT ? folder_with_checks("types", layouts[i]) : folder_with_checks("names", "");
        generate(folder, false);
        shell(folder, "%s " STRICT " -fsyntax-only -Iout out/*.c check.c", compiler);
    }
}

static void it_is_clean_cpp(void **state)
{
    (void)state;
    need_program("c++");
    expect_no_warnings("c++ -x c++");
}

static void it_is_clean_under_clang(void **state)
{
    (void)state;
    need_program("clang");
    expect_no_warnings("clang -std=c89");
}

static void a_table_compiles_alone_with_no_schema(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_file(folder, "main.c",
               "#include <stdio.h>\n#include \"enemies.h\"\n"
               "int main(void)\n{\n"
               "    printf(\"%d %s %d \", ENEMY_COUNT, enemies[ENEMY_RAT].name, enemies[ENEMY_RAT].max_hp);\n"
               "    printf(\"%d %d\", enemy_immune_has(enemy_find(\"skeleton\"), ENEMY_IMMUNE_POISON),\n"
               "           enemy_mood(ENEMY_RAT) == ENEMY_MOOD_WANDER);\n"
               "    return 0;\n}\n");
    assert_string_equal(build_and_run(folder, SOURCE_FOLDER "/tables/dungeon/enemies.tbl"),
                        "10 giant rat 9 1 1");
}

static void ids_pass_32767_and_numbers_32_bits(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Buffer rows = {.arena = test_arena};
    put(&rows, "# id\n");
    for (int i = 0; i < 33000; i++)
        putf(&rows, "r%d\n", i);
    write_file(folder, "pack/tiles.tbl", buffer_text(&rows));
    write_file(folder, "pack/stars.tbl",
               "# "
               "id|mass|odd|tile\n-5000000000|-9223372036854775807|-|r32999\n9|9223372036854775807|"
               "1099511627776|r0\n");
    write_file(folder, "main.c",
               "#include <stdio.h>\n#include \"pack.h\"\n"
               "int main(void)\n{\n"
               "    star_id star = star_find(INT64_C(-5000000000));\n"
               "    printf(\"%lld %lld \", (long long)star_mass(star), (long long)star_mass(1));\n"
               "    printf(\"%d %lld \", star_has_odd(star), (long long)star_odd(1));\n"
               "    printf(\"%d %s\", star_tile(star) == TILE_R32999, tile_key(tile_find(\"r32768\")));\n"
               "    return 0;\n}\n");
    for (size_t i = 0; i < LAYOUT_COUNT; i += 2) {
        write_file(folder, "pack/schema.tbl",
                   FORMAT("# for|setting|value\n*|max_bits|64\nstars.tile|type|tiles\n%s", layouts[i]));
        generate(folder, false);
        assert_string_equal(
            shell(folder, C_COMPILER " -std=c99 " STRICT " -Iout out/*.c main.c -o game; ./game"),
            "-9223372036854775807 9223372036854775807 0 1099511627776 1 r32768");
    }
}

static bool image_has(const char *folder, const char *text)
{
    return RUN(folder, "grep", "-qa", text, "game").status == 0;
}

static void unused_keys_lookups_and_tooltips_cost_no_rom(void **state)
{
    (void)state;
    static const char *const optional[] = {"wolf_leader", "item_find", "sc_items_by_name",
                                           "+10 maximum health"};
    const char *folder = folder_with(SOURCE_FOLDER "/tables/dungeon", "");
    generate(folder, false);
    write_file(folder, "main.c",
               "#include \"pack.h\"\n"
               "int main(int count, char **words)\n{\n"
               "    return *item_name(count) + *kind_name(count) + *words[0]\n#if ALL\n + *kind_key(count) + "
               "*item_tooltip(item_find(words[0]))\n#endif\n;\n}\n");
    shell(folder, C_COMPILER " -O1 -ffunction-sections -fdata-sections -c out/*.c");
    for (int all = 0; all < 2; all++) {
        shell(folder, C_COMPILER " -DALL=%d -Iout main.c *.o -Wl,--gc-sections -o game", all);
        assert_true(image_has(folder, "ring of strength"));
        for (size_t i = 0; i < COUNT_OF(optional); i++)
            assert_int_equal(image_has(folder, optional[i]), all);
    }
}

static void console_text_reads_back(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_file(folder, "pack/font.tbl",
               "# "
               "text|code\n<space>|0\na..z|1\nA..Z|0x81\nch|0x40\nsch|0x41\nä|0x7F,1\nU+0023|0x42\n-|0x43\n0."
               ".9|0x50\n+|0x60\n.|0x61\n<end>|0xFF\n");
    write_file(folder, "pack/stats.tbl", "# id|name|name@de|labels\nmight|Might|Kraft|a,b\n");
    write_file(folder, "pack/heroes.tbl", "# id|might\nbob|1\n");
    write_file(folder, "pack/effects.tbl",
               "# id|name@en|name@de-AT|name@fr|name@de|mods|note\n"
               "a|no|sch ä|no|no|might:2|a_b\nb|no||no|#ch-s|-|c\nc|Ab||no||-|d\nd|no||no|-|-|e\n");
    write_file(folder, "pack/phrases.tbl", "# id|text|text@de\nlasts_until_removed|no|ewig\n");
    write_file(folder, "pack/signs.tbl", "# word|power\nach|1\n");
    add_settings(folder, "*|language|de-AT,de,en\n*|charmap|font\neffects.note|charmap|none\n");
    write_file(folder, "main.c",
               "#include <stdio.h>\n#include \"pack.h\"\n"
               "static void show(const char *at)\n{\n"
               "    for (; (uint8_t)*at != FONT_END; at++)\n        printf(\"%02X\", (uint8_t)*at);\n    "
               "putchar(' ');\n}\n"
               "int main(void)\n{\n"
               "    show(effect_name(EFFECT_A)), show(effect_name(EFFECT_B)), show(effect_name(EFFECT_C));\n"
               "    show(effect_tooltip(EFFECT_A)), show(effect_tooltip(NO_EFFECT)), "
               "show(sc_stat_label(STAT_MIGHT, 1));\n"
               "    show(sign_word(sign_find(\"ach\")));\n"
               "    printf(\"%d%d %s\", effect_has_name(EFFECT_C), effect_has_name(EFFECT_D), "
               "effect_note(EFFECT_A));\n"
               "    return 0;\n}\n");
    /* The tooltip is "+2 Kraft. Ewig." */
    assert_string_equal(build_and_run(folder, "pack"),
                        "41007F01 42404313 8102 6052008B1201061461008517090761  02 0140 10 a_b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_reads_back_in_every_layout),
        cmocka_unit_test(it_reads_back_under_a_lock_too),
        cmocka_unit_test(awkward_names_and_texts_read_back),
        cmocka_unit_test(it_is_clean_cpp),
        cmocka_unit_test(it_is_clean_under_clang),
        cmocka_unit_test(a_table_compiles_alone_with_no_schema),
        cmocka_unit_test(ids_pass_32767_and_numbers_32_bits),
        cmocka_unit_test(unused_keys_lookups_and_tooltips_cost_no_rom),
        cmocka_unit_test(console_text_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What `diff` says of a new creature is what the generated C makes of it. */
#include "packs.h"

#include "lower/spawned.h"

static const char program[] = "int main(void)\n"
                              "{\n"
                              "    sc_world w;\n"
                              "    sc_creature c;\n"
                              "    int kind, i;\n"
                              "    sc_world_init(&w, 1);\n"
                              "    for (kind = 0; kind < SC_KIND_COUNT; kind++) {\n"
                              "        sc_spawn(&w, &c, (sc_kind_id)kind);\n"
                              "        for (i = 0; i < SC_STAT_COUNT; i++)\n"
                              "            printf(\"%ld \", (long)sc_stat(&c, i));\n"
                              "        for (i = 0; i < SC_METER_COUNT; i++)\n"
                              "            printf(\"%ld \", (long)sc_meter(&c, i));\n"
                              "        puts(\"\");\n"
                              "    }\n"
                              "    return 0;\n"
                              "}\n";

static void check_pack(const char *path)
{
    const Compiled *compiled = compile_in(test_arena, path);
    assert_non_null(compiled->program);
    const Rules *rules = compiled->program->rules;
    Spawned *creature = new_spawned(test_arena, compiled->program);
    Buffer worked_out = {.arena = test_arena};
    for (Index kind = 0; kind < rule_table(rules, ROLE_KINDS)->row_count; kind++) {
        spawn(creature, kind);
        for (size_t i = 0; i < rules->stat_count; i++)
            putf(&worked_out, "%ld ", (long)creature->totals[i]);
        for (size_t i = 0; i < rules->meter_count; i++)
            putf(&worked_out, "%ld ", (long)creature->meters[i]);
        put_char(&worked_out, '\n');
    }
    const char *folder = scratch_folder();
    write_file(folder, "main.c", FORMAT("%s%s", start_of_game(rules), program));
    assert_string_equal(buffer_text(&worked_out), build_and_run(folder, path));
}

static void the_shipped_packs_spawn_as_worked_out(void **state)
{
    (void)state;
    Strings packs = shipped_packs();
    EACH (const char *, name, packs)
        check_pack(FORMAT("%s/tables/%s", SOURCE_FOLDER, *name));
}

static void so_do_kinds_with_gear_effects_and_every_sort_of_formula(void **state)
{
    (void)state;
    check_pack(SOURCE_FOLDER "/" MENAGERIE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_packs_spawn_as_worked_out),
        cmocka_unit_test(so_do_kinds_with_gear_effects_and_every_sort_of_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Small cases for faults in generated code. The formulas run on the host and on a 6502. */
#include "support.h"

typedef struct {
    const char *row; /* of `formulas`, after its id */
    const char *arguments, *result;
} Case;

static const Case cases[] = {
    /* cc65 dropped the branch of a choice that was the right operand of + or ==. */
    {"p:0..255|trunc(p / 2.5) + max(isqrt(p), p * p)", "255", "65127"},
    {"a:0..99,b:0..99,c:0..99|a + if(b == 15, c, b)", "1, 15, 70", "71"},
    {"a:0..99,b:0..99,c:0..99|a == if(b == 15, c, b)", "70, 15, 70", "1"},
    {"a:0..99,b:0..99,c:0..99|if(a > 0, floor(99 / a) + if(b == 15, c, b), 5)", "0, 15, 70", "5"},
    {"a:0..99,b:0..99,c:0..99|if(a > 0, floor(99 / a) + if(b == 15, c, b), 5)", "9, 15, 70", "81"},
    {"a:0..99,b:0..99,c:0..99|a == 0 or a == if(b == 15, c, b)", "0, 15, 70", "1"},
    {"a:0..99,b:0..99,c:0..99|a == 0 or a == if(b == 15, c, b)", "15, 15, 70", "0"},
    {"a:0..99,b:0..99,c:0..99|a > 0 and a == if(b == 15, c, b)", "70, 15, 70", "1"},
    /* A rounded quotient seemed able to be 0. */
    {"x:1..99|floor(100 / ceil(99 / ceil(99 / x)))", "40", "3"},
    {"x:1..99|floor(100 / round(99 / x))", "40", "50"},
    /* A remainder seemed to need the product of its quotient and its divisor. */
    {"x:-2147483647..2147483647,y:1..65536|mod(x, y)", "-2000000001L, 65536L", "27647"},
    {"x:-2147483647..2147483647,y:-65536..-1|mod(x, y)", "2000000001L, -7", "-1"},
};

static const char *write_cases(void)
{
    const char *folder = scratch_folder();
    Buffer table = {.arena = test_arena}, program = {.arena = test_arena};
    put(&table, "# id|params|formula\n");
    put(&program, "#include \"pack.h\"\n#include <stdio.h>\nint main(void)\n{\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        putf(&table, "f%zu|%s\n", i, cases[i].row);
        putf(&program, "    printf(\"%%ld\\n\", (long)formula_f%zu(%s));\n", i, cases[i].arguments);
    }
    put(&program, "    return 0;\n}\n");
    write_file(folder, "pack/formulas.tbl", buffer_text(&table));
    write_file(folder, "main.c", buffer_text(&program));
    return folder;
}

static void assert_results(const char *output)
{
    Buffer expected = {.arena = test_arena};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        putf(&expected, "%s\n", cases[i].result);
    assert_string_equal(output, buffer_text(&expected));
}

static void are_right_on_the_host(void **state)
{
    (void)state;
    assert_results(build_and_run(write_cases(), "pack"));
}

static void are_right_on_a_6502(void **state)
{
    (void)state;
    need_program("cl65");
    const char *folder = write_cases();
    succeeded(STATC(folder, "build", "pack", "-o", "out"));
    succeeded(
        RUN(folder, "cl65", "-t", "sim6502", "-Oirs", "-Iout", "-o", "program", "main.c", "out/pack.c"));
    assert_results(succeeded(RUN(folder, "sim65", "program")));
}

static void tables_with_one_singular_share_no_code(void **state)
{
    const char *folder = scratch_folder();
    (void)state;
    write_file(folder, "pack/stats.tbl", "# id\nmight\n");
    write_file(folder, "pack/heroes.tbl", "# id|might\nann|1\n");
    write_file(folder, "pack/move.tbl", "# id\nduck\nweave\n");
    write_file(folder, "pack/moves.tbl", "# id\nkick\npunch\n");
    write_file(folder, "pack/actions.tbl", "# id|params\ndodge|how:move\nhit|how:moves\n");
    write_file(folder, "pack/steps.tbl", "# owner|on|do\ndodge|use|stop how\nhit|use|stop how\n");
    write_file(folder, "main.c",
               "#include \"pack.h\"\n#include <stdio.h>\n"
               "int main(void) {\n"
               "    sc_world w; sc_creature c; sc_world_init(&w, 0); sc_spawn(&w, &c, KIND_ANN);\n"
               "    action_dodge(&w, &c, &c, move_find(\"weave\")); puts(sc_outcome_key(sc_outcome(&w)));\n"
               "    action_hit(&w, &c, &c, move_find_(\"punch\")); puts(sc_outcome_key(sc_outcome(&w)));\n"
               "    return 0;\n}\n");
    assert_string_equal(build_and_run(folder, "pack"), "weave\npunch\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(are_right_on_the_host),
                                       cmocka_unit_test(are_right_on_a_6502),
                                       cmocka_unit_test(tables_with_one_singular_share_no_code)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

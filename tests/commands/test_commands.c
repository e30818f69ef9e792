#include "support.h"

#define ARENA_PACK "tests/tooltips/arena"
#define PRINTS(expected, ...) assert_string_equal(succeeded(STATC(SOURCE_FOLDER, __VA_ARGS__)), expected)
#define FAILS(status, message, ...) assert_only_error(STATC(SOURCE_FOLDER, __VA_ARGS__), status, message)

static const char *shop(void)
{
    const char *folder = scratch_folder();
    write_file(folder, "goods.tbl",
               "# id|name|cost|weight|damage|tags|maker\n"
               "axe|War \\| Axe|30|2.5|2d4+1|heavy,sharp|dwarves\n"
               "pin|Pin|-|0.01|1d2|sharp|elves\n"
               "log|Log|0|12|-|heavy|-\n");
    write_file(folder, "makers.tbl", "# id|fee\ndwarves|3\nelves|5\n");
    write_file(folder, "formulas.tbl", "# id|params|formula\ntotal|good:goods|good.price + good.maker.fee\n");
    write_file(folder, "schema.tbl",
               "# for|setting|value\ngoods.cost|rename|price\ngoods|check|weight > 0\ngoods|weight|total\n");
    return folder;
}

static void the_command_line_explains_itself(void **state)
{
    (void)state;
    PRINTS("statc " STATC_VERSION "\n", "--version");
    PRINTS("", "check", "tables/forum");
    assert_only_error(RUN(SOURCE_FOLDER, STATC_PATH), 2, "statc refs");
    FAILS(2, "did you mean `check`?", "chek", "tables/forum");
    FAILS(2, "`statc --help` lists the options", "check", "tables/forum", "--fast");
    FAILS(2, "`check` has no option `--raw`", "check", "tables/forum", "--raw");
    FAILS(2, "usage: statc build PACK -o DIR", "build", "tables/forum");
    FAILS(2, "usage: statc refs PACK NAME", "refs", "tables/forum");
    FAILS(2, "no_such_pack", "check", "no_such_pack");
    FAILS(1, "t.tbl:3:1: error:", "check", write_file(scratch_folder(), "t.tbl", "# id|x\na|1\na|2\n"));
}

static void the_manual_has_every_command_and_option_of_the_help(void **state)
{
    (void)state;
    const char *help = succeeded(STATC(".", "--help")), *page = read_file(SOURCE_FOLDER "/docs/commands.md");
    size_t found = 0;
    for (const char *at = help; *at; at++) {
        size_t lead = starts_with(at, "  statc ") ? 8 : starts_with(at, " --") ? 3 : 0;
        size_t length = lead ? strspn(at + lead, "abcdefghijklmnopqrstuvwxyz-") : 0;
        if (length)
            assert_has(page, FORMAT("`%s%.*s", lead == 8 ? "statc " : "--", (int)length, at + lead));
        found += length > 0;
    }
    assert_true(found >= 16);
}

static void eval_prints_every_kind_of_value(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"1 / 3", "1/3"},
                                           {"-3 / 4", "-0.75"},
                                           {"2 > 1", "true"},
                                           {"total(axe)", "33"},
                                           {"goods.pin.price", "none"},
                                           {"goods.pin.price + 1", "1"},
                                           {"goods.log.maker", "none"},
                                           {"goods.axe.maker", "dwarves"},
                                           {"goods.axe.damage", "2d4+1"},
                                           {"goods.axe.tags", "heavy,sharp"},
                                           {"goods.axe.name", "War | Axe"}};
    const char *pack = shop();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        PRINTS(FORMAT("%s\n", cases[i][1]), "eval", pack, "--", cases[i][0]);
    FAILS(1, "<command line>:1:5: error: this divides by 0", "eval", pack, "1 + 2 / 0");
    FAILS(1, "only steps can roll", "eval", pack, "2d6");
}

static void query_prints_the_rows_that_match(void **state)
{
    (void)state;
    const char *axe = "axe|War \\| Axe|30|2.5|2d4+1|heavy,sharp|dwarves\n",
               *pin = "pin|Pin|-|0.01|1d2|sharp|elves\n", *log = "log|Log|0|12|-|heavy|-\n";
    const char *const cases[][2] = {{"name == \"Pin\"", pin}, {"heavy in tags and sharp in tags", axe},
                                    {"maker.fee > 3", pin},   {"maker == none", log},
                                    {"price == none", pin},   {"price == 0", FORMAT("%s%s", pin, log)},
                                    {"weight == 2.5", axe},   {"damage == none", log},
                                    {"total(row) > 10", axe}, {"weight > 99", ""}};
    const char *pack = shop(), *header = "# id|name|price|weight|damage|tags|maker\n";
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        PRINTS(FORMAT("%s%s", header, cases[i][1]), "query", pack, "goods", cases[i][0]);
    PRINTS(FORMAT("%s%s%s%s", header, axe, pin, log), "query", pack, "goods");
    PRINTS("# id|name|max_ego|max_douchebaggery\ntroll|Troll|40|3\n", "query", "tables/forum", "heroes");
    FAILS(2, "did you mean `goods`?", "query", pack, "goosd");
    FAILS(1, "<command line>:1:5: error:", "query", pack, "goods", "1 < wieght");
    FAILS(1, "the schema renames that column to `price`", "query", pack, "goods", "1 < cost");
    FAILS(1, "goods.tbl:3:1: note: for this row", "query", pack, "goods", "1 / price > 0");
}

static void refs_tells_changes_from_reads(void **state)
{
    (void)state;
    PRINTS(
        "meters.ego\n"
        "  changes:\n"
        "    tables/forum/steps.tbl:6:33: actions.gloat (use): `self.ego += 5`\n"
        "    tables/forum/steps.tbl:8:26: effects.life_after_death (death): `self.ego = self.max_ego / 2`\n"
        "    tables/forum/steps.tbl:10:30: effects.thick_skin (hurt): `self.ego += amount / 2`\n"
        "    tables/forum/steps.tbl:11:13: actions.flame (use): `target.ego -= 1d6 + 2`\n"
        "  reads:\n"
        "    tables/forum/steps.tbl:4:43: actions.rant (use): `self.ego`\n"
        "    tables/forum/steps.tbl:10:17: effects.thick_skin (hurt): `self.ego`\n",
        "refs", "tables/forum", "ego");
}

static void refs_finds_every_kind_of_use(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        bool changes;
        const char *use;
    } cases[] = {
        {"armor", true, "items.tbl:4:18: items.plate (mods): `armor:5`"},
        {"armor", false, "actions.smite (use): `guard(target)`, through `guard`"},
        {"might", true, "actions.gamble (use): `self.might += 1`"},
        {"might", false, "actions.cast (requires): `might`"},
        {"Max HP", false, "meters.hp (max): `max_hp`"},
        {"hp", false, "items.plate (when): `hp * 4 < max_hp`"},
        {"burn", true, "items.thorns (immune): `burn,stun`"},
        {"burn", true, "actions.cast (use): `apply target move.inflicts`"},
        {"burn", false, "moves.ember (inflicts): `burn`"},
        {"wet", true, "effects.burn (cancels): `wet`"},
        {"wet", true, "actions.zap (use): `remove target wet`"},
        {"wet", false, "actions.nova (each): `wet`"},
        {"slots.weapon", true, "actions.zap (use): `self.weapon.state -= 1`"},
        {"wand", false, "actions.zap (requires): `wand`"},
        {"double", false, "actions.cast (use): `double(level)`"},
        {"moves.power", false, "actions.cast (use): `move.power`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *out = succeeded(STATC(SOURCE_FOLDER, "refs", ARENA_PACK, cases[i].name));
        const char *reads = strstr(out, "  reads:");
        assert_non_null(reads);
        assert_has(cases[i].changes ? copy_text(test_arena, out, (size_t)(reads - out)) : reads,
                   cases[i].use);
    }
    const char *pack = shop();
    assert_has(succeeded(STATC(pack, "refs", ".", "weight")), "goods (check): `weight`");
    assert_has(succeeded(STATC(pack, "refs", ".", "fee")), "goods (weight): `total`, through `total`");
}

static void refs_finds_the_name(void **state)
{
    (void)state;
    const char *both = succeeded(STATC(SOURCE_FOLDER, "refs", "tables/forum", "life_after_death"));
    assert_has(both, "actions.life_after_death\n");
    assert_has(both, "effects.life_after_death\n");
    PRINTS("actions.life_after_death\n  changes: nothing\n  reads: nothing\n", "refs", "tables/forum",
           "actions.life_after_death");
    FAILS(2, "did you mean `pwnage`?", "refs", "tables/forum", "pwnag");
    FAILS(2, "it is a table: name one of its rows or columns, as in `meters.NAME`", "refs", "tables/forum",
          "meters");
    FAILS(2, "did you mean `meters`?", "refs", "tables/forum", "metres.ego");
    FAILS(2, "`enemies` has no row or column `troll`", "refs", "tables/forum", "enemies.troll");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_command_line_explains_itself),
        cmocka_unit_test(the_manual_has_every_command_and_option_of_the_help),
        cmocka_unit_test(eval_prints_every_kind_of_value),
        cmocka_unit_test(query_prints_the_rows_that_match),
        cmocka_unit_test(refs_tells_changes_from_reads),
        cmocka_unit_test(refs_finds_every_kind_of_use),
        cmocka_unit_test(refs_finds_the_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

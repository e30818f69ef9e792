/* The file that `statc report` writes, and the data in it. */
#include "packs.h"

#include <stdlib.h>
#include <unistd.h>

#define SHIPPED(name) SOURCE_FOLDER "/tables/" name

/* Where the fights do not matter, the lack of a compiler saves their time. */
#define NO_COMPILER "no-such-compiler"

static const char *page_of(const char *folder, const char *pack, const char *compiler)
{
    succeeded(run_report_in(folder, pack, compiler));
    return read_file(FORMAT("%s/report.html", folder));
}

/* The page's JSON with no double quotes, which makes it easier to write down. */
static const char *data_in(const char *page)
{
    Buffer data = {.arena = test_arena};
    const char *start = strstr(page, "{\"name\":");
    assert_non_null(start);
    for (const char *end = strstr(start, "</script>"); start < end; start++)
        if (*start != '"')
            put_char(&data, *start);
    return buffer_text(&data);
}

static size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void the_duel_has_its_known_figures_and_the_same_bytes_each_time(void **state)
{
    (void)state;
    const char *folder = scratch_folder(), *page = page_of(folder, SHIPPED("duel"), C_COMPILER),
               *data = data_in(page);
    assert_has(data, "tactics:shoot distance=0,fights:[{win:50%,lose:50%,draw:0%,");
    assert_has(data, "{win:90.1%,lose:9.9%,draw:0%,");
    /* The ace hits the drifter with 0.5 + 0.25 + 0.2, less 0.025 a pace. */
    assert_has(data, "values:[ace,drifter,greenhorn]},results:[0.95,0.925,0.9,");
    assert_has(data, "name:target.health,isCut:false,isZoomed:false,values:[0,1,2]},results:[0.75,0.5,0.25]");
    assert_lacks(page, SOURCE_FOLDER);
    assert_lacks(page, folder);
    assert_string_equal(page, page_of(scratch_folder(), SOURCE_FOLDER "/tests/../tables/duel/", C_COMPILER));
}

static void the_page_asks_for_nothing_else(void **state)
{
    (void)state;
    const char *page = page_of(scratch_folder(), SHIPPED("forum"), NO_COMPILER);
    assert_has(page, "content=\"default-src 'none';");
    assert_int_equal(count_in(page, "://"), count_in(page, "'http://www.w3.org/2000/svg'"));
    static const char *const banned[] = {"src=", "url(", "@import", "<link", "innerHTML", "{{"};
    for (size_t i = 0; i < COUNT_OF(banned); i++)
        assert_lacks(page, banned[i]);
}

static void a_rule_set_has_its_stats_links_and_sizes(void **state)
{
    (void)state;
    const char *folder = scratch_folder(), *data = data_in(page_of(folder, CAVE, NO_COMPILER));
    /* Tables 0 to 7: actions, effects, items, meters, slots, stats, steps, kinds. */
    assert_has(data, "[[52,48],4,0,[3,0],[83,0],52]");
    assert_has(data, "{entries:[[[5,0],4],[[5,2],-5]]}");
    assert_has(data, "{code:agility * 2 + raw(evasion),links:[[5,1],[5,2]]}");
    assert_has(data, "{code:bleed,links:[[1,1]]}");
    assert_has(data, "{code:apply self rage,links:[[1,0]]}");
    assert_has(data, "{row:[5,4],reads:[[5,1],[3,0],[5,0]],bases:[]}");
    assert_has(data, "{row:[3,0],reads:[[5,0]],bases:[]}");
    assert_has(data, "+3 agility. Lasts 5 turns.");
    /* A rat's aim is 87, and 15 less below a quarter of its 9 health. */
    assert_has(data, "values:[0,1,2,3,4,5,6,7,8,9]},results:[72,72,72,87,87,87,87,87,87,87]");
    const char *total = strstr(succeeded(STATC(folder, "size", CAVE)), "on cortex-m0");
    assert_has(data,
               FORMAT("rom:{target:cortex-m0,bytes:%ld,", strtol(total + strlen("on cortex-m0"), NULL, 10)));
}

static void without_a_compiler_only_the_matchups_are_missing(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Run run = run_report_in(folder, SHIPPED("jrpg"), NO_COMPILER);
    assert_int_equal(run.status, 0);
    assert_has(run.err, "warning: the report has no matchups: cannot run the C compiler `" NO_COMPILER "`");
    const char *data = data_in(read_file(FORMAT("%s/report.html", folder)));
    assert_has(data, "matchups:{problem:cannot run the C compiler");
    assert_has(data, "[25,0],[20,0],[4,0]");
}

static void text_stays_text_and_numbers_stay_exact(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_awkward_pack(folder);
    Run run = run_report_in(folder, "pack", NO_COMPILER);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    const char *page = read_file(FORMAT("%s/report.html", folder)), *data = data_in(page);
    assert_int_equal(count_in(page, "</script>"), 2);
    assert_null(strchr(data, '<'));
    assert_has(data, "\\u003c/script>\\u003cscript>document.title='run'");
    assert_has(data, "{{data}}");
    assert_has(page, "[\"9007199254740993\",\"9007199254740992\",\"-9007199254740993\",null]");
    assert_has(data, "results:[0,1/3,2/3,1]");
    assert_lacks(data, "creatures:");
    assert_lacks(data, "matchups:");
}

static void a_crowd_is_sampled_for_fights_and_keeps_its_hero(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_crowded_pack(folder, 300);
    const char *data = data_in(page_of(folder, "pack", C_COMPILER));
    assert_int_equal(count_in(data, "{win:"), 20 * 20);
    assert_has(data, ",299],[4,300]],tactics:hit,");
    assert_has(data, "skipped:cheer}");
    assert_has(data, "[500,[1000,0],500]]");
}

static void curves_follow_gear_effects_choices_and_weights(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_file(folder, "pack/stats.tbl",
               "# id|formula|min|max\nmight|-|0|2\ngrowth|might - base(might)|-|-\n");
    write_file(folder, "pack/creatures.tbl", "# id|might|gear|effects\nimp|1|wand|glow\n");
    write_file(folder, "pack/slots.tbl", "# id\nhand\n");
    write_file(folder, "pack/items.tbl",
               "# id|slot|state|mods|odds\nwand|hand|7|might:5|3\nrod|hand|1|-|1\n");
    write_file(folder, "pack/effects.tbl", "# id|stacking\nglow|stack 2\n");
    write_file(folder, "pack/schema.tbl", "# for|setting|value\nitems|weight|odds * 2\n");
    write_file(
        folder, "pack/formulas.tbl",
        "# id|params|formula\n"
        "power|who|raw(who.might) * 1000 + stacks(who, glow) * 100 + wears(who, rod) * 10 + who.hand.state\n"
        "gate|x:0..100000|x >= 5000\n"
        "bonus|lucky:bool, share:0..0.2|if(lucky, 2, 1) * share\n"
        "level|x:1..3|max(x, 5)\n");
    const char *data = data_in(page_of(folder, "pack", NO_COMPILER));
    assert_has(data,
               "name:stacks(who, glow),isCut:false,isZoomed:false,values:[0,1,2]},results:[6007,6107,6207]");
    assert_has(data, "name:wears(who, rod),isCut:false,isZoomed:false,values:[0,1]},results:[6107,6117]");
    assert_has(data, "name:x,isCut:true,isZoomed:true,values:[3125,");
    assert_has(data, "[0,no],[1,yes]");
    assert_has(data, "values:[no,yes]},results:[0,0.1,0.2,0,0.2,0.4]");
    assert_has(data, "held:[[x,2]],charts:[]");
    assert_has(data, "weightOf:items,code:odds * 2,");
    assert_has(data, "values:[wand,rod]},results:[6,2]");
    assert_has(data, "name:base(might),isCut:false,isZoomed:false,values:[0,1,2]},results:[2,1,0]");
    assert_has(data, "reads:[[4,0]],bases:[[4,0]]");
}

static void formulas_past_the_limit_are_counted(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    Buffer formulas = {.arena = test_arena};
    put(&formulas, "# id|params|formula\n");
    for (int i = 0; i < 203; i++)
        putf(&formulas, "f%d|x:0..1|x + %d\n", i, i);
    write_file(folder, "pack/formulas.tbl", buffer_text(&formulas));
    assert_has(data_in(page_of(folder, "pack", NO_COMPILER)),
               "results:[199,200]}],isCut:false}],formulasLeftOut:3,");
}

static void a_failed_run_changes_no_file(void **state)
{
    (void)state;
    const char *folder = scratch_folder(), *text = "# id|health\nrat|9\nbat|4\n";
    const char *table = write_file(folder, "pack/enemies.tbl", text),
               *old = write_file(folder, "old.html", "old");
    Run run = STATC(folder, "report", "pack", "-o", "pack/enemies.tbl");
    assert_int_equal(run.status, 2);
    assert_has(run.err, "must end in .html");
    assert_string_equal(read_file(table), text);
    assert_has(STATC(folder, "report", "pack").err, "usage: statc report PACK -o FILE.html");
    assert_int_equal(STATC(folder, "report", "pack", "-o", "old.html/new.html").status, 2);

    write_file(folder, "pack/enemies.tbl", "# id|health\nrat|9\nbat|1O\n");
    assert_int_equal(STATC(folder, "report", "pack", "-o", "old.html").status, 1);
    assert_int_equal(STATC(folder, "report", "pack", "-o", "new.html").status, 1);
    assert_string_equal(read_file(old), "old");
    assert_int_not_equal(access(FORMAT("%s/new.html", folder), F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_duel_has_its_known_figures_and_the_same_bytes_each_time),
        cmocka_unit_test(the_page_asks_for_nothing_else),
        cmocka_unit_test(a_rule_set_has_its_stats_links_and_sizes),
        cmocka_unit_test(without_a_compiler_only_the_matchups_are_missing),
        cmocka_unit_test(text_stays_text_and_numbers_stay_exact),
        cmocka_unit_test(a_crowd_is_sampled_for_fights_and_keeps_its_hero),
        cmocka_unit_test(curves_follow_gear_effects_choices_and_weights),
        cmocka_unit_test(formulas_past_the_limit_are_counted),
        cmocka_unit_test(a_failed_run_changes_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The figures that take an edit to a shipped pack. */
#include "support.h"

static const char *copy_of(const char *pack)
{
    const char *folder = scratch_folder();
    copy_pack(folder, pack);
    return folder;
}

static const char *play(const char *folder, const char *pack, const char *statements)
{
    write_file(folder, "main.c",
               FORMAT("#include \"%s.h\"\n#include <stdio.h>\nstatic sc_world w;\nstatic sc_creature a, b;\n"
                      "int main(void)\n{\nsc_world_init(&w, 1);\n(void)b;\n%s\nreturn 0;\n}\n",
                      pack, statements));
    return build_and_run(folder, pack);
}

static void new_rows_need_no_c_and_a_unique_ring_is_worn_once(void **state)
{
    const char *folder = copy_of("dungeon");
    (void)state;
    edit(folder, "dungeon/enemies.tbl", "", "bat|cave bat|5|1|9|0|15|-|-|-|wander\n");
    edit(folder, "dungeon/slots.tbl", "", "head|helm|-\n");
    edit(folder, "dungeon/items.tbl", "", "cap|leather cap|helm|defense:1|-|-\n");
    edit(folder, "dungeon/items.tbl", "|element\n", "|element|unique\n");
    edit(folder, "dungeon/items.tbl", "strength:2|-|-\n", "strength:2|-|-|yes\n");
    edit(folder, "dungeon/schema.tbl", "", "items|ragged|yes\n");
    assert_string_equal(play(folder, "dungeon",
                             "sc_spawn(&w, &a, kind_find(\"bat\"));\n"
                             "sc_equip(&w, &a, item_find(\"cap\"));\n"
                             "sc_equip(&w, &a, ITEM_RING_STRENGTH);\n"
                             "printf(\"%d \", sc_equip(&w, &a, ITEM_RING_STRENGTH) == SC_UNIQUE);\n"
                             "printf(\"%d %d %d\", sc_stat(&a, STAT_STRENGTH), sc_stat(&a, STAT_DODGE), "
                             "sc_stat(&a, STAT_DEFENSE));"),
                        "1 3 18 1");
}

static void a_second_wound_kills_by_one_row(void **state)
{
    const char *folder = copy_of("duel");
    (void)state;
    edit(folder, "duel/steps.tbl", "target.health = 1", "target.health -= 1");
    assert_string_equal(play(folder, "duel",
                             "sc_spawn(&w, &a, KIND_ACE);\n"
                             "do {\n"
                             "sc_spawn(&w, &b, KIND_ACE);\n"
                             "sc_meter_add(&w, &b, METER_HEALTH, -1);\n"
                             "action_shoot(&w, &a, &b, 0);\n"
                             "} while (sc_outcome(&w) != SC_OUTCOME_WOUNDED);\n"
                             "fputs(sc_alive(&b) ? \"alive\" : \"dead\", stdout);"),
                        "dead");
}

static void assert_refused(const char *pack, const char *table, const char *old, const char *new,
                           const char *message)
{
    const char *folder = copy_of(pack);
    edit(folder, FORMAT("%s/%s", pack, table), old, new);
    assert_error(STATC(folder, "build", pack, "-o", "out"), 1, message);
    assert_int_not_equal(RUN(folder, "ls", "out").status, 0);
}

static void a_table_cannot_break_the_packs_own_limits(void **state)
{
    (void)state;
    assert_refused("duel", "creatures.tbl", "Ace|1|1|1|1", "Ace|1|1|1|2", "2 is above the max of `luck`");
    assert_refused("jrpg", "stats.tbl", "level|Level|LVL|lookup(levels.xp, xp).level|1|99\n", "",
                   "requires the stat `level`");
    assert_refused("jrpg", "stats.tbl", "max_hp|Max HP|HP|-|1|heroes:9999\n", "",
                   "requires the stat `max_hp`");
    assert_refused("jrpg", "stats.tbl", "combat_turn_interval|Combat Turn Interval|CTI|speed|0|-\n", "",
                   "requires the stat `combat_turn_interval`");
}

static void a_tooltip_follows_every_edit(void **state)
{
    const char *folder = copy_of("forum");
    (void)state;
    edit(folder, "forum/steps.tbl", "7..9", "6..11");
    edit(folder, "forum/steps.tbl", "douchebaggery -= 1", "douchebaggery -= 2");
    edit(folder, "forum/actions.tbl", ">= 1|1", ">= 3|4");
    succeeded(STATC(folder, "build", "forum", "-o", "out"));
    assert_non_null(
        strstr(read_file(FORMAT("%s/out/forum_actions_rows.h", folder)),
               "\"Deals 6-11 Pwnage. Costs 2 Douchebaggery. Requires 3 Douchebaggery. Cooldown: 4 turns.\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_rows_need_no_c_and_a_unique_ring_is_worn_once),
        cmocka_unit_test(a_second_wound_kills_by_one_row),
        cmocka_unit_test(a_table_cannot_break_the_packs_own_limits),
        cmocka_unit_test(a_tooltip_follows_every_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

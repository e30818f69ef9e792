/* The values that tables give: however they were saved, and under each type, key and setting. */
#include "support.h"

#include <stdio.h>

#define SCHEMA(rows) "schema.tbl", FORMAT("# for|setting|value\n%s", rows)
#define PACK(...) pack_of((const char *const[]){__VA_ARGS__, NULL})

/* Takes names and texts by turns. */
static const char *pack_of(const char *const *files)
{
    const char *folder = scratch_folder();
    for (; *files; files += 2)
        write_file(folder, FORMAT("pack/%s", files[0]), files[1]);
    return folder;
}

/* With no quotes, line ends or padding, to be easy to write here. */
static const char *compact(Run run)
{
    Buffer out = {.arena = test_arena};
    assert_string_equal(run.err, "");
    for (const char *at = succeeded(run); *at; at++)
        if (*at != '"' && *at != '\n' && !(*at == ' ' && strchr(" \n:,", at[-1])))
            put_char(&out, *at);
    return buffer_text(&out);
}

static void assert_dump(const char *folder, const char *expected)
{
    assert_string_equal(compact(STATC(folder, "dump", "pack")), expected);
}

static void every_way_of_saving_gives_the_same_rows(void **state)
{
    static const struct {
        const char *name, *text, *settings;
    } ways[] = {
        {"a.csv", "id,max_hp,speed\nrat,1200,1.5\nбык,-4,0.25\n", ""},
        {"a.csv", "\xEF\xBB\xBFid,max_hp,speed\r\nrat,1200,1.5\r\nбык,-4,0.25", ""},
        {"a.CSV", "ID,Max HP,Speed\rrat,1.2E+3,150%\rбык,−4,.25\r", ""},
        {"a.csv", "\"id\",\"maxHp\",\"speed\"\n\"rat\",\"1200\",\"1.5\"\n\"бык\",\" -4 \",\"0.25\"\n", ""},
        {"a.csv", "sep=;\nid;max_hp;speed\nrat;1200;1.5\nбык;-4;0.25\n", ""},
        {"a.csv", "\"sep=;\";;\nid;max_hp;speed\nrat;1'200;1.5\nбык;-4.00;0.25\n", ""},
        {"a.csv", "id;max_hp;speed\nrat;1.200;1,5\nбык;-4;0,25\n", "a|decimal_mark|,"},
        {"a.csv", "id,max_hp,speed\nrat,\"1,200\",1.5\nбык,-4,0.25\n", "*|decimal_mark|."},
        {"a.csv", "Enemies,,,,\n,,,,\n,id,max_hp,speed,\n,rat,1200,1.5,\n,,,,\n,бык,-4,0.25,\n,,,,\n", ""},
        {"a.csv", "Enemies, first draft\nid,max_hp,speed\nrat,1200,1.5\n# gone,1,1\nбык,-4,0.25\n", ""},
        {"a.csv", "id , max_hp,\u00A0speed\n rat\u00A0,1\u202F200,\t1.5\nбык\u3000,-4 ,0.25\n", ""},
        {"a.csv", "id,max_hp,speed\nrat,1200,1.5\n\xE1\xFB\xEA,-4,0.25\n", "a|encoding|windows-1251"},
        {"a.csv", "id,max_hp,speed\n\"# Small, then large\",,\nrat,1200,1.5\nбык,-4,0.25\n", ""},
        {"a.txt", "id\tmax_hp\tspeed\nrat\t0x4B0\t+1.5\nбык\t-4\t25e-2\n", ""},
        {"a.tsv", "id\tmax_hp\tspeed\nrat\t1200\t1.5\nбык\t-4\t0.25\n", ""},
        {"a.tbl", "# Enemies\n# id | max_hp | speed\nrat | 1200 | 1.5\n\nбык | -4 | 0.25\n", ""},
        {"a.txt", "| id | max_hp | speed |\n|---|---|---|\n| rat | 1200 | 1.5 |\n| бык | -4 | 0.25 |\n", ""},
        {"a.md", "# A\n```\nx|y\n-|-\n```\nid|max_hp|speed\n:-|-:|-\nrat|1200|1.5\nбык|-4|0.25\n\nEnd.\n",
         ""},
        {"a.csv", "rat,1200,1.5\nбык,-4,0.25\n", "a|header|id,max_hp,speed"},
        {"a.csv", "x,y,z\nid,hp,\nrat,1200,1.5\nбык,-4,0.25\n",
         "a|header|2\na.hp|rename|max_hp\na.3|rename|speed"},
        {"a.csv", "id,max_hp,speed\nkey,int\nSmall,,\nrat,1200,1.5\nбык,-4,0.25\nTotal,1196,\n",
         "a|skip|1, sections, total"},
        {"a.csv", "id,rat,бык,\nmax_hp,1200,-4,\nspeed,1.5,0.25,\n", "a|transposed|yes"},
        {"a.csv", "id,max_hp,speed\n// x\nrat,1200,1.5,,\nбык,-4\n",
         "a|comment|//\na|ragged|yes\na.speed|default|0.25\na.speed|type|decimal 2"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_dump(PACK(ways[i].name, ways[i].text, "schema.tbl",
                         FORMAT("# for|setting|value\n%s\n", ways[i].settings)),
                    "{a:[{id:rat,max_hp:1200,speed:1.5},{id:бык,max_hp:-4,speed:0.25}]}");
}

static void unicode_text_from_excel_is_read(void **state)
{
    static const char bytes[] = "\xFF\xFEi\0d\0\t\0n\0\r\0\n\0\x20\x9F\t\0"
                                "7\0\r\0\n";
    const char *folder = scratch_folder();
    (void)state;
    write_bytes(folder, "pack/a.txt", bytes, sizeof bytes);
    assert_dump(folder, "{a:[{id:鼠,n:7}]}");
}

static void every_type_is_read(void **state)
{
    const char *cells = "# id|n|r|d|b|t|c|e|next|dice|l|s|m|o|sym|gone\n"
                        "x|007|5|12.5%|YES|a\\|b|@|Low|y|7..9|3 1 3|y,\u00A0X|high:2,low:-1|n/a|on_hit|1\n"
                        "y|-1|1|1|0|12|-|high|y|2d6 + 1|-|-|-|4|main|?\n";
    (void)state;
    assert_dump(
        PACK("a.tbl", cells,
             SCHEMA("a.n|type|int\na.r|type|1..5\na.d|type|decimal 3\na.b|type|bool\na.t|type|text\n"
                    "a.c|type|char\na.c|none|\na.e|type|enum low,high\na.next|type|a\na.dice|type|dice\n"
                    "a.l|type|list of int\na.l|separator|space\na.s|type|set of a\n"
                    "a.m|type|map of enum low,high to int\na.o|type|optional int\na.o|none|n/a\n"
                    "a.sym|type|symbol\na.gone|type|ignore\n")),
        "{a:[{id:x,n:7,r:5,d:0.125,b:true,t:a|b,c:@,e:low,next:y,dice:7..9,l:[3,1,3],s:[x,y],"
        "m:{low:-1,high:2},o:null,sym:on_hit},"
        "{id:y,n:-1,r:1,d:1,b:false,t:12,c:-,e:high,next:y,dice:2d6+1,l:[],s:[],m:{},o:4,sym:main}]}");
}

static void an_inferred_type_has_room_for_its_default(void **state)
{
    (void)state;
    assert_dump(PACK("a.csv", "id,rate,mood,boss\nx,2,calm,\ny,,,\n",
                     SCHEMA("a.rate|default|0.25\na.mood|default|wild\na.boss|default|no\n")),
                "{a:[{id:x,rate:2,mood:calm,boss:false},{id:y,rate:0.25,mood:wild,boss:false}]}");
}

static void signs_that_are_one_name_stay_apart(void **state)
{
    (void)state;
    assert_dump(PACK("a.csv", "id,glyph,grade,mood\ndog,d,ab-,calm\ndragon,D,ab,Calm\nrat,r,ab,wild\n"),
                "{a:[{id:dog,glyph:d,grade:ab-,mood:calm},{id:dragon,glyph:D,grade:ab,mood:calm},"
                "{id:rat,glyph:r,grade:ab,mood:wild}]}");
}

static void modifiers_take_the_marks_of_their_file(void **state)
{
    static const struct {
        const char *mark, *mods;
    } ways[] = {{",", "hp:x1,5,hp:2,5%, hp:1.200"},
                {",", "hp:x1.5,hp:2.5%,hp:1200"},
                {".", "hp:x1.5,hp:2.5%,hp:1,200"}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_non_null(strstr(compact(STATC(PACK("stats.csv", "id\nhp\n", "heroes.csv", "id;hp\nknight;4\n",
                                                  "effects.csv", FORMAT("id;mods\nfeast;%s\n", ways[i].mods),
                                                  SCHEMA(FORMAT("*|decimal_mark|%s\n", ways[i].mark))),
                                             "dump", "pack")),
                               "mods:[hp:x1.5,hp:2.5%,hp:1200]"));
}

static void keys_of_every_kind_are_found(void **state)
{
    const char *folder =
        PACK("moves.csv", "id,identifier,type_id\n1000,ember,10\n-1,odd,fire\n7,splash,2\n", "types.csv",
             "id,identifier\n10,fire\n2,water\n", "learnt.csv",
             "move_id,level,cost\n\"1,000\",5,3\n7,5,4\n7,6,9\n", "waves.csv", "size\n3\n3\n8\n",
             SCHEMA("*|names|identifier\nlearnt|key|move_id,level\nlearnt|decimal_mark|.\n"));
    (void)state;
    assert_string_equal(succeeded(STATC(folder, "eval", "pack", "moves[-1].type_id")), "fire\n");
    assert_string_equal(
        succeeded(STATC(folder, "eval", "pack", "learnt[ember, 5].cost * 10 + learnt[splash, 6].cost")),
        "39\n");
    assert_string_equal(succeeded(STATC(folder, "eval", "pack", "waves[2].size")), "8\n");
}

static void one_table_comes_from_several_files(void **state)
{
    (void)state;
    assert_dump(
        PACK("swords.csv", "id,damage\ndirk,3\n", "old/bows.tsv", "Range\tID\tDamage\n9\tbow\t2\n", "page.md",
             "# Axes\n|id|damage|\n|-|-|\n|adze|4|\n# Food\n|id|\n|-|\n|pie|\n",
             SCHEMA("weapons|file|swords.csv, old/bows.tsv, page.md#axes\nfood|file|page.md#2\n")),
        "{weapons:[{id:dirk,damage:3,range:null},{id:bow,damage:2,range:9},{id:adze,damage:4,range:null}],"
        "food:[{id:pie}]}");
}

static void a_matrix_is_a_row_for_each_pair(void **state)
{
    (void)state;
    assert_dump(
        PACK("a.csv", "Chart,,\n,1,20\nfire,2,\nice,0.5,3\n",
             SCHEMA("a|matrix|kind,level,factor\na.factor|default|1\n")),
        "{a:[{kind:fire,level:1,factor:2},{kind:fire,level:20,factor:1},{kind:ice,level:1,factor:0.5},"
        "{kind:ice,level:20,factor:3}]}");
}

static void a_header_that_is_a_number_is_not_a_position(void **state)
{
    (void)state;
    assert_dump(PACK("a.csv", "id,3,2\nx,1,1\n", SCHEMA("a.2|type|bool\n")), "{a:[{id:x,3:1,2:true}]}");
}

static void long_ragged_rows_lose_no_cell(void **state)
{
    (void)state;
    assert_dump(PACK("a.csv", "id\nx,left,\ny\n", SCHEMA("a|ragged|yes\na|header|1\n")),
                "{a:[{id:x,column_2:left},{id:y,column_2:null}]}");
}

static void computed_columns_read_each_other_in_any_order(void **state)
{
    (void)state;
    assert_dump(
        PACK(
            "a.csv", "id,hp,mood,next\nx,10,calm,y\ny,5,wild,-\n", "formulas.tbl",
            "# id|params|formula\ntwice|r:a|r.quarter * 2\n",
            SCHEMA("a.next|type|optional a\na.half|formula|twice(row)\na.quarter|formula|hp / 4\n"
                   "a.big|formula|half > 3\na.after|formula|next\na.same|formula|mood\na|check|half < hp\n")),
        "{a:[{id:x,hp:10,mood:calm,next:y,half:5,quarter:2.5,big:true,after:y,same:calm},"
        "{id:y,hp:5,mood:wild,next:null,half:2.5,quarter:1.25,big:false,after:null,same:wild}],"
        "formulas:[{id:twice,params:r:a,formula:r.quarter * 2}]}");
}

static void computed_and_indexed_columns_reach_c(void **state)
{
    const char *folder = PACK(
        "stats.tbl", "# id\nstrength\n", "enemies.csv", "id,level,zone\nrat,2,cave\nelf,1,-\nbat,3,cave\n",
        SCHEMA("enemies.strength|formula|level * 10\nenemies.zone|index|yes\nkinds.home|formula|zone\n"));
    (void)state;
    write_file(folder, "main.c",
               "#include <stdio.h>\n#include \"pack.h\"\n"
               "int main(void) {\n"
               "    kind_id id = kind_find_by_zone(KIND_ZONE_CAVE);\n"
               "    for (; id != NO_KIND; id = kind_next_by_zone(id))\n"
               "        printf(\"%d %s,\", (int)kind_strength(id), kind_zone_key(kind_home(id)));\n"
               "    return 0;\n}\n");
    assert_string_equal(build_and_run(folder, "pack"), "20 cave,30 cave,");
}

static void raw_cells_need_no_types(void **state)
{
    const char *folder = PACK("a.csv", "ID,Max HP,N/A,N/A\nx,1O,-,\nx,2.00,1,2\n",
                              SCHEMA("a.max_hp|type|int\na.y|formula|1\n"));
    (void)state;
    assert_string_equal(compact(STATC(folder, "dump", "--raw", "pack")),
                        "{a:[{ID:x,Max HP:1O,N/A:-,N/A:},{ID:x,Max HP:2.00,N/A:1,N/A:2}]}");
}

static void one_file_is_read_under_the_schema_beside_it(void **state)
{
    const char *folder = PACK("a.csv", "id;gold;loot\nx;1.200;pie\n", "food.csv", "id\npie\n",
                              SCHEMA("*|decimal_mark|,\na.loot|type|set of food\nfood|key|id\n"));
    (void)state;
    assert_string_equal(compact(STATC(folder, "dump", "pack/a.csv")), "{a:[{id:x,gold:1200,loot:pie}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_rows),
        cmocka_unit_test(unicode_text_from_excel_is_read),
        cmocka_unit_test(every_type_is_read),
        cmocka_unit_test(an_inferred_type_has_room_for_its_default),
        cmocka_unit_test(signs_that_are_one_name_stay_apart),
        cmocka_unit_test(modifiers_take_the_marks_of_their_file),
        cmocka_unit_test(keys_of_every_kind_are_found),
        cmocka_unit_test(one_table_comes_from_several_files),
        cmocka_unit_test(a_matrix_is_a_row_for_each_pair),
        cmocka_unit_test(a_header_that_is_a_number_is_not_a_position),
        cmocka_unit_test(long_ragged_rows_lose_no_cell),
        cmocka_unit_test(computed_columns_read_each_other_in_any_order),
        cmocka_unit_test(computed_and_indexed_columns_reach_c),
        cmocka_unit_test(raw_cells_need_no_types),
        cmocka_unit_test(one_file_is_read_under_the_schema_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

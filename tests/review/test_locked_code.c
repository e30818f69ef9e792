/* Whatever numbers a lock gives, the generated C plays the same game, and takes no gap for a row. */
#include "packs.h"

#include "emit/emitter.h"

#include <stdlib.h>

/* Three sets of arguments for each action. */
static void put_arguments(Emitter *emitter, Buffer *out)
{
    put(out, "static const int32_t arguments[][3][4] = {\n");
    for (size_t action = 0; action < emitter->rules->action_count; action++) {
        const Variables *variables = &emitter->rules->actions[action].variables;
        for (Index set = 0; set < 3; set++) {
            put(out, set ? ", {" : "{{");
            for (size_t i = 2; i < variables->count; i++) {
                ValueType type = variables->at[i]->type;
                putf(out, "%s, ",
                     is_member(type) ? member_text(emitter, ids_of(emitter, type.table, type.enumeration),
                                                   set % (Index)member_count(type))
                                     : FORMAT("%u", set * 4));
            }
            put(out, "0}");
        }
        put(out, "},\n");
    }
    put(out, "};\n");
}

static const char *player_for(const char *pack, const char *reader)
{
    Compiled *compiled = compile_in(test_arena, pack);
    Emitter emitter = new_emitter(&compiled->context, compiled->program);
    Buffer out = {.arena = test_arena};
    name_everything(&emitter);
    put(&out, start_of_game(emitter.rules));
    for (Role role = ROLE_STATS; role <= ROLE_ACTIONS; role++) {
        const Table *table = rule_table(emitter.rules, role);
        for (Index row = 0; row < table->row_count; row++)
            putf(&out, "%s%s%s", row ? ", " : FORMAT("static const long %s_ids[] = {", table->singular),
                 row_text(&emitter, role, row), row + 1 < table->row_count ? "" : "};\n");
    }
    put_arguments(&emitter, &out);
    return FORMAT("%s%s\n%s", buffer_text(&out), reader,
                  read_file(SOURCE_FOLDER "/tests/review/programs/play.inc"));
}

/* Turns each list round, and puts `gaps` numbers before each row and after the last. Slots and effects stay
 * in their order, which is part of the rules. */
static void renumber(const char *pack, long gaps)
{
    lock_pack(pack);
    Strings lines = lines_of(test_arena, read_file(FORMAT("%s/ids.lock", pack)));
    Buffer out = {.arena = test_arena};
    put(&out, "statc lock 1\n");
    for (size_t first = 3, end; first < lines.count; first = end + 1) {
        for (end = first; end < lines.count && *lines.at[end];)
            end++;
        const char *list = copy_text(test_arena, lines.at[first], strcspn(lines.at[first], " "));
        bool keeps_order = same_text(list, "slots") || same_text(list, "effects");
        long count = (long)(end - first), step = gaps + 1;
        if ((same_text(list, "slots") || same_text(list, "meters")) && step * (count + 1) > 250)
            step = 250 / (count + 1);
        for (size_t i = first; i < end; i++) {
            char *key;
            long id = strtol(lines.at[i] + strlen(list), &key, 10);
            putf(&out, "%s %ld%s\n", list, (keeps_order ? id : count - 1 - id) * step + step - 1, key);
        }
        if (gaps)
            putf(&out, "%s %ld long gone\n", list, count * step);
    }
    write_file(pack, "ids.lock", buffer_text(&out));
}

static const char *play(const char *pack, const char *start, const char *player)
{
    const char *folder = scratch_folder();
    write_file(folder, "main.c", FORMAT("%s%s", start, player));
    return build_and_run(folder, pack);
}

static void assert_same_lines(const char *expected, const char *printed)
{
    Strings a = lines_of(test_arena, expected), b = lines_of(test_arena, printed);
    assert_true(a.count >= 1500);
    for (size_t i = 0; i < a.count && i < b.count; i++)
        assert_string_equal(a.at[i], b.at[i]);
    assert_string_equal(a.count < b.count ? b.at[a.count] : "", "");
    assert_int_equal(a.count, b.count);
}

static void the_shipped_packs_play_the_same(void **state)
{
    (void)state;
    Strings packs = shipped_packs();
    EACH (const char *, name, packs) {
        const char *pack = copy_pack(scratch_folder(), *name),
                   *player = player_for(pack, "#define read_tables()");
        const char *expected = play(pack, "", player);
        renumber(pack, 2);
        assert_same_lines(expected, play(pack, "#define LOCKED 1\n", player));
    }
}

/* With 99 gaps, ids pass a byte and sets pass a word. */
static void every_lookup_works_in_every_layout(void **state)
{
    static const struct {
        const char *layout;
        long gaps;
    } cases[] = {{"rows", 0}, {"rows", 99}, {"columns", 1}, {"packed", 0}, {"packed", 3}, {"packed", 99}};
    (void)state;
    const char *player = player_for(SOURCE_FOLDER "/" MENAGERIE,
                                    read_file(SOURCE_FOLDER "/tests/review/programs/menagerie.inc"));
    const char *expected = play(SOURCE_FOLDER "/" MENAGERIE, "", player);
    assert_has(expected, "\n5 3 0 1 2 2200\n3 elements, 3 moods\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *pack = copy_folder(scratch_folder(), MENAGERIE);
        edit(pack, "schema.tbl", "\n", FORMAT("\n*|layout|%s\n", cases[i].layout));
        renumber(pack, cases[i].gaps);
        assert_same_lines(expected, play(pack, FORMAT("#define LOCKED %ld\n", cases[i].gaps), player));
    }
}

static const char *lab_transcript(const char *pack)
{
    return succeeded(run_in(pack,
                            "odds knight blast imp element=water\nodds knight blast toad element=earth\n"
                            "spawn a witch\nspawn b imp\nact a taunt b tone=wild\nshow a\nfight knight imp "
                            "using blast,strike element=fire\n",
                            (const char *[]){STATC_PATH, "lab", ".", NULL}));
}

static void the_lab_gives_the_same_answers(void **state)
{
    (void)state;
    const char *pack = copy_folder(scratch_folder(), MENAGERIE);
    setenv("XDG_CACHE_HOME", scratch_folder(), true);
    const char *expected = lab_transcript(pack);
    assert_has(expected, " 249\n");
    renumber(pack, 1);
    assert_string_equal(lab_transcript(pack), expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_packs_play_the_same),
        cmocka_unit_test(every_lookup_works_in_every_layout),
        cmocka_unit_test(the_lab_gives_the_same_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

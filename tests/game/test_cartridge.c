/* Builds the example game for the Game Boy Advance as its page says, and plays it in mGBA. */
#include "player.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXAMPLES SOURCE_FOLDER "/runtime/examples"

/* Long enough for the slowest page to be drawn, and for the foe to answer. */
#define SWITCH_ON "wait 90\n"
#define SETTLE "wait 70\n"

static const char *folder;

static void rebuild(void)
{
    succeeded(RUN(folder, CMAKE, "--build", "build", "-j", "2"));
}

static void build_once(void)
{
    need_program("arm-none-eabi-gcc");
    if (!*RUN_MGBA)
        skip();
    if (folder)
        return;
    folder = scratch_folder();
    const char *tables = SOURCE_FOLDER "/tables/dungeon";
    succeeded(RUN(folder, "cp", "-R", tables, "."));
    succeeded(RUN(folder, CMAKE, "-S", EXAMPLES "/depths", "-B", "build", "--toolchain",
                  EXAMPLES "/gba/toolchain.cmake", "-DSTATC_EXECUTABLE=" STATC_PATH,
                  FORMAT("-DDEPTHS_TABLES=%s/dungeon", folder)));
    rebuild();
}

/* The script's line that prints the cells of the screen. */
static const char *look(void)
{
    const char *symbol =
        strstr(succeeded(RUN(folder, "arm-none-eabi-nm", "-P", "build/depths.elf")), "\nscreen b ");
    assert_non_null(symbol);
    return FORMAT("read 0x%lx %zu\n", strtoul(symbol + strlen("\nscreen b "), NULL, 16), sizeof(Screen));
}

static const char *play(const char *save, const char *script)
{
    return succeeded(run_in(folder, script, (const char *const[]){RUN_MGBA, "build/depths.gba", save, NULL}));
}

/* Takes the next line of what `read` printed. */
static void next_bytes(const char **printed, uint8_t *bytes, size_t count)
{
    assert_int_equal(strcspn(*printed, "\n"), 2 * count);
    for (size_t i = 0; i < count; i++, *printed += 2)
        bytes[i] = (uint8_t)strtoul((char[]){(*printed)[0], (*printed)[1], '\0'}, NULL, 16);
    ++*printed;
}

static const char *next_screen(const char **printed)
{
    Screen screen;
    next_bytes(printed, (uint8_t *)&screen, sizeof screen);
    return screen_text(&screen);
}

/* The script for the buttons that the player has pressed since the last call. */
static const char *buttons_of(Player *player)
{
    static const char *const names[KEY_COUNT] = {"a",    "b",  "select", "start", "right",
                                                 "left", "up", "down",   "r",     "l"};
    Buffer script = {.arena = test_arena};
    for (size_t i = 0; i < player->key_count; i++)
        putf(&script, "press %s\nwait 16\n", names[player->keys[i]]);
    put(&script, SETTLE);
    player->key_count = 0;
    return buffer_text(&script);
}

static bool same_file(const char *a, const char *b)
{
    int status = RUN(folder, "cmp", a, b).status;
    assert_in_range(status, 0, 1);
    return status == 0;
}

static void a_fight_is_saved_and_loaded_after_a_restart(void **state)
{
    (void)state;
    build_once();
    const char *see = look();

    /* A new game takes its seed from the clock, so the rest is planned from a save of its first turn. */
    const char *printed = play("game.sav", FORMAT(SWITCH_ON "%spress a\n" SETTLE "press start\n" SETTLE
                                                            "%sread 0x0E000000 %zu\n",
                                                  see, see, sizeof storage));
    assert_shows(next_screen(&printed), ">New game");
    assert_shows(next_screen(&printed), "Saved.");
    next_bytes(&printed, storage, sizeof storage);

    Player *player = new_player(0);
    while (player->ui.game.phase == HERO_TURN)
        play_step(player, CAREFUL);
    press(player, KEY_A); /* equips what the rat left */
    play_step(player, CAREFUL);
    play_step(player, CAREFUL);
    press(player, KEY_START);
    const char *saved = player_sees(player), *fight = buttons_of(player);
    assert_shows(saved, "2/10 The Goblin Gate");

    Player *returned = new_player(0);
    assert_int_equal(returned->ui.game.floor, FLOOR_GATE);
    const char *loaded = player_sees(returned), *load = buttons_of(returned);
    play_step(returned, CAREFUL);
    const char *later = player_sees(returned), *go_on = buttons_of(returned);

    /* The move between the save and the restart must be forgotten. */
    const char *gear = "press r\n" SETTLE, *back = "press b\n" SETTLE;
    printed = play("game.sav", FORMAT(SWITCH_ON "%s%s%sscreenshot before.png\n%spress a\n" SETTLE
                                                "restart\n" SWITCH_ON "%s%s%s%sscreenshot after.png\n%s%s%s",
                                      fight, see, gear, back, see, load, see, gear, back, go_on, see));
    assert_string_equal(next_screen(&printed), saved);
    assert_shows(next_screen(&printed), ">Continue");
    assert_string_equal(next_screen(&printed), loaded);
    assert_string_equal(next_screen(&printed), later);
    assert_true(same_file("before.png", "after.png"));
}

/* Plays from a save made on this computer, and compares every floor. The manual's pictures come from here. */
static void the_cartridge_is_played_to_a_win(void **state)
{
    (void)state;
    build_once();
    memset(storage, 0xFF, sizeof storage);
    press(new_player(first_to_end(CAREFUL, WON)->seed), KEY_START);
    write_bytes(folder, "win.sav", storage, sizeof storage);
    succeeded(RUN(folder, "mkdir", "pictures"));

    Player *player = new_player(0);
    Buffer script = {.arena = test_arena};
    Strings expected = {0};
    const char *see = look();
    put(&script, SWITCH_ON "screenshot pictures/title.png\n");
    for (floor_id floor = 0; floor < FLOOR_COUNT; floor++) {
        play_until(player, floor);
        for (int turn = 0; turn < 3 && sc_meter(&player->ui.game.foe, METER_HP) > 20; turn++)
            play_step(player, CAREFUL);
        while (player->ui.game.phase == HERO_TURN && player->ui.cursor[PAGE_FIGHT] != 1)
            press(player, KEY_RIGHT);
        putf(&script, "%s%sscreenshot pictures/%s.png\n", buttons_of(player), see, floor_key(floor));
        PUSH(test_arena, expected, player_sees(player));
    }
    for (int page = 1; page <= TABS; page++) {
        press(player, KEY_R);
        putf(&script, "%s%sscreenshot pictures/page_%d.png\n", buttons_of(player), see, page % TABS);
        PUSH(test_arena, expected, player_sees(player));
    }
    play_to_the_end(player, CAREFUL);
    putf(&script, "%s%sscreenshot pictures/victory.png\n", buttons_of(player), see);

    const char *printed = play("win.sav", buffer_text(&script));
    succeeded(RUN(folder, "cp", "-R", "pictures/.", PICTURES));
    EACH (const char *, screen, expected)
        assert_string_equal(next_screen(&printed), *screen);
    assert_shows(next_screen(&printed), "V I C T O R Y");
}

static void and_to_a_loss(void **state)
{
    (void)state;
    build_once();
    memset(storage, 0xFF, sizeof storage);
    press(new_player(first_to_end(RECKLESS, LOST)->seed), KEY_START);
    write_bytes(folder, "loss.sav", storage, sizeof storage);
    Player *player = new_player(0);
    play_to_the_end(player, RECKLESS);
    const char *see = look();
    const char *printed = play("loss.sav", FORMAT(SWITCH_ON "%s%sscreenshot loss.png\npress a\n" SETTLE "%s",
                                                  buttons_of(player), see, see));
    assert_shows(next_screen(&printed), "Y O U   D I E D");
    assert_shows(next_screen(&printed), ">Continue");
    succeeded(RUN(folder, "cp", "loss.png", PICTURES));
}

static void edit_with_sed(const char *table, const char *sed_script)
{
    const char *name = FORMAT("dungeon/%s.tbl", table);
    write_file(folder, name, succeeded(RUN(folder, "sed", sed_script, name)));
}

static const char *first_floor(const char *picture)
{
    const char *printed =
        play(NULL, FORMAT(SWITCH_ON "press a\n" SETTLE "%sscreenshot %s\n", look(), picture));
    return next_screen(&printed);
}

static void an_edited_cell_changes_the_screen(void **state)
{
    (void)state;
    build_once();
    assert_shows(first_floor("old.png"), " 9/9 ");
    first_floor("again.png");
    assert_true(same_file("old.png", "again.png"));

    edit_with_sed("enemies", "s/|giant rat|9|/|giant rat|77|/");
    rebuild();
    assert_shows(first_floor("new.png"), " 77/77 ");
    assert_false(same_file("old.png", "new.png"));
}

static void a_save_outlives_rows_that_go(void **state)
{
    (void)state;
    build_once();
    memset(storage, 0xFF, sizeof storage);
    Player *player = new_player(1);
    Game *game = &player->ui.game;
    play_until(player, FLOOR_GATE);
    sc_equip(&game->world, &game->hero, ITEM_LEATHER);
    sc_equip(&game->world, &game->hero, ITEM_AMULET_BEAR);
    game->bag[ITEM_MACE] = 2;
    press(player, KEY_START);
    write_bytes(folder, "old.sav", storage, sizeof storage);

    edit_with_sed("items", "/^leather/d");
    edit_with_sed("loot", "/^leather/d");
    edit_with_sed("floors", "/^cellar/d");
    rebuild();
    const char *see = look();
    const char *printed =
        play("old.sav", FORMAT(SWITCH_ON "press a\n" SETTLE "%spress r\n" SETTLE "%s", see, see));
    assert_shows(next_screen(&printed), "1/9 The Goblin Gate");
    const char *gear = next_screen(&printed);
    assert_shows(gear, "No armor");
    assert_shows(gear, "Bear amulet");
    assert_shows(gear, "Iron mace x2");
}

int main(void)
{
    /* They share one build, so those that edit its tables come last. */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_is_saved_and_loaded_after_a_restart),
        cmocka_unit_test(the_cartridge_is_played_to_a_win),
        cmocka_unit_test(and_to_a_loss),
        cmocka_unit_test(an_edited_cell_changes_the_screen),
        cmocka_unit_test(a_save_outlives_rows_that_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

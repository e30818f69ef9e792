/* The example game's logic, and its terminal version. */
#include "player.h"
#include "save.h"
#include "support.h"

#include <string.h>

enum { SEEDS = 40 };

static int erase_storage(void **state)
{
    (void)state;
    memset(storage, 0xFF, sizeof storage);
    storage_power = SIZE_MAX;
    return 0;
}

static const char *in_terminal(const char *folder, uint32_t seed, const char *input)
{
    return succeeded(run_in(folder, input, (const char *const[]){DEPTHS, FORMAT("%u", seed), NULL}));
}

static const char *letters_of(const Player *player)
{
    char *letters = NEW_ARRAY(test_arena, char, player->key_count + 2);
    for (size_t i = 0; i < player->key_count; i++)
        letters[i] = "jk.pdawseq"[player->keys[i]];
    letters[player->key_count] = '\n';
    return letters;
}

static void the_terminal_version_is_played_to_a_win(void **state)
{
    (void)state;
    const Player *winner = first_to_end(CAREFUL, WON);
    const char *shown = in_terminal(scratch_folder(), winner->seed, letters_of(winner));
    assert_shows(shown, "10/10 The Throne");
    assert_shows(shown, "The Warden of the Depths falls.");
    assert_shows(shown, "V I C T O R Y");
}

static void and_to_a_loss(void **state)
{
    (void)state;
    const Player *loser = first_to_end(RECKLESS, LOST);
    const char *shown = in_terminal(scratch_folder(), loser->seed, letters_of(loser));
    assert_shows(shown, "The barbarian falls.");
    assert_shows(shown, "Y O U   D I E D");
}

static void the_terminal_saves_to_a_file(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    const char *before = in_terminal(folder, 1, "jjp\nee\n"), *after = in_terminal(folder, 2, "\r\nee\r\n");
    assert_shows(before, "Saved.");
    assert_shows(after, ">Continue");
    assert_string_equal(strstr(before, "Base Gear"), strstr(after, "Base Gear"));
    assert_shows(
        succeeded(run_in(folder, "jp\n", (const char *const[]){DEPTHS, "1", "no/such/folder", NULL})),
        "The game could not be saved.");
    assert_int_equal(RUN(folder, DEPTHS, "--help").status, 2);
}

static void care_matters_and_is_not_always_enough(void **state)
{
    (void)state;
    int wins[RECKLESS + 1] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        for (Style style = CAREFUL; style <= RECKLESS; style++)
            wins[style] += play_to_the_end(new_player(seed), style) == WON;
    assert_in_range(wins[CAREFUL], SEEDS / 4, SEEDS * 3 / 4);
    assert_int_equal(wins[RECKLESS], 0);
}

static void every_enemy_has_a_floor(void **state)
{
    (void)state;
    bool met[KIND_COUNT] = {false};
    for (floor_id floor = 0; floor < FLOOR_COUNT; floor++)
        met[floor_enemy(floor)] = true;
    for (kind_id kind = 0; kind < KIND_COUNT; kind++)
        assert_int_equal(met[kind], kind_group(kind) == GROUP_ENEMIES);
}

static void the_pages_show_layers_and_tooltips(void **state)
{
    (void)state;
    Player *player = new_player(1);
    Game *game = &player->ui.game;
    game->bag[ITEM_CHAIN] = game->bag[ITEM_RING_STRENGTH] = 1;
    press(player, KEY_R);
    press(player, KEY_UP);
    assert_shows(player_sees(player), ">Ring of strength");
    assert_shows(player_sees(player), "7 > 9");
    assert_shows(player_sees(player), "+2 strength.");
    press(player, KEY_A);
    press(player, KEY_A);
    sc_apply(&game->world, &game->hero, EFFECT_RAGE);
    press(player, KEY_R);
    assert_shows(player_sees(player), " Strength          7   +2      +3    12 \n");
    assert_shows(player_sees(player), " Defense           3   +4      -2     5 \n");
    assert_shows(player_sees(player), "Rage +3 strength, -2 defense.");
}

static void assert_same_game(const Game *a, const Game *b)
{
    uint8_t saves[2][2 * SC_SAVE_SIZE] = {{0}};
    const Game *games[] = {a, b};
    for (size_t i = 0; i < COUNT_OF(games); i++)
        sc_save(&games[i]->foe, saves[i] + sc_save(&games[i]->hero, saves[i], SC_SAVE_SIZE), SC_SAVE_SIZE);
    assert_memory_equal(saves[0], saves[1], sizeof saves[0]);
    assert_memory_equal(a->bag, b->bag, sizeof a->bag);
    assert_memory_equal(a->world.random, b->world.random, sizeof a->world.random);
    assert_int_equal(a->floor, b->floor);
    assert_int_equal(a->phase, b->phase);
    assert_int_equal(a->found, b->found);
}

static void a_save_at_any_step_loads_as_it_was(void **state)
{
    (void)state;
    Player *player = new_player(3);
    do {
        Game loaded = {0};
        press(player, KEY_START);
        assert_true(load_game(&loaded));
        assert_same_game(&loaded, &player->ui.game);
    } while (play_step(player, CAREFUL));
}

static void a_power_cut_leaves_the_old_save_or_the_new(void **state)
{
    Player *player = new_player(1);
    Game old = player->ui.game, loaded = {0};
    play_until(player, FLOOR_DEN);
    size_t olds = 0, news = 0;
    for (size_t power = 0; power < 2000; power += 13) {
        erase_storage(state);
        assert_false(load_game(&loaded));
        assert_true(save_game(&old));
        storage_power = power;
        bool saved = save_game(&player->ui.game);
        assert_true(load_game(&loaded));
        bool is_new = saved || loaded.floor != old.floor;
        assert_same_game(&loaded, is_new ? &player->ui.game : &old);
        ++*(is_new ? &news : &olds);

        storage_power = 100; /* and again, with one copy already damaged */
        Game third = old;
        third.bag[ITEM_AXE]++;
        assert_false(save_game(&third));
        assert_true(load_game(&loaded));
        assert_same_game(&loaded, is_new ? &player->ui.game : &old);
    }
    assert_true(olds && news);
}

static int count_items(const Game *game)
{
    int count = 0;
    for (item_id item = 0; item < ITEM_COUNT; item++)
        count += game->bag[item];
    for (slot_id slot = 0; slot < SLOT_COUNT; slot++)
        count += sc_worn(&game->hero, slot) != NO_ITEM;
    return count;
}

/* The sanitizers watch the drawing. Each floor leaves one item, and no menu may lose or copy it. */
static void random_buttons_lose_no_item(void **state)
{
    (void)state;
    sc_world fingers;
    sc_world_init(&fingers, 1);
    Player *player = new_player(1);
    const Game *game = &player->ui.game;
    int deepest = 0;
    for (int i = 1; i < MOST_KEYS; i++) {
        press(player, sc_chance(&fingers, 1, 3) ? KEY_A : (Key)sc_rand(&fingers, KEY_COUNT));
        player_sees(player);
        if (player->ui.page != PAGE_TITLE)
            assert_int_equal(count_items(game), game->floor + (game->phase == CLEARED));
        deepest = game->floor > deepest ? game->floor : deepest;
    }
    assert_true(deepest >= FLOOR_DEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_terminal_version_is_played_to_a_win, erase_storage),
        cmocka_unit_test_setup(and_to_a_loss, erase_storage),
        cmocka_unit_test(the_terminal_saves_to_a_file),
        cmocka_unit_test_setup(care_matters_and_is_not_always_enough, erase_storage),
        cmocka_unit_test(every_enemy_has_a_floor),
        cmocka_unit_test_setup(the_pages_show_layers_and_tooltips, erase_storage),
        cmocka_unit_test_setup(a_save_at_any_step_loads_as_it_was, erase_storage),
        cmocka_unit_test_setup(a_power_cut_leaves_the_old_save_or_the_new, erase_storage),
        cmocka_unit_test_setup(random_buttons_lose_no_item, erase_storage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

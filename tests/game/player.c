#include "player.h"

#include "save.h"
#include "support.h"

#include <string.h>

uint8_t storage[STORAGE_BYTES];
size_t storage_power = SIZE_MAX;

bool storage_write(size_t offset, const uint8_t *bytes, size_t count)
{
    size_t written = count < storage_power ? count : storage_power;
    memcpy(storage + offset, bytes, written);
    storage_power -= written;
    return written == count;
}

bool storage_read(size_t offset, uint8_t *bytes, size_t count)
{
    memcpy(bytes, storage + offset, count);
    return true;
}

Player *new_player(uint32_t seed)
{
    Player *player = NEW_ARRAY(test_arena, Player, 1);
    player->seed = seed;
    ui_open(&player->ui);
    press(player, KEY_A);
    return player;
}

void press(Player *player, Key key)
{
    assert_true(player->key_count < MOST_KEYS);
    player->keys[player->key_count++] = key;
    ui_press(&player->ui, key, player->seed);
    ui_advance(&player->ui);
}

static void choose(Player *player, int choice)
{
    while (player->ui.cursor[player->ui.page] != choice)
        press(player, player->ui.cursor[player->ui.page] < choice ? KEY_RIGHT : KEY_LEFT);
    press(player, KEY_A);
}

/* A rough worth of what the hero wears, against this foe. */
static int worth(const Game *game)
{
    const sc_creature *hero = &game->hero;
    item_id weapon = sc_item(hero, SLOT_WEAPON);
    int roll = item_damage(weapon).count * (item_damage(weapon).sides + 1) / 2 + item_damage(weapon).bonus;
    return (roll + sc_stat(hero, STAT_STRENGTH)) * formula_exposure_x10(&game->foe, item_element(weapon)) +
           15 * sc_stat(hero, STAT_DEFENSE) + 2 * sc_stat(hero, STAT_MAX_HP) + sc_stat(hero, STAT_DODGE);
}

static void dress(Player *player)
{
    Ui *ui = &player->ui;
    for (int place = SLOT_COUNT; ui_gear_at(ui, place) != NO_ITEM; place++) {
        Game trial = ui->game;
        trial.world.on_event = NULL;
        game_equip(&trial, ui_gear_at(ui, place));
        if (worth(&trial) > worth(&ui->game)) {
            press(player, KEY_R);
            choose(player, place);
            press(player, KEY_B);
            place = SLOT_COUNT - 1;
        }
    }
}

static action_id careful_move(const Game *game)
{
    const sc_creature *hero = &game->hero;
    if (sc_meter(hero, METER_HP) + 12 < sc_meter_max(hero, METER_HP) && !sc_cooldown(hero, ACTION_MEND))
        return ACTION_MEND;
    if (sc_meter(&game->foe, METER_HP) > 40 && !sc_cooldown(hero, ACTION_ENRAGE))
        return ACTION_ENRAGE;
    if (sc_meter(&game->foe, METER_HP) > 30 && !sc_immune(&game->foe, EFFECT_BLEED) &&
        !sc_cooldown(hero, ACTION_REND))
        return ACTION_REND;
    return ACTION_ATTACK;
}

bool play_step(Player *player, Style style)
{
    const Game *game = &player->ui.game;
    if (game->phase == CLEARED) {
        choose(player, DESCEND);
    } else if (game->phase == HERO_TURN) {
        if (style == CAREFUL)
            dress(player);
        action_id move = style == CAREFUL ? careful_move(game) : ACTION_ATTACK;
        int choice = 0;
        while (kind_moves(KIND_BARBARIAN).at[choice] != move)
            choice++;
        choose(player, choice);
    }
    return game->phase != WON && game->phase != LOST;
}

Phase play_to_the_end(Player *player, Style style)
{
    while (play_step(player, style))
        continue;
    return player->ui.game.phase;
}

void play_until(Player *player, floor_id floor)
{
    while (player->ui.game.floor < floor)
        assert_true(play_step(player, CAREFUL));
}

Player *first_to_end(Style style, Phase end)
{
    for (uint32_t seed = 1;; seed++) {
        Player *player = new_player(seed);
        if (play_to_the_end(player, style) == end)
            return player;
        assert_true(seed < 100);
    }
}

const char *screen_text(const Screen *screen)
{
    char *text = NEW_ARRAY(test_arena, char, ROWS *(COLUMNS + 1) + 1), *at = text;
    for (int row = 0; row < ROWS; row++, *at++ = '\n')
        for (int column = 0; column < COLUMNS; column++)
            *at++ = plain_glyph(screen->cells[row][column]);
    return text;
}

const char *player_sees(const Player *player)
{
    Screen screen;
    ui_draw(&player->ui, &screen);
    return screen_text(&screen);
}

void assert_shows(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("`%s` is not in:\n%s", part, text);
}

/* Plays the game through its menus, and writes down the buttons so that a real build can be given the same.
 */
#ifndef STATC_TEST_PLAYER_H
#define STATC_TEST_PLAYER_H

#include "ui.h"

enum { MOST_KEYS = 4000, STORAGE_BYTES = 32768 };

typedef enum { CAREFUL, RECKLESS } Style; /* the reckless one only attacks, and wears nothing */

typedef struct {
    Ui ui;
    uint32_t seed;
    Key keys[MOST_KEYS];
    size_t key_count;
} Player;

/* The cartridge's RAM, for the game that is linked into the test. Writes stop after `storage_power` bytes. */
extern uint8_t storage[STORAGE_BYTES];
extern size_t storage_power;

/* Switches on, and takes the title's first offer: the save if there is one, else a new game. */
Player *new_player(uint32_t seed);

void press(Player *player, Key key);

/* One move in a fight, or all that there is to do on a cleared floor. False once the game is over. */
bool play_step(Player *player, Style style);
void play_until(Player *player, floor_id floor);
Phase play_to_the_end(Player *player, Style style);

/* The finished game with the lowest seed that ends so. */
Player *first_to_end(Style style, Phase end);

/* A line for each row. */
const char *screen_text(const Screen *screen);
const char *player_sees(const Player *player);

void assert_shows(const char *text, const char *part);

#endif

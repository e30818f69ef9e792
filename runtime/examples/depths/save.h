/* Keeps a descent in a cartridge's RAM, or in a file with the same bytes. */
#ifndef DEPTHS_SAVE_H
#define DEPTHS_SAVE_H

#include "game.h"

/* Call it on the hero's turn, or on a cleared floor. False if the bytes could not be written. */
bool save_game(const Game *game);

/* False if there is no save that these tables can play. `game` must then be started afresh. */
bool load_game(Game *game);

/* gba.c and terminal.c provide these two. */
bool storage_write(size_t offset, const uint8_t *bytes, size_t count);
bool storage_read(size_t offset, uint8_t *bytes, size_t count);

#endif

/* One descent: whose turn it is, which floor, and what is in the bag. The rules are in tables/dungeon. */
#ifndef DEPTHS_GAME_H
#define DEPTHS_GAME_H

#include "dungeon.h"

#include <stdbool.h>

typedef enum { HERO_TURN, FOE_TURN, CLEARED, WON, LOST } Phase;

typedef struct {
    sc_world world;
    sc_creature hero, foe;
    Phase phase;
    floor_id floor;
    item_id found;           /* what the last foe left, or NO_ITEM */
    uint8_t bag[ITEM_COUNT]; /* how many of each are carried and not worn */
} Game;

/* Seed `world` first. */
void game_start(Game *game);

sc_status game_hero_turn(Game *game, action_id move);
void game_foe_turn(Game *game);
void game_descend(Game *game);

bool game_equip(Game *game, item_id item);
void game_take_off(Game *game, slot_id slot);

#endif

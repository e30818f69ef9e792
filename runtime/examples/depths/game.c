#include "game.h"

static void enter_floor(Game *game, floor_id floor)
{
    game->floor = floor;
    game->found = NO_ITEM;
    sc_spawn(&game->world, &game->foe, floor_enemy(floor));
    sc_equip(&game->world, &game->foe, floor_weapon(floor));
    game->phase = formula_ambush(&game->foe, &game->hero) ? FOE_TURN : HERO_TURN;
}

void game_start(Game *game)
{
    for (item_id item = 0; item < ITEM_COUNT; item++)
        game->bag[item] = 0;
    sc_spawn(&game->world, &game->hero, KIND_BARBARIAN);
    enter_floor(game, 0);
}

static void find_loot(Game *game)
{
    loot_id drop = loot_pick(&game->world, &game->hero, game->floor + 1);
    if (drop != NO_LOOT) {
        game->found = loot_item(drop);
        game->bag[game->found]++;
    }
}

static void end_turn(Game *game, sc_creature *mover, Phase next)
{
    sc_tick(&game->world, mover);
    if (!sc_alive(&game->hero))
        game->phase = LOST;
    else if (sc_alive(&game->foe))
        game->phase = next;
    else
        game->phase = game->floor + 1 < FLOOR_COUNT ? CLEARED : WON;
    if (game->phase == CLEARED)
        find_loot(game);
}

sc_status game_hero_turn(Game *game, action_id move)
{
    sc_status status = sc_act(&game->world, &game->hero, move, &game->foe, NULL);
    if (status == SC_OK)
        end_turn(game, &game->hero, FOE_TURN);
    return status;
}

/* A move that a floor lists twice is twice as likely. A refused one changes nothing, so no check comes first.
 */
void game_foe_turn(Game *game)
{
    uint32_t count = floor_moves(game->floor).count;
    action_id move = count ? floor_moves(game->floor).at[sc_rand(&game->world, count)] : ACTION_ATTACK;
    if (sc_act(&game->world, &game->foe, move, &game->hero, NULL) != SC_OK)
        action_attack(&game->world, &game->foe, &game->hero);
    end_turn(game, &game->foe, HERO_TURN);
}

void game_descend(Game *game)
{
    action_rest(&game->world, &game->hero, NULL);
    enter_floor(game, (floor_id)(game->floor + 1));
}

bool game_equip(Game *game, item_id item)
{
    slot_id slot = sc_slot_for(&game->hero, item);
    if (slot == NO_SLOT || !game->bag[item])
        return false;
    item_id old = sc_worn(&game->hero, slot);
    if (sc_equip_in(&game->world, &game->hero, slot, item) != SC_OK)
        return false;
    game->bag[item]--;
    if (old != NO_ITEM)
        game->bag[old]++;
    return true;
}

void game_take_off(Game *game, slot_id slot)
{
    item_id old = sc_worn(&game->hero, slot);
    if (old != NO_ITEM && sc_unequip(&game->world, &game->hero, slot) == SC_OK)
        game->bag[old]++;
}

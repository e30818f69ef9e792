#include "save.h"

/* These leave room to spare, so that a save keeps its layout when the tables grow. */
enum { CREATURE_ROOM = 384, BAG_ROOM = 32 };
_Static_assert(SC_SAVE_SIZE <= CREATURE_ROOM, "a creature has outgrown the save");
_Static_assert((int)ITEM_COUNT <= BAG_ROOM, "the bag has outgrown the save");

/* The second copy is for when the power fails while the first is being written. */
enum { COPIES = 2 };

/* Rows go by the hash of their key, as in sc_save, because sorting a table changes its ids. */
typedef struct {
    uint32_t checksum;
    uint32_t floor, found;
    uint32_t items[BAG_ROOM];
    uint16_t random[4];
    uint8_t counts[BAG_ROOM];
    uint8_t hero[CREATURE_ROOM], foe[CREATURE_ROOM];
} Save;

static uint32_t checksum(const Save *save)
{
    uint32_t sum = 1;
    for (size_t i = sizeof save->checksum; i < sizeof *save; i++)
        sum = sum * 31 + ((const uint8_t *)save)[i];
    return sum;
}

bool save_game(const Game *game)
{
    Save save = {.floor = sc_key_hash(floor_key(game->floor))};
    if (game->found != NO_ITEM)
        save.found = sc_key_hash(item_key(game->found));
    for (item_id item = 0; item < ITEM_COUNT; item++) {
        save.items[item] = sc_key_hash(item_key(item));
        save.counts[item] = game->bag[item];
    }
    for (size_t i = 0; i < sizeof save.random / sizeof *save.random; i++)
        save.random[i] = game->world.random[i];
    sc_save(&game->hero, save.hero, sizeof save.hero);
    sc_save(&game->foe, save.foe, sizeof save.foe);
    save.checksum = checksum(&save);

    for (size_t copy = 0; copy < COPIES; copy++)
        if (!storage_write(copy * sizeof save, (const uint8_t *)&save, sizeof save))
            return false;
    return true;
}

static bool read_sound_copy(Save *save)
{
    for (size_t copy = 0; copy < COPIES; copy++)
        if (storage_read(copy * sizeof *save, (uint8_t *)save, sizeof *save) &&
            save->checksum == checksum(save))
            return true;
    return false;
}

static void load_bag(Game *game, const Save *save)
{
    game->found = NO_ITEM;
    for (item_id item = 0; item < ITEM_COUNT; item++) {
        uint32_t hash = sc_key_hash(item_key(item));
        game->bag[item] = 0;
        for (size_t i = 0; i < BAG_ROOM; i++)
            if (save->items[i] == hash)
                game->bag[item] = save->counts[i];
        if (save->found == hash)
            game->found = item;
    }
}

bool load_game(Game *game)
{
    Save save;
    if (!read_sound_copy(&save) || sc_load(&game->world, &game->hero, save.hero, sizeof save.hero) != SC_OK ||
        sc_load(&game->world, &game->foe, save.foe, sizeof save.foe) != SC_OK)
        return false;
    for (game->floor = 0; sc_key_hash(floor_key(game->floor)) != save.floor; game->floor++)
        if (game->floor + 1 == FLOOR_COUNT)
            return false;
    load_bag(game, &save);
    for (size_t i = 0; i < sizeof save.random / sizeof *save.random; i++)
        game->world.random[i] = save.random[i];
    game->phase = sc_alive(&game->foe) ? HERO_TURN : game->floor + 1 < FLOOR_COUNT ? CLEARED : WON;
    return true;
}

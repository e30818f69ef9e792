#include "save.h"

/* These leave room to spare, so that a save keeps its layout when the tables grow. */
enum { CREATURE_ROOM = 384, BAG_ROOM = 32 };
_Static_assert(SC_SAVE_SIZE <= CREATURE_ROOM, "a creature has outgrown the save");
_Static_assert((int)ITEM_COUNT <= BAG_ROOM, "the bag has outgrown the save");

/* It is stored twice. Rows go by the hash of their key, as in sc_save, because sorting changes ids. */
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

static bool read_copy(Save *save, size_t copy)
{
    return storage_read(copy * sizeof *save, (uint8_t *)save, sizeof *save) &&
           save->checksum == checksum(save);
}

static bool write_copy(const Save *save, size_t copy)
{
    return storage_write(copy * sizeof *save, (const uint8_t *)save, sizeof *save);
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

    /* The copy that would load now is the last to go, in case the power fails. */
    size_t first = read_copy(&(Save){0}, 0) ? 1 : 0;
    return write_copy(&save, first) && write_copy(&save, 1 - first);
}

/* Gear and effects that the tables no longer have are left behind. */
static bool load_creature(Game *game, sc_creature *creature, const uint8_t bytes[CREATURE_ROOM])
{
    size_t lost;
    return sc_salvage(&game->world, creature, bytes, CREATURE_ROOM, NULL, 0, &lost) == SC_OK;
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
    if (!read_copy(&save, 0) && !read_copy(&save, 1))
        return false;
    if (!load_creature(game, &game->hero, save.hero) || !load_creature(game, &game->foe, save.foe))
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

#include "play.h"

#include "game.h"

int play(void)
{
    sc_world world;
    sc_creature rat;
    int sum = KIND_COUNT;
    sc_world_init(&world, 1);
    sc_spawn(&world, &rat, KIND_RAT);
#ifdef SC_PACK_GAME_SHOPS_H
    sum += shop_gold(SHOP_SMITH);
#endif
    return sum + sc_stat(&rat, STAT_STRENGTH);
}

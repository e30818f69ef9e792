#include "cave.h"
#include "forest.h"
#include "game.h"
#include "words.h"

#include <stdio.h>

int main(void)
{
    sc_world world;
    sc_creature rat;
    sc_world_init(&world, 1);
    sc_spawn(&world, &rat, KIND_RAT);
    printf("%s: %s %d, %s %d, rat %d\n", word_name(word_find("hello")),
           cave_spawn_key(cave_spawn_pick(&world)), (int)cave_formula_damage(2),
           forest_spawn_key(forest_spawn_pick(&world)), (int)forest_formula_damage(2),
           (int)sc_stat(&rat, STAT_STRENGTH));
    return 0;
}

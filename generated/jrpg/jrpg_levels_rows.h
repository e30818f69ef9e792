/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM level_row levels[LEVEL_COUNT] = {
    {/* xp */ 0, /* level */ 1},
    {/* xp */ 100, /* level */ 2},
    {/* xp */ 300, /* level */ 3},
    {/* xp */ 700, /* level */ 4},
    {/* xp */ 1500, /* level */ 5},
};

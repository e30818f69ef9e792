/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM loot_row loot[LOOT_COUNT] = {
    {/* item */ ITEM_SPEAR, /* from */ 1, /* to */ 2, /* odds */ 2},
    {/* item */ ITEM_LEATHER, /* from */ 1, /* to */ 3, /* odds */ 4},
    {/* item */ ITEM_AXE, /* from */ 1, /* to */ 5, /* odds */ 4},
    {/* item */ ITEM_RING_LIFE, /* from */ 2, /* to */ 9, /* odds */ 2},
    {/* item */ ITEM_RING_STRENGTH, /* from */ 3, /* to */ 9, /* odds */ 3},
    {/* item */ ITEM_AMULET_FOX, /* from */ 3, /* to */ 9, /* odds */ 2},
    {/* item */ ITEM_AMULET_BEAR, /* from */ 3, /* to */ 9, /* odds */ 2},
    {/* item */ ITEM_MACE, /* from */ 4, /* to */ 7, /* odds */ 3},
    {/* item */ ITEM_CHAIN, /* from */ 5, /* to */ 9, /* odds */ 4},
    {/* item */ ITEM_BRAND, /* from */ 7, /* to */ 9, /* odds */ 4},
};

static const SC_ROM loot_id sc_loot_by_key[] = {
    2,
    1,
    8,
    4,
    3,
    6,
    0,
    7,
    9,
    5,
};

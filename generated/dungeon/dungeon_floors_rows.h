/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM floor_row floors[FLOOR_COUNT] = {
    /* FLOOR_CELLAR */ {/* name */ SC_TEXT("The Cellar"), /* tint */ 11571312L, /* enemy */ KIND_RAT, /* weapon */ ITEM_FANGS, /* moves */ {2, {ACTION_ATTACK, ACTION_BITE}}},
    /* FLOOR_GATE */ {/* name */ SC_TEXT("The Goblin Gate"), /* tint */ 9480312L, /* enemy */ KIND_GOBLIN, /* weapon */ ITEM_SPEAR, /* moves */ {3, {ACTION_ATTACK, ACTION_ATTACK, ACTION_GUARD}}},
    /* FLOOR_TOTEMS */ {/* name */ SC_TEXT("The Totem Hall"), /* tint */ 7385240L, /* enemy */ KIND_SHAMAN, /* weapon */ ITEM_SPEAR, /* moves */ {4, {ACTION_ATTACK, ACTION_HEX, ACTION_HEX, ACTION_MEND}}},
    /* FLOOR_KENNELS */ {/* name */ SC_TEXT("The Kennels"), /* tint */ 12093544L, /* enemy */ KIND_WOLF, /* weapon */ ITEM_FANGS, /* moves */ {3, {ACTION_ATTACK, ACTION_ATTACK, ACTION_REND}}},
    /* FLOOR_DEN */ {/* name */ SC_TEXT("The Den"), /* tint */ 8952000L, /* enemy */ KIND_WOLF_LEADER, /* weapon */ ITEM_FANGS, /* moves */ {4, {ACTION_ATTACK, ACTION_REND, ACTION_BITE, ACTION_ENRAGE}}},
    /* FLOOR_CRYPT */ {/* name */ SC_TEXT("The Crypt"), /* tint */ 7907512L, /* enemy */ KIND_SKELETON, /* weapon */ ITEM_AXE, /* moves */ {3, {ACTION_ATTACK, ACTION_ATTACK, ACTION_GUARD}}},
    /* FLOOR_SHRINE */ {/* name */ SC_TEXT("The Shrine"), /* tint */ 11040960L, /* enemy */ KIND_CULTIST, /* weapon */ ITEM_BRAND, /* moves */ {3, {ACTION_ATTACK, ACTION_HEX, ACTION_REND}}},
    /* FLOOR_MINE */ {/* name */ SC_TEXT("The Old Mine"), /* tint */ 12621912L, /* enemy */ KIND_GOLEM, /* weapon */ ITEM_MACE, /* moves */ {2, {ACTION_ATTACK, ACTION_SMASH}}},
    /* FLOOR_STAIR */ {/* name */ SC_TEXT("The Last Stair"), /* tint */ 9474216L, /* enemy */ KIND_SERVANT, /* weapon */ ITEM_SPEAR, /* moves */ {3, {ACTION_ATTACK, ACTION_GUARD, ACTION_SMASH}}},
    /* FLOOR_THRONE */ {/* name */ SC_TEXT("The Throne"), /* tint */ 9470160L, /* enemy */ KIND_WARDEN, /* weapon */ ITEM_BRAND, /* moves */ {5, {ACTION_ATTACK, ACTION_ATTACK, ACTION_SMASH, ACTION_HEX, ACTION_ENRAGE}}},
};

const SC_ROM char floor_keys[FLOOR_COUNT][8] = {
    "cellar",
    "gate",
    "totems",
    "kennels",
    "den",
    "crypt",
    "shrine",
    "mine",
    "stair",
    "throne",
};

static const SC_ROM floor_id sc_floors_by_name[] = {
    FLOOR_CELLAR,
    FLOOR_CRYPT,
    FLOOR_DEN,
    FLOOR_GATE,
    FLOOR_KENNELS,
    FLOOR_MINE,
    FLOOR_SHRINE,
    FLOOR_STAIR,
    FLOOR_THRONE,
    FLOOR_TOTEMS,
};

/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM kind_row kinds[KIND_COUNT] = {
    /* KIND_OGRE */ {/* constitution */ 18, /* dexterity */ 6, /* intellect */ 5, /* might */ 20, /* perception */ 8, /* resolve */ 10, /* max_health */ 140, /* accuracy */ 30, /* deflection */ 15, /* fortitude */ 20, /* reflex */ 20, /* will */ 20, /* group */ GROUP_ENEMIES},
    /* KIND_DWARF */ {/* constitution */ 14, /* dexterity */ 8, /* intellect */ 10, /* might */ 12, /* perception */ 9, /* resolve */ 13, /* max_health */ 60, /* accuracy */ 25, /* deflection */ 20, /* fortitude */ 20, /* reflex */ 20, /* will */ 20, /* group */ GROUP_HEROES},
    /* KIND_GOBLIN */ {/* constitution */ 8, /* dexterity */ 14, /* intellect */ 12, /* might */ 9, /* perception */ 13, /* resolve */ 9, /* max_health */ 44, /* accuracy */ 25, /* deflection */ 20, /* fortitude */ 20, /* reflex */ 20, /* will */ 20, /* group */ GROUP_HEROES},
};

const SC_ROM kind_text_row kind_texts[KIND_COUNT] = {
    /* KIND_OGRE */ {/* name */ SC_TEXT("Ogre")},
    /* KIND_DWARF */ {/* name */ SC_TEXT("Dwarf")},
    /* KIND_GOBLIN */ {/* name */ SC_TEXT("Goblin")},
};

const SC_ROM char kind_keys[KIND_COUNT][7] = {
    "ogre",
    "dwarf",
    "goblin",
};

const SC_ROM char group_keys[GROUP_COUNT][8] = {
    "enemies",
    "heroes",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_kinds_by_name[] = {
    {0x6EEFEA9Bul, KIND_DWARF},
    {0x37D0517Eul, KIND_GOBLIN},
    {0x68D2BE4Aul, KIND_OGRE},
};

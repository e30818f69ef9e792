/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM kind_row kinds[KIND_COUNT] = {
    /* KIND_SLIME */ {/* max_hp */ 30, /* max_mp */ 1, /* xp */ 0, /* bounty */ 120, /* strength */ 5, /* stamina */ 4, /* magic */ 1, /* resistance */ 2, /* agility */ 3, /* speed */ 50, /* has_bounty */ 1, /* group */ GROUP_ENEMIES},
    /* KIND_DRAGON */ {/* max_hp */ 120000L, /* max_mp */ 5000, /* xp */ 1500, /* bounty */ 9000, /* strength */ 180, /* stamina */ 160, /* magic */ 140, /* resistance */ 150, /* agility */ 60, /* speed */ 25, /* has_bounty */ 1, /* group */ GROUP_ENEMIES},
    /* KIND_WARRIOR */ {/* max_hp */ 200, /* max_mp */ 10, /* xp */ 0, /* bounty */ 0, /* strength */ 25, /* stamina */ 20, /* magic */ 4, /* resistance */ 8, /* agility */ 10, /* speed */ 30, /* has_bounty */ 0, /* group */ GROUP_HEROES},
    /* KIND_MAGE */ {/* max_hp */ 120, /* max_mp */ 90, /* xp */ 0, /* bounty */ 0, /* strength */ 8, /* stamina */ 9, /* magic */ 26, /* resistance */ 20, /* agility */ 12, /* speed */ 40, /* has_bounty */ 0, /* group */ GROUP_HEROES},
    /* KIND_LEGEND */ {/* max_hp */ 9500, /* max_mp */ 950, /* xp */ 1500, /* bounty */ 0, /* strength */ 250, /* stamina */ 200, /* magic */ 90, /* resistance */ 120, /* agility */ 80, /* speed */ 20, /* has_bounty */ 0, /* group */ GROUP_HEROES},
};

const SC_ROM kind_text_row kind_texts[KIND_COUNT] = {
    /* KIND_SLIME */ {/* name */ SC_TEXT("Slime")},
    /* KIND_DRAGON */ {/* name */ SC_TEXT("Dragon")},
    /* KIND_WARRIOR */ {/* name */ SC_TEXT("Warrior")},
    /* KIND_MAGE */ {/* name */ SC_TEXT("Mage")},
    /* KIND_LEGEND */ {/* name */ SC_TEXT("Legend")},
};

const SC_ROM char kind_keys[KIND_COUNT][8] = {
    "slime",
    "dragon",
    "warrior",
    "mage",
    "legend",
};

const SC_ROM char group_keys[GROUP_COUNT][8] = {
    "enemies",
    "heroes",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_kinds_by_name[] = {
    {0xF810361Eul, KIND_DRAGON},
    {0x0214FC64ul, KIND_LEGEND},
    {0xE1A8D8C3ul, KIND_MAGE},
    {0x837AD1DBul, KIND_SLIME},
    {0x59596F09ul, KIND_WARRIOR},
};

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const item_row items[ITEM_COUNT] = {
    /* ITEM_FISTS */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {0, {{0, 0}}}, /* damage */ {1, 2, 0}, /* has_damage */ 1, /* element */ ELEMENT_BLUNT},
    /* ITEM_AXE */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {1, {{SC_MOD_ACCURACY, -5}}}, /* damage */ {2, 4, 1}, /* has_damage */ 1, /* element */ ELEMENT_SLASH},
    /* ITEM_LEATHER */ {/* slot */ SLOT_ACCEPTS_ARMOR, /* mods */ {1, {{SC_MOD_DEFENSE, 2}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_CHAIN */ {/* slot */ SLOT_ACCEPTS_ARMOR, /* mods */ {2, {{SC_MOD_DEFENSE, 4}, {SC_MOD_EVASION, -5}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_RING_STRENGTH */ {/* slot */ SLOT_ACCEPTS_RING, /* mods */ {1, {{SC_MOD_STRENGTH, 2}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_RING_LIFE */ {/* slot */ SLOT_ACCEPTS_RING, /* mods */ {1, {{SC_MOD_MAX_HP, 10}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_AMULET_BEAR */ {/* slot */ SLOT_ACCEPTS_AMULET, /* mods */ {3, {{SC_MOD_MAX_HP, 6}, {SC_MOD_STRENGTH, 1}, {SC_MOD_AGILITY, -1}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
};

const item_text_row item_texts[ITEM_COUNT] = {
    {"fists", /* name */ "fists"},
    {"axe", /* name */ "war axe"},
    {"leather", /* name */ "leather armor"},
    {"chain", /* name */ "chain mail"},
    {"ring_strength", /* name */ "ring of strength"},
    {"ring_life", /* name */ "ring of life"},
    {"amulet_bear", /* name */ "bear amulet"},
};

const char *item_tooltip(item_id id)
{
    switch (id) {
    case ITEM_FISTS: return "Damage: 1-2. Element: blunt.";
    case ITEM_AXE: return "Damage: 3-9. Element: slashing. -5 accuracy.";
    case ITEM_LEATHER: return "+2 defense.";
    case ITEM_CHAIN: return "+4 defense, -5 evasion.";
    case ITEM_RING_STRENGTH: return "+2 strength.";
    case ITEM_RING_LIFE: return "+10 maximum health.";
    case ITEM_AMULET_BEAR: return "+6 maximum health, +1 strength, -1 agility.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_items_by_name[] = {
    {0xBAC19F09ul, ITEM_AMULET_BEAR},
    {0x3C57291Bul, ITEM_AXE},
    {0x60B4A3D6ul, ITEM_CHAIN},
    {0xA625D66Cul, ITEM_FISTS},
    {0x92B18D26ul, ITEM_LEATHER},
    {0x46C04319ul, ITEM_RING_LIFE},
    {0x27681ECEul, ITEM_RING_STRENGTH},
};

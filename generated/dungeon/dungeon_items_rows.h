/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM item_row items[ITEM_COUNT] = {
    /* ITEM_FISTS */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {0, {{0, 0}}}, /* damage */ {1, 2, 0}, /* has_damage */ 1, /* element */ ELEMENT_BLUNT},
    /* ITEM_AXE */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {1, {{SC_MOD_ACCURACY, -5}}}, /* damage */ {2, 4, 1}, /* has_damage */ 1, /* element */ ELEMENT_SLASH},
    /* ITEM_LEATHER */ {/* slot */ SLOT_ACCEPTS_ARMOR, /* mods */ {1, {{SC_MOD_DEFENSE, 2}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_CHAIN */ {/* slot */ SLOT_ACCEPTS_ARMOR, /* mods */ {2, {{SC_MOD_DEFENSE, 4}, {SC_MOD_EVASION, -5}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_RING_STRENGTH */ {/* slot */ SLOT_ACCEPTS_RING, /* mods */ {1, {{SC_MOD_STRENGTH, 2}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_RING_LIFE */ {/* slot */ SLOT_ACCEPTS_RING, /* mods */ {1, {{SC_MOD_MAX_HP, 10}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_AMULET_BEAR */ {/* slot */ SLOT_ACCEPTS_AMULET, /* mods */ {3, {{SC_MOD_MAX_HP, 6}, {SC_MOD_STRENGTH, 1}, {SC_MOD_AGILITY, -1}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
    /* ITEM_SPEAR */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {1, {{SC_MOD_ACCURACY, 5}}}, /* damage */ {1, 6, 0}, /* has_damage */ 1, /* element */ ELEMENT_PIERCE},
    /* ITEM_MACE */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {0, {{0, 0}}}, /* damage */ {2, 4, 0}, /* has_damage */ 1, /* element */ ELEMENT_BLUNT},
    /* ITEM_BRAND */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {0, {{0, 0}}}, /* damage */ {2, 6, 0}, /* has_damage */ 1, /* element */ ELEMENT_FIRE},
    /* ITEM_FANGS */ {/* slot */ SLOT_ACCEPTS_WEAPON, /* mods */ {0, {{0, 0}}}, /* damage */ {1, 6, 0}, /* has_damage */ 1, /* element */ ELEMENT_PIERCE},
    /* ITEM_AMULET_FOX */ {/* slot */ SLOT_ACCEPTS_AMULET, /* mods */ {2, {{SC_MOD_AGILITY, 3}, {SC_MOD_EVASION, 6}}}, /* damage */ {0, 0, 0}, /* has_damage */ 0, /* element */ NO_ELEMENT},
};

const SC_ROM item_text_row item_texts[ITEM_COUNT] = {
    /* ITEM_FISTS */ {/* key */ SC_TEXT("fists"), /* name */ SC_TEXT("fists")},
    /* ITEM_AXE */ {/* key */ SC_TEXT("axe"), /* name */ SC_TEXT("war axe")},
    /* ITEM_LEATHER */ {/* key */ SC_TEXT("leather"), /* name */ SC_TEXT("leather armor")},
    /* ITEM_CHAIN */ {/* key */ SC_TEXT("chain"), /* name */ SC_TEXT("chain mail")},
    /* ITEM_RING_STRENGTH */ {/* key */ SC_TEXT("ring_strength"), /* name */ SC_TEXT("ring of strength")},
    /* ITEM_RING_LIFE */ {/* key */ SC_TEXT("ring_life"), /* name */ SC_TEXT("ring of life")},
    /* ITEM_AMULET_BEAR */ {/* key */ SC_TEXT("amulet_bear"), /* name */ SC_TEXT("bear amulet")},
    /* ITEM_SPEAR */ {/* key */ SC_TEXT("spear"), /* name */ SC_TEXT("spear")},
    /* ITEM_MACE */ {/* key */ SC_TEXT("mace"), /* name */ SC_TEXT("iron mace")},
    /* ITEM_BRAND */ {/* key */ SC_TEXT("brand"), /* name */ SC_TEXT("fire brand")},
    /* ITEM_FANGS */ {/* key */ SC_TEXT("fangs"), /* name */ SC_TEXT("fangs")},
    /* ITEM_AMULET_FOX */ {/* key */ SC_TEXT("amulet_fox"), /* name */ SC_TEXT("fox amulet")},
};

static const SC_ROM char *const SC_ROM sc_item_tooltips[] = {
    /* ITEM_FISTS */ SC_OWN_TEXT("Damage: 1-2. Element: blunt."),
    /* ITEM_AXE */ SC_OWN_TEXT("Damage: 3-9. Element: slashing. -5 accuracy."),
    /* ITEM_LEATHER */ SC_OWN_TEXT("+2 defense."),
    /* ITEM_CHAIN */ SC_OWN_TEXT("+4 defense, -5 evasion."),
    /* ITEM_RING_STRENGTH */ SC_OWN_TEXT("+2 strength."),
    /* ITEM_RING_LIFE */ SC_OWN_TEXT("+10 maximum health."),
    /* ITEM_AMULET_BEAR */ SC_OWN_TEXT("+6 maximum health, +1 strength, -1 agility."),
    /* ITEM_SPEAR */ SC_OWN_TEXT("Damage: 1-6. Element: piercing. +5 accuracy."),
    /* ITEM_MACE */ SC_OWN_TEXT("Damage: 2-8. Element: blunt."),
    /* ITEM_BRAND */ SC_OWN_TEXT("Damage: 2-12. Element: fire."),
    /* ITEM_FANGS */ SC_OWN_TEXT("Damage: 1-6. Element: piercing."),
    /* ITEM_AMULET_FOX */ SC_OWN_TEXT("+3 agility, +6 evasion."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_items_by_name[] = {
    {0xBAC19F09ul, ITEM_AMULET_BEAR},
    {0xDF2AC2C0ul, ITEM_AMULET_FOX},
    {0x3C57291Bul, ITEM_AXE},
    {0x9B21FBF6ul, ITEM_BRAND},
    {0x60B4A3D6ul, ITEM_CHAIN},
    {0xFA0E4034ul, ITEM_FANGS},
    {0xA625D66Cul, ITEM_FISTS},
    {0x92B18D26ul, ITEM_LEATHER},
    {0xD19FC537ul, ITEM_MACE},
    {0x46C04319ul, ITEM_RING_LIFE},
    {0x27681ECEul, ITEM_RING_STRENGTH},
    {0x9977FC5Eul, ITEM_SPEAR},
};

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM slot_row slots[SLOT_COUNT] = {
    /* SLOT_WEAPON */ {/* accepts */ 1u << SLOT_ACCEPTS_WEAPON, /* default_ */ ITEM_FISTS},
    /* SLOT_ARMOR */ {/* accepts */ 1u << SLOT_ACCEPTS_ARMOR, /* default_ */ NO_ITEM},
    /* SLOT_RING1 */ {/* accepts */ 1u << SLOT_ACCEPTS_RING, /* default_ */ NO_ITEM},
    /* SLOT_RING2 */ {/* accepts */ 1u << SLOT_ACCEPTS_RING, /* default_ */ NO_ITEM},
    /* SLOT_AMULET */ {/* accepts */ 1u << SLOT_ACCEPTS_AMULET, /* default_ */ NO_ITEM},
};

const SC_ROM char slot_keys[SLOT_COUNT][7] = {
    "weapon",
    "armor",
    "ring1",
    "ring2",
    "amulet",
};

const SC_ROM char slot_accepts_keys[SLOT_ACCEPTS_COUNT][7] = {
    "amulet",
    "armor",
    "ring",
    "weapon",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_slots_by_name[] = {
    {0x6D4822DBul, SLOT_AMULET},
    {0xF84984D4ul, SLOT_ARMOR},
    {0xBE39AEAEul, SLOT_RING1},
    {0xBD39AD1Bul, SLOT_RING2},
    {0x6F332041ul, SLOT_WEAPON},
};

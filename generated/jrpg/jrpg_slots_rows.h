/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM slot_text_row slot_texts[SLOT_COUNT] = {
    /* SLOT_WEAPON */ {/* key */ SC_TEXT("weapon"), /* name */ SC_TEXT("Weapon")},
    /* SLOT_ACCESSORY */ {/* key */ SC_TEXT("accessory"), /* name */ SC_TEXT("Accessory")},
};

const SC_ROM char slot_accepts_keys[SLOT_ACCEPTS_COUNT][10] = {
    "weapon",
    "accessory",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_slots_by_name[] = {
    {0x456D61D9ul, SLOT_ACCESSORY},
    {0x6F332041ul, SLOT_WEAPON},
};

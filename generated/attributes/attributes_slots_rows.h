/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM slot_text_row slot_texts[SLOT_COUNT] = {
    /* SLOT_HAND */ {/* key */ SC_TEXT("hand"), /* name */ SC_TEXT("Hand")},
};

const SC_ROM char slot_accepts_keys[SLOT_ACCEPTS_COUNT][5] = {
    "hand",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_slots_by_name[] = {
    {0xC4BA2F20ul, SLOT_HAND},
};

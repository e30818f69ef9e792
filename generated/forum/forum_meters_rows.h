/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const SC_ROM meter_row meters[METER_COUNT] = {
    /* METER_EGO */ {/* vital */ 1},
    /* METER_PWNAGE */ {/* vital */ 1},
    /* METER_DOUCHEBAGGERY */ {/* vital */ 0},
};

const SC_ROM meter_text_row meter_texts[METER_COUNT] = {
    /* METER_EGO */ {/* name */ SC_TEXT("Ego")},
    /* METER_PWNAGE */ {/* name */ SC_TEXT("Pwnage")},
    /* METER_DOUCHEBAGGERY */ {/* name */ SC_TEXT("Douchebaggery")},
};

const SC_ROM char meter_keys[METER_COUNT][14] = {
    "ego",
    "pwnage",
    "douchebaggery",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_meters_by_name[] = {
    {0x60CAA9FAul, METER_DOUCHEBAGGERY},
    {0x617D1E5Eul, METER_EGO},
    {0x162B161Dul, METER_PWNAGE},
};

/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM meter_row meters[METER_COUNT] = {
    /* METER_HEALTH */ {/* vital */ 1},
};

const SC_ROM meter_text_row meter_texts[METER_COUNT] = {
    /* METER_HEALTH */ {/* name */ SC_TEXT("Health")},
};

const SC_ROM char meter_keys[METER_COUNT][7] = {
    "health",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_meters_by_name[] = {
    {0x6B98ED8Ful, METER_HEALTH},
};

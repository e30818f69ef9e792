/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM meter_row meters[METER_COUNT] = {
    /* METER_HP */ {/* vital */ 1},
};

const SC_ROM meter_text_row meter_texts[METER_COUNT] = {
    /* METER_HP */ {/* name */ SC_TEXT("health")},
};

const SC_ROM char meter_keys[METER_COUNT][3] = {
    "hp",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_meters_by_name[] = {
    {0x513AD265ul, METER_HP},
};

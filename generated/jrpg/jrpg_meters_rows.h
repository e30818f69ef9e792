/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM meter_row meters[METER_COUNT] = {
    /* METER_HP */ {/* vital */ 1},
    /* METER_MP */ {/* vital */ 0},
    /* METER_TURN */ {/* vital */ 0},
};

const SC_ROM meter_text_row meter_texts[METER_COUNT] = {
    /* METER_HP */ {/* name */ SC_TEXT("HP")},
    /* METER_MP */ {/* name */ SC_TEXT("MP")},
    /* METER_TURN */ {/* name */ SC_TEXT("Turn")},
};

const SC_ROM char meter_keys[METER_COUNT][5] = {
    "hp",
    "mp",
    "turn",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_meters_by_name[] = {
    {0x513AD265ul, METER_HP},
    {0x532E0998ul, METER_MP},
    {0x914BD27Aul, METER_TURN},
};

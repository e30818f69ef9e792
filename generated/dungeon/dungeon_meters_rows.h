/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const meter_row meters[METER_COUNT] = {
    /* METER_HP */ {/* vital */ 1},
};

const meter_text_row meter_texts[METER_COUNT] = {
    {"hp", /* name */ "health"},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_meters_by_name[] = {
    {0x513AD265ul, METER_HP},
};

/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const meter_row meters[METER_COUNT] = {
    /* METER_HEALTH */ {/* vital */ 1},
};

const meter_text_row meter_texts[METER_COUNT] = {
    {"health", /* name */ "health", /* labels */ {3, {"dead", "wounded", "healthy"}}},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_meters_by_name[] = {
    {0x6B98ED8Ful, METER_HEALTH},
};

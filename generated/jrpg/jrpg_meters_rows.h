/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const meter_row meters[METER_COUNT] = {
    /* METER_HP */ {/* vital */ 1},
    /* METER_MP */ {/* vital */ 0},
    /* METER_TURN */ {/* vital */ 0},
};

const meter_text_row meter_texts[METER_COUNT] = {
    {"hp", /* name */ "HP"},
    {"mp", /* name */ "MP"},
    {"turn", /* name */ "Turn"},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_meters_by_name[] = {
    {0x513AD265ul, METER_HP},
    {0x532E0998ul, METER_MP},
    {0x914BD27Aul, METER_TURN},
};

/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const SC_ROM stat_text_row stat_texts[STAT_COUNT] = {
    /* STAT_MAX_EGO */ {/* name */ SC_TEXT("Max Ego")},
    /* STAT_MAX_PWNAGE */ {/* name */ SC_TEXT("Max Pwnage")},
    /* STAT_MAX_DOUCHEBAGGERY */ {/* name */ SC_TEXT("Max Douchebaggery")},
};

const SC_ROM char stat_keys[STAT_COUNT][18] = {
    "max_ego",
    "max_pwnage",
    "max_douchebaggery",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_stats_by_name[] = {
    {0xBFB7417Eul, STAT_MAX_DOUCHEBAGGERY},
    {0x327D59B2ul, STAT_MAX_EGO},
    {0x45A5A171ul, STAT_MAX_PWNAGE},
};

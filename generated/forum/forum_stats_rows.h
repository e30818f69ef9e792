/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const stat_text_row stat_texts[STAT_COUNT] = {
    {"max_ego", /* name */ "Max Ego"},
    {"max_pwnage", /* name */ "Max Pwnage"},
    {"max_douchebaggery", /* name */ "Max Douchebaggery"},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_stats_by_name[] = {
    {0xBFB7417Eul, STAT_MAX_DOUCHEBAGGERY},
    {0x327D59B2ul, STAT_MAX_EGO},
    {0x45A5A171ul, STAT_MAX_PWNAGE},
};

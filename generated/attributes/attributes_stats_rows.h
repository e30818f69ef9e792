/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const stat_text_row stat_texts[STAT_COUNT] = {
    {"constitution", /* name */ "Constitution"},
    {"dexterity", /* name */ "Dexterity"},
    {"intellect", /* name */ "Intellect"},
    {"might", /* name */ "Might"},
    {"perception", /* name */ "Perception"},
    {"resolve", /* name */ "Resolve"},
    {"max_health", /* name */ "Health"},
    {"accuracy", /* name */ "Accuracy"},
    {"interrupt", /* name */ "Interrupt"},
    {"deflection", /* name */ "Deflection"},
    {"fortitude", /* name */ "Fortitude"},
    {"reflex", /* name */ "Reflex"},
    {"will", /* name */ "Will"},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_stats_by_name[] = {
    {0x709AAFA4ul, STAT_ACCURACY},
    {0x21022AA6ul, STAT_CONSTITUTION},
    {0x541E8F26ul, STAT_DEFLECTION},
    {0xBDBA058Ful, STAT_DEXTERITY},
    {0x2A891C67ul, STAT_FORTITUDE},
    {0xE804D3CBul, STAT_INTELLECT},
    {0xB0741550ul, STAT_INTERRUPT},
    {0x19971F1Bul, STAT_MAX_HEALTH},
    {0x2D9CBCE8ul, STAT_MIGHT},
    {0x20FDB97Aul, STAT_PERCEPTION},
    {0x7B6B0F3Ful, STAT_REFLEX},
    {0xAEF31C63ul, STAT_RESOLVE},
    {0x10106D8Dul, STAT_WILL},
};

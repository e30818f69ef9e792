/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM stat_text_row stat_texts[STAT_COUNT] = {
    /* STAT_CONSTITUTION */ {/* name */ SC_TEXT("Constitution")},
    /* STAT_DEXTERITY */ {/* name */ SC_TEXT("Dexterity")},
    /* STAT_INTELLECT */ {/* name */ SC_TEXT("Intellect")},
    /* STAT_MIGHT */ {/* name */ SC_TEXT("Might")},
    /* STAT_PERCEPTION */ {/* name */ SC_TEXT("Perception")},
    /* STAT_RESOLVE */ {/* name */ SC_TEXT("Resolve")},
    /* STAT_MAX_HEALTH */ {/* name */ SC_TEXT("Health")},
    /* STAT_ACCURACY */ {/* name */ SC_TEXT("Accuracy")},
    /* STAT_INTERRUPT */ {/* name */ SC_TEXT("Interrupt")},
    /* STAT_DEFLECTION */ {/* name */ SC_TEXT("Deflection")},
    /* STAT_FORTITUDE */ {/* name */ SC_TEXT("Fortitude")},
    /* STAT_REFLEX */ {/* name */ SC_TEXT("Reflex")},
    /* STAT_WILL */ {/* name */ SC_TEXT("Will")},
};

const SC_ROM char stat_keys[STAT_COUNT][13] = {
    "constitution",
    "dexterity",
    "intellect",
    "might",
    "perception",
    "resolve",
    "max_health",
    "accuracy",
    "interrupt",
    "deflection",
    "fortitude",
    "reflex",
    "will",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_stats_by_name[] = {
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

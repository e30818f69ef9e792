/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM stat_text_row stat_texts[STAT_COUNT] = {
    /* STAT_MAX_HP */ {/* name */ SC_TEXT("maximum health")},
    /* STAT_STRENGTH */ {/* name */ SC_TEXT("strength")},
    /* STAT_AGILITY */ {/* name */ SC_TEXT("agility")},
    /* STAT_DEFENSE */ {/* name */ SC_TEXT("defense")},
    /* STAT_SPEED */ {/* name */ SC_TEXT("speed")},
    /* STAT_EVASION */ {/* name */ SC_TEXT("evasion")},
    /* STAT_ACCURACY */ {/* name */ SC_TEXT("accuracy")},
    /* STAT_DODGE */ {/* name */ SC_TEXT("dodge")},
    /* STAT_AIM */ {/* name */ SC_TEXT("aim")},
    /* STAT_CRIT_CHANCE */ {/* name */ SC_TEXT("critical chance")},
};

const SC_ROM char stat_keys[STAT_COUNT][11] = {
    "maxHp",
    "strength",
    "agility",
    "defense",
    "speed",
    "evasion",
    "accuracy",
    "dodge",
    "aim",
    "critChance",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_stats_by_name[] = {
    {0x709AAFA4ul, STAT_ACCURACY},
    {0xBB90B938ul, STAT_AGILITY},
    {0x383251F6ul, STAT_AIM},
    {0x3ABB8549ul, STAT_CRIT_CHANCE},
    {0x761A8C53ul, STAT_DEFENSE},
    {0x232C53D0ul, STAT_DODGE},
    {0x51009780ul, STAT_EVASION},
    {0x4F14A569ul, STAT_MAX_HP},
    {0x7B80C780ul, STAT_SPEED},
    {0xE07A18B0ul, STAT_STRENGTH},
};

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const stat_text_row stat_texts[STAT_COUNT] = {
    {"maxHp", /* name */ "maximum health"},
    {"strength", /* name */ "strength"},
    {"agility", /* name */ "agility"},
    {"defense", /* name */ "defense"},
    {"speed", /* name */ "speed"},
    {"evasion", /* name */ "evasion"},
    {"accuracy", /* name */ "accuracy"},
    {"dodge", /* name */ "dodge"},
    {"aim", /* name */ "aim"},
    {"critChance", /* name */ "critical chance"},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_stats_by_name[] = {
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

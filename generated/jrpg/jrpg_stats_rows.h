/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const stat_text_row stat_texts[STAT_COUNT] = {
    {"strength", /* name */ "Strength", /* short_ */ "STR"},
    {"stamina", /* name */ "Stamina", /* short_ */ "STA"},
    {"magic", /* name */ "Magic", /* short_ */ "MAG"},
    {"resistance", /* name */ "Resistance", /* short_ */ "RES"},
    {"agility", /* name */ "Agility", /* short_ */ "AGI"},
    {"speed", /* name */ "Speed", /* short_ */ "SPD"},
    {"attack_power", /* name */ "Attack Power", /* short_ */ "ATP"},
    {"defense", /* name */ "Defense", /* short_ */ "DEF"},
    {"magic_power", /* name */ "Magic Power", /* short_ */ "MGP"},
    {"magic_defense", /* name */ "Magic Defense", /* short_ */ "MGD"},
    {"evasion", /* name */ "Evasion", /* short_ */ "EVA"},
    {"combat_turn_interval", /* name */ "Combat Turn Interval", /* short_ */ "CTI"},
    {"max_hp", /* name */ "Max HP", /* short_ */ "HP"},
    {"max_mp", /* name */ "Max MP", /* short_ */ "MP"},
    {"xp", /* name */ "Experience", /* short_ */ "EXP"},
    {"level", /* name */ "Level", /* short_ */ "LVL"},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_stats_by_name[] = {
    {0xBB90B938ul, STAT_AGILITY},
    {0x56F09A1Eul, STAT_ATTACK_POWER},
    {0x55835E8Bul, STAT_COMBAT_TURN_INTERVAL},
    {0x761A8C53ul, STAT_DEFENSE},
    {0x51009780ul, STAT_EVASION},
    {0x9B99E7DDul, STAT_LEVEL},
    {0xE4EB258Cul, STAT_MAGIC},
    {0x02251CD0ul, STAT_MAGIC_DEFENSE},
    {0xF9D95475ul, STAT_MAGIC_POWER},
    {0x4F14A569ul, STAT_MAX_HP},
    {0x611D1084ul, STAT_MAX_MP},
    {0x15B72700ul, STAT_RESISTANCE},
    {0x7B80C780ul, STAT_SPEED},
    {0xE6F7DD36ul, STAT_STAMINA},
    {0xE07A18B0ul, STAT_STRENGTH},
    {0x516374D5ul, STAT_XP},
};

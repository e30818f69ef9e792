/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM stat_text_row stat_texts[STAT_COUNT] = {
    /* STAT_STRENGTH */ {/* name */ SC_TEXT("Strength"), /* short_ */ SC_TEXT("STR")},
    /* STAT_STAMINA */ {/* name */ SC_TEXT("Stamina"), /* short_ */ SC_TEXT("STA")},
    /* STAT_MAGIC */ {/* name */ SC_TEXT("Magic"), /* short_ */ SC_TEXT("MAG")},
    /* STAT_RESISTANCE */ {/* name */ SC_TEXT("Resistance"), /* short_ */ SC_TEXT("RES")},
    /* STAT_AGILITY */ {/* name */ SC_TEXT("Agility"), /* short_ */ SC_TEXT("AGI")},
    /* STAT_SPEED */ {/* name */ SC_TEXT("Speed"), /* short_ */ SC_TEXT("SPD")},
    /* STAT_ATTACK_POWER */ {/* name */ SC_TEXT("Attack Power"), /* short_ */ SC_TEXT("ATP")},
    /* STAT_DEFENSE */ {/* name */ SC_TEXT("Defense"), /* short_ */ SC_TEXT("DEF")},
    /* STAT_MAGIC_POWER */ {/* name */ SC_TEXT("Magic Power"), /* short_ */ SC_TEXT("MGP")},
    /* STAT_MAGIC_DEFENSE */ {/* name */ SC_TEXT("Magic Defense"), /* short_ */ SC_TEXT("MGD")},
    /* STAT_EVASION */ {/* name */ SC_TEXT("Evasion"), /* short_ */ SC_TEXT("EVA")},
    /* STAT_COMBAT_TURN_INTERVAL */ {/* name */ SC_TEXT("Combat Turn Interval"), /* short_ */ SC_TEXT("CTI")},
    /* STAT_MAX_HP */ {/* name */ SC_TEXT("Max HP"), /* short_ */ SC_TEXT("HP")},
    /* STAT_MAX_MP */ {/* name */ SC_TEXT("Max MP"), /* short_ */ SC_TEXT("MP")},
    /* STAT_XP */ {/* name */ SC_TEXT("Experience"), /* short_ */ SC_TEXT("EXP")},
    /* STAT_LEVEL */ {/* name */ SC_TEXT("Level"), /* short_ */ SC_TEXT("LVL")},
};

const SC_ROM char stat_keys[STAT_COUNT][21] = {
    "strength",
    "stamina",
    "magic",
    "resistance",
    "agility",
    "speed",
    "attack_power",
    "defense",
    "magic_power",
    "magic_defense",
    "evasion",
    "combat_turn_interval",
    "max_hp",
    "max_mp",
    "xp",
    "level",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_stats_by_name[] = {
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

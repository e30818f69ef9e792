/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

static const SC_ROM char sc_effect_rage_tooltip_of[] = "+3 strength, -2 defense. Lasts 5 turns.";
static const SC_ROM char sc_effect_shield_tooltip_of[] = "+3 defense. Lasts 3 turns.";
static const SC_ROM char sc_effect_weak_tooltip_of[] = "-4 strength. Lasts 4 turns.";
static const SC_ROM char sc_effect_poison_tooltip_of[] = "Each turn: you lose 2 health. Lasts 3 turns.";
static const SC_ROM char sc_effect_bleed_tooltip_of[] = "Each turn: you lose health equal to your number of bleeding stacks. Lasts 2 turns. Stacks up to 3 times.";
static const SC_ROM char sc_effect_none_tooltip_of[] = "";

const SC_ROM effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_RAGE */ {/* mods */ {2, {{SC_MOD_STRENGTH, 3}, {SC_MOD_DEFENSE, -2}}}, /* turns */ 5, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_SHIELD */ {/* mods */ {1, {{SC_MOD_DEFENSE, 3}}}, /* turns */ 3, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_WEAK */ {/* mods */ {1, {{SC_MOD_STRENGTH, -4}}}, /* turns */ 4, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_POISON */ {/* mods */ {0, {{0, 0}}}, /* turns */ 3, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_BLEED */ {/* mods */ {0, {{0, 0}}}, /* turns */ 2, /* stacking */ 3},
};

const SC_ROM effect_text_row effect_texts[EFFECT_COUNT] = {
    /* EFFECT_RAGE */ {/* name */ SC_TEXT("rage")},
    /* EFFECT_SHIELD */ {/* name */ SC_TEXT("shield")},
    /* EFFECT_WEAK */ {/* name */ SC_TEXT("weakness")},
    /* EFFECT_POISON */ {/* name */ SC_TEXT("poison")},
    /* EFFECT_BLEED */ {/* name */ SC_TEXT("bleeding")},
};

static const SC_ROM char *const SC_ROM sc_effect_tooltips[] = {
    sc_effect_rage_tooltip_of,
    sc_effect_shield_tooltip_of,
    sc_effect_weak_tooltip_of,
    sc_effect_poison_tooltip_of,
    sc_effect_bleed_tooltip_of,
    sc_effect_none_tooltip_of,
};

const SC_ROM char effect_keys[EFFECT_COUNT][7] = {
    "rage",
    "shield",
    "weak",
    "poison",
    "bleed",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_effects_by_name[] = {
    {0x2DD6B9DBul, EFFECT_BLEED},
    {0xCEE323B1ul, EFFECT_POISON},
    {0x7EB2AF0Cul, EFFECT_RAGE},
    {0x337519B0ul, EFFECT_SHIELD},
    {0xEDBC2EC9ul, EFFECT_WEAK},
};

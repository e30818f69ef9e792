/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_RAGE */ {/* mods */ {2, {{SC_MOD_STRENGTH, 3}, {SC_MOD_DEFENSE, -2}}}, /* turns */ 5, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_SHIELD */ {/* mods */ {1, {{SC_MOD_DEFENSE, 3}}}, /* turns */ 3, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_WEAK */ {/* mods */ {1, {{SC_MOD_STRENGTH, -4}}}, /* turns */ 4, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_POISON */ {/* mods */ {0, {{0, 0}}}, /* turns */ 3, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_BLEED */ {/* mods */ {0, {{0, 0}}}, /* turns */ 2, /* stacking */ 3},
};

const SC_ROM effect_text_row effect_texts[EFFECT_COUNT] = {
    /* EFFECT_RAGE */ {/* key */ SC_TEXT("rage"), /* name */ SC_TEXT("rage")},
    /* EFFECT_SHIELD */ {/* key */ SC_TEXT("shield"), /* name */ SC_TEXT("shield")},
    /* EFFECT_WEAK */ {/* key */ SC_TEXT("weak"), /* name */ SC_TEXT("weakness")},
    /* EFFECT_POISON */ {/* key */ SC_TEXT("poison"), /* name */ SC_TEXT("poison")},
    /* EFFECT_BLEED */ {/* key */ SC_TEXT("bleed"), /* name */ SC_TEXT("bleeding")},
};

static const SC_ROM char *const SC_ROM sc_effect_tooltips[] = {
    /* EFFECT_RAGE */ SC_OWN_TEXT("+3 strength, -2 defense. Lasts 5 turns."),
    /* EFFECT_SHIELD */ SC_OWN_TEXT("+3 defense. Lasts 3 turns."),
    /* EFFECT_WEAK */ SC_OWN_TEXT("-4 strength. Lasts 4 turns."),
    /* EFFECT_POISON */ SC_OWN_TEXT("Each turn: you lose 2 health. Lasts 3 turns."),
    /* EFFECT_BLEED */ SC_OWN_TEXT("Each turn: you lose health equal to your number of bleeding stacks. Lasts 2 turns by default. Stacks up to 3 times."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_effects_by_name[] = {
    {0x2DD6B9DBul, EFFECT_BLEED},
    {0xCEE323B1ul, EFFECT_POISON},
    {0x7EB2AF0Cul, EFFECT_RAGE},
    {0x337519B0ul, EFFECT_SHIELD},
    {0xEDBC2EC9ul, EFFECT_WEAK},
};

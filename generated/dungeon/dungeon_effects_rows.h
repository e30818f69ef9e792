/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_RAGE */ {/* mods */ {2, {{SC_MOD_STRENGTH, 3}, {SC_MOD_DEFENSE, -2}}}, /* turns */ 5, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_SHIELD */ {/* mods */ {1, {{SC_MOD_DEFENSE, 3}}}, /* turns */ 3, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_WEAK */ {/* mods */ {1, {{SC_MOD_STRENGTH, -4}}}, /* turns */ 4, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_POISON */ {/* mods */ {0, {{0, 0}}}, /* turns */ 3, /* stacking */ SC_STACKING_REFRESH},
    /* EFFECT_BLEED */ {/* mods */ {0, {{0, 0}}}, /* turns */ 2, /* stacking */ 3},
};

const effect_text_row effect_texts[EFFECT_COUNT] = {
    {"rage", /* name */ "rage"},
    {"shield", /* name */ "shield"},
    {"weak", /* name */ "weakness"},
    {"poison", /* name */ "poison"},
    {"bleed", /* name */ "bleeding"},
};

const char *effect_tooltip(effect_id id)
{
    switch (id) {
    case EFFECT_RAGE: return "+3 strength, -2 defense. Lasts 5 turns.";
    case EFFECT_SHIELD: return "+3 defense. Lasts 3 turns.";
    case EFFECT_WEAK: return "-4 strength. Lasts 4 turns.";
    case EFFECT_POISON: return "Each turn: you lose 2 health. Lasts 3 turns.";
    case EFFECT_BLEED: return "Each turn: you lose health equal to your number of bleeding stacks. Lasts 2 turns. Stacks up to 3 times.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_effects_by_name[] = {
    {0x2DD6B9DBul, EFFECT_BLEED},
    {0xCEE323B1ul, EFFECT_POISON},
    {0x7EB2AF0Cul, EFFECT_RAGE},
    {0x337519B0ul, EFFECT_SHIELD},
    {0xEDBC2EC9ul, EFFECT_WEAK},
};

/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_BERSERK */ {/* mods */ {1, {{SC_MOD_STRENGTH_TIMES_1_5, 1}}}, /* turns */ 3, /* cancels */ 0},
    /* EFFECT_HASTE */ {/* mods */ {1, {{SC_MOD_COMBAT_TURN_INTERVAL_TIMES_0_5, 1}}}, /* turns */ 4, /* cancels */ 1u << EFFECT_SLOW},
    /* EFFECT_SLOW */ {/* mods */ {1, {{SC_MOD_COMBAT_TURN_INTERVAL_TIMES_2, 1}}}, /* turns */ 4, /* cancels */ 1u << EFFECT_HASTE},
    /* EFFECT_DOOM */ {/* mods */ {1, {{SC_MOD_MAX_HP, -9999}}}, /* turns */ 2, /* cancels */ 0},
};

const SC_ROM effect_text_row effect_texts[EFFECT_COUNT] = {
    /* EFFECT_BERSERK */ {/* key */ SC_TEXT("berserk"), /* name */ SC_TEXT("Berserk")},
    /* EFFECT_HASTE */ {/* key */ SC_TEXT("haste"), /* name */ SC_TEXT("Haste")},
    /* EFFECT_SLOW */ {/* key */ SC_TEXT("slow"), /* name */ SC_TEXT("Slow")},
    /* EFFECT_DOOM */ {/* key */ SC_TEXT("doom"), /* name */ SC_TEXT("Doom")},
};

static const SC_ROM char *const SC_ROM sc_effect_tooltips[] = {
    /* EFFECT_BERSERK */ SC_OWN_TEXT("x1.5 Strength. Lasts 3 turns."),
    /* EFFECT_HASTE */ SC_OWN_TEXT("x0.5 Combat Turn Interval. Cancels Slow. Lasts 4 turns."),
    /* EFFECT_SLOW */ SC_OWN_TEXT("x2 Combat Turn Interval. Cancels Haste. Lasts 4 turns."),
    /* EFFECT_DOOM */ SC_OWN_TEXT("-9999 Max HP. Lasts 2 turns."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_effects_by_name[] = {
    {0x90AFD4CDul, EFFECT_BERSERK},
    {0x1AF5AC24ul, EFFECT_DOOM},
    {0x34F98570ul, EFFECT_HASTE},
    {0x6D9542B8ul, EFFECT_SLOW},
};

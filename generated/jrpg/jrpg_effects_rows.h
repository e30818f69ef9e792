/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_BERSERK */ {/* mods */ {1, {{SC_MOD_STRENGTH_TIMES_1_5, 1}}}, /* turns */ 3, /* cancels */ 0},
    /* EFFECT_HASTE */ {/* mods */ {1, {{SC_MOD_COMBAT_TURN_INTERVAL_TIMES_0_5, 1}}}, /* turns */ 4, /* cancels */ 1u << EFFECT_SLOW},
    /* EFFECT_SLOW */ {/* mods */ {1, {{SC_MOD_COMBAT_TURN_INTERVAL_TIMES_2, 1}}}, /* turns */ 4, /* cancels */ 1u << EFFECT_HASTE},
    /* EFFECT_DOOM */ {/* mods */ {1, {{SC_MOD_MAX_HP, -9999}}}, /* turns */ 2, /* cancels */ 0},
};

const effect_text_row effect_texts[EFFECT_COUNT] = {
    {"berserk", /* name */ "Berserk"},
    {"haste", /* name */ "Haste"},
    {"slow", /* name */ "Slow"},
    {"doom", /* name */ "Doom"},
};

const char *effect_tooltip(effect_id id)
{
    switch (id) {
    case EFFECT_BERSERK: return "x1.5 Strength. Lasts 3 turns.";
    case EFFECT_HASTE: return "x0.5 Combat Turn Interval. Cancels Slow. Lasts 4 turns.";
    case EFFECT_SLOW: return "x2 Combat Turn Interval. Cancels Haste. Lasts 4 turns.";
    case EFFECT_DOOM: return "-9999 Max HP. Lasts 2 turns.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_effects_by_name[] = {
    {0x90AFD4CDul, EFFECT_BERSERK},
    {0x1AF5AC24ul, EFFECT_DOOM},
    {0x34F98570ul, EFFECT_HASTE},
    {0x6D9542B8ul, EFFECT_SLOW},
};

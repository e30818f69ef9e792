/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_FIGHTER */ {/* mods */ {2, {{SC_MOD_ACCURACY, 5}, {SC_MOD_DEFLECTION, 5}}}, /* turns */ 0},
    /* EFFECT_KEEN */ {/* mods */ {1, {{SC_MOD_PERCEPTION, 4}}}, /* turns */ 3},
    /* EFFECT_LAST_STAND */ {/* mods */ {1, {{SC_MOD_MIGHT_WHEN_LAST_STAND, 5}}}, /* turns */ 0},
};

const SC_ROM effect_text_row effect_texts[EFFECT_COUNT] = {
    /* EFFECT_FIGHTER */ {/* key */ SC_TEXT("fighter"), /* name */ SC_TEXT("Fighter")},
    /* EFFECT_KEEN */ {/* key */ SC_TEXT("keen"), /* name */ SC_TEXT("Keen Eye")},
    /* EFFECT_LAST_STAND */ {/* key */ SC_TEXT("last_stand"), /* name */ SC_TEXT("Last Stand")},
};

static const SC_ROM char *const SC_ROM sc_effect_tooltips[] = {
    /* EFFECT_FIGHTER */ SC_OWN_TEXT("+5 Accuracy, +5 Deflection. Lasts until removed."),
    /* EFFECT_KEEN */ SC_OWN_TEXT("+4 Perception. Lasts 3 turns."),
    /* EFFECT_LAST_STAND */ SC_OWN_TEXT("+5 Might while your Health is below 50%. Lasts until removed."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_effects_by_name[] = {
    {0x79610F82ul, EFFECT_FIGHTER},
    {0xDC7B77F2ul, EFFECT_KEEN},
    {0xD499E7E7ul, EFFECT_LAST_STAND},
};

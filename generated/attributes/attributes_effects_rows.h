/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

static const SC_ROM char sc_effect_fighter_tooltip_of[] = "+5 Accuracy, +5 Deflection. Lasts until removed.";
static const SC_ROM char sc_effect_keen_tooltip_of[] = "+4 Perception. Lasts 3 turns.";
static const SC_ROM char sc_effect_last_stand_tooltip_of[] = "+5 Might while your Health is below 50%. Lasts until removed.";
static const SC_ROM char sc_effect_none_tooltip_of[] = "";

const SC_ROM effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_FIGHTER */ {/* mods */ {2, {{SC_MOD_ACCURACY, 5}, {SC_MOD_DEFLECTION, 5}}}, /* turns */ 0},
    /* EFFECT_KEEN */ {/* mods */ {1, {{SC_MOD_PERCEPTION, 4}}}, /* turns */ 3},
    /* EFFECT_LAST_STAND */ {/* mods */ {1, {{SC_MOD_MIGHT_WHEN_LAST_STAND, 5}}}, /* turns */ 0},
};

const SC_ROM effect_text_row effect_texts[EFFECT_COUNT] = {
    /* EFFECT_FIGHTER */ {/* name */ SC_TEXT("Fighter")},
    /* EFFECT_KEEN */ {/* name */ SC_TEXT("Keen Eye")},
    /* EFFECT_LAST_STAND */ {/* name */ SC_TEXT("Last Stand")},
};

static const SC_ROM char *const SC_ROM sc_effect_tooltips[] = {
    sc_effect_fighter_tooltip_of,
    sc_effect_keen_tooltip_of,
    sc_effect_last_stand_tooltip_of,
    sc_effect_none_tooltip_of,
};

const SC_ROM char effect_keys[EFFECT_COUNT][11] = {
    "fighter",
    "keen",
    "last_stand",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_effects_by_name[] = {
    {0x79610F82ul, EFFECT_FIGHTER},
    {0xDC7B77F2ul, EFFECT_KEEN},
    {0xD499E7E7ul, EFFECT_LAST_STAND},
};

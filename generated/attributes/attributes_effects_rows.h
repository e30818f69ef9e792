/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_FIGHTER */ {/* mods */ {2, {{SC_MOD_ACCURACY, 5}, {SC_MOD_DEFLECTION, 5}}}, /* turns */ 0},
    /* EFFECT_KEEN */ {/* mods */ {1, {{SC_MOD_PERCEPTION, 4}}}, /* turns */ 3},
    /* EFFECT_LAST_STAND */ {/* mods */ {1, {{SC_MOD_MIGHT_WHEN_LAST_STAND, 5}}}, /* turns */ 0},
};

const effect_text_row effect_texts[EFFECT_COUNT] = {
    {"fighter", /* name */ "Fighter"},
    {"keen", /* name */ "Keen Eye"},
    {"last_stand", /* name */ "Last Stand"},
};

const char *effect_tooltip(effect_id id)
{
    switch (id) {
    case EFFECT_FIGHTER: return "+5 Accuracy, +5 Deflection. Lasts until removed.";
    case EFFECT_KEEN: return "+4 Perception. Lasts 3 turns.";
    case EFFECT_LAST_STAND: return "+5 Might while your Health is below 50%. Lasts until removed.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_effects_by_name[] = {
    {0x79610F82ul, EFFECT_FIGHTER},
    {0xDC7B77F2ul, EFFECT_KEEN},
    {0xD499E7E7ul, EFFECT_LAST_STAND},
};

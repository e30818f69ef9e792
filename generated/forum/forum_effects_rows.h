/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_LIFE_AFTER_DEATH */ {/* turns */ 3},
    /* EFFECT_THICK_SKIN */ {/* turns */ 2},
};

const effect_text_row effect_texts[EFFECT_COUNT] = {
    {"life_after_death", /* name */ "Life After Death"},
    {"thick_skin", /* name */ "Thick Skin"},
};

const char *effect_tooltip(effect_id id)
{
    switch (id) {
    case EFFECT_LIFE_AFTER_DEATH: return "";
    case EFFECT_THICK_SKIN: return "";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_effects_by_name[] = {
    {0x924C315Bul, EFFECT_LIFE_AFTER_DEATH},
    {0x479C88FBul, EFFECT_THICK_SKIN},
};

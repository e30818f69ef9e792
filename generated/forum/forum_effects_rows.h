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
    case EFFECT_LIFE_AFTER_DEATH: return "On death: your Ego becomes half of your Max Ego; removes Life After Death from you. Lasts 3 turns.";
    case EFFECT_THICK_SKIN: return "When hurt: if your Ego is above 0, you recover Ego equal to half of the damage taken. Lasts 2 turns.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_effects_by_name[] = {
    {0x924C315Bul, EFFECT_LIFE_AFTER_DEATH},
    {0x479C88FBul, EFFECT_THICK_SKIN},
};

/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const SC_ROM effect_row effects[EFFECT_COUNT] = {
    /* EFFECT_LIFE_AFTER_DEATH */ {/* turns */ 3},
    /* EFFECT_THICK_SKIN */ {/* turns */ 2},
};

const SC_ROM effect_text_row effect_texts[EFFECT_COUNT] = {
    /* EFFECT_LIFE_AFTER_DEATH */ {/* key */ SC_TEXT("life_after_death"), /* name */ SC_TEXT("Life After Death")},
    /* EFFECT_THICK_SKIN */ {/* key */ SC_TEXT("thick_skin"), /* name */ SC_TEXT("Thick Skin")},
};

static const SC_ROM char *const SC_ROM sc_effect_tooltips[] = {
    /* EFFECT_LIFE_AFTER_DEATH */ SC_OWN_TEXT("On death: your Ego becomes half of your Max Ego; removes Life After Death from you. Lasts 3 turns."),
    /* EFFECT_THICK_SKIN */ SC_OWN_TEXT("When hurt: if your Ego is above 0, you recover Ego equal to half of the damage taken. Lasts 2 turns."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_effects_by_name[] = {
    {0x924C315Bul, EFFECT_LIFE_AFTER_DEATH},
    {0x479C88FBul, EFFECT_THICK_SKIN},
};

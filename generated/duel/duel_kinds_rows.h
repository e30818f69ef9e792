/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const SC_ROM kind_row kinds[KIND_COUNT] = {
    /* KIND_ACE */ {/* endurance */ 1, /* accuracy */ 1, /* reaction */ 1, /* luck */ 1, /* group */ GROUP_CREATURES},
    /* KIND_DRIFTER */ {/* endurance */ 0, /* accuracy */ 1, /* reaction */ 1, /* luck */ 0, /* group */ GROUP_CREATURES},
    /* KIND_GREENHORN */ {/* endurance */ 0, /* accuracy */ 0, /* reaction */ 0, /* luck */ 0, /* group */ GROUP_CREATURES},
};

const SC_ROM kind_text_row kind_texts[KIND_COUNT] = {
    /* KIND_ACE */ {/* name */ SC_TEXT("Ace")},
    /* KIND_DRIFTER */ {/* name */ SC_TEXT("Drifter")},
    /* KIND_GREENHORN */ {/* name */ SC_TEXT("Greenhorn")},
};

const SC_ROM char kind_keys[KIND_COUNT][10] = {
    "ace",
    "drifter",
    "greenhorn",
};

const SC_ROM char group_keys[GROUP_COUNT][10] = {
    "creatures",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_kinds_by_name[] = {
    {0x3C4A5D28ul, KIND_ACE},
    {0x2F0A9873ul, KIND_DRIFTER},
    {0x65EACDFDul, KIND_GREENHORN},
};

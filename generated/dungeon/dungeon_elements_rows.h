/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM element_row elements[ELEMENT_COUNT] = {
    /* ELEMENT_SLASH */ {/* name */ SC_TEXT("slashing")},
    /* ELEMENT_PIERCE */ {/* name */ SC_TEXT("piercing")},
    /* ELEMENT_BLUNT */ {/* name */ SC_TEXT("blunt")},
    /* ELEMENT_FIRE */ {/* name */ SC_TEXT("fire")},
};

const SC_ROM char element_keys[ELEMENT_COUNT][7] = {
    "slash",
    "pierce",
    "blunt",
    "fire",
};

static const SC_ROM element_id sc_elements_by_name[] = {
    ELEMENT_BLUNT,
    ELEMENT_FIRE,
    ELEMENT_PIERCE,
    ELEMENT_SLASH,
};

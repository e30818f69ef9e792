/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const element_row elements[ELEMENT_COUNT] = {
    /* ELEMENT_SLASH */ {/* name */ "slashing"},
    /* ELEMENT_PIERCE */ {/* name */ "piercing"},
    /* ELEMENT_BLUNT */ {/* name */ "blunt"},
    /* ELEMENT_FIRE */ {/* name */ "fire"},
};

const char element_keys[ELEMENT_COUNT][7] = {
    "slash",
    "pierce",
    "blunt",
    "fire",
};

static const element_id sc_elements_by_name[] = {
    ELEMENT_BLUNT,
    ELEMENT_FIRE,
    ELEMENT_PIERCE,
    ELEMENT_SLASH,
};

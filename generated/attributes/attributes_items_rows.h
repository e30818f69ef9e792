/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

static const SC_ROM char sc_item_rapier_tooltip_of[] = "+5 Accuracy.";
static const SC_ROM char sc_item_none_tooltip_of[] = "";

const SC_ROM item_row items[ITEM_COUNT] = {
    /* ITEM_RAPIER */ {/* slot */ SLOT_ACCEPTS_HAND, /* mods */ {1, {{SC_MOD_ACCURACY, 5}}}},
};

const SC_ROM item_text_row item_texts[ITEM_COUNT] = {
    /* ITEM_RAPIER */ {/* name */ SC_TEXT("Rapier")},
};

static const SC_ROM char *const SC_ROM sc_item_tooltips[] = {
    sc_item_rapier_tooltip_of,
    sc_item_none_tooltip_of,
};

const SC_ROM char item_keys[ITEM_COUNT][7] = {
    "rapier",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_items_by_name[] = {
    {0xD62BA84Cul, ITEM_RAPIER},
};

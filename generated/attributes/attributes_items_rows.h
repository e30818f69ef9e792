/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM item_row items[ITEM_COUNT] = {
    /* ITEM_RAPIER */ {/* slot */ SLOT_ACCEPTS_HAND, /* mods */ {1, {{SC_MOD_ACCURACY, 5}}}},
};

const SC_ROM item_text_row item_texts[ITEM_COUNT] = {
    /* ITEM_RAPIER */ {/* key */ SC_TEXT("rapier"), /* name */ SC_TEXT("Rapier")},
};

static const SC_ROM char *const SC_ROM sc_item_tooltips[] = {
    /* ITEM_RAPIER */ SC_OWN_TEXT("+5 Accuracy."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_items_by_name[] = {
    {0xD62BA84Cul, ITEM_RAPIER},
};

/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const item_row items[ITEM_COUNT] = {
    /* ITEM_RAPIER */ {/* slot */ SLOT_ACCEPTS_HAND, /* mods */ {1, {{SC_MOD_ACCURACY, 5}}}},
};

const item_text_row item_texts[ITEM_COUNT] = {
    {"rapier", /* name */ "Rapier"},
};

const char *item_tooltip(item_id id)
{
    switch (id) {
    case ITEM_RAPIER: return "+5 Accuracy.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_items_by_name[] = {
    {0xD62BA84Cul, ITEM_RAPIER},
};

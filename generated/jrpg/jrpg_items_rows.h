/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM item_row items[ITEM_COUNT] = {
    /* ITEM_LONGSWORD */ {/* mods */ {1, {{SC_MOD_ATTACK_POWER, 12}}}, /* slot */ SLOT_ACCEPTS_WEAPON},
    /* ITEM_LIFE_CHARM */ {/* mods */ {1, {{SC_MOD_MAX_HP_PERCENT, 10}}}, /* slot */ SLOT_ACCEPTS_ACCESSORY},
};

const SC_ROM item_text_row item_texts[ITEM_COUNT] = {
    /* ITEM_LONGSWORD */ {/* key */ SC_TEXT("longsword"), /* name */ SC_TEXT("Longsword")},
    /* ITEM_LIFE_CHARM */ {/* key */ SC_TEXT("life_charm"), /* name */ SC_TEXT("Life Charm")},
};

static const SC_ROM char *const SC_ROM sc_item_tooltips[] = {
    /* ITEM_LONGSWORD */ SC_OWN_TEXT("+12 Attack Power."),
    /* ITEM_LIFE_CHARM */ SC_OWN_TEXT("+10% Max HP."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_items_by_name[] = {
    {0x7E93A73Eul, ITEM_LIFE_CHARM},
    {0x655B8990ul, ITEM_LONGSWORD},
};

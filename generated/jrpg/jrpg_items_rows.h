/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

static const SC_ROM char sc_item_longsword_tooltip_of[] = "+12 Attack Power.";
static const SC_ROM char sc_item_life_charm_tooltip_of[] = "+10% Max HP.";
static const SC_ROM char sc_item_none_tooltip_of[] = "";

const SC_ROM item_row items[ITEM_COUNT] = {
    /* ITEM_LONGSWORD */ {/* mods */ {1, {{SC_MOD_ATTACK_POWER, 12}}}, /* slot */ SLOT_ACCEPTS_WEAPON},
    /* ITEM_LIFE_CHARM */ {/* mods */ {1, {{SC_MOD_MAX_HP_PERCENT, 10}}}, /* slot */ SLOT_ACCEPTS_ACCESSORY},
};

const SC_ROM item_text_row item_texts[ITEM_COUNT] = {
    /* ITEM_LONGSWORD */ {/* name */ SC_TEXT("Longsword")},
    /* ITEM_LIFE_CHARM */ {/* name */ SC_TEXT("Life Charm")},
};

static const SC_ROM char *const SC_ROM sc_item_tooltips[] = {
    sc_item_longsword_tooltip_of,
    sc_item_life_charm_tooltip_of,
    sc_item_none_tooltip_of,
};

const SC_ROM char item_keys[ITEM_COUNT][11] = {
    "longsword",
    "life_charm",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_items_by_name[] = {
    {0x7E93A73Eul, ITEM_LIFE_CHARM},
    {0x655B8990ul, ITEM_LONGSWORD},
};

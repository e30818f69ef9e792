/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const item_row items[ITEM_COUNT] = {
    /* ITEM_LONGSWORD */ {/* mods */ {1, {{SC_MOD_ATTACK_POWER, 12}}}, /* slot */ SLOT_ACCEPTS_WEAPON},
    /* ITEM_LIFE_CHARM */ {/* mods */ {1, {{SC_MOD_MAX_HP_PERCENT, 10}}}, /* slot */ SLOT_ACCEPTS_ACCESSORY},
};

const item_text_row item_texts[ITEM_COUNT] = {
    {"longsword", /* name */ "Longsword"},
    {"life_charm", /* name */ "Life Charm"},
};

const char *item_tooltip(item_id id)
{
    switch (id) {
    case ITEM_LONGSWORD: return "+12 Attack Power.";
    case ITEM_LIFE_CHARM: return "+10% Max HP.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_items_by_name[] = {
    {0x7E93A73Eul, ITEM_LIFE_CHARM},
    {0x655B8990ul, ITEM_LONGSWORD},
};

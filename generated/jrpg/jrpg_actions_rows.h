/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

static const SC_ROM char sc_action_attack_tooltip_of[] = "Deals damage equal to your Attack Power minus half of the target's Defense (at least 1). If the target's HP is 0, you gain Experience equal to the target's bounty.";
static const SC_ROM char sc_action_none_tooltip_of[] = "";

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* name */ SC_TEXT("Attack")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    sc_action_attack_tooltip_of,
    sc_action_none_tooltip_of,
};

const SC_ROM char action_keys[ACTION_COUNT][7] = {
    "attack",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
};

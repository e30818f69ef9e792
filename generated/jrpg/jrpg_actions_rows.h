/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* key */ SC_TEXT("attack"), /* name */ SC_TEXT("Attack")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    /* ACTION_ATTACK */ SC_OWN_TEXT("Deals damage equal to your Attack Power minus half of the target's Defense (at least 1). If the target's HP is 0, you gain Experience equal to the target's bounty."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
};

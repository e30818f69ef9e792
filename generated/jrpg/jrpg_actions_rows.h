/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */

const action_text_row action_texts[ACTION_COUNT] = {
    {"attack", /* name */ "Attack"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_ATTACK: return "Deals damage equal to your Attack Power minus half of the target's Defense (at least 1). If the target's HP is 0, you gain Experience equal to the target's bounty.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
};

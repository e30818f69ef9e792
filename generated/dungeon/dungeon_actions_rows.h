/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const action_row actions[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* cooldown */ 0},
    /* ACTION_ENRAGE */ {/* cooldown */ 8},
};

const action_text_row action_texts[ACTION_COUNT] = {
    {"attack", /* name */ "attack"},
    {"enrage", /* name */ "enrage"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_ATTACK: return "";
    case ACTION_ENRAGE: return "";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
    {0x842E39D3ul, ACTION_ENRAGE},
};

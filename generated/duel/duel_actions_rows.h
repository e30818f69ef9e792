/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const action_text_row action_texts[ACTION_COUNT] = {
    {"shoot", /* name */ "Shoot"},
    {"challenge", /* name */ "Challenge"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_SHOOT: return "";
    case ACTION_CHALLENGE: return "";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0x00E7903Eul, ACTION_CHALLENGE},
    {0xB4159670ul, ACTION_SHOOT},
};

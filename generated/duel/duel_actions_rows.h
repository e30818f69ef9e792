/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const action_text_row action_texts[ACTION_COUNT] = {
    {"shoot", /* name */ "Shoot"},
    {"challenge", /* name */ "Challenge"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_SHOOT: return "Hits with a chance based on your accuracy, your luck, the target's luck and the distance. On a hit: with a chance based on the target's endurance and the target's health, the target's health becomes dead and the outcome is killed; otherwise, with a chance based on the target's endurance, the target's health becomes wounded and the outcome is wounded; otherwise, the outcome is unharmed.";
    case ACTION_CHALLENGE: return "With a chance based on your reaction, your luck, the target's reaction and the target's luck, the outcome is first. Otherwise, the outcome is second.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0x00E7903Eul, ACTION_CHALLENGE},
    {0xB4159670ul, ACTION_SHOOT},
};

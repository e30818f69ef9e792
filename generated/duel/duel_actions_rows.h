/* Made by statc from the pack `duel`. Edit the tables, not this file. */

static const SC_ROM char sc_action_shoot_tooltip_of[] = "Hits with a chance based on your accuracy, your luck, the target's luck and the distance. On a hit: with a chance based on the target's endurance and the target's health, the target's health becomes dead and the outcome is killed; otherwise, with a chance based on the target's endurance, the target's health becomes wounded and the outcome is wounded; otherwise, the outcome is unharmed.";
static const SC_ROM char sc_action_challenge_tooltip_of[] = "With a chance based on your reaction, your luck, the target's reaction and the target's luck, the outcome is first. Otherwise, the outcome is second.";
static const SC_ROM char sc_action_none_tooltip_of[] = "";

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_SHOOT */ {/* name */ SC_TEXT("Shoot")},
    /* ACTION_CHALLENGE */ {/* name */ SC_TEXT("Challenge")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    sc_action_shoot_tooltip_of,
    sc_action_challenge_tooltip_of,
    sc_action_none_tooltip_of,
};

const SC_ROM char action_keys[ACTION_COUNT][10] = {
    "shoot",
    "challenge",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x00E7903Eul, ACTION_CHALLENGE},
    {0xB4159670ul, ACTION_SHOOT},
};

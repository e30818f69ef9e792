/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_SHOOT */ {/* key */ SC_TEXT("shoot"), /* name */ SC_TEXT("Shoot")},
    /* ACTION_CHALLENGE */ {/* key */ SC_TEXT("challenge"), /* name */ SC_TEXT("Challenge")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    /* ACTION_SHOOT */ SC_OWN_TEXT("Hits with a chance based on your accuracy, your luck, the target's luck and the distance. On a hit: with a chance based on the target's endurance and the target's health, the target's health becomes dead and the outcome is killed; otherwise, with a chance based on the target's endurance, the target's health becomes wounded and the outcome is wounded; otherwise, the outcome is unharmed."),
    /* ACTION_CHALLENGE */ SC_OWN_TEXT("With a chance based on your reaction, your luck, the target's reaction and the target's luck, the outcome is first. Otherwise, the outcome is second."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x00E7903Eul, ACTION_CHALLENGE},
    {0xB4159670ul, ACTION_SHOOT},
};

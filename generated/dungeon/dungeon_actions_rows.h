/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM action_row actions[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* cooldown */ 0},
    /* ACTION_ENRAGE */ {/* cooldown */ 8},
};

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* key */ SC_TEXT("attack"), /* name */ SC_TEXT("attack")},
    /* ACTION_ENRAGE */ {/* key */ SC_TEXT("enrage"), /* name */ SC_TEXT("enrage")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    /* ACTION_ATTACK */ SC_OWN_TEXT("Hits with a percent chance equal to your aim minus the target's dodge. On a hit: deals damage based on your weapon's damage, your strength, your weapon's element, the target's weak to, the target's resists, your critical chance, the target's defense and chance."),
    /* ACTION_ENRAGE */ SC_OWN_TEXT("Gives you rage for 5 turns. Cooldown: 8 turns."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
    {0x842E39D3ul, ACTION_ENRAGE},
};

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM action_row actions[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* cooldown */ 0},
    /* ACTION_ENRAGE */ {/* cooldown */ 8},
    /* ACTION_REND */ {/* cooldown */ 3},
    /* ACTION_GUARD */ {/* cooldown */ 4},
    /* ACTION_MEND */ {/* cooldown */ 9},
    /* ACTION_BITE */ {/* cooldown */ 3},
    /* ACTION_HEX */ {/* cooldown */ 6},
    /* ACTION_SMASH */ {/* cooldown */ 4},
    /* ACTION_REST */ {/* cooldown */ 0},
};

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* key */ SC_TEXT("attack"), /* name */ SC_TEXT("attack")},
    /* ACTION_ENRAGE */ {/* key */ SC_TEXT("enrage"), /* name */ SC_TEXT("enrage")},
    /* ACTION_REND */ {/* key */ SC_TEXT("rend"), /* name */ SC_TEXT("rend")},
    /* ACTION_GUARD */ {/* key */ SC_TEXT("guard"), /* name */ SC_TEXT("guard")},
    /* ACTION_MEND */ {/* key */ SC_TEXT("mend"), /* name */ SC_TEXT("mend")},
    /* ACTION_BITE */ {/* key */ SC_TEXT("bite"), /* name */ SC_TEXT("bite")},
    /* ACTION_HEX */ {/* key */ SC_TEXT("hex"), /* name */ SC_TEXT("hex")},
    /* ACTION_SMASH */ {/* key */ SC_TEXT("smash"), /* name */ SC_TEXT("smash")},
    /* ACTION_REST */ {/* key */ SC_TEXT("rest"), /* name */ SC_TEXT("rest")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    /* ACTION_ATTACK */ SC_OWN_TEXT("Hits with a percent chance equal to your aim minus the target's dodge. On a hit: deals damage based on your weapon's damage, your strength, your weapon's element, the target's kind, your critical chance, the target's defense and the dice."),
    /* ACTION_ENRAGE */ SC_OWN_TEXT("Gives you rage for 5 turns. Cooldown: 8 turns."),
    /* ACTION_REND */ SC_OWN_TEXT("Deals damage equal to half of your strength. Gives the target bleeding for 4 turns. Cooldown: 3 turns."),
    /* ACTION_GUARD */ SC_OWN_TEXT("Gives you shield for 3 turns. Removes bleeding from you. Cooldown: 4 turns."),
    /* ACTION_MEND */ SC_OWN_TEXT("You recover 6-12 health. Removes poison from you. Cooldown: 9 turns."),
    /* ACTION_BITE */ SC_OWN_TEXT("Deals 1-3 damage. Gives the target poison for 3 turns. Cooldown: 3 turns."),
    /* ACTION_HEX */ SC_OWN_TEXT("Deals 2-5 damage. Gives the target weakness for 4 turns. Cooldown: 6 turns."),
    /* ACTION_SMASH */ SC_OWN_TEXT("Deals damage equal to your strength plus a roll of 1-6. Cooldown: 4 turns."),
    /* ACTION_REST */ SC_OWN_TEXT("You gain 2 maximum health. You recover health equal to 20% of your maximum health. Removes poison from you. Removes bleeding from you. Removes weakness from you."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
    {0xB4624BCFul, ACTION_BITE},
    {0x842E39D3ul, ACTION_ENRAGE},
    {0x2BD1616Eul, ACTION_GUARD},
    {0xFEB49D4Aul, ACTION_HEX},
    {0x8AE4C59Dul, ACTION_MEND},
    {0xFD003FDAul, ACTION_REND},
    {0xEABD3D97ul, ACTION_REST},
    {0xA89A1CF7ul, ACTION_SMASH},
};

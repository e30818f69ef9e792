/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const SC_ROM action_row actions[ACTION_COUNT] = {
    /* ACTION_ASCII */ {/* cooldown */ 1},
    /* ACTION_RANT */ {/* cooldown */ 2},
    /* ACTION_NITPICK */ {/* cooldown */ 0},
    /* ACTION_GLOAT */ {/* cooldown */ 3},
    /* ACTION_LIFE_AFTER_DEATH */ {/* cooldown */ 5},
    /* ACTION_IGNORE */ {/* cooldown */ 3},
    /* ACTION_FLAME */ {/* cooldown */ 0},
    /* ACTION_SOCK_PUPPET */ {/* cooldown */ 4},
};

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_ASCII */ {/* key */ SC_TEXT("ascii"), /* name */ SC_TEXT("ASCII Art Attack")},
    /* ACTION_RANT */ {/* key */ SC_TEXT("rant"), /* name */ SC_TEXT("Desperate Rant")},
    /* ACTION_NITPICK */ {/* key */ SC_TEXT("nitpick"), /* name */ SC_TEXT("Nitpick")},
    /* ACTION_GLOAT */ {/* key */ SC_TEXT("gloat"), /* name */ SC_TEXT("Gloat")},
    /* ACTION_LIFE_AFTER_DEATH */ {/* key */ SC_TEXT("life_after_death"), /* name */ SC_TEXT("Life After Death")},
    /* ACTION_IGNORE */ {/* key */ SC_TEXT("ignore"), /* name */ SC_TEXT("Ignore")},
    /* ACTION_FLAME */ {/* key */ SC_TEXT("flame"), /* name */ SC_TEXT("Flame")},
    /* ACTION_SOCK_PUPPET */ {/* key */ SC_TEXT("sock_puppet"), /* name */ SC_TEXT("Sock Puppet")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    /* ACTION_ASCII */ SC_OWN_TEXT("Deals 7-9 Pwnage. Costs 1 Douchebaggery. Requires 1 Douchebaggery. Cooldown: 1 turn."),
    /* ACTION_RANT */ SC_OWN_TEXT("Deals Pwnage based on your Ego and your Max Ego. Cooldown: 2 turns."),
    /* ACTION_NITPICK */ SC_OWN_TEXT("Deals 10 Pwnage if the target's topic is tech, or else 3."),
    /* ACTION_GLOAT */ SC_OWN_TEXT("Deals 3 Pwnage. You recover 5 Ego. Cooldown: 3 turns."),
    /* ACTION_LIFE_AFTER_DEATH */ SC_OWN_TEXT("Costs 2 Douchebaggery. Gives you Life After Death for 3 turns. Requires 2 Douchebaggery. Cooldown: 5 turns."),
    /* ACTION_IGNORE */ SC_OWN_TEXT("Gives you Thick Skin for 2 turns. Cooldown: 3 turns."),
    /* ACTION_FLAME */ SC_OWN_TEXT("Deals 3-8 Ego."),
    /* ACTION_SOCK_PUPPET */ SC_OWN_TEXT("Has a special effect. Cooldown: 4 turns."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x11F85EB0ul, ACTION_ASCII},
    {0x86584D00ul, ACTION_FLAME},
    {0xF2396D56ul, ACTION_GLOAT},
    {0x7E3F1843ul, ACTION_IGNORE},
    {0x924C315Bul, ACTION_LIFE_AFTER_DEATH},
    {0x0367EDEDul, ACTION_NITPICK},
    {0x919B73A6ul, ACTION_RANT},
    {0x0E01FA5Ful, ACTION_SOCK_PUPPET},
};

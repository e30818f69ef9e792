/* Made by statc from the pack `forum`. Edit the tables, not this file. */

static const SC_ROM char sc_action_ascii_tooltip_of[] = "Deals 7-9 Pwnage. Costs 1 Douchebaggery. Requires 1 Douchebaggery. Cooldown: 1 turn.";
static const SC_ROM char sc_action_rant_tooltip_of[] = "Deals Pwnage based on your Ego and your Max Ego. Cooldown: 2 turns.";
static const SC_ROM char sc_action_nitpick_tooltip_of[] = "Deals 10 Pwnage if the target's topic is tech, or else 3.";
static const SC_ROM char sc_action_gloat_tooltip_of[] = "Deals 3 Pwnage. You recover 5 Ego. Cooldown: 3 turns.";
static const SC_ROM char sc_action_life_after_death_tooltip_of[] = "Costs 2 Douchebaggery. Gives you Life After Death for 3 turns. Requires 2 Douchebaggery. Cooldown: 5 turns.";
static const SC_ROM char sc_action_ignore_tooltip_of[] = "Gives you Thick Skin for 2 turns. Cooldown: 3 turns.";
static const SC_ROM char sc_action_flame_tooltip_of[] = "Deals 3-8 Ego.";
static const SC_ROM char sc_action_sock_puppet_tooltip_of[] = "Has a special effect. Cooldown: 4 turns.";
static const SC_ROM char sc_action_none_tooltip_of[] = "";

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
    /* ACTION_ASCII */ {/* name */ SC_TEXT("ASCII Art Attack")},
    /* ACTION_RANT */ {/* name */ SC_TEXT("Desperate Rant")},
    /* ACTION_NITPICK */ {/* name */ SC_TEXT("Nitpick")},
    /* ACTION_GLOAT */ {/* name */ SC_TEXT("Gloat")},
    /* ACTION_LIFE_AFTER_DEATH */ {/* name */ SC_TEXT("Life After Death")},
    /* ACTION_IGNORE */ {/* name */ SC_TEXT("Ignore")},
    /* ACTION_FLAME */ {/* name */ SC_TEXT("Flame")},
    /* ACTION_SOCK_PUPPET */ {/* name */ SC_TEXT("Sock Puppet")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    sc_action_ascii_tooltip_of,
    sc_action_rant_tooltip_of,
    sc_action_nitpick_tooltip_of,
    sc_action_gloat_tooltip_of,
    sc_action_life_after_death_tooltip_of,
    sc_action_ignore_tooltip_of,
    sc_action_flame_tooltip_of,
    sc_action_sock_puppet_tooltip_of,
    sc_action_none_tooltip_of,
};

const SC_ROM char action_keys[ACTION_COUNT][17] = {
    "ascii",
    "rant",
    "nitpick",
    "gloat",
    "life_after_death",
    "ignore",
    "flame",
    "sock_puppet",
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

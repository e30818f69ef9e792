/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const action_row actions[ACTION_COUNT] = {
    /* ACTION_ASCII */ {/* cooldown */ 1},
    /* ACTION_RANT */ {/* cooldown */ 2},
    /* ACTION_NITPICK */ {/* cooldown */ 0},
    /* ACTION_GLOAT */ {/* cooldown */ 3},
    /* ACTION_LIFE_AFTER_DEATH */ {/* cooldown */ 5},
    /* ACTION_IGNORE */ {/* cooldown */ 3},
    /* ACTION_FLAME */ {/* cooldown */ 0},
    /* ACTION_SOCK_PUPPET */ {/* cooldown */ 4},
};

const action_text_row action_texts[ACTION_COUNT] = {
    {"ascii", /* name */ "ASCII Art Attack"},
    {"rant", /* name */ "Desperate Rant"},
    {"nitpick", /* name */ "Nitpick"},
    {"gloat", /* name */ "Gloat"},
    {"life_after_death", /* name */ "Life After Death"},
    {"ignore", /* name */ "Ignore"},
    {"flame", /* name */ "Flame"},
    {"sock_puppet", /* name */ "Sock Puppet"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_ASCII: return "Deals 7-9 Pwnage. Costs 1 Douchebaggery. Requires 1 Douchebaggery. Cooldown: 1 turn.";
    case ACTION_RANT: return "Deals Pwnage based on your Ego and your Max Ego. Cooldown: 2 turns.";
    case ACTION_NITPICK: return "Deals 10 Pwnage if the target's topic is tech, or else 3.";
    case ACTION_GLOAT: return "Deals 3 Pwnage. You recover 5 Ego. Cooldown: 3 turns.";
    case ACTION_LIFE_AFTER_DEATH: return "Costs 2 Douchebaggery. Gives you Life After Death for 3 turns. Requires 2 Douchebaggery. Cooldown: 5 turns.";
    case ACTION_IGNORE: return "Gives you Thick Skin for 2 turns. Cooldown: 3 turns.";
    case ACTION_FLAME: return "Deals 3-8 Ego.";
    case ACTION_SOCK_PUPPET: return "Has a special effect. Cooldown: 4 turns.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0x11F85EB0ul, ACTION_ASCII},
    {0x86584D00ul, ACTION_FLAME},
    {0xF2396D56ul, ACTION_GLOAT},
    {0x7E3F1843ul, ACTION_IGNORE},
    {0x924C315Bul, ACTION_LIFE_AFTER_DEATH},
    {0x0367EDEDul, ACTION_NITPICK},
    {0x919B73A6ul, ACTION_RANT},
    {0x0E01FA5Ful, ACTION_SOCK_PUPPET},
};

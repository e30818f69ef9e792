/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

static const SC_ROM char sc_action_attack_tooltip_of[] = "Hits with a percent chance equal to your aim minus the target's dodge. On a hit: deals damage based on your weapon's damage, your strength, your weapon's element, the target's weak to, the target's resists, your critical chance, the target's defense and chance.";
static const SC_ROM char sc_action_enrage_tooltip_of[] = "Gives you rage for 5 turns. Cooldown: 8 turns.";
static const SC_ROM char sc_action_none_tooltip_of[] = "";

const SC_ROM action_row actions[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* cooldown */ 0},
    /* ACTION_ENRAGE */ {/* cooldown */ 8},
};

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* name */ SC_TEXT("attack")},
    /* ACTION_ENRAGE */ {/* name */ SC_TEXT("enrage")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    sc_action_attack_tooltip_of,
    sc_action_enrage_tooltip_of,
    sc_action_none_tooltip_of,
};

const SC_ROM char action_keys[ACTION_COUNT][7] = {
    "attack",
    "enrage",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
    {0x842E39D3ul, ACTION_ENRAGE},
};

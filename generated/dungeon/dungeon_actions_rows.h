/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const action_row actions[ACTION_COUNT] = {
    /* ACTION_ATTACK */ {/* cooldown */ 0},
    /* ACTION_ENRAGE */ {/* cooldown */ 8},
};

const action_text_row action_texts[ACTION_COUNT] = {
    {"attack", /* name */ "attack"},
    {"enrage", /* name */ "enrage"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_ATTACK: return "Hits with a percent chance equal to your aim minus the target's dodge. On a hit: deals damage based on your weapon's damage, your strength, your weapon's element, the target's weak to, the target's resists, your critical chance, the target's defense and chance.";
    case ACTION_ENRAGE: return "Gives you rage for 5 turns. Cooldown: 8 turns.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0x4595B8FDul, ACTION_ATTACK},
    {0x842E39D3ul, ACTION_ENRAGE},
};

/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const action_text_row action_texts[ACTION_COUNT] = {
    {"strike", /* name */ "Strike"},
    {"fire_wall", /* name */ "Wall of Fire"},
    {"mend", /* name */ "Mend"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_STRIKE: return "The result depends on your Accuracy, the target's Deflection and chance. Deals damage based on your Might and the result. The outcome is miss, glance, hit or crit.";
    case ACTION_FIRE_WALL: return "For each target: the result depends on your Accuracy, the target's Reflex and chance; deals damage based on your Might and the result; the outcome is miss, glance, hit or crit.";
    case ACTION_MEND: return "The target recovers Health based on your Might.";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0xEE0BD7F1ul, ACTION_FIRE_WALL},
    {0x8AE4C59Dul, ACTION_MEND},
    {0x25B4AF4Ful, ACTION_STRIKE},
};

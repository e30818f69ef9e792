/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_STRIKE */ {/* key */ SC_TEXT("strike"), /* name */ SC_TEXT("Strike")},
    /* ACTION_FIRE_WALL */ {/* key */ SC_TEXT("fire_wall"), /* name */ SC_TEXT("Wall of Fire")},
    /* ACTION_MEND */ {/* key */ SC_TEXT("mend"), /* name */ SC_TEXT("Mend")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    /* ACTION_STRIKE */ SC_OWN_TEXT("The result depends on your Accuracy, the target's Deflection and the dice. Deals damage based on your Might and the result. The outcome is miss, glance, hit or crit."),
    /* ACTION_FIRE_WALL */ SC_OWN_TEXT("For each target: the result depends on your Accuracy, the target's Reflex and the dice; deals damage based on your Might and the result; the outcome is miss, glance, hit or crit."),
    /* ACTION_MEND */ SC_OWN_TEXT("The target recovers Health based on your Might."),
    SC_OWN_TEXT(""),
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0xEE0BD7F1ul, ACTION_FIRE_WALL},
    {0x8AE4C59Dul, ACTION_MEND},
    {0x25B4AF4Ful, ACTION_STRIKE},
};

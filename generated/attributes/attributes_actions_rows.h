/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

static const SC_ROM char sc_action_strike_tooltip_of[] = "The result depends on your Accuracy, the target's Deflection and chance. Deals damage based on your Might and the result. The outcome is miss, glance, hit or crit.";
static const SC_ROM char sc_action_fire_wall_tooltip_of[] = "For each target: the result depends on your Accuracy, the target's Reflex and chance; deals damage based on your Might and the result; the outcome is miss, glance, hit or crit.";
static const SC_ROM char sc_action_mend_tooltip_of[] = "The target recovers Health based on your Might.";
static const SC_ROM char sc_action_none_tooltip_of[] = "";

const SC_ROM action_text_row action_texts[ACTION_COUNT] = {
    /* ACTION_STRIKE */ {/* name */ SC_TEXT("Strike")},
    /* ACTION_FIRE_WALL */ {/* name */ SC_TEXT("Wall of Fire")},
    /* ACTION_MEND */ {/* name */ SC_TEXT("Mend")},
};

static const SC_ROM char *const SC_ROM sc_action_tooltips[] = {
    sc_action_strike_tooltip_of,
    sc_action_fire_wall_tooltip_of,
    sc_action_mend_tooltip_of,
    sc_action_none_tooltip_of,
};

const SC_ROM char action_keys[ACTION_COUNT][10] = {
    "strike",
    "fire_wall",
    "mend",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_actions_by_name[] = {
    {0xEE0BD7F1ul, ACTION_FIRE_WALL},
    {0x8AE4C59Dul, ACTION_MEND},
    {0x25B4AF4Ful, ACTION_STRIKE},
};

/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const action_text_row action_texts[ACTION_COUNT] = {
    {"strike", /* name */ "Strike"},
    {"fire_wall", /* name */ "Wall of Fire"},
    {"mend", /* name */ "Mend"},
};

const char *action_tooltip(action_id id)
{
    switch (id) {
    case ACTION_STRIKE: return "";
    case ACTION_FIRE_WALL: return "";
    case ACTION_MEND: return "";
    default: return "";
    }
}

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_actions_by_name[] = {
    {0xEE0BD7F1ul, ACTION_FIRE_WALL},
    {0x8AE4C59Dul, ACTION_MEND},
    {0x25B4AF4Ful, ACTION_STRIKE},
};

/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const stat_text_row stat_texts[STAT_COUNT] = {
    {"endurance", /* name */ "endurance", /* labels */ {2, {"normal", "good"}}},
    {"accuracy", /* name */ "accuracy", /* labels */ {2, {"normal", "good"}}},
    {"reaction", /* name */ "reaction", /* labels */ {2, {"normal", "good"}}},
    {"luck", /* name */ "luck", /* labels */ {2, {"normal", "good"}}},
};

/* In the order of their keys, with the hashes by which saves know them. */
static const sc_key sc_stats_by_name[] = {
    {0x709AAFA4ul, STAT_ACCURACY},
    {0xED4109A6ul, STAT_ENDURANCE},
    {0xF70FF370ul, STAT_LUCK},
    {0x2925B92Aul, STAT_REACTION},
};

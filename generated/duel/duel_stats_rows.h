/* Made by statc from the pack `duel`. Edit the tables, not this file. */

const SC_ROM stat_text_row stat_texts[STAT_COUNT] = {
    /* STAT_ENDURANCE */ {/* name */ SC_TEXT("endurance"), /* labels */ {2, {SC_TEXT("normal"), SC_TEXT("good")}}},
    /* STAT_ACCURACY */ {/* name */ SC_TEXT("accuracy"), /* labels */ {2, {SC_TEXT("normal"), SC_TEXT("good")}}},
    /* STAT_REACTION */ {/* name */ SC_TEXT("reaction"), /* labels */ {2, {SC_TEXT("normal"), SC_TEXT("good")}}},
    /* STAT_LUCK */ {/* name */ SC_TEXT("luck"), /* labels */ {2, {SC_TEXT("normal"), SC_TEXT("good")}}},
};

const SC_ROM char stat_keys[STAT_COUNT][10] = {
    "endurance",
    "accuracy",
    "reaction",
    "luck",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_stats_by_name[] = {
    {0x709AAFA4ul, STAT_ACCURACY},
    {0xED4109A6ul, STAT_ENDURANCE},
    {0xF70FF370ul, STAT_LUCK},
    {0x2925B92Aul, STAT_REACTION},
};

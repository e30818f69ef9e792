/* Made by statc from the pack `attributes`. Edit the tables, not this file. */

const SC_ROM outcome_row outcomes[OUTCOME_COUNT] = {
    /* OUTCOME_MISS */ {/* from */ 0, /* success */ 0, /* factor_x10 */ 0},
    /* OUTCOME_GLANCE */ {/* from */ 25, /* success */ 1, /* factor_x10 */ 5},
    /* OUTCOME_HIT */ {/* from */ 50, /* success */ 1, /* factor_x10 */ 10},
    /* OUTCOME_CRIT */ {/* from */ 100, /* success */ 1, /* factor_x10 */ 15},
};

const SC_ROM char outcome_keys[OUTCOME_COUNT][7] = {
    "miss",
    "glance",
    "hit",
    "crit",
};

static const SC_ROM outcome_id sc_outcomes_by_name[] = {
    OUTCOME_CRIT,
    OUTCOME_GLANCE,
    OUTCOME_HIT,
    OUTCOME_MISS,
};

/* What the test and the driver agree on. A call is one line: its name, a creature and CALL_VALUES numbers. */
#ifndef PROPERTIES_PROTOCOL_H
#define PROPERTIES_PROTOCOL_H

enum { CREATURES = 3, CALL_VALUES = 5, MOST_SHOWN = 500 };

typedef enum {
    DO_FORMULA,  /* formula, other creature, arguments */
    DO_SEED,     /* the generator's four numbers */
    DO_RAND,     /* count */
    DO_CHANCE,   /* a, b */
    DO_ROLL,     /* count, sides, bonus */
    DO_SPAWN,    /* kind */
    DO_SET_KIND, /* kind */
    DO_SET_BASE, /* stat, value */
    DO_TICK,
    DO_RELOAD,    /* the creature to load the save into */
    DO_METER_ADD, /* meter, amount */
    DO_NEXT_TURN, /* meter, count */
    DO_EQUIP,     /* item */
    DO_EQUIP_IN,  /* slot, item */
    DO_UNEQUIP,   /* slot */
    DO_SET_STATE, /* slot, value */
    DO_APPLY,     /* effect */
    DO_REMOVE,    /* effect */
    DO_ACT,       /* action, target or -1, arguments, whether to pass NULL for them */
    DO_ACT_TYPED, /* action, target, arguments */
    DO_ACT_ALL,   /* action, targets as the digits 1 to CREATURES from the right, arguments */
    CALL_NAMES
} CallName;

#define CALL_SPELLINGS                                                                                   \
    "formula", "seed", "rand", "chance", "roll", "spawn", "set_kind", "set_base", "tick", "reload",      \
        "meter_add", "next_turn", "equip", "equip_in", "unequip", "set_state", "apply", "remove", "act", \
        "act_typed", "act_all"

typedef enum {
    OK,
    INVALID,
    OUT_OF_RANGE,
    UNIQUE,
    IMMUNE,
    FULL,
    DEAD,
    COOLDOWN,
    REQUIREMENT,
    BUSY,
    ANSWERS
} Answer;

#define ANSWER_SPELLINGS \
    "ok", "invalid", "out of range", "unique", "immune", "full", "dead", "cooldown", "requirement", "busy"

#endif

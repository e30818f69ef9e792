/* The lower stage: all of a pack's code in integer form, and what a creature has to store. */
#ifndef STATC_PROGRAM_H
#define STATC_PROGRAM_H

#include "lower/ir.h"

typedef enum {
    REFRESH_LIST,    /* all that the change can reach, in order */
    REFRESH_CASCADE, /* its direct readers; each passes a change on to its own */
    REFRESH_SWEEP    /* its direct readers, which are marked as due for the program's sweep */
} RefreshKind;

/* The stats to calculate after something has changed. */
typedef struct {
    Indexes stats;
    RefreshKind kind;
    bool moves_max; /* some meter's max can change */
} Refresh;

/* The results of a stat's two functions. */
enum { CALCULATED_TOTAL, CALCULATED_RAW };
enum {
    EXPLAINED_FORMULA,
    EXPLAINED_GEAR,
    EXPLAINED_EFFECTS,
    EXPLAINED_SCALED,
    EXPLAINED_RAW,
    EXPLAINED_COUNT
};

typedef struct {
    Range base, raw, total;
    bool plain;       /* its total is its base, so it has no code and no second copy */
    bool stores_base; /* the base can be set, and is not the total */
    bool stores_raw;  /* a formula reads the raw value, and it is not the total */
    bool broken;
    Index place_in_sweep; /* or NO_INDEX */
    Function calculate, explain;
} StatCode;

static inline bool can_set_base(const StatCode *code)
{
    return code->plain || code->stores_base;
}

typedef struct {
    const Script *script;
    Function function; /* its parameters are the script's creatures, and `amount` on `hurt` */
} ScriptCode;

typedef struct {
    Function allows;
    bool needs_target;
} ActionCode;

typedef struct {
    const Rules *rules;
    Function *formulas; /* these run parallel to the rules' own arrays */
    Function *weights;
    StatCode *stats;
    Range *meters, *bonuses, *gear_bonuses;
    ActionCode *actions;
    ScriptCode *scripts;
    Refresh *refresh[INPUT_KINDS];
    Indexes sweep; /* in order; each is calculated if it is due, and makes its readers due if it changes */
    Range states;  /* of every slot */
    Wide longest_apply; /* the most turns that an `apply ... for` can give */
    Range values;       /* all that a stat, a layer or a meter can be */
} Program;

Program *lower_pack(Context *context, const Rules *rules);

/* The id that stands for none: the top of the narrowest unsigned type that has it to spare. */
static inline Wide none_id(size_t count)
{
    return count <= UINT8_MAX ? UINT8_MAX : count <= UINT16_MAX ? UINT16_MAX : UINT32_MAX;
}

/* What a cell of this column can read as. */
Range column_range(const Column *column);

bool has_scripts(const Rules *rules, Trigger on);

#endif

/* The lower stage: all of a pack's code in integer form, and what a creature has to store. */
#ifndef STATC_PROGRAM_H
#define STATC_PROGRAM_H

#include "lower/ir.h"

/* The stats to calculate after something has changed, in order. */
typedef struct {
    Indexes stats;
    bool cascade;   /* these are only its direct readers; each passes a change on to its own */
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
    Function calculate, explain;
} StatCode;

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
    Range states; /* of every slot */
    Range values; /* all that a stat, a layer or a meter can be */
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

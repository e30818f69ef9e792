/* The exact evaluator. It serves `eval`, `query`, row checks and the folding of constants. */
#ifndef STATC_EVALUATE_H
#define STATC_EVALUATE_H

#include "rules/expr.h"

typedef struct {
    Fraction number; /* 0 where it is none */
    Index member;    /* NO_INDEX where it is none */
    Value cell;      /* text, dice or a set */
    bool none;
    bool missing; /* a row that was looked for by its key and is not there */
} Result;

typedef struct Known Known;
struct Known {
    const Variable *variable;
    Result value;
    const Known *next;
};

/* The tree reads no creature and rolls nothing. False after an error, such as a division by 0. */
bool evaluate(Context *context, const Expr *expr, const Known *known, Result *result);

/* Answers for the creatures that a tree reads. `row` is the effect of `stacks` or the item of `wears`. */
typedef struct Creatures Creatures;
struct Creatures {
    Result (*read)(Creatures *creatures, const Expr *reading, Result creature, Index row);
};

/* The same for a tree that may read creatures. */
bool evaluate_with(Context *context, const Expr *expr, const Known *known, Creatures *creatures,
                   Result *result);

/* Whether a condition holds for one row. */
bool evaluate_for_row(Context *context, const Expr *condition, const Variable *variable, Index row,
                      bool *holds);

/* Adds to the error about a cell whose row may be missing. */
void help_with_default(Context *context, const Column *column);

Result cell_result(const Type *type, Value value, bool filled);

#endif

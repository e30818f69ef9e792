/* What the files of the lower stage share. */
#ifndef STATC_LOWERER_H
#define STATC_LOWERER_H

#include "lower/exact.h"
#include "lower/program.h"

/* A value of any sort. */
typedef struct {
    Exact number;
    const Ir *ir;   /* a row, an enum value or a creature */
    bool optional;  /* it can be none: an empty slot or cell */
    bool can_miss;  /* it can be none: a key that no row has */
    bool unchecked; /* a parameter: the game may pass none, but then must not have its columns read */
} Lowered;

typedef struct Binding Binding;
struct Binding {
    Lowered value;
    const Variable *variable;
    const Binding *next;
};

/* What a condition has shown about an expression, in the code that it guards. */
typedef struct Fact Fact;
struct Fact {
    Fraction bound;
    IrKind relation; /* to `bound`; IR_FILLED if the fact is that it is not none */
    const Expr *expr;
    const Fact *next;
};

typedef struct {
    Builder build;
    Context *context;
    const Rules *rules;
    Program *program;
    const Binding *bindings;
    const Fact *facts;
    bool failed; /* an error was reported here or in something read here, so ranges mean nothing now */
} Lowerer;

typedef struct {
    const Ir *ir;
    const Fact *if_true, *if_false;
} Condition;

/* functions.c */
Lowerer start_function(Context *context, Program *program, Function *function, Span span);
Local *add_parameter(Lowerer *lowerer, const Variable *variable);
void bind(Lowerer *lowerer, const Variable *variable, Lowered value);

/* Prunes the function and reports a value past `max_bits`. False if it has had any error. */
bool finish_function(Lowerer *lowerer);

/* Reports an error unless one has made the ranges meaningless. True if help is worth adding. */
bool lowering_error(Lowerer *lowerer, Span span, const char *problem);
const char *bounds_text(Lowerer *lowerer, Exact value);
void lower_formulas(Context *context, Program *program);

/* expressions.c */
Lowered lower_expr(Lowerer *lowerer, const Expr *expr);
Exact lower_number(Lowerer *lowerer, const Expr *expr);
const Ir *lower_floored(Lowerer *lowerer, const Expr *expr);
Lowered keep_value(Lowerer *lowerer, Keeper *keep, const char *name, Lowered value);
Lowered lowered_number(Exact number);
Lowered lowered_integer(const Ir *ir);
Lowered lowered_member(Lowerer *lowerer, ValueType type, Index member);

/* conditions.c */
Condition lower_condition(Lowerer *lowerer, const Expr *expr);
Lowered apply_facts(Lowerer *lowerer, const Expr *expr, Lowered value);

/* Statements that are made between these two go into a block of their own. */
typedef struct {
    Block block, *outer;
    const Fact *outer_facts;
    Lowered value;
} Branch;

void enter_branch(Lowerer *lowerer, Branch *branch, const Fact *facts);
void leave_branch(Lowerer *lowerer, Branch *branch);

/* The value of whichever branch the condition picks, with only that one's statements run. */
Lowered choose(Lowerer *lowerer, const Ir *condition, Branch *yes, Branch *no);

/* reads.c: cells, rows, creatures and dice. */
Lowered lower_read(Lowerer *lowerer, const Expr *expr);
const Ir *is_present(Lowerer *lowerer, Lowered member);

/* stats.c, refresh.c and scripts.c */
void lower_stats(Context *context, Program *program);
void plan_refreshes(Arena *arena, Program *program);
void lower_scripts(Context *context, Program *program);

#endif

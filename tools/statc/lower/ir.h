/* The integer form that C is printed from: statements, and pure expressions that know their ranges. */
#ifndef STATC_IR_H
#define STATC_IR_H

#include "lower/range.h"
#include "rules/rules.h"

typedef struct Ir Ir;

typedef struct {
    const char *name; /* a wish; the emitter makes it legal and unique */
    ValueType type;
    Range range;
    const Ir *definition; /* set if it is assigned once, and its one use may take the expression instead */
    bool is_parameter;
    bool clamp_on_entry;
    size_t uses;
    Index index;
} Local;

typedef enum {
    IR_CONSTANT,
    IR_MEMBER, /* a row or an enum value; none if `index` is NO_INDEX */
    IR_LOCAL,
    IR_ARGUMENT, /* of an action, as the game passed it */

    /* Reads of the creature `local`, at `index`. Each is one load. */
    IR_STAT,
    IR_RAW,
    IR_BASE,
    IR_METER,
    IR_BONUS,
    IR_STATE,
    IR_KIND,

    IR_WORN,
    IR_GEAR_BONUS, /* the part of a bonus that comes from gear */
    IR_STACKS,
    IR_WEARS,

    IR_NEGATE,
    IR_ADD,
    IR_SUBTRACT,
    IR_MULTIPLY,
    IR_QUOTIENT, /* of a dividend that is not negative and a positive divisor */
    IR_REMAINDER,
    IR_ISQRT,

    IR_LESS,
    IR_AT_MOST,
    IR_GREATER,
    IR_AT_LEAST,
    IR_EQUAL,
    IR_NOT_EQUAL,
    IR_AND,
    IR_OR,
    IR_NOT,
    IR_SELECT,

    IR_CELL,
    IR_FILLED,
    IR_IN, /* the parts are the row that holds the set, and the member */
    IR_LOOKUP,
    IR_FIND,
    IR_EXISTS, /* whether an argument is an id, and no gap */

    /* These draw from the generator, so each is the whole value of an assignment. */
    IR_DICE,  /* count and sides; each die counts from 0 */
    IR_ROLL,  /* the dice in `column` of a row */
    IR_CHANCE /* numerator and denominator */
} IrKind;

/* x * multiplier >> shift equals the quotient for every x in range. The multiplier is 0 if there is none. */
typedef struct {
    uint32_t multiplier;
    int shift;
} Reciprocal;

typedef VECTOR(const Ir *) Irs;

struct Ir {
    Range range; /* of a number; a constant is its only value */
    IrKind kind;
    ValueType type;
    Span span;
    Irs parts;
    Local *local;
    const Column *column;
    Index index;
    Reciprocal reciprocal;
};

typedef enum {
    OP_ASSIGN,
    OP_IF,
    OP_REPEAT, /* the body, while counting `local` down to 0 */
    OP_RETURN,
    OP_REFUSE, /* an action, for the reason `index` */

    /* Changes to the creature `local`, at `index`. */
    OP_PUT_METER,
    OP_HARM, /* puts a vital meter, and fires `hurt` if that lowered it */
    OP_PUT_BASE,
    OP_PUT_STATE,
    OP_APPLY, /* the values are the effect and, if they are given, its turns */
    OP_REMOVE,
    OP_SETTLE,

    OP_CALL,   /* the game's function `index` */
    OP_OUTCOME /* `index`, or the one that a value names */
} OpKind;

typedef enum { REFUSE_INVALID, REFUSE_REQUIREMENT } Refusal;

typedef struct Op Op;
typedef VECTOR(Op) Block;

struct Op {
    OpKind kind;
    Local *local;
    Index index;
    Irs values;
    Block body, otherwise;
    const char *comment;
};

typedef VECTOR(Local *) Locals;

typedef struct {
    Locals locals; /* the parameters come first */
    size_t parameter_count;
    Block block;
    Irs results;         /* read after the block has run */
    int decimals;        /* the result is scaled by 10 to this; -1 if no power of ten would do */
    bool stores_results; /* through a pointer, rather than returning one */
} Function;

/* Where new expressions and statements go. */
typedef struct {
    Arena *arena;
    Function *function;
    Block *block;
    Span span;
    Wide most; /* the largest value that `max_bits` allows */
} Builder;

static inline bool is_constant(const Ir *ir)
{
    return ir->kind == IR_CONSTANT;
}

static inline bool is_exactly(const Ir *ir, Wide value)
{
    return is_constant(ir) && ir->range.low == value;
}

static inline bool is_inlined(const Local *local)
{
    return local->definition && local->uses == 1;
}

/* ir.c: expressions. Each folds what the ranges decide. */
Ir *ir_new(Builder *builder, IrKind kind, Range range, const Ir *first, const Ir *second);
const Ir *ir_constant(Builder *builder, Wide value);
const Ir *ir_member(Builder *builder, ValueType type, Index member);
const Ir *ir_local(Builder *builder, Local *local, Range range);
const Ir *ir_read(Builder *builder, IrKind kind, Local *creature, Index index, Range range);
const Ir *ir_narrow(Builder *builder, const Ir *ir, Range range);
const Ir *ir_negate(Builder *builder, const Ir *ir);
const Ir *ir_add(Builder *builder, const Ir *a, const Ir *b);
const Ir *ir_subtract(Builder *builder, const Ir *a, const Ir *b);
const Ir *ir_multiply(Builder *builder, const Ir *a, const Ir *b);
const Ir *ir_scale(Builder *builder, const Ir *ir, Wide factor);
const Ir *ir_compare(Builder *builder, IrKind kind, const Ir *a, const Ir *b);
const Ir *ir_compare_to(Builder *builder, IrKind kind, const Ir *a, Wide b);
const Ir *ir_not(Builder *builder, const Ir *condition);
const Ir *ir_logic(Builder *builder, IrKind kind, const Ir *a, const Ir *b);
const Ir *ir_select(Builder *builder, const Ir *condition, const Ir *a, const Ir *b);
const Ir *ir_extreme(Builder *builder, const Ir *a, const Ir *b, bool highest);
const Ir *ir_clamp(Builder *builder, const Ir *value, const Ir *low, const Ir *high);
const Ir *ir_abs(Builder *builder, const Ir *ir);
bool same_ir(const Ir *a, const Ir *b);

/* division.c */
const Ir *ir_floor_divide(Builder *builder, const Ir *dividend, const Ir *positive_divisor);
const Ir *ir_floor_remainder(Builder *builder, const Ir *dividend, const Ir *positive_divisor);

/* A number that the expression, as written, is a multiple of; and the expression without a divisor of that.
 */
Wide ir_factor(const Ir *ir);
const Ir *ir_without_factor(Builder *builder, const Ir *ir, Wide factor);

/* blocks.c: statements. */
Local *new_local(Builder *builder, const char *name, ValueType type, Range range);
Op *add_op(Builder *builder, OpKind kind, Local *local, const Ir *value);
void assign(Builder *builder, Local *local, const Ir *value);
void add_if(Builder *builder, const Ir *condition, Block body, Block otherwise);

/* An expression that is cheap to use more than once. */
const Ir *share(Builder *builder, const char *name, const Ir *ir);

/* The value as it is now, whatever later statements change. */
const Ir *pin(Builder *builder, const char *name, const Ir *ir);

/* Drops what nothing uses, and counts the uses of each local. */
void prune(Function *function);

/* The innermost expression that can leave -most..most, or NULL. */
const Ir *find_overflow(const Function *function, Wide most);

/* choices.c: rewrites a pruned function so that cc65 compiles it correctly. */
void separate_choices(Builder *builder);

#endif

/* The typed tree that every expression becomes. The evaluator and the lowering both walk it. */
#ifndef STATC_EXPR_H
#define STATC_EXPR_H

#include "schema/model.h"

typedef enum {
    SORT_NUMBER,
    SORT_BOOL, /* a number too, 0 or 1 */
    SORT_ROW,
    SORT_ENUM,
    SORT_CREATURE,
    SORT_SET,
    SORT_DICE,
    SORT_TEXT
} Sort;

/* A set has the table or the enumeration of its members. */
typedef struct {
    Sort sort;
    const Table *table;
    const Enumeration *enumeration;
} ValueType;

typedef struct Expr Expr;

typedef struct {
    const char *name;
    Span span;
    ValueType type;
    const Type *declared; /* of a parameter that is not a creature */
    const Expr *value;    /* of a `let` */
} Variable;

typedef VECTOR(Variable *) Variables;

typedef enum {
    EXPR_NUMBER,
    EXPR_TEXT,
    EXPR_MEMBER, /* a row or an enum value; none if `index` is NO_INDEX */
    EXPR_VARIABLE,

    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_POWER, /* to `number` */
    EXPR_MIN,
    EXPR_MAX,
    EXPR_CLAMP,
    EXPR_ABS,
    EXPR_MOD,
    EXPR_ISQRT,
    EXPR_ROUND,

    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_EQUAL,
    EXPR_NOT_EQUAL,
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_IN,
    EXPR_FILLED, /* whether a cell is not none */
    EXPR_IF,
    EXPR_CALL,

    EXPR_CELL,   /* `column` of a row */
    EXPR_LOOKUP, /* the last row whose `column` is at most a number */
    EXPR_FIND,   /* the row with this key */

    /* The first part of these is a creature, and `index` is the stat, meter or slot. */
    EXPR_STAT,
    EXPR_RAW,
    EXPR_BASE,
    EXPR_METER,
    EXPR_KIND,
    EXPR_WORN,
    EXPR_STATE,
    EXPR_STACKS,
    EXPR_WEARS,

    EXPR_DICE,
    EXPR_ROLL,
    EXPR_CHANCE
} ExprKind;

typedef VECTOR(Expr *) Exprs;

typedef struct {
    const char *name;
    Cell source;
    Variables parameters;
    Expr *body; /* NULL if it has an error */
} Formula;

struct Expr {
    Fraction number;
    ExprKind kind;
    ValueType type;
    Span span;
    Exprs parts;
    const char *text;
    const Variable *variable;
    const Column *column;
    const Formula *formula;
    Index index;
    Dice dice;
    Rounding rounding;
    bool constant; /* reads no variable and rolls nothing */
    bool rolls;
    int depth, terms; /* with calls expanded */
};

static inline bool is_numeric(ValueType type)
{
    return type.sort == SORT_NUMBER || type.sort == SORT_BOOL;
}

static inline bool is_member(ValueType type)
{
    return type.sort == SORT_ROW || type.sort == SORT_ENUM;
}

static inline ValueType row_of(const Table *table)
{
    return (ValueType){.sort = SORT_ROW, .table = table};
}

/* Whether a value of one type can stand for the other. */
bool same_type(ValueType a, ValueType b);

/* How a cell of this type reads in a formula. False if it cannot be read. */
bool value_type_of(const Type *type, ValueType *value);

size_t member_count(ValueType type);
const char *member_name(Arena *arena, ValueType type, Index member);

/* "a number", "a row of `items`". */
const char *describe_type(Arena *arena, ValueType type);

/* Whether two trees give the same value, given the same variables. */
bool same_expr(const Expr *a, const Expr *b);

/* Visits a tree and the formulas that it calls, parents first. */
typedef struct Visitor Visitor;
struct Visitor {
    void (*visit)(Visitor *visitor, const Expr *expr);
};

void walk_expr(Visitor *visitor, const Expr *expr);

#endif

#include "terms.h"

typedef struct {
    const char *spelling;
    int binding; /* TIGHTEST for a function */
} Notation;

static const Notation notations[] = {
    [NEGATE] = {"-", BINDS_SIGN},      [ADD] = {"+", BINDS_ADD},           [SUBTRACT] = {"-", BINDS_ADD},
    [MULTIPLY] = {"*", BINDS_TIMES},   [DIVIDE] = {"/", BINDS_TIMES},      [RAISE] = {"^", BINDS_SIGN},
    [MOD] = {"mod", TIGHTEST},         [MIN] = {"min", TIGHTEST},          [MAX] = {"max", TIGHTEST},
    [CLAMP] = {"clamp", TIGHTEST},     [ABS] = {"abs", TIGHTEST},          [ISQRT] = {"isqrt", TIGHTEST},
    [FLOOR] = {"floor", TIGHTEST},     [CEIL] = {"ceil", TIGHTEST},        [ROUND] = {"round", TIGHTEST},
    [TRUNC] = {"trunc", TIGHTEST},     [LESS] = {"<", BINDS_COMPARE},      [AT_MOST] = {"<=", BINDS_COMPARE},
    [MORE] = {">", BINDS_COMPARE},     [AT_LEAST] = {">=", BINDS_COMPARE}, [EQUAL] = {"==", BINDS_COMPARE},
    [UNEQUAL] = {"!=", BINDS_COMPARE}, [AND] = {"and", BINDS_AND},         [OR] = {"or", BINDS_OR},
    [NOT] = {"not ", BINDS_NOT},       [IN] = {"in", BINDS_COMPARE},       [IF] = {"if", TIGHTEST},
    [ROLL] = {"roll", TIGHTEST},       [CHANCE] = {"chance", TIGHTEST},
};

double larger(double a, double b)
{
    return a > b ? a : b;
}

Term *leaf(Operation operation, int id, double size, const char *text)
{
    Term *term = NEW(test_arena, Term);
    *term = (Term){.operation = operation,
                   .id = id,
                   .table = NUMBERS,
                   .text = text,
                   .binding = TIGHTEST,
                   .size = size,
                   .fineness = 1,
                   .widest = size};
    return term;
}

const Term *number_term(int64_t value, int64_t scale)
{
    bool as_percent = scale >= 100 && value % 2;
    Term *term =
        leaf(CONSTANT, 0, (double)(value < 0 ? -value : value) / (double)scale,
             as_percent ? FORMAT("%s%%", decimal_text(value, scale / 100)) : decimal_text(value, scale));
    term->value = ratio(value, scale);
    term->fineness = (double)term->value.bottom;
    term->binding = value < 0 ? BINDS_SIGN : TIGHTEST;
    return term;
}

const Term *row_term(TableName table, int row)
{
    Term *term = leaf(CONSTANT, 0, 1, FORMAT("%s.%s", table_names[table], row_key(table, row)));
    term->value = whole(row);
    term->table = table;
    return term;
}

static const char *bracketed(const Term *term, int binding)
{
    return term->binding < binding ? FORMAT("(%s)", term->text) : term->text;
}

static const char *text_of(const Term *term)
{
    const Term *a = term->part[0], *b = term->part[1], *c = term->part[2];
    const char *spelling = notations[term->operation].spelling;
    int binding = term->binding;
    if (binding == TIGHTEST)
        return FORMAT("%s(%s%s%s)", spelling, a->text, b ? FORMAT(", %s", b->text) : "",
                      c ? FORMAT(", %s", c->text) : "");
    if (!b)
        return FORMAT("%s%s", spelling, bracketed(a, TIGHTEST));
    if (term->operation == RAISE)
        return FORMAT("%s^%s", bracketed(a, TIGHTEST), b->text);
    return FORMAT("%s %s %s", bracketed(a, binding + (binding == BINDS_COMPARE)), spelling,
                  bracketed(b, binding + 1));
}

static bool divides_evenly(const Term *divisor)
{
    return divisor->operation == CONSTANT && divisor->value.top && 100000 % divisor->value.top == 0;
}

static void estimate(Term *term, const Term *a, const Term *b, const Term *c)
{
    /* As if all the parts were added over one denominator. */
    term->size = a->size + b->size + c->size;
    term->fineness = a->fineness * b->fineness * c->fineness;
    term->may_recur = a->may_recur || b->may_recur || c->may_recur;
    double sum = 2 * term->size * term->fineness;
    switch (term->operation) {
    case NEGATE:
    case ABS:
    case ADD:
    case SUBTRACT: break;
    case MIN:
    case MAX:
    case IF: term->size = larger(a->size, larger(b->size, c->size)); break;
    case CLAMP: term->size = larger(b->size, c->size); break;
    case MOD: term->size = b->size; break;
    case MULTIPLY: term->size = a->size * b->size; break;
    case DIVIDE:
        term->size = b->operation == CONSTANT ? a->size / b->size : a->size * b->fineness;
        term->fineness *= larger(1, b->size);
        term->may_recur |= !divides_evenly(b);
        break;
    case RAISE:
        term->size = term->fineness = 1;
        for (int i = 0; i < b->value.top; i++) {
            term->size *= a->size;
            term->fineness *= a->fineness;
        }
        for (int i = 0; i > b->value.top; i--) {
            term->size *= a->fineness;
            term->fineness *= larger(1, a->size) * a->fineness;
            term->may_recur = true;
        }
        break;
    case ISQRT:
    case FLOOR:
    case CEIL:
    case ROUND:
    case TRUNC:
        term->size = term->operation == ISQRT ? 256 + a->size / 256 : a->size + 1;
        term->fineness = 1;
        term->may_recur = false;
        break;
    default: term->size = term->fineness = 1; term->may_recur = false;
    }
    term->widest = larger(larger(sum, larger(1, term->size) * term->fineness),
                          larger(a->widest, larger(b->widest, c->widest)));
}

Term *combine(Operation operation, const Term *a, const Term *b, const Term *c)
{
    static const Term absent = {.fineness = 1};
    Term *term = leaf(operation, 0, 0, "");
    term->part[0] = a;
    term->part[1] = b;
    term->part[2] = c;
    term->binding = notations[operation].binding;
    term->text = text_of(term);
    estimate(term, a, b ? b : &absent, c ? c : &absent);
    return term;
}

/* Lowers arithmetic, `if` and calls. */
#include "lower/lowerer.h"

#include <assert.h>

#include "rules/evaluate.h"

Lowered lowered_number(Exact number)
{
    return (Lowered){.number = number};
}

Lowered lowered_integer(const Ir *ir)
{
    return lowered_number(exact_integer(ir));
}

Lowered lowered_member(Lowerer *lowerer, ValueType type, Index member)
{
    return (Lowered){.ir = ir_member(&lowerer->build, type, member), .optional = member == NO_INDEX};
}

Exact lower_number(Lowerer *lowerer, const Expr *expr)
{
    return lower_expr(lowerer, expr).number;
}

const Ir *lower_floored(Lowerer *lowerer, const Expr *expr)
{
    Exact number = lower_number(lowerer, expr);
    lowerer->build.span = expr->span;
    return exact_round(&lowerer->build, number, ROUND_FLOOR);
}

Lowered keep_value(Lowerer *lowerer, Keeper *keep, const char *name, Lowered value)
{
    if (value.ir)
        value.ir = keep(&lowerer->build, name, value.ir);
    else
        value.number = exact_keep(&lowerer->build, keep, name, value.number);
    return value;
}

static Exact checked_divisor(Lowerer *lowerer, Exact divisor, const Expr *written)
{
    if (!can_be_zero(&lowerer->build, divisor))
        return divisor;
    if (lowering_error(
            lowerer, written->span,
            format(lowerer->build.arena, "this divisor can be 0: it runs %s", bounds_text(lowerer, divisor))))
        help(lowerer->context,
             "keep it from 0 with a `min`, with `max(1, ...)`, or with `if(... != 0, ..., 0)`");
    return exact_integer(ir_constant(&lowerer->build, 1));
}

static Exact lower_isqrt(Lowerer *lowerer, const Expr *expr, Exact value)
{
    Builder *builder = &lowerer->build;
    const Ir *square = exact_round(builder, value, ROUND_FLOOR);
    if (square->range.low < 0) {
        if (lowering_error(lowerer, expr->parts.at[0]->span,
                           format(builder->arena, "this can be negative, and then has no root: it runs %s",
                                  bounds_text(lowerer, value))))
            help(lowerer->context, "keep it from that with a `min` or with `max(0, ...)`");
        return exact_integer(square);
    }
    Range range = {wide_isqrt(square->range.low), wide_isqrt(square->range.high)};
    return exact_integer(ir_narrow(builder, ir_new(builder, IR_ISQRT, range, square, NULL), range));
}

static Exact lower_arithmetic(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    Expr *const *parts = expr->parts.at;
    Exact a = lower_number(lowerer, parts[0]),
          b = expr->parts.count > 1 ? lower_number(lowerer, parts[1]) : a;
    switch (expr->kind) {
    case EXPR_NEGATE: return exact_negate(builder, a);
    case EXPR_ADD:
    case EXPR_SUBTRACT: return exact_add(builder, a, b, expr->kind == EXPR_SUBTRACT);
    case EXPR_MULTIPLY: return exact_multiply(builder, a, b);
    case EXPR_DIVIDE: return exact_divide(builder, a, checked_divisor(lowerer, b, parts[1]));
    case EXPR_MOD: return exact_mod(builder, a, checked_divisor(lowerer, b, parts[1]));
    case EXPR_POWER:
        return exact_power(builder, expr->number.numerator < 0 ? checked_divisor(lowerer, a, parts[0]) : a,
                           expr->number.numerator);
    case EXPR_CLAMP: return exact_clamp(builder, a, b, lower_number(lowerer, parts[2]));
    case EXPR_ABS: return exact_abs(builder, a);
    case EXPR_ISQRT: return lower_isqrt(lowerer, expr, a);
    case EXPR_ROUND: return exact_integer(exact_round(builder, a, expr->rounding));
    default:
        for (size_t i = 1; i < expr->parts.count; i++)
            a = exact_extreme(builder, a, i == 1 ? b : lower_number(lowerer, parts[i]),
                              expr->kind == EXPR_MAX);
        return a;
    }
}

static Lowered lower_if(Lowerer *lowerer, const Expr *expr)
{
    Condition condition = lower_condition(lowerer, expr->parts.at[0]);
    if (is_constant(condition.ir))
        return lower_expr(lowerer, expr->parts.at[is_exactly(condition.ir, 0) ? 2 : 1]);
    Branch branches[2];
    for (size_t i = 0; i < COUNT_OF(branches); i++) {
        enter_branch(lowerer, &branches[i], i ? condition.if_false : condition.if_true);
        branches[i].value = lower_expr(lowerer, expr->parts.at[i + 1]);
        leave_branch(lowerer, &branches[i]);
    }
    return choose(lowerer, condition.ir, &branches[0], &branches[1]);
}

static Lowered lower_argument(Lowerer *lowerer, const Variable *parameter, const Expr *argument)
{
    Builder *builder = &lowerer->build;
    if (parameter->type.sort == SORT_BOOL)
        return lowered_integer(lower_condition(lowerer, argument).ir);
    Lowered value = lower_expr(lowerer, argument);
    if (parameter->type.sort != SORT_NUMBER)
        return value;
    Wide scale = power_of_ten(parameter->declared->decimals);
    Fraction low, high, lowest = fraction(parameter->declared->low, scale),
                        highest = fraction(parameter->declared->high, scale);
    exact_bounds(builder, value.number, &low, &high);
    if (fraction_fits(low) && fraction_fits(high) && fraction_compare(low, lowest) >= 0 &&
        fraction_compare(high, highest) <= 0)
        return value;
    value.number =
        exact_clamp(builder, value.number, exact_constant(builder, lowest), exact_constant(builder, highest));
    value.number.nonzero = lowest.numerator > 0 || highest.numerator < 0;
    return value;
}

/* A call is written out in place, so its code is as narrow as its arguments allow. */
static Lowered lower_call(Lowerer *lowerer, const Expr *expr)
{
    const Binding *outer = lowerer->bindings, *inner = NULL;
    const Fact *outer_facts = lowerer->facts;
    for (size_t i = 0; i < expr->parts.count; i++) {
        const Variable *parameter = expr->formula->parameters.at[i];
        Lowered value = keep_value(lowerer, share, parameter->name,
                                   lower_argument(lowerer, parameter, expr->parts.at[i]));
        lowerer->bindings = inner;
        bind(lowerer, parameter, value);
        inner = lowerer->bindings;
        lowerer->bindings = outer;
    }
    lowerer->bindings = inner;
    lowerer->facts = NULL;
    Lowered result = lower_expr(lowerer, expr->formula->body);
    lowerer->bindings = outer;
    lowerer->facts = outer_facts;
    return result;
}

static Lowered fold(Lowerer *lowerer, const Expr *expr)
{
    Result result = {.number = whole(0), .member = NO_INDEX};
    if (!evaluate(lowerer->context, expr, NULL, &result))
        lowerer->failed = true;
    if (is_numeric(expr->type))
        return lowered_number(exact_constant(&lowerer->build, result.number));
    Lowered member = lowered_member(lowerer, expr->type, result.member);
    member.can_miss = result.missing;
    member.optional = member.optional && !result.missing;
    return member;
}

static Lowered lower_by_kind(Lowerer *lowerer, const Expr *expr)
{
    if (expr->constant)
        return fold(lowerer, expr);
    if (expr->kind == EXPR_VARIABLE) {
        const Binding *binding = lowerer->bindings;
        while (binding && binding->variable != expr->variable)
            binding = binding->next;
        assert(binding);
        return binding->value;
    }
    if (expr->kind <= EXPR_ROUND)
        return lowered_number(lower_arithmetic(lowerer, expr));
    if (expr->kind <= EXPR_NOT)
        return lowered_integer(lower_condition(lowerer, expr).ir);
    if (expr->kind == EXPR_IF)
        return lower_if(lowerer, expr);
    return expr->kind == EXPR_CALL ? lower_call(lowerer, expr) : lower_read(lowerer, expr);
}

Lowered lower_expr(Lowerer *lowerer, const Expr *expr)
{
    Span outer = lowerer->build.span;
    lowerer->build.span = expr->span;
    Lowered value = apply_facts(lowerer, expr, lower_by_kind(lowerer, expr));
    lowerer->build.span = outer;
    return value;
}

/* Lowers conditions and the branches that they guard. What a condition shows narrows the ranges in its
 * branch, which is how `if(x != 0, 100 / x, 0)` is known to be safe. */
#include "lower/lowerer.h"

static const Fact *add_fact(Lowerer *lowerer, const Fact *facts, const Expr *expr, IrKind relation,
                            Fraction bound)
{
    if (expr->constant || expr->rolls || !fraction_fits(bound))
        return facts;
    Fact *fact = NEW(lowerer->build.arena, Fact);
    *fact = (Fact){bound, relation, expr, facts};
    return fact;
}

/* What follows for `expr` from `expr <relation> other`. */
static const Fact *learn(Lowerer *lowerer, const Fact *facts, const Expr *expr, IrKind relation, Exact other)
{
    Fraction low, high;
    exact_bounds(&lowerer->build, other, &low, &high);
    switch (relation) {
    case IR_LESS:
    case IR_AT_MOST: return add_fact(lowerer, facts, expr, relation, high);
    case IR_GREATER:
    case IR_AT_LEAST: return add_fact(lowerer, facts, expr, relation, low);
    case IR_EQUAL:
        return learn(lowerer, learn(lowerer, facts, expr, IR_AT_LEAST, other), expr, IR_AT_MOST, other);
    default:
        return low.numerator == high.numerator && low.denominator == high.denominator
                   ? add_fact(lowerer, facts, expr, relation, low)
                   : facts;
    }
}

static Exact narrow_by(Builder *builder, Exact value, const Fact *fact)
{
    int sign = (fact->bound.numerator > 0) - (fact->bound.numerator < 0);
    bool up = fact->relation == IR_GREATER || fact->relation == IR_AT_LEAST;
    bool strict = fact->relation != IR_AT_MOST && fact->relation != IR_AT_LEAST;
    value = exact_flatten(builder, value);
    Fraction bound = fraction_multiply(fact->bound, whole(value.divisor));
    Range range = value.numerator->range;
    if (fact->relation == IR_NOT_EQUAL ? !sign : sign == (up ? 1 : -1) || (strict && !sign))
        value.nonzero = true;
    /* Over a denominator that varies, only the sign carries over to the numerator. */
    if (!fraction_fits(bound) || (value.denominator && sign))
        return value;
    if (fact->relation == IR_NOT_EQUAL) {
        range.low += bound.denominator == 1 && range.low == bound.numerator;
        range.high -= bound.denominator == 1 && range.high == bound.numerator;
    } else if (up) {
        range.low = fraction_round(bound, strict ? ROUND_FLOOR : ROUND_CEIL).numerator + strict;
    } else {
        range.high = fraction_round(bound, strict ? ROUND_CEIL : ROUND_FLOOR).numerator - strict;
    }
    value.numerator = ir_narrow(builder, value.numerator, range);
    return value;
}

Lowered apply_facts(Lowerer *lowerer, const Expr *expr, Lowered value)
{
    for (const Fact *fact = lowerer->facts; fact; fact = fact->next) {
        if (!same_expr(fact->expr, expr))
            continue;
        if (value.ir)
            value.optional = value.can_miss = value.unchecked = false;
        else if (fact->relation != IR_FILLED)
            value.number = narrow_by(&lowerer->build, value.number, fact);
        else if (value.number.numerator->kind == IR_CELL && expr->column->type->kind == TYPE_NUMBER)
            value.number.numerator = ir_narrow(&lowerer->build, value.number.numerator,
                                               (Range){expr->column->type->low, expr->column->type->high});
    }
    return value;
}

void enter_branch(Lowerer *lowerer, Branch *branch, const Fact *facts)
{
    *branch = (Branch){.outer = lowerer->build.block, .outer_facts = lowerer->facts};
    lowerer->build.block = &branch->block;
    lowerer->facts = facts;
}

void leave_branch(Lowerer *lowerer, Branch *branch)
{
    if (branch->value.number.numerator)
        branch->value.number = exact_flatten(&lowerer->build, branch->value.number);
    lowerer->build.block = branch->outer;
    lowerer->facts = branch->outer_facts;
}

static const Ir *merge(Lowerer *lowerer, Branch *yes, const Ir *a, Branch *no, const Ir *b)
{
    Builder builder = lowerer->build;
    Local *local = new_local(&builder, "chosen", a->type, a->range);
    builder.block = &yes->block;
    assign(&builder, local, a);
    builder.block = &no->block;
    assign(&builder, local, b);
    return ir_local(&builder, local, local->range);
}

Lowered choose(Lowerer *lowerer, const Ir *condition, Branch *yes, Branch *no)
{
    Builder *builder = &lowerer->build;
    Lowered a = yes->value, b = no->value, chosen = a;
    if (is_constant(condition)) {
        add_if(builder, condition, yes->block, no->block);
        return is_exactly(condition, 0) ? b : a;
    }
    bool has_denominator = a.number.denominator || b.number.denominator;
    bool as_statement = yes->block.count || no->block.count || has_denominator;
    if (a.ir) {
        chosen = (Lowered){.optional = a.optional || b.optional,
                           .can_miss = a.can_miss || b.can_miss,
                           .unchecked = a.unchecked || b.unchecked};
        chosen.ir =
            as_statement ? merge(lowerer, yes, a.ir, no, b.ir) : ir_select(builder, condition, a.ir, b.ir);
    } else {
        const Ir *one = ir_constant(builder, 1);
        bool nonzero = !can_be_zero(builder, a.number) && !can_be_zero(builder, b.number);
        exact_align_divisors(builder, &a.number, &b.number);
        chosen.number = (Exact){.divisor = a.number.divisor, .nonzero = nonzero};
        chosen.number.numerator = as_statement
                                      ? merge(lowerer, yes, a.number.numerator, no, b.number.numerator)
                                      : ir_select(builder, condition, a.number.numerator, b.number.numerator);
        if (has_denominator)
            chosen.number.denominator = merge(lowerer, yes, a.number.denominator ? a.number.denominator : one,
                                              no, b.number.denominator ? b.number.denominator : one);
    }
    if (as_statement)
        add_if(builder, condition, yes->block, no->block);
    return chosen;
}

static Condition lower_logic(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    bool both = expr->kind == EXPR_AND;
    Condition left = lower_condition(lowerer, expr->parts.at[0]),
              result = {left.ir, lowerer->facts, lowerer->facts};
    if (is_exactly(left.ir, !both))
        return result;
    Branch reached, skipped = {.value = lowered_integer(ir_constant(builder, !both))};
    enter_branch(lowerer, &reached, both ? left.if_true : left.if_false);
    Condition right = lower_condition(lowerer, expr->parts.at[1]);
    reached.value = lowered_integer(right.ir);
    leave_branch(lowerer, &reached);
    *(both ? &result.if_true : &result.if_false) = both ? right.if_true : right.if_false;
    result.ir =
        reached.block.count
            ? choose(lowerer, both ? left.ir : ir_not(builder, left.ir), &reached, &skipped).number.numerator
            : ir_logic(builder, both ? IR_AND : IR_OR, left.ir, right.ir);
    return result;
}

static Condition compare_identities(Lowerer *lowerer, const Expr *expr, IrKind relation)
{
    Expr *const *sides = expr->parts.at;
    Condition result = {NULL, lowerer->facts, lowerer->facts};
    if (sides[0]->type.sort == SORT_TEXT) {
        if (lowering_error(lowerer, expr->span, "the game's code does not compare text"))
            help(lowerer->context, "give the column the type `enum`");
        result.ir = ir_constant(&lowerer->build, 0);
        return result;
    }
    const Ir *left = lower_expr(lowerer, sides[0]).ir, *right = lower_expr(lowerer, sides[1]).ir;
    result.ir = ir_compare(&lowerer->build, relation, left, right);
    if (left->kind != IR_MEMBER && right->kind != IR_MEMBER)
        return result;
    bool to_none = (right->kind == IR_MEMBER ? right : left)->index == NO_INDEX;
    *((relation == IR_EQUAL) != to_none ? &result.if_true : &result.if_false) =
        add_fact(lowerer, lowerer->facts, sides[right->kind != IR_MEMBER], IR_FILLED, whole(0));
    return result;
}

static Condition lower_comparison(Lowerer *lowerer, const Expr *expr)
{
    /* For each comparison: itself, its opposite, and the two with their sides swapped. */
    static const IrKind relations[][4] = {
        [EXPR_LESS] = {IR_LESS, IR_AT_LEAST, IR_GREATER, IR_AT_MOST},
        [EXPR_AT_MOST] = {IR_AT_MOST, IR_GREATER, IR_AT_LEAST, IR_LESS},
        [EXPR_GREATER] = {IR_GREATER, IR_AT_MOST, IR_LESS, IR_AT_LEAST},
        [EXPR_AT_LEAST] = {IR_AT_LEAST, IR_LESS, IR_AT_MOST, IR_GREATER},
        [EXPR_EQUAL] = {IR_EQUAL, IR_NOT_EQUAL, IR_EQUAL, IR_NOT_EQUAL},
        [EXPR_NOT_EQUAL] = {IR_NOT_EQUAL, IR_EQUAL, IR_NOT_EQUAL, IR_EQUAL},
    };
    const IrKind *relation = relations[expr->kind];
    const Expr *left = expr->parts.at[0], *right = expr->parts.at[1];
    if (!is_numeric(left->type))
        return compare_identities(lowerer, expr, relation[0]);
    Exact a = lower_number(lowerer, left), b = lower_number(lowerer, right);
    lowerer->build.span = expr->span;
    return (Condition){
        exact_compare(&lowerer->build, relation[0], a, b),
        learn(lowerer, learn(lowerer, lowerer->facts, left, relation[0], b), right, relation[2], a),
        learn(lowerer, learn(lowerer, lowerer->facts, left, relation[1], b), right, relation[3], a)};
}

Condition lower_condition(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    if (!expr->constant && expr->kind >= EXPR_LESS && expr->kind <= EXPR_NOT_EQUAL)
        return lower_comparison(lowerer, expr);
    if (!expr->constant && (expr->kind == EXPR_AND || expr->kind == EXPR_OR))
        return lower_logic(lowerer, expr);
    if (!expr->constant && expr->kind == EXPR_NOT) {
        Condition inner = lower_condition(lowerer, expr->parts.at[0]);
        return (Condition){ir_not(builder, inner.ir), inner.if_false, inner.if_true};
    }
    const Ir *number = exact_flatten(builder, lower_number(lowerer, expr)).numerator;
    return (Condition){
        expr->type.sort == SORT_BOOL ? number : ir_compare_to(builder, IR_NOT_EQUAL, number, 0),
        expr->kind == EXPR_FILLED ? add_fact(lowerer, lowerer->facts, expr->parts.at[0], IR_FILLED, whole(0))
                                  : add_fact(lowerer, lowerer->facts, expr, IR_NOT_EQUAL, whole(0)),
        lowerer->facts};
}

#include "lower/ir.h"

static const Range yes_or_no = {0, 1};

Ir *ir_new(Builder *builder, IrKind kind, Range range, const Ir *first, const Ir *second)
{
    Ir *ir = NEW(builder->arena, Ir);
    *ir = (Ir){.kind = kind, .range = range, .span = builder->span};
    if (first)
        PUSH(builder->arena, ir->parts, first);
    if (second)
        PUSH(builder->arena, ir->parts, second);
    return ir;
}

const Ir *ir_constant(Builder *builder, Wide value)
{
    return ir_new(builder, IR_CONSTANT, point(saturated_product(value, 1)), NULL, NULL);
}

/* A range that has hit the ceiling says nothing true, so it is kept for the overflow check to find. */
static const Ir *folded(Builder *builder, const Ir *ir)
{
    if (ir->range.low != ir->range.high || !is_numeric(ir->type))
        return ir;
    EACH (const Ir *const, part, ir->parts)
        if (!within((*part)->range, 1 - RANGE_CEILING, RANGE_CEILING - 1))
            return ir;
    return wide_abs(ir->range.low) < RANGE_CEILING ? ir_constant(builder, ir->range.low) : ir;
}

const Ir *ir_member(Builder *builder, ValueType type, Index member)
{
    Ir *ir = ir_new(builder, IR_MEMBER, point(0), NULL, NULL);
    ir->type = type;
    ir->index = member;
    return ir;
}

const Ir *ir_local(Builder *builder, Local *local, Range range)
{
    Ir *ir = ir_new(builder, IR_LOCAL, range, NULL, NULL);
    ir->local = local;
    ir->type = local->type;
    return folded(builder, ir);
}

const Ir *ir_read(Builder *builder, IrKind kind, Local *creature, Index index, Range range)
{
    Ir *ir = ir_new(builder, kind, range, NULL, NULL);
    ir->local = creature;
    ir->index = index;
    return folded(builder, ir);
}

const Ir *ir_narrow(Builder *builder, const Ir *ir, Range range)
{
    Ir *narrowed = NEW(builder->arena, Ir);
    *narrowed = *ir;
    narrowed->range = meet(ir->range, range);
    return folded(builder, narrowed);
}

const Ir *ir_negate(Builder *builder, const Ir *ir)
{
    if (ir->kind == IR_NEGATE)
        return ir->parts.at[0];
    return folded(builder, ir_new(builder, IR_NEGATE, range_negate(ir->range), ir, NULL));
}

/* Gives x + offset for `ir`, so that neighbouring constants can merge. */
static const Ir *without_offset(const Ir *ir, Wide *offset)
{
    bool has_offset = (ir->kind == IR_ADD || ir->kind == IR_SUBTRACT) && is_constant(ir->parts.at[1]);
    *offset = !has_offset ? 0 : ir->kind == IR_ADD ? ir->parts.at[1]->range.low : -ir->parts.at[1]->range.low;
    return has_offset ? ir->parts.at[0] : ir;
}

static const Ir *plus_constant(Builder *builder, const Ir *ir, Wide constant)
{
    Wide offset;
    Range range = range_add(ir->range, point(constant));
    const Ir *rest = without_offset(ir, &offset);
    offset += constant;
    if (!offset)
        return ir_narrow(builder, rest, range);
    return folded(builder, ir_new(builder, offset < 0 ? IR_SUBTRACT : IR_ADD, range, rest,
                                  ir_constant(builder, wide_abs(offset))));
}

const Ir *ir_add(Builder *builder, const Ir *a, const Ir *b)
{
    if (is_constant(b))
        return plus_constant(builder, a, b->range.low);
    if (is_exactly(a, 0))
        return b;
    if (b->kind == IR_NEGATE)
        return ir_subtract(builder, a, b->parts.at[0]);
    return ir_new(builder, IR_ADD, range_add(a->range, b->range), a, b);
}

const Ir *ir_subtract(Builder *builder, const Ir *a, const Ir *b)
{
    if (is_constant(b))
        return plus_constant(builder, a, -b->range.low);
    if (is_exactly(a, 0))
        return ir_negate(builder, b);
    return ir_new(builder, IR_SUBTRACT, range_add(a->range, range_negate(b->range)), a, b);
}

const Ir *ir_scale(Builder *builder, const Ir *ir, Wide factor)
{
    if (factor == 1)
        return ir;
    if (factor == -1)
        return ir_negate(builder, ir);
    Range range = range_multiply(ir->range, point(factor));
    if (ir->kind == IR_MULTIPLY && is_constant(ir->parts.at[1])) {
        factor = saturated_product(factor, ir->parts.at[1]->range.low);
        ir = ir->parts.at[0];
    }
    return folded(builder, ir_new(builder, IR_MULTIPLY, range, ir, ir_constant(builder, factor)));
}

const Ir *ir_multiply(Builder *builder, const Ir *a, const Ir *b)
{
    if (is_constant(a) || is_constant(b))
        return is_constant(b) ? ir_scale(builder, a, b->range.low) : ir_scale(builder, b, a->range.low);
    Range range = same_ir(a, b) ? range_multiply(range_abs(a->range), range_abs(a->range))
                                : range_multiply(a->range, b->range);
    return ir_new(builder, IR_MULTIPLY, range, a, b);
}

static Range comparison_range(IrKind kind, const Ir *left, const Ir *right)
{
    Range a = left->range, b = right->range;
    bool same = same_ir(left, right);
    bool apart = is_numeric(left->type) ? a.high < b.low || b.high < a.low
                                        : left->kind == IR_MEMBER && right->kind == IR_MEMBER && !same;
    switch (kind) {
    case IR_LESS: return (Range){a.high < b.low, a.low < b.high && !same};
    case IR_AT_MOST: return (Range){a.high <= b.low || same, a.low <= b.high};
    case IR_GREATER: return comparison_range(IR_LESS, right, left);
    case IR_AT_LEAST: return comparison_range(IR_AT_MOST, right, left);
    case IR_EQUAL: return (Range){same, !apart};
    default: return (Range){apart, !same};
    }
}

const Ir *ir_compare(Builder *builder, IrKind kind, const Ir *a, const Ir *b)
{
    return folded(builder, ir_new(builder, kind, comparison_range(kind, a, b), a, b));
}

const Ir *ir_compare_to(Builder *builder, IrKind kind, const Ir *a, Wide b)
{
    if (kind == IR_NOT_EQUAL && !b && within(a->range, 0, 1) && a->kind >= IR_LESS && a->kind != IR_SELECT)
        return a;
    return ir_compare(builder, kind, a, ir_constant(builder, b));
}

const Ir *ir_not(Builder *builder, const Ir *condition)
{
    static const IrKind opposite[] = {
        [IR_LESS] = IR_AT_LEAST, [IR_AT_MOST] = IR_GREATER, [IR_GREATER] = IR_AT_MOST,
        [IR_AT_LEAST] = IR_LESS, [IR_EQUAL] = IR_NOT_EQUAL, [IR_NOT_EQUAL] = IR_EQUAL};
    if (condition->kind >= IR_LESS && condition->kind <= IR_NOT_EQUAL)
        return ir_compare(builder, opposite[condition->kind], condition->parts.at[0], condition->parts.at[1]);
    if (condition->kind == IR_NOT)
        return condition->parts.at[0];
    return folded(builder,
                  ir_new(builder, IR_NOT, (Range){1 - condition->range.high, 1 - condition->range.low},
                         condition, NULL));
}

const Ir *ir_logic(Builder *builder, IrKind kind, const Ir *a, const Ir *b)
{
    bool neutral = kind == IR_AND;
    if (is_constant(a) || same_ir(a, b))
        return is_exactly(a, neutral) ? b : a;
    if (is_constant(b))
        return is_exactly(b, neutral) ? a : b;
    return ir_new(builder, kind, yes_or_no, a, b);
}

const Ir *ir_select(Builder *builder, const Ir *condition, const Ir *a, const Ir *b)
{
    if (is_constant(condition) || same_ir(a, b)) {
        Ir *chosen = NEW(builder->arena, Ir);
        *chosen = *(is_exactly(condition, 0) ? b : a);
        /* Each side may have been narrowed by the condition that is being dropped. */
        if (!is_constant(condition))
            chosen->range = hull(a->range, b->range);
        if (is_constant(condition) || !chosen->parts.count)
            return chosen;
    }
    if (is_exactly(a, 1) && is_exactly(b, 0))
        return condition;
    Ir *select = ir_new(builder, IR_SELECT, hull(a->range, b->range), condition, a);
    PUSH(builder->arena, select->parts, b);
    select->type = a->type;
    return select;
}

const Ir *ir_extreme(Builder *builder, const Ir *a, const Ir *b, bool highest)
{
    if (a->range.low >= b->range.high || b->range.low >= a->range.high)
        return (a->range.low >= b->range.high) == highest ? a : b;
    if (is_constant(a))
        return ir_extreme(builder, b, a, highest);
    a = share(builder, "value", a);
    b = share(builder, "limit", b);
    Range range = highest
                      ? (Range){wide_max(a->range.low, b->range.low), wide_max(a->range.high, b->range.high)}
                      : (Range){wide_min(a->range.low, b->range.low), wide_min(a->range.high, b->range.high)};
    return ir_narrow(
        builder, ir_select(builder, ir_compare(builder, highest ? IR_LESS : IR_GREATER, a, b), b, a), range);
}

const Ir *ir_clamp(Builder *builder, const Ir *value, const Ir *low, const Ir *high)
{
    if (low->range.high > high->range.low)
        return ir_extreme(builder, ir_extreme(builder, value, low, true), high, false);
    value = share(builder, "value", value);
    low = share(builder, "low", low);
    Range range = {wide_min(wide_max(value->range.low, low->range.low), high->range.low),
                   wide_min(wide_max(value->range.high, low->range.high), high->range.high)};
    const Ir *capped = ir_extreme(builder, value, high, false);
    return ir_narrow(builder, ir_select(builder, ir_compare(builder, IR_LESS, value, low), low, capped),
                     range);
}

const Ir *ir_abs(Builder *builder, const Ir *ir)
{
    if (ir->range.low >= 0 || ir->range.high <= 0)
        return ir->range.low >= 0 ? ir : ir_negate(builder, ir);
    ir = share(builder, "value", ir);
    return ir_narrow(builder,
                     ir_select(builder, ir_compare_to(builder, IR_LESS, ir, 0), ir_negate(builder, ir), ir),
                     range_abs(ir->range));
}

bool same_ir(const Ir *a, const Ir *b)
{
    if (a->kind != b->kind || a->local != b->local || a->column != b->column || a->index != b->index ||
        a->type.table != b->type.table || a->parts.count != b->parts.count ||
        (is_constant(a) && a->range.low != b->range.low))
        return false;
    for (size_t i = 0; i < a->parts.count; i++)
        if (!same_ir(a->parts.at[i], b->parts.at[i]))
            return false;
    return true;
}

/* Floored division. C's rounds toward zero, cc65's is wrong below zero, and most targets have no divider: so
 * a dividend is first made non-negative, and a constant divisor becomes a shift or a multiplication. */
#include "lower/ir.h"

static bool is_power_of_two(Wide value)
{
    return (value & (value - 1)) == 0;
}

/* With m = ceil(2^s / d), x * m >> s is too high by x * (m * d - 2^s) / (d * 2^s). That is harmless while it
 * stays under 1 / d. The smallest shift gives the narrowest product. */
static Reciprocal reciprocal_for(Wide divisor, Wide highest)
{
    for (int shift = 1; shift < 32 && highest <= UINT16_MAX; shift++) {
        Wide power = (Wide)1 << shift, multiplier = (power + divisor - 1) / divisor;
        if (highest * (multiplier * divisor - power) < power && highest * multiplier <= UINT32_MAX)
            return (Reciprocal){(uint32_t)multiplier, shift};
    }
    return (Reciprocal){0};
}

static const Ir *quotient(Builder *builder, const Ir *dividend, const Ir *divisor)
{
    Ir *ir = ir_new(builder, IR_QUOTIENT, range_divide(dividend->range, divisor->range), dividend, divisor);
    Wide constant = divisor->range.low, highest = dividend->range.high, twos = constant & -constant;
    if (!is_constant(divisor) || is_power_of_two(constant) || ir->range.low == ir->range.high)
        return ir_narrow(builder, ir, ir->range);
    ir->reciprocal = reciprocal_for(constant, highest);
    if (ir->reciprocal.multiplier || !reciprocal_for(constant / twos, highest / twos).multiplier)
        return ir;
    return quotient(builder, quotient(builder, dividend, ir_constant(builder, twos)),
                    ir_constant(builder, constant / twos));
}

const Ir *ir_floor_divide(Builder *builder, const Ir *dividend, const Ir *divisor)
{
    Range range = range_divide(dividend->range, divisor->range);
    if (is_exactly(divisor, 1))
        return dividend;
    if (dividend->range.low >= 0)
        return quotient(builder, dividend, divisor);
    if (is_constant(divisor)) {
        const Ir *raised = ir_add(builder, dividend, ir_scale(builder, divisor, -range.low));
        if (raised->range.high <= builder->most)
            return ir_add(builder, quotient(builder, raised, divisor), ir_constant(builder, range.low));
    }
    /* Below zero, floor(n / d) is -1 - (-1 - n) / d. */
    dividend = share(builder, "dividend", dividend);
    divisor = share(builder, "divisor", divisor);
    const Ir *minus_one = ir_constant(builder, -1),
             *negative = ir_narrow(builder, dividend, (Range){dividend->range.low, -1});
    const Ir *below = ir_subtract(builder, minus_one,
                                  quotient(builder, ir_subtract(builder, minus_one, negative), divisor));
    if (dividend->range.high < 0)
        return below;
    const Ir *above =
        quotient(builder, ir_narrow(builder, dividend, (Range){0, dividend->range.high}), divisor);
    return ir_select(builder, ir_compare_to(builder, IR_LESS, dividend, 0), below, above);
}

const Ir *ir_floor_remainder(Builder *builder, const Ir *dividend, const Ir *divisor)
{
    if (dividend->range.low >= 0) {
        Range range = {0, wide_min(dividend->range.high, divisor->range.high - 1)};
        return dividend->range.high < divisor->range.low
                   ? dividend
                   : ir_narrow(builder, ir_new(builder, IR_REMAINDER, range, dividend, divisor), range);
    }
    /* Below zero it is d - 1 - (-1 - n) % d. */
    dividend = share(builder, "dividend", dividend);
    divisor = share(builder, "modulus", divisor);
    const Ir *minus_one = ir_constant(builder, -1),
             *negative = ir_narrow(builder, dividend, (Range){dividend->range.low, -1});
    const Ir *mirrored = ir_floor_remainder(builder, ir_subtract(builder, minus_one, negative), divisor);
    const Ir *below = ir_narrow(builder, ir_subtract(builder, ir_add(builder, divisor, minus_one), mirrored),
                                (Range){0, divisor->range.high - 1});
    if (dividend->range.high < 0)
        return below;
    const Ir *above =
        ir_floor_remainder(builder, ir_narrow(builder, dividend, (Range){0, dividend->range.high}), divisor);
    return ir_select(builder, ir_compare_to(builder, IR_LESS, dividend, 0), below, above);
}

Wide ir_factor(const Ir *ir)
{
    const Ir *const *parts = ir->parts.at;
    Wide factor = 1;
    switch (ir->kind) {
    case IR_CONSTANT: factor = wide_abs(ir->range.low); break;
    case IR_NEGATE: factor = ir_factor(parts[0]); break;
    case IR_MULTIPLY: factor = saturated_product(ir_factor(parts[0]), ir_factor(parts[1])); break;
    case IR_ADD:
    case IR_SUBTRACT: factor = wide_gcd(ir_factor(parts[0]), ir_factor(parts[1])); break;
    case IR_SELECT: factor = wide_gcd(ir_factor(parts[1]), ir_factor(parts[2])); break;
    default: break;
    }
    return factor < RANGE_CEILING && within(ir->range, 1 - RANGE_CEILING, RANGE_CEILING - 1) ? factor : 1;
}

const Ir *ir_without_factor(Builder *builder, const Ir *ir, Wide factor)
{
    const Ir *const *parts = ir->parts.at, *result;
    if (factor == 1)
        return ir;
    if (is_constant(ir))
        return ir_constant(builder, ir->range.low / factor);
    if (ir->kind == IR_NEGATE) {
        result = ir_negate(builder, ir_without_factor(builder, parts[0], factor));
    } else if (ir->kind == IR_MULTIPLY) {
        Wide right = wide_gcd(factor, ir_factor(parts[1]));
        result = ir_multiply(builder, ir_without_factor(builder, parts[0], factor / right),
                             ir_without_factor(builder, parts[1], right));
    } else if (ir->kind == IR_SELECT) {
        result = ir_select(builder, parts[0], ir_without_factor(builder, parts[1], factor),
                           ir_without_factor(builder, parts[2], factor));
    } else {
        result =
            (ir->kind == IR_ADD ? ir_add : ir_subtract)(builder, ir_without_factor(builder, parts[0], factor),
                                                        ir_without_factor(builder, parts[1], factor));
    }
    return ir_narrow(
        builder, result,
        (Range){-wide_floor_divide(-ir->range.low, factor), wide_floor_divide(ir->range.high, factor)});
}

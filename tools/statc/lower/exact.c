#include "lower/exact.h"

static const Ir *times(Builder *builder, const Ir *a, const Ir *optional)
{
    return !optional ? a : !a ? optional : ir_multiply(builder, a, optional);
}

static const Ir *full_denominator(Builder *builder, Exact value)
{
    return times(builder, ir_constant(builder, value.divisor), value.denominator);
}

static Exact reduced(Builder *builder, Exact value)
{
    /* A divisor at the ceiling is no true number; as a denominator, the overflow check finds it. */
    if (value.divisor >= RANGE_CEILING) {
        value.denominator = full_denominator(builder, value);
        value.divisor = 1;
    }
    Wide common = wide_gcd(value.divisor, ir_factor(value.numerator));
    value.numerator = ir_without_factor(builder, value.numerator, common);
    value.divisor /= common;
    if (value.denominator)
        value.denominator = share(builder, "divisor", value.denominator);
    if (value.whole && is_integer(value)) {
        value.numerator = ir_add(builder, value.whole, value.numerator);
        value.whole = NULL;
    }
    return value;
}

Exact exact_scaled(Builder *builder, const Ir *ir, Wide divisor)
{
    return reduced(builder, (Exact){.numerator = ir, .divisor = divisor});
}

Exact exact_constant(Builder *builder, Fraction value)
{
    return exact_scaled(builder, ir_constant(builder, value.numerator), value.denominator);
}

Exact exact_flatten(Builder *builder, Exact value)
{
    if (!value.whole)
        return value;
    value.numerator =
        ir_add(builder, ir_multiply(builder, value.whole, full_denominator(builder, value)), value.numerator);
    value.whole = NULL;
    return reduced(builder, value);
}

void exact_align_divisors(Builder *builder, Exact *a, Exact *b)
{
    Wide common = wide_gcd(a->divisor, b->divisor);
    a->numerator = ir_scale(builder, a->numerator, b->divisor / common);
    b->numerator = ir_scale(builder, b->numerator, a->divisor / common);
    a->divisor = b->divisor = saturated_product(a->divisor, b->divisor / common);
}

static void align_fractions(Builder *builder, Exact *a, Exact *b)
{
    if (!a->denominator || !b->denominator || !same_ir(a->denominator, b->denominator)) {
        a->numerator = times(builder, a->numerator, b->denominator);
        b->numerator = times(builder, b->numerator, a->denominator);
        const Ir *both = times(builder, a->denominator, b->denominator);
        a->denominator = b->denominator = both ? share(builder, "divisor", both) : NULL;
    }
    exact_align_divisors(builder, a, b);
    a->nonzero = b->nonzero = false;
}

/* Gives them one divisor and one denominator, so that their numerators compare. */
static void exact_align(Builder *builder, Exact *a, Exact *b)
{
    *a = exact_flatten(builder, *a);
    *b = exact_flatten(builder, *b);
    align_fractions(builder, a, b);
}

Exact exact_keep(Builder *builder, Keeper *keep, const char *name, Exact value)
{
    value = exact_flatten(builder, value);
    /* A factor stays outside, where a later division can still cancel it. */
    Wide factor = is_constant(value.numerator) ? 1 : ir_factor(value.numerator);
    const char *scaled_name =
        value.divisor > 1 && factor == 1 && !value.denominator
            ? format(builder->arena, "%s_x%s", name, wide_text(builder->arena, value.divisor))
        : factor > 1 || value.denominator ? format(builder->arena, "%s_part", name)
                                          : name;
    value.numerator = ir_scale(
        builder, keep(builder, scaled_name, ir_without_factor(builder, value.numerator, factor)), factor);
    if (value.denominator)
        value.denominator = keep(builder, format(builder->arena, "%s_divisor", name), value.denominator);
    return value;
}

void exact_bounds(Builder *builder, Exact value, Fraction *low, Fraction *high)
{
    Range top = value.numerator->range, bottom = full_denominator(builder, value)->range;
    Range extra = value.whole ? value.whole->range : point(0);
    *low = fraction_add(whole(extra.low), fraction(top.low, top.low < 0 ? bottom.low : bottom.high));
    *high = fraction_add(whole(extra.high), fraction(top.high, top.high < 0 ? bottom.high : bottom.low));
}

bool can_be_zero(Builder *builder, Exact value)
{
    Fraction low, high;
    exact_bounds(builder, value, &low, &high);
    return !value.nonzero && low.numerator <= 0 && high.numerator >= 0;
}

Exact exact_negate(Builder *builder, Exact value)
{
    value.numerator = ir_negate(builder, value.numerator);
    value.whole = value.whole ? ir_negate(builder, value.whole) : NULL;
    return value;
}

Exact exact_add(Builder *builder, Exact a, Exact b, bool subtract)
{
    const Ir *(*combine)(Builder *, const Ir *, const Ir *) = subtract ? ir_subtract : ir_add;
    const Ir *zero = ir_constant(builder, 0);
    Exact *sides[] = {&a, &b};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (is_integer(*sides[i]))
            *sides[i] = (Exact){.whole = sides[i]->numerator, .numerator = zero, .divisor = 1};
    const Ir *wholes = combine(builder, a.whole ? a.whole : zero, b.whole ? b.whole : zero);
    align_fractions(builder, &a, &b);
    a.numerator = combine(builder, a.numerator, b.numerator);
    a.whole = is_exactly(wholes, 0) ? NULL : wholes;
    return reduced(builder, a);
}

Exact exact_multiply(Builder *builder, Exact a, Exact b)
{
    bool nonzero = !can_be_zero(builder, a) && !can_be_zero(builder, b);
    a = exact_flatten(builder, a);
    b = exact_flatten(builder, b);
    return reduced(builder, (Exact){.numerator = ir_multiply(builder, a.numerator, b.numerator),
                                    .divisor = saturated_product(a.divisor, b.divisor),
                                    .denominator = times(builder, a.denominator, b.denominator),
                                    .nonzero = nonzero});
}

static Exact reciprocal(Builder *builder, Exact value)
{
    Fraction low, high;
    exact_bounds(builder, value, &low, &high);
    value = exact_flatten(builder, value);
    Wide factor = wide_max(1, ir_factor(value.numerator));
    const Ir *top = full_denominator(builder, value),
             *bottom = ir_without_factor(builder, value.numerator, factor);
    bool positive = low.numerator > 0 || bottom->range.low >= 0;
    if (!positive && (high.numerator < 0 || bottom->range.high <= 0)) {
        top = ir_negate(builder, top);
        bottom = ir_negate(builder, bottom);
    } else if (!positive) {
        bottom = share(builder, "divisor", bottom);
        top = ir_select(builder, ir_compare_to(builder, IR_LESS, bottom, 0), ir_negate(builder, top), top);
        bottom = ir_abs(builder, bottom);
    }
    /* A divisor that is only ever 0 stands in code that its own condition keeps from running. */
    bottom = bottom->range.high < 1 ? ir_constant(builder, 1)
                                    : ir_narrow(builder, bottom, (Range){1, bottom->range.high});
    if (is_constant(bottom))
        return exact_scaled(builder, top, saturated_product(factor, bottom->range.low));
    return reduced(builder,
                   (Exact){.numerator = top, .divisor = factor, .denominator = bottom, .nonzero = true});
}

Exact exact_divide(Builder *builder, Exact a, Exact b)
{
    return exact_multiply(builder, a, reciprocal(builder, b));
}

Exact exact_power(Builder *builder, Exact base, Wide exponent)
{
    if (exponent < 0)
        return exact_power(builder, reciprocal(builder, base), -exponent);
    if (exponent < 2)
        return exponent ? base : exact_integer(ir_constant(builder, 1));
    base = exact_keep(builder, share, "factor", base);
    Exact even = exact_power(builder, exact_multiply(builder, base, base), exponent / 2);
    return exponent % 2 ? exact_multiply(builder, even, base) : even;
}

Exact exact_extreme(Builder *builder, Exact a, Exact b, bool highest)
{
    exact_align(builder, &a, &b);
    a.numerator = ir_extreme(builder, a.numerator, b.numerator, highest);
    return reduced(builder, a);
}

Exact exact_clamp(Builder *builder, Exact value, Exact low, Exact high)
{
    if (value.denominator || low.denominator || high.denominator)
        return exact_extreme(builder, exact_extreme(builder, value, low, true), high, false);
    exact_align(builder, &value, &low);
    exact_align(builder, &value, &high);
    exact_align(builder, &value, &low);
    value.numerator = ir_clamp(builder, value.numerator, low.numerator, high.numerator);
    return reduced(builder, value);
}

Exact exact_abs(Builder *builder, Exact value)
{
    value = exact_flatten(builder, value);
    value.numerator = ir_abs(builder, value.numerator);
    return value;
}

/* With both over one denominator, the remainder of the numerators is the numerator of the remainder. */
Exact exact_mod(Builder *builder, Exact a, Exact b)
{
    exact_align(builder, &a, &b);
    const Ir *top = a.numerator, *bottom = b.numerator;
    if (!holds_zero(bottom->range)) {
        a.numerator = bottom->range.low > 0
                          ? ir_floor_remainder(builder, top, bottom)
                          : ir_negate(builder, ir_floor_remainder(builder, ir_negate(builder, top),
                                                                  ir_negate(builder, bottom)));
        return reduced(builder, a);
    }
    top = share(builder, "dividend", top);
    bottom = share(builder, "modulus", bottom);
    const Ir *times_in =
        exact_round(builder, exact_divide(builder, exact_integer(top), exact_integer(bottom)), ROUND_FLOOR);
    a.numerator = ir_narrow(builder, ir_subtract(builder, top, ir_multiply(builder, times_in, bottom)),
                            (Range){wide_min(0, bottom->range.low + 1), wide_max(0, bottom->range.high - 1)});
    return reduced(builder, a);
}

const Ir *exact_compare(Builder *builder, IrKind kind, Exact a, Exact b)
{
    exact_align(builder, &a, &b);
    Wide common = wide_max(1, wide_gcd(ir_factor(a.numerator), ir_factor(b.numerator)));
    return ir_compare(builder, kind, ir_without_factor(builder, a.numerator, common),
                      ir_without_factor(builder, b.numerator, common));
}

static const Ir *round_down(Builder *builder, Exact value)
{
    const Ir *fraction_part = ir_floor_divide(builder, value.numerator, full_denominator(builder, value));
    return value.whole ? ir_add(builder, value.whole, fraction_part) : fraction_part;
}

static const Ir *round_size(Builder *builder, Exact size, Rounding rounding)
{
    if (rounding == ROUND_NEAREST)
        size = exact_add(builder, size, exact_constant(builder, fraction(1, 2)), false);
    return round_down(builder, size);
}

static const Ir *rounded(Builder *builder, Exact value, Rounding rounding, bool can_be_negative)
{
    if (rounding == ROUND_CEIL) {
        value.numerator = ir_add(builder, value.numerator,
                                 ir_add(builder, full_denominator(builder, value), ir_constant(builder, -1)));
        return round_down(builder, value);
    }
    /* The other two treat both signs alike: round the size, then put the sign back. */
    if (!can_be_negative)
        return round_size(builder, value, rounding);
    value = exact_keep(builder, share, "unrounded", value);
    const Ir *size = share(builder, "size", round_size(builder, exact_abs(builder, value), rounding));
    return ir_select(builder, ir_compare_to(builder, IR_LESS, value.numerator, 0), ir_negate(builder, size),
                     size);
}

const Ir *exact_round(Builder *builder, Exact value, Rounding rounding)
{
    if (is_integer(value) || rounding == ROUND_FLOOR)
        return round_down(builder, value);
    Fraction low, high;
    exact_bounds(builder, value, &low, &high);
    const Ir *result = rounded(builder, value, rounding, !fraction_fits(low) || low.numerator < 0);
    if (!fraction_fits(low) || !fraction_fits(high))
        return result;
    /* Rounding adds the denominator to the numerator, and ranges forget that the two are related. */
    return ir_narrow(
        builder, result,
        (Range){fraction_round(low, rounding).numerator, fraction_round(high, rounding).numerator});
}

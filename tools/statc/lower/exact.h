/* Exact fractions made of integer expressions. Nothing is divided until something rounds. */
#ifndef STATC_EXACT_H
#define STATC_EXACT_H

#include "lower/ir.h"

/* whole + numerator / (divisor * denominator). Each Exact is used once, unless it has been shared. */
typedef struct {
    Wide divisor;
    const Ir *whole; /* or NULL. Keeping it apart keeps floor(a + b / 10) as narrow as a + b / 10. */
    const Ir *numerator;
    const Ir *denominator; /* positive and cheap; or NULL */
    bool nonzero;          /* known from a condition, though the range may span 0 */
} Exact;

static inline Exact exact_integer(const Ir *ir)
{
    return (Exact){.numerator = ir, .divisor = 1};
}

static inline bool is_integer(Exact value)
{
    return value.divisor == 1 && !value.denominator;
}

Exact exact_constant(Builder *builder, Fraction value);
Exact exact_scaled(Builder *builder, const Ir *ir, Wide divisor);

/* With no `whole`, and in lowest terms as far as its form shows. */
Exact exact_flatten(Builder *builder, Exact value);

/* Gives them one divisor. */
void exact_align_divisors(Builder *builder, Exact *a, Exact *b);

/* Applies `share` or `pin` to each of its expressions. */
typedef const Ir *Keeper(Builder *builder, const char *name, const Ir *ir);
Exact exact_keep(Builder *builder, Keeper *keep, const char *name, Exact value);

/* Bounds that hold for the value; they do not fit if it is far too large. */
void exact_bounds(Builder *builder, Exact value, Fraction *low, Fraction *high);
bool can_be_zero(Builder *builder, Exact value);

Exact exact_negate(Builder *builder, Exact value);
Exact exact_add(Builder *builder, Exact a, Exact b, bool subtract);
Exact exact_multiply(Builder *builder, Exact a, Exact b);
Exact exact_power(Builder *builder, Exact base, Wide exponent);
Exact exact_extreme(Builder *builder, Exact a, Exact b, bool highest);
Exact exact_clamp(Builder *builder, Exact value, Exact low, Exact high);
Exact exact_abs(Builder *builder, Exact value);

/* The divisor of these cannot be 0. */
Exact exact_divide(Builder *builder, Exact a, Exact b);
Exact exact_mod(Builder *builder, Exact a, Exact b);

const Ir *exact_compare(Builder *builder, IrKind kind, Exact a, Exact b);
const Ir *exact_round(Builder *builder, Exact value, Rounding rounding);

#endif

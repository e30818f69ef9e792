/* Exact fractions of 128-bit integers. */
#ifndef STATC_FRACTION_H
#define STATC_FRACTION_H

#include "base/text.h"

__extension__ typedef __int128 Wide;

/* In lowest terms, with a positive denominator. A result that does not fit has denominator 0, and so has
 * everything computed from it. */
typedef struct {
    Wide numerator, denominator;
} Fraction;

typedef enum { ROUND_FLOOR, ROUND_CEIL, ROUND_NEAREST, ROUND_TRUNC } Rounding;

static inline Wide wide_abs(Wide value)
{
    return value < 0 ? -value : value;
}

static inline Wide wide_min(Wide a, Wide b)
{
    return a < b ? a : b;
}

static inline Wide wide_max(Wide a, Wide b)
{
    return a > b ? a : b;
}

/* The value is not negative. */
static inline int bits_for(Wide highest)
{
    int bits = 0;
    while (highest >> bits)
        bits++;
    return bits;
}

Wide wide_gcd(Wide a, Wide b);
Wide wide_floor_divide(Wide dividend, Wide positive_divisor);
Wide wide_isqrt(Wide value);
Wide power_of_ten(int exponent);
const char *wide_text(Arena *arena, Wide value);

static inline Fraction whole(Wide value)
{
    return (Fraction){value, 1};
}

static inline bool fraction_fits(Fraction value)
{
    return value.denominator != 0;
}

Fraction fraction(Wide numerator, Wide denominator);
Fraction fraction_negate(Fraction value);
Fraction fraction_add(Fraction a, Fraction b);
Fraction fraction_subtract(Fraction a, Fraction b);
Fraction fraction_multiply(Fraction a, Fraction b);
Fraction fraction_divide(Fraction a, Fraction b);
Fraction fraction_round(Fraction value, Rounding rounding);

/* Negative, 0 or positive, as `a` is below, at or above `b`. Both must fit. */
int fraction_compare(Fraction a, Fraction b);

static inline Fraction fraction_extreme(Fraction a, Fraction b, bool highest)
{
    return (fraction_compare(a, b) > 0) == highest ? a : b;
}

/* The decimal places that write 1 / denominator exactly, or -1 if they never end. */
int decimals_for(Wide denominator);

/* `7`, `0.125` or `1/3`. */
const char *fraction_text(Arena *arena, Fraction value);

#endif

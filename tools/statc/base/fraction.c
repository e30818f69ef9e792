#include "base/fraction.h"

static const Fraction too_large = {0, 0};

/* The one 128-bit value that cannot be negated. */
#define LOWEST (-((Wide)1 << 126) * 2)

Wide wide_gcd(Wide a, Wide b)
{
    while (b) {
        Wide rest = a % b;
        a = b;
        b = rest;
    }
    return wide_abs(a);
}

Wide wide_floor_divide(Wide dividend, Wide positive_divisor)
{
    return dividend / positive_divisor - (dividend % positive_divisor < 0);
}

Wide wide_isqrt(Wide value)
{
    Wide root = 0;
    for (int bit = 63; bit >= 0; bit--) {
        Wide tried = root + ((Wide)1 << bit);
        if (tried <= value / tried)
            root = tried;
    }
    return root;
}

Wide power_of_ten(int exponent)
{
    Wide power = 1;
    while (exponent-- > 0)
        power *= 10;
    return power;
}

const char *wide_text(Arena *arena, Wide value)
{
    char digits[41];
    char *end = digits + sizeof digits, *at = end;
    Wide rest = wide_abs(value);
    /* A division in 128 bits is slow, and most numbers need none. */
    for (; rest > UINT64_MAX; rest /= 10)
        *--at = (char)('0' + rest % 10);
    uint64_t low = (uint64_t)rest;
    do {
        *--at = (char)('0' + low % 10);
        low /= 10;
    } while (low);
    if (value < 0)
        *--at = '-';
    return copy_text(arena, at, (size_t)(end - at));
}

Fraction fraction(Wide numerator, Wide denominator)
{
    if (!denominator || numerator == LOWEST || denominator == LOWEST)
        return too_large;
    if (denominator == 1)
        return whole(numerator);
    Wide common = wide_gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    return (Fraction){numerator / common, denominator / common};
}

Fraction fraction_negate(Fraction value)
{
    return (Fraction){-value.numerator, value.denominator};
}

Fraction fraction_add(Fraction a, Fraction b)
{
    if (!fraction_fits(a) || !fraction_fits(b))
        return too_large;
    Wide common = wide_gcd(a.denominator, b.denominator), left, right, sum, denominator;
    if (__builtin_mul_overflow(a.numerator, b.denominator / common, &left) ||
        __builtin_mul_overflow(b.numerator, a.denominator / common, &right) ||
        __builtin_add_overflow(left, right, &sum) ||
        __builtin_mul_overflow(a.denominator, b.denominator / common, &denominator))
        return too_large;
    return fraction(sum, denominator);
}

Fraction fraction_subtract(Fraction a, Fraction b)
{
    return fraction_add(a, fraction_negate(b));
}

Fraction fraction_multiply(Fraction a, Fraction b)
{
    Fraction left = fraction(a.numerator, b.denominator), right = fraction(b.numerator, a.denominator);
    Wide numerator, denominator;
    if (__builtin_mul_overflow(left.numerator, right.numerator, &numerator) ||
        __builtin_mul_overflow(left.denominator, right.denominator, &denominator))
        return too_large;
    return fraction(numerator, denominator);
}

Fraction fraction_divide(Fraction a, Fraction b)
{
    return fraction_multiply(a, fraction(b.denominator, b.numerator));
}

Fraction fraction_round(Fraction value, Rounding rounding)
{
    if (value.denominator <= 1)
        return value;
    Wide toward_zero = value.numerator / value.denominator,
         rest = wide_abs(value.numerator % value.denominator);
    bool negative = value.numerator < 0, away = false;
    switch (rounding) {
    case ROUND_FLOOR: away = negative; break;
    case ROUND_CEIL: away = !negative; break;
    case ROUND_NEAREST: away = rest >= value.denominator - rest; break;
    case ROUND_TRUNC: break;
    }
    return whole(!away ? toward_zero : negative ? toward_zero - 1 : toward_zero + 1);
}

/* By continued fractions, which cannot overflow as cross-multiplying would. */
int fraction_compare(Fraction a, Fraction b)
{
    for (;;) {
        Wide left = a.numerator / a.denominator, right = b.numerator / b.denominator;
        if (left != right)
            return left < right ? -1 : 1;
        left = a.numerator % a.denominator;
        right = b.numerator % b.denominator;
        if (!left || !right || (left < 0) != (right < 0))
            return (left > right) - (left < right);
        /* Both rests have one sign, and turning them over reverses their order. */
        Wide sign = left < 0 ? -1 : 1;
        Fraction turned_a = {a.denominator * sign, left * sign};
        a = (Fraction){b.denominator * sign, right * sign};
        b = turned_a;
    }
}

int decimals_for(Wide denominator)
{
    int decimals = 0;
    for (Wide common; (common = wide_gcd(denominator, 10)) > 1 && denominator; decimals++)
        denominator /= common;
    return denominator == 1 ? decimals : -1;
}

const char *fraction_text(Arena *arena, Fraction value)
{
    int decimals = decimals_for(value.denominator);
    if (decimals == 0)
        return wide_text(arena, value.numerator);
    if (decimals < 0 || decimals > 36)
        return format(arena, "%s/%s", wide_text(arena, value.numerator), wide_text(arena, value.denominator));
    Wide size = wide_abs(value.numerator), scale = power_of_ten(decimals);
    const char *one_and_decimals =
        wide_text(arena, scale + size % value.denominator * (scale / value.denominator));
    return format(arena, "%s%s.%s", value.numerator < 0 ? "-" : "",
                  wide_text(arena, size / value.denominator), one_and_decimals + 1);
}

/* The reference's fractions: always in lowest terms, with a positive denominator. */
#ifndef PROPERTIES_EXACT_H
#define PROPERTIES_EXACT_H

#include <assert.h>
#include <stdint.h>

__extension__ typedef __int128 Wide;

typedef struct {
    Wide top, bottom;
} Ratio;

static inline Ratio whole(Wide value)
{
    return (Ratio){value, 1};
}

static inline Ratio ratio(Wide top, Wide bottom)
{
    assert(bottom);
    Wide divisor = top < 0 ? -top : top, rest = bottom < 0 ? -bottom : bottom;
    while (rest) {
        Wide next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (bottom < 0)
        divisor = -divisor;
    return (Ratio){top / divisor, bottom / divisor};
}

static inline Ratio negated(Ratio a)
{
    return (Ratio){-a.top, a.bottom};
}

static inline Ratio plus(Ratio a, Ratio b)
{
    return ratio(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
}

static inline Ratio minus(Ratio a, Ratio b)
{
    return plus(a, negated(b));
}

static inline Ratio times(Ratio a, Ratio b)
{
    return ratio(a.top * b.top, a.bottom * b.bottom);
}

static inline Ratio over(Ratio a, Ratio b)
{
    return ratio(a.top * b.bottom, a.bottom * b.top);
}

static inline int order_of(Ratio a, Ratio b)
{
    Wide difference = a.top * b.bottom - b.top * a.bottom;
    return (difference > 0) - (difference < 0);
}

static inline int64_t floored(Ratio a)
{
    assert(a.bottom);
    return (int64_t)(a.top / a.bottom - (a.top % a.bottom < 0));
}

static inline int64_t held(Wide value, int64_t low, int64_t high)
{
    return value < low ? low : value > high ? high : (int64_t)value;
}

#endif

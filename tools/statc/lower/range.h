/* The whole numbers that a value can take, both ends included. */
#ifndef STATC_RANGE_H
#define STATC_RANGE_H

#include "base/fraction.h"

typedef struct {
    Wide low, high;
} Range;

/* Arithmetic on ranges stops here, far past any `max_bits`, so that it cannot overflow. */
#define RANGE_CEILING ((Wide)1 << 120)

static inline Range point(Wide value)
{
    return (Range){value, value};
}

static inline Range hull(Range a, Range b)
{
    return (Range){wide_min(a.low, b.low), wide_max(a.high, b.high)};
}

static inline bool within(Range inner, Wide low, Wide high)
{
    return inner.low >= low && inner.high <= high;
}

static inline bool holds_zero(Range range)
{
    return range.low <= 0 && range.high >= 0;
}

/* If they do not meet, the code cannot be reached, and any range will do. */
static inline Range meet(Range a, Range b)
{
    Range both = {wide_max(a.low, b.low), wide_min(a.high, b.high)};
    return both.low <= both.high ? both : a;
}

Wide saturated_product(Wide a, Wide b);

Range range_negate(Range range);
Range range_add(Range a, Range b);
Range range_multiply(Range a, Range b);
Range range_abs(Range range);

/* Floored. The divisor is positive. */
Range range_divide(Range dividend, Range divisor);

#endif

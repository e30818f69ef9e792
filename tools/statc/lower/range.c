#include "lower/range.h"

static Wide saturated(Wide value)
{
    return wide_max(-RANGE_CEILING, wide_min(RANGE_CEILING, value));
}

Wide saturated_product(Wide a, Wide b)
{
    Wide product;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) == (b < 0) ? RANGE_CEILING : -RANGE_CEILING;
    return saturated(product);
}

Range range_negate(Range range)
{
    return (Range){-range.high, -range.low};
}

Range range_add(Range a, Range b)
{
    return (Range){saturated(a.low + b.low), saturated(a.high + b.high)};
}

static Range corners(Range a, Range b, Wide (*operation)(Wide, Wide))
{
    return hull(hull(point(operation(a.low, b.low)), point(operation(a.low, b.high))),
                hull(point(operation(a.high, b.low)), point(operation(a.high, b.high))));
}

Range range_multiply(Range a, Range b)
{
    return corners(a, b, saturated_product);
}

Range range_abs(Range range)
{
    return (Range){wide_max(0, wide_max(range.low, -range.high)), wide_max(-range.low, range.high)};
}

Range range_divide(Range dividend, Range divisor)
{
    return corners(dividend, divisor, wide_floor_divide);
}

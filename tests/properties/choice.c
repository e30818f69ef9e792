#include "choice.h"

#include "exact.h"

static uint64_t state;

void seed_choices(uint64_t seed)
{
    state = seed * 0x9E3779B97F4A7C15U;
}

static uint64_t next_bits(void)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (state ^ (state >> 29)) >> 16;
}

int64_t between(int64_t low, int64_t high)
{
    return high <= low ? low : low + (int64_t)(next_bits() % (uint64_t)(high - low + 1));
}

int below(int count)
{
    return (int)between(0, count - 1);
}

bool percent(int chance)
{
    return below(100) < chance;
}

int64_t telling_value(int64_t low, int64_t high)
{
    switch (below(8)) {
    case 0: return low;
    case 1: return high;
    case 2: return held(percent(50) ? low + 1 : high - 1, low, high);
    case 3:
    case 4: return between(low, high);
    default: return between(held(-12, low, high), held(30, low, high));
    }
}

/* The 32-bit arithmetic that gcc leaves to libgcc. Debian's libgcc has it only in 68020 instructions. */
#include <stdint.h>

uint32_t multiply(uint32_t a, uint32_t b) __asm__("__mulsi3");
uint32_t unsigned_quotient(uint32_t dividend, uint32_t divisor) __asm__("__udivsi3");
uint32_t unsigned_remainder(uint32_t dividend, uint32_t divisor) __asm__("__umodsi3");
int32_t signed_quotient(int32_t dividend, int32_t divisor) __asm__("__divsi3");
int32_t signed_remainder(int32_t dividend, int32_t divisor) __asm__("__modsi3");

uint32_t multiply(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (; b; a <<= 1, b >>= 1)
        if (b & 1)
            product += a;
    return product;
}

/* Long division: the dividend's bits move out at the top as the quotient's move in at the bottom. */
uint32_t unsigned_quotient(uint32_t dividend, uint32_t divisor)
{
    uint32_t rest = 0;
    int bit;
    for (bit = 0; bit < 32; bit++) {
        rest = rest << 1 | dividend >> 31;
        dividend <<= 1;
        if (rest >= divisor) {
            rest -= divisor;
            dividend |= 1;
        }
    }
    return dividend;
}

uint32_t unsigned_remainder(uint32_t dividend, uint32_t divisor)
{
    return dividend - multiply(unsigned_quotient(dividend, divisor), divisor);
}

static uint32_t negated_if(int condition, uint32_t value)
{
    return condition ? 0 - value : value;
}

static uint32_t magnitude(int32_t value)
{
    return negated_if(value < 0, (uint32_t)value);
}

int32_t signed_quotient(int32_t dividend, int32_t divisor)
{
    return (int32_t)negated_if((dividend ^ divisor) < 0,
                               unsigned_quotient(magnitude(dividend), magnitude(divisor)));
}

int32_t signed_remainder(int32_t dividend, int32_t divisor)
{
    return (int32_t)negated_if(dividend < 0, unsigned_remainder(magnitude(dividend), magnitude(divisor)));
}

/* statc runtime: the world and its dice. */
#ifndef SC_CALL_DICE
#define SC_CALL_DICE
#endif
#include "statc.h"

#define SC_DRAW
#include "statc_dice.inc"

void sc_world_init(sc_world *w, uint32_t seed)
{
    uint8_t round;
    w->random[0] = (uint16_t)seed;
    w->random[1] = (uint16_t)(seed >> 16);
    w->random[2] = 0;
    w->random[3] = 1;
    for (round = 0; round < 10; round++)
        sc_next_bits(w);
    w->on_event = NULL;
    w->user = NULL;
    w->actor = NULL;
    w->hurting = w->dying = NULL;
    w->outcome = 0;
    w->silent = 0;
}

uint32_t sc_rand(sc_world *w, uint32_t below)
{
    unsigned mask = (uint16_t)((below - 1) >> 16);
    uint32_t bits;
    if (!(below >> 16))
        return sc_rand16(w, (uint16_t)below);
    if (!mask)
        return sc_next_bits(w);
    SC_FILL_LOW_BITS(mask);
    mask |= mask >> 8;
    do {
        bits = (uint32_t)(sc_next_bits(w) & mask) << 16;
        bits |= sc_next_bits(w);
    } while (bits >= below);
    return bits;
}

/* Compares a random fraction with the chance, one binary digit at a time: two digits decide it on average,
 * and equal chances draw alike however they are written. */
#define DECIDE_CHANCE(Unsigned)                           \
    Unsigned rest = (Unsigned)times;                      \
    if (times <= 0 || times >= out_of)                    \
        return times > 0;                                 \
    for (;;) {                                            \
        uint16_t bits = sc_next_bits(w), digit;           \
        for (digit = 0x8000U; digit; digit >>= 1) {       \
            rest <<= 1;                                   \
            if (rest < (Unsigned)out_of) {                \
                if (bits & digit)                         \
                    return 0;                             \
            } else if (!(bits & digit)) {                 \
                return 1;                                 \
            } else if ((rest -= (Unsigned)out_of) == 0) { \
                return 0;                                 \
            }                                             \
        }                                                 \
    }

int sc_chance(sc_world *w, int32_t times, int32_t out_of)
{
    DECIDE_CHANCE(uint32_t)
}

int sc_chance16(sc_world *w, int times, int out_of){DECIDE_CHANCE(unsigned)}

SC_APART static int32_t sc_roll_any(sc_world *w, uint16_t count, uint16_t sides, int32_t bonus)
{
    for (; count && sides; count--)
        bonus += (int32_t)sc_rand16(w, sides) + 1;
    return bonus;
}

int32_t sc_roll(sc_world *w, uint16_t count, uint16_t sides, int32_t bonus)
{
    unsigned mask = sides - 1U;
    if (mask - 1 >= 0xFE || count - 1U >= 0xFF)
        return sc_roll_any(w, count, sides, bonus);
    SC_FILL_LOW_BITS(mask);
    return bonus + (int32_t)(count + sc_dice(w, (uint8_t)count, (uint8_t)sides, (uint8_t)mask));
}

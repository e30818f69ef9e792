/* statc runtime: the draws that are worth copying into their callers, where constants remove most of their
 * work. statc_world.c has the only real definitions. */

/* Chris Doty-Humphrey's sfc16. Its counter keeps every seed off the short cycles. */
SC_DRAW uint16_t sc_next_bits(SC_REGISTER sc_world *w)
{
    SC_REGISTER uint16_t word = w->random[1];
    SC_REGISTER uint16_t bits = w->random[0];
    bits += word;
    bits += w->random[3];
#if SC_SPECIALISES
    /* Or gcc 12 spends ten instructions on gathering the four stores into one. */
    *(volatile uint16_t *)&w->random[3] = (uint16_t)(w->random[3] + 1);
#else
    ++w->random[3];
#endif
    w->random[0] = (uint16_t)(word >> 5 ^ word);
    word = w->random[2];
    w->random[1] = (uint16_t)((word << 3) + word);
    word = (uint16_t)(word << 6 | word >> 10);
    word += bits;
    w->random[2] = word;
    return bits;
}

/* Sets the 7 bits below each one that is set. Masking and trying again has no bias and needs no division. */
#define SC_FILL_LOW_BITS(mask) (mask |= mask >> 1, mask |= mask >> 2, mask |= mask >> 4)

SC_DRAW unsigned sc_dice(sc_world *w, uint8_t count, uint8_t sides, uint8_t mask)
{
    unsigned sum = 0;
    uint8_t face;
    do {
        do
            face = (uint8_t)((uint8_t)sc_next_bits(w) & mask);
        while (face >= sides);
        sum += face;
    } while (--count);
    return sum;
}

SC_DRAW unsigned sc_rand16(sc_world *w, uint16_t below)
{
    unsigned mask = below - 1U, bits;
    if (below < 2)
        return 0;
    if (!(below & mask))
        return sc_next_bits(w) & mask;
    SC_FILL_LOW_BITS(mask);
    mask |= mask >> 8;
    do
        bits = sc_next_bits(w) & mask;
    while (bits >= below);
    return bits;
}

SC_DRAW int sc_is_below(sc_world *w, uint16_t digits, int rest, int out_of)
{
    uint16_t bits = sc_next_bits(w);
    return bits == digits && rest ? sc_chance16(w, rest, out_of) : bits < digits;
}

/* statc runtime: timers, for a pack's effects and then its cooldowns, where it has few. They come in groups
 * of 16, and a group is made of sets with a bit for each timer. The turns left, less one, lie across the
 * three sets in `digits`, so that a tick counts a whole group down at once. A timer at rest is all ones. */
#if SC_HAS_EFFECTS && !SC_LISTS_EFFECTS
#define SC_TIMES_EFFECTS 1
#else
#define SC_TIMES_EFFECTS 0
#endif

#if SC_TIMER_GROUPS

/* The first is for constants. cc65 2.19 can take the low byte of any other `1U << n` for 0. */
#define SC_BIT(timer) (1U << (timer))
#ifdef __GNUC__
#define sc_bit(timer) SC_BIT(timer)
#else
static const uint16_t sc_bits[] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                   0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000U};
#define sc_bit(timer) sc_bits[timer]
#endif

#define SC_JOIN(set, others) ((set) = (uint16_t)((set) | (others)))
#define SC_DROP(set, others) ((set) &= (uint16_t) ~(others))

/* Sets a timer that is at rest to the lowest digits of `last`. This and SC_COUNT_DOWN are macros since a call
 * would cost cc65 as much as they do. */
#define SC_WIND(group, bit, last)        \
    if (!((last)&1))                     \
        SC_DROP((group).digits[0], bit); \
    if (!((last)&2))                     \
        SC_DROP((group).digits[1], bit); \
    if (!((last)&4))                     \
    SC_DROP((group).digits[2], bit)

SC_INLINE void sc_unwind(SC_REGISTER sc_timers *group, unsigned bits)
{
    SC_JOIN(group->digits[0], bits);
    SC_JOIN(group->digits[1], bits);
    SC_JOIN(group->digits[2], bits);
}

static uint8_t sc_read_timer(SC_REGISTER const sc_timers *group, unsigned bit)
{
    unsigned turns = 1;
    if (group->digits[0] & bit)
        turns += 1;
    if (group->digits[1] & bit)
        turns += 2;
    if (group->digits[2] & bit)
        turns += 4;
    return (uint8_t)turns;
}

/* Takes a turn from the timers in `ended`, and leaves there those that pass 0, which are then at rest. `bits`
 * is scratch. */
#define SC_COUNT_DOWN(group)      \
    SC_SKIP_FRESH(group);         \
    SC_BORROW((group).digits[0]); \
    SC_BORROW((group).digits[1]); \
    SC_BORROW((group).digits[2])

#define SC_BORROW(digit)    \
    bits = digit;           \
    bits ^= ended;          \
    digit = (uint16_t)bits; \
    ended &= bits

#if SC_HAS_FRESH_TIMERS
#define SC_SKIP_FRESH(group)           \
    ended &= ~(unsigned)(group).fresh; \
    (group).fresh = 0
#else
#define SC_SKIP_FRESH(group)
#endif

#endif

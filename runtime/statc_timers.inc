/* statc runtime: timers, for a pack's effects and then its cooldowns, where it has few. They come in groups
 * of up to 16, and a group is made of sets with a bit for each timer. The turns left, less one, lie across
 * the sets in `digits`, so that a tick counts a whole group down at once. A timer with no turns is all ones.
 */
#if SC_HAS_EFFECTS && !SC_LISTS_EFFECTS
#define SC_TIMES_EFFECTS 1
#else
#define SC_TIMES_EFFECTS 0
#endif

#if SC_TIMER_GROUPS

/* The first is for constants. cc65 2.19 takes the low byte of any other `1U << n` for 0. */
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

/* Every pack has three digits. They are written out, since cc65 unrolls no loop. */
#if SC_TIMER_DIGITS > 3
#define SC_FOR_HIGH_DIGITS(statement)                     \
    {                                                     \
        uint8_t digit;                                    \
        for (digit = 3; digit < SC_TIMER_DIGITS; digit++) \
            statement;                                    \
    }
#else
#define SC_FOR_HIGH_DIGITS(statement)
#endif

/* Gives turns to a timer that has none. With 0 it still has none. */
#define SC_WIND(group, bit, turns)                                                           \
    {                                                                                        \
        uint8_t last = (uint8_t)((turns)-1);                                                 \
        if (!(last & 1))                                                                     \
            SC_DROP((group).digits[0], bit);                                                 \
        if (!(last & 2))                                                                     \
            SC_DROP((group).digits[1], bit);                                                 \
        if (!(last & 4))                                                                     \
            SC_DROP((group).digits[2], bit);                                                 \
        SC_FOR_HIGH_DIGITS(if (!(last & sc_bit(digit))) SC_DROP((group).digits[digit], bit)) \
    }

SC_INLINE void sc_unwind(SC_REGISTER sc_timers *group, unsigned bits)
{
    SC_JOIN(group->digits[0], bits);
    SC_JOIN(group->digits[1], bits);
    SC_JOIN(group->digits[2], bits);
    SC_FOR_HIGH_DIGITS(SC_JOIN(group->digits[digit], bits))
}

static uint8_t sc_read_timer(const sc_timers *group, unsigned bit)
{
    unsigned turns = 0, digit = SC_TIMER_DIGITS;
    while (digit--)
        turns += turns + ((group->digits[digit] & bit) != 0);
    return (uint8_t)((turns + 1) & (SC_BIT(SC_TIMER_DIGITS) - 1));
}

#define SC_BORROW(group, digit)                 \
    {                                           \
        bits = (group).digits[digit];           \
        bits ^= ended;                          \
        (group).digits[digit] = (uint16_t)bits; \
        ended &= bits;                          \
    }

#if SC_HAS_ENDLESS_EFFECTS
#define SC_FIND_RUNNING(group)                                         \
    ended = (group).digits[0] & (group).digits[1] & (group).digits[2]; \
    SC_FOR_HIGH_DIGITS(ended &= (group).digits[digit])                 \
    ended = (uint16_t)~ended
#else
#define SC_FIND_RUNNING(group) ended = (group).active
#endif

#if SC_HAS_STEPS || SC_HAS_COOLDOWNS
#define SC_SKIP_FRESH(group) (ended &= ~(unsigned)(group).fresh, (group).fresh = 0)
#else
#define SC_SKIP_FRESH(group)
#endif

/* Leaves in `ended` the timers that run out, which are still active. `bits` is scratch. */
#define SC_COUNT_DOWN(group) \
    SC_FIND_RUNNING(group);  \
    SC_SKIP_FRESH(group);    \
    SC_BORROW(group, 0)      \
    SC_BORROW(group, 1)      \
    SC_BORROW(group, 2)      \
    SC_FOR_HIGH_DIGITS(if (ended) SC_BORROW(group, digit))

#endif

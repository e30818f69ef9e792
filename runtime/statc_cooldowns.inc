/* statc runtime: cooldowns. Each is stored as twice the turns left, plus one while it sits out a tick. */
#if SC_HAS_ACTIONS

#define SC_FULL_COOLDOWN(action) (SC_ACTION_COOLDOWN(action) * 2U + 1)

#if SC_LISTS_COOLDOWNS
/* Where there are many, a creature lists the running ones in id order, and zeros follow. The id is stored
 * above the time and counted from the end, so that a zero sorts last. */
#define SC_COOLDOWN_TIME ((1U << SC_COOLDOWN_BITS) - 1)
#define SC_COOLDOWN_ENTRY(action) \
    ((sc_cooldown_cell)((sc_cooldown_cell)(SC_ACTION_COUNT - (action)) << SC_COOLDOWN_BITS))
#define SC_ACTION_OF(entry) \
    ((sc_action_id)((sc_cooldown_cell)SC_ACTION_COUNT - ((entry) >> SC_COOLDOWN_BITS)))
#define SC_ANY_COOLING(c) (c)->cooldown[0]
#define SC_IS_COOLING(c, action) sc_cooldown(c, action)
#define SC_PUT_COOLDOWN(c, action, time) sc_put_cooldown(c, action, time)

uint8_t sc_cooldown(const sc_creature *c, sc_action_id action)
{
    SC_REGISTER const sc_cooldown_cell *running = c->cooldown;
    for (; *running; running++)
        if (SC_ACTION_OF(*running) == action)
            return (uint8_t)((*running & SC_COOLDOWN_TIME) >> 1);
    return 0;
}

/* Only an action that has a cooldown is given a time above 1, so there is room. */
static void sc_put_cooldown(sc_creature *c, sc_action_id action, unsigned time)
{
    SC_REGISTER sc_cooldown_cell *place = c->cooldown;
    sc_cooldown_cell moved = SC_COOLDOWN_ENTRY(action), last = (sc_cooldown_cell)(moved | SC_COOLDOWN_TIME),
                     next;
    if (time <= 1)
        return;
    while (*place > last)
        place++;
    if (*place > moved)
        *place = (sc_cooldown_cell)(moved | time);
    else
        for (moved = (sc_cooldown_cell)(moved | time); moved; moved = next) {
            next = *place;
            *place++ = moved;
        }
}

static void sc_count_down_cooldowns(sc_creature *c)
{
    SC_REGISTER sc_cooldown_cell *running = c->cooldown;
    sc_cooldown_cell *kept = running, entry;
    while ((entry = *running) != 0) {
        *running++ = 0;
        entry = (sc_cooldown_cell)((entry - 1U) >> 1 << 1);
        if (entry & SC_COOLDOWN_TIME)
            *kept++ = entry;
    }
}

#else
/* Where there are few, each has a cell of its own. */
#define SC_ANY_COOLING(c) (c)->cooling
#define SC_IS_COOLING(c, index) ((c)->cooldown[index] > 1)
#define SC_PUT_COOLDOWN(c, index, time) ((c)->cooldown[index] = (sc_cooldown_cell)(time), (c)->cooling = 1)

uint8_t sc_cooldown(const sc_creature *c, sc_action_id action)
{
#if SC_HAS_COOLDOWNS
    unsigned index = sc_cooldown_index(action);
    if (index < SC_COOLDOWN_COUNT)
        return (uint8_t)(c->cooldown[index] >> 1);
#endif
    (void)c, (void)action;
    return 0;
}

#if SC_HAS_COOLDOWNS
static void sc_put_cooldown(sc_creature *c, sc_action_id action, unsigned time)
{
    unsigned index = sc_cooldown_index(action);
    if (index < SC_COOLDOWN_COUNT && time > 1)
        SC_PUT_COOLDOWN(c, index, time);
}

#define SC_COUNT_DOWN(c, index)                                                            \
    if ((c)->cooldown[index] &&                                                            \
        ((c)->cooldown[index] = (sc_cooldown_cell)(((c)->cooldown[index] - 1) & ~1)) != 0) \
        (c)->cooling = 1;

static void sc_count_down_cooldowns(SC_REGISTER sc_creature *c)
{
    c->cooling = 0;
    SC_COUNT_DOWN_EACH(c)
}
#endif
#endif

#endif

/* statc runtime: cooldowns. A `time` is twice the turns left, plus one while it sits out a tick. */
#if SC_HAS_ACTIONS

#define SC_FULL_COOLDOWN(action) (SC_ACTION_COOLDOWN(action) * 2U + 1)

#if SC_LISTS_COOLDOWNS
/* Where there are many or long ones, a creature lists the running ones in id order, and zeros follow. The id
 * is stored above the time and counted from the end, so that a zero sorts last. */
#define SC_COOLDOWN_TIME ((1U << SC_COOLDOWN_BITS) - 1)
#define SC_COOLDOWN_ENTRY(action) \
    ((sc_cooldown_cell)((sc_cooldown_cell)(SC_ACTION_COUNT - (action)) << SC_COOLDOWN_BITS))
#define SC_ACTION_OF(entry) \
    ((sc_action_id)((sc_cooldown_cell)SC_ACTION_COUNT - ((entry) >> SC_COOLDOWN_BITS)))
#define SC_IS_COOLING(c, action) sc_cooldown(c, action)
#define SC_START_COOLDOWN(c, place, action) sc_put_cooldown(c, action, SC_FULL_COOLDOWN(action))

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

#elif SC_HAS_COOLDOWNS
/* Otherwise each has a timer. */
#define SC_TIMER_OF(index) ((index) + SC_TIMES_EFFECTS * SC_EFFECT_COUNT)

/* These two take a constant. */
#define SC_GROUP_FOR(c, index) (c)->timers[SC_TIMER_OF(index) >> 4]
#define SC_BIT_FOR(index) SC_BIT(SC_TIMER_OF(index) & 15)
#define SC_IS_COOLING(c, index) (SC_GROUP_FOR(c, index).active & SC_BIT_FOR(index))

#if SC_SAVES_ROM
#define SC_START_COOLDOWN(c, index, action) sc_put_cooldown(c, action, SC_FULL_COOLDOWN(action))
#else
#define SC_START_COOLDOWN(c, index, action)                    \
    SC_JOIN(SC_GROUP_FOR(c, index).active, SC_BIT_FOR(index)); \
    SC_JOIN(SC_GROUP_FOR(c, index).fresh, SC_BIT_FOR(index));  \
    SC_WIND(SC_GROUP_FOR(c, index), SC_BIT_FOR(index), SC_ACTION_COOLDOWN(action) - 1)
#endif

static unsigned sc_cooldown_time(const sc_creature *c, sc_action_id action)
{
    unsigned timer = SC_TIMER_OF(sc_cooldown_index(action)), bit = sc_bit(timer & 15);
    const sc_timers *group = c->timers + (timer >> 4);
    if (timer == SC_TIMER_OF(SC_COOLDOWN_COUNT) || !(group->active & bit))
        return 0;
    return sc_read_timer(group, bit) * 2U + ((group->fresh & bit) != 0);
}

uint8_t sc_cooldown(const sc_creature *c, sc_action_id action)
{
    return (uint8_t)(sc_cooldown_time(c, action) >> 1);
}

static void sc_put_cooldown(sc_creature *c, sc_action_id action, unsigned time)
{
    unsigned timer = SC_TIMER_OF(sc_cooldown_index(action)), bit = sc_bit(timer & 15);
    SC_REGISTER sc_timers *group = c->timers + (timer >> 4);
    if (timer == SC_TIMER_OF(SC_COOLDOWN_COUNT) || time <= 1)
        return;
    SC_JOIN(group->active, bit);
    SC_DROP(group->fresh, bit);
    if (time & 1)
        SC_JOIN(group->fresh, bit);
    sc_unwind(group, bit);
    time = (time >> 1) - 1;
    SC_WIND(*group, bit, time);
}

#else
uint8_t sc_cooldown(const sc_creature *c, sc_action_id action)
{
    (void)c, (void)action;
    return 0;
}
#endif

#endif

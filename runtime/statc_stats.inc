/* statc runtime: what is the same for all stats. Their formulas are the pack's own code. */

#if defined(SC_ITEM_MODS) || defined(SC_EFFECT_MODS)
#if SC_HAS_BYTE_BONUSES
#define SC_ADD_MOD(c, mod, take_away)                \
    {                                                \
        sum = (uint8_t *)&(c)->bonus + (mod)->bonus; \
        amount = (uint8_t)(mod)->amount;             \
        if (take_away)                               \
            *sum = (uint8_t)(*sum - amount);         \
        else                                         \
            *sum = (uint8_t)(*sum + amount);         \
        sc_modifiers[(mod)->bonus](c);               \
    }
#else
#define SC_ADD_MOD(c, mod, take_away) \
    sc_modifiers[(mod)->bonus](c, (take_away) ? -(mod)->amount : (mod)->amount);
#endif

SC_INLINE void sc_add_mods(sc_creature *c, SC_REGISTER const SC_ROM sc_mod *mod, sc_mod_count count,
                           uint8_t take_away)
{
#if SC_HAS_BYTE_BONUSES
    SC_REGISTER uint8_t *sum;
    uint8_t amount;
#endif
#if SC_SPECIALISES
    /* Outside a loop, the compiler can read a known row's first mods and call their stats directly. */
    if (__builtin_constant_p(count) && count > 0) {
        SC_ADD_MOD(c, mod, take_away)
        --count, ++mod;
    }
    if (__builtin_constant_p(count) && count > 0) {
        SC_ADD_MOD(c, mod, take_away)
        --count, ++mod;
    }
#endif
    for (; count; --count, ++mod)
        SC_ADD_MOD(c, mod, take_away)
}
#endif

static sc_value sc_hold(sc_wide value, sc_value low, sc_value high)
{
    return value < low ? low : value > high ? high : (sc_value)value;
}

/* The pack defines these. The second fills in the layers that are not 0. */
static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value);
static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out);

void sc_explain(const sc_creature *c, sc_stat_id stat, sc_layers *out)
{
    out->total = sc_stat(c, stat);
    out->raw = out->base = sc_base(c, stat);
    out->formula = out->gear = out->effects = out->scaled = 0;
    sc_explain_layers(c, stat, out);
}

sc_value sc_raw(const sc_creature *c, sc_stat_id stat)
{
    sc_layers layers;
    sc_explain(c, stat, &layers);
    return layers.raw;
}

const SC_ROM char *sc_stat_label(sc_stat_id stat, sc_wide value)
{
#ifdef SC_STAT_LABELS
    if (stat < SC_STAT_COUNT && value >= 0 && value < (sc_wide)SC_STAT_LABELS(stat).count)
        return SC_STAT_LABELS(stat).at[value];
#endif
    (void)stat, (void)value;
    return 0;
}

/* Two values can be further apart than either's type holds. */
typedef struct {
    sc_magnitude size;
    uint8_t negative;
} sc_difference;

static void sc_measure(sc_wide from, sc_wide to, sc_difference *difference)
{
    /* sdcc 4.2 for the Game Boy loses a comparison that is both stored and tested. */
    difference->size = (sc_magnitude)to - (sc_magnitude)from;
    difference->negative = 0;
    if (to < from) {
        difference->size = 0 - difference->size;
        difference->negative = 1;
    }
}

/* Stops at the ends of sc_wide. */
static sc_wide sc_shifted(sc_wide from, const sc_difference *difference)
{
    sc_difference room;
    sc_wide half, rest;
    sc_measure(from, difference->negative ? -SC_WIDE_MAX : SC_WIDE_MAX, &room);
    if (difference->size < room.size)
        room.size = difference->size;
    half = (sc_wide)(room.size >> 1);
    rest = (sc_wide)(room.size - (room.size >> 1));
    return difference->negative ? from - half - rest : from + half + rest;
}

/* A base that was never changed follows its kind, even to the 0 of a table with no such column. */
static void sc_rebase(sc_creature *c, sc_stat_id stat, const sc_difference *gain)
{
    sc_value base = sc_row_base(c->kind, stat);
    sc_store_base(c, stat, gain->size ? sc_held_base(c, stat, sc_shifted(base, gain)) : base);
}

/* Follows a pack's C file, and gives the lab its calls under types that are the same for every pack. The file
 * that includes it defines sc_lab_skipped, sc_lab_bonus_holds and the arrays that turn rows into ids and
 * back. */

#define sc_rand sc_real_rand
#define sc_rand16 sc_real_rand16
#define sc_chance sc_real_chance
#define sc_chance16 sc_real_chance16
#define sc_dice sc_real_dice
#define sc_roll sc_real_roll
#include "statc_world.c"
#undef sc_rand
#undef sc_rand16
#undef sc_chance
#undef sc_chance16
#undef sc_dice
#undef sc_roll

static sc_lab_dice *sc_lab_decider;

#define SC_LAB_DECIDE(is_open, ...)                                                                   \
    (sc_lab_decider && (is_open) ? sc_lab_decider->decide(sc_lab_decider, (sc_lab_draw){__VA_ARGS__}) \
                                 : SC_LAB_NONE)

uint32_t sc_rand(sc_world *w, uint32_t below)
{
    int64_t result = SC_LAB_DECIDE(below > 1, SC_LAB_UNIFORM, 1, below);
    return result < 0 ? sc_real_rand(w, below) : (uint32_t)result;
}

unsigned sc_rand16(sc_world *w, uint16_t below)
{
    int64_t result = SC_LAB_DECIDE(below > 1, SC_LAB_UNIFORM, 1, below);
    return result < 0 ? sc_real_rand16(w, below) : (unsigned)result;
}

int sc_chance(sc_world *w, int32_t times, int32_t out_of)
{
    int64_t result =
        SC_LAB_DECIDE(times > 0 && times < out_of, SC_LAB_CHANCE, (uint32_t)times, (uint32_t)out_of);
    return result < 0 ? sc_real_chance(w, times, out_of) : (int)result;
}

int sc_chance16(sc_world *w, int times, int out_of)
{
    return sc_chance(w, times, out_of);
}

unsigned sc_dice(sc_world *w, uint8_t count, uint8_t sides, uint8_t mask)
{
    int64_t result = SC_LAB_DECIDE(1, count > 1 ? SC_LAB_SUM : SC_LAB_UNIFORM, count, sides);
    return result < 0 ? sc_real_dice(w, count, sides, mask) : (unsigned)result;
}

int32_t sc_roll(sc_world *w, uint16_t count, uint16_t sides, int32_t bonus)
{
    int64_t result = SC_LAB_DECIDE(count && sides > 1, SC_LAB_SUM, count, sides);
    return result < 0 ? sc_real_roll(w, count, sides, bonus) : (int32_t)(result + count + bonus);
}

static int64_t sc_lab_row(int64_t id, int64_t none, const uint32_t *rows)
{
    return id == none ? SC_LAB_NONE : (int64_t)rows[id];
}

static int64_t sc_lab_read(const sc_creature *c, sc_lab_reading what, uint32_t row)
{
    switch (what) {
    case SC_LAB_KIND: return sc_lab_kinds_by_id[sc_kind(c)];
    case SC_LAB_STAT: return sc_stat(c, sc_lab_stats[row]);
    case SC_LAB_BASE: return sc_base(c, sc_lab_stats[row]);
    case SC_LAB_BONUS_HOLDS: return sc_lab_bonus_holds(c, row);
#if SC_HAS_METERS
    case SC_LAB_METER: return sc_meter(c, sc_lab_meters[row]);
    case SC_LAB_METER_MAX: return sc_meter_max(c, sc_lab_meters[row]);
#endif
#if SC_HAS_GEAR
    case SC_LAB_WORN: return sc_lab_row(sc_worn(c, sc_lab_slots[row]), SC_NO_ITEM, sc_lab_items_by_id);
    case SC_LAB_ITEM: return sc_lab_row(sc_item(c, sc_lab_slots[row]), SC_NO_ITEM, sc_lab_items_by_id);
    case SC_LAB_SLOT_FOR:
        return sc_lab_row(sc_slot_for(c, sc_lab_items[row]), SC_NO_SLOT, sc_lab_slots_by_id);
#else
    case SC_LAB_WORN:
    case SC_LAB_ITEM:
    case SC_LAB_SLOT_FOR: return SC_LAB_NONE;
#endif
#if SC_HAS_STATE
    case SC_LAB_STATE: return sc_state(c, sc_lab_slots[row]);
#endif
#if SC_HAS_EFFECTS
    case SC_LAB_STACKS: return sc_stacks(c, sc_lab_effects[row]);
    case SC_LAB_TURNS: return sc_turns_left(c, sc_lab_effects[row]);
#endif
#if SC_HAS_ACTIONS
    case SC_LAB_COOLDOWN: return sc_cooldown(c, sc_lab_actions[row]);
#endif
    default: return 0;
    }
}

static sc_status sc_lab_make_change(sc_world *w, sc_creature *c, sc_lab_change what, uint32_t row,
                                    int64_t value)
{
    if (value != (sc_wide)value)
        return SC_OUT_OF_RANGE;
    switch (what) {
    case SC_LAB_SPAWN: return sc_spawn(w, c, sc_lab_kinds[row]);
    case SC_LAB_SET_BASE: return sc_set_base(w, c, sc_lab_stats[row], value);
#if SC_HAS_METERS
    case SC_LAB_SET_METER:
        return value < 0 || value > sc_meter_max(c, sc_lab_meters[row])
                   ? SC_OUT_OF_RANGE
                   : sc_meter_add(w, c, sc_lab_meters[row], value - sc_meter(c, sc_lab_meters[row]));
#endif
#if SC_HAS_STATE
    case SC_LAB_SET_STATE: return sc_set_state(w, c, sc_lab_slots[row], value);
#endif
#if SC_HAS_GEAR
    case SC_LAB_EQUIP: return sc_equip_in(w, c, sc_lab_slots[row], sc_lab_items[value]);
    case SC_LAB_UNEQUIP: return sc_unequip(w, c, sc_lab_slots[row]);
#endif
#if SC_HAS_EFFECTS
    case SC_LAB_APPLY: return sc_apply(w, c, sc_lab_effects[row]);
    case SC_LAB_REMOVE: return sc_remove(w, c, sc_lab_effects[row]);
#endif
    default: return SC_INVALID;
    }
}

static void sc_lab_explain(const sc_creature *c, uint32_t stat, sc_lab_layers *out)
{
    sc_layers in;
    sc_explain(c, sc_lab_stats[stat], &in);
    *out = (sc_lab_layers){in.base, in.formula, in.gear, in.effects, in.scaled, in.raw, in.total};
}

static int sc_lab_alive(const sc_creature *c)
{
    return sc_alive(c);
}

static sc_status sc_lab_act(sc_world *w, sc_creature *self, uint32_t action, sc_creature *const *targets,
                            int count, const int32_t *args)
{
#if SC_HAS_ACTIONS
    return sc_act_all(w, self, sc_lab_actions[action], targets, count, args);
#else
    return SC_INVALID;
#endif
}

static void sc_lab_tick(sc_world *w, sc_creature *c)
{
    sc_tick(w, c);
}

static int sc_lab_next_turn(sc_world *w, sc_creature *all, int count, uint32_t meter)
{
#if SC_HAS_METERS
    return sc_next_turn(w, all, count, sc_lab_meters[meter]);
#else
    return -1;
#endif
}

static sc_status sc_lab_salvage(sc_world *w, sc_creature *c, const uint8_t *in, size_t size,
                                uint32_t *lost_keys, size_t *lost_count)
{
    sc_loss losses[SC_LAB_MOST_LOSSES];
    sc_status status = sc_salvage(w, c, in, size, losses, SC_LAB_MOST_LOSSES, lost_count);
    for (size_t i = 0; i < *lost_count && i < SC_LAB_MOST_LOSSES; i++)
        lost_keys[i] = losses[i].key;
    return status;
}

__attribute__((visibility("default")))
const sc_lab_calls sc_lab_pack = {sizeof(sc_creature), SC_SAVE_SIZE, &sc_lab_decider, sc_lab_skipped,
                                  sc_world_init,       sc_rand,      sc_lab_read,     sc_lab_make_change,
                                  sc_lab_explain,      sc_lab_alive, sc_lab_act,      sc_lab_tick,
                                  sc_lab_next_turn,    sc_save,      sc_lab_salvage};

/* Plays any rule set at random and prints what happens, with rows told by position and never by id. Before it
 * come the lists kind_ids, stat_ids and so on, in row order, and each action's arguments. */
#include <string.h>

#define COUNT(list) ((int)(sizeof list / sizeof *list))
#define PICK(list) list[sc_rand(&dice, (uint32_t)COUNT(list))]

static sc_world world, dice;
static sc_creature creatures[3];

int position_in(const long *ids, int count, long id);
int position_in(const long *ids, int count, long id)
{
    while (count-- && ids[count] != id)
        continue;
    return count;
}

static void print_creature(const sc_creature *c)
{
    int i;
    sc_layers layers;
    printf(" [%s %d:", kind_key(sc_kind(c)), sc_alive(c));
    for (i = 0; i < COUNT(stat_ids); i++) {
        sc_explain(c, (sc_stat_id)stat_ids[i], &layers);
        printf(" %ld/%ld/%ld", (long)layers.total, (long)layers.base, (long)layers.gear);
    }
    for (i = 0; i < COUNT(meter_ids); i++)
        printf(" %ld", (long)sc_meter(c, meter_ids[i]));
#if SC_HAS_GEAR
    for (i = 0; i < COUNT(slot_ids); i++)
        printf(" %d", position_in(item_ids, COUNT(item_ids), sc_item(c, (sc_slot_id)slot_ids[i])));
#endif
#if SC_HAS_EFFECTS
    for (i = 0; i < COUNT(effect_ids); i++)
        printf(" %d/%d", sc_stacks(c, (sc_effect_id)effect_ids[i]),
               sc_turns_left(c, (sc_effect_id)effect_ids[i]));
#endif
    for (i = 0; i < COUNT(action_ids); i++)
        printf(" %d", sc_cooldown(c, (sc_action_id)action_ids[i]));
    printf("]");
}

static int save_and_load(sc_creature *c)
{
    static uint8_t bytes[SC_SAVE_SIZE];
    size_t size = sc_save(c, bytes, sizeof bytes);
    return (int)size * 100 + (int)sc_load(&world, c, bytes, size);
}

static int act(sc_creature *c, sc_creature *other)
{
    uint32_t action = sc_rand(&dice, (uint32_t)COUNT(action_ids));
    int status =
        (int)sc_act(&world, c, (sc_action_id)action_ids[action], other, arguments[action][sc_rand(&dice, 3)]);
    printf("%s %s ", sc_outcome_key(sc_outcome(&world)), action_tooltip((sc_action_id)action_ids[action]));
    return status;
}

static int take_turn(sc_creature *c, sc_creature *other)
{
    int32_t amount = (int32_t)sc_rand(&dice, 40);
    switch (sc_rand(&dice, 14)) {
    case 0: return (int)sc_spawn(&world, c, (sc_kind_id)PICK(kind_ids));
    case 1: return (int)sc_set_kind(&world, c, (sc_kind_id)PICK(kind_ids));
    case 2: return (int)sc_set_base(&world, c, (sc_stat_id)PICK(stat_ids), amount);
    case 3: return (int)sc_meter_add(&world, c, (sc_meter_id)PICK(meter_ids), amount - 15);
    case 4: return sc_next_turn(&world, creatures, COUNT(creatures), (sc_meter_id)PICK(meter_ids));
    case 5: return save_and_load(c);
    case 6: sc_tick(&world, c); return 0;
#if SC_HAS_GEAR
    case 7: return (int)sc_equip(&world, c, (sc_item_id)PICK(item_ids));
    case 8: return (int)sc_unequip(&world, c, (sc_slot_id)PICK(slot_ids));
#endif
#if SC_HAS_EFFECTS
    case 9: return (int)sc_apply(&world, c, (sc_effect_id)PICK(effect_ids));
    case 10: return (int)sc_remove(&world, c, (sc_effect_id)PICK(effect_ids));
#endif
    default: return act(c, other);
    }
}

#ifdef LOCKED
static long gap_count;

/* Each id either is a row's, or is a gap for which `refused` holds. */
#define CHECK_GAPS(word, total, refused)                                                  \
    for (id = 0; id < total; id++) {                                                      \
        int is_row = position_in(word##_ids, COUNT(word##_ids), id) >= 0;                 \
        gap_count += !is_row;                                                             \
        if (word##_exists((word##_id)id) != is_row ||                                     \
            (is_row ? word##_find(word##_key(id)) != id : *word##_key(id) || !(refused))) \
            printf("wrong: " #word " %ld\n", id);                                         \
    }

static void check_gaps(sc_creature *c)
{
    sc_creature before;
    long id;
    memcpy(&before, c, sizeof before);
    CHECK_GAPS(kind, KIND_COUNT,
               sc_spawn(&world, c, (kind_id)id) == SC_INVALID &&
                   sc_set_kind(&world, c, (kind_id)id) == SC_INVALID)
    CHECK_GAPS(stat, STAT_COUNT,
               sc_set_base(&world, c, (stat_id)id, 0) == SC_INVALID && !sc_stat(c, id) &&
                   !sc_stat_label((stat_id)id, 0))
    CHECK_GAPS(meter, METER_COUNT,
               sc_meter_add(&world, c, (meter_id)id, 1) == SC_INVALID && !sc_meter_max(c, (meter_id)id) &&
                   sc_next_turn(&world, c, 1, (meter_id)id) < 0)
    CHECK_GAPS(action, ACTION_COUNT,
               sc_act(&world, c, (action_id)id, c, arguments[0][0]) == SC_INVALID &&
                   !*action_tooltip((action_id)id))
#if SC_HAS_GEAR
    CHECK_GAPS(item, ITEM_COUNT,
               sc_equip(&world, c, (item_id)id) == SC_INVALID && sc_slot_for(c, (item_id)id) == NO_SLOT &&
                   sc_equip_in(&world, c, (slot_id)slot_ids[0], (item_id)id) == SC_INVALID)
    CHECK_GAPS(slot, SLOT_COUNT,
               sc_unequip(&world, c, (slot_id)id) == SC_INVALID && sc_item(c, (slot_id)id) == NO_ITEM &&
                   sc_equip_in(&world, c, (slot_id)id, (item_id)item_ids[0]) == SC_INVALID)
#endif
#if SC_HAS_EFFECTS
    CHECK_GAPS(effect, EFFECT_COUNT,
               sc_apply(&world, c, (effect_id)id) == SC_INVALID &&
                   sc_remove(&world, c, (effect_id)id) == SC_INVALID)
#endif
    if (memcmp(&before, c, sizeof before) || !gap_count != !LOCKED)
        puts("wrong: a gap changed the creature, or there were none");
}
#endif

int main(void)
{
    int i;
    sc_world_init(&world, 1);
    sc_world_init(&dice, 2);
    for (i = 0; i < COUNT(creatures); i++)
        sc_spawn(&world, &creatures[i], (sc_kind_id)PICK(kind_ids));
    for (i = 0; i < 1500; i++) {
        sc_creature *c = &creatures[i % 3], *other = &creatures[sc_rand(&dice, 3)];
        printf("%d", take_turn(c, other));
        print_creature(c);
        puts("");
    }
#ifdef LOCKED
    check_gaps(creatures);
#endif
    read_tables();
    return 0;
}

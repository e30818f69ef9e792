#include "dungeon.h"

#include "figures.h"

FIGURE(dodge_follows_agility)
{
    static const kind_id who[] = {KIND_BARBARIAN, KIND_RAT,   KIND_GOBLIN,
                                  KIND_SKELETON,  KIND_GOLEM, KIND_WOLF};
    static const int dodge[] = {8, 12, 10, 8, 2, 16}, weak_strength[] = {3, 0, 0, 0, 2};
    for (size_t i = 0; i < COUNT_OF(who); i++) {
        sc_creature c = spawned(who[i]);
        STAT(c, STAT_DODGE, dodge[i]);
        OK(sc_apply(&world, &c, EFFECT_WEAK));
        if (i < COUNT_OF(weak_strength))
            STAT(c, STAT_STRENGTH, weak_strength[i]);
    }
}

static void assert_layers(const sc_creature *c, stat_id stat, int base, int gear, int from_effects, int total)
{
    sc_layers layers;
    sc_explain(c, stat, &layers);
    assert_int_equal(layers.base, base);
    assert_int_equal(layers.gear, gear);
    assert_int_equal(layers.effects, from_effects);
    assert_int_equal(layers.total, total);
}

FIGURE(layers_are_explained)
{
    sc_creature hero = spawned(KIND_BARBARIAN);
    OK(sc_equip(&world, &hero, ITEM_CHAIN));
    OK(sc_equip(&world, &hero, ITEM_RING_STRENGTH));
    OK(sc_apply(&world, &hero, EFFECT_RAGE));
    assert_layers(&hero, STAT_STRENGTH, 7, 2, 3, 12);
    assert_layers(&hero, STAT_DEFENSE, 3, 4, -2, 5);
    assert_layers(&hero, STAT_EVASION, 0, -5, 0, 0);
    assert_int_equal(sc_raw(&hero, STAT_EVASION), -5);
    STAT(hero, STAT_DODGE, 3);
}

FIGURE(effects_add_up_and_count_once)
{
    sc_creature hero = spawned(KIND_BARBARIAN);
    OK(sc_apply(&world, &hero, EFFECT_RAGE));
    OK(sc_apply(&world, &hero, EFFECT_SHIELD));
    STAT(hero, STAT_STRENGTH, 10);
    STAT(hero, STAT_DEFENSE, 4);
    OK(sc_apply(&world, &hero, EFFECT_RAGE));
    STAT(hero, STAT_STRENGTH, 10);
    assert_int_equal(sc_stacks(&hero, EFFECT_RAGE), 1);
}

FIGURE(a_lower_max_cuts_health)
{
    sc_creature hero = spawned(KIND_BARBARIAN);
    OK(sc_equip(&world, &hero, ITEM_RING_LIFE));
    OK(sc_meter_add(&world, &hero, METER_HP, 999));
    OK(sc_apply(&world, &hero, EFFECT_WEAK));
    METER(hero, METER_HP, 58, 58);
    OK(sc_equip_in(&world, &hero, SLOT_RING1, ITEM_RING_LIFE));
    METER(hero, METER_HP, 58, 58);
    OK(sc_unequip(&world, &hero, SLOT_RING1));
    METER(hero, METER_HP, 48, 48);
    STAT(hero, STAT_STRENGTH, 3);
}

FIGURE(two_rings_both_count)
{
    sc_creature hero = spawned(KIND_BARBARIAN);
    OK(sc_equip(&world, &hero, ITEM_RING_STRENGTH));
    OK(sc_equip(&world, &hero, ITEM_RING_STRENGTH));
    STAT(hero, STAT_STRENGTH, 11);
    REFUSED(hero, sc_equip_in(&world, &hero, SLOT_ARMOR, ITEM_RING_LIFE), SC_INVALID);
}

FIGURE(aim_falls_below_a_quarter_of_health)
{
    sc_creature hero = spawned(KIND_BARBARIAN);
    OK(sc_meter_add(&world, &hero, METER_HP, 12 - 48));
    STAT(hero, STAT_AIM, 83);
    OK(sc_meter_add(&world, &hero, METER_HP, -1));
    STAT(hero, STAT_AIM, 68);
    STAT(hero, STAT_CRIT_CHANCE, 5);
}

FIGURE(poison_runs_three_ticks_unless_immune)
{
    static const int health[] = {14, 12, 10, 10};
    sc_creature skeleton = spawned(KIND_SKELETON), goblin = spawned(KIND_GOBLIN);
    REFUSED(skeleton, sc_apply(&world, &skeleton, EFFECT_POISON), SC_IMMUNE);
    OK(sc_apply(&world, &goblin, EFFECT_POISON));
    for (size_t i = 0; i < COUNT_OF(health); i++) {
        assert_int_equal(sc_turns_left(&goblin, EFFECT_POISON), 3 - i);
        sc_tick(&world, &goblin);
        METER(goblin, METER_HP, health[i], 16);
    }
}

FIGURE(an_empty_hand_is_fists)
{
    sc_creature hero = spawned(KIND_BARBARIAN);
    assert_int_equal(sc_item(&hero, SLOT_WEAPON), ITEM_FISTS);
    assert_int_equal(sc_worn(&hero, SLOT_WEAPON), NO_ITEM);
    OK(sc_equip(&world, &hero, ITEM_AXE));
    assert_int_equal(sc_item(&hero, SLOT_WEAPON), ITEM_AXE);
}

/* Aim 83 against dodge 8. Blunt fists do (1d2 + 7) * 1.5, doubled 5% of the time, less 2 of defense. */
FIGURE(an_attack_rolls_to_hit_and_to_crit)
{
    int losses[29] = {0};
    for (int run = 0; run < RUNS; run++) {
        sc_creature hero = spawned(KIND_BARBARIAN), skeleton = spawned(KIND_SKELETON);
        OK(action_attack(&world, &hero, &skeleton));
        losses[28 - sc_meter(&skeleton, METER_HP)]++;
        assert_int_equal(sc_outcome(&world) == SC_OUTCOME_MISS, sc_meter(&skeleton, METER_HP) == 28);
    }
    assert_chance(losses[0], 0.25);
    assert_chance(losses[10], 0.75 * 0.95 / 2);
    assert_chance(losses[11], 0.75 * 0.95 / 2);
    assert_chance(losses[22] + losses[25], 0.75 * 0.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDED(dodge_follows_agility),
        SEEDED(layers_are_explained),
        SEEDED(effects_add_up_and_count_once),
        SEEDED(a_lower_max_cuts_health),
        SEEDED(two_rings_both_count),
        SEEDED(aim_falls_below_a_quarter_of_health),
        SEEDED(poison_runs_three_ticks_unless_immune),
        SEEDED(an_empty_hand_is_fists),
        SEEDED(an_attack_rolls_to_hit_and_to_crit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

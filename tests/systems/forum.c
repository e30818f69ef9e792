#include "forum.h"

#include "figures.h"

static const sc_creature *summoner;
static sc_status nested_action;

void summon_sock_puppet(sc_world *w, sc_creature *self, sc_creature *target)
{
    summoner = self;
    OK(sc_meter_add(w, target, METER_PWNAGE, -1));
    nested_action = action_nitpick(w, self, target);
    sc_tick(w, self);
}

FIGURE(ascii_rolls_its_damage_and_pays_its_cost)
{
    int lost[10] = {0};
    for (int run = 0; run < RUNS; run++) {
        sc_creature troll = spawned(KIND_TROLL), thread = spawned(KIND_CAT_THREAD);
        OK(action_ascii(&world, &troll, &thread));
        assert_in_range(60 - sc_meter(&thread, METER_PWNAGE), 7, 9);
        lost[60 - sc_meter(&thread, METER_PWNAGE)]++;
        METER(troll, METER_DOUCHEBAGGERY, 2, 3);
    }
    for (int amount = 7; amount <= 9; amount++)
        assert_chance(lost[amount], 1.0 / 3);
}

FIGURE(ascii_waits_one_turn_and_needs_its_cost)
{
    sc_creature troll = spawned(KIND_TROLL), thread = spawned(KIND_CAT_THREAD);
    OK(action_ascii(&world, &troll, &thread));
    sc_tick(&world, &troll);
    assert_int_equal(sc_cooldown(&troll, ACTION_ASCII), 1);
    assert_false(sc_can_act(&troll, ACTION_ASCII, &thread, NULL));
    REFUSED(troll, action_ascii(&world, &troll, &thread), SC_COOLDOWN);
    sc_tick(&world, &troll);
    assert_true(sc_can_act(&troll, ACTION_ASCII, &thread, NULL));
    OK(sc_meter_add(&world, &troll, METER_DOUCHEBAGGERY, -3));
    REFUSED(troll, action_ascii(&world, &troll, &thread), SC_REQUIREMENT);
    REFUSED(thread, action_ascii(&world, &troll, &thread), SC_REQUIREMENT);
    OK(sc_meter_add(&world, &troll, METER_DOUCHEBAGGERY, 1));
    OK(action_ascii(&world, &troll, &thread));
}

FIGURE(the_tooltip_is_in_the_game)
{
    assert_string_equal(
        action_tooltip(ACTION_ASCII),
        "Deals 7-9 Pwnage. Costs 1 Douchebaggery. Requires 1 Douchebaggery. Cooldown: 1 turn.");
}

static sc_value pwnage_lost(action_id action, int ego, kind_id kind)
{
    sc_creature troll = spawned(KIND_TROLL), thread = spawned(kind);
    OK(sc_meter_add(&world, &troll, METER_EGO, ego - 40));
    OK(sc_act(&world, &troll, action, &thread, NULL));
    assert_true(sc_alive(&thread));
    METER(thread, METER_EGO, 0, 0);
    return sc_meter_max(&thread, METER_PWNAGE) - sc_meter(&thread, METER_PWNAGE);
}

FIGURE(damage_reads_both_sides)
{
    assert_int_equal(pwnage_lost(ACTION_RANT, 40, KIND_CAT_THREAD), 4);
    assert_int_equal(pwnage_lost(ACTION_RANT, 10, KIND_CAT_THREAD), 13);
    assert_int_equal(pwnage_lost(ACTION_NITPICK, 40, KIND_CAT_THREAD), 3);
    assert_int_equal(pwnage_lost(ACTION_NITPICK, 40, KIND_EDITOR_THREAD), 10);
    assert_int_equal(pwnage_lost(ACTION_FLAME, 40, KIND_CAT_THREAD), 0);
}

/* The first tick ends the turn in which it was cast. */
static sc_creature killed_after(int ticks)
{
    sc_creature troll = spawned(KIND_TROLL);
    OK(action_life_after_death(&world, &troll, NULL));
    for (; ticks; ticks--)
        sc_tick(&world, &troll);
    OK(sc_meter_add(&world, &troll, METER_EGO, -40));
    return troll;
}

FIGURE(life_after_death_works_once_for_three_turns)
{
    sc_creature troll = killed_after(1 + 2), too_late = killed_after(1 + 3);
    METER(troll, METER_EGO, 20, 40);
    assert_true(sc_alive(&troll));
    OK(sc_meter_add(&world, &troll, METER_EGO, -20));
    assert_false(sc_alive(&troll));
    assert_false(sc_alive(&too_late));
}

FIGURE(thick_skin_gives_half_back)
{
    sc_creature flamer = spawned(KIND_TROLL), troll = spawned(KIND_TROLL);
    OK(action_ignore(&world, &troll, NULL));
    sc_world replay = world;
    int32_t damage = sc_roll(&replay, 1, 6, 2);
    OK(action_flame(&world, &flamer, &troll));
    METER(troll, METER_EGO, 40 - damage + damage / 2, 40);
}

FIGURE(sock_puppet_calls_the_game)
{
    sc_creature troll = spawned(KIND_TROLL), thread = spawned(KIND_CAT_THREAD);
    OK(action_sock_puppet(&world, &troll, &thread));
    assert_ptr_equal(summoner, &troll);
    assert_int_equal(nested_action, SC_BUSY);
    METER(thread, METER_PWNAGE, 59, 60);
    sc_tick(&world, &troll);
    assert_int_equal(sc_cooldown(&troll, ACTION_SOCK_PUPPET), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDED(ascii_rolls_its_damage_and_pays_its_cost),
        SEEDED(ascii_waits_one_turn_and_needs_its_cost),
        SEEDED(the_tooltip_is_in_the_game),
        SEEDED(damage_reads_both_sides),
        SEEDED(life_after_death_works_once_for_three_turns),
        SEEDED(thick_skin_gives_half_back),
        SEEDED(sock_puppet_calls_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

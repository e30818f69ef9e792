#include "duel.h"

#include "figures.h"

static const struct {
    kind_id challenger, opponent;
    int distance;
    int initiative_x100, hit_x1000;
    double kills, wounds, wins;
} duels[] = {
    {KIND_ACE, KIND_ACE, 0, 50, 750, 3.0 / 16, 9.0 / 32, 0.5},
    {KIND_DRIFTER, KIND_ACE, 4, 25, 450, 9.0 / 80, 27.0 / 160, 0.143606},
    {KIND_ACE, KIND_GREENHORN, 0, 100, 950, 19.0 / 40, 57.0 / 160, 0.939006},
    {KIND_GREENHORN, KIND_DRIFTER, 10, 25, 250, 1.0 / 8, 3.0 / 32, 0.277468},
};

FIGURE(the_odds_can_be_shown_before_the_shot)
{
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        sc_creature a = spawned(duels[i].challenger), b = spawned(duels[i].opponent);
        double hit = formula_hit_chance_x1000(&a, &b, duels[i].distance) / 1000.0,
               death = formula_death_chance_x100(&b) / 100.0;
        assert_int_equal(formula_initiative_x100(&a, &b), duels[i].initiative_x100);
        assert_int_equal(formula_hit_chance_x1000(&a, &b, duels[i].distance), duels[i].hit_x1000);
        assert_true(fabs(hit * death - duels[i].kills) < 1e-12);
        assert_true(fabs(hit * (1 - death) * formula_wound_chance_x100(&b) / 100 - duels[i].wounds) < 1e-12);
    }
}

FIGURE(a_first_shot_kills_wounds_or_does_nothing)
{
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        int health[3] = {0};
        sc_creature a = spawned(duels[i].challenger), healthy = spawned(duels[i].opponent);
        for (int run = 0; run < RUNS; run++) {
            sc_creature b = healthy;
            OK(action_shoot(&world, &a, &b, duels[i].distance));
            health[sc_meter(&b, METER_HEALTH)]++;
        }
        assert_chance(health[0], duels[i].kills);
        assert_chance(health[1], duels[i].wounds);
        assert_chance(health[2], 1 - duels[i].kills - duels[i].wounds);
    }
}

static bool challenger_wins(size_t duel, int turn)
{
    sc_creature both[] = {spawned(duels[duel].challenger), spawned(duels[duel].opponent)};
    while (action_shoot(&world, &both[turn], &both[!turn], duels[duel].distance) == SC_OK)
        turn = !turn;
    return sc_alive(&both[0]);
}

FIGURE(whole_duels_end_as_the_odds_say)
{
    int wins_shooting_first = 0;
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        int first = 0, wins = 0;
        sc_creature a = spawned(duels[i].challenger), b = spawned(duels[i].opponent);
        for (int run = 0; run < RUNS; run++) {
            OK(action_challenge(&world, &a, &b));
            first += sc_outcome(&world) == SC_OUTCOME_FIRST;
            wins += challenger_wins(i, sc_outcome(&world) == SC_OUTCOME_SECOND);
        }
        assert_chance(first, duels[i].initiative_x100 / 100.0);
        assert_chance(wins, duels[i].wins);
    }
    for (int run = 0; run < RUNS; run++)
        wins_shooting_first += challenger_wins(0, 0);
    assert_chance(wins_shooting_first, 6920.0 / 12103);
}

FIGURE(luck_2_is_refused)
{
    sc_creature ace = spawned(KIND_ACE);
    REFUSED(ace, sc_set_base(&world, &ace, STAT_LUCK, 2), SC_OUT_OF_RANGE);
}

FIGURE(values_have_labels)
{
    assert_string_equal(sc_stat_label(STAT_LUCK, 1), "good");
    assert_string_equal(sc_meter_label(METER_HEALTH, 1), "wounded");
    assert_null(sc_meter_label(METER_HEALTH, 3));
    assert_null(sc_stat_label(STAT_LUCK, -1));
}

FIGURE(a_shot_from_too_far_always_misses)
{
    sc_creature a = spawned(KIND_ACE), b = spawned(KIND_GREENHORN);
    for (int run = 0; run < RUNS; run++) {
        OK(action_shoot(&world, &a, &b, 38));
        assert_int_equal(sc_outcome(&world), SC_OUTCOME_MISS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDED(the_odds_can_be_shown_before_the_shot),
        SEEDED(a_first_shot_kills_wounds_or_does_nothing),
        SEEDED(whole_duels_end_as_the_odds_say),
        SEEDED(luck_2_is_refused),
        SEEDED(values_have_labels),
        SEEDED(a_shot_from_too_far_always_misses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "attributes.h"

#include "figures.h"

FIGURE(attributes_feed_the_derived_stats)
{
    sc_creature dwarf = spawned(KIND_DWARF);
    STAT(dwarf, STAT_ACCURACY, 24);
    STAT(dwarf, STAT_INTERRUPT, -3);
    STAT(dwarf, STAT_DEFLECTION, 23);
    STAT(dwarf, STAT_FORTITUDE, 32);
    STAT(dwarf, STAT_REFLEX, 14);
    STAT(dwarf, STAT_WILL, 26);
    OK(sc_apply(&world, &dwarf, EFFECT_KEEN));
    OK(sc_equip(&world, &dwarf, ITEM_RAPIER));
    STAT(dwarf, STAT_ACCURACY, 33);
    STAT(dwarf, STAT_INTERRUPT, 9);
    STAT(dwarf, STAT_REFLEX, 22);
}

FIGURE(last_stand_holds_below_half_health)
{
    sc_creature dwarf = spawned(KIND_DWARF);
    OK(sc_apply(&world, &dwarf, EFFECT_LAST_STAND));
    OK(sc_meter_add(&world, &dwarf, METER_HEALTH, -30));
    STAT(dwarf, STAT_MIGHT, 12);
    STAT(dwarf, STAT_FORTITUDE, 32);
    OK(sc_meter_add(&world, &dwarf, METER_HEALTH, -1));
    STAT(dwarf, STAT_MIGHT, 17);
    STAT(dwarf, STAT_FORTITUDE, 42);
}

FIGURE(a_total_falls_in_a_band)
{
    static const int totals[] = {-5, 24, 25, 49, 50, 99, 100};
    static const outcome_id bands[] = {OUTCOME_MISS, OUTCOME_MISS, OUTCOME_GLANCE, OUTCOME_GLANCE,
                                       OUTCOME_HIT,  OUTCOME_HIT,  OUTCOME_CRIT};
    sc_creature dwarf = spawned(KIND_DWARF);
    for (size_t i = 0; i < COUNT_OF(totals); i++)
        assert_int_equal(formula_resolution(&dwarf, 50 + 24 - totals[i], 50), bands[i]);
}

FIGURE(a_strike_reports_its_outcome)
{
    static const int damage[] = {
        [SC_OUTCOME_MISS] = 0, [SC_OUTCOME_GLANCE] = 6, [SC_OUTCOME_HIT] = 12, [SC_OUTCOME_CRIT] = 19};
    int seen[SC_OUTCOME_COUNT] = {0};
    for (int run = 0; run < RUNS; run++) {
        sc_creature dwarf = spawned(KIND_DWARF), ogre = spawned(KIND_OGRE);
        OK(action_strike(&world, &dwarf, &ogre));
        seen[sc_outcome(&world)]++;
        METER(ogre, METER_HEALTH, 140 - damage[sc_outcome(&world)], 140);
    }
    assert_chance(seen[SC_OUTCOME_MISS], 0.15);
    assert_chance(seen[SC_OUTCOME_GLANCE], 0.25);
    assert_chance(seen[SC_OUTCOME_HIT], 0.5);
    assert_chance(seen[SC_OUTCOME_CRIT], 0.1);
}

typedef struct {
    const sc_creature *first;
    int missed[3];
} Tally;

static void count_misses(sc_world *w, const sc_event *event)
{
    Tally *tally = w->user;
    if (event->kind == SC_EVENT_OUTCOME && event->id == SC_OUTCOME_MISS)
        tally->missed[event->creature - tally->first]++;
}

/* Accuracy 24 misses a reflex of r on a roll of r or less. */
FIGURE(a_wall_of_fire_rolls_against_each_reflex)
{
    static const kind_id who[] = {KIND_OGRE, KIND_DWARF, KIND_GOBLIN};
    static const int reflex[] = {8, 14, 34};
    sc_creature caster = spawned(KIND_DWARF), foes[3], *targets[] = {&foes[0], &foes[1], &foes[2]};
    Tally tally = {foes, {0}};
    int all_missed = 0;
    world.on_event = count_misses;
    world.user = &tally;
    for (int run = 0; run < RUNS; run++) {
        int before = tally.missed[0] + tally.missed[1] + tally.missed[2];
        for (size_t i = 0; i < COUNT_OF(foes); i++)
            foes[i] = spawned(who[i]);
        OK(sc_act_all(&world, &caster, ACTION_FIRE_WALL, targets, 3, NULL));
        all_missed += tally.missed[0] + tally.missed[1] + tally.missed[2] == before + 3;
    }
    for (size_t i = 0; i < COUNT_OF(foes); i++) {
        STAT(foes[i], STAT_REFLEX, reflex[i]);
        assert_chance(tally.missed[i], reflex[i] / 100.0);
    }
    assert_chance(all_missed, 0.08 * 0.14 * 0.34);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDED(attributes_feed_the_derived_stats),
        SEEDED(last_stand_holds_below_half_health),
        SEEDED(a_total_falls_in_a_band),
        SEEDED(a_strike_reports_its_outcome),
        SEEDED(a_wall_of_fire_rolls_against_each_reflex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

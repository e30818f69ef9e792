#include "jrpg.h"

#include "figures.h"

FIGURE(a_charm_raises_the_max_only)
{
    sc_creature warrior = spawned(KIND_WARRIOR);
    OK(sc_equip(&world, &warrior, ITEM_LIFE_CHARM));
    METER(warrior, METER_HP, 200, 220);
    OK(sc_meter_add(&world, &warrior, METER_HP, INT32_MAX));
    METER(warrior, METER_HP, 220, 220);
    OK(sc_unequip(&world, &warrior, SLOT_ACCESSORY));
    METER(warrior, METER_HP, 200, 200);
}

FIGURE(effects_reach_the_stat_above)
{
    sc_creature warrior = spawned(KIND_WARRIOR);
    OK(sc_equip(&world, &warrior, ITEM_LONGSWORD));
    OK(sc_apply(&world, &warrior, EFFECT_BERSERK));
    STAT(warrior, STAT_STRENGTH, 37);
    STAT(warrior, STAT_ATTACK_POWER, 49);
}

FIGURE(caps_are_for_heroes_only)
{
    sc_creature legend = spawned(KIND_LEGEND), dragon = spawned(KIND_DRAGON);
    OK(sc_equip(&world, &legend, ITEM_LIFE_CHARM));
    OK(sc_apply(&world, &legend, EFFECT_BERSERK));
    STAT(legend, STAT_MAX_HP, 9999);
    STAT(legend, STAT_MAX_MP, 950);
    STAT(legend, STAT_STRENGTH, 255);
    METER(dragon, METER_HP, 120000, 120000);
    STAT(dragon, STAT_MAX_MP, 5000);
    REFUSED(legend, sc_set_base(&world, &legend, STAT_MAX_HP, 10000), SC_OUT_OF_RANGE);
    OK(sc_set_base(&world, &dragon, STAT_MAX_HP, 240000));
}

FIGURE(doom_leaves_one_point)
{
    sc_creature warrior = spawned(KIND_WARRIOR);
    OK(sc_apply(&world, &warrior, EFFECT_DOOM));
    METER(warrior, METER_HP, 1, 1);
    assert_true(sc_alive(&warrior));
}

FIGURE(experience_gives_the_level)
{
    static const int experience[] = {0, 99, 100, 1500}, level[] = {1, 1, 2, 5};
    sc_creature warrior = spawned(KIND_WARRIOR);
    for (size_t i = 0; i < COUNT_OF(level); i++) {
        OK(sc_set_base(&world, &warrior, STAT_XP, experience[i]));
        STAT(warrior, STAT_LEVEL, level[i]);
    }
}

FIGURE(slow_cancels_haste)
{
    sc_creature warrior = spawned(KIND_WARRIOR);
    OK(sc_apply(&world, &warrior, EFFECT_HASTE));
    STAT(warrior, STAT_COMBAT_TURN_INTERVAL, 15);
    OK(sc_apply(&world, &warrior, EFFECT_SLOW));
    STAT(warrior, STAT_COMBAT_TURN_INTERVAL, 60);
    assert_int_equal(sc_effect_at(&warrior, 0), EFFECT_SLOW);
    assert_int_equal(sc_effect_at(&warrior, 1), NO_EFFECT);
}

FIGURE(a_kill_gives_experience)
{
    sc_creature warrior = spawned(KIND_WARRIOR), slime = spawned(KIND_SLIME);
    OK(action_attack(&world, &warrior, &slime));
    METER(slime, METER_HP, 30 - 23, 30);
    STAT(warrior, STAT_XP, 0);
    OK(sc_act(&world, &warrior, ACTION_ATTACK, &slime, NULL));
    assert_false(sc_alive(&slime));
    STAT(warrior, STAT_XP, 120);
    STAT(warrior, STAT_LEVEL, 2);
    REFUSED(warrior, action_attack(&world, &warrior, &slime), SC_DEAD);
    REFUSED(warrior, action_attack(&world, &slime, &warrior), SC_DEAD);
}

FIGURE(turns_come_by_interval)
{
    static const int order[] = {0, 1, 2, 0, 1, 0, 2};
    sc_creature all[] = {spawned(KIND_WARRIOR), spawned(KIND_MAGE), spawned(KIND_SLIME)};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        assert_int_equal(sc_next_turn(&world, all, 3, METER_TURN), order[i]);
}

FIGURE(promotion_keeps_gear_and_gains)
{
    sc_creature hero = spawned(KIND_WARRIOR);
    OK(sc_equip(&world, &hero, ITEM_LONGSWORD));
    OK(sc_set_base(&world, &hero, STAT_MAGIC, 4 + 3));
    OK(sc_set_kind(&world, &hero, KIND_MAGE));
    assert_int_equal(sc_kind(&hero), KIND_MAGE);
    STAT(hero, STAT_MAGIC, 26 + 3);
    STAT(hero, STAT_ATTACK_POWER, 8 + 12);
    METER(hero, METER_HP, 120, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDED(a_charm_raises_the_max_only),    SEEDED(effects_reach_the_stat_above),
        SEEDED(caps_are_for_heroes_only),       SEEDED(doom_leaves_one_point),
        SEEDED(experience_gives_the_level),     SEEDED(slow_cancels_haste),
        SEEDED(a_kill_gives_experience),        SEEDED(turns_come_by_interval),
        SEEDED(promotion_keeps_gear_and_gains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

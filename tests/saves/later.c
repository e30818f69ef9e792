/* The same save, in a pack whose every table has been sorted, grown, rebalanced and renamed. */
#include "later.h"

#include "fixture.h"

static void assert_is_the_veteran(const sc_creature *c)
{
    assert_int_equal(sc_kind(c), KIND_PAGE);
    /* Gains follow the new row, within the limits. */
    assert_int_equal(sc_base(c, STAT_STRENGTH), 7 + 3);
    assert_int_equal(sc_base(c, STAT_LUCK), 0);
    assert_int_equal(sc_base(c, STAT_COINS), 500 + 20000);
    assert_int_equal(sc_base(c, STAT_WISDOM), 6);
    assert_int_equal(sc_worn(c, SLOT_MAIN_HAND), ITEM_BLADE);
    assert_int_equal(sc_state(c, SLOT_MAIN_HAND), 40 - 5);
    assert_int_equal(sc_worn(c, SLOT_RIGHT), ITEM_BAND);
    /* The ring has become a charm, and moves to the slot that takes it. */
    assert_int_equal(sc_worn(c, SLOT_LEFT), NO_ITEM);
    assert_int_equal(sc_worn(c, SLOT_NECK), ITEM_PENDANT);
    assert_int_equal(sc_turns_left(c, EFFECT_FRENZY), 3);
    assert_int_equal(sc_stacks(c, EFFECT_BLEED), 2);
    assert_int_equal(sc_turns_left(c, EFFECT_VOW), 9);
    assert_int_equal(sc_cooldown(c, ACTION_SHOUT), 3);
    assert_int_equal(sc_cooldown(c, ACTION_PRAY), 0);
    assert_int_equal(sc_stat(c, STAT_ATTACK), 10 * 2 + 35 + 6);
    assert_int_equal(sc_meter_max(c, METER_HEALTH), 10 + 20 * 2 + 20 - 2);
    assert_int_equal(sc_meter(c, METER_HEALTH), 41);
    assert_int_equal(sc_meter(c, METER_ANGER), 5);
    assert_int_equal(sc_meter(c, METER_MANA), 2);
}

static void version_1_loads(void **state)
{
    Bytes bytes = fixture();
    sc_creature c = {0};
    (void)state;
    assert_int_equal(load(&c, &bytes), SC_OK);
    assert_is_the_veteran(&c);
}

static void rows_that_are_gone_are_named(void **state)
{
    Bytes bytes = fixture();
    sc_creature c = {0};
    sc_loss losses[2];
    size_t count;
    (void)state;
    add_record(&bytes, SC_STATS, "charm", 4);
    add_record(&bytes, SC_ITEMS, "Old Boots", 0);
    add_record(&bytes, SC_SLOTS, "head", 0);
    add_record(&bytes, SC_EFFECTS, "calm", 0x102);
    assert_int_equal(load(&c, &bytes), SC_MISSING);
    assert_int_equal(sc_salvage(&world, &c, bytes.at, bytes.length, losses, COUNT_OF(losses), &count), SC_OK);
    assert_is_the_veteran(&c);
    assert_int_equal(count, 3);
    assert_true(losses[0].table == SC_STATS && losses[0].key == sc_key_hash("charm"));
    assert_true(losses[1].table == SC_ITEMS && losses[1].key == sc_key_hash("old_boots"));
}

static void an_item_with_no_place_left_is_a_loss(void **state)
{
    Bytes bytes = fixture();
    sc_creature c = {0};
    sc_loss loss;
    size_t count;
    (void)state;
    add_record(&bytes, SC_ITEMS, "fists", 0);
    add_record(&bytes, SC_SLOTS, "head", 0);
    assert_int_equal(load(&c, &bytes), SC_MISSING);
    assert_int_equal(sc_salvage(&world, &c, bytes.at, bytes.length, &loss, 1, &count), SC_OK);
    assert_true(count == 1 && loss.table == SC_ITEMS && loss.key == sc_key_hash("fists"));
}

static void nothing_loads_without_its_kind(void **state)
{
    Bytes bytes = {{1}, 7};
    sc_creature c = {0};
    sc_loss loss;
    size_t count;
    (void)state;
    add_record(&bytes, SC_KINDS, "dragon", 0);
    assert_int_equal(sc_salvage(&world, &c, bytes.at, bytes.length, &loss, 1, &count), SC_MISSING);
    assert_true(count == 1 && loss.table == SC_KINDS && loss.key == sc_key_hash("dragon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_loads),
        cmocka_unit_test(rows_that_are_gone_are_named),
        cmocka_unit_test(an_item_with_no_place_left_is_a_loss),
        cmocka_unit_test(nothing_loads_without_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

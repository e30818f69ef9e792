/* Saves in the pack that made the fixture. */
#include "first.h"

#include "fixture.h"

static sc_creature veteran(void)
{
    sc_creature c;
    sc_world_init(&world, 1);
    sc_spawn(&world, &c, KIND_SQUIRE);
    sc_set_base(&world, &c, STAT_MIGHT, 8);
    sc_set_base(&world, &c, STAT_LUCK, 1);
    sc_set_base(&world, &c, STAT_GOLD, 20100);
    sc_equip(&world, &c, ITEM_SWORD);
    sc_set_state(&world, &c, SLOT_HAND, 25);
    sc_equip(&world, &c, ITEM_SIGNET);
    sc_equip(&world, &c, ITEM_BAND);
    for (int stack = 0; stack < 3; stack++)
        sc_apply(&world, &c, EFFECT_BLEED);
    sc_apply(&world, &c, EFFECT_OATH);
    sc_tick(&world, &c);
    action_roar(&world, &c, NULL);
    sc_meter_add(&world, &c, METER_HP, 11);
    return c;
}

static void the_fixture_is_what_is_written_and_read(void **state)
{
    sc_creature c = veteran(), loaded;
    Bytes stored = fixture(), written = {0};
    (void)state;
    written.length = sc_save(&c, written.at, SC_SAVE_SIZE);
    assert_int_equal(written.length, stored.length);
    assert_memory_equal(written.at, stored.at, stored.length);
    memset(&loaded, 0xA5, sizeof loaded);
    assert_int_equal(load(&loaded, &stored), SC_OK);
    assert_memory_equal(&loaded, &c, sizeof c);
    assert_int_equal(sc_load(&world, &loaded, stored.at, sizeof stored.at), SC_OK);
    seal(&written);
    assert_memory_equal(written.at, stored.at, stored.length);
}

static void too_little_room_writes_nothing(void **state)
{
    sc_creature c = veteran();
    Bytes out = {0}, untouched = {0};
    (void)state;
    assert_int_equal(sc_save(&c, out.at, fixture().length - 1), 0);
    assert_memory_equal(out.at, untouched.at, sizeof out.at);
}

static void every_changed_bit_and_every_cut_is_refused(void **state)
{
    const Bytes stored = fixture();
    sc_creature c;
    (void)state;
    sc_spawn(&world, &c, KIND_KNIGHT);
    for (size_t bit = 0; bit < stored.length * 8; bit++) {
        Bytes changed = stored, cut = stored;
        changed.at[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_equal(load(&c, &changed), SC_CORRUPT);
        changed.length = sizeof changed.at;
        assert_int_equal(load(&c, &changed), SC_CORRUPT);
        cut.length = bit / 8;
        assert_int_equal(load(&c, &cut), SC_CORRUPT);
    }
}

static void a_later_version_is_told_from_damage(void **state)
{
    Bytes bytes = fixture();
    sc_creature c = veteran();
    (void)state;
    bytes.at[0] = 2;
    seal(&bytes);
    assert_int_equal(load(&c, &bytes), SC_NEWER);
}

/* The same creature, made by the calls that check everything. */
static void assert_within_limits(const sc_creature *c)
{
    sc_creature made;
    assert_int_equal(sc_spawn(&world, &made, sc_kind(c)), SC_OK);
    for (stat_id stat = 0; stat < STAT_COUNT; stat++)
        assert_int_equal(sc_set_base(&world, &made, stat, sc_base(c, stat)), SC_OK);
    for (slot_id slot = 0; slot < SLOT_COUNT; slot++) {
        if (sc_worn(c, slot) != NO_ITEM)
            assert_int_equal(sc_equip_in(&world, &made, slot, sc_worn(c, slot)), SC_OK);
        sc_set_state(&world, &made, slot, sc_state(c, slot));
        assert_int_equal(sc_state(&made, slot), sc_state(c, slot));
    }
    for (effect_id effect = 0; effect < EFFECT_COUNT; effect++)
        for (int stack = 0; stack < sc_stacks(c, effect); stack++)
            sc_apply(&world, &made, effect);
    for (effect_id effect = 0; effect < EFFECT_COUNT; effect++)
        assert_int_equal(sc_stacks(&made, effect), sc_stacks(c, effect));
    assert_memory_equal(made.stat, c->stat, sizeof made.stat);
    for (meter_id meter = 0; meter < METER_COUNT; meter++)
        assert_in_range(sc_meter(c, meter), 0, sc_meter_max(&made, meter));
    assert_int_equal(sc_alive(c), sc_meter(c, METER_HP) > 0);
    assert_in_range(sc_cooldown(c, ACTION_ROAR), 0, 5);
}

static void forge(Bytes *bytes, sc_world *dice)
{
    static const char *const keys[][4] = {
        {"squire", "knight", "x", "x"},
        {"might", "luck", "gold", "attack"},
        {"hp", "fury", "hp", "x"},
        {"hand", "left", "right", "left"},
        {"fists", "sword", "band", "signet"},
        {"rage", "bleed", "oath", "calm"},
        {"roar", "wait", "roar", "roar"},
    };
    for (uint32_t edits = 1 + sc_rand(dice, 6); edits; edits--) {
        uint32_t table = sc_rand(dice, 20) ? 1 + sc_rand(dice, 6) : 0;
        uint64_t number = (uint64_t)sc_rand(dice, UINT32_MAX) << 32 >> sc_rand(dice, 64);
        if (sc_chance(dice, 3, 4))
            add_record(bytes, table + 128 * sc_rand(dice, 2), keys[table][sc_rand(dice, 4)], number);
        else if (sc_chance(dice, 1, 2))
            bytes->at[5 + sc_rand(dice, (uint32_t)bytes->length - 5)] = (uint8_t)sc_rand(dice, 256);
        else if (bytes->length > 20)
            bytes->length -= sc_rand(dice, 13);
    }
    seal(bytes);
}

static void forged_saves_give_only_lawful_creatures(void **state)
{
    const Bytes stored = fixture();
    sc_world dice;
    sc_creature c = veteran();
    int loaded = 0, salvaged = 0;
    (void)state;
    sc_world_init(&dice, 1);
    for (int run = 0; run < 10000; run++) {
        Bytes bytes = stored;
        size_t losses;
        if (run % 2)
            bytes.length = 5 + 6 + 2;
        forge(&bytes, &dice);
        loaded += load(&c, &bytes) == SC_OK;
        assert_within_limits(&c);
        salvaged += sc_salvage(&world, &c, bytes.at, bytes.length, NULL, 0, &losses) == SC_OK && losses;
        assert_within_limits(&c);
    }
    assert_true(loaded > 2000 && salvaged > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_is_what_is_written_and_read),
        cmocka_unit_test(too_little_room_writes_nothing),
        cmocka_unit_test(every_changed_bit_and_every_cut_is_refused),
        cmocka_unit_test(a_later_version_is_told_from_damage),
        cmocka_unit_test(forged_saves_give_only_lawful_creatures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

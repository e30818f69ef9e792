/* Long tables, many cooldowns and a deep ladder of stats, each against a plain reference. */
#include "large.h"

#include "../saves/fixture.h"

static sc_creature spawned(void)
{
    sc_creature c;
    sc_world_init(&world, 1);
    assert_int_equal(sc_spawn(&world, &c, KIND_CLIMBER), SC_OK);
    return c;
}

static Bytes saved(const sc_creature *c)
{
    Bytes bytes = {0};
    bytes.length = sc_save(c, bytes.at, sizeof bytes.at);
    return bytes;
}

static Bytes bare_save(void)
{
    Bytes bytes = {{1}, 7};
    add_record(&bytes, SC_KINDS, "climber", 0);
    return bytes;
}

static Bytes save_holding(const char *item)
{
    Bytes bytes = bare_save();
    add_record(&bytes, SC_ITEMS, item, 0);
    add_record(&bytes, SC_SLOTS, "hand", 0);
    return bytes;
}

static void assert_saves_as(const sc_creature *c, const Bytes *expected)
{
    Bytes bytes = saved(c);
    sc_creature again = {0};
    assert_int_equal(bytes.length, expected->length);
    assert_memory_equal(bytes.at, expected->at, bytes.length);
    assert_int_equal(load(&again, &bytes), SC_OK);
    assert_memory_equal(&again, c, sizeof again);
}

static void only_exact_keys_are_found(void **state)
{
    (void)state;
    for (unsigned i = 0; i < 400; i++) {
        assert_int_equal(item_find(FORMAT("item_%u", i)), i < ITEM_COUNT ? i : NO_ITEM);
        assert_int_equal(item_find(FORMAT("Item %u", i)), NO_ITEM);
        assert_int_equal(item_find(FORMAT("old_%u", i)), NO_ITEM);
        assert_int_equal(action_find(FORMAT("move_%u", i)), i < ACTION_COUNT ? i : NO_ACTION);
    }
    static const char *const strangers[] = {"", "m", "move_", "move_1 ", "a", "z", "\xFF", "move_\xFF"};
    for (size_t i = 0; i < COUNT_OF(strangers); i++)
        assert_true(item_find(strangers[i]) == NO_ITEM && action_find(strangers[i]) == NO_ACTION);
}

static void every_item_is_saved_and_loaded(void **state)
{
    sc_creature c = spawned(), again = {0};
    (void)state;
    for (item_id item = 0; item < ITEM_COUNT; item++) {
        Bytes bytes = save_holding(FORMAT("item_%d", item));
        assert_int_equal(sc_equip(&world, &c, item), SC_OK);
        assert_saves_as(&c, &bytes);
        bytes = save_holding(FORMAT("old_%d", item));
        assert_int_equal(load(&again, &bytes), SC_OK);
        assert_int_equal(sc_worn(&again, SLOT_HAND), item);
        bytes = save_holding(FORMAT("gone_%d", item));
        assert_int_equal(load(&again, &bytes), SC_MISSING);
    }
}

static void cooldowns_run_side_by_side(void **state)
{
    sc_creature c = spawned();
    unsigned left[ACTION_COUNT] = {0}, sits_out[ACTION_COUNT] = {0};
    (void)state;
    for (int turn = 0; turn < 200; turn++) {
        Bytes expected = bare_save();
        /* Some turns start every one. */
        for (unsigned tries = turn % 50 ? sc_rand(&world, 5) : 400; tries; tries--) {
            action_id action = (action_id)sc_rand(&world, ACTION_COUNT);
            assert_int_equal(sc_act(&world, &c, action, NULL, NULL), left[action] ? SC_COOLDOWN : SC_OK);
            if (!left[action] && (left[action] = action % 8))
                sits_out[action] = 1;
        }
        for (action_id action = 0; action < ACTION_COUNT; action++) {
            assert_int_equal(sc_cooldown(&c, action), left[action]);
            if (left[action])
                add_record(&expected, SC_ACTIONS, action_key(action), 2 * left[action] + sits_out[action]);
            left[action] -= left[action] && !sits_out[action];
            sits_out[action] = 0;
        }
        assert_saves_as(&c, &expected);
        sc_tick(&world, &c);
    }
    assert_int_equal(sc_cooldown(&c, NO_ACTION), 0);
}

static void a_repeated_cooldown_takes_no_more_room(void **state)
{
    sc_creature c = {0};
    Bytes bytes = bare_save();
    (void)state;
    for (unsigned i = 0; i < 2 * ACTION_COUNT; i++)
        add_record(&bytes, SC_ACTIONS, i % 2 ? "move_7" : "move_8", i % 2 ? 2 + i % 12 : 99);
    assert_int_equal(load(&c, &bytes), SC_OK);
    Bytes expected = bare_save();
    add_record(&expected, SC_ACTIONS, "move_7", 2 + (2 * ACTION_COUNT - 1) % 12);
    assert_saves_as(&c, &expected);
}

static void a_change_climbs_the_ladder(void **state)
{
    sc_creature c = spawned();
    int base[STAT_COUNT] = {10, 50}, expected[STAT_COUNT];
    static const stat_id settable[] = {STAT_RUNG_0, STAT_RUNG_1, STAT_RUNG_5, STAT_RUNG_18};
    static const int boost[STAT_COUNT] = {[1] = 7, [9] = 20, [36] = 3};
    (void)state;
    for (int change = 0; change < 500; change++) {
        stat_id stat = settable[sc_rand(&world, COUNT_OF(settable))];
        base[stat] = (int)sc_rand(&world, stat <= STAT_RUNG_1 ? 100 : 20);
        assert_int_equal(sc_set_base(&world, &c, stat, base[stat]), SC_OK);
        int boosted = sc_chance(&world, 1, 2);
        assert_int_equal((boosted ? sc_apply : sc_remove)(&world, &c, EFFECT_BOOST), SC_OK);
        for (stat = 0; stat < STAT_COUNT; stat++) {
            int raw = base[stat] + boosted * boost[stat] +
                      (stat > 1 ? (expected[stat - 1] + expected[stat - 2]) / 2 : 0);
            expected[stat] = raw < 99 ? raw : 99;
            assert_int_equal(sc_stat(&c, stat), expected[stat]);
        }
        Bytes bytes = saved(&c);
        assert_saves_as(&c, &bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_exact_keys_are_found),
        cmocka_unit_test(every_item_is_saved_and_loaded),
        cmocka_unit_test(cooldowns_run_side_by_side),
        cmocka_unit_test(a_repeated_cooldown_takes_no_more_room),
        cmocka_unit_test(a_change_climbs_the_ladder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

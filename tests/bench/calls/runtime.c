/* Makes each runtime call once, on school 0 of the rule set that make_rules writes. */
#include "mark.h"
#include "realm.h"

static sc_world world;
static sc_creature hero, foe;
static uint8_t save[SC_SAVE_SIZE];
static volatile long result;

#define CALL(name, call) MEASURE(name, 1, result = (long)(call))
#define CHANGE(name, call) \
    CALL(name, call);      \
    expect(result == SC_OK)

static void measure_changes(void)
{
    CHANGE("`sc_spawn`", sc_spawn(&world, &hero, KIND_K0));
    expect(sc_spawn(&world, &foe, KIND_K1) == SC_OK);
    MEASURE("`sc_tick`, idle", 1, sc_tick(&world, &hero));
    CHANGE("`sc_set_base`", sc_set_base(&world, &hero, STAT_S0_3, 40));
    CHANGE("`sc_meter_add`", sc_meter_add(&world, &hero, METER_HP, -5));
    CHANGE("`sc_equip`", sc_equip(&world, &hero, ITEM_I0_198));
    CHANGE("`sc_unequip`", sc_unequip(&world, &hero, SLOT_WEAPON));
    CHANGE("`sc_apply`", sc_apply(&world, &hero, EFFECT_E0_18));
    CHANGE("`sc_remove`", sc_remove(&world, &hero, EFFECT_E0_18));
    CHANGE("`sc_why_not`", sc_why_not(&hero, ACTION_A0_45, &foe, NULL));
    CHANGE("`sc_act`", sc_act(&world, &hero, ACTION_A0_45, &foe, NULL));
    expect(sc_act(&world, &hero, ACTION_A0_47, &foe, NULL) == SC_OK);
    expect(sc_apply(&world, &hero, EFFECT_E0_18) == SC_OK && sc_apply(&world, &hero, EFFECT_E0_19) == SC_OK);
    MEASURE("`sc_tick`, 2 effects and 2 cooldowns", 1, sc_tick(&world, &hero));
}

static void measure_reads(void)
{
    sc_layers layers;
    CALL("`sc_stat`", sc_stat(&hero, STAT_S0_19));
    CALL("`sc_base`", sc_base(&hero, STAT_S0_7));
    CALL("`sc_raw`", sc_raw(&hero, STAT_S0_19));
    MEASURE("`sc_explain`", 1, sc_explain(&hero, STAT_S0_19, &layers));
    CALL("`sc_stacks`", sc_stacks(&hero, EFFECT_E0_19));
    CALL("`sc_cooldown`", sc_cooldown(&hero, ACTION_A0_47));
    CALL("`sc_wears`", sc_wears(&hero, ITEM_I0_199));
    CALL("`sc_roll`, 2d6", sc_roll(&world, 2, 6, 0));
}

void play(void)
{
    item_id item;
    MEASURE_NOTHING();
    sc_world_init(&world, 1);
    measure_changes();
    for (item = ITEM_I0_194; item <= ITEM_I0_199; item++)
        expect(sc_equip(&world, &hero, item) == SC_OK);
    measure_reads();
    CALL("`sc_save`", sc_save(&hero, save, sizeof save));
    CHANGE("`sc_load`", sc_load(&world, &foe, save, sizeof save));
    expect(sc_stat(&foe, STAT_S0_19) == sc_stat(&hero, STAT_S0_19));
    CHANGE("`sc_set_kind`", sc_set_kind(&world, &hero, KIND_K2));
}

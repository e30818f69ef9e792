/* Fuzzes sc_load and sc_salvage. Whatever they accept must be a creature that the game could have had. */
#include "everything.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fputs("broken promise: " #condition "\n", stderr), abort()))

enum { HEADER_BYTES = 5, CHECKSUM_BYTES = 2, MOST_EFFECTS = 4, HIGHEST_STATE = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

void on_kill(sc_world *w, sc_creature *killer, kind_id kind, int32_t power)
{
    (void)kind;
    sc_meter_add(w, killer, METER_MANA, power);
}

static void play(sc_world *w, sc_creature *c, int count)
{
    sc_creature other;
    sc_spawn(w, &other, (kind_id)sc_rand(w, KIND_COUNT));
    for (; count; count--) {
        int32_t argument = (int32_t)sc_rand(w, 2);
        switch (sc_rand(w, 7)) {
        case 0: sc_equip(w, c, (item_id)sc_rand(w, ITEM_COUNT)); break;
        case 1: sc_apply(w, c, (effect_id)sc_rand(w, EFFECT_COUNT)); break;
        case 2: sc_set_base(w, c, (stat_id)sc_rand(w, STAT_COUNT), (int32_t)sc_rand(w, 120) - 20); break;
        case 3: sc_act(w, c, (action_id)sc_rand(w, ACTION_COUNT), &other, &argument); break;
        case 4: sc_act(w, &other, (action_id)sc_rand(w, ACTION_COUNT), c, &argument); break;
        case 5: sc_unequip(w, c, (slot_id)sc_rand(w, SLOT_COUNT)); break;
        default: sc_tick(w, c);
        }
    }
}

/* Real saves keep coming in, so the fuzzer needs no files to start from. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    sc_world w;
    sc_creature c;
    sc_world_init(&w, seed);
    if (room < SC_SAVE_SIZE || sc_rand(&w, 32))
        return LLVMFuzzerMutate(data, size, room);
    sc_spawn(&w, &c, (kind_id)sc_rand(&w, KIND_COUNT));
    play(&w, &c, (int)sc_rand(&w, 24));
    return sc_save(&c, data, room);
}

static void put_pair(uint8_t *out, size_t value)
{
    out[0] = (uint8_t)value;
    out[1] = (uint8_t)(value >> 8);
}

/* Mends the length and the CRC-16, which chance would never get right. */
static void mend_frame(uint8_t *save, size_t size)
{
    unsigned crc = 0xFFFF;
    put_pair(save + 1, size);
    put_pair(save + 3, ~size);
    for (size_t i = 0; i < size - CHECKSUM_BYTES; i++) {
        crc ^= (unsigned)save[i] << 8;
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
    }
    put_pair(save + size - CHECKSUM_BYTES, crc);
}

static void require_stats_within_limits(const sc_creature *c)
{
    static const struct {
        stat_id stat;
        long low, high;
    } limits[] = {{STAT_MAX_HP, 1, 999}, {STAT_STRENGTH, 0, 99}, {STAT_DODGE, 0, 75},
                  {STAT_MAX_FURY, 0, 9}, {STAT_XP, 0, 99999},    {STAT_LEVEL, 1, 3}};
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        REQUIRE(sc_stat(c, limits[i].stat) >= limits[i].low && sc_stat(c, limits[i].stat) <= limits[i].high);
        REQUIRE(sc_base(c, limits[i].stat) >= 0 && sc_base(c, limits[i].stat) <= limits[i].high);
    }
    REQUIRE(kind_group(sc_kind(c)) != GROUP_HEROES || sc_stat(c, STAT_MAX_HP) <= 500);
    REQUIRE(sc_base(c, STAT_DODGE) == 0);
    REQUIRE(sc_stat(c, STAT_MAX_MANA) ==
            (2 * sc_meter(c, METER_HP) < sc_stat(c, STAT_MAX_HP) ? 5 : 20) + sc_wears(c, ITEM_BAND));
}

static void require_within_limits(const sc_creature *c)
{
    int active = 0;
    REQUIRE(sc_kind(c) < KIND_COUNT);
    require_stats_within_limits(c);
    for (int meter = 0; meter < METER_COUNT; meter++)
        REQUIRE(sc_meter(c, meter) >= 0 && sc_meter(c, meter) <= sc_meter_max(c, (meter_id)meter));
    REQUIRE(sc_alive(c) ==
            (sc_meter(c, METER_HP) && (kind_group(sc_kind(c)) == GROUP_HEROES || sc_meter(c, METER_FURY))));
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        item_id item = sc_worn(c, slot);
        REQUIRE(item == NO_ITEM || (item < ITEM_APPLE && (slot == SLOT_WEAPON) == (item <= ITEM_SWORD)));
        REQUIRE(sc_state(c, slot) >= 0 && sc_state(c, slot) <= HIGHEST_STATE);
    }
    REQUIRE(sc_worn(c, SLOT_RING) != ITEM_IDOL);
    REQUIRE(sc_worn(c, SLOT_RING) != ITEM_CROWN || sc_worn(c, SLOT_CHARM) != ITEM_CROWN);
    for (int i = 0; i < EFFECT_COUNT; i++) {
        effect_id effect = (effect_id)i;
        active += sc_stacks(c, effect) != 0;
        REQUIRE(sc_stacks(c, effect) <= (effect == EFFECT_HASTE ? 3 : !sc_immune(c, effect)));
    }
    REQUIRE(active <= MOST_EFFECTS);
    REQUIRE(sc_cooldown(c, ACTION_SHOOT) <= 1 && sc_cooldown(c, ACTION_CAST) <= 3);
}

static void require_round_trip(sc_world *w, const sc_creature *c)
{
    uint8_t first[SC_SAVE_SIZE], second[SC_SAVE_SIZE];
    sc_creature again;
    size_t size = sc_save(c, first, sizeof first);
    REQUIRE(size && sc_load(w, &again, first, size) == SC_OK);
    REQUIRE(sc_save(&again, second, sizeof second) == size && memcmp(first, second, size) == 0);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        REQUIRE(sc_stat(c, stat) == sc_stat(&again, stat) &&
                sc_raw(c, (stat_id)stat) == sc_raw(&again, (stat_id)stat));
}

static void try_save(const uint8_t *save, size_t size, int salvage)
{
    sc_world w;
    sc_creature c;
    uint8_t before[sizeof c], after[sizeof c];
    sc_loss losses[2];
    size_t lost;
    sc_world_init(&w, 1);
    sc_spawn(&w, &c, KIND_KNIGHT);
    memcpy(before, &c, sizeof c);
    if ((salvage ? sc_salvage(&w, &c, save, size, losses, 2, &lost) : sc_load(&w, &c, save, size)) != SC_OK) {
        REQUIRE(memcmp(before, memcpy(after, &c, sizeof c), sizeof c) == 0);
        return;
    }
    for (int round = 0; round < 2; round++) {
        require_within_limits(&c);
        require_round_trip(&w, &c);
        play(&w, &c, 8);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_save(data, size, 0);
    uint8_t *mended = size >= HEADER_BYTES + CHECKSUM_BYTES ? malloc(size) : NULL;
    if (!mended)
        return 0;
    mend_frame(memcpy(mended, data, size), size);
    try_save(mended, size, 0);
    try_save(mended, size, 1);
    free(mended);
    return 0;
}

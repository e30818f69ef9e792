#include "raid.h"

static const struct {
    uint8_t max_hp, max_mp, strength, wits, armor;
} kinds[KIND_COUNT] = {
    {140, 10, 12, 4, 9}, {90, 15, 9, 8, 6}, {70, 60, 3, 16, 2},  {100, 45, 6, 11, 5},
    {220, 0, 16, 1, 4},  {60, 0, 7, 2, 7},  {110, 80, 4, 18, 6}, {80, 5, 10, 3, 1},
};

static const uint8_t durations[EFFECT_COUNT] = {3, 4, 3, 2, 5, 6};
static const uint8_t cooldowns[SKILL_COUNT] = {2, 3, 6, 4, 5};

/* sfc16, as in statc, so that both roll the same numbers. */
uint16_t random_bits(sc_world *w)
{
    uint16_t b = w->b, c = w->c, bits = (uint16_t)(w->a + b + w->counter++);
    w->a = (uint16_t)(b ^ b >> 5);
    w->b = (uint16_t)(c + (c << 3));
    w->c = (uint16_t)((c << 6 | c >> 10) + bits);
    return bits;
}

void sc_world_init(sc_world *w, uint16_t seed)
{
    uint8_t i;
    w->a = seed;
    w->b = w->c = 0;
    w->counter = 1;
    for (i = 0; i < 10; i++)
        random_bits(w);
}

static int die(sc_world *w, uint8_t sides, uint8_t mask)
{
    uint8_t face;
    do
        face = (uint8_t)random_bits(w) & mask;
    while (face >= sides);
    return face + 1;
}

#define D4(w) die(w, 4, 3)
#define D6(w) die(w, 6, 7)
#define D20(w) die(w, 20, 31)

static void recalculate(sc_creature *c)
{
    int strength = kinds[c->kind].strength, armor = kinds[c->kind].armor;
    if (c->turns[RAGE]) {
        strength += 4;
        armor -= 2;
    }
    if (c->turns[WEAK])
        strength -= 3;
    if (c->turns[THORNS])
        armor++;
    c->strength = (uint8_t)(strength < 0 ? 0 : strength);
    c->armor = (uint8_t)(armor < 0 ? 0 : armor);
}

void sc_spawn(sc_world *w, sc_creature *c, uint8_t kind)
{
    uint8_t i;
    (void)w;
    c->kind = kind;
    c->meter[METER_HP] = kinds[kind].max_hp;
    c->meter[METER_MP] = kinds[kind].max_mp;
    c->poison_stacks = c->fresh = 0;
    for (i = 0; i < EFFECT_COUNT; i++)
        c->turns[i] = 0;
    for (i = 0; i < SKILL_COUNT; i++)
        c->cooldown[i] = 0;
    recalculate(c);
}

static void lose_health(sc_creature *c, int amount)
{
    if (amount < c->meter[METER_HP]) {
        c->meter[METER_HP] = (int16_t)(c->meter[METER_HP] - amount);
    } else if (c->turns[WARD]) {
        c->turns[WARD] = 0;
        c->meter[METER_HP] = (int16_t)(kinds[c->kind].max_hp >> 1);
    } else {
        c->meter[METER_HP] = 0;
    }
}

static void hurt(sc_creature *attacker, sc_creature *c, int amount)
{
    if (c->turns[THORNS])
        lose_health(attacker, (amount < c->meter[METER_HP] ? amount : c->meter[METER_HP]) >> 2);
    lose_health(c, amount);
}

static void start_on_self(sc_creature *c, uint8_t effect)
{
    c->turns[effect] = durations[effect];
    c->fresh |= (uint8_t)(1 << effect);
}

static sc_status begin(sc_creature *c, uint8_t skill, uint8_t cost)
{
    if (c->cooldown[skill])
        return SC_COOLDOWN;
    if (c->meter[METER_MP] < cost)
        return SC_REQUIREMENT;
    c->meter[METER_MP] = (int16_t)(c->meter[METER_MP] - cost);
    c->cooldown[skill] = (uint8_t)(cooldowns[skill] + 1);
    return SC_OK;
}

sc_status action_strike(sc_world *w, sc_creature *self, sc_creature *target)
{
    if (D20(w) + (self->strength >> 1) >= 8 + target->armor) {
        int power = D6(w) + D6(w) + self->strength;
        hurt(self, target, random_bits(w) < 0x4000 ? power * 2 : power);
    }
    return SC_OK;
}

sc_status action_sting(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, STING, 0);
    if (status == SC_OK) {
        hurt(self, target, D4(w) + 1);
        if (random_bits(w) < 0x8000U) {
            target->turns[POISON] = durations[POISON];
            if (target->poison_stacks < 3)
                target->poison_stacks++;
        }
    }
    return status;
}

sc_status action_fireball(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, FIREBALL, 8);
    if (status == SC_OK)
        hurt(self, target, D6(w) + D6(w) + D6(w) + kinds[self->kind].wits);
    return status;
}

static sc_status take_stance(sc_creature *self, uint8_t skill, uint8_t effect)
{
    sc_status status = begin(self, skill, 0);
    if (status == SC_OK) {
        start_on_self(self, effect);
        recalculate(self);
    }
    return status;
}

sc_status action_enrage(sc_world *w, sc_creature *self, sc_creature *target)
{
    (void)w, (void)target;
    return take_stance(self, ENRAGE, RAGE);
}

sc_status action_bristle(sc_world *w, sc_creature *self, sc_creature *target)
{
    (void)w, (void)target;
    return take_stance(self, BRISTLE, THORNS);
}

sc_status action_bless(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, BLESS, 5);
    (void)w, (void)target;
    if (status == SC_OK) {
        start_on_self(self, REGROWTH);
        start_on_self(self, WARD);
    }
    return status;
}

void sc_tick(sc_world *w, sc_creature *c)
{
    uint8_t i, bit, ended = 0;
    if (c->turns[POISON] && sc_alive(c))
        lose_health(c, D4(w) * c->poison_stacks);
    if (!sc_alive(c))
        return;
    if (c->turns[REGROWTH] && !(c->fresh & 1 << REGROWTH)) {
        int health = c->meter[METER_HP] + 3, most = kinds[c->kind].max_hp;
        c->meter[METER_HP] = (int16_t)(health < most ? health : most);
    }
    for (i = 0; i < SKILL_COUNT; i++)
        if (c->cooldown[i])
            c->cooldown[i]--;
    for (i = 0, bit = 1; i < EFFECT_COUNT; i++, bit = (uint8_t)(bit << 1))
        if (c->turns[i] && !(c->fresh & bit) && !--c->turns[i])
            ended |= bit;
    c->fresh = 0;
    if (ended & 1 << POISON)
        c->poison_stacks = 0;
    if (ended & 1 << RAGE)
        c->turns[WEAK] = durations[WEAK];
    if (ended & (1 << RAGE | 1 << WEAK | 1 << THORNS))
        recalculate(c);
}

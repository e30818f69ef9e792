#include "siege.h"

#define BIT(effect) ((uint32_t)1 << (effect))
#define HELD (BIT(FREEZE) | BIT(SLEEP) | BIT(STUN))
#define MUTE (HELD | BIT(SILENCE))
#define VEILED (BIT(POISON) | BIT(SLEEP) | BIT(SILENCE) | BIT(BLIND) | BIT(DOOM))
#define NOT_RENEWED (HELD | BIT(DOOM) | BIT(RERAISE) | BIT(LAST_STAND))
#define TIMED (BIT(RERAISE) - 1)
#define CHANGES_STATS                                                                             \
    (BIT(BURN) | BIT(FREEZE) | BIT(SLEEP) | BIT(SLOW) | BIT(SUNDER) | BIT(HASTE) | BIT(PROTECT) | \
     BIT(SHELL) | BIT(BERSERK) | BIT(GUARD))

enum { PLAIN, FIRE, ICE, BOLT, EARTH, HOLY, DARK, ELEMENT_COUNT };

typedef struct {
    uint32_t immune, innate;
    uint16_t max_hp;
    uint8_t max_mp, attack, defense, magic, resist, speed, element;
} kind_row;

typedef struct {
    uint32_t bit, removes;
    uint8_t turns;
} effect_row;

static const kind_row kinds[KIND_COUNT] = {
    {0, 0, 130, 12, 30, 16, 8, 10, 40, PLAIN},
    {0, BIT(LAST_STAND), 240, 16, 42, 26, 8, 12, 22, EARTH},
    {BIT(BURN), 0, 190, 40, 32, 22, 34, 26, 34, FIRE},
    {BIT(FREEZE), BIT(LAST_STAND), 280, 30, 44, 24, 24, 18, 18, ICE},
    {BIT(SLOW), 0, 150, 36, 30, 14, 30, 24, 52, BOLT},
    {BIT(POISON) | BIT(SLEEP) | BIT(BLIND), 0, 340, 24, 48, 48, 22, 10, 10, EARTH},
    {BIT(POISON) | BIT(DOOM) | BIT(STUN), BIT(RERAISE), 160, 60, 22, 18, 40, 40, 36, DARK},
    {BIT(SILENCE), 0, 200, 80, 16, 16, 44, 38, 30, DARK},
    {0, BIT(LAST_STAND), 420, 30, 44, 36, 14, 20, 28, PLAIN},
    {BIT(BLIND), BIT(LAST_STAND), 310, 36, 38, 22, 20, 24, 44, BOLT},
    {0, 0, 240, 90, 14, 16, 48, 36, 32, FIRE},
    {BIT(DOOM), 0, 290, 84, 20, 24, 38, 44, 30, HOLY},
};

static const effect_row effects[EFFECT_COUNT] = {
    {BIT(POISON), BIT(REGEN), 5},
    {BIT(BURN), BIT(FREEZE), 3},
    {BIT(FREEZE), BIT(BURN), 2},
    {BIT(SLEEP), 0, 3},
    {BIT(STUN), 0, 1},
    {BIT(SILENCE), 0, 3},
    {BIT(BLIND), 0, 4},
    {BIT(SLOW), BIT(HASTE), 4},
    {BIT(SUNDER), 0, 4},
    {BIT(DOOM), 0, 4},
    {BIT(HASTE), BIT(SLOW), 5},
    {BIT(PROTECT), BIT(SUNDER), 5},
    {BIT(SHELL), 0, 5},
    {BIT(BERSERK), BIT(SLEEP), 4},
    {BIT(REGEN), BIT(POISON), 5},
    {BIT(VEIL), VEILED, 6},
    {BIT(RIPOSTE), 0, 4},
    {BIT(GUARD), 0, 1},
    {BIT(RERAISE), 0, 0},
    {BIT(LAST_STAND), 0, 0},
};

const move_row moves[MOVE_COUNT] = {
    {ACTION_STRIKE, PLAIN, 24, 0, NO_EFFECT, 0}, {ACTION_STRIKE, PLAIN, 20, 3, STUN, 6},
    {ACTION_STRIKE, EARTH, 26, 3, SUNDER, 12},   {ACTION_STRIKE, PLAIN, 20, 2, POISON, 10},
    {ACTION_STRIKE, EARTH, 14, 2, BLIND, 12},    {ACTION_CAST, FIRE, 30, 5, BURN, 5},
    {ACTION_CAST, ICE, 28, 5, FREEZE, 3},        {ACTION_CAST, HOLY, 32, 6, NO_EFFECT, 0},
    {ACTION_CAST, PLAIN, 0, 4, SLEEP, 11},       {ACTION_CAST, PLAIN, 0, 3, SILENCE, 12},
    {ACTION_CAST, DARK, 12, 10, DOOM, 7},        {ACTION_STORM, FIRE, 24, 14, BURN, 3},
    {ACTION_STORM, ICE, 22, 12, SLOW, 5},        {ACTION_STORM, BOLT, 22, 12, STUN, 2},
    {ACTION_STORM, EARTH, 28, 12, NO_EFFECT, 0}, {ACTION_STORM, DARK, 16, 12, POISON, 7},
    {ACTION_AID, HOLY, 36, 5, NO_EFFECT, 0},     {ACTION_AID, HOLY, 12, 6, REGEN, 16},
    {ACTION_AID, PLAIN, 0, 6, HASTE, 16},        {ACTION_AID, PLAIN, 0, 4, PROTECT, 16},
    {ACTION_AID, PLAIN, 0, 4, SHELL, 16},        {ACTION_AID, PLAIN, 0, 3, BERSERK, 16},
    {ACTION_AID, HOLY, 8, 8, VEIL, 16},          {ACTION_AID, PLAIN, 0, 2, RIPOSTE, 16},
    {ACTION_AID, HOLY, 0, 16, RERAISE, 16},      {ACTION_DEFEND, PLAIN, 0, 0, NO_EFFECT, 0},
};

/* In halves, by the move's element and then the target's. */
static const uint8_t chart[ELEMENT_COUNT][ELEMENT_COUNT] = {
    {2, 2, 2, 2, 2, 2, 1}, {2, 1, 4, 2, 1, 2, 3}, {2, 4, 1, 2, 3, 2, 2}, {2, 2, 3, 1, 0, 2, 2},
    {2, 3, 2, 4, 1, 2, 2}, {2, 2, 2, 2, 2, 0, 4}, {3, 2, 2, 2, 2, 4, 0},
};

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

static unsigned die(sc_world *w, uint8_t sides, uint8_t mask)
{
    uint8_t face;
    do
        face = (uint8_t)random_bits(w) & mask;
    while (face >= sides);
    return face + 1U;
}

#define D6(w) die(w, 6, 7)
#define D8(w) ((random_bits(w) & 7U) + 1)
#define D100(w) die(w, 100, 127)
#define SIXTEENTHS(w, n) (random_bits(w) >> 12 < (n))

static void recalculate(sc_creature *c)
{
    const kind_row *kind = &kinds[c->kind];
    uint32_t active = c->active;
    unsigned attack = 4, defense = 4, resist = 4, speed = kind->speed; /* all but speed in quarters */
    if (active & BIT(BURN))
        attack--;
    if (active & BIT(FREEZE))
        defense++;
    if (active & BIT(PROTECT))
        defense += 2;
    if (active & BIT(SHELL))
        resist += 2;
    if (active & BIT(BERSERK))
        attack += 2, defense--;
    if (active & BIT(GUARD))
        defense += 4, resist += 2;
    if (active & BIT(SUNDER))
        defense -= c->sunder_stacks;
    if (active & BIT(SLOW))
        speed >>= 1;
    if (active & BIT(HASTE))
        speed += speed >> 1;
    c->attack = (uint8_t)(kind->attack * attack >> 2);
    c->defense = (uint8_t)(kind->defense * defense >> 2);
    c->resist = (uint8_t)(kind->resist * resist >> 2);
    c->evasion = (uint8_t)(active & BIT(SLEEP) ? 0 : speed >> 2);
    c->delay = (uint8_t)(100 - speed);
    if (c->meter[METER_GAUGE] > c->delay)
        c->meter[METER_GAUGE] = c->delay;
}

static unsigned attack_of(const sc_creature *c)
{
    unsigned attack = c->attack;
    if (c->active & BIT(LAST_STAND) && c->meter[METER_HP] <= kinds[c->kind].max_hp >> 2)
        attack += attack >> 1;
    return attack;
}

void sc_spawn(sc_world *w, sc_creature *c, uint8_t kind)
{
    const kind_row *row = &kinds[kind];
    (void)w;
    c->kind = kind;
    c->active = row->innate;
    c->fresh = 0;
    c->meter[METER_HP] = row->max_hp;
    c->meter[METER_MP] = row->max_mp;
    c->meter[METER_GAUGE] = 0;
    c->storm_cooldown = 0;
    recalculate(c);
}

static void apply(const sc_creature *actor, sc_creature *c, uint8_t id)
{
    const effect_row *effect = &effects[id];
    uint32_t bit = effect->bit, before = c->active;
    if (bit & kinds[c->kind].immune || bit & before & NOT_RENEWED)
        return;
    if ((before & BIT(VEIL) && bit & VEILED) || (id == SLEEP && before & BIT(BERSERK)))
        return;
    if (id == SUNDER) {
        if (!(before & BIT(SUNDER)))
            c->sunder_stacks = 1;
        else if (c->sunder_stacks < 3)
            c->sunder_stacks++;
    }
    c->active = (before & ~effect->removes) | bit;
    if (effect->turns)
        c->turns[id] = effect->turns;
    if (c == actor)
        c->fresh |= bit;
    if ((bit | (before & effect->removes)) & CHANGES_STATS)
        recalculate(c);
}

static void gain_health(sc_creature *c, unsigned amount)
{
    uint16_t health = (uint16_t)(c->meter[METER_HP] + amount), most = kinds[c->kind].max_hp;
    if (health > most)
        health = most;
    c->meter[METER_HP] = health;
}

static void lose_health(sc_creature *c, unsigned amount)
{
    if (amount < c->meter[METER_HP]) {
        c->meter[METER_HP] = (uint16_t)(c->meter[METER_HP] - amount);
    } else if (c->active & BIT(RERAISE)) {
        c->active &= ~BIT(RERAISE);
        c->meter[METER_HP] = kinds[c->kind].max_hp >> 2;
    } else {
        c->meter[METER_HP] = 0;
    }
}

static unsigned harm(const move_row *move, unsigned force, uint8_t armor)
{
    unsigned dealt = force * move->power >> 4, stopped = armor >> 1;
    return dealt > stopped ? dealt - stopped : 1;
}

static void hurt(sc_world *w, sc_creature *attacker, sc_creature *c, const move_row *move, unsigned amount)
{
    int survives;
    amount = amount * chart[move->element][kinds[c->kind].element] >> 1;
    if (!amount)
        return;
    survives = amount < c->meter[METER_HP];
    lose_health(c, amount);
    if (c->active & BIT(SLEEP)) {
        c->active &= ~BIT(SLEEP);
        recalculate(c);
    }
    if (c->active & BIT(RIPOSTE) && survives && SIXTEENTHS(w, 8))
        lose_health(attacker, attack_of(c) >> 1);
}

static void inflict(sc_world *w, const sc_creature *self, sc_creature *target, const move_row *move)
{
    if (move->sixteenths && sc_alive(target) && SIXTEENTHS(w, move->sixteenths))
        apply(self, target, move->inflicts);
}

static int pay(sc_creature *c, const move_row *move, uint32_t stopped_by)
{
    if (c->active & stopped_by || c->meter[METER_MP] < move->cost)
        return 0;
    c->meter[METER_MP] = (uint16_t)(c->meter[METER_MP] - move->cost);
    return 1;
}

static void strike(sc_world *w, sc_creature *self, sc_creature *target, const move_row *move)
{
    unsigned blow;
    if (D100(w) + target->evasion > (self->active & BIT(BLIND) ? 55U : 100U))
        return;
    blow = harm(move, attack_of(self), target->defense) + D8(w);
    hurt(w, self, target, move, SIXTEENTHS(w, 1) ? blow * 2 : blow);
    inflict(w, self, target, move);
}

static void cast(sc_world *w, sc_creature *self, sc_creature *target, const move_row *move)
{
    if (move->power)
        hurt(w, self, target, move, harm(move, kinds[self->kind].magic, target->resist) + D6(w) + D6(w));
    inflict(w, self, target, move);
}

static void aid(sc_world *w, const sc_creature *self, sc_creature *target, const move_row *move)
{
    if (move->power)
        gain_health(target, ((unsigned)kinds[self->kind].magic * move->power >> 4) + D8(w));
    if (move->inflicts != NO_EFFECT)
        apply(self, target, move->inflicts);
}

sc_status storm(sc_world *w, sc_creature *self, sc_creature *const *targets, uint8_t count,
                const move_row *move)
{
    if (self->storm_cooldown)
        return SC_COOLDOWN;
    if (!pay(self, move, MUTE))
        return SC_REQUIREMENT;
    self->storm_cooldown = 3; /* this turn and two more */
    for (; count && sc_alive(self); count--, targets++)
        if (sc_alive(*targets))
            cast(w, self, *targets, move);
    return SC_OK;
}

sc_status action_defend(sc_world *w, sc_creature *self, sc_creature *target)
{
    uint16_t most = kinds[self->kind].max_mp, mp = (uint16_t)(self->meter[METER_MP] + 4 + (most >> 3));
    (void)w, (void)target;
    if (self->active & HELD)
        return SC_REQUIREMENT;
    if (mp > most) /* cc65 2.19 reads the wrong locals if this is a ?: in the store */
        mp = most;
    self->meter[METER_MP] = mp;
    apply(self, self, GUARD);
    return SC_OK;
}

sc_status sc_act(sc_world *w, sc_creature *self, uint8_t action, sc_creature *target, const int32_t *args)
{
    const move_row *move = &moves[(uint8_t)*args];
    if (action == ACTION_DEFEND)
        return action_defend(w, self, target);
    if (!pay(self, move, action == ACTION_STRIKE ? HELD : MUTE))
        return SC_REQUIREMENT;
    switch (action) {
    case ACTION_STRIKE: strike(w, self, target, move); break;
    case ACTION_CAST: cast(w, self, target, move); break;
    default: aid(w, self, target, move); break;
    }
    return SC_OK;
}

uint8_t next_turn(sc_creature *all, uint8_t count)
{
    uint8_t i, first = 0, least = 255;
    sc_creature *c;
    for (i = 0, c = all; i < count; i++, c++) {
        uint8_t wait = (uint8_t)(c->delay - c->meter[METER_GAUGE]);
        if (wait < least && sc_alive(c))
            least = wait, first = i;
    }
    for (i = 0, c = all; i < count; i++, c++)
        if (sc_alive(c))
            c->meter[METER_GAUGE] = (uint16_t)(c->meter[METER_GAUGE] + least);
    all[first].meter[METER_GAUGE] = 0;
    return first;
}

void sc_tick(sc_world *w, sc_creature *c)
{
    uint32_t running = c->active & ~c->fresh & TIMED, ended = 0;
    uint8_t i;
    c->fresh = 0;
    if (running & BIT(POISON) && sc_alive(c))
        lose_health(c, kinds[c->kind].max_hp >> 4);
    if (running & BIT(BURN) && sc_alive(c))
        lose_health(c, D6(w) + D6(w));
    if (!sc_alive(c))
        return;
    if (running & BIT(REGEN))
        gain_health(c, kinds[c->kind].max_hp >> 4);
    if (c->storm_cooldown)
        c->storm_cooldown--;
    for (i = 0; running; i++, running >>= 1)
        if (running & 1 && !--c->turns[i])
            ended |= effects[i].bit;
    c->active &= ~ended;
    if (ended & CHANGES_STATS)
        recalculate(c);
    if (ended & BIT(DOOM))
        lose_health(c, c->meter[METER_HP]);
}

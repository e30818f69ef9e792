#include "hunt.h"

#define BIT(effect) (1U << (effect))

/* What gear and effects can add to. */
enum {
    NOTHING,
    MIGHT,
    AGILITY,
    SPIRIT,
    DEFENSE,
    ACCURACY,
    EVASION,
    CRIT,
    HP_PERCENT,
    STAMINA_PERCENT,
    ATTACK_PERCENT,
    DEFENSE_PERCENT,
    EVASION_PERCENT,
    BONUS_COUNT
};

typedef struct {
    uint8_t bonus;
    int8_t amount;
} Mod;

typedef struct {
    uint8_t level, might, agility, vigor, spirit;
    uint8_t gear[SLOT_COUNT];
    uint16_t immune;
} Kind;

typedef struct {
    uint8_t slot;
    Mod mods[2];
    uint8_t dice, sides, mask, plus;
    uint16_t immune;
} Item;

typedef enum { REFRESH, EXTEND } Stacking;

typedef struct {
    Mod mods[2];
    uint8_t turns, stacking, max_stacks;
    uint16_t cancels;
} Effect;

static const Kind kinds[KIND_COUNT] = {
    {9, 14, 8, 15, 6, {ITEM_SPEAR, ITEM_SCALE_MAIL, NO_ITEM}, 0},
    {8, 10, 17, 10, 8, {ITEM_LONGBOW, ITEM_LEATHERS, ITEM_HAWK_FEATHER}, 0},
    {7, 11, 14, 11, 5, {ITEM_KNIFE, ITEM_LEATHERS, NO_ITEM}, 0},
    {8, 6, 9, 9, 17, {ITEM_UNARMED, NO_ITEM, ITEM_SNAKE_STONE}, 0},
    {6, 11, 16, 9, 3, {ITEM_FANGS, NO_ITEM, NO_ITEM}, 0},
    {8, 15, 6, 16, 2, {ITEM_UNARMED, ITEM_QUILLS, NO_ITEM}, 0},
    {11, 14, 12, 14, 13, {ITEM_FANGS, NO_ITEM, NO_ITEM}, BIT(VENOM) | BIT(BURNING)},
    {10, 18, 4, 19, 4, {ITEM_MAUL, NO_ITEM, ITEM_TROLL_TOOTH}, BIT(CHILL)},
};

static const Item items[ITEM_COUNT] = {
    /* unarmed */ {WEAPON, {{NOTHING, 0}, {NOTHING, 0}}, 1, 4, 3, 0, 0},
    /* fangs */ {WEAPON, {{CRIT, 4}, {NOTHING, 0}}, 2, 4, 3, 1, 0},
    /* knife */ {WEAPON, {{ACCURACY, 5}, {CRIT, 12}}, 1, 6, 7, 1, 0},
    /* spear */ {WEAPON, {{DEFENSE, 1}, {NOTHING, 0}}, 1, 10, 15, 1, 0},
    /* longbow */ {WEAPON, {{ACCURACY, 10}, {NOTHING, 0}}, 1, 8, 7, 2, 0},
    /* maul */ {WEAPON, {{MIGHT, 2}, {ACCURACY, -12}}, 3, 6, 7, 0, 0},
    /* leathers */ {ARMOR, {{DEFENSE, 2}, {EVASION, 3}}, 0, 0, 0, 0, 0},
    /* scale mail */ {ARMOR, {{DEFENSE, 6}, {AGILITY, -3}}, 0, 0, 0, 0, 0},
    /* quills */ {ARMOR, {{DEFENSE, 3}, {NOTHING, 0}}, 0, 0, 0, 0, 0},
    /* snake stone */ {CHARM, {{SPIRIT, 2}, {NOTHING, 0}}, 0, 0, 0, 0, BIT(VENOM)},
    /* troll tooth */ {CHARM, {{HP_PERCENT, 15}, {NOTHING, 0}}, 0, 0, 0, 0, 0},
    /* hawk feather */ {CHARM, {{AGILITY, 3}, {CRIT, 3}}, 0, 0, 0, 0, 0},
};

static const Effect effects[EFFECT_COUNT] = {
    /* bleed */ {{{NOTHING, 0}, {NOTHING, 0}}, 3, REFRESH, 4, 0},
    /* venom */ {{{MIGHT, -2}, {NOTHING, 0}}, 3, EXTEND, 1, 0},
    /* burning */ {{{NOTHING, 0}, {NOTHING, 0}}, 2, REFRESH, 1, BIT(CHILL)},
    /* chill */ {{{AGILITY, -5}, {NOTHING, 0}}, 3, REFRESH, 1, BIT(BURNING)},
    /* snared */ {{{EVASION_PERCENT, -100}, {ACCURACY, -15}}, 2, REFRESH, 1, 0},
    /* wary */ {{{NOTHING, 0}, {NOTHING, 0}}, 3, REFRESH, 1, 0},
    /* sundered */ {{{DEFENSE, -2}, {NOTHING, 0}}, 4, REFRESH, 3, 0},
    /* frenzy */ {{{ATTACK_PERCENT, 30}, {DEFENSE, -3}}, 3, REFRESH, 1, BIT(GUARD)},
    /* winded */ {{{STAMINA_PERCENT, -40}, {ACCURACY, -10}}, 2, REFRESH, 1, 0},
    /* guard */ {{{DEFENSE_PERCENT, 50}, {EVASION, 10}}, 2, REFRESH, 1, 0},
    /* mending */ {{{NOTHING, 0}, {NOTHING, 0}}, 3, REFRESH, 1, BIT(BLEED) | BIT(VENOM)},
};

/* The effects that change stats. */
#define MODIFYING \
    (BIT(VENOM) | BIT(CHILL) | BIT(SNARED) | BIT(SUNDERED) | BIT(FRENZY) | BIT(WINDED) | BIT(GUARD))

static const uint8_t cooldowns[COOLDOWN_COUNT] = {1, 2, 3, 1, 2, 3, 3, 6};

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

#define D3(w) die(w, 3, 3)
#define D6(w) die(w, 6, 7)
#define D8(w) die(w, 8, 7)
#define D10(w) die(w, 10, 15)
#define D20(w) die(w, 20, 31)
#define D100(w) die(w, 100, 127)

/* Compares random bits with the binary digits of a percentage below 100, until they differ. */
static uint8_t chance(sc_world *w, uint8_t percent)
{
    uint16_t bits = 0, digit = 0;
    for (; percent; digit >>= 1) {
        if (!digit) {
            bits = random_bits(w);
            digit = 0x8000U;
        }
        percent = (uint8_t)(percent << 1);
        if (percent >= 100) {
            if (!(bits & digit))
                return 1;
            percent = (uint8_t)(percent - 100);
        } else if (bits & digit) {
            return 0;
        }
    }
    return 0;
}

/* The same draw for a constant, whose first 16 digits the compiler works out. */
#define CHANCE(w, percent) \
    draw_below(w, (uint16_t)(65536UL * (percent) / 100), (uint8_t)(65536UL * (percent) % 100))

static uint8_t draw_below(sc_world *w, uint16_t limit, uint8_t rest)
{
    uint16_t bits = random_bits(w);
    if (bits == limit)
        return chance(w, rest);
    return bits < limit;
}

static int clamp(int value, int low, int high)
{
    if (value < low)
        return low;
    return value > high ? high : value;
}

static int scale(int value, int percent)
{
    if (value <= 0)
        return 0;
    return percent ? (int)((unsigned)value * (unsigned)(100 + percent) / 100U) : value;
}

static void add_mods(int *bonus, const Mod *mods)
{
    bonus[mods[0].bonus] += mods[0].amount;
    bonus[mods[1].bonus] += mods[1].amount;
}

static void set_max(sc_creature *c, uint8_t meter, int most)
{
    c->meter_max[meter] = (int16_t)most;
    if (c->meter[meter] > most)
        c->meter[meter] = (int16_t)most;
}

/* Of the limits on stats, only the lower ones of agility and defense are within these tables' reach. */
static void recalculate(sc_creature *c)
{
    const Kind *kind = &kinds[c->kind];
    int bonus[BONUS_COUNT];
    int level = kind->level, vigor = kind->vigor, might = kind->might, agility = kind->agility,
        spirit = kind->spirit;
    uint16_t rest;
    uint8_t i, n;
    for (i = 0; i < BONUS_COUNT; i++)
        bonus[i] = 0;
    for (i = 0; i < SLOT_COUNT; i++)
        if (c->gear[i] != NO_ITEM)
            add_mods(bonus, items[c->gear[i]].mods);
    for (i = 0, rest = c->active & MODIFYING; rest; i++, rest >>= 1)
        if (rest & 1)
            for (n = c->stacks[i]; n; n--)
                add_mods(bonus, effects[i].mods);
    might += bonus[MIGHT];
    spirit += bonus[SPIRIT];
    agility += bonus[AGILITY];
    if (agility < 1)
        agility = 1;
    c->agility = (uint8_t)agility;
    c->spirit = (uint8_t)spirit;
    c->attack = (uint8_t)scale(might + (level >> 1), bonus[ATTACK_PERCENT]);
    c->defense = (uint8_t)scale((int)((unsigned)vigor / 3U) + bonus[DEFENSE], bonus[DEFENSE_PERCENT]);
    c->accuracy = (uint8_t)(70 + agility + level + bonus[ACCURACY]);
    c->evasion = (uint8_t)scale(agility + bonus[EVASION], bonus[EVASION_PERCENT]);
    c->crit = (uint8_t)(3 + (agility >> 2) + bonus[CRIT]);
    set_max(c, METER_HP, scale(20 + vigor * 4 + level * 3, bonus[HP_PERCENT]));
    set_max(c, METER_STAMINA, scale(10 + ((vigor + agility) >> 1), bonus[STAMINA_PERCENT]));
    set_max(c, METER_MANA, spirit * 2 + level);
}

static void change_gear(sc_creature *c)
{
    uint8_t i;
    c->immune = kinds[c->kind].immune;
    for (i = 0; i < SLOT_COUNT; i++)
        if (c->gear[i] != NO_ITEM)
            c->immune |= items[c->gear[i]].immune;
    c->active &= (uint16_t)~c->immune;
    recalculate(c);
}

void sc_spawn(sc_world *w, sc_creature *c, uint8_t kind)
{
    uint8_t i;
    (void)w;
    c->kind = kind;
    c->active = c->fresh = 0;
    for (i = 0; i < SLOT_COUNT; i++)
        c->gear[i] = kinds[kind].gear[i];
    for (i = 0; i < COOLDOWN_COUNT; i++)
        c->cooldown[i] = 0;
    for (i = 0; i < METER_COUNT; i++)
        c->meter[i] = INT16_MAX; /* cut to the max below */
    change_gear(c);
}

void sc_equip(sc_world *w, sc_creature *c, uint8_t item)
{
    (void)w;
    c->gear[items[item].slot] = item;
    change_gear(c);
}

static void apply(sc_creature *c, uint8_t id)
{
    const Effect *effect = &effects[id];
    uint16_t bit = (uint16_t)BIT(id), changed = bit;
    if (c->immune & bit)
        return;
    if (!(c->active & bit)) {
        c->turns[id] = effect->turns;
        c->stacks[id] = 1;
    } else {
        if (effect->stacking == EXTEND)
            c->turns[id] = (uint8_t)clamp(c->turns[id] + effect->turns, 0, 255);
        else
            c->turns[id] = effect->turns;
        if (c->stacks[id] < effect->max_stacks)
            c->stacks[id]++;
        else
            changed = 0;
    }
    changed |= c->active & effect->cancels;
    c->active = (uint16_t)((c->active | bit) & ~effect->cancels);
    if (changed & MODIFYING)
        recalculate(c);
}

static void apply_to_self(sc_creature *c, uint8_t id)
{
    apply(c, id);
    c->fresh |= (uint16_t)BIT(id);
}

static void gain(sc_creature *c, uint8_t meter, int amount)
{
    int value = c->meter[meter] + amount, most = c->meter_max[meter];
    c->meter[meter] = (int16_t)(value < most ? value : most);
}

static void lose(sc_creature *c, uint8_t meter, int amount)
{
    int value = c->meter[meter] - amount;
    c->meter[meter] = (int16_t)(value > 0 ? value : 0);
}

static int roll_weapon(sc_world *w, const sc_creature *c)
{
    const Item *weapon = &items[c->gear[WEAPON]];
    int sum = weapon->plus;
    uint8_t n;
    for (n = weapon->dice; n; n--)
        sum += die(w, weapon->sides, weapon->mask);
    return sum;
}

/* Every blow takes at least 1. */
static void hurt(sc_world *w, sc_creature *attacker, sc_creature *c, int amount)
{
    amount = clamp(amount, 1, c->meter[METER_HP]);
    c->meter[METER_HP] = (int16_t)(c->meter[METER_HP] - amount);
    if (c->active & BIT(FRENZY))
        gain(c, METER_STAMINA, 1 + (int)((unsigned)amount / 5U));
    if (c->active & BIT(GUARD) && sc_alive(c) && CHANCE(w, 40))
        lose(attacker, METER_HP, roll_weapon(w, c));
    if (c->gear[ARMOR] == ITEM_QUILLS && CHANCE(w, 30))
        lose(attacker, METER_HP, D3(w));
}

static uint8_t hits(sc_world *w, const sc_creature *self, const sc_creature *target, int penalty)
{
    return D100(w) <= clamp((int)self->accuracy - (int)target->evasion, 20, 95) - penalty;
}

static sc_status begin(sc_creature *c, uint8_t action, uint8_t meter, int cost)
{
    if (c->cooldown[action])
        return SC_COOLDOWN;
    if (c->meter[meter] < cost)
        return SC_REQUIREMENT;
    c->meter[meter] = (int16_t)(c->meter[meter] - cost);
    c->cooldown[action] = (uint8_t)(cooldowns[action] + 1);
    return SC_OK;
}

sc_status action_attack(sc_world *w, sc_creature *self, sc_creature *target)
{
    gain(self, METER_STAMINA, 2);
    if (hits(w, self, target, 0)) {
        int blow = roll_weapon(w, self) + self->attack;
        if (chance(w, self->crit))
            blow += blow >> 1;
        hurt(w, self, target, blow - (int)target->defense);
    }
    return SC_OK;
}

sc_status action_smash(sc_world *w, sc_creature *self, sc_creature *target, int effort)
{
    sc_status status = begin(self, ACTION_SMASH, METER_STAMINA, effort * 3);
    if (status == SC_OK && hits(w, self, target, effort * 5)) {
        int blow = roll_weapon(w, self) + self->attack;
        hurt(w, self, target, blow + (blow * effort >> 2) - (int)target->defense);
        if (sc_alive(target) && chance(w, (uint8_t)(effort * 20)))
            apply(target, SUNDERED);
    }
    return status;
}

sc_status action_rend(sc_world *w, sc_creature *self, sc_creature *target)
{
    if (self->meter[METER_STAMINA] < 4)
        return SC_REQUIREMENT;
    self->meter[METER_STAMINA] = (int16_t)(self->meter[METER_STAMINA] - 4);
    if (hits(w, self, target, 0)) {
        int blow = roll_weapon(w, self) + (self->attack >> 1);
        hurt(w, self, target, blow - (int)target->defense);
        if (sc_alive(target) && CHANCE(w, 70))
            apply(target, BLEED);
    }
    return SC_OK;
}

sc_status action_envenom(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, ACTION_ENVENOM, METER_STAMINA, 3);
    if (status == SC_OK && hits(w, self, target, 0)) {
        hurt(w, self, target, D6(w) + 2);
        apply(target, VENOM);
    }
    return status;
}

sc_status action_snare(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status;
    if (target->active & BIT(SNARED))
        return SC_REQUIREMENT;
    status = begin(self, ACTION_SNARE, METER_STAMINA, 5);
    if (status == SC_OK && D20(w) + self->agility >= 8 + target->agility && !(target->active & BIT(WARY)))
        apply(target, SNARED);
    return status;
}

sc_status action_firebolt(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, ACTION_FIREBOLT, METER_MANA, 7);
    if (status == SC_OK) {
        int heat = D6(w) + D6(w) + D6(w) + self->spirit;
        hurt(w, self, target, heat - (int)((target->spirit + 1) >> 1));
        if (sc_alive(target) && CHANCE(w, 35))
            apply(target, BURNING);
    }
    return status;
}

sc_status action_frost(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, ACTION_FROST, METER_MANA, 5);
    if (status == SC_OK) {
        hurt(w, self, target, D10(w) + (self->spirit >> 1));
        lose(target, METER_STAMINA, 3);
        if (sc_alive(target) && CHANCE(w, 60))
            apply(target, CHILL);
    }
    return status;
}

sc_status action_mend(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status;
    (void)target;
    if (self->meter[METER_HP] * 3 >= self->meter_max[METER_HP] * 2)
        return SC_REQUIREMENT;
    status = begin(self, ACTION_MEND, METER_MANA, 6);
    if (status == SC_OK) {
        gain(self, METER_HP, D8(w) + D8(w) + self->spirit);
        apply_to_self(self, MENDING);
    }
    return status;
}

sc_status action_brace(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, ACTION_BRACE, METER_STAMINA, 0);
    (void)target;
    if (status == SC_OK) {
        gain(self, METER_STAMINA, D6(w) + 3);
        gain(self, METER_MANA, 3);
        apply_to_self(self, GUARD);
    }
    return status;
}

sc_status action_howl(sc_world *w, sc_creature *self, sc_creature *target)
{
    sc_status status = begin(self, ACTION_HOWL, METER_STAMINA, 6);
    (void)w, (void)target;
    if (status == SC_OK)
        apply_to_self(self, FRENZY);
    return status;
}

void sc_tick(sc_world *w, sc_creature *c)
{
    uint16_t running = c->active & (uint16_t)~c->fresh, ended = 0;
    uint8_t i;
    if (running & BIT(BLEED))
        lose(c, METER_HP, 2 * c->stacks[BLEED]);
    if (running & BIT(VENOM))
        lose(c, METER_HP, 1 + (int)((unsigned)c->meter_max[METER_HP] / 25U));
    if (running & BIT(BURNING) && sc_alive(c))
        lose(c, METER_HP, D6(w) + 1);
    if (!sc_alive(c))
        return;
    if (running & BIT(MENDING))
        gain(c, METER_HP, 2 + (c->spirit >> 2));
    if (c->gear[CHARM] == ITEM_TROLL_TOOTH)
        gain(c, METER_HP, 2);
    for (i = 0; i < COOLDOWN_COUNT; i++)
        if (c->cooldown[i])
            c->cooldown[i]--;
    c->fresh = 0;
    for (i = 0; running; i++, running >>= 1)
        if (running & 1 && !--c->turns[i])
            ended |= (uint16_t)BIT(i);
    c->active &= (uint16_t)~ended;
    if (ended & MODIFYING)
        recalculate(c);
    if (ended & BIT(SNARED))
        apply(c, WARY);
    if (ended & BIT(FRENZY))
        apply(c, WINDED);
}

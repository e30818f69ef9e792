/* The reference's calls, steps and triggers. */
#include "reference.h"

#include <inttypes.h>

static bool run_steps(Scene scene, const StepList *steps);

/* Cuts meters to their maxes and starts those in `starting`: each after those that its max can read. */
static void fit_meters(Game *game, Being *being, RowSet starting)
{
    const RandomPack *pack = game->pack;
    for (int rank = NONE; rank < pack->stat_count; rank++)
        for (int i = 0; i < pack->meter_count; i++) {
            const MeterRow *meter = &pack->meters[i];
            if (rank != (meter->max_stat == NONE ? NONE : pack->stats[meter->max_stat].rank))
                continue;
            if (has(starting, i))
                being->meter[i] = meter->start == START_FULL ? INT64_MAX : meter->start;
            being->meter[i] = held(being->meter[i], 0, max_of(game, being, i));
        }
}

static bool has_fallen(const RandomPack *pack, const Being *being)
{
    for (int i = 0; i < pack->meter_count; i++)
        if (pack->meters[i].vital && meter_applies(pack, being->kind, i) && being->meter[i] == 0)
            return true;
    return false;
}

static void settle(Game *game, Being *being);

static void trigger(Scene scene, const StepList *steps)
{
    if (!steps->count || !scene.who[SELF]->alive)
        return;
    settle(scene.game, scene.who[SELF]);
    settle(scene.game, scene.who[TARGET]);
    if (scene.who[SELF]->alive)
        run_steps(scene, steps);
}

static Scene alone(Game *game, Being *being)
{
    return (Scene){.game = game, .who = {being}};
}

/* Effects in id order, then gear in slot order. */
static void trigger_all(Scene scene, Moment moment)
{
    const RandomPack *pack = scene.game->pack;
    const Being *being = scene.who[SELF];
    for (int place = 0; place < pack->rows[EFFECTS] + pack->slot_count; place++) {
        int slot = place - pack->rows[EFFECTS];
        if (moment == ON_DEATH && !has_fallen(pack, being))
            return;
        if (slot >= 0 && item_in(pack, being, slot) != NONE)
            trigger(scene, &pack->items[item_in(pack, being, slot)].bearer.steps[moment]);
        if (slot < 0 && being->effect[place].stacks && !(moment == ON_TURN && being->effect[place].sits_out))
            trigger(scene, &pack->effects[place].bearer.steps[moment]);
    }
}

static void decide_life(Game *game, Being *being)
{
    if (!being || being->awaits_verdict)
        return;
    if (being->alive && has_fallen(game->pack, being)) {
        being->awaits_verdict = true;
        trigger_all(alone(game, being), ON_DEATH);
        being->awaits_verdict = false;
    }
    being->alive = !has_fallen(game->pack, being);
}

static void settle(Game *game, Being *being)
{
    if (being)
        fit_meters(game, being, 0);
    decide_life(game, being);
}

static void drop_effects(Being *being, RowSet effects)
{
    for (int i = 0; i < MOST_ROWS; i++)
        if (has(effects, i))
            being->effect[i] = (Timer){0};
}

static void drop_immune_effects(const RandomPack *pack, Being *being)
{
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        if (is_immune(pack, being, i))
            being->effect[i] = (Timer){0};
}

static Answer apply_effect(Game *game, Being *being, int effect, int turns)
{
    const RandomPack *pack = game->pack;
    const EffectRow *row = &pack->effects[effect];
    Timer *timer = &being->effect[effect];
    RowSet removed = row->cancels | row->bearer.immune;
    int others = 0;
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        others += i != effect && being->effect[i].stacks && !has(removed, i);
    if (is_immune(pack, being, effect))
        return IMMUNE;
    if (pack->max_effects && others >= pack->max_effects)
        return FULL;
    if (timer->stacks && row->stacking == IGNORE)
        return OK;
    drop_effects(being, removed);
    if (timer->stacks && row->stacking == EXTEND)
        turns = turns && timer->turns ? (int)held(turns + timer->turns, 0, 255) : 0;
    timer->turns = turns;
    timer->stacks += timer->stacks < row->most_stacks;
    timer->sits_out |= being == game->in_own_turn;
    trigger(alone(game, being), &row->bearer.steps[ON_APPLY]);
    return OK;
}

static int64_t changed(Verb verb, int64_t old, int64_t amount, Interval limits)
{
    if (verb == ASSIGN)
        return held(amount, limits.low, limits.high);
    Wide size = amount < 0 ? 0 : amount;
    return held(verb == INCREASE ? old + size : old - size, limits.low, limits.high);
}

static void change_meter(const Scene *scene, const Order *order, int64_t amount)
{
    Game *game = scene->game;
    Being *being = scene->who[order->who];
    bool is_vital = game->pack->meters[order->id].vital;
    int64_t old = being->meter[order->id];
    int64_t now = changed(order->verb, old, amount, (Interval){0, max_of(game, being, order->id)});
    if (is_vital && !being->alive && now > old)
        return;
    being->meter[order->id] = now;
    if (is_vital && now < old && scene->is_action && being != scene->who[SELF]) {
        being->awaits_verdict = true;
        trigger_all((Scene){.game = game, .who = {being, scene->who[SELF]}, .variables = {whole(old - now)}},
                    ON_HURT);
        being->awaits_verdict = false;
    }
}

static void change_place(const Scene *scene, const Order *order, int64_t amount)
{
    const RandomPack *pack = scene->game->pack;
    Being *being = scene->who[order->who];
    int id = order->id;
    if (order->place == METER)
        change_meter(scene, order, amount);
    else if (order->place == BASE)
        being->base[id] = changed(order->verb, being->base[id], amount, base_limits(pack, being->kind, id));
    else if (item_in(pack, being, id) != NONE)
        being->state[id] =
            changed(order->verb, being->state[id], amount, (Interval){pack->state_low, pack->state_high});
}

static void obey(Scene *scene, const Order *order)
{
    Game *game = scene->game;
    Being *being = scene->who[order->who];
    int row = order->row ? (int)value_of(scene, order->row).top : NONE;
    Ratio exact = order->amount ? value_of(scene, order->amount) : whole(0);
    int64_t amount = floored(exact);
    switch (order->verb) {
    case LET: scene->variables[order->id] = exact; break;
    case APPLY:
        if (row != NONE && (!order->amount || amount >= 1))
            apply_effect(game, being, row,
                         order->amount ? (int)held(amount, 1, 255) : game->pack->effects[row].turns);
        break;
    case REMOVE: drop_effects(being, row == NONE ? 0 : 1U << row); break;
    case NOTE:
        putf(&game->transcript, "  note %d: %" PRId64 ", drew %" PRId64 "\n", (int)(being - game->beings),
             amount, draw_below(game, 3));
        break;
    case STOP:
        if (order->row || order->id != NONE)
            game->outcome = order->row ? row_key(LEVELS, row) : FORMAT("ending%d", order->id);
        break;
    default: change_place(scene, order, amount);
    }
    decide_life(game, being);
}

/* False if they stopped. */
static bool run_steps(Scene scene, const StepList *steps)
{
    for (const StepRow *row = steps->rows; row < steps->rows + steps->count; row++) {
        if (row->condition && !value_of(&scene, row->condition).top)
            continue;
        for (int i = 0; i < row->count; i++)
            obey(&scene, &row->orders[i]);
        settle(scene.game, scene.who[SELF]);
        settle(scene.game, scene.who[TARGET]);
        if (row->orders[row->count - 1].verb == STOP)
            return false;
    }
    return true;
}

static void put_in_slot(const RandomPack *pack, Being *being, int slot, int item)
{
    being->worn[slot] = item;
    item = item_in(pack, being, slot);
    being->state[slot] = item == NONE ? 0 : pack->items[item].state;
}

void play_spawn(Game *game, Being *being, int kind)
{
    const RandomPack *pack = game->pack;
    const KindRow *row = &pack->kinds[kind];
    *being = (Being){.kind = kind};
    memcpy(being->base, row->base, sizeof being->base);
    for (int slot = 0; slot < pack->slot_count; slot++)
        put_in_slot(pack, being, slot, NONE);
    for (int i = 0; i < row->gear_count; i++)
        put_in_slot(pack, being, slot_for(pack, being, row->gear[i]), row->gear[i]);
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        if (has(row->effects, i))
            being->effect[i] = (Timer){1, pack->effects[i].turns, false};
    fit_meters(game, being, ~0U);
    being->alive = !has_fallen(pack, being);
}

void play_set_kind(Game *game, Being *being, int kind)
{
    const RandomPack *pack = game->pack;
    RowSet starting = 0;
    for (int i = 0; i < pack->stat_count; i++) {
        Interval limits = base_limits(pack, kind, i);
        int64_t gain = being->base[i] - pack->kinds[being->kind].base[i];
        int64_t start = pack->kinds[kind].base[i];
        being->base[i] = gain ? held(start + gain, limits.low, limits.high) : start;
    }
    for (int i = 0; i < pack->meter_count; i++)
        starting |= (RowSet)!meter_applies(pack, being->kind, i) << i;
    being->kind = kind;
    drop_immune_effects(pack, being);
    fit_meters(game, being, starting);
    decide_life(game, being);
}

Answer play_set_base(Game *game, Being *being, int stat, int64_t value)
{
    Interval limits = base_limits(game->pack, being->kind, stat);
    if (value < limits.low || value > limits.high)
        return OUT_OF_RANGE;
    being->base[stat] = value;
    settle(game, being);
    return OK;
}

void play_meter_add(Game *game, Being *being, int meter, int64_t amount)
{
    being->meter[meter] = held(being->meter[meter] + amount, 0, max_of(game, being, meter));
    settle(game, being);
}

int play_next_turn(Game *game, int count, int meter)
{
    int first = NONE;
    int64_t wait = INT64_MAX;
    RowSet waiting = 0;
    for (int i = 0; i < count; i++) {
        Being *being = &game->beings[i];
        int64_t left = max_of(game, being, meter) - being->meter[meter];
        if (!being->alive || !meter_applies(game->pack, being->kind, meter))
            continue;
        waiting |= 1U << i;
        if (left < wait) {
            wait = left;
            first = i;
        }
    }
    for (int i = 0; i < count; i++)
        if (has(waiting, i))
            play_meter_add(game, &game->beings[i], meter, i == first ? -game->beings[i].meter[meter] : wait);
    return first;
}

Answer play_equip(Game *game, Being *being, int slot, int item)
{
    const RandomPack *pack = game->pack;
    if (item == NONE && being->worn[slot] == NONE)
        return OK;
    if (item != NONE && (slot == NONE || pack->slots[slot].accepts != pack->items[item].slot))
        return INVALID;
    for (int other = 0; other < pack->slot_count && item != NONE; other++)
        if (pack->items[item].unique && other != slot && being->worn[other] == item)
            return UNIQUE;
    int old = item_in(pack, being, slot);
    put_in_slot(pack, being, slot, item);
    drop_immune_effects(pack, being);
    if (old != NONE)
        trigger(alone(game, being), &pack->items[old].bearer.steps[ON_EXPIRE]);
    if (item_in(pack, being, slot) != NONE)
        trigger(alone(game, being), &pack->items[item_in(pack, being, slot)].bearer.steps[ON_APPLY]);
    settle(game, being);
    return OK;
}

Answer play_set_state(Game *game, Being *being, int slot, int64_t value)
{
    if (item_in(game->pack, being, slot) == NONE)
        return INVALID;
    if (value < game->pack->state_low || value > game->pack->state_high)
        return OUT_OF_RANGE;
    being->state[slot] = value;
    settle(game, being);
    return OK;
}

Answer play_apply(Game *game, Being *being, int effect)
{
    Answer answer = apply_effect(game, being, effect, game->pack->effects[effect].turns);
    settle(game, being);
    return answer;
}

void play_remove(Game *game, Being *being, int effect)
{
    drop_effects(being, 1U << effect);
    settle(game, being);
}

/* True if it has just run out. */
static bool count_down(Timer *timer)
{
    bool falls = timer->turns && !timer->sits_out;
    timer->sits_out = false;
    return falls && --timer->turns == 0;
}

void play_tick(Game *game, Being *being)
{
    const RandomPack *pack = game->pack;
    RowSet expired = 0;
    game->in_own_turn = being;
    trigger_all(alone(game, being), ON_TURN);
    game->in_own_turn = NULL;
    if (!being->alive)
        return;
    for (int i = 0; i < MOST_ROWS; i++) {
        expired |= (RowSet)count_down(&being->effect[i]) << i;
        count_down(&being->cooldown[i]);
    }
    drop_effects(being, expired);
    for (int i = 0; i < pack->rows[EFFECTS]; i++)
        if (has(expired, i))
            trigger(alone(game, being), &pack->effects[i].bearer.steps[ON_EXPIRE]);
    settle(game, being);
}

static Scene action_scene(Game *game, const Attempt *attempt, Being *target)
{
    const Signature *parameters = &game->pack->actions[attempt->action].parameters;
    Scene scene = {.game = game, .who = {attempt->self, target}, .is_action = true};
    for (int i = 0; i < parameters->count; i++)
        pass_argument(&scene, parameters, i, ratio(attempt->arguments[i], parameters->at[i].scale));
    return scene;
}

static Being *first_living_target(const Attempt *attempt)
{
    for (int i = 0; i < attempt->target_count; i++)
        if (attempt->targets[i]->alive)
            return attempt->targets[i];
    return NULL;
}

Answer why_not(Game *game, const Attempt *attempt)
{
    const ActionRow *action = &game->pack->actions[attempt->action];
    if ((action->parameters.count && !attempt->arguments) || (action->needs_target && !attempt->target_count))
        return INVALID;
    if (!attempt->self->alive || (attempt->target_count && !first_living_target(attempt)))
        return DEAD;
    if (attempt->self->cooldown[attempt->action].turns)
        return COOLDOWN;
    for (int i = 0; i < action->parameters.count; i++) {
        TableName table = action->parameters.at[i].table;
        if (table != NUMBERS &&
            (attempt->arguments[i] < 0 || attempt->arguments[i] >= game->pack->rows[table]))
            return INVALID;
    }
    for (int i = 0; action->requires && (i == 0 || i < attempt->target_count); i++) {
        Scene scene = action_scene(game, attempt, attempt->targets[i]);
        if ((!attempt->target_count || attempt->targets[i]->alive) && !value_of(&scene, action->requires).top)
            return REQUIREMENT;
    }
    return OK;
}

Answer play_action(Game *game, const Attempt *attempt)
{
    const ActionRow *action = &game->pack->actions[attempt->action];
    Answer answer = why_not(game, attempt);
    if (answer != OK)
        return answer;
    attempt->self->cooldown[attempt->action] = (Timer){.turns = action->cooldown, .sits_out = true};
    game->outcome = "none";
    game->in_own_turn = attempt->self;
    bool goes_on = run_steps(action_scene(game, attempt, first_living_target(attempt)), &action->use);
    for (int i = 0; goes_on && action->each.count && i < attempt->target_count && attempt->self->alive; i++)
        if (attempt->targets[i]->alive) {
            game->outcome = "none";
            run_steps(action_scene(game, attempt, attempt->targets[i]), &action->each);
        }
    game->in_own_turn = NULL;
    return OK;
}

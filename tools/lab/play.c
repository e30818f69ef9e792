/* The commands that change creatures. Each is one call of the runtime, and prints what it changed. */
#include "lab/session.h"

typedef VECTOR(Actor) Actors;

static const Table *table_of(const Order *order, Role role)
{
    return rule_table(order->game->rules, role);
}

static const sc_creature *snapshot(const Order *order, Actor actor)
{
    return copy_creature(order->arena, order->game, actor.body);
}

static void print_changes(Order *order, const Strings *changes)
{
    putf(&order->out, "%s\n", changes->count ? join(order->arena, changes, "\n", "\n") : "nothing changes");
}

static void print_changes_to(Order *order, const sc_creature *before, Actor actor)
{
    Strings changes = {0};
    describe_changes(&changes, order->arena, order->game, before, actor);
    print_changes(order, &changes);
}

static void change(Order *order, Actor actor, sc_lab_change what, Index id, int64_t value)
{
    const sc_creature *before = snapshot(order, actor);
    sc_status status = order->game->calls->change(&order->session->world, actor.body, what, id, value);
    if (status == SC_OK)
        print_changes_to(order, before, actor);
    else
        print_refusal(order, status);
}

void order_spawn(Order *order)
{
    Cell name = take_name(&order->line, "a name for the creature");
    Index kind = take_row(&order->line, table_of(order, ROLE_KINDS));
    if (finish(&order->line))
        keep_actor(order->session, name.text, spawn_creature(order->arena, order->game, kind));
}

void order_equip(Order *order)
{
    const Game *game = order->game;
    Actor actor = take_actor(order);
    Index item = take_row(&order->line, table_of(order, ROLE_ITEMS));
    Index slot = at_word(&order->line) ? take_row(&order->line, table_of(order, ROLE_SLOTS)) : NO_INDEX;
    if (!finish(&order->line))
        return;
    int64_t usual = read_of(game, actor.body, SC_LAB_SLOT_FOR, item);
    if (usual == SC_LAB_NONE)
        error_at(order->context, order->line.last, "no slot accepts `%s`", key_of(game, ROLE_ITEMS, item));
    else if (slot != NO_INDEX && !slot_accepts(game->rules, slot, item))
        error_at(order->context, order->line.last, "`%s` does not accept `%s`, but `%s` does",
                 key_of(game, ROLE_SLOTS, slot), key_of(game, ROLE_ITEMS, item),
                 key_of(game, ROLE_SLOTS, (Index)usual));
    else
        change(order, actor, SC_LAB_EQUIP, slot == NO_INDEX ? (Index)usual : slot, item);
}

/* A name may be an item and an effect, as `shield` often is; then it means the one that the creature has. */
void order_remove(Order *order)
{
    const Game *game = order->game;
    const Table *tables[] = {table_of(order, ROLE_SLOTS), table_of(order, ROLE_ITEMS),
                             table_of(order, ROLE_EFFECTS), NULL};
    Actor actor = take_actor(order);
    Cell name = take_name(&order->line, "a slot, an item or an effect");
    Index row;
    const Table *table = find_among(&order->line, name, tables, "a slot, an item or an effect", &row);
    if (!finish(&order->line))
        return;
    Index effect = table->role == ROLE_EFFECTS ? row : find_row(table_of(order, ROLE_EFFECTS), name.text);
    for (Index slot = 0; slot < rows_of(game, ROLE_SLOTS); slot++) {
        int64_t worn = read_of(game, actor.body, SC_LAB_WORN, slot);
        if (table->role == ROLE_SLOTS ? slot == row && worn != SC_LAB_NONE
                                      : table->role == ROLE_ITEMS && worn == row) {
            change(order, actor, SC_LAB_UNEQUIP, slot, 0);
            return;
        }
    }
    if (effect != NO_INDEX)
        change(order, actor, SC_LAB_REMOVE, effect, 0);
    else
        print_changes(order, &(Strings){0});
}

void order_apply(Order *order)
{
    Actor actor = take_actor(order);
    Index effect = take_row(&order->line, table_of(order, ROLE_EFFECTS));
    if (finish(&order->line))
        change(order, actor, SC_LAB_APPLY, effect, 0);
}

/* A number, a label, or `full`. */
static int64_t take_value(Order *order, Actor actor, Cell name)
{
    Line *line = &order->line;
    Strings words = {0};
    PUSH(order->arena, words, "a whole number");
    for (Role role = ROLE_STATS; role <= ROLE_METERS && !has_failed(line); role++) {
        Index row = find_row(table_of(order, role), name.text);
        if (row == NO_INDEX)
            continue;
        const List *labels = list_in(table_of(order, role), "labels", row);
        for (size_t i = 0; i < labels->count; i++) {
            Line ahead = *line;
            if (at_word(line) && same_name(take_name(&ahead, "").text, labels->at[i].text)) {
                *line = ahead;
                return (int64_t)i;
            }
            PUSH(order->arena, words, quoted(order->context, labels->at[i].text));
        }
        if (role == ROLE_METERS && take_keyword(line, "full"))
            return read_of(order->game, actor.body, SC_LAB_METER_MAX, row);
        if (role == ROLE_METERS)
            PUSH(order->arena, words, "`full`");
    }
    return take_whole(line, join(order->arena, &words, ", ", " or "), -INT64_MAX, INT64_MAX);
}

void order_set(Order *order)
{
    Actor actor = take_actor(order);
    Cell name = take_name(&order->line, "a stat, a meter or a slot");
    take_sign(&order->line, LEXEME_EQUAL);
    int64_t value = take_value(order, actor, name);
    if (!finish(&order->line))
        return;
    const sc_creature *before = snapshot(order, actor);
    set_value(order, &order->session->world, actor, name, value, order->line.last);
    print_changes_to(order, before, actor);
}

void order_tick(Order *order)
{
    Actor actor = take_actor(order);
    int64_t count = at_word(&order->line) ? take_whole(&order->line, "a count", 1, LONGEST_FIGHT) : 1;
    if (!finish(&order->line))
        return;
    const sc_creature *before = snapshot(order, actor);
    for (; count; count--)
        order->game->calls->tick(&order->session->world, actor.body);
    print_changes_to(order, before, actor);
}

/* `user` is left to the game's own C. */
typedef struct {
    sc_world world;
    Order *order;
} Listener;

static void print_outcome(sc_world *world, const sc_event *event)
{
    Order *order = ((Listener *)world)->order;
    EACH (const Actor, actor, order->session->actors)
        if (event->kind == SC_EVENT_OUTCOME && event->id && actor->body == event->creature)
            putf(&order->out, "%s (%s)\n", order->game->rules->outcomes.at[event->id].text, actor->name);
}

/* The first of the actors takes the action, on the rest. */
static void perform(Order *order, const Actors *actors, const Choice *choice)
{
    Listener listener = {order->session->world, order};
    sc_world *world = &listener.world;
    sc_creature **bodies = NEW_ARRAY(order->arena, sc_creature *, actors->count);
    const sc_creature **before = NEW_ARRAY(order->arena, const sc_creature *, actors->count);
    for (size_t i = 0; i < actors->count; i++) {
        bodies[i] = actors->at[i].body;
        before[i] = snapshot(order, actors->at[i]);
    }
    world->on_event = print_outcome;
    sc_status status = order->game->calls->act(world, bodies[0], choice->action, bodies + 1,
                                               (int)actors->count - 1, choice->arguments);
    world->on_event = NULL;
    order->session->world = *world;
    Strings changes = {0};
    NameMap described = {0};
    for (size_t i = 0; i < actors->count; i++)
        if (name_map_add(order->arena, &described, actors->at[i].name, 0) == NO_INDEX)
            describe_changes(&changes, order->arena, order->game, before[i], actors->at[i]);
    if (status != SC_OK)
        print_refusal(order, status);
    else if (changes.count || !order->out.length)
        print_changes(order, &changes);
}

void order_act(Order *order)
{
    Line *line = &order->line;
    Actors actors = {0};
    Arguments arguments = {0};
    PUSH(order->arena, actors, take_actor(order));
    Index action = take_row(line, table_of(order, ROLE_ACTIONS));
    Span named_at = line->last;
    while (at_word(line))
        if (!take_argument(order, &arguments))
            PUSH(order->arena, actors, take_actor(order));
    if (!finish(line) || !check_target(order, action, actors.count - 1, named_at))
        return;
    Choice choice = default_choice(order->arena, order->game, action);
    fill_arguments(order, &arguments, &choice, named_at);
    report_unused_arguments(order, &arguments, &(Tactics){&choice, 1, 1});
    if (!has_failed(line))
        perform(order, &actors, &choice);
}

void order_seed(Order *order)
{
    uint32_t seed = (uint32_t)take_whole(&order->line, "a seed", 0, UINT32_MAX);
    if (!finish(&order->line))
        return;
    order->session->seed = seed;
    order->game->calls->seed(&order->session->world, seed);
}

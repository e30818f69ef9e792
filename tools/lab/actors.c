/* The creatures of a session. */
#include "lab/session.h"

static const Actor *find_actor(const Session *session, const char *name)
{
    Index index = name_map_find(&session->actors_by_name, name);
    return index == NO_INDEX ? NULL : &session->actors.at[index];
}

void keep_actor(Session *session, const char *name, const sc_creature *body)
{
    Actor actor = {format(&session->arena, "%s", name), copy_creature(&session->arena, session->game, body)};
    Index known =
        name_map_add(&session->arena, &session->actors_by_name, actor.name, (Index)session->actors.count);
    if (known == NO_INDEX)
        PUSH(&session->arena, session->actors, actor);
    else
        session->actors.at[known] = actor;
}

static void report_no_creature(Order *order, Cell name, bool takes_kinds)
{
    const Table *kinds = rule_table(order->game->rules, ROLE_KINDS);
    Nearest nearest = {.wanted = name.text};
    EACH (const Actor, actor, order->session->actors)
        nearest_offer(&nearest, actor->name);
    if (takes_kinds)
        offer_keys(&nearest, kinds);
    error_at(order->context, name.span, "no creature%s is called %s", takes_kinds ? " or kind" : "",
             quoted(order->context, name.text));
    if (find_row(kinds, name.text) != NO_INDEX)
        help(order->context, "that is a kind; make one with `spawn %s %s`", name.text, name.text);
    else if (!help_nearest(order->context, &nearest))
        help(order->context, "`show` lists them, and `spawn NAME KIND` makes one");
}

Actor take_actor(Order *order)
{
    Cell name = take_name(&order->line, "a creature");
    const Actor *actor = name.text ? find_actor(order->session, name.text) : NULL;
    if (name.text && !actor)
        report_no_creature(order, name, false);
    return actor ? *actor : (Actor){0};
}

static bool is_full(const Game *game, const sc_creature *creature, Index meter)
{
    int64_t value = read_of(game, creature, SC_LAB_METER, meter);
    return value && value == read_of(game, creature, SC_LAB_METER_MAX, meter);
}

static void fill(const Game *game, sc_creature *creature, Index meter)
{
    game->calls->change(&(sc_world){.silent = 1}, creature, SC_LAB_SET_METER, meter,
                        read_of(game, creature, SC_LAB_METER_MAX, meter));
}

/* A full meter stays full, or a sweep of its max would show nothing. */
static void vary(Order *order, Actor actor)
{
    const Game *game = order->game;
    Variation *variation = order->variation;
    const sc_creature *before = copy_creature(order->arena, game, actor.body);
    Fraction value = variation->value;
    sc_world world = order->session->world;
    variation->was_used = true;
    if (value.denominator != 1 || wide_abs(value.numerator) > INT64_MAX) {
        error_at(order->context, variation->range, "a stat or a meter cannot be %s",
                 fraction_text(order->arena, value));
        return;
    }
    set_value(order, &world, actor, variation->name, (int64_t)value.numerator, variation->range);
    for (Index meter = 0; meter < game->rules->meter_count; meter++)
        if (is_full(game, before, meter) && read_of(game, actor.body, SC_LAB_METER_MAX, meter) >
                                                read_of(game, before, SC_LAB_METER_MAX, meter))
            fill(game, actor.body, meter);
}

Actor take_subject(Order *order)
{
    Cell name = take_name(&order->line, "a creature or a kind");
    if (!name.text)
        return (Actor){0};
    const Actor *actor = find_actor(order->session, name.text);
    Index kind = find_row(rule_table(order->game->rules, ROLE_KINDS), name.text);
    if (!actor && kind == NO_INDEX) {
        report_no_creature(order, name, true);
        return (Actor){0};
    }
    Actor subject = {name.text, actor ? copy_creature(order->arena, order->game, actor->body)
                                      : spawn_creature(order->arena, order->game, kind)};
    const Variation *variation = order->variation;
    if (variation && variation->creature.text && !variation->was_used &&
        same_name(variation->creature.text, name.text))
        vary(order, subject);
    return subject;
}

static const StatLimits *limits_of(const Game *game, const sc_creature *creature, Index stat)
{
    const Table *kinds = rule_table(game->rules, ROLE_KINDS);
    Index kind = (Index)read_of(game, creature, SC_LAB_KIND, 0);
    return &game->rules->stats[stat].limits[group_of(kinds, kind)];
}

void set_value(Order *order, sc_world *world, Actor actor, Cell name, int64_t value, Span value_span)
{
    const Game *game = order->game;
    const Table *tables[] = {rule_table(game->rules, ROLE_STATS), rule_table(game->rules, ROLE_METERS),
                             rule_table(game->rules, ROLE_SLOTS), NULL};
    Index row;
    const Table *table = find_among(&order->line, name, tables, "a stat, a meter or a slot", &row);
    if (!table)
        return;
    sc_lab_change change = table->role == ROLE_STATS    ? SC_LAB_SET_BASE
                           : table->role == ROLE_METERS ? SC_LAB_SET_METER
                                                        : SC_LAB_SET_STATE;
    sc_status status = game->calls->change(world, actor.body, change, row, value);
    if (status == SC_INVALID)
        error_at(order->context, name.span, "there is no item with a `state` in %s",
                 quoted(order->context, name.text));
    if (status != SC_OUT_OF_RANGE)
        return;
    Range range = game->program->states;
    if (table->role == ROLE_METERS)
        range = (Range){0, read_of(game, actor.body, SC_LAB_METER_MAX, row)};
    if (table->role == ROLE_STATS)
        range = (Range){limits_of(game, actor.body, row)->lowest_base,
                        limits_of(game, actor.body, row)->highest_base};
    error_at(order->context, value_span, "%s is out of range: %s of %s runs from %s to %s",
             wide_text(order->arena, value), quoted(order->context, name.text),
             quoted(order->context, actor.name), wide_text(order->arena, range.low),
             wide_text(order->arena, range.high));
    if (table->role == ROLE_STATS && game->rules->stats[row].formula && range.low == range.high)
        help(order->context, "it comes from its formula: set a stat that the formula reads");
}

static const char *key_with_hash(const Game *game, uint32_t hash)
{
    for (Role role = ROLE_STATS; role <= ROLE_ACTIONS; role++)
        for (Index row = 0; row < rows_of(game, role); row++)
            if (name_hash(key_of(game, role, row)) == hash)
                return key_of(game, role, row);
    return "?";
}

/* A creature that nothing has happened to is spawned anew, so that it follows edits to its kind's gear too.
 * Of the others, a meter that was full stays full. NULL if its kind is gone. */
static const sc_creature *carry_over(Arena *arena, const Game *from, const Game *to, Actor actor)
{
    sc_creature *body = arena_alloc(arena, 1, to->calls->creature_size);
    uint8_t *save = arena_alloc(arena, 1, from->calls->save_size);
    size_t size = from->calls->save(actor.body, save, from->calls->save_size), lost_count = 0;
    uint32_t lost_keys[SC_LAB_MOST_LOSSES];
    Index kind = (Index)read_of(from, actor.body, SC_LAB_KIND, 0);
    if (to->calls->salvage(&(sc_world){0}, body, save, size, lost_keys, &lost_count) != SC_OK) {
        fprintf(stderr, "%s is gone, with its kind `%s`.\n", actor.name, key_of(from, ROLE_KINDS, kind));
        return NULL;
    }
    if (memcmp(actor.body, spawn_creature(arena, from, kind), from->calls->creature_size) == 0)
        return spawn_creature(arena, to, (Index)read_of(to, body, SC_LAB_KIND, 0));
    for (size_t i = 0; i < lost_count && i < SC_LAB_MOST_LOSSES; i++)
        fprintf(stderr, "%s has lost `%s`.\n", actor.name, key_with_hash(from, lost_keys[i]));
    if (lost_count > SC_LAB_MOST_LOSSES)
        fprintf(stderr, "%s has lost %zu more.\n", actor.name, lost_count - SC_LAB_MOST_LOSSES);
    for (Index meter = 0; meter < from->rules->meter_count; meter++) {
        Index same = find_row(rule_table(to->rules, ROLE_METERS), key_of(from, ROLE_METERS, meter));
        if (same != NO_INDEX && is_full(from, actor.body, meter))
            fill(to, body, same);
    }
    return body;
}

void move_session(Session *session, const Game *game)
{
    Session old = *session;
    session->arena = (Arena){0};
    session->game = game;
    session->actors.count = session->actors.capacity = 0;
    session->actors.at = NULL;
    session->actors_by_name = (NameMap){0};
    session->answer.count = 0;
    EACH (const Actor, actor, old.actors) {
        const sc_creature *body = carry_over(&session->arena, old.game, game, *actor);
        if (body)
            keep_actor(session, actor->name, body);
    }
    arena_free(&old.arena);
}

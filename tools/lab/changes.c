/* Puts into words what has happened to a creature. */
#include "lab/session.h"

typedef struct {
    Arena *arena;
    const Game *game;
    const sc_creature *before, *after;
    Strings parts;
} Comparison;

static bool differs(const Comparison *comparison, sc_lab_reading what, Index id)
{
    return read_of(comparison->game, comparison->before, what, id) !=
           read_of(comparison->game, comparison->after, what, id);
}

static const char *value_words(const Comparison *comparison, const sc_creature *creature, sc_lab_reading what,
                               Role role, Index row)
{
    int64_t value = read_of(comparison->game, creature, what, row);
    if (what == SC_LAB_WORN || what == SC_LAB_KIND)
        return value == SC_LAB_NONE
                   ? "nothing"
                   : key_of(comparison->game, what == SC_LAB_WORN ? ROLE_ITEMS : ROLE_KINDS, (Index)value);
    return labelled(comparison->arena, comparison->game, role, row, value);
}

static void compare(Comparison *comparison, sc_lab_reading what, Role role, Index row, const char *suffix)
{
    if (!differs(comparison, what, row))
        return;
    const char *text = format(comparison->arena, "%s%s %s -> %s",
                              what == SC_LAB_KIND ? "kind" : key_of(comparison->game, role, row), suffix,
                              value_words(comparison, comparison->before, what, role, row),
                              value_words(comparison, comparison->after, what, role, row));
    PUSH(comparison->arena, comparison->parts, text);
}

const char *describe_effect(Arena *arena, const Game *game, const sc_creature *creature, Index effect)
{
    int stacks = (int)read_of(game, creature, SC_LAB_STACKS, effect);
    int turns = (int)read_of(game, creature, SC_LAB_TURNS, effect);
    return format(arena, "%s%s%s", key_of(game, ROLE_EFFECTS, effect),
                  stacks > 1 ? format(arena, " x%d", stacks) : "",
                  !stacks ? " ends"
                  : turns ? format(arena, " for %d turn%s", turns, turns > 1 ? "s" : "")
                          : "");
}

void describe_changes(Strings *changes, Arena *arena, const Game *game, const sc_creature *before,
                      Actor after)
{
    Comparison comparison = {arena, game, before, after.body, {0}};
    compare(&comparison, SC_LAB_KIND, ROLE_KINDS, 0, "");
    for (Index slot = 0; slot < rows_of(game, ROLE_SLOTS); slot++) {
        compare(&comparison, SC_LAB_WORN, ROLE_SLOTS, slot, "");
        compare(&comparison, SC_LAB_STATE, ROLE_SLOTS, slot, " state");
    }
    for (Index effect = 0; effect < rows_of(game, ROLE_EFFECTS); effect++)
        if (differs(&comparison, SC_LAB_STACKS, effect) || differs(&comparison, SC_LAB_TURNS, effect))
            PUSH(arena, comparison.parts, describe_effect(arena, game, after.body, effect));
    for (Index meter = 0; meter < rows_of(game, ROLE_METERS); meter++)
        compare(&comparison, SC_LAB_METER, ROLE_METERS, meter, "");
    for (Index stat = 0; stat < rows_of(game, ROLE_STATS); stat++)
        if (differs(&comparison, SC_LAB_STAT, stat))
            compare(&comparison, SC_LAB_STAT, ROLE_STATS, stat, "");
        else
            compare(&comparison, SC_LAB_BASE, ROLE_STATS, stat, " base");
    if (game->calls->alive(before) != game->calls->alive(after.body))
        PUSH(arena, comparison.parts, game->calls->alive(before) ? "dies" : "lives again");
    if (comparison.parts.count)
        PUSH(arena, *changes,
             format(arena, "%s: %s", after.name, join(arena, &comparison.parts, ", ", ", ")));
}

/* A check that rests on something refused would mislead, so there it is an error. */
void print_refusal(Order *order, sc_status status)
{
    const char *reason = status == SC_UNIQUE        ? "the item is unique, and is worn already"
                         : status == SC_IMMUNE      ? "the creature is immune"
                         : status == SC_FULL        ? "the creature has no room for another effect"
                         : status == SC_DEAD        ? "the creature or its target is dead"
                         : status == SC_COOLDOWN    ? "the action is cooling down"
                         : status == SC_REQUIREMENT ? "what the action requires does not hold"
                                                    : "the rules do not allow that";
    if (order->session->is_check_file || order->variation)
        error_at(order->context, order->line.last, "refused: %s", reason);
    else
        putf(&order->out, "refused: %s\n", reason);
}

/* Who beats whom, as the lab plays it with the pack's generated C. */
#include "report/sections.h"

#include "lab/fight.h"

/* The lab bounds the work of one fight, and this bounds the fights. A clock would make the page vary. */
enum { MOST_FIGHTERS = 20 };

static void add_figure(Buffer *out, const char *key, double value, bool is_sampled)
{
    Figure figure = {.is_chance = true, .is_sampled = is_sampled, .number = roughly(value)};
    add_text(out, key, figure_text(out->arena, &figure, 1));
}

static void add_fight(Buffer *out, const Matchup *fight)
{
    open_object(out, NULL);
    add_figure(out, "win", fight->win, fight->margin > 0);
    add_figure(out, "lose", fight->lose, fight->margin > 0);
    add_figure(out, "draw", fight->draw, fight->margin > 0);
    add_text(out, "turns", fight->turns > 0 ? decimal_text(out->arena, fight->turns, 1) : NULL);
    close_object(out);
}

static void add_fights(Buffer *out, const Game *game)
{
    Arena *arena = out->arena;
    const Table *kinds = rule_table(game->rules, ROLE_KINDS);
    Sample sample = sample_rows(arena, kinds, MOST_FIGHTERS);
    Indexes fighters = {0};
    open_array(out, "kinds");
    EACH (const Wide, kind, sample) {
        PUSH(arena, fighters, (Index)*kind);
        add_link(out, NULL, kinds, (Index)*kind);
    }
    close_array(out);
    Tactics tactics = default_tactics(arena, game);
    add_text(out, "tactics", tactics_text(arena, game, &tactics));
    const Matchup *fights = matchup_table(arena, game, &fighters, &fighters);
    open_array(out, "fights");
    for (size_t i = 0; i < fighters.count * fighters.count; i++)
        add_fight(out, &fights[i]);
    close_array(out);
    Strings skipped = skipped_calls(arena, game);
    add_text(out, "skipped", join(arena, &skipped, ", ", " and "));
}

void add_heat_map(Buffer *out, Context *context, const Program *program)
{
    if (!program->rules->action_count)
        return;
    Context attempt = {.arena = context->arena, .sources = context->sources};
    Game *game = open_game(&attempt, program, NULL);
    open_object(out, "matchups");
    if (game) {
        add_fights(out, game);
    } else {
        const Message *problem = attempt.messages.at[0];
        add_text(out, "problem", problem->text);
        warning_at(context, NOWHERE, "the report has no matchups: %s", problem->text);
        if (problem->detail)
            help(context, "%s", problem->detail->text);
    }
    close_object(out);
    close_game(game);
}

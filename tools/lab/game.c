#include "lab/game.h"

Game *open_game(Context *context, const Program *program, const Strings *game_files)
{
    static const Strings no_files;
    if (!program->rules->pack->is_rule_set) {
        error_at(context, NOWHERE, "the pack %s has no rules to play",
                 quoted(context, program->rules->pack->name));
        help(context, "a rule set has a table `stats`, and `creatures`, `heroes` or `enemies`");
        return NULL;
    }
    game_files = game_files ? game_files : &no_files;
    void *library = load_library(context, program, game_files);
    if (!library)
        return NULL;
    Game *game = NEW(context->arena, Game);
    *game = (Game){program, program->rules, calls_of(library), library, game_files->count > 0};
    return game;
}

void close_game(Game *game)
{
    if (game)
        unload_library(game->library);
}

sc_creature *spawn_creature(Arena *arena, const Game *game, Index kind)
{
    sc_creature *creature = arena_alloc(arena, 1, game->calls->creature_size);
    game->calls->change(&(sc_world){0}, creature, SC_LAB_SPAWN, kind, 0);
    return creature;
}

sc_creature *copy_creature(Arena *arena, const Game *game, const sc_creature *creature)
{
    size_t size = game->calls->creature_size;
    return memcpy(arena_alloc(arena, 1, size), creature, size);
}

Strings skipped_calls(Arena *arena, const Game *game)
{
    Strings names = {0};
    for (size_t i = 0; i < game->rules->game_functions.count; i++) {
        if (game->calls->skipped[i])
            PUSH(arena, names, game->rules->game_functions.at[i].name.text);
        game->calls->skipped[i] = 0;
    }
    return names;
}

const char *labelled(Arena *arena, const Game *game, Role role, Index row, int64_t value)
{
    const List *labels = list_in(rule_table(game->rules, role), "labels", row);
    return value >= 0 && (size_t)value < labels->count ? labels->at[value].text : wide_text(arena, value);
}

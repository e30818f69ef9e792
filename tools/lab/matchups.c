/* Many fights at once, and the tactics that they use when nobody has chosen any. */
#include "lab/fight.h"

Choice default_choice(Arena *arena, const Game *game, Index action)
{
    Variables parameters = parameters_of(game, action);
    Choice choice = {action, false, NEW_ARRAY(arena, int32_t, parameters.count + 1)};
    for (size_t i = 0; i < parameters.count; i++) {
        const Type *type = parameters.at[i]->declared;
        if (type->kind == TYPE_NUMBER)
            choice.arguments[i] = (int32_t)wide_min(wide_max(0, type->low), type->high);
        else if (is_member(parameters.at[i]->type) && member_count(parameters.at[i]->type))
            choice.arguments[i] = (int32_t)id_of(numbering_of(type->table, type->enumeration), 0);
    }
    return choice;
}

static bool can_harm(const Script *script, const Statement *statement)
{
    if (statement->kind != DO_SUBTRACT && statement->kind != DO_SET)
        return false;
    const Expr *creature = statement->subject;
    while (creature->parts.count)
        creature = creature->parts.at[0];
    return creature->variable != script->variables.at[0];
}

static bool is_attack(const Rules *rules, Index action)
{
    for (Trigger on = ON_USE; on <= ON_EACH; on++) {
        const Script *script = find_script(rules, ROLE_ACTIONS, action, on);
        for (size_t i = 0; script && i < script->steps.count; i++)
            EACH (const Statement, statement, script->steps.at[i].statements)
                if (can_harm(script, statement))
                    return true;
    }
    return false;
}

Tactics default_tactics(Arena *arena, const Game *game)
{
    Tactics tactics = {0};
    for (int takes_all = 0; takes_all < 2 && !tactics.count; takes_all++)
        for (Index action = 0; action < game->rules->action_count; action++)
            if (takes_all || is_attack(game->rules, action))
                PUSH(arena, tactics, default_choice(arena, game, action));
    return tactics;
}

/* Whether B against A is A against B, seen from the other side. */
static bool is_mirrored(const FightRules *rules, const Indexes *rows, const Indexes *columns)
{
    return (rules->start == START_COIN || rules->start == START_STAT) &&
           rules->tactics[0].at == rules->tactics[1].at && rows->count == columns->count && rows->count &&
           memcmp(rows->at, columns->at, rows->count * sizeof(Index)) == 0;
}

static FightResult mirror(FightResult result)
{
    Figure win = result.figures[FIGHT_WIN], lose = result.figures[FIGHT_LOSE];
    result.figures[FIGHT_WIN] = lose;
    result.figures[FIGHT_WIN].name = win.name;
    result.figures[FIGHT_LOSE] = win;
    result.figures[FIGHT_LOSE].name = lose.name;
    return result;
}

FightResult *run_matchups(Arena *arena, const Game *game, const FightRules *rules, const Indexes *rows,
                          const Indexes *columns, Progress *progress)
{
    size_t count = rows->count * columns->count;
    FightResult *results = NEW_ARRAY(arena, FightResult, count);
    bool mirrored = is_mirrored(rules, rows, columns);
    for (size_t i = 0; i < count && show_progress(progress, (double)i / (double)count); i++) {
        size_t row = i / columns->count, column = i % columns->count;
        if (mirrored && column < row) {
            results[i] = mirror(results[column * columns->count + row]);
            continue;
        }
        Progress part = {.whole = progress, .part = (double)i, .part_count = (double)count};
        const sc_creature *fighters[] = {spawn_creature(arena, game, rows->at[row]),
                                         spawn_creature(arena, game, columns->at[column])};
        results[i] = run_fight(game, rules, fighters, progress ? &part : NULL);
    }
    return results;
}

Matchup *matchup_table(Arena *arena, const Game *game, const Indexes *rows, const Indexes *columns)
{
    Tactics tactics = default_tactics(arena, game);
    if (!tactics.count)
        return NULL;
    Progress progress = {0};
    FightRules rules = {.tactics = {tactics, tactics}, .seed = 1, .is_one_of_many = true};
    const FightResult *results = run_matchups(arena, game, &rules, rows, columns, &progress);
    erase_progress(&progress);
    Matchup *table = NEW_ARRAY(arena, Matchup, rows->count * columns->count);
    for (size_t i = 0; i < rows->count * columns->count; i++) {
        const Figure *figures = results[i].figures;
        table[i] = (Matchup){figures[FIGHT_WIN].number.value, figures[FIGHT_LOSE].number.value,
                             figures[FIGHT_DRAW].number.value, figures[FIGHT_TURNS].number.value,
                             (figures[FIGHT_WIN].high - figures[FIGHT_WIN].low) / 2};
    }
    return table;
}

/* `fight` and `matchups`, and the rules that both take. */
#include "lab/session.h"

/* A table past this is no use to a reader, and takes hours. */
enum { MOST_MATCHUPS = 250000 };

/* The first is for `matchups` alone. */
static const char *const keywords[] = {"csv", "using", "versus", "first", "turns", "samples", NULL};

typedef struct {
    FightRules rules;
    const char *names[2];
    Arguments arguments;
    Span named_at[2], opening_named_at; /* NOWHERE for tactics that were not given */
    bool wants_csv;
} Terms;

static void take_tactics(Order *order, Terms *terms, size_t side)
{
    Line *line = &order->line;
    Span first = NOWHERE;
    terms->rules.tactics[side] = (Tactics){0};
    do {
        Index action = take_row(line, rule_table(order->game->rules, ROLE_ACTIONS));
        if (action == NO_INDEX)
            return;
        first = first.start ? first : line->last;
        Choice choice = default_choice(order->arena, order->game, action);
        if (take_sign(line, LEXEME_COLON) && !(choice.on_self = take_keyword(line, "self")))
            report_wanted(line, "`self`");
        PUSH(order->arena, terms->rules.tactics[side], choice);
    } while (take_sign(line, LEXEME_COMMA));
    terms->named_at[side] = span_over(first, line->last);
}

static void take_opening(Order *order, Terms *terms, Index action)
{
    const Rules *rules = order->game->rules;
    Cell outcome = {"first", order->line.last};
    terms->opening_named_at = order->line.last;
    terms->rules.opening = default_choice(order->arena, order->game, action);
    if (take_sign(&order->line, LEXEME_COLON))
        outcome = take_name(&order->line, "an outcome");
    if (!outcome.text ||
        (terms->rules.who = name_map_find(&rules->outcomes_by_name, outcome.text)) != NO_INDEX)
        return;
    Nearest nearest = {.wanted = outcome.text};
    EACH (const Cell, known, rules->outcomes)
        nearest_offer(&nearest, known->text);
    error_at(order->context, outcome.span, "no step stops with the outcome %s",
             quoted(order->context, outcome.text));
    if (!help_nearest(order->context, &nearest))
        help(order->context, "name the outcome on which the first fighter starts: `first %s:OUTCOME`",
             key_of(order->game, ROLE_ACTIONS, action));
}

static void take_start(Order *order, Terms *terms)
{
    static const char what[] = "`coin`, a fighter, a stat, a meter or an action";
    const Rules *rules = order->game->rules;
    const Table *tables[] = {rule_table(rules, ROLE_STATS), rule_table(rules, ROLE_METERS),
                             rule_table(rules, ROLE_ACTIONS), NULL};
    terms->rules.start = START_COIN;
    if (take_keyword(&order->line, "coin"))
        return;
    Cell name = take_name(&order->line, what);
    for (Index side = 0; name.text && side < 2; side++)
        if (same_name(name.text, terms->names[side]) || same_text(name.text, side ? "2" : "1")) {
            terms->rules.start = START_FIGHTER;
            terms->rules.who = side;
            return;
        }
    const Table *table = find_among(&order->line, name, tables, what, &terms->rules.who);
    if (!table)
        return;
    terms->rules.start = table->role == ROLE_STATS    ? START_STAT
                         : table->role == ROLE_METERS ? START_METER
                                                      : START_ACTION;
    if (table->role == ROLE_ACTIONS)
        take_opening(order, terms, terms->rules.who);
}

static bool take_term(Order *order, Terms *terms)
{
    Line *line = &order->line;
    if (take_keyword(line, "using"))
        take_tactics(order, terms, 0);
    else if (take_keyword(line, "versus"))
        take_tactics(order, terms, 1);
    else if (take_keyword(line, "first"))
        take_start(order, terms);
    else if (take_keyword(line, "turns"))
        terms->rules.most_turns = (uint32_t)take_whole(line, "a count", 1, LONGEST_FIGHT);
    else if (take_keyword(line, "samples"))
        terms->rules.samples = take_samples(line);
    else if (terms->rules.is_one_of_many && take_keyword(line, "csv"))
        terms->wants_csv = true;
    else
        return take_argument(order, &terms->arguments);
    return true;
}

static void fill_in_arguments(Order *order, Terms *terms)
{
    Tactics all = {0};
    for (size_t side = 0; side < 2; side++)
        EACH (Choice, choice, terms->rules.tactics[side]) {
            fill_arguments(order, &terms->arguments, choice, terms->named_at[side]);
            PUSH(order->arena, all, *choice);
        }
    if (terms->rules.start == START_ACTION) {
        fill_arguments(order, &terms->arguments, &terms->rules.opening, terms->opening_named_at);
        PUSH(order->arena, all, terms->rules.opening);
    }
    report_unused_arguments(order, &terms->arguments, &all);
}

static bool take_terms(Order *order, Terms *terms)
{
    Tactics *tactics = terms->rules.tactics;
    terms->rules.seed = order->session->seed;
    while (take_term(order, terms))
        continue;
    if (!finish_among(&order->line, keywords + !terms->rules.is_one_of_many))
        return false;
    if (!tactics[0].count)
        tactics[0] = default_tactics(order->arena, order->game);
    if (!tactics[1].count)
        tactics[1] = tactics[0];
    if (!tactics[0].count) {
        error_at(order->context, order->line.last, "the pack has no action to fight with");
        help(order->context, "add the tables `actions` and `steps`");
        return false;
    }
    fill_in_arguments(order, terms);
    return !has_failed(&order->line);
}

static void put_terms(Order *order, const Terms *terms)
{
    const FightRules *rules = &terms->rules;
    const Game *game = order->game;
    Buffer *out = &order->out;
    putf(out, "Using %s", tactics_text(order->arena, game, &rules->tactics[0]));
    if (rules->tactics[1].at != rules->tactics[0].at)
        putf(out, " versus %s", tactics_text(order->arena, game, &rules->tactics[1]));
    switch (rules->start) {
    case START_COIN: put(out, "; a coin decides who starts"); break;
    case START_FIGHTER: putf(out, "; the %s starts", rules->who ? "second" : "first"); break;
    case START_STAT: putf(out, "; the higher %s starts", key_of(game, ROLE_STATS, rules->who)); break;
    case START_METER: putf(out, "; %s gives out the turns", key_of(game, ROLE_METERS, rules->who)); break;
    case START_ACTION:
        putf(out, "; %s decides who starts", key_of(game, ROLE_ACTIONS, rules->opening.action));
        break;
    }
    if (rules->most_turns)
        putf(out, "; a draw after %lu turns", (unsigned long)rules->most_turns);
    put(out, ".\n");
}

static void warn_of_stopped_fights(Order *order, uint64_t count)
{
    if (count)
        warning_at(order->context, NOWHERE,
                   "%s of the fights were stopped after %d turns, and count as draws",
                   wide_text(order->arena, count), LONGEST_FIGHT);
}

static void put_method(Order *order, const Terms *terms, const FightResult *result)
{
    bool all_exact = true;
    EACH (const Figure, figure, order->figures)
        all_exact &= is_exact(figure->number);
    if (result->state_count)
        putf(&order->out, "Solved over %zu states, %s:\n", result->state_count,
             all_exact ? "exactly" : "and rounded where there is no fraction");
    else
        putf(&order->out, "%simulated %s fights (%s turns), with 95%% intervals:\n",
             terms->rules.samples ? "S" : "Too many states to solve. S",
             wide_text(order->arena, result->samples), wide_text(order->arena, result->turns_played));
}

void hold_fight(Order *order, Actor first, Actor second)
{
    Terms terms = {.names = {first.name, second.name}};
    if (!take_terms(order, &terms))
        return;
    FightResult result = run_fight(order->game, &terms.rules,
                                   (const sc_creature *[]){first.body, second.body}, order->progress);
    Sheet sheet = {.arena = order->arena, .alignments = "lrl"};
    for (const Figure *figure = result.figures; figure < result.figures + FIGHT_FIGURE_COUNT; figure++)
        if (figure->name) {
            PUSH(order->arena, order->figures, *figure);
            ADD_ROW(&sheet, figure->name);
            add_figure(&sheet, figure);
        }
    put_terms(order, &terms);
    put_method(order, &terms, &result);
    put_aligned(&order->out, &sheet);
    warn_of_stopped_fights(order, result.stopped_count);
}

void order_fight(Order *order)
{
    Actor first = take_subject(order), second = take_subject(order);
    hold_fight(order, first, second);
}

static bool at_kinds(const Line *line)
{
    for (const char *const *keyword = keywords; *keyword; keyword++)
        if (at_keyword(line, *keyword))
            return false;
    return at_word(line) && !at_argument(line);
}

static void report_no_kinds(Order *order, const Table *kinds, Cell name)
{
    Nearest nearest = {.wanted = name.text};
    EACH (const Group, group, kinds->groups)
        nearest_offer(&nearest, group->name);
    offer_keys(&nearest, kinds);
    for (const char *const *keyword = keywords; *keyword; keyword++)
        nearest_offer(&nearest, *keyword);
    error_at(order->context, name.span, "%s is not a kind or a table of creatures",
             quoted(order->context, name.text));
    help_nearest(order->context, &nearest);
}

static void add_kinds(Arena *arena, Indexes *list, Index first, size_t count)
{
    for (Index kind = first; kind < first + count; kind++)
        PUSH(arena, *list, kind);
}

/* Kinds and tables of them, with commas between; or all, if none is named. */
static Indexes take_kinds(Order *order)
{
    const Table *kinds = rule_table(order->game->rules, ROLE_KINDS);
    Indexes list = {0};
    if (!at_kinds(&order->line)) {
        add_kinds(order->arena, &list, 0, kinds->row_count);
        return list;
    }
    do {
        Cell name = take_name(&order->line, "a kind or a table of creatures");
        if (!name.text)
            break;
        Index group = find_group(kinds, name.text), kind = find_row(kinds, name.text);
        if (group != NO_INDEX)
            add_kinds(order->arena, &list, kinds->groups.at[group].first, kinds->groups.at[group].count);
        else if (kind != NO_INDEX)
            add_kinds(order->arena, &list, kind, 1);
        else
            report_no_kinds(order, kinds, name);
    } while (take_sign(&order->line, LEXEME_COMMA));
    return list;
}

static void put_matchup_csv(Order *order, const Indexes *rows, const Indexes *columns,
                            const FightResult *result)
{
    Sheet sheet = {.arena = order->arena};
    ADD_ROW(&sheet, "kind", "opponent", "win", "lose", "draw", "turns", "samples");
    EACH (const Index, row, *rows)
        EACH (const Index, column, *columns) {
            ADD_ROW(&sheet, key_of(order->game, ROLE_KINDS, *row), key_of(order->game, ROLE_KINDS, *column));
            for (const Figure *figure = result->figures; figure < result->figures + FIGHT_FIGURE_COUNT;
                 figure++)
                add_cell(&sheet, figure->name ? csv_number(order->arena, figure->number.value) : "");
            add_cell(&sheet, result->samples ? wide_text(order->arena, result->samples) : "");
            result++;
        }
    put_csv(&order->out, &sheet);
}

static void put_matchup_table(Order *order, const Indexes *rows, const Indexes *columns,
                              const FightResult *result)
{
    Sheet sheet = {.arena = order->arena, .alignments = "lr"};
    bool any_sampled = false, any_draw = false;
    ADD_ROW(&sheet, "");
    EACH (const Index, column, *columns)
        add_cell(&sheet, key_of(order->game, ROLE_KINDS, *column));
    EACH (const Index, row, *rows) {
        ADD_ROW(&sheet, key_of(order->game, ROLE_KINDS, *row));
        for (size_t i = 0; i < columns->count; i++, result++) {
            bool often_draws = result->figures[FIGHT_DRAW].number.value >= 0.01;
            add_cell(&sheet,
                     format(order->arena, "%s%s", figure_text(order->arena, &result->figures[FIGHT_WIN], 1),
                            often_draws ? "*" : ""));
            any_sampled |= result->samples > 0;
            any_draw |= often_draws;
        }
    }
    putf(&order->out, "The chance that the row beats the column%s%s:\n",
         any_sampled ? "; ~ is simulated" : "", any_draw ? "; * is a draw at least 1% of the time" : "");
    put_aligned(&order->out, &sheet);
}

void order_matchups(Order *order)
{
    Indexes rows = take_kinds(order), columns = at_kinds(&order->line) ? take_kinds(order) : rows;
    Terms terms = {.rules.is_one_of_many = true, .names = {"row", "column"}};
    if (!take_terms(order, &terms))
        return;
    if (rows.count * columns.count > MOST_MATCHUPS) {
        error_at(order->context, order->line.last, "that is %zu fights, and the limit is %d",
                 rows.count * columns.count, MOST_MATCHUPS);
        help(order->context, "name fewer kinds, as in `matchups heroes rat,goblin`");
        return;
    }
    const FightResult *results =
        run_matchups(order->arena, order->game, &terms.rules, &rows, &columns, order->progress);
    uint64_t stopped_count = 0;
    for (size_t i = 0; i < rows.count * columns.count; i++)
        stopped_count += results[i].stopped_count;
    warn_of_stopped_fights(order, stopped_count);
    if (!terms.wants_csv)
        put_terms(order, &terms);
    (terms.wants_csv ? put_matchup_csv : put_matchup_table)(order, &rows, &columns, results);
}

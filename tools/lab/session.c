/* Finds the command of each line, runs it, and prints what it had to say. */
#include "lab/session.h"

#include "read/files.h"

#include <unistd.h>

typedef enum {
    CHANGES,  /* the creatures, or the session */
    ASKS,     /* it changes nothing, so it can be asked again after an edit */
    MEASURES, /* the same, and it gives figures for `expect` and `sweep` */
} Purpose;

typedef struct {
    const char *name, *usage, *summary;
    Purpose purpose;
    void (*run)(Order *order);
} OrderKind;

static void order_help(Order *order);

static void order_quit(Order *order)
{
    order->session->has_quit = finish(&order->line);
}

static const OrderKind kinds[] = {
    {"spawn", "spawn NAME KIND", "make a creature", CHANGES, order_spawn},
    {"equip", "equip NAME ITEM [SLOT]", "put on an item", CHANGES, order_equip},
    {"remove", "remove NAME SLOT|ITEM|EFFECT", "take off an item, or end an effect", CHANGES, order_remove},
    {"apply", "apply NAME EFFECT", "start an effect", CHANGES, order_apply},
    {"set", "set NAME STAT|METER|SLOT VALUE", "set a base, a meter or an item's state", CHANGES, order_set},
    {"tick", "tick NAME [COUNT]", "end its turn", CHANGES, order_tick},
    {"act", "act NAME ACTION [TARGET...] [PARAMETER=VALUE...]", "take an action, with real dice", CHANGES,
     order_act},
    {"seed", "seed NUMBER", "start the dice over", CHANGES, order_seed},
    {"show", "show [WHO]", "print a creature, or list them all", MEASURES, order_show},
    {"explain", "explain WHO STAT", "list where a stat comes from", ASKS, order_explain},
    {"odds", "odds WHO ACTION [WHO] [PARAMETER=VALUE...] [samples COUNT]", "every result, with its chance",
     MEASURES, order_odds},
    {"fight", "fight WHO WHO [RULE...]", "the chance to win, and the length", MEASURES, order_fight},
    {"matchups", "matchups [KINDS [KINDS]] [RULE...] [csv]", "every kind against every other", ASKS,
     order_matchups},
    {"sweep", "sweep WHO.STAT|PARAMETER LOW..HIGH [by STEP] [csv] QUESTION",
     "repeat a show, odds or fight for each value", ASKS, order_sweep},
    {"expect", "expect FIGURE|WHO beats WHO >=|<=|>|<|= VALUE", "check the latest answer, or a fight",
     CHANGES, order_expect},
    {"check", "check", "run the pack's .lab files", ASKS, order_check},
    {"help", "help", "print this", CHANGES, order_help},
    {"quit", "quit", "leave", CHANGES, order_quit},
};

static const OrderKind *take_kind(Line *line)
{
    Cell name = take_name(line, "a command");
    Nearest nearest = {.wanted = name.text};
    for (size_t i = 0; name.text && i < COUNT_OF(kinds); i++) {
        if (same_name(kinds[i].name, name.text)) {
            line->usage = kinds[i].usage;
            return &kinds[i];
        }
        nearest_offer(&nearest, kinds[i].name);
    }
    if (name.text) {
        error_at(line->context, name.span, "the lab has no command %s", quoted(line->context, name.text));
        if (!help_nearest(line->context, &nearest))
            help(line->context, "`help` lists them");
    }
    return NULL;
}

static void order_help(Order *order)
{
    const OrderKind *only = at_word(&order->line) ? take_kind(&order->line) : NULL;
    Sheet rules = {.arena = order->arena, .alignments = "l"};
    if (!finish(&order->line))
        return;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (!only || only == &kinds[i])
            putf(&order->out, "%s\n    %s\n", kinds[i].usage, kinds[i].summary);
    if (only && !strstr(only->usage, "RULE"))
        return;
    put(&order->out, "\nWHO is a NAME that you spawned, or a KIND for a new one. A RULE is one of:\n");
    ADD_ROW(&rules, "using ACTION,ACTION:self...", "each turn, the first of these that is allowed");
    ADD_ROW(&rules, "versus ACTION,...", "the same for the second fighter, if it differs");
    ADD_ROW(&rules, "first coin|WHO|1|2|STAT|METER|ACTION[:OUTCOME]", "who starts");
    ADD_ROW(&rules, "turns COUNT", "a draw after so many turns");
    ADD_ROW(&rules, "samples COUNT", "simulate so many fights");
    ADD_ROW(&rules, "PARAMETER=VALUE", "for the actions");
    put_aligned(&order->out, &rules);
}

void run_swept_question(Order *order)
{
    const OrderKind *kind = take_kind(&order->line);
    if (kind && kind->purpose == MEASURES)
        kind->run(order);
    else if (kind)
        error_at(order->context, order->line.last, "`sweep` repeats `show`, `odds` or `fight`");
}

void start_session(Session *session, const Game *game, const char *pack_path)
{
    *session = (Session){.game = game, .pack_path = pack_path, .seed = 1};
    game->calls->seed(&session->world, session->seed);
}

void end_session(Session *session)
{
    arena_free(&session->arena);
    arena_free(&session->answer_arena);
}

void print_problems(Context *context)
{
    fflush(stdout);
    print_messages(context, stderr, isatty(STDERR_FILENO));
}

Figures copy_figures(Arena *arena, const Figures *figures)
{
    Figures copy = {0};
    EACH (const Figure, figure, *figures) {
        PUSH(arena, copy, *figure);
        copy.at[copy.count - 1].name = format(arena, "%s", figure->name);
    }
    return copy;
}

static void report_skipped_calls(Order *order, Span span)
{
    Strings skipped = skipped_calls(order->arena, order->game);
    if (!skipped.count)
        return;
    warning_at(order->context, span, "this skipped the game's own `%s`",
               join(order->arena, &skipped, "`, `", "` and `"));
    help(order->context, "to run it, name its C file after the pack: `statc lab PACK game.c`");
}

static void run_order(Order *order, size_t start)
{
    Session *session = order->session;
    const OrderKind *kind = take_kind(&order->line);
    Span span = order->line.last;
    if (!kind)
        return;
    kind->run(order);
    erase_progress(order->progress);
    if (interrupted)
        error_at(order->context, span, "interrupted");
    report_skipped_calls(order, span);
    bool is_mistake = has_failed(&order->line) && !order->has_failed_check;
    if (kind->purpose != CHANGES || order->figures.count) {
        arena_free(&session->answer_arena);
        session->answer = is_mistake ? (Figures){0} : copy_figures(&session->answer_arena, &order->figures);
        session->latest_question = is_mistake ? session->latest_question : start + 1;
    }
    if (!has_failed(&order->line) && !session->is_check_file)
        fputs(buffer_text(&order->out), stdout);
}

bool run_line(Session *session, const Source *script, size_t start)
{
    if (next_lexeme(script->text + start).kind == LEXEME_END)
        return true;
    Arena arena = {0};
    Context context = {.arena = &arena};
    Progress progress = {0};
    const Source *source = add_source(&context, script->path, script->text, script->length);
    Order order = {session,
                   session->game,
                   &context,
                   &arena,
                   start_line(&context, source, source->text + start),
                   .out.arena = &arena,
                   .progress = &progress};
    run_order(&order, start);
    print_problems(&context);
    arena_free(&arena);
    return !context.error_count || order.has_failed_check;
}

bool run_lines(Session *session, const Source *script, size_t start)
{
    for (; start < script->length && !session->has_quit; start += strcspn(script->text + start, "\r\n") + 1)
        if (!run_line(session, script, start))
            return false;
    return true;
}

bool run_script(Session *session, const char *path)
{
    Context context = {.arena = &session->arena};
    const Source *script = read_source(&context, path, (Cell){0}, NULL);
    print_problems(&context);
    return script && run_lines(session, script, 0);
}

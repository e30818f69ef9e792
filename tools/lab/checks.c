/* `expect`, and the files of checks that a pack keeps beside its tables. */
#include "lab/session.h"

#include "read/files.h"

#include <math.h>

typedef struct {
    Fraction value;
    bool is_set, is_strict;
} Bound;

typedef struct {
    Bound low, high;
    Span span;
} Wish;

/* What a solved figure with no fraction may be off by. */
static const double rounding = 1e-9;

/* `= 14.36%` is met by whatever rounds to that. */
static Fraction half_of_last_digit(Lexeme number)
{
    const char *point = memchr(number.start, '.', (size_t)(number.end - number.start));
    size_t places = point ? strspn(point + 1, "0123456789") + (number.end[-1] == '%' ? 2 : 0) : 0;
    return point && places < 30 ? fraction(1, 2 * power_of_ten((int)places)) : whole(0);
}

static Wish take_wish(Line *line)
{
    static const char what[] = "a number, as in `90%`, `0.9` or `9/10`";
    LexemeKind sign = line->next.kind;
    if (sign < LEXEME_EQUAL || !take_sign(line, sign))
        report_wanted(line, "`>=`, `<=`, `>`, `<` or `=`");
    Fraction slack = half_of_last_digit(line->next);
    Bound bound = {take_number(line, what), true, sign == LEXEME_LESS || sign == LEXEME_GREATER};
    Wish wish = {bound, bound, line->last};
    wish.low.is_set = sign != LEXEME_LESS && sign != LEXEME_AT_MOST;
    wish.high.is_set = sign != LEXEME_GREATER && sign != LEXEME_AT_LEAST;
    if (sign == LEXEME_EQUAL && take_sign(line, LEXEME_RANGE)) {
        wish.high.value = take_number(line, what);
        wish.span = span_over(wish.span, line->last);
    } else if (sign == LEXEME_EQUAL && fraction_fits(fraction_add(bound.value, slack)) &&
               fraction_fits(fraction_subtract(bound.value, slack))) {
        wish.low.value = fraction_subtract(bound.value, slack);
        wish.high.value = fraction_add(bound.value, slack);
    }
    return wish;
}

/* Negative, 0 or positive as the figure, taken to be `value`, is below, at or above the bound. A chance that
 * was solved without a fraction is known to be neither 0 nor 1. */
static int compare_with(const Figure *figure, double value, Fraction bound)
{
    if (is_exact(figure->number))
        return fraction_compare(figure->number.exact, bound);
    double gap = value - exactly(bound).value;
    bool can_be_equal = !figure->is_sampled && !(figure->is_chance && bound.denominator == 1);
    return can_be_equal && fabs(gap) <= rounding * fmax(1, fabs(value)) ? 0 : (gap > 0) - (gap < 0);
}

static bool is_too_low(const Figure *figure, double value, const Wish *wish)
{
    return wish->low.is_set && compare_with(figure, value, wish->low.value) < wish->low.is_strict;
}

static bool is_too_high(const Figure *figure, double value, const Wish *wish)
{
    return wish->high.is_set && compare_with(figure, value, wish->high.value) > -wish->high.is_strict;
}

/* A sampled figure passes only if its whole interval does. */
static void judge(Order *order, const char *subject, const Figure *figure, const Wish *wish)
{
    Arena *arena = order->arena;
    double low = figure->is_sampled ? figure->low : figure->number.value;
    double high = figure->is_sampled ? figure->high : figure->number.value;
    const char *precision = figure->number.exact.denominator == 1 ? "" : precision_text(arena, figure);
    const char *fact = format(arena, "%s %s%s", subject, figure_text(arena, figure, 4),
                              *precision ? format(arena, " (%s)", precision) : "");
    if (figure->is_chance && exactly(wish->high.value).value > 1.05) {
        error_at(order->context, wish->span, "a chance is at most 1; for a percentage, add `%%`");
        return;
    }
    order->session->check_count++;
    if (!is_too_low(figure, low, wish) && !is_too_high(figure, high, wish)) {
        putf(&order->out, "ok: %s\n", fact);
        return;
    }
    order->session->failure_count++;
    order->has_failed_check = true;
    if (is_too_low(figure, high, wish) || is_too_high(figure, low, wish)) {
        error_at(order->context, wish->span, "%s, which is too %s", fact,
                 is_too_low(figure, high, wish) ? "low" : "high");
    } else {
        error_at(order->context, wish->span, "%s, which is too close to call", fact);
        help(order->context, "ask for more `samples`, or widen the check");
    }
}

static void expect_win(Order *order)
{
    Actor first = take_subject(order);
    take_keyword(&order->line, "beats");
    Actor second = take_subject(order);
    Wish wish = take_wish(&order->line);
    hold_fight(order, first, second);
    order->out.length = 0;
    if (!has_failed(&order->line) && !interrupted)
        judge(order, format(order->arena, "%s beats %s", first.name, second.name),
              &order->figures.at[FIGHT_WIN], &wish);
}

static void report_no_figure(Order *order, Cell name)
{
    Nearest nearest = {.wanted = name.text};
    Strings names = {0};
    EACH (const Figure, figure, order->session->answer) {
        nearest_offer(&nearest, figure->name);
        PUSH(order->arena, names, figure->name);
    }
    if (!names.count) {
        error_at(order->context, name.span, "there is no answer to check");
        help(order->context, "first ask `show`, `odds` or `fight`; or write `expect WHO beats WHO >= 90%%`");
        return;
    }
    error_at(order->context, name.span, "the latest answer has no figure %s",
             quoted(order->context, name.text));
    if (!help_nearest(order->context, &nearest))
        help(order->context, "it has %s", join(order->arena, &names, ", ", " and "));
}

void order_expect(Order *order)
{
    Line ahead = order->line;
    Cell name = take_name(&ahead, "a figure or a creature");
    if (at_keyword(&ahead, "beats")) {
        expect_win(order);
        return;
    }
    order->line = ahead;
    Wish wish = take_wish(&order->line);
    if (!finish(&order->line))
        return;
    EACH (const Figure, figure, order->session->answer)
        if (same_name(figure->name, name.text)) {
            judge(order, format(order->arena, "%s is", figure->name), figure, &wish);
            return;
        }
    report_no_figure(order, name);
}

static Strings check_files(Arena *arena, const char *pack_path)
{
    Strings names = {0}, paths = {0};
    list_folder(arena, pack_path, &names);
    EACH (const char *, name, names)
        if (ends_with(*name, ".lab") && **name != '.')
            PUSH(arena, paths,
                 format(arena, "%s%s%s", pack_path, ends_with(pack_path, "/") ? "" : "/", *name));
    return paths;
}

static bool run_check_file(Context *context, const Game *game, const char *pack_path, const char *path)
{
    Session session;
    start_session(&session, game, pack_path);
    session.is_check_file = true;
    bool ran = run_script(&session, path);
    size_t count = session.check_count, failed = session.failure_count;
    end_session(&session);
    if (ran && !count)
        error_at(context, NOWHERE, "%s checks nothing: it has no `expect`", path);
    else if (ran && failed)
        printf("%s: %zu of %zu failed\n", path, failed, count);
    else if (ran)
        printf("%s: %zu passed\n", path, count);
    return ran && count && !failed;
}

bool run_check_files(Context *context, const Game *game, const char *pack_path)
{
    Strings paths = check_files(context->arena, pack_path);
    bool passed = paths.count;
    if (!paths.count) {
        error_at(context, NOWHERE, "%s holds no checks", pack_path);
        help(context, "put lines such as `expect hero beats rat >= 90%%` in a file there that ends in .lab");
    }
    EACH (const char *, path, paths)
        passed &= !interrupted && run_check_file(context, game, pack_path, *path);
    return passed;
}

void order_check(Order *order)
{
    Session *session = order->session;
    if (session->is_check_file)
        error_at(order->context, order->line.last, "a file of checks cannot run `check`");
    if (finish(&order->line))
        session->failure_count += !run_check_files(order->context, order->game, session->pack_path);
}

/* `sweep`: one question, asked again for each value of a stat or a parameter. */
#include "lab/session.h"

#include "schema/literals.h"

enum { MOST_VALUES = 1000 };

typedef struct {
    Fraction value;
    Figures figures;
} Answer;

typedef VECTOR(Answer) Answers;

static const Figure *figure_named(const Answer *answer, const char *name)
{
    EACH (const Figure, figure, answer->figures)
        if (same_text(figure->name, name))
            return figure;
    return NULL;
}

static Strings column_names(Arena *arena, const Answers *answers, bool skips_zeros)
{
    Strings names = {0};
    NameMap seen = {.exact = true};
    EACH (const Answer, answer, *answers)
        EACH (const Figure, figure, answer->figures)
            if (name_map_add(arena, &seen, figure->name, 0) == NO_INDEX) {
                bool is_wanted = !skips_zeros;
                EACH (const Answer, other, *answers) {
                    const Figure *same = is_wanted ? NULL : figure_named(other, figure->name);
                    is_wanted |= same && same->number.value != 0;
                }
                if (is_wanted)
                    PUSH(arena, names, figure->name);
            }
    return names;
}

static void print_answers(Order *order, const char *subject, const Answers *answers, bool skips_zeros,
                          bool as_csv)
{
    Arena *arena = order->arena;
    Sheet sheet = {.arena = arena, .alignments = "r"};
    Strings names = column_names(arena, answers, skips_zeros);
    ADD_ROW(&sheet, subject);
    EACH (const char *, name, names)
        add_cell(&sheet, *name);
    EACH (const Answer, answer, *answers) {
        ADD_ROW(&sheet, fraction_text(arena, answer->value));
        EACH (const char *, name, names) {
            const Figure *figure = figure_named(answer, *name);
            add_cell(&sheet, !figure  ? ""
                             : as_csv ? csv_number(arena, figure->number.value)
                                      : figure_text(arena, figure, 1));
        }
    }
    (as_csv ? put_csv : put_aligned)(&order->out, &sheet);
}

/* Gives how many values there are, or 0 after an error. */
static Wide take_range(Line *line, Variation *variation, Fraction *step)
{
    variation->value = take_number(line, "a range, as in `1..10`");
    Span first = line->last;
    if (!take_sign(line, LEXEME_RANGE))
        report_wanted(line, "`..` and the end of the range");
    Fraction width = fraction_subtract(take_number(line, "the end of the range"), variation->value);
    *step = take_keyword(line, "by") ? take_number(line, "a step") : whole(1);
    if (has_failed(line))
        return 0;
    variation->range = span_over(first, line->last);
    Fraction steps = fraction_round(fraction_divide(width, *step), ROUND_FLOOR);
    if (width.numerator < 0 || step->numerator <= 0)
        error_at(line->context, variation->range, "a sweep goes up from its first value, by a step above 0");
    else if (!fraction_fits(steps) || steps.numerator >= MOST_VALUES)
        error_at(line->context, variation->range, "a sweep has at most %d values; add `by STEP`",
                 MOST_VALUES);
    return has_failed(line) ? 0 : steps.numerator + 1;
}

static void report_unused(Order *order, Cell subject, const Variation *variation)
{
    if (variation->creature.text) {
        error_at(order->context, subject.span, "the question does not name %s",
                 quoted(order->context, variation->creature.text));
        return;
    }
    error_at(order->context, subject.span, "no action here takes a number %s",
             quoted(order->context, subject.text));
    help(order->context, "for a stat or a meter, say whose it is: `WHO.%s`", subject.text);
}

void order_sweep(Order *order)
{
    Line *line = &order->line;
    Cell subject = take_name(line, "a parameter or WHO.STAT");
    Variation variation = {.name = subject};
    Fraction step;
    Wide count = take_range(line, &variation, &step);
    bool as_csv = take_keyword(line, "csv"), is_sparse = false;
    Answers answers = {0};
    if (count)
        split_pair(order->context, subject, ".", &variation.creature, &variation.name);
    for (Wide i = 0;
         i < count && !has_failed(line) && show_progress(order->progress, (double)i / (double)count); i++) {
        Progress part = {.whole = order->progress, .part = (double)i, .part_count = (double)count};
        Arena scratch = {0};
        Order question = *order;
        question.arena = question.out.arena = &scratch;
        question.variation = &variation;
        question.progress = &part;
        variation.was_used = false;
        run_swept_question(&question);
        if (!has_failed(line) && !variation.was_used)
            report_unused(order, subject, &variation);
        is_sparse = question.is_sparse;
        PUSH(order->arena, answers, (Answer){variation.value, copy_figures(order->arena, &question.figures)});
        arena_free(&scratch);
        variation.value = fraction_add(variation.value, step);
    }
    if (!has_failed(line))
        print_answers(order, subject.text, &answers, is_sparse, as_csv);
}

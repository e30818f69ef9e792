#include "lab/line.h"

#include "schema/literals.h"

Line start_line(Context *context, const Source *source, const char *start)
{
    return (Line){.context = context, .source = source, .next = next_lexeme(start)};
}

static Span next_span(const Line *line)
{
    return span_in(line->source, line->next.start, line->next.end);
}

static const char *next_text(const Line *line)
{
    size_t quotes = line->next.kind == LEXEME_QUOTED;
    return copy_text(line->context->arena, line->next.start + quotes,
                     (size_t)(line->next.end - line->next.start) - 2 * quotes);
}

static bool advance_if(Line *line, bool wanted)
{
    if (wanted) {
        line->last = next_span(line);
        line->next = next_lexeme(line->next.end);
    }
    return wanted;
}

bool at_word(const Line *line)
{
    return !has_failed(line) && (line->next.kind == LEXEME_WORD || line->next.kind == LEXEME_QUOTED);
}

bool at_argument(const Line *line)
{
    return at_word(line) && next_lexeme(line->next.end).kind == LEXEME_EQUAL;
}

bool at_keyword(const Line *line, const char *keyword)
{
    return at_word(line) && line->next.kind == LEXEME_WORD && !at_argument(line) &&
           same_name(next_text(line), keyword);
}

bool take_sign(Line *line, LexemeKind sign)
{
    return advance_if(line, !has_failed(line) && line->next.kind == sign);
}

bool take_keyword(Line *line, const char *keyword)
{
    return advance_if(line, at_keyword(line, keyword));
}

static void help_usage(const Line *line)
{
    if (line->usage)
        help(line->context, "write `%s`", line->usage);
}

void report_wanted(Line *line, const char *what)
{
    if (has_failed(line))
        return;
    error_at(line->context, next_span(line), "expected %s%s", what,
             line->next.kind == LEXEME_END
                 ? ""
                 : format(line->context->arena, ", not %s", quoted(line->context, next_text(line))));
    help_usage(line);
}

Cell take_name(Line *line, const char *what)
{
    Cell name = {next_text(line), next_span(line)};
    if (advance_if(line, at_word(line)))
        return name;
    report_wanted(line, what);
    return (Cell){0};
}

Index take_row(Line *line, const Table *table)
{
    Cell name = take_name(line, format(line->context->arena, "a row of `%s`", table->name));
    Index row = name.text ? find_row(table, name.text) : NO_INDEX;
    if (name.text && row == NO_INDEX)
        report_no_row(line->context, name.span, table, name.text);
    return row;
}

static bool read_ratio(const Line *line, Fraction *number)
{
    Cell all = {next_text(line), NOWHERE}, above, below;
    Fraction divisor = whole(1);
    bool is_ratio = split_pair(line->context, all, "/", &above, &below);
    if (!at_word(line) || !read_number(is_ratio ? above.text : all.text, MARK_POINT, number) ||
        (is_ratio && !read_number(below.text, MARK_POINT, &divisor)))
        return false;
    *number = fraction_divide(*number, divisor);
    return fraction_fits(*number);
}

Fraction take_number(Line *line, const char *what)
{
    Fraction number = whole(0);
    if (advance_if(line, read_ratio(line, &number)))
        return number;
    report_wanted(line, what);
    return whole(0);
}

int64_t take_whole(Line *line, const char *what, int64_t low, int64_t high)
{
    Arena *arena = line->context->arena;
    Fraction number = whole(0);
    if (advance_if(line, read_ratio(line, &number) && number.denominator == 1 && number.numerator >= low &&
                             number.numerator <= high))
        return (int64_t)number.numerator;
    if (high < INT64_MAX)
        what = format(arena, "%s from %s to %s", what, wide_text(arena, low), wide_text(arena, high));
    report_wanted(line, what);
    return 0;
}

bool finish_among(Line *line, const char *const *keywords)
{
    if (has_failed(line) || line->next.kind == LEXEME_END)
        return !has_failed(line);
    Nearest nearest = {.wanted = next_text(line)};
    for (; *keywords; keywords++)
        nearest_offer(&nearest, *keywords);
    error_at(line->context, next_span(line), "%s does not belong here",
             quoted(line->context, nearest.wanted));
    if (!help_nearest(line->context, &nearest))
        help_usage(line);
    return false;
}

bool finish(Line *line)
{
    return finish_among(line, (const char *const[]){NULL});
}

const Table *find_among(Line *line, Cell name, const Table *const *tables, const char *what, Index *row)
{
    if (has_failed(line))
        return NULL;
    Cell table_name = {0}, key = name;
    Nearest nearest = {.wanted = name.text};
    bool is_qualified = split_pair(line->context, name, ".", &table_name, &key);
    for (; *tables; tables++) {
        const Table *table = *tables;
        *row =
            find_row(table, is_qualified && same_name(table_name.text, table->name) ? key.text : name.text);
        if (*row != NO_INDEX)
            return table;
        offer_keys(&nearest, table);
    }
    error_at(line->context, name.span, "%s is not %s", quoted(line->context, name.text), what);
    help_nearest(line->context, &nearest);
    return NULL;
}

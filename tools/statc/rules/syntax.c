#include "rules/syntax.h"

#include "base/input_limits.h"

#define NUMBER_ADVICE "in a formula a number has a decimal point and no commas, as in `1200.5`"

typedef enum {
    LEVEL_NONE,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARE,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN
} Level;

static Syntax *parse_above(Parser *parser, Level floor);

Parser start_parser(Context *context, Cell cell)
{
    Parser parser = {.context = context, .cell = cell, .token = {TOKEN_END, cell.text, cell.text}};
    next(&parser);
    return parser;
}

static const char *token_text(const Parser *parser, Token token)
{
    return copy_text(parser->context->arena, token.start, (size_t)(token.end - token.start));
}

Cell current_word(const Parser *parser)
{
    return (Cell){token_text(parser, parser->token), parser->span};
}

void next(Parser *parser)
{
    parser->previous = parser->token;
    parser->previous_span = parser->span;
    parser->token = next_token(parser->token.end);
    parser->span = span_within(parser->context, parser->cell, parser->token.start, parser->token.end);
}

bool accept(Parser *parser, TokenKind kind)
{
    if (parser->token.kind != kind)
        return false;
    next(parser);
    return true;
}

/* What spreadsheets and other languages write differently. */
static const char *advice_on_sign(const char *before, const char *found, char after)
{
    static const struct {
        const char *before, *found, *advice;
    } habits[] = {
        {"*", "*", "a power is written `x^2`"},
        {"/", "/", "`floor(a / b)` divides and rounds down, and a comment needs a column of its own"},
        {"*", "=", "write it out, as in `target.hp = target.hp * 2`"},
        {"/", "=", "write it out, as in `target.hp = target.hp / 2`"},
        {NULL, "=", "`==` compares"},
        {NULL, "%", "`mod(a, b)` is the remainder, and a percentage is written `10%`"},
        {NULL, "&&", "write `and`"},
        {NULL, "&", "write `and`"},
        {NULL, "||", "write `or`"},
        {NULL, "!", "write `not`"},
        {NULL, "?", "write `if(condition, a, b)`"},
        {NULL, "..", "both ends of a range are whole numbers, as in `7..9`"},
        {NULL, "\"", "this quote is never closed"},
        {NULL, "'", "text goes between straight double quotes"},
        {NULL, "“", "text goes between straight double quotes"},
        {NULL, "–", "this is a dash; a minus is `-`"},
        {NULL, "÷", "write `/`"},
    };
    if (same_text(found, "=") && (after == '>' || after == '<'))
        return after == '>' ? "write `>=`" : "write `<=`";
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        if (same_text(found, habits[i].found) && (!habits[i].before || same_text(before, habits[i].before)))
            return habits[i].advice;
    return NULL;
}

static const char *advice_on_token(const Parser *parser)
{
    Arena *arena = parser->context->arena;
    TokenKind kind = parser->token.kind, last = parser->previous.kind;
    const char *found = token_text(parser, parser->token), *before = token_text(parser, parser->previous);
    bool touching = parser->previous.end == parser->token.start;
    Token after = next_token(parser->token.end);
    if (last == TOKEN_NAME && same_name(before, "if"))
        return "write `if(condition, a, b)`";
    if (last == TOKEN_NAME && kind == TOKEN_NAME)
        return format(arena, "if this is one name, write %s",
                      quoted(parser->context, format(arena, "%s_%s", before, found)));
    if (last == TOKEN_NUMBER && ends_with(before, "%") && (kind == TOKEN_NUMBER || kind == TOKEN_NAME))
        return advice_on_sign("", "%", 0);
    if (last == TOKEN_NUMBER && kind == TOKEN_COMMA && touching && after.kind == TOKEN_NUMBER)
        return NUMBER_ADVICE;
    if ((last == TOKEN_NUMBER || last == TOKEN_CLOSE) && touching &&
        (kind == TOKEN_NAME || kind == TOKEN_OPEN))
        return "to multiply, write `*`";
    if ((kind == TOKEN_AND || kind == TOKEN_OR) && after.kind == TOKEN_OPEN)
        return kind == TOKEN_AND ? "write `a and b`" : "write `a or b`";
    if (kind == TOKEN_NOT)
        return after.kind == TOKEN_IN ? "write `not x in set`" : "put it in brackets: `(not x)`";
    return advice_on_sign(before, found, *parser->token.end);
}

bool report_expected(Parser *parser, const char *what)
{
    Context *context = parser->context;
    const char *advice = advice_on_token(parser);
    error_at(context, parser->span, "expected %s, found %s", what,
             parser->token.kind == TOKEN_END ? "the end" : quoted(context, current_word(parser).text));
    if (advice)
        help(context, "%s", advice);
    return advice != NULL;
}

static Syntax *new_syntax(Parser *parser, SyntaxKind kind)
{
    Syntax *syntax = NEW(parser->context->arena, Syntax);
    *syntax = (Syntax){.kind = kind, .sign = parser->token.kind, .word = current_word(parser), .depth = 1};
    syntax->span = syntax->word.span;
    parser->terms++;
    next(parser);
    return syntax;
}

static bool check_depth(Parser *parser, int depth)
{
    if (depth > MOST_FORMULA_DEPTH) {
        error_at(parser->context, parser->previous_span, "here the formula passes the limit of %d levels",
                 MOST_FORMULA_DEPTH);
        help(parser->context,
             "each bracket is a level, and so is each operator of a chain such as `a + b + c`");
    } else if (parser->terms > MOST_FORMULA_TERMS) {
        error_at(parser->context, parser->previous_span, "here the formula passes the limit of %d terms",
                 MOST_FORMULA_TERMS);
    }
    return depth <= MOST_FORMULA_DEPTH && parser->terms <= MOST_FORMULA_TERMS;
}

static Syntax *with_part(Parser *parser, Syntax *whole, Syntax *part)
{
    if (!whole || !part)
        return NULL;
    PUSH(parser->context->arena, whole->parts, part);
    whole->span = part->span.start < whole->span.start ? span_over(part->span, whole->span)
                                                       : span_over(whole->span, part->span);
    whole->depth = part->depth >= whole->depth ? part->depth + 1 : whole->depth;
    return check_depth(parser, whole->depth) ? whole : NULL;
}

static bool close_bracket(Parser *parser, Span open, TokenKind kind, const char *what)
{
    if (accept(parser, kind))
        return true;
    if (report_expected(parser, what))
        return false;
    if (parser->token.kind == TOKEN_SEMICOLON && strchr(what, ','))
        help(parser->context, "arguments are separated by `,`");
    else
        note_at(parser->context, open, "this bracket is still open");
    return false;
}

static Syntax *parse_arguments(Parser *parser, Syntax *call, SyntaxKind kind)
{
    TokenKind close = kind == SYNTAX_CALL ? TOKEN_CLOSE : TOKEN_CLOSE_SQUARE;
    Span open = parser->previous_span;
    call->kind = kind;
    if (parser->token.kind != close)
        do
            call = with_part(parser, call, parse_expression(parser));
        while (call && accept(parser, TOKEN_COMMA));
    if (!call || !close_bracket(parser, open, close, kind == SYNTAX_CALL ? "`,` or `)`" : "`,` or `]`"))
        return NULL;
    call->span = span_over(call->span, parser->previous_span);
    return call;
}

/* `min(x, 1,000)` would otherwise be a call with three arguments. */
static Syntax *parse_number(Parser *parser)
{
    const char *digits = parser->token.start;
    if (parser->previous.kind != TOKEN_COMMA || parser->previous.end != digits || *digits != '0' ||
        strspn(digits, "0123456789") < 2)
        return new_syntax(parser, SYNTAX_NUMBER);
    error_at(parser->context, parser->previous_span, "this comma looks like part of a number");
    help(parser->context, NUMBER_ADVICE);
    return NULL;
}

static Syntax *parse_primary(Parser *parser)
{
    Syntax *syntax;
    switch (parser->token.kind) {
    case TOKEN_NUMBER: return parse_number(parser);
    case TOKEN_DICE:
    case TOKEN_RANGE: return new_syntax(parser, SYNTAX_DICE);
    case TOKEN_TEXT:
        syntax = new_syntax(parser, SYNTAX_TEXT);
        syntax->word.text =
            copy_text(parser->context->arena, syntax->word.text + 1, strlen(syntax->word.text) - 2);
        return syntax;
    case TOKEN_NAME:
        syntax = new_syntax(parser, SYNTAX_NAME);
        return accept(parser, TOKEN_OPEN)          ? parse_arguments(parser, syntax, SYNTAX_CALL)
               : accept(parser, TOKEN_OPEN_SQUARE) ? parse_arguments(parser, syntax, SYNTAX_INDEX)
                                                   : syntax;
    case TOKEN_OPEN: {
        Span open = parser->span;
        next(parser);
        syntax = parse_expression(parser);
        if (!syntax || !close_bracket(parser, open, TOKEN_CLOSE, "`)`"))
            return NULL;
        syntax->span = span_over(open, parser->previous_span);
        return syntax;
    }
    default: report_expected(parser, "a value"); return NULL;
    }
}

static Syntax *parse_fields(Parser *parser)
{
    Syntax *syntax = parse_primary(parser);
    while (syntax && accept(parser, TOKEN_DOT)) {
        if (parser->token.kind < TOKEN_NAME || parser->token.kind > TOKEN_IN) {
            report_expected(parser, "a name");
            return NULL;
        }
        syntax = with_part(parser, new_syntax(parser, SYNTAX_FIELD), syntax);
    }
    return syntax;
}

/* Spreadsheets and mathematics read `-x^2` and `a^b^c` in opposite ways, so neither is taken. */
static Syntax *parse_signed(Parser *parser, bool power_allowed, const char *advice)
{
    if (parser->token.kind == TOKEN_MINUS || parser->token.kind == TOKEN_PLUS) {
        Syntax *sign = new_syntax(parser, SYNTAX_OPERATOR);
        if (sign->sign == TOKEN_MINUS && parser->token.kind == TOKEN_RANGE) {
            Syntax *range = new_syntax(parser, SYNTAX_DICE);
            range->span = span_over(sign->span, range->span);
            range->word = (Cell){format(parser->context->arena, "-%s", range->word.text), range->span};
            return range;
        }
        if (!check_depth(parser, ++parser->nesting))
            return NULL;
        sign = with_part(parser, sign,
                         parse_signed(parser, false, power_allowed ? "`-(x^2)` or `(-x)^2`" : advice));
        parser->nesting--;
        return sign;
    }
    Syntax *base = parse_fields(parser);
    if (!base || parser->token.kind != TOKEN_CARET)
        return base;
    if (!power_allowed) {
        error_at(parser->context, parser->span, "this power needs brackets");
        help(parser->context, "write %s", advice);
        return NULL;
    }
    Syntax *power = with_part(parser, new_syntax(parser, SYNTAX_OPERATOR), base);
    return power ? with_part(parser, power, parse_signed(parser, false, "`(a^b)^c` or `a^(b^c)`")) : NULL;
}

static Level level_of(TokenKind kind)
{
    switch (kind) {
    case TOKEN_OR: return LEVEL_OR;
    case TOKEN_AND: return LEVEL_AND;
    case TOKEN_PLUS:
    case TOKEN_MINUS: return LEVEL_SUM;
    case TOKEN_STAR:
    case TOKEN_SLASH: return LEVEL_PRODUCT;
    default: return kind >= TOKEN_IN && kind <= TOKEN_NOT_EQUAL ? LEVEL_COMPARE : LEVEL_NONE;
    }
}

static Syntax *parse_operand(Parser *parser, Level floor)
{
    if (parser->token.kind != TOKEN_NOT || floor > LEVEL_NOT)
        return parse_signed(parser, true, NULL);
    Syntax *negation = new_syntax(parser, SYNTAX_OPERATOR);
    bool like_a_call = parser->token.kind == TOKEN_OPEN && parser->token.start == parser->previous.end;
    if (!like_a_call)
        return with_part(parser, negation, parse_above(parser, LEVEL_NOT));
    /* A spreadsheet reads `not(a) * b` as a product, and the other languages as a negation. */
    negation = with_part(parser, negation, parse_fields(parser));
    if (!negation || (level_of(parser->token.kind) < LEVEL_COMPARE && parser->token.kind != TOKEN_CARET))
        return negation;
    Cell sign = current_word(parser);
    error_at(parser->context, negation->span, "this `not` needs brackets around it");
    help(parser->context, "write `(not a) %s b` or `not (a %s b)`", sign.text, sign.text);
    return NULL;
}

static Syntax *parse_above(Parser *parser, Level floor)
{
    if (!check_depth(parser, ++parser->nesting))
        return NULL;
    Syntax *left = parse_operand(parser, floor);
    for (Level level, last = LEVEL_NONE; left && (level = level_of(parser->token.kind)) > floor;
         last = level) {
        if (level == LEVEL_COMPARE && last == LEVEL_COMPARE) {
            error_at(parser->context, parser->span, "comparisons cannot be chained");
            help(parser->context, "write `a < b and b < c`");
            return NULL;
        }
        left = with_part(parser, new_syntax(parser, SYNTAX_OPERATOR), left);
        left = left ? with_part(parser, left, parse_above(parser, level)) : NULL;
    }
    parser->nesting--;
    return left;
}

Syntax *parse_expression(Parser *parser)
{
    return parse_above(parser, LEVEL_NONE);
}

Syntax *parse_formula(Context *context, Cell cell)
{
    Parser parser = start_parser(context, cell);
    accept(&parser, TOKEN_ASSIGN); /* as a spreadsheet's formulas start */
    Syntax *syntax = parse_expression(&parser);
    if (!syntax || parser.token.kind == TOKEN_END)
        return syntax;
    if (parser.token.kind == TOKEN_CLOSE)
        error_at(context, parser.span, "this bracket was never opened");
    else
        report_expected(&parser, "an operator");
    return NULL;
}

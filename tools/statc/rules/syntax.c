#include "rules/syntax.h"

#include "base/input_limits.h"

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
    return (Parser){.context = context, .cell = cell, .token = next_token(cell.text)};
}

static Span token_span(const Parser *parser)
{
    return span_within(parser->context, parser->cell, parser->token.start, parser->token.end);
}

Cell current_word(const Parser *parser)
{
    Token token = parser->token;
    return (Cell){copy_text(parser->context->arena, token.start, (size_t)(token.end - token.start)),
                  token_span(parser)};
}

void next(Parser *parser)
{
    parser->token = next_token(parser->token.end);
}

bool accept(Parser *parser, TokenKind kind)
{
    if (parser->token.kind != kind)
        return false;
    next(parser);
    return true;
}

void report_expected(Parser *parser, const char *what)
{
    static const struct {
        const char *found, *advice;
    } habits[] = {
        {"=", "`==` compares"},
        {"%", "`mod(a, b)` is the remainder, and a percentage is written `10%`"},
        {"&&", "write `and`"},
        {"||", "write `or`"},
        {"!", "write `not`"},
        {"?", "write `if(condition, a, b)`"},
        {"..", "both ends of a range are whole numbers, as in `7..9`"},
        {"\"", "this quote is never closed"},
    };
    Context *context = parser->context;
    Cell found = current_word(parser);
    error_at(context, found.span, "expected %s, found %s", what,
             parser->token.kind == TOKEN_END ? "the end" : quoted(context, found.text));
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        if (same_text(found.text, habits[i].found))
            help(context, "%s", habits[i].advice);
}

static Syntax *new_syntax(Parser *parser, SyntaxKind kind)
{
    Syntax *syntax = NEW(parser->context->arena, Syntax);
    *syntax = (Syntax){.kind = kind, .sign = parser->token.kind, .word = current_word(parser), .depth = 1};
    syntax->span = syntax->word.span;
    next(parser);
    return syntax;
}

static bool check_depth(Parser *parser, int depth)
{
    if (depth > MOST_FORMULA_DEPTH)
        error_at(parser->context, parser->cell.span, "this formula passes the limit of %d levels",
                 MOST_FORMULA_DEPTH);
    return depth <= MOST_FORMULA_DEPTH;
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

static Syntax *close_with(Parser *parser, Syntax *syntax, Span open, TokenKind kind, const char *what)
{
    if (!syntax)
        return NULL;
    syntax->span = span_over(open, token_span(parser));
    if (accept(parser, kind))
        return syntax;
    report_expected(parser, what);
    return NULL;
}

static Syntax *parse_arguments(Parser *parser, Syntax *call, SyntaxKind kind)
{
    TokenKind close = kind == SYNTAX_CALL ? TOKEN_CLOSE : TOKEN_CLOSE_SQUARE;
    Span open = call->span;
    call->kind = kind;
    if (parser->token.kind != close)
        do
            call = with_part(parser, call, parse_expression(parser));
        while (call && accept(parser, TOKEN_COMMA));
    return close_with(parser, call, open, close, kind == SYNTAX_CALL ? "`,` or `)`" : "`,` or `]`");
}

static Syntax *parse_primary(Parser *parser)
{
    Syntax *syntax;
    switch (parser->token.kind) {
    case TOKEN_NUMBER: return new_syntax(parser, SYNTAX_NUMBER);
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
        Span open = token_span(parser);
        next(parser);
        return close_with(parser, parse_expression(parser), open, TOKEN_CLOSE, "`)`");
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
        error_at(parser->context, token_span(parser), "this power needs brackets");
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
    return with_part(parser, negation, parse_above(parser, LEVEL_NOT));
}

static Syntax *parse_above(Parser *parser, Level floor)
{
    if (!check_depth(parser, ++parser->nesting))
        return NULL;
    Syntax *left = parse_operand(parser, floor);
    for (Level level, last = LEVEL_NONE; left && (level = level_of(parser->token.kind)) > floor;
         last = level) {
        if (level == LEVEL_COMPARE && last == LEVEL_COMPARE) {
            error_at(parser->context, token_span(parser), "comparisons cannot be chained");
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
    report_expected(&parser, "an operator");
    return NULL;
}

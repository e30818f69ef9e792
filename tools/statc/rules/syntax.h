/* A formula as it was written, before any name in it is looked up. */
#ifndef STATC_SYNTAX_H
#define STATC_SYNTAX_H

#include "base/context.h"
#include "rules/formula_lexer.h"

typedef enum {
    SYNTAX_NUMBER,
    SYNTAX_DICE, /* also a range */
    SYNTAX_TEXT,
    SYNTAX_NAME,
    SYNTAX_FIELD, /* parts[0].word */
    SYNTAX_INDEX, /* word[parts] */
    SYNTAX_CALL,  /* word(parts) */
    SYNTAX_OPERATOR
} SyntaxKind;

typedef struct Syntax Syntax;
struct Syntax {
    SyntaxKind kind;
    TokenKind sign; /* of an operator, which has one part or two */
    Cell word;
    Span span;
    VECTOR(Syntax *) parts;
    int depth;
};

typedef struct {
    Context *context;
    Cell cell;
    Token token, previous;
    Span span, previous_span;
    int nesting, terms;
} Parser;

Parser start_parser(Context *context, Cell cell);
Cell current_word(const Parser *parser);
void next(Parser *parser);
bool accept(Parser *parser, TokenKind kind);

/* Reports "expected <what>" at the current token. True if it could also say what to write instead. */
bool report_expected(Parser *parser, const char *what);

/* These give NULL after an error. */
Syntax *parse_expression(Parser *parser);
Syntax *parse_formula(Context *context, Cell cell);

#endif

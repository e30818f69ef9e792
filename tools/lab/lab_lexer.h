/* The words and signs of a line of the lab. */
#ifndef STATC_LAB_LEXER_H
#define STATC_LAB_LEXER_H

typedef enum {
    LEXEME_END, /* of the line, or where its comment starts */
    LEXEME_UNKNOWN,
    LEXEME_WORD, /* a number too */
    LEXEME_QUOTED,
    LEXEME_COMMA,
    LEXEME_COLON,
    LEXEME_RANGE,
    LEXEME_EQUAL,
    LEXEME_LESS,
    LEXEME_AT_MOST,
    LEXEME_GREATER,
    LEXEME_AT_LEAST
} LexemeKind;

typedef struct {
    LexemeKind kind;
    const char *start, *end;
} Lexeme;

Lexeme next_lexeme(const char *text);

#endif

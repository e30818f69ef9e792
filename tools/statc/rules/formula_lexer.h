/* The words and signs of formulas and steps. */
#ifndef STATC_FORMULA_LEXER_H
#define STATC_FORMULA_LEXER_H

typedef enum {
    TOKEN_END,
    TOKEN_UNKNOWN,
    TOKEN_NUMBER,
    TOKEN_DICE,
    TOKEN_RANGE,
    TOKEN_TEXT,
    TOKEN_NAME,
    TOKEN_OR,
    TOKEN_AND,
    TOKEN_NOT,
    TOKEN_IN,
    TOKEN_LESS,
    TOKEN_AT_MOST,
    TOKEN_GREATER,
    TOKEN_AT_LEAST,
    TOKEN_EQUAL,
    TOKEN_NOT_EQUAL,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_STAR,
    TOKEN_SLASH,
    TOKEN_CARET,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_OPEN_SQUARE,
    TOKEN_CLOSE_SQUARE,
    TOKEN_COMMA,
    TOKEN_DOT,
    TOKEN_SEMICOLON,
    TOKEN_ASSIGN,
    TOKEN_ADD_ASSIGN,
    TOKEN_SUBTRACT_ASSIGN
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start, *end;
} Token;

Token next_token(const char *text);

#endif

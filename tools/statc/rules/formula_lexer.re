#include "rules/formula_lexer.h"

#define FOUND(kind) return (Token){kind, text, (const char *)at}

Token next_token(const char *text)
{
    const unsigned char *at = (const unsigned char *)text, *marker;
again:
    text = (const char *)at;
    /*!re2c
        re2c:define:YYCTYPE = "unsigned char";
        re2c:define:YYCURSOR = at;
        re2c:define:YYMARKER = marker;
        re2c:yyfill:enable = 0;
        re2c:encoding:utf8 = 1;

        digits = [0-9]+;
        // Letters of any script, but not the blocks of spaces, punctuation and signs.
        letter = [A-Za-z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u3001-\uD7FF\uF900-\uFEFE\uFF10-\U0010FFFF];

        "\x00"                                 { return (Token){TOKEN_END, text, text}; }
        [ \t\r\n\u00A0\u2000-\u200B\u202F\u3000]+ { goto again; }
        (digits ("." digits)? | "." digits) ([eE] [+-]? digits)? "%"? | '0x' [0-9a-fA-F]+
                                               { FOUND(TOKEN_NUMBER); }
        digits [dD] digits                     { FOUND(TOKEN_DICE); }
        digits " "* ".." " "* "-"? digits      { FOUND(TOKEN_RANGE); }
        ["] [^"\x00]* ["]                      { FOUND(TOKEN_TEXT); }
        'or'                                   { FOUND(TOKEN_OR); }
        'and'                                  { FOUND(TOKEN_AND); }
        'not'                                  { FOUND(TOKEN_NOT); }
        'in'                                   { FOUND(TOKEN_IN); }
        letter (letter | [0-9])*               { FOUND(TOKEN_NAME); }
        "<"                                    { FOUND(TOKEN_LESS); }
        "<=" | [\u2264]                        { FOUND(TOKEN_AT_MOST); }
        ">"                                    { FOUND(TOKEN_GREATER); }
        ">=" | [\u2265]                        { FOUND(TOKEN_AT_LEAST); }
        "=="                                   { FOUND(TOKEN_EQUAL); }
        "!=" | "<>"                            { FOUND(TOKEN_NOT_EQUAL); }
        "+"                                    { FOUND(TOKEN_PLUS); }
        [-\u2212]                              { FOUND(TOKEN_MINUS); }
        [*\u00D7]                              { FOUND(TOKEN_STAR); }
        "/"                                    { FOUND(TOKEN_SLASH); }
        "^"                                    { FOUND(TOKEN_CARET); }
        "("                                    { FOUND(TOKEN_OPEN); }
        ")"                                    { FOUND(TOKEN_CLOSE); }
        "["                                    { FOUND(TOKEN_OPEN_SQUARE); }
        "]"                                    { FOUND(TOKEN_CLOSE_SQUARE); }
        ","                                    { FOUND(TOKEN_COMMA); }
        "."                                    { FOUND(TOKEN_DOT); }
        ";"                                    { FOUND(TOKEN_SEMICOLON); }
        "="                                    { FOUND(TOKEN_ASSIGN); }
        "+="                                   { FOUND(TOKEN_ADD_ASSIGN); }
        "-="                                   { FOUND(TOKEN_SUBTRACT_ASSIGN); }
        "&&" | "||" | ".." | [^]               { FOUND(TOKEN_UNKNOWN); }
        *                                      { FOUND(TOKEN_UNKNOWN); }
    */
}

#include "lab/lab_lexer.h"

#define FOUND(kind) return (Lexeme){kind, text, (const char *)at}

Lexeme next_lexeme(const char *text)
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

        space = [ \t\u00A0\u2000-\u200B\u202F\u3000];
        part = ([^\x00\r\n#",:.=<>\u2264\u2265] \ space)+;

        [\x00\r\n#]             { return (Lexeme){LEXEME_END, text, text}; }
        space+                  { goto again; }
        "."? part ("." part)*   { FOUND(LEXEME_WORD); }
        ["] [^"\x00\r\n]* ["]   { FOUND(LEXEME_QUOTED); }
        ","                     { FOUND(LEXEME_COMMA); }
        ":"                     { FOUND(LEXEME_COLON); }
        ".."                    { FOUND(LEXEME_RANGE); }
        "=" | "=="              { FOUND(LEXEME_EQUAL); }
        "<"                     { FOUND(LEXEME_LESS); }
        "<=" | [\u2264]         { FOUND(LEXEME_AT_MOST); }
        ">"                     { FOUND(LEXEME_GREATER); }
        ">=" | [\u2265]         { FOUND(LEXEME_AT_LEAST); }
        *                       { FOUND(LEXEME_UNKNOWN); }
    */
}

#include "read/table_lexer.h"

/*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = at;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    mark = [,;|\t];
    line_end = "\r\n" | "\r" | "\n";
    space = " " | "\xC2\xA0" | "\xE2\x80" [\x80-\x8B\xAF] | "\xE3\x80\x80" | "\xEF\xBB\xBF";
    plain = [^,;|\t\r\n\x00"\\ \xC2\xE2\xE3\xEF];
*/

Piece next_piece(const char **cursor)
{
    const unsigned char *at = (const unsigned char *)*cursor, *marker;
    Piece piece;
    /*!re2c
        "\x00"   { return PIECE_FILE_END; }
        line_end { piece = PIECE_LINE_END; goto done; }
        mark     { piece = PIECE_MARK; goto done; }
        space+   { piece = PIECE_SPACE; goto done; }
        "\\|"    { piece = PIECE_ESCAPED_BAR; goto done; }
        ["]      { piece = PIECE_QUOTE; goto done; }
        plain+ (" " plain+)* { piece = PIECE_TEXT; goto done; }
        *        { piece = PIECE_TEXT; goto done; }
    */
done:
    *cursor = (const char *)at;
    return piece;
}

bool is_markdown_rule(const char *line)
{
    const unsigned char *at = (const unsigned char *)line, *marker;
    /*!re2c
        gap = [ \t]*;
        dashes = gap ":"? "-"+ ":"? gap;

        (gap "|" dashes | dashes "|" dashes) ("|" dashes)* "|"? gap [\r\n\x00] { return true; }
        * { return false; }
    */
}

char declared_separator(const char *line)
{
    const unsigned char *at = (const unsigned char *)line, *marker;
    /*!re2c
        ["]? 'sep=' mark ["]? mark* [\r\n] { return line[*line == '"' ? 5 : 4]; }
        * { return 0; }
    */
}

size_t space_length(const char *text)
{
    const unsigned char *at = (const unsigned char *)text, *marker;
    /*!re2c
        space | [\t\r\n] { return (size_t)((const char *)at - text); }
        * { return 0; }
    */
}

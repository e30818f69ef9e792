/* The pieces of a table's text. Which mark separates cells is for the caller to say. */
#ifndef STATC_TABLE_LEXER_H
#define STATC_TABLE_LEXER_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    PIECE_TEXT,
    PIECE_SPACE,       /* also no-break, zero-width and ideographic ones */
    PIECE_MARK,        /* one of , ; | and tab */
    PIECE_ESCAPED_BAR, /* \| */
    PIECE_QUOTE,
    PIECE_LINE_END,
    PIECE_FILE_END
} Piece;

/* Moves the cursor past one piece. It stays put at the end of the file. */
Piece next_piece(const char **cursor);

/* Whether a line is the |---|---| under a Markdown table's header. */
bool is_markdown_rule(const char *line);

/* The separator that a first line of `sep=;` names, or 0. */
char declared_separator(const char *line);

/* The bytes of the one space, tab or line break that the text starts with, or 0. */
size_t space_length(const char *text);

#endif

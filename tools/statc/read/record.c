#include "read/record.h"

#include "base/input_limits.h"
#include "read/table_lexer.h"

typedef struct {
    const Splitter *splitter;
    Record *record;
    const char *start, *at; /* the current piece */
    Piece piece;
} Cursor;

static void advance(Cursor *cursor)
{
    cursor->start = cursor->at;
    cursor->piece = next_piece(&cursor->at);
}

static bool ends_cell(const Cursor *cursor)
{
    return cursor->piece >= PIECE_LINE_END ||
           (cursor->piece == PIECE_MARK && *cursor->start == cursor->splitter->separator);
}

static bool is_padding(const Cursor *cursor)
{
    return cursor->piece == PIECE_SPACE || (*cursor->start == '\t' && !ends_cell(cursor));
}

static char *room_for(const Cursor *cursor, const char *start)
{
    return cursor->splitter->texts + (start - cursor->record->start);
}

static char *append(char *out, const Cursor *cursor)
{
    for (const char *at = cursor->start, *end = cursor->at; at < end; at++)
        *out++ = *at;
    return out;
}

static void fail(Cursor *cursor, RecordFault fault, const char *at)
{
    if (cursor->record->fault == RECORD_OK) {
        cursor->record->fault = fault;
        cursor->record->fault_at = at;
    }
}

static Cell plain_cell(Cursor *cursor)
{
    const char *start = cursor->start, *end = start;
    char *text = room_for(cursor, start), *out = text, *kept = text;
    for (; !ends_cell(cursor); advance(cursor)) {
        if (cursor->piece == PIECE_ESCAPED_BAR && cursor->splitter->separator == '|')
            *out++ = '|';
        else
            out = append(out, cursor);
        if (!cursor->splitter->trim || !is_padding(cursor)) {
            kept = out;
            end = cursor->at;
        }
    }
    *kept = '\0';
    return (Cell){text, span_in(cursor->splitter->source, start, end)};
}

static Cell quoted_cell(Cursor *cursor)
{
    const char *start = cursor->at;
    char *text = room_for(cursor, start), *out = text;
    if (cursor->record->fault == RECORD_OK)
        cursor->record->quote_at = cursor->start;
    for (advance(cursor); cursor->piece != PIECE_FILE_END; advance(cursor)) {
        if (cursor->piece == PIECE_QUOTE) {
            if (*cursor->at != '"')
                break;
            advance(cursor);
        }
        out = append(out, cursor);
    }
    *out = '\0';
    Cell cell = {text, span_in(cursor->splitter->source, start, cursor->start)};
    if (cursor->piece == PIECE_FILE_END)
        fail(cursor, RECORD_UNCLOSED_QUOTE, start - 1);
    for (advance(cursor); !ends_cell(cursor); advance(cursor))
        if (!is_padding(cursor))
            fail(cursor, RECORD_TEXT_AFTER_QUOTE, cursor->start);
    return cell;
}

static Cell next_cell(Cursor *cursor)
{
    advance(cursor);
    /* Most cells are one piece of text, with the separator straight after it. */
    if (cursor->piece == PIECE_TEXT && *cursor->at == cursor->splitter->separator) {
        char *text = room_for(cursor, cursor->start);
        Cell cell = {text, span_in(cursor->splitter->source, cursor->start, cursor->at)};
        *append(text, cursor) = '\0';
        cursor->start = cursor->at++;
        cursor->piece = PIECE_MARK;
        return cell;
    }
    while (cursor->splitter->trim && is_padding(cursor))
        advance(cursor);
    return cursor->piece == PIECE_QUOTE && cursor->splitter->quotes ? quoted_cell(cursor)
                                                                    : plain_cell(cursor);
}

void split_record(const Splitter *splitter, const char *start, Record *record)
{
    Cursor cursor = {.splitter = splitter, .record = record, .at = start};
    *record = (Record){.cells = record->cells, .start = start};
    record->cells.count = 0;
    bool first = true;
    do {
        Cell cell = next_cell(&cursor);
        bool outer = splitter->outer_bars && !*cell.text && first != (cursor.piece != PIECE_MARK);
        first = false;
        if (outer)
            continue;
        if (record->cells.count == MOST_COLUMNS) {
            /* A spreadsheet may pad its rows to the sheet's full width. */
            if (*cell.text)
                fail(&cursor, RECORD_TOO_WIDE, start);
            continue;
        }
        record->filled += *cell.text != '\0';
        PUSH(splitter->arena, record->cells, cell);
    } while (cursor.piece == PIECE_MARK);
    record->end = cursor.start;
    record->next = cursor.at;
}

const char *next_line(const char *at)
{
    at += strcspn(at, "\r\n");
    next_piece(&at);
    return at;
}

Span line_span(const Source *source, const char *at)
{
    return span_in(source, at, at + strcspn(at, "\r\n"));
}

bool has_bar(const char *at)
{
    return at[strcspn(at, "|\r\n")] == '|';
}

void trim_spaces(const char **start, const char **end)
{
    const char *first = NULL, *last = *end;
    for (const char *at = *start; at < *end;) {
        const char *character = at;
        size_t space = space_length(at);
        at += space ? space : 1;
        if (!space) {
            first = first ? first : character;
            last = at;
        }
    }
    *start = first ? first : last;
    *end = last;
}

#include "read/grid.h"

#include "base/input_limits.h"
#include "read/header.h"
#include "read/table_lexer.h"

/* Further rows of the wrong width are summed up. */
enum { MOST_BAD_ROWS_SHOWN = 5 };

typedef struct {
    Context *context;
    const ReadOptions *options;
    Splitter splitter;
    Record record;
    Grid *grid;
    size_t row_capacity, bad_rows;
    bool stopped;
} Reader;

static Span record_span(const Reader *reader)
{
    return span_in(reader->splitter.source, reader->record.start, reader->record.end);
}

static void report_fault(Reader *reader)
{
    Context *context = reader->context;
    const Record *record = &reader->record;
    const Source *source = reader->splitter.source;
    reader->stopped = true;
    if (record->fault == RECORD_TOO_WIDE) {
        error_at(context, record_span(reader), "this row passes the limit of %d columns", MOST_COLUMNS);
        return;
    }
    Span quote = span_in(source, record->quote_at, record->quote_at + 1);
    if (record->fault == RECORD_UNCLOSED_QUOTE) {
        error_at(context, quote, "this quote is never closed");
    } else {
        error_at(context, quote, "this quoted cell has text after its closing quote");
        note_at(context, span_in(source, record->fault_at, record->fault_at + 1), "the text starts here");
    }
    help(context, "inside a quoted cell, a quote is written twice: \"say \"\"hello\"\"\"");
    help_setting(context, reader->options, "if quotes are ordinary text in this file", "quotes|no");
}

static bool read_header(Reader *reader, const char **at)
{
    Context *context = reader->context;
    const Cells *names = &reader->options->header_names;
    if (names->count) {
        reader->grid->header = span_over(names->at[0].span, names->at[names->count - 1].span);
    } else {
        split_record(&reader->splitter, *at, &reader->record);
        if (reader->record.fault) {
            report_fault(reader);
            return false;
        }
        if (!reader->record.filled) {
            error_at(context, record_span(reader), "this table has no header");
            help(context, "its first line names the columns, as in `id%cname`", reader->splitter.separator);
            return false;
        }
        names = &reader->record.cells;
        Cell *first = &names->at[0];
        uint32_t hash = first->text[0] == '#' ? (uint32_t)strspn(first->text, "# \t") : 0;
        if (first->text[hash])
            *first = (Cell){first->text + hash, {first->span.start + hash, first->span.length - hash}};
        reader->grid->header = record_span(reader);
        *at = reader->record.next;
    }
    EACH (const Cell, name, *names)
        PUSH(context->arena, reader->grid->columns, (GridColumn){.header = *name});
    return true;
}

/* `#90582c,brown` may be a row. A comment has a space after its mark, or leaves the other cells empty. */
static bool could_be_data(const Reader *reader, const char *mark)
{
    const Record *record = &reader->record;
    return !strchr("# \t\r\n", mark[1]) && mark[1] != reader->splitter.separator &&
           (record->filled > 1 || record->cells.count == 1);
}

/* Gives the line after the comment, or NULL if the record is not one. */
static const char *skip_comment(Reader *reader)
{
    const Record *record = &reader->record;
    const char *declared = reader->options->comment, *mark = record->start + strspn(record->start, " ");
    if (declared ? !*declared || !starts_with(mark, declared) : *mark != '#')
        return NULL;
    if (record->fault || record->cells.count != reader->grid->columns.count)
        return next_line(mark);
    if (!declared && reader->options->table && could_be_data(reader, mark) &&
        ++reader->bad_rows <= MOST_BAD_ROWS_SHOWN) {
        error_at(reader->context, record->cells.at[0].span, "this line could be a comment or a row");
        help(reader->context, "to make it a comment, put a space after the `#`");
        help_setting(reader->context, reader->options, "if such lines are rows", "comment|none");
        help_setting(reader->context, reader->options, "if they are all comments", "comment|#");
    }
    return record->next;
}

static bool check_width(Reader *reader)
{
    const Cells *cells = &reader->record.cells;
    size_t width = reader->grid->columns.count, used = cells->count;
    while (used > width && !*cells->at[used - 1].text)
        used--;
    bool ragged = reader->options->ragged == CHOICE_YES;
    if (cells->count == width || (ragged && used <= width))
        return true;
    if (++reader->bad_rows > MOST_BAD_ROWS_SHOWN)
        return false;
    const char *end = reader->record.end;
    error_at(reader->context,
             cells->count > width ? span_over(cells->at[width].span, cells->at[cells->count - 1].span)
                                  : span_in(reader->splitter.source, end, end),
             "this row has %zu cell%s, but the header has %zu", cells->count, cells->count == 1 ? "" : "s",
             width);
    note_at(reader->context, reader->grid->header, "the header is here");
    if (used <= width)
        help_setting(reader->context, reader->options, "if empty cells at the end of a row may come and go",
                     "ragged|yes");
    else if (reader->splitter.separator == '|')
        help(reader->context, "a bar inside a cell is written `\\|`");
    else
        help(reader->context, "a cell that holds the separator needs quotes around it");
    return false;
}

static bool make_room(Reader *reader)
{
    Grid *grid = reader->grid;
    if (grid->row_count == MOST_ROWS || (grid->row_count + 1) * grid->columns.count > MOST_CELLS) {
        error_at(reader->context, record_span(reader), "this row passes the limit of %d %s in a table",
                 grid->row_count == MOST_ROWS ? MOST_ROWS : MOST_CELLS,
                 grid->row_count == MOST_ROWS ? "rows" : "cells");
        return false;
    }
    if (grid->row_count == reader->row_capacity)
        EACH (GridColumn, column, grid->columns) {
            reader->row_capacity = grid->row_count;
            column->cells =
                arena_grow(reader->context->arena, column->cells, &reader->row_capacity, 0, sizeof(Cell));
        }
    return true;
}

static void add_row(Reader *reader)
{
    Grid *grid = reader->grid;
    const Record *record = &reader->record;
    reader->stopped = !make_room(reader);
    for (size_t i = 0; i < grid->columns.count && !reader->stopped; i++) {
        Cell cell = i < record->cells.count
                        ? record->cells.at[i]
                        : (Cell){"", span_in(reader->splitter.source, record->end, record->end)};
        if (cell.span.length > MOST_CELL_BYTES) {
            error_at(reader->context, cell.span, "this cell passes the limit of %d bytes", MOST_CELL_BYTES);
            reader->stopped = true;
        }
        grid->columns.at[i].cells[grid->row_count] = cell;
    }
    grid->row_count++;
}

/* Gives the end of the table: of the file, or in Markdown the first line without a bar. */
static const char *read_rows(Reader *reader, const char *at)
{
    bool markdown = reader->splitter.outer_bars;
    while (*at && !reader->stopped && (!markdown || at[strcspn(at, "|\r\n")] == '|')) {
        split_record(&reader->splitter, at, &reader->record);
        const char *after_comment = markdown ? NULL : skip_comment(reader);
        at = after_comment ? after_comment : reader->record.next;
        if (after_comment)
            continue;
        if (reader->record.fault)
            report_fault(reader);
        else if (reader->record.filled && check_width(reader))
            add_row(reader);
    }
    if (reader->bad_rows > MOST_BAD_ROWS_SHOWN && !reader->stopped)
        note_at(reader->context, NOWHERE, "%zu more rows of this table cannot be read",
                reader->bad_rows - MOST_BAD_ROWS_SHOWN);
    return at;
}

/* With no rows under it, the "header" was more likely the last row of a one-column table. */
static void check_nothing_was_skipped(Reader *reader, const char *header)
{
    const Source *source = reader->splitter.source;
    if (reader->grid->row_count || reader->bad_rows || reader->options->header_line)
        return;
    for (const char *at = source->text; at < header; at = next_line(at))
        if (!strchr("#\r\n", at[strspn(at, " \t,;|")]) && !declared_separator(at)) {
            error_at(reader->context, reader->grid->header,
                     "this line reads as the header, which would leave the table with no rows");
            help_setting(reader->context, reader->options, "to say which line is the header", "header|1");
            reader->stopped = true;
            return;
        }
}

ReadResult read_grid(Context *context, const Source *source, Format file_format, const ReadOptions *options,
                     Grid *grid)
{
    bool markdown = file_format == FORMAT_MARKDOWN,
         from_spreadsheet = !markdown && file_format != FORMAT_PIPES;
    Reader reader = {.context = context, .options = options, .grid = grid};
    reader.splitter = (Splitter){
        .arena = context->arena,
        .source = source,
        .texts = NEW_ARRAY(context->arena, char, source->length + 1),
        .separator = '|',
        .quotes = options->quotes ? options->quotes == CHOICE_YES : from_spreadsheet,
        .trim = options->trim != CHOICE_NO,
        .outer_bars = markdown,
    };
    const char *header = markdown ? find_markdown_table(source->text)
                                  : find_header(context, &reader.splitter, file_format, options);
    if (!header)
        return markdown ? READ_NO_TABLE : READ_FAILED;
    const char *at = header;
    if (!read_header(&reader, &at))
        return READ_FAILED;
    at = read_rows(&reader, markdown ? next_line(next_line(header)) : at);
    if (reader.stopped)
        return READ_FAILED;
    if (!markdown) {
        check_nothing_was_skipped(&reader, header);
    } else if ((at = find_markdown_table(at))) {
        error_at(context, span_in(source, at, at + strcspn(at, "\r\n")), "this page has a second table");
        help(context, "give each table a file of its own");
        reader.stopped = true;
    }
    return reader.stopped ? READ_FAILED : reader.bad_rows ? READ_ROWS_LOST : READ_OK;
}

#include "read/grid.h"

#include "base/input_limits.h"
#include "read/header.h"
#include "read/markdown.h"
#include "read/table_lexer.h"

/* Further rows of the wrong width are summed up. */
enum { MOST_BAD_ROWS_SHOWN = 5 };

enum { FIRST_ROOM = 64, LARGEST_ROOM = 16 * 1024 };

/* Where a column's next texts go. They lie together, since later stages work down one column at a time. */
typedef struct {
    char *at;
    size_t left, size;
} Room;

typedef struct {
    Context *context;
    const ReadOptions *options;
    Splitter splitter;
    Record record;
    Grid *grid;
    Room *rooms;  /* by column */
    size_t width; /* of the header */
    size_t rows_seen, bad_rows;
    bool only_counting; /* no cell is kept */
    bool stopped;
} Reader;

static Span record_span(const Reader *reader)
{
    return span_in(reader->splitter.source, reader->record.start, reader->record.end);
}

static void offer_table_fix(const Reader *reader, const char *purpose, const char *setting)
{
    offer_fix(reader->context, reader->options->fixes, purpose, reader->options->table, setting);
}

static void report_fault(Reader *reader)
{
    Context *context = reader->context;
    const Record *record = &reader->record;
    const Source *source = reader->splitter.source;
    reader->stopped = true;
    if (record->fault == RECORD_TOO_WIDE) {
        check_table_size(context, record_span(reader), 0, MOST_COLUMNS + 1);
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
    offer_table_fix(reader, "if quotes are ordinary text in this file", "quotes|no");
}

static bool check_cell_lengths(const Reader *reader, const Cells *cells)
{
    EACH (const Cell, cell, *cells)
        if (cell->span.length > MOST_CELL_BYTES) {
            error_at(reader->context, cell->span, "this cell passes the limit of %d bytes", MOST_CELL_BYTES);
            return false;
        }
    return true;
}

bool check_table_size(Context *context, Span span, size_t rows, size_t columns)
{
    if (rows <= MOST_ROWS && columns <= MOST_COLUMNS && rows * columns <= MOST_CELLS)
        return true;
    error_at(context, span, "here the table passes the limit of %d %s",
             rows > MOST_ROWS         ? MOST_ROWS
             : columns > MOST_COLUMNS ? MOST_COLUMNS
                                      : MOST_CELLS,
             rows > MOST_ROWS         ? "rows"
             : columns > MOST_COLUMNS ? "columns"
                                      : "cells");
    return false;
}

bool is_padding_column(const Grid *grid, const GridColumn *column)
{
    for (size_t row = 0; !*column->header.text && row < grid->row_count; row++)
        if (*column->cells[row].text)
            return false;
    return !*column->header.text;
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
        PUSH(context->arena, reader->grid->columns,
             (GridColumn){.header = {copy_text(context->arena, name->text, strlen(name->text)), name->span}});
    reader->width = names->count;
    return check_cell_lengths(reader, names) &&
           check_table_size(context, reader->grid->header, 0, names->count);
}

/* `#90582c,brown` and `#,wall` may be rows. A comment has a space after its mark, or leaves the other cells
 * empty. */
static bool could_be_data(const Reader *reader)
{
    const Record *record = &reader->record;
    const char *after_mark = strchr(record->cells.at[0].text, '#') + 1;
    bool fits = record->cells.count == reader->width || reader->options->ragged == CHOICE_YES;
    if (record->fault || !fits || *after_mark == ' ' || *after_mark == '\t' || *after_mark == '#')
        return false;
    return record->filled > 1 || (reader->width == 1 && *after_mark);
}

/* Gives the line after the comment, or NULL if the record is not one. */
static const char *skip_comment(Reader *reader)
{
    const Record *record = &reader->record;
    const char *declared = reader->options->comment, *mark = record->start;
    while (*mark == ' ')
        mark++;
    /* A spreadsheet puts quotes around a comment that has a comma in it. */
    if (*mark == '"' && reader->splitter.quotes && !record->fault && record->filled == 1 && reader->width > 1)
        mark++;
    if (declared ? !*declared || !starts_with(mark, declared) : *mark != '#')
        return NULL;
    if (!declared && reader->options->table && could_be_data(reader) &&
        ++reader->bad_rows <= MOST_BAD_ROWS_SHOWN) {
        error_at(reader->context, record->cells.at[0].span, "this line could be a comment or a row");
        offer_table_fix(reader, "if such lines are rows", "comment|none");
        help_setting(reader->context, "if they are comments, put a space after the `#` or",
                     reader->options->table, "comment|#");
    }
    /* A row that was commented out may have a cell of several lines. A stray quote in prose opens none. */
    return record->fault || record->cells.count != reader->width ? next_line(mark) : record->next;
}

static bool is_skipped(Reader *reader)
{
    const Skip *skip = &reader->options->skip;
    const char *label = reader->record.cells.at[0].text;
    for (size_t i = 0; i < skip->labels.count; i++)
        if (same_name(label, skip->labels.at[i].text)) {
            skip->label_seen[i] = true;
            reader->rows_seen++;
            return true;
        }
    return ++reader->rows_seen <= skip->first_rows ||
           (skip->sections && reader->record.filled == 1 && *label && reader->width > 1);
}

static size_t used_width(const Reader *reader)
{
    size_t used = reader->record.cells.count;
    while (used > reader->width && !*reader->record.cells.at[used - 1].text)
        used--;
    return used;
}

static bool check_width(Reader *reader)
{
    const Cells *cells = &reader->record.cells;
    size_t width = reader->width;
    if (cells->count == width || reader->options->ragged == CHOICE_YES)
        return true;
    if (++reader->bad_rows > MOST_BAD_ROWS_SHOWN)
        return false;
    const char *end = reader->record.end;
    error_at(reader->context,
             cells->count > width ? span_over(cells->at[width].span, cells->at[cells->count - 1].span)
                                  : span_in(reader->splitter.source, end, end),
             "this row has %zu cell%s, but the header has %zu", cells->count, cells->count == 1 ? "" : "s",
             width);
    keep_fix(reader->context, reader->options->fixes, reader->options->table, "ragged|yes");
    if (reader->bad_rows > 1)
        return false;
    note_at(reader->context, reader->grid->header, "the header is here");
    if (used_width(reader) <= width)
        help_setting(reader->context, "if empty cells at the end of a row may come and go",
                     reader->options->table, "ragged|yes");
    else if (reader->splitter.separator == '|')
        help(reader->context, "a bar inside a cell is written `\\|`");
    else
        help(reader->context, "a cell that holds the separator needs quotes around it");
    if (cells->count > width && !reader->grid->row_count && !reader->splitter.outer_bars &&
        !reader->options->header_names.count)
        help_setting(reader->context, "if the header is on this line instead", reader->options->table,
                     format(reader->context->arena, "header|%zu",
                            line_at(reader->context, record_span(reader).start)));
    return false;
}

/* The cells of a ragged row that run past the header get columns with no name. */
static void widen(Reader *reader, size_t width)
{
    Grid *grid = reader->grid;
    while (grid->columns.count < width) {
        GridColumn column = {{"", reader->record.cells.at[grid->columns.count].span}, NULL};
        PUSH(reader->context->arena, grid->columns, column);
    }
}

/* A text is no longer than it was in the source. */
static Cell keep_cell(Arena *arena, Room *room, Cell cell)
{
    size_t size = (size_t)cell.span.length + 1;
    if (size > room->left) {
        room->size = room->size ? room->size * (room->size < LARGEST_ROOM ? 2 : 1) : FIRST_ROOM;
        room->left = size + room->size;
        room->at = NEW_ARRAY(arena, char, room->left);
    }
    cell.text = memcpy(room->at, cell.text, size);
    room->at += size;
    room->left -= size;
    return cell;
}

static void add_row(Reader *reader)
{
    Grid *grid = reader->grid;
    const Record *record = &reader->record;
    Span span = record_span(reader);
    if (reader->only_counting)
        widen(reader, used_width(reader));
    reader->stopped = !check_table_size(reader->context, span, grid->row_count + 1, grid->columns.count) ||
                      (span.length > MOST_CELL_BYTES && !check_cell_lengths(reader, &record->cells));
    Cell missing = {"", {span.start + span.length, 0}};
    for (size_t i = 0; i < grid->columns.count && !reader->only_counting; i++)
        grid->columns.at[i].cells[grid->row_count] =
            i < record->cells.count
                ? keep_cell(reader->context->arena, &reader->rooms[i], record->cells.at[i])
                : missing;
    grid->row_count++;
}

/* Gives the end of the table: of the file, or in Markdown the first line without a bar. */
static const char *read_rows(Reader *reader, const char *at)
{
    bool markdown = reader->splitter.outer_bars;
    reader->grid->row_count = reader->rows_seen = reader->bad_rows = 0;
    while (*at && !reader->stopped && (!markdown || has_bar(at))) {
        split_record(&reader->splitter, at, &reader->record);
        const char *after_comment = markdown ? NULL : skip_comment(reader);
        at = after_comment ? after_comment : reader->record.next;
        if (after_comment)
            continue;
        if (reader->record.fault)
            report_fault(reader);
        else if (reader->record.filled && !is_skipped(reader) && check_width(reader))
            add_row(reader);
    }
    if (reader->bad_rows > MOST_BAD_ROWS_SHOWN && !reader->stopped)
        note_at(reader->context, NOWHERE, "%zu more row%s of this table cannot be read",
                reader->bad_rows - MOST_BAD_ROWS_SHOWN,
                reader->bad_rows == MOST_BAD_ROWS_SHOWN + 1 ? "" : "s");
    return at;
}

static size_t count_of(const char *text, char wanted)
{
    size_t count = 0;
    for (; (text = strchr(text, wanted)); text++)
        count += wanted != '\r' || text[1] != '\n';
    return count;
}

/* Gives each column room for its cells. Where the number of lines does not show that this is within the
 * limits, the rows are counted first, so that a table past them takes no memory to refuse. */
static void make_room(Reader *reader, const char *at)
{
    Grid *grid = reader->grid;
    size_t lines = count_of(at, '\n') + count_of(at, '\r') + 1, by_length = strlen(at) / reader->width + 1;
    size_t rows = lines < by_length ? lines : by_length;
    if (reader->options->ragged == CHOICE_YES || rows > MOST_ROWS || rows * reader->width > MOST_CELLS) {
        reader->only_counting = true;
        read_rows(reader, at);
        reader->only_counting = false;
        rows = grid->row_count;
    }
    reader->rooms = NEW_ARRAY(reader->context->arena, Room, grid->columns.count);
    for (size_t i = 0; i < grid->columns.count && !reader->stopped; i++)
        grid->columns.at[i].cells = NEW_ARRAY(reader->context->arena, Cell, rows);
}

static bool header_has_a_number(const Grid *grid)
{
    bool number = false;
    EACH (const GridColumn, column, grid->columns) {
        const char *text = column->header.text;
        if (same_name(text, "id"))
            return false;
        number = number || (strpbrk(text, "0123456789") && !text[strspn(text, "0123456789.-")]);
    }
    return number;
}

/* What was passed over as a title may have been the header: of one column, or with blanks in it. */
static bool check_titles(const Reader *reader, const char *header)
{
    Context *context = reader->context;
    const ReadOptions *options = reader->options;
    const Source *source = reader->splitter.source;
    bool no_rows = !reader->rows_seen && !reader->bad_rows;
    if (options->header_line ||
        (!no_rows && (options->values_in_header || !header_has_a_number(reader->grid))))
        return true;
    const char *title = NULL;
    for (const char *at = source->text; at < header && !(title && no_rows); at = next_line(at))
        if (!strchr("#\r\n", at[strspn(at, " \t,;|")]) && !declared_separator(at))
            title = at;
    if (!title)
        return true;
    Span span = line_span(source, title);
    error_at(context, span, "this line could be a title or the header");
    note_at(context, reader->grid->header, "under a title, this would be the header, %s",
            no_rows ? "with no rows below it" : "though it holds a number");
    offer_table_fix(reader, "if it is the header",
                    format(context->arena, "header|%zu", line_at(context, span.start)));
    help_setting(context, "if it is a title", options->table,
                 format(context->arena, "header|%zu", line_at(context, reader->grid->header.start)));
    return false;
}

ReadResult read_grid(Context *context, const Source *source, Format file_format, const ReadOptions *options,
                     Grid *grid)
{
    bool markdown = file_format == FORMAT_MARKDOWN,
         from_spreadsheet = !markdown && file_format != FORMAT_PIPES;
    const char *header = NULL;
    ReadResult found = markdown ? find_markdown_table(context, source, options, &header) : READ_OK;
    if (found != READ_OK)
        return found;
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
    if (!markdown)
        header = find_header(context, &reader.splitter, file_format, options);
    const char *at = header;
    if (!header || !read_header(&reader, &at))
        return READ_FAILED;
    grid->semicolons = reader.splitter.separator == ';';
    /* A Markdown table may be pasted into any file. There a row of `-|-` is two cells of none. */
    if (markdown)
        at = next_line(next_line(header));
    else if (reader.splitter.separator == '|' && is_markdown_rule(at) && starts_with(strchr(at, '-'), "--"))
        at = next_line(at);
    make_room(&reader, at);
    at = read_rows(&reader, at);
    if (reader.stopped ||
        !(markdown ? check_markdown_end(context, source, at) : check_titles(&reader, header)))
        return READ_FAILED;
    return reader.bad_rows ? READ_ROWS_LOST : READ_OK;
}

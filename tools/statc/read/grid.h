/* A table as it was written: a header and rows of text. */
#ifndef STATC_GRID_H
#define STATC_GRID_H

#include "read/files.h"
#include "read/fixes.h"

typedef enum { CHOICE_DEFAULT, CHOICE_YES, CHOICE_NO } Choice;

/* The rows that a table leaves out. */
typedef struct {
    size_t first_rows;
    bool sections; /* rows with only their first cell filled */
    Cells labels;  /* rows with one of these as their first cell */
    bool *label_seen;
} Skip;

typedef struct {
    const char *table; /* for messages that show a setting; NULL for schema.tbl itself */
    Fixes *fixes;
    char separator;      /* 0: the file's ending or its header shows it */
    const char *comment; /* what starts a comment line: NULL for an undeclared `#`, "" for nothing */
    size_t header_line;  /* 0: find it */
    Cells header_names;  /* for a file that has no header */
    Cell part; /* which table of a Markdown page: its number or its heading; no text for the only one */
    Skip skip;
    Choice quotes, trim, ragged;
    bool values_in_header; /* as in a matrix or a transposed table */
} ReadOptions;

typedef struct {
    Cell header;
    Cell *cells;
} GridColumn;

typedef struct {
    VECTOR(GridColumn) columns;
    size_t row_count;
    Span header;
    bool semicolons; /* as spreadsheets save where one and a half is 1,5 */
} Grid;

typedef enum {
    READ_OK,
    READ_ROWS_LOST, /* some rows were reported and left out; the rest can be checked */
    READ_FAILED,
    READ_NO_TABLE /* a Markdown page of prose */
} ReadResult;

ReadResult read_grid(Context *context, const Source *source, Format file_format, const ReadOptions *options,
                     Grid *grid);

/* Reports, at `span`, a table that would be too large. */
bool check_table_size(Context *context, Span span, size_t rows, size_t columns);

/* Whether a column has neither a header nor a filled cell. */
bool is_padding_column(const Grid *grid, const GridColumn *column);

#endif

/* A table as it was written: a header and rows of text. */
#ifndef STATC_GRID_H
#define STATC_GRID_H

#include "read/files.h"

typedef enum { CHOICE_DEFAULT, CHOICE_YES, CHOICE_NO } Choice;

typedef struct {
    const char *table;   /* for messages that show a setting; NULL for schema.tbl itself */
    char separator;      /* 0: the file's ending or its header shows it */
    const char *comment; /* what starts a comment line: NULL for an undeclared `#`, "" for nothing */
    size_t header_line;  /* 0: find it */
    Cells header_names;  /* for a file that has no header */
    Choice quotes, trim, ragged;
} ReadOptions;

typedef struct {
    Cell header;
    Cell *cells;
} GridColumn;

typedef struct {
    VECTOR(GridColumn) columns;
    size_t row_count;
    Span header;
} Grid;

typedef enum {
    READ_OK,
    READ_ROWS_LOST, /* some rows were reported and left out; the rest can be checked */
    READ_FAILED,
    READ_NO_TABLE /* a Markdown page of prose */
} ReadResult;

ReadResult read_grid(Context *context, const Source *source, Format file_format, const ReadOptions *options,
                     Grid *grid);

#endif

/* Rows of text, printed in aligned columns or as CSV. */
#ifndef STATC_LAB_SHEET_H
#define STATC_LAB_SHEET_H

#include "lab/number.h"

typedef struct {
    Arena *arena;
    const char *alignments; /* `l` or `r` for each column; the last one stands for all that follow */
    VECTOR(Strings) rows;
} Sheet;

void start_row(Sheet *sheet);
void add_cell(Sheet *sheet, const char *text);

/* The cells end with NULL. */
void add_cells(Sheet *sheet, const char *const *cells);
#define ADD_ROW(sheet, ...) (start_row(sheet), add_cells(sheet, (const char *const[]){__VA_ARGS__, NULL}))

/* Its value, then its fraction or its interval. */
void add_figure(Sheet *sheet, const Figure *figure);

/* A figure for a spreadsheet: a plain decimal, where a certainty is 1. */
const char *csv_number(Arena *arena, double value);

void put_aligned(Buffer *out, const Sheet *sheet);
void put_csv(Buffer *out, const Sheet *sheet);

#endif

/* What the files that print a table's data share. */
#ifndef STATC_ROW_PRINTER_H
#define STATC_ROW_PRINTER_H

#include "emit/emitter.h"

typedef struct {
    Emitter *emitter;
    const Table *table;
    const char *place; /* what starts each definition, to put it in the table's section */
    Stream *stream;
    Buffer *out;  /* the stream's text, or a list's while that is printed */
    Buffer apart; /* texts and lists with arrays of their own, which come before what points to them */
    NameMap texts_apart;
    Strings text_names;

    /* What is being printed. A row past the end is the one that stands in an empty table. */
    Index row;
    const char *what;
    const Charmap *charmap;
    Tally *tally;
} RowPrinter;

/* table_rows.c. Ends a line of an array, which may then leave memory. */
void end_line(const RowPrinter *printer, const char *ending);

/* table_values.c */
void put_field(RowPrinter *printer, const Field *field);

/* These point to an array of its own, which a linker can drop with what points to it. The first shares it
 * among equal texts. */
void put_shared_text(RowPrinter *printer, const char *text);
void put_own_text(RowPrinter *printer, const char *text);

/* table_packed.c */
void put_packed_rows(RowPrinter *printer);

#endif

/* Splits one line of a table into cells. Quoted cells may run over several lines. */
#ifndef STATC_RECORD_H
#define STATC_RECORD_H

#include "base/context.h"

typedef struct {
    Arena *arena;
    const Source *source;
    char *texts; /* each cell's text is written here, at the offset that it has in the source */
    char separator;
    bool quotes, trim;
    bool outer_bars; /* Markdown: a bar at either end of the line opens no cell */
} Splitter;

typedef enum { RECORD_OK, RECORD_UNCLOSED_QUOTE, RECORD_TEXT_AFTER_QUOTE, RECORD_TOO_WIDE } RecordFault;

typedef struct {
    Cells cells; /* valid until the same text is split again */
    size_t filled;
    const char *start, *end, *next; /* `end` is before the line end, and `next` after it */
    RecordFault fault;
    const char *fault_at, *quote_at;
} Record;

void split_record(const Splitter *splitter, const char *start, Record *record);

const char *next_line(const char *at);

#endif

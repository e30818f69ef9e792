/* Splits one line of a table into cells. Quoted cells may run over several lines. */
#ifndef STATC_RECORD_H
#define STATC_RECORD_H

#include "base/context.h"

typedef struct {
    Arena *arena;
    const Source *source;
    char *texts; /* each cell's text is written here, at the offset that it has in its record */
    char separator;
    bool quotes, trim;
    bool outer_bars; /* Markdown: a bar at either end of the line opens no cell */
} Splitter;

typedef enum { RECORD_OK, RECORD_UNCLOSED_QUOTE, RECORD_TEXT_AFTER_QUOTE, RECORD_TOO_WIDE } RecordFault;

typedef struct {
    Cells cells; /* their texts are valid until the next record is split */
    size_t filled;
    const char *start, *end, *next; /* `end` is before the line end, and `next` after it */
    RecordFault fault;
    const char *fault_at, *quote_at;
} Record;

void split_record(const Splitter *splitter, const char *start, Record *record);

/* These take the line that starts at `at`. */
const char *next_line(const char *at);
Span line_span(const Source *source, const char *at);
bool has_bar(const char *at);

/* Narrows a text to what stands between its spaces, of whatever kind. */
void trim_spaces(const char **start, const char **end);

#endif

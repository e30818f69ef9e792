/* What every stage is handed: the arena, the texts that were read, and the problems found in them. */
#ifndef STATC_CONTEXT_H
#define STATC_CONTEXT_H

#include "base/name.h"

#include <stdio.h>

/* Every byte that was read has a number of its own, counted from 1 across all sources. */
typedef uint32_t Place;

typedef struct {
    Place start;
    uint32_t length;
} Span;

#define NOWHERE ((Span){0, 0})

/* A piece of a source, with its quoting and escapes undone. */
typedef struct {
    const char *text;
    Span span;
} Cell;

typedef VECTOR(Cell) Cells;

typedef struct {
    const char *path, *text;
    size_t length;
    Place start;
    bool is_file;
    VECTOR(uint32_t) line_starts; /* made when first needed */
} Source;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE, SEVERITY_HELP } Severity;

typedef struct Message Message;
struct Message {
    Severity severity;
    Span span;
    const char *text;
    size_t sequence;
    Message *detail; /* the next note or help that belongs to it */
};

typedef enum { STATUS_OK, STATUS_BAD_TABLES, STATUS_USAGE_OR_IO } Status;

/* How far into a cell its latest part was, so that placing all of its parts takes one pass. */
typedef struct {
    Cell cell;
    bool has_escapes;
    const char *in_text, *in_source;
} CellCursor;

typedef struct Revision Revision;

typedef struct {
    Arena *arena;
    const Revision *revision; /* set while a pack is read from git */
    VECTOR(Source *) sources;
    VECTOR(Message *) messages;
    Message *latest; /* NULL if the latest problem is not going to be shown */
    size_t error_count, warning_count;
    size_t hidden_count;
    CellCursor cursor;
    bool io_failed;
    bool warnings_are_errors;
} Context;

/* The text must stay alive and end in a NUL. */
Source *add_source(Context *context, const char *path, const char *text, size_t length);
Source *source_at(const Context *context, Place place);

/* These count from 1. A column is a character. */
size_t line_at(Context *context, Place place);
size_t column_at(Context *context, Place place);

static inline Span span_in(const Source *source, const char *start, const char *end)
{
    return (Span){source->start + (Place)(start - source->text), (uint32_t)(end - start)};
}

static inline Span span_over(Span first, Span last)
{
    return (Span){first.start, last.start + last.length - first.start};
}

/* The place of a part of a cell's text. */
Span span_within(Context *context, Cell cell, const char *start, const char *end);

/* A second error at the same span is not shown: one mistake gives one error. */
void error_at(Context *context, Span span, const char *pattern, ...) PRINTF_LIKE(3);
void warning_at(Context *context, Span span, const char *pattern, ...) PRINTF_LIKE(3);

/* A file could not be read or written, or the command was wrong. */
void io_error(Context *context, const char *pattern, ...) PRINTF_LIKE(2);

/* These add to the latest problem. */
void note_at(Context *context, Span span, const char *pattern, ...) PRINTF_LIKE(3);
void help(Context *context, const char *pattern, ...) PRINTF_LIKE(2);
bool help_nearest(Context *context, const Nearest *nearest);

/* A user's text as a message shows it: in backticks, on one line, and cut if long. */
const char *quoted(Context *context, const char *text);

Status status_of(const Context *context);

/* Prints the problems in the order of their places. */
void print_messages(Context *context, FILE *stream, bool colour);

#endif

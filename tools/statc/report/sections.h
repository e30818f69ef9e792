/* The parts of a report's JSON. Values of the game are strings, since JavaScript would round them. */
#ifndef STATC_REPORT_SECTIONS_H
#define STATC_REPORT_SECTIONS_H

#include "lower/spawned.h"

/* data.c: each adds the comma that it needs. `key` is NULL inside an array. */
void open_object(Buffer *out, const char *key);
void open_array(Buffer *out, const char *key);
void add_text(Buffer *out, const char *key, const char *text); /* NULL gives null */
void add_count(Buffer *out, const char *key, size_t count);
void add_flag(Buffer *out, const char *key, bool flag);

/* A row, as its table's position and its own. */
void add_link(Buffer *out, const char *key, const Table *table, Index row);

static inline void close_object(Buffer *out)
{
    put_char(out, '}');
}

static inline void close_array(Buffer *out)
{
    put_char(out, ']');
}

/* sample.c: all of a range, or `most` values spread evenly from one end to the other. */
typedef VECTOR(Wide) Sample;
Sample sample_range(Arena *arena, Range range, size_t most);

/* The same for a table's rows. A small creature table is not crowded out by a large one. */
Sample sample_rows(Arena *arena, const Table *table, size_t most);

/* mentions.c: the rows that the cells of formulas and steps name. */
typedef struct Mentions Mentions;
Mentions *find_mentions(Arena *arena, const Rules *rules);
void add_mentions(Buffer *out, const Mentions *mentions, const Column *column, Index row);

void add_tables(Buffer *out, const Rules *rules);
void add_creatures(Buffer *out, const Program *program);
void add_graph(Buffer *out, const Rules *rules);
void add_curves(Buffer *out, const Program *program);
void add_heat_map(Buffer *out, Context *context, const Program *program);

#endif

/* Finds where a pack reads or changes one of its rows or columns. */
#ifndef STATC_USES_H
#define STATC_USES_H

#include "rules/rules.h"

/* A row, or else a column. */
typedef struct {
    const Table *table;
    Index row;
    const Column *column;
} Subject;

typedef struct {
    Span span;
    const char *owner;
    const char *part;    /* the column, trigger or setting of the owner */
    const char *through; /* the formula that does the reading, if one does */
    bool changes;
} Use;

typedef VECTOR(Use) Uses;

/* `items.axe`, with a creature under its own table's name. */
const char *full_name(Arena *arena, const Table *table, Index row);

/* In no order, and one place may come up more than once. */
Uses find_uses(Context *context, const Rules *rules, Subject subject);

#endif

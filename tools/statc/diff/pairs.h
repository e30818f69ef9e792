/* Which tables, columns and rows of two versions of a pack are the same ones. */
#ifndef STATC_PAIRS_H
#define STATC_PAIRS_H

#include "rules/rules.h"
#include "schema/ids.h"

typedef enum { OLD, NEWER, SIDES } Side;

/* For each thing on one side, its position on the other, or NO_INDEX. */
typedef struct {
    Index *other[SIDES];
    size_t count[SIDES];
} Matching;

/* A table that only one side has is paired with a stand-in that is `absent`. */
typedef struct {
    const Table *table[SIDES];
    Matching rows, columns;
} TablePair;

typedef struct {
    Context *context;
    VECTOR(TablePair) tables;
    Index *of_table[SIDES];
    const Script **of_step[SIDES]; /* by row of `steps` */
} Pairs;

Pairs pair_packs(Context *context, const Rules *old_rules, const Rules *new_rules);

static inline const TablePair *pair_of(const Pairs *pairs, Side side, const Table *table)
{
    return table->absent ? NULL : &pairs->tables.at[pairs->of_table[side][table->index]];
}

/* NULL if the column is new. */
static inline const Column *old_column(const TablePair *pair, const Column *newer)
{
    Index twin = pair->columns.other[NEWER][newer->index];
    return twin == NO_INDEX ? NULL : pair->table[OLD]->columns.at[twin];
}

/* Whether two cells mean the same, however they are written and whatever was renamed. */
bool same_cell(const Pairs *pairs, const Column *old, Index old_row, const Column *newer, Index new_row);

/* Whether the cell holds anything. A column that is left out of the C holds nothing. */
bool has_content(const Column *column, Index row);

/* Whether the column is part of what `row_key` gives. */
bool is_key_column(const Column *column);

/* matching.c */
Matching new_matching(Arena *arena, size_t old_count, size_t new_count);
void match(Matching *matching, Index old, Index newer);

/* Matches what has the same text as one thing on the other side and nothing on its own. A text may be NULL.
 */
void match_unique(Arena *arena, Matching *matching, const char **const texts[SIDES], bool exact);

/* Matches what has the same text and follows or precedes a matched pair. */
void match_neighbours(Matching *matching, const char **const texts[SIDES]);

#endif

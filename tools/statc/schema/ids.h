/* What makes a row the same row in another version of its pack. */
#ifndef STATC_IDS_H
#define STATC_IDS_H

#include "schema/model.h"

/* Other rows are known only by their position. */
bool has_keys(const Table *table);

/* Whether a game can see numbers for its rows. The others become code. */
bool has_ids(const Table *table);

/* Nor are the words that an ordinary table's `was` lists an enum that anyone saves. */
bool has_value_ids(const Enumeration *enumeration);

/* One column's part of a numeric key, unless that is a reference. */
const char *key_part_text(Arena *arena, const Type *type, Value value);

/* The row's numeric key in its plain form, else its name. */
const char *row_key(Arena *arena, const Table *table, Index row);

/* The same, where any row that it names has another key: `aliases` is by table and row, with NULL for none.
 */
const char *row_key_under(Arena *arena, const Table *table, Index row, const char **const *aliases);

/* The form of a key that a NameMap can hold: names match whatever their `-`, but -1 is not 1. */
const char *comparable_key(Arena *arena, const Table *table, const char *key);

/* `enemies.mood`. */
const char *enumeration_name(Arena *arena, const Enumeration *enumeration);

/* What the row's `was` cell lists. */
Cells old_keys(Context *context, const Table *table, Index row);

#endif

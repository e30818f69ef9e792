/* The schema stage: from a folder or a file to typed, checked tables. */
#ifndef STATC_LOAD_H
#define STATC_LOAD_H

#include "schema/model.h"

/* NULL if errors leave nothing that a later stage could check. Otherwise errors mark what is `broken`. */
Pack *load_pack(Context *context, const char *path);

/* The same, under this text in place of the pack's schema.tbl. */
Pack *load_pack_under(Context *context, const char *path, const char *schema);

/* Only splits the files into cells: each column has its `header` and what is `written`, and no type. */
Pack *load_pack_as_text(Context *context, const char *path);

/* The text of a schema.tbl, the pack's own with rows added, under which its cells can be read. `file` is set
 * to where it belongs. It reports nothing; NULL if the files cannot be read. */
const char *infer_schema(Context *context, const char *path, const char **file);

/* Takes the values of a computed column, as a cell would write them: NULL for a row that has no such
 * column. Unless the schema gives the column a type, it has the kind, table and enumeration of `result`. */
void settle_computed_column(Context *context, const Pack *pack, Column *column, const Type *result,
                            const char *const *texts);

/* The type of a parameter: a range, `bool`, a table, or `table.column` for that column's enum. NULL after an
 * error. */
const Type *parse_parameter_type(Context *context, const Pack *pack, Cell text);

#endif

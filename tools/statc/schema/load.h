/* The schema stage: from a folder or a file to typed, checked tables. */
#ifndef STATC_LOAD_H
#define STATC_LOAD_H

#include "schema/model.h"

/* NULL if errors leave nothing that a later stage could check. Otherwise errors mark what is `broken`. */
Pack *load_pack(Context *context, const char *path);

/* The type of a parameter: a range, `bool`, a table, or `table.column` for that column's enum. NULL after an
 * error. */
const Type *parse_parameter_type(Context *context, const Pack *pack, Cell text);

#endif

/* What the files of the schema stage share while they turn grids into a model. */
#ifndef STATC_LOADER_H
#define STATC_LOADER_H

#include "schema/literals.h"
#include "schema/settings.h"

/* A column with what the schema says about it. Each Column is the first member of one of these. */
typedef struct {
    Column column;
    const char *owner; /* the table that a schema row would name; for `kinds`, a creature table */
    Cell type, fallback, none, separator, index;
    const char *built_in_type;
    Cells none_spellings;
    DecimalMark *marks; /* one, or one for each group of `kinds` */
    size_t bad_cells;
} Draft;

typedef struct {
    Context *context;
    Pack *pack;
} Loader;

static inline Draft *draft_of(Column *column)
{
    return (Draft *)column;
}

/* tables.c. Gives NULL for a page with no table in it. */
Table *read_table(Loader *loader, const TableFile *file);
Table *new_table(Loader *loader, const char *name);
Draft *add_column(Loader *loader, Table *table, const char *name, Cell header);

/* built_in.c */
Role role_of(Loader *loader, const Table *table, bool *declared);
const char *role_name(Role role);
void apply_built_in_schema(Loader *loader, Table *table);

/* kinds.c */
Table *merge_creatures(Loader *loader, Table **tables, size_t count);

/* types.c. parse_type gives NULL after an error. */
Type *new_type(Loader *loader, TypeKind kind);
Type *row_type(Loader *loader, Table *table, const char *name_used);
Type *open_enum_type(Loader *loader, const Table *table, const char *name);
Type *parse_type(Loader *loader, Column *column, Cell text);

/* infer.c */
Type *infer_type(Loader *loader, Draft *draft);
Type *infer_reference(Loader *loader, const Draft *draft);
bool is_mostly_numbers(Loader *loader, const Draft *draft);

/* cells.c */
bool is_none(const Draft *draft, const char *text);
DecimalMark mark_for(const Draft *draft, Index row);
const char *list_separator(const Draft *draft);

/* Whether to report one more bad cell; past a few they are summed up. */
bool show_bad_cell(Draft *draft);
void help_column_setting(Loader *loader, const Draft *draft, const char *purpose, const char *setting);

/* Whether there was an open enum, whose numbers have now changed. */
bool close_enumeration(Loader *loader, Type *type);

/* Gives the column its type, if it has none yet, and its values. Does nothing the second time. */
void settle_column(Loader *loader, Column *column);

/* values.c. False after an error. */
bool read_value(Loader *loader, Draft *draft, Type *type, Cell cell, DecimalMark mark, Value *value);

/* indexes.c */
void index_column(Loader *loader, Column *column);

/* keys.c */
void settle_keys(Loader *loader);

#endif

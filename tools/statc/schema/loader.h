/* What the files of the schema stage share while they turn grids into a model. */
#ifndef STATC_LOADER_H
#define STATC_LOADER_H

#include "schema/literals.h"
#include "schema/settings.h"

enum { MOST_BAD_CELLS_SHOWN = 5 };

/* A column with what the schema says about it. Each Column is the first member of one of these. */
typedef struct {
    Column column;
    const char *owner; /* the table that a schema row would name; for `kinds`, a creature table */
    Cell type, fallback, none, separator, index, charmap, max_length;
    bool is_translated;
    const char *meant; /* the name under which the rules would read it, if a warning has said so */
    const char *built_in_type;
    Cells none_spellings;
    DecimalMark *marks; /* one, or one for each group of `kinds` */
    size_t bad_cells;
    Place shown[MOST_BAD_CELLS_SHOWN]; /* the labels of a matrix stand in many rows, and count once */
    const Message *problem;            /* the first that its cells gave */
} Draft;

typedef struct {
    Context *context;
    Pack *pack;
    bool as_text; /* columns get no types, and keep their headers */
    Strings languages_seen;
    NameMap first_called; /* the first table with a name, singular or plural; made when first needed */
    Cells entries;        /* of the list that is being read */
} Loader;

typedef VECTOR(Table *) Tables;

static inline Draft *draft_of(Column *column)
{
    return (Draft *)column;
}

/* table_files.c */
Tables read_tables(Loader *loader, const PackFiles *files);
bool is_matrix(Loader *loader, const Table *table);

/* tables.c */
void fill_table(Loader *loader, Table *table, Grid *grid);
void attach_settings(Loader *loader, Draft *draft, const Strings *names);
Table *new_table(Loader *loader, const char *name);
Draft *add_column(Loader *loader, Table *table, const char *name, Cell header);

/* computed.c */
void add_computed_columns(Loader *loader, Table *table);

/* built_in.c */
Role role_of(Loader *loader, const Table *table, bool *declared);
const char *role_name(Role role);
bool role_called(const char *name, Role *role);

/* The column that the rules know by this name in a table of this role, or NULL. */
const char *rule_column(Role role, const char *name);
void offer_data_role(Loader *loader, const Table *table);
void apply_built_in_schema(Loader *loader, Table *table);

/* misnamed.c */
bool has_columns_of_steps(const Table *table);
void warn_of_misnamed(Loader *loader, const Table *table);

/* kinds.c */
Table *merge_creatures(Loader *loader, Table **tables, size_t count);

/* types.c. parse_type gives NULL after an error. */
Type *new_type(Loader *loader, TypeKind kind);
Type *row_type(Loader *loader, Table *table, const char *name_used);
Type *open_enum_type(Loader *loader, const Table *table, const char *name);
bool is_type_word(const char *name);
Type *parse_type(Loader *loader, Column *column, Cell text);

/* infer.c */
Type *infer_type(Loader *loader, Draft *draft);
Type *infer_reference(Loader *loader, const Draft *draft);
bool is_mostly_numbers(Loader *loader, const Draft *draft);

/* cells.c */
bool is_spelled_none(const Draft *draft, const char *text);

static inline bool is_none(const Draft *draft, const char *text)
{
    return !*text || (draft->none.text ? is_spelled_none(draft, text) : text[0] == '-' && !text[1]);
}

DecimalMark mark_for(const Draft *draft, Index row);
const char *list_separator(const Draft *draft);

/* The entries of a cell. The vector, but not its texts, is used again by the next call. */
Cells split_list(Loader *loader, const Draft *draft, Cell cell);

/* Whether to report one more bad cell; past a few they are summed up. */
bool show_bad_cell(Draft *draft, Cell cell);
void sum_up_bad_cells(Loader *loader, const Draft *draft);
void help_column_setting(Loader *loader, const Draft *draft, const char *purpose, const char *setting);

/* Whether there was an open enum, whose numbers have now changed. */
bool close_enumeration(Loader *loader, Type *type);

/* Gives the column its type, if it has none yet, and its values. Does nothing the second time. */
void settle_column(Loader *loader, Column *column);

/* Does the same for a column whose room is made already. */
void read_column(Loader *loader, Column *column);

/* values.c. False after an error. */
bool read_value(Loader *loader, Draft *draft, Type *type, Cell cell, DecimalMark mark, Value *value);

/* indexes.c */
void index_column(Loader *loader, Column *column);

/* languages.c. The first gives, for each column of the grid, whether it was picked from several. */
bool *pick_languages(Loader *loader, const Table *table, Grid *grid);
void check_language(Loader *loader);

/* charmaps.c */
void read_charmaps(Loader *loader);

/* placement.c */
void place_tables(Loader *loader);

/* keys.c */
void settle_keys(Loader *loader);

#endif

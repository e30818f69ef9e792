/* Chooses each table's key and indexes its rows by it. */
#include "schema/loader.h"

#include <stdlib.h>

typedef enum { KEY_UNSETTLED, KEY_SETTLING, KEY_SETTLED } Progress;

typedef struct {
    Loader *loader;
    Progress *progress; /* of each table */
} KeyMaker;

/* How a choice of key worked out. */
typedef struct {
    size_t count;
    Index row, earlier; /* the first bad row, and the one that it repeats or NO_INDEX */
} Clashes;

static void settle_key(KeyMaker *maker, Table *table);

static bool is_known_by_id(Loader *loader, const Table *table)
{
    return table->key.count == 1 &&
           !table_setting(loader->context, loader->pack->settings, table->name, SETTING_KEY).text;
}

static void help_keyless(Loader *loader, const Draft *draft)
{
    const Table *table = draft->column.table;
    if (table->role == ROLE_DATA && draft->bad_cells == 1 && is_known_by_id(loader, table) &&
        table->key.at[0] == &draft->column)
        offer_fix(loader->context, &loader->pack->settings->fixes, "if `id` is not the table's key",
                  table->name, "key|row");
}

static void report_clash(Loader *loader, const Column *column, Index row, Index earlier)
{
    Context *context = loader->context;
    Draft *draft = draft_of((Column *)column);
    if (!show_bad_cell(draft, column->written[row]))
        return;
    if (earlier == NO_INDEX) {
        error_at(context, column->written[row].span, "this row has no `%s`", column->name);
        help_keyless(loader, draft);
        return;
    }
    error_at(context, column->written[row].span, "`%s` already has a row %s", column->table->name,
             quoted(context, column->table->key.count > 1 ? row_label(context->arena, column->table, row)
                                                          : column->written[row].text));
    note_at(context, column->written[earlier].span, "the first is here");
    if (column->table->key.count == 1 && !same_text(column->written[row].text, column->written[earlier].text))
        help(context, column->type && column->type->kind == TYPE_NUMBER
                          ? "keys that are numbers compare as numbers"
                          : "names match whatever their case, spaces, `_` and `-`");
    help_keyless(loader, draft);
}

static void add_clash(Loader *loader, Clashes *clashes, const Column *report_in, Index row, Index earlier)
{
    if (!clashes->count++)
        *clashes = (Clashes){1, row, earlier};
    if (report_in)
        report_clash(loader, report_in, row, earlier);
}

static Clashes index_names(Loader *loader, Table *table, Column *column, bool report)
{
    Clashes clashes = {0};
    name_map_reserve(loader->context->arena, &table->by_name, table->row_count);
    for (Index row = 0; row < table->row_count; row++) {
        const char *name = column->written[row].text;
        if (row + 2 * FETCH_AHEAD < table->row_count)
            name_map_fetch_entry(&table->by_name, column->written[row + 2 * FETCH_AHEAD].text);
        bool missing = is_none(draft_of(column), name);
        Index earlier = missing ? NO_INDEX : name_map_add(loader->context->arena, &table->by_name, name, row);
        if (missing || earlier != NO_INDEX)
            add_clash(loader, &clashes, report ? column : NULL, row, earlier);
    }
    if (report && clashes.count)
        sum_up_bad_cells(loader, draft_of(column));
    return clashes;
}

static void use_as_names(Loader *loader, Table *table, Column *column)
{
    table->names = column;
    column->type = new_type(loader, TYPE_TEXT);
    column->type->optional = true;
    settle_column(loader, column);
    column->type->optional = false;
    for (Index row = 0; row < table->row_count; row++)
        column->values[row].text = column->written[row].text;
}

typedef struct {
    const Table *table;
    Index row;
} SortedRow;

static int by_key(const void *left, const void *right)
{
    const SortedRow *a = left, *b = right;
    int order = compare_keys(a->table, a->row, b->row);
    return order ? order : a->row < b->row ? -1 : 1;
}

static bool has_whole_key(const Table *table, Index row)
{
    EACH (Column *const, part, table->key)
        if (!(*part)->filled[row])
            return false;
    return true;
}

static Clashes index_numbers(Loader *loader, Table *table, bool report)
{
    Arena *arena = loader->context->arena;
    Clashes clashes = {0};
    SortedRow *sorted = NEW_ARRAY(arena, SortedRow, table->row_count);
    for (Index row = 0; row < table->row_count; row++) {
        sorted[row] = (SortedRow){table, row};
        EACH (Column *, part, table->key)
            if (!(*part)->filled[row] && !(*part)->broken)
                add_clash(loader, &clashes, report ? *part : NULL, row, NO_INDEX);
    }
    Index ascending = 1;
    while (ascending < table->row_count && compare_keys(table, ascending - 1, ascending) <= 0)
        ascending++;
    if (ascending < table->row_count)
        qsort(sorted, table->row_count, sizeof *sorted, by_key);
    table->by_key = NEW_ARRAY(arena, Index, table->row_count);
    for (Index i = 0; i < table->row_count; i++) {
        Index row = table->by_key[i] = sorted[i].row;
        if (i && compare_keys(table, row, sorted[i - 1].row) == 0 && has_whole_key(table, row) &&
            has_whole_key(table, sorted[i - 1].row))
            add_clash(loader, &clashes, report ? table->key.at[0] : NULL, row, sorted[i - 1].row);
    }
    if (report && clashes.count)
        sum_up_bad_cells(loader, draft_of(table->key.at[0]));
    return clashes;
}

/* Whether a key column holds numbers, rows or enum values; if so it is settled. If not, it holds names. */
static bool settle_as_number(KeyMaker *maker, Column *column, bool alone)
{
    Loader *loader = maker->loader;
    Draft *draft = draft_of(column);
    Type *type = draft->type.text ? parse_type(loader, column, draft->type) : infer_reference(loader, draft);
    if (type && type->kind == TYPE_ROW && !type->table->absent) {
        settle_key(maker, type->table);
        if (maker->progress[type->table->index] == KEY_SETTLING) {
            error_at(loader->context, column->header.span, "the keys of `%s` and `%s` refer to each other",
                     column->table->name, type->table->name);
            help_column_setting(loader, draft, "if this one is a plain name", "type|text");
            column->broken = true;
            draft->bad_cells++;
            return false;
        }
    }
    column->broken = draft->type.text && !type;
    if (draft->type.text) {
        column->type = type && type->kind == TYPE_TEXT && !alone
                           ? open_enum_type(loader, column->table, column->name)
                       : type ? type
                              : new_type(loader, TYPE_IGNORE);
        if (column->type->kind > TYPE_ROW)
            return false;
    } else if (!(type && (type->table->names || type->table->key.count == 1)) &&
               !is_mostly_numbers(loader, draft)) {
        if (alone)
            return false;
        column->type = open_enum_type(loader, column->table, column->name);
    }
    settle_column(loader, column);
    return column->type->kind <= TYPE_ROW;
}

static Column *column_named_in(Loader *loader, Table *table, Cell name)
{
    Column *column = find_column(table, name.text);
    if (!column) {
        error_at(loader->context, name.span, "`%s` has no column %s", table->name,
                 quoted(loader->context, name.text));
        suggest_column(loader->context, table, name.text);
    } else if (column->formula.text) {
        error_at(loader->context, name.span, "`%s` is computed, so it cannot tell the rows apart",
                 column->name);
        column = NULL;
    }
    table->broken = table->broken || !column;
    return column;
}

/* Fills in the key's columns. False if they are only a guess, which may fail without an error. */
static bool choose_key(Loader *loader, Table *table)
{
    Context *context = loader->context;
    Cell declared = table_setting(context, loader->pack->settings, table->name, SETTING_KEY);
    Column *id = find_column(table, "id");
    if (table->role == ROLE_STEPS || table->as_charmap || (declared.text && same_name(declared.text, "row")))
        return true;
    if (declared.text) {
        Cells names = split_cell(context, declared, ",");
        EACH (const Cell, name, names) {
            Column *column = column_named_in(loader, table, *name);
            if (column)
                PUSH(context->arena, table->key, column);
        }
        if (table->key.count < names.count)
            table->key.count = 0;
        return true;
    }
    if (is_matrix(loader, table) && table->columns.count > 2) {
        PUSH(context->arena, table->key, table->columns.at[0]);
        PUSH(context->arena, table->key, table->columns.at[1]);
        return true;
    }
    if (id || table->role == ROLE_DATA)
        PUSH(context->arena, table->key, id ? id : table->columns.at[0]);
    return id != NULL;
}

static void give_up_guess(Loader *loader, Table *table, Clashes clashes)
{
    Context *context = loader->context;
    const Column *first = table->key.at[0];
    if (clashes.count && table->row_count >= 4 && clashes.count <= (table->row_count + 9) / 10 &&
        !has_columns_of_steps(table)) {
        warning_at(context, first->written[clashes.row].span,
                   "`%s` would be the key, but this cell is %s, so rows are known by position", first->name,
                   clashes.earlier == NO_INDEX ? "empty" : "a repeat");
        if (clashes.earlier != NO_INDEX)
            note_at(context, first->written[clashes.earlier].span, "the first is here");
        offer_fix(context, &loader->pack->settings->fixes, "if that is meant", table->name, "key|row");
    }
    table->key_kind = KEY_POSITION;
    table->key.count = 0;
    table->by_name = (NameMap){0};
}

static void report_key_type(Loader *loader, const Table *table)
{
    EACH (Column *const, each, table->key) {
        const Draft *draft = draft_of(*each);
        if ((*each)->broken)
            return;
        if ((*each)->type && (*each)->type->kind > TYPE_ROW && draft->type.text) {
            error_at(loader->context, draft->type.span,
                     "`%s` is the key of `%s`, so it cannot have this type", (*each)->name, table->name);
            help(loader->context, "a key is text, a number, a char, a bool, an enum or a reference");
            return;
        }
    }
    error_at(loader->context, table->header, "the key of `%s` must be one column of names", table->name);
}

static void index_key(KeyMaker *maker, Table *table, bool certain)
{
    Loader *loader = maker->loader;
    Column *first = table->key.at[0];
    bool numbers = table->role == ROLE_DATA;
    for (size_t i = 0; numbers && i < table->key.count; i++)
        numbers = settle_as_number(maker, table->key.at[i], table->key.count == 1);
    if (!numbers && (table->key.count > 1 || (first->type && first->type->kind != TYPE_TEXT))) {
        if (certain)
            report_key_type(loader, table);
        table->broken = table->broken || certain;
        give_up_guess(loader, table, (Clashes){0});
        return;
    }
    table->key_kind = numbers ? KEY_NUMBERS : KEY_TEXT;
    EACH (Column *, part, table->key)
        table->broken = table->broken || (*part)->broken;
    Clashes clashes =
        numbers ? index_numbers(loader, table, certain) : index_names(loader, table, first, certain);
    if (clashes.count && !certain)
        give_up_guess(loader, table, clashes);
    else if (!numbers)
        use_as_names(loader, table, first);
}

static void settle_key(KeyMaker *maker, Table *table)
{
    Loader *loader = maker->loader;
    Context *context = loader->context;
    if (maker->progress[table->index] != KEY_UNSETTLED || !table->columns.count)
        return;
    maker->progress[table->index] = KEY_SETTLING;
    bool certain = choose_key(loader, table);
    if (table->key.count)
        index_key(maker, table, certain);
    if (table->role != ROLE_DATA && table->role != ROLE_STEPS && !table->names && !table->broken) {
        error_at(context, table->header, "`%s` needs a column `id`", table->name);
        offer_data_role(loader, table);
        table->broken = true;
    }
    Cell names = column_setting(context, loader->pack->settings, table->name, NULL, SETTING_NAMES);
    if (!names.text && !table->names) {
        names = pack_setting(context, loader->pack->settings, SETTING_NAMES);
        if (names.text && !find_column(table, names.text))
            names.text = NULL;
    }
    if (names.text && same_name(names.text, "none"))
        names.text = NULL;
    Column *column = names.text ? column_named_in(loader, table, names) : NULL;
    if (column && column != table->names && (table->names || column->values)) {
        error_at(context, names.span,
                 table->names ? "the rows of `%s` have names already, from their key"
                              : "`names` takes a column that is no part of the key of `%s`",
                 table->name);
    } else if (column && !table->names) {
        index_names(loader, table, column, true);
        use_as_names(loader, table, column);
    }
    maker->progress[table->index] = KEY_SETTLED;
}

void settle_keys(Loader *loader)
{
    KeyMaker maker = {loader, NEW_ARRAY(loader->context->arena, Progress, loader->pack->tables.count)};
    EACH (Table *, table, loader->pack->tables)
        settle_key(&maker, *table);
}

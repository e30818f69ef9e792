#include "schema/model.h"

#include "schema/literals.h"

/* Short lists of choices are spelled out in messages. */
enum { MOST_CHOICES_SHOWN = 8 };

Table *find_table(const Pack *pack, const char *name)
{
    Index index = name_map_find(&pack->tables_by_name, name);
    return index == NO_INDEX ? NULL : pack->tables.at[index];
}

Column *find_column(const Table *table, const char *name)
{
    Index index = name_map_find(&table->columns_by_name, name);
    return index == NO_INDEX ? NULL : table->columns.at[index];
}

Index find_group(const Table *kinds, const char *name)
{
    for (Index i = 0; i < kinds->groups.count; i++)
        if (same_name(kinds->groups.at[i].name, name))
            return i;
    return NO_INDEX;
}

int compare_keys(const Table *table, Index a, Index b)
{
    EACH (Column *const, part, table->key) {
        int64_t left = (*part)->values[a].number, right = (*part)->values[b].number;
        if (left != right)
            return left < right ? -1 : 1;
    }
    return 0;
}

Index find_row_by_numbers(const Table *table, const int64_t *key)
{
    size_t low = 0, high = table->row_count;
    while (low < high) {
        size_t middle = (low + high) / 2, part = 0;
        Index row = table->by_key[middle];
        while (part < table->key.count && table->key.at[part]->values[row].number == key[part])
            part++;
        if (part == table->key.count)
            return row;
        if (table->key.at[part]->values[row].number < key[part])
            low = middle + 1;
        else
            high = middle;
    }
    return NO_INDEX;
}

Index find_row(const Table *table, const char *key)
{
    int64_t number;
    if (table->key_kind == KEY_NUMBERS && table->key.count == 1) {
        const Type *type = table->key.at[0]->type;
        bool known = true;
        if (type->kind == TYPE_ROW)
            number = find_row(type->table, key);
        else if (type->kind == TYPE_ENUM)
            number = name_map_find(&type->enumeration->by_name, key);
        else
            known = read_scaled(key, type->decimals, &number);
        Index row = known ? find_row_by_numbers(table, &number) : NO_INDEX;
        if (row != NO_INDEX)
            return row;
    }
    if (table->key_kind == KEY_POSITION && !table->names)
        return read_scaled(key, 0, &number) && number >= 0 && (size_t)number < table->row_count
                   ? (Index)number
                   : NO_INDEX;
    return name_map_find(&table->by_name, key);
}

bool can_be_referred_to(const Table *table)
{
    return table->names || table->key.count <= 1;
}

const char *row_label(Arena *arena, const Table *table, Index row)
{
    if (table->names)
        return table->names->values[row].text;
    if (table->key_kind == KEY_POSITION)
        return format(arena, "%u", (unsigned)row);
    Strings parts = {0};
    EACH (Column *const, part, table->key)
        PUSH(arena, parts, (*part)->written[row].text);
    return join(arena, &parts, ", ", ", ");
}

Span row_span(const Table *table, Index row)
{
    return (table->key.count ? table->key.at[0] : table->columns.at[0])->written[row].span;
}

static const Value *value_in(const Table *table, const char *name, Index row)
{
    const Column *column = find_column(table, name);
    return column && column->filled[row] ? &column->values[row] : NULL;
}

Cell optional_cell(const Table *table, const char *column, Index row)
{
    const Value *value = value_in(table, column, row);
    if (!value)
        return (Cell){0};
    Cell written = find_column(table, column)->written[row];
    /* A default has no cell of its own to point into. */
    return written.text == value->text ? written : (Cell){value->text, {written.span.start, 0}};
}

const List *list_in(const Table *table, const char *column, Index row)
{
    static const List empty;
    const Value *value = value_in(table, column, row);
    return value ? value->list : &empty;
}

int64_t number_in(const Table *table, const char *column, Index row)
{
    const Value *value = value_in(table, column, row);
    return value ? value->number : 0;
}

bool is_used(const Table *table, const char *name)
{
    const Column *column = find_column(table, name);
    return column && memchr(column->filled, true, table->row_count);
}

bool is_only_a_key(const Column *column)
{
    const Table *table = column->table;
    return column == table->names && table->key_kind == KEY_TEXT &&
           (same_text(column->name, "id") || table->role != ROLE_DATA);
}

bool list_has(const List *list, int64_t member)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->at[i].number == member)
            return true;
    return false;
}

bool is_collection(const Type *type)
{
    return type->kind == TYPE_LIST || type->kind == TYPE_SET || type->kind == TYPE_MAP ||
           type->kind == TYPE_MODS;
}

bool holds_text(const Type *type)
{
    return single_of(type)->kind == TYPE_TEXT;
}

const Numbering *numbering_of(const Table *table, const Enumeration *enumeration)
{
    return enumeration ? &enumeration->numbering : &table->numbering;
}

size_t id_count(const Table *table, const Enumeration *enumeration)
{
    const Numbering *numbering = numbering_of(table, enumeration);
    return numbering->ids ? numbering->count : enumeration ? enumeration->values.count : table->row_count;
}

size_t domain_size(const Type *type)
{
    return id_count(type->table, type->enumeration);
}

void offer_keys(Nearest *nearest, const Table *table)
{
    for (Index row = 0; table->names && row < table->row_count; row++)
        nearest_offer(nearest, table->names->written[row].text);
}

bool suggest_table(Context *context, const Pack *pack, const char *name)
{
    Nearest nearest = {.wanted = name};
    EACH (Table *const, table, pack->tables) {
        nearest_offer(&nearest, (*table)->name);
        EACH (const Group, group, (*table)->groups)
            nearest_offer(&nearest, group->name);
    }
    return help_nearest(context, &nearest);
}

bool suggest_column(Context *context, const Table *table, const char *name)
{
    Nearest nearest = {.wanted = name};
    EACH (Column *const, column, table->columns)
        nearest_offer(&nearest, (*column)->name);
    return help_nearest(context, &nearest);
}

static void suggest_among(Context *context, const Cell *choices, size_t count, const char *name)
{
    Nearest nearest = {.wanted = name};
    Strings all = {0};
    for (size_t i = 0; i < count && context->latest; i++) {
        nearest_offer(&nearest, choices[i].text);
        if (count <= MOST_CHOICES_SHOWN)
            PUSH(context->arena, all, quoted(context, choices[i].text));
    }
    if (!help_nearest(context, &nearest) && all.count)
        help(context, "it has %s", join(context->arena, &all, ", ", " and "));
}

void report_no_row(Context *context, Span span, const Table *table, const char *name)
{
    if (table->broken)
        return;
    if (table->absent) {
        error_at(context, span, "%s needs a table of %s, and the pack has none", quoted(context, name),
                 table->name);
        return;
    }
    error_at(context, span, "`%s` has no row %s", table->name, quoted(context, name));
    if (table->names)
        suggest_among(context, table->names->written, table->row_count, name);
}

void report_no_value(Context *context, Span span, const Enumeration *enumeration, const char *name)
{
    error_at(context, span, "`%s` has no value %s", enumeration->name, quoted(context, name));
    suggest_among(context, enumeration->values.at, enumeration->values.count, name);
}

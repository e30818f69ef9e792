/* Secondary indexes: a table's rows in the order of one column. */
#include "schema/loader.h"

#include <stdlib.h>

typedef struct {
    Value value;
    Index row;
} Entry;

static int by_number(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    if (a->value.number != b->value.number)
        return a->value.number < b->value.number ? -1 : 1;
    return a->row < b->row ? -1 : 1;
}

static int by_text(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = strcmp(a->value.text, b->value.text);
    return order ? order : a->row < b->row ? -1 : 1;
}

void index_column(Loader *loader, Column *column)
{
    Context *context = loader->context;
    Cell setting = draft_of(column)->index;
    if (!setting_is_yes(context, setting) || column->broken)
        return;
    if (column->type->kind > TYPE_ROW && column->type->kind != TYPE_TEXT) {
        error_at(context, setting.span, "`%s` cannot have an index", column->name);
        help(context, "an index is for a number, a bool, a char, an enum, a reference or text");
        return;
    }
    Entry *entries = NEW_ARRAY(context->arena, Entry, column->table->row_count);
    size_t count = 0;
    for (Index row = 0; row < column->table->row_count; row++)
        if (column->filled[row])
            entries[count++] = (Entry){column->values[row], row};
    qsort(entries, count, sizeof *entries, column->type->kind == TYPE_TEXT ? by_text : by_number);
    column->by_value = NEW_ARRAY(context->arena, Index, count);
    column->indexed_count = count;
    for (size_t i = 0; i < count; i++)
        column->by_value[i] = entries[i].row;
}

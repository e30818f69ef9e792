/* Prints what only a locked pack has: rows whose ids are in another order, and gaps between them. */
#include "emit/emitter.h"

#include <stdlib.h>

int64_t stored_number(const Type *type, Value value)
{
    return type->kind == TYPE_ROW || type->kind == TYPE_ENUM
               ? id_of(numbering_of(type->table, type->enumeration), (Index)value.number)
               : value.number;
}

typedef struct {
    const Columns *by;
    Index row, id;
} OrderedRow;

static int by_stored_values(const void *left, const void *right)
{
    const OrderedRow *a = left, *b = right;
    EACH (Column *const, column, *a->by) {
        const Type *type = (*column)->type;
        Value x = (*column)->values[a->row], y = (*column)->values[b->row];
        int order = type->kind == TYPE_TEXT ? strcmp(x.text, y.text)
                                            : (stored_number(type, x) > stored_number(type, y)) -
                                                  (stored_number(type, x) < stored_number(type, y));
        if (order)
            return order;
    }
    return a->id < b->id ? -1 : 1;
}

const Index *in_stored_order(Arena *arena, const Columns *by, const Index *rows, size_t count)
{
    const Numbering *numbering = &by->at[0]->table->numbering;
    bool is_locked = numbering->is_locked;
    EACH (Column *const, column, *by)
        is_locked = is_locked || (*column)->type->kind == TYPE_ROW || (*column)->type->kind == TYPE_ENUM;
    if (!is_locked)
        return rows;
    OrderedRow *ordered = NEW_ARRAY(arena, OrderedRow, count);
    Index *result = NEW_ARRAY(arena, Index, count);
    for (size_t i = 0; i < count; i++)
        ordered[i] = (OrderedRow){by, rows[i], id_of(numbering, rows[i])};
    qsort(ordered, count, sizeof *ordered, by_stored_values);
    for (size_t i = 0; i < count; i++)
        result[i] = ordered[i].row;
    return result;
}

typedef struct {
    int64_t key;
    const Value *values;
} OrderedEntry;

static int by_key(const void *left, const void *right)
{
    return ((const OrderedEntry *)left)->key < ((const OrderedEntry *)right)->key ? -1 : 1;
}

const List *entries_in_stored_order(Arena *arena, const Type *type, const List *list)
{
    const Type *key = type->kind == TYPE_MAP ? type->key : type->kind == TYPE_SET ? type->element : NULL;
    if (!key || key->kind < TYPE_ENUM || list->count < 2 || !numbering_of(key->table, key->enumeration)->ids)
        return list;
    size_t width = type->kind == TYPE_MAP ? 2 : 1;
    OrderedEntry *ordered = NEW_ARRAY(arena, OrderedEntry, list->count);
    List *result = arena_alloc(arena, 1, sizeof(List) + list->count * width * sizeof(Value));
    for (size_t i = 0; i < list->count; i++)
        ordered[i] = (OrderedEntry){stored_number(key, list->at[i * width]), &list->at[i * width]};
    qsort(ordered, list->count, sizeof *ordered, by_key);
    for (; result->count < list->count; result->count++)
        memcpy(&result->at[result->count * width], ordered[result->count].values, width * sizeof(Value));
    return result;
}

const char *count_without_gaps(Arena *arena, const IdNames *ids)
{
    return has_gaps(ids)
               ? format(arena, "(%s - %s)", ids->count, number_text(arena, (int64_t)(ids->size - ids->used)))
               : ids->count;
}

const char *id_at_position(Emitter *emitter, const Table *table, const char *position)
{
    const IdNames *ids = ids_of(emitter, table, NULL);
    const char *name;
    Index row = 0;
    while (row < table->row_count && id_of(&table->numbering, row) == row)
        row++;
    if (row == table->row_count)
        return position;
    if (is_new_helper(emitter, format(emitter->arena, "sc_%s_in_row_order", ids->type), &name)) {
        putf(&emitter->helpers, "\nstatic const SC_ROM %s %s[] = {\n", ids->type, name);
        for (row = 0; row < table->row_count; row++)
            putf(&emitter->helpers, "    %s,\n", member_text(emitter, ids, row));
        put(&emitter->helpers, "};\n");
        count_bytes(&names_of(emitter, table)->extras[EXTRA_LOOKUPS],
                    table->row_count * (size_t)storage_for(point(none_id(ids->size)))->bytes);
    }
    return format(emitter->arena, "%s[%s]", name, position);
}

static void put_exists(const IdNames *ids, bool define, Buffer *out)
{
    if (!ids->exists)
        return;
    putf(out, define ? "\nint %s(%s id)\n{\n" : "int %s(%s id);\n", ids->exists, ids->type);
    if (!define)
        return;
    put(out, has_gaps(ids) ? "    switch (id) {\n" : "");
    for (Index id = 0; id < ids->size; id++)
        if (member_with(ids->numbering, id) == NO_INDEX)
            putf(out, "    case %s: return 0;\n", number_text(out->arena, id));
    PUT_PATTERN(out,
                has_gaps(ids) ? "    default: return id < $0;\n    }\n}\n"
                : ids->size   ? "    return id < $0;\n}\n"
                              : "    (void)id;\n    return 0;\n}\n",
                ids->count);
}

void put_exists_functions(const Emitter *emitter, const Table *table, bool define, Buffer *out)
{
    put_exists(&names_of(emitter, table)->ids, define, out);
    for (size_t i = 0; i < emitter->pack->enumerations.count; i++)
        if (emitter->enums[i].home == table)
            put_exists(&emitter->enums[i], define, out);
}

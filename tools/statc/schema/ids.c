#include "schema/ids.h"

#include "schema/literals.h"

bool has_keys(const Table *table)
{
    return table->names || table->key_kind != KEY_POSITION;
}

bool has_ids(const Table *table)
{
    return table->role != ROLE_FORMULAS && table->role < ROLE_STEPS && !table->as_charmap;
}

bool has_value_ids(const Enumeration *enumeration)
{
    return !same_text(enumeration->name, "was");
}

/* A character has its code after it, since as names `a` and `A` are one. */
const char *key_part_text(Arena *arena, const Type *type, Value value)
{
    const char *text = value_text(arena, type, value);
    return type->kind == TYPE_CHAR ? format(arena, "%s (%d)", text, (int)value.number) : text;
}

const char *row_key(Arena *arena, const Table *table, Index row)
{
    return row_key_under(arena, table, row, NULL);
}

const char *row_key_under(Arena *arena, const Table *table, Index row, const char **const *aliases)
{
    if (aliases && aliases[table->index] && aliases[table->index][row])
        return aliases[table->index][row];
    if (table->key_kind != KEY_NUMBERS)
        return row_label(arena, table, row);
    Buffer key = {.arena = arena};
    EACH (Column *const, part, table->key) {
        const Type *type = (*part)->type;
        Value value = (*part)->values[row];
        put(&key, part == table->key.at ? "" : ", ");
        put(&key, type->kind == TYPE_ROW ? row_key_under(arena, type->table, (Index)value.number, aliases)
                                         : key_part_text(arena, type, value));
    }
    return buffer_text(&key);
}

const char *comparable_key(Arena *arena, const Table *table, const char *key)
{
    if (table->key_kind != KEY_NUMBERS || !strchr(key, '-'))
        return key;
    char *copy = copy_text(arena, key, strlen(key));
    for (char *at = copy; *at; at++)
        if (*at == '-' && (at == copy || at[-1] == ' '))
            *at = '~';
    return copy;
}

const char *enumeration_name(Arena *arena, const Enumeration *enumeration)
{
    return format(arena, "%s.%s", enumeration->table ? enumeration->table->name : "kinds", enumeration->name);
}

/* Outside the rules `was` is ordinary data too, so it is read as written, whatever its type. */
Cells old_keys(Context *context, const Table *table, Index row)
{
    const Column *was = find_column(table, "was");
    return was && was != table->names && table->key_kind != KEY_NUMBERS &&
                   (was->filled[row] || was->type->kind == TYPE_IGNORE) &&
                   !same_text(was->written[row].text, "-")
               ? split_cell(context, was->written[row], ",")
               : (Cells){0};
}

#include "emit/json.h"

void put_json_string(Buffer *out, const char *text)
{
    put_char(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            put_char(out, '\\');
        if (*text == '\n')
            put(out, "\\n");
        else if ((unsigned char)*text < ' ')
            putf(out, "\\u%04x", (unsigned)*text);
        else
            put_char(out, *text);
    }
    put_char(out, '"');
}

/* A row with no name is its key, which may be a number. */
static bool is_number(const Type *type)
{
    const Table *table = type->kind == TYPE_ROW ? type->table : NULL;
    return table ? !table->names && (!table->key.count || is_number(table->key.at[0]->type))
                 : type->kind == TYPE_NUMBER;
}

static void put_single(Buffer *out, const Type *type, Value value)
{
    if (type->kind == TYPE_BOOL)
        put(out, value.number ? "true" : "false");
    else if (type->kind == TYPE_ROW && !type->table->names && type->table->key.count)
        put_single(out, type->table->key.at[0]->type, type->table->key.at[0]->values[value.number]);
    else if (type->kind == TYPE_NUMBER && !type->decimals)
        put_integer(out, value.number);
    else if (is_number(type))
        put(out, value_text(out->arena, type, value));
    else
        put_json_string(out, value_text(out->arena, type, value));
}

static void put_collection(Buffer *out, const Type *type, const List *list)
{
    put_char(out, type->kind == TYPE_MAP ? '{' : '[');
    for (size_t i = 0; list && i < list->count; i++) {
        put(out, i ? ", " : "");
        if (type->kind == TYPE_MODS) {
            put_json_string(out, entry_text(out->arena, type, list, i));
        } else if (type->kind == TYPE_MAP) {
            put_json_string(out, value_text(out->arena, type->key, list->at[2 * i]));
            put(out, ": ");
            put_single(out, type->element, list->at[2 * i + 1]);
        } else {
            put_single(out, type->element, list->at[i]);
        }
    }
    put_char(out, type->kind == TYPE_MAP ? '}' : ']');
}

static void put_row(Buffer *out, const Table *table, Index row, bool raw)
{
    const char *joint = "";
    put_char(out, '{');
    EACH (Column *const, each, table->columns) {
        const Column *column = *each;
        if (raw ? !column->written[row].span.start : column->type->kind == TYPE_IGNORE)
            continue;
        put(out, joint);
        joint = ", ";
        put_json_string(out, raw ? column->header.text : column->name);
        put(out, ": ");
        if (raw)
            put_json_string(out, column->written[row].text);
        else if (is_collection(column->type))
            put_collection(out, column->type, column->filled[row] ? column->values[row].list : NULL);
        else if (column->filled[row])
            put_single(out, column->type, column->values[row]);
        else
            put(out, "null");
    }
    put_char(out, '}');
}

void print_json(Arena *arena, const Pack *pack, bool raw, FILE *stream)
{
    Buffer out = {.arena = arena};
    EACH (Table *const, each, pack->tables) {
        const Table *table = *each;
        put(&out, table->index ? ",\n" : "{\n");
        put_json_string(&out, table->name);
        put(&out, ": [");
        for (Index row = 0; row < table->row_count; row++) {
            put(&out, row ? ",\n  " : "\n  ");
            put_row(&out, table, row, raw);
            fwrite(out.at, 1, out.length, stream);
            out.length = 0;
        }
        put(&out, table->row_count ? "\n]" : "]");
    }
    fprintf(stream, "%s\n}\n", buffer_text(&out));
}

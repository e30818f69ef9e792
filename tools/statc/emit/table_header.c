/* Prints a table's header: its ids, its row type and its accessors. */
#include "emit/emitter.h"

#include "schema/charmaps.h"

static void put_ids(Emitter *emitter, const IdNames *ids, Buffer *out)
{
    Wide none = none_id(ids->size);
    putf(out, "\ntypedef %s %s;\n", storage_for(point(none))->name, ids->type);
    if (ids->members) {
        put(out, "enum {\n");
        for (Index id = 0; id < ids->size; id++) {
            Index member = member_with(ids->numbering, id);
            if (member != NO_INDEX)
                PUT_PATTERN(out, ids->exists ? "    $0 = $1,\n" : "    $0,\n", ids->members[member],
                            ids->exists ? number_text(out->arena, id) : NULL);
        }
        bool ends_with_gap = ids->size && member_with(ids->numbering, (Index)ids->size - 1) == NO_INDEX;
        PUT_PATTERN(out, ends_with_gap ? "    $0 = $1\n};\n" : "    $0\n};\n", ids->count,
                    number_text(out->arena, (int64_t)ids->size));
    } else {
        putf(out, "#define %s %s\n", ids->count, number_text(emitter->arena, (int64_t)ids->size));
    }
    putf(out, "#define %s %s\n", ids->none,
         none == UINT8_MAX    ? "255"
         : none == UINT16_MAX ? "0xFFFFu"
                              : "0xFFFFFFFFu");
}

static void put_mod_type(Emitter *emitter, Buffer *out)
{
    PUT_PATTERN(out,
                "\n/* A modifier adds its amount to one of a creature's bonuses. */\n"
                "typedef $0 sc_bonus_id;\n"
                "typedef struct {\n    sc_bonus_id bonus;\n    $1 amount;\n} sc_mod;\n",
                storage_for(point((Wide)emitter->rules->bonuses.count))->name,
                storage_for(mod_amounts(emitter->rules))->name);
}

/* These come before a header includes any other, so that tables can refer to each other. */
void put_table_ids(Emitter *emitter, const Table *table, Buffer *out)
{
    put_ids(emitter, &names_of(emitter, table)->ids, out);
    for (size_t i = 0; i < emitter->pack->enumerations.count; i++)
        if (emitter->enums[i].home == table)
            put_ids(emitter, &emitter->enums[i], out);
    if (table->role == ROLE_STATS && emitter->rules->bonuses.count)
        put_mod_type(emitter, out);
}

static void put_column_types(Emitter *emitter, const Column *column, Buffer *out)
{
    Arena *arena = emitter->arena;
    const ColumnNames *names = column_names(emitter, column);
    const Type *type = column->type, *single = single_of(type);
    if (single->kind == TYPE_DICE)
        PUT_PATTERN(out, "\ntypedef struct {\n    $0 count, sides;\n    $1 bonus;\n} $2;\n",
                    storage_for(point(wide_max(single->most_dice, single->most_sides)))->name,
                    storage_for(hull((Range){single->low, single->high}, point(0)))->name, names->value_type);
    if (single->kind == TYPE_SYMBOL)
        PUT_PATTERN(out, "\n#ifndef $0\n#define $0 int\n#endif\n", names->value_type);
    if (type->kind == TYPE_MAP)
        PUT_PATTERN(out, "\ntypedef struct {\n    $0;\n    $1;\n} $2;\n",
                    declare(arena, single_type(emitter, column, type->key), "key"),
                    declare(arena, single_type(emitter, column, single), "value"), names->entry_type);
}

static void put_array(Emitter *emitter, const Table *table, const Array *array, Buffer *out)
{
    if (!array->is_column) {
        put(out, "\ntypedef struct {\n");
        EACH (const Field, field, array->fields) {
            const ColumnNames *names = column_names(emitter, field->column);
            putf(out, "    %s;\n",
                 declare_field(emitter, field, field->is_flag ? names->flag : names->field));
        }
        putf(out, "} %s;\n\n", array->type);
    } else if (array->type) {
        putf(out, "typedef %s;\n", declare_field(emitter, array->fields.at, array->type));
    }
    putf(out, "extern %s;\n", declare_array(emitter, table, array));
}

/* In the expression, `$0` stands for the row. */
static void put_macro(Buffer *out, const char *name, const char *expression)
{
    const char *parameter = strstr(expression, "].id") ? "row" : "id";
    putf(out, "#define %s(%s) (", name, parameter);
    PUT_PATTERN(out, expression, parameter);
    put(out, ")\n");
}

/* The column that `_key` reads, or NULL if it reads the array of keys. */
static const Column *key_column(const Emitter *emitter, const Table *table)
{
    if (table->key_kind == KEY_NUMBERS && table->key.count == 1)
        return table->key.at[0];
    return names_of(emitter, table)->ids.keys ? NULL : table->names;
}

static void put_keys(Emitter *emitter, const IdNames *ids, const Enumeration *enumeration, Buffer *out)
{
    putf(out, "\nextern %s;\n", declare_keys(emitter, ids, enumeration));
    if (enumeration || !key_column(emitter, ids->home))
        put_macro(out, ids->key, format(out->arena, "%s[$0]", ids->keys));
}

static const char *filled_test(Emitter *emitter, const Column *column)
{
    Arena *arena = emitter->arena;
    const ColumnNames *names = column_names(emitter, column);
    const Type *type = column->type;
    if (names->flag)
        return names->flag_cell;
    if (type->kind == TYPE_TEXT && column->charmap)
        return format(arena, "(uint8_t)%s[0] != %s", names->cell,
                      names_of(emitter, column->charmap->table)->terminator);
    if (type->kind == TYPE_TEXT)
        return format(arena, "%s[0] != 0", names->cell);
    if (is_collection(type) && type->kind != TYPE_SET)
        return format(arena, "%s.count != 0", names->cell);
    return format(arena, "%s != %s", names->cell, none_text(emitter, type));
}

static void put_accessors(Emitter *emitter, const Column *column, Buffer *out)
{
    const ColumnNames *names = column_names(emitter, column);
    put_macro(out, names->accessor, names->cell);
    if (column == key_column(emitter, column->table) &&
        names->accessor != names_of(emitter, column->table)->ids.key)
        put_macro(out, names_of(emitter, column->table)->ids.key, names->cell);
    if (names->is_filled && (column->type->kind != TYPE_SET || set_words(column->type) <= 1))
        put_macro(out, names->is_filled, filled_test(emitter, column));
}

/* Adds a blank line and the text, if there is any. */
static void put_paragraph(Buffer *out, Buffer *text)
{
    if (text->length)
        putf(out, *buffer_text(text) == '\n' ? "%s" : "\n%s", buffer_text(text));
    text->length = 0;
}

void put_table_declarations(Emitter *emitter, const Table *table, Buffer *out)
{
    const TableNames *names = names_of(emitter, table);
    Buffer paragraph = {.arena = emitter->arena};
    EACH (Column *const, column, table->columns)
        if (column_names(emitter, *column)->accessor)
            put_column_types(emitter, *column, out);
    EACH (const Array, array, names->arrays)
        put_array(emitter, table, array, &paragraph);
    put_packed_readers(emitter, table, false, &paragraph);
    put_paragraph(out, &paragraph);
    EACH (Column *const, column, table->columns)
        if (column_names(emitter, *column)->accessor)
            put_accessors(emitter, *column, &paragraph);
    put_paragraph(out, &paragraph);
    if (names->ids.keys)
        put_keys(emitter, &names->ids, NULL, out);
    EACH (Enumeration *const, enumeration, emitter->pack->enumerations)
        if (emitter->enums[(*enumeration)->index].home == table)
            put_keys(emitter, &emitter->enums[(*enumeration)->index], *enumeration, out);
    put_table_functions(emitter, table, false, &paragraph);
    put_draws(emitter, table, false, &paragraph);
    put_paragraph(out, &paragraph);
}

/* Prints a table's header: its ids, its row type and its accessors. */
#include "emit/emitter.h"

static void put_ids(Emitter *emitter, const IdNames *ids, Buffer *out)
{
    Wide none = none_id(ids->size);
    putf(out, "\ntypedef %s %s;\n", storage_for(point(none))->name, ids->type);
    if (ids->members) {
        put(out, "enum {\n");
        for (size_t i = 0; i < ids->size; i++)
            PUT_PATTERN(out, "    $0,\n", ids->members[i]);
        putf(out, "    %s\n};\n", ids->count);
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
    const Type *type = column->type, *single = type->element ? type->element : type;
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

/* C has no empty arrays, so a table with no rows has one of zeros. */
static const char *length_of(const IdNames *ids)
{
    return ids->size ? ids->count : "1";
}

static void put_array(Emitter *emitter, const TableNames *names, const Array *array, Buffer *out)
{
    if (!array->fields.count && !array->has_key)
        return;
    put(out, "\ntypedef struct {\n");
    if (array->has_key)
        putf(out, "    %s;\n", declare_keys(emitter, &names->ids, NULL, "key"));
    EACH (const Field, field, array->fields)
        putf(out, "    %s;\n", declare_field(emitter, field));
    PUT_PATTERN(out, "} $0;\n\nextern const $0 $1[$2];\n", array->type, array->name, length_of(&names->ids));
}

static void put_keys(Emitter *emitter, const IdNames *ids, const Enumeration *enumeration, Buffer *out)
{
    const char *array = format(emitter->arena, "%s[%s]", ids->keys, length_of(ids));
    PUT_PATTERN(out, "\nextern $0;\n#define $1(id) ($2[id])\n",
                declare_keys(emitter, ids, enumeration, array), ids->key, ids->keys);
}

static void put_accessor(Buffer *out, const char *name, const char *array, const char *field,
                         const char *rest)
{
    PUT_PATTERN(out, "#define $0($1) ($2[$1].$3$4)\n", name, same_text(field, "id") ? "row" : "id", array,
                field, rest);
}

static void put_accessors(Emitter *emitter, const Column *column, Buffer *out)
{
    const ColumnNames *names = column_names(emitter, column);
    const Table *table = column->table;
    const Type *type = column->type;
    put_accessor(out, names->accessor, names->array, names->field, "");
    if (table->key_kind == KEY_POSITION ? column == table->names
                                        : table->key.count == 1 && table->key.at[0] == column)
        put_accessor(out, names_of(emitter, table)->ids.key, names->array, names->field, "");
    if (!names->is_filled || (type->kind == TYPE_SET && set_words(type) > 1))
        return;
    const char *test = names->flag ? ""
                       : type->kind == TYPE_ROW || type->kind == TYPE_ENUM
                           ? format(emitter->arena, " != %s", none_text(emitter, type))
                       : type->kind == TYPE_TEXT                       ? "[0] != 0"
                       : is_collection(type) && type->kind != TYPE_SET ? ".count != 0"
                                                                       : " != 0";
    put_accessor(out, names->is_filled, names->array, names->flag ? names->flag : names->field, test);
}

void put_table_declarations(Emitter *emitter, const Table *table, Buffer *out)
{
    const TableNames *names = names_of(emitter, table);
    EACH (Column *const, column, table->columns)
        if (column_names(emitter, *column)->array)
            put_column_types(emitter, *column, out);
    put_array(emitter, names, &names->rows, out);
    put_array(emitter, names, &names->texts, out);
    if (names->rows.fields.count || names->texts.name)
        put(out, "\n");
    if (names->texts.name)
        put_accessor(out, names->ids.key, names->texts.name, "key", "");
    EACH (Column *const, column, table->columns)
        if (column_names(emitter, *column)->array)
            put_accessors(emitter, *column, out);
    if (names->ids.keys)
        put_keys(emitter, &names->ids, NULL, out);
    EACH (Enumeration *const, enumeration, emitter->pack->enumerations)
        if (emitter->enums[(*enumeration)->index].home == table)
            put_keys(emitter, &emitter->enums[(*enumeration)->index], *enumeration, out);

    Buffer functions = {.arena = emitter->arena};
    put_table_functions(emitter, table, false, &functions);
    if (names->tooltip)
        putf(&functions, "const char *%s(%s id);\n", names->tooltip, names->ids.type);
    put_draws(emitter, table, false, &functions);
    if (functions.length)
        putf(out, "\n%s", buffer_text(&functions));
}

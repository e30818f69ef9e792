/* Chooses the C type of each column, and the array that holds it. */
#include "emit/emitter.h"

/* Every row has room for the longest of its inline lists; a longer one gets an array of its own. */
enum { LONGEST_INLINE_LIST = 8, LONGEST_INLINE_KEY = 63, POINTER_ALIGNMENT = 6 };

static bool names_nothing(const Type *type)
{
    return type && type->kind == TYPE_ROW && type->table->absent;
}

bool is_emitted(const Column *column)
{
    const Type *type = column->type;
    return type->kind < TYPE_SOURCE && !names_nothing(type) && !names_nothing(type->element) &&
           (type->kind != TYPE_MODS || type->longest);
}

bool is_inline_list(const Type *type)
{
    return type->longest <= LONGEST_INLINE_LIST;
}

size_t set_words(const Type *type)
{
    return (domain_size(type->element) + SET_WORD_BITS - 1) / SET_WORD_BITS;
}

const Storage *storage_of(const Type *type)
{
    switch (type->kind) {
    case TYPE_NUMBER:
        return storage_for(type->optional ? hull((Range){type->low, type->high}, point(0))
                                          : (Range){type->low, type->high});
    case TYPE_DICE:
        return storage_for(
            (Range){type->low, wide_max(type->high, wide_max(type->most_dice, type->most_sides))});
    case TYPE_STACKING: return storage_for((Range){STACKING_EXTEND, type->high});
    case TYPE_ENUM:
    case TYPE_ROW: return storage_for(point(none_id(domain_size(type))));
    case TYPE_SET:
        return storage_for(
            point(set_words(type) > 1 ? UINT32_MAX : ((Wide)1 << domain_size(type->element)) - 1));
    default: return storage_for(point(0));
    }
}

static int alignment_of(const Emitter *emitter, const Type *type)
{
    if (type->kind == TYPE_TEXT || type->kind == TYPE_SYMBOL ||
        (type->kind != TYPE_SET && !is_inline_list(type)))
        return POINTER_ALIGNMENT;
    if (type->kind == TYPE_MODS)
        return storage_for(mod_amounts(emitter->rules))->bytes;
    if (type->kind != TYPE_LIST && type->kind != TYPE_MAP)
        return storage_of(type)->bytes;
    return (int)wide_max(alignment_of(emitter, type->element),
                         type->key ? alignment_of(emitter, type->key) : 1);
}

const char *single_type(Emitter *emitter, const Column *column, const Type *type)
{
    switch (type->kind) {
    case TYPE_CHAR: return "char";
    case TYPE_TEXT: return TEXT_TYPE;
    case TYPE_ENUM:
    case TYPE_ROW: return ids_of(emitter, type->table, type->enumeration)->type;
    case TYPE_DICE:
    case TYPE_SYMBOL: return column_names(emitter, column)->value_type;
    default: return storage_of(type)->name;
    }
}

const char *entry_type(Emitter *emitter, const Column *column)
{
    const Type *type = column->type;
    if (type->kind != TYPE_MODS)
        return type->kind == TYPE_MAP ? column_names(emitter, column)->entry_type
                                      : single_type(emitter, column, type->element);
    ids_of(emitter, type->table, NULL);
    return "sc_mod";
}

const char *declare(Arena *arena, const char *type, const char *name)
{
    return format(arena, ends_with(type, "*") ? "%s%s" : "%s %s", type, name);
}

/* The qualifiers come last, since a symbol's type is a macro that may end in a `*`. */
const char *declare_const(Arena *arena, const char *type, const char *name)
{
    return declare(arena, type, format(arena, "const SC_ROM %s", name));
}

static bool is_slice(const Field *field)
{
    const Type *type = field->column->type;
    return !field->is_flag && is_collection(type) && type->kind != TYPE_SET;
}

static size_t inline_length(const Type *type)
{
    return type->longest ? type->longest : 1;
}

const char *declare_field(Emitter *emitter, const Field *field, const char *name)
{
    Arena *arena = emitter->arena;
    const Type *type = field->column->type;
    if (field->is_flag)
        return declare(arena, "uint8_t", name);
    if (type->kind == TYPE_SET && set_words(type) > 1)
        name = format(arena, "%s[%zu]", name, set_words(type));
    if (!is_slice(field))
        return declare(arena, single_type(emitter, field->column, type), name);
    const char *entries =
        is_inline_list(type) ? format(arena, "at[%zu]", inline_length(type)) : "const SC_ROM *at";
    return format(arena, "struct { %s count; %s; } %s", storage_for(point((Wide)type->longest))->name,
                  declare(arena, entry_type(emitter, field->column), entries), name);
}

/* C has no empty arrays, so a table with no rows has one of zeros. */
static const char *length_of(const IdNames *ids)
{
    return ids->size ? ids->count : "1";
}

const char *declare_array(Emitter *emitter, const Table *table, const Array *array)
{
    Arena *arena = emitter->arena;
    const char *name = format(arena, "%s[%s]", array->name, length_of(&names_of(emitter, table)->ids));
    return array->type ? format(arena, "const SC_ROM %s %s", array->type, name)
                       : declare_field(emitter, array->fields.at, format(arena, "const SC_ROM %s", name));
}

size_t key_width(const IdNames *ids, const Enumeration *enumeration)
{
    const Cell *keys = enumeration ? enumeration->values.at : ids->home->names->written;
    size_t longest = 0;
    for (size_t i = 0; i < ids->used; i++)
        longest = (size_t)wide_max((Wide)longest, (Wide)strlen(keys[i].text));
    return longest > LONGEST_INLINE_KEY ? 0 : longest + 1;
}

const char *declare_keys(Emitter *emitter, const IdNames *ids, const Enumeration *enumeration)
{
    const char *name = format(emitter->arena, "%s[%s]", ids->keys, length_of(ids));
    size_t width = key_width(ids, enumeration);
    return width ? format(emitter->arena, "const SC_ROM char %s[%zu]", name, width)
                 : declare_const(emitter->arena, TEXT_TYPE, name);
}

static Extent range_extent(const Emitter *emitter, Range range)
{
    return scalar_extent(emitter->target, (size_t)storage_for(range)->bytes);
}

static Extent single_extent(const Emitter *emitter, const Type *type)
{
    Extent dice = EMPTY_STRUCT;
    switch (type->kind) {
    case TYPE_TEXT: return scalar_extent(emitter->target, emitter->target->pointer_bytes);
    case TYPE_SYMBOL: return scalar_extent(emitter->target, emitter->target->int_bytes);
    case TYPE_DICE:
        extend(&dice, range_extent(emitter, point(wide_max(type->most_dice, type->most_sides))), 2);
        extend(&dice, range_extent(emitter, hull((Range){type->low, type->high}, point(0))), 1);
        return closed(dice);
    default: return range_extent(emitter, storage_of(type)->range);
    }
}

Extent entry_extent(const Emitter *emitter, const Type *type)
{
    Extent entry = EMPTY_STRUCT;
    if (type->kind == TYPE_MODS) {
        extend(&entry, range_extent(emitter, point((Wide)emitter->rules->bonuses.count)), 1);
        extend(&entry, range_extent(emitter, mod_amounts(emitter->rules)), 1);
        return closed(entry);
    }
    if (type->key)
        extend(&entry, single_extent(emitter, type->key), 1);
    extend(&entry, single_extent(emitter, type->element), 1);
    return closed(entry);
}

Extent field_extent(const Emitter *emitter, const Field *field)
{
    const Type *type = field->column->type;
    Extent whole = EMPTY_STRUCT;
    if (field->is_flag)
        return scalar_extent(emitter->target, 1);
    if (!is_slice(field)) {
        extend(&whole, single_extent(emitter, type),
               type->kind == TYPE_SET && set_words(type) > 1 ? set_words(type) : 1);
        return whole;
    }
    extend(&whole, range_extent(emitter, point((Wide)type->longest)), 1);
    if (is_inline_list(type))
        extend(&whole, entry_extent(emitter, type), inline_length(type));
    else
        extend(&whole, scalar_extent(emitter->target, emitter->target->pointer_bytes), 1);
    return closed(whole);
}

static void add_to_row(Emitter *emitter, const Column *column, bool is_flag)
{
    TableNames *table = names_of(emitter, column->table);
    ColumnNames *names = column_names(emitter, column);
    Array *array = table->texts.name && holds_text(column->type) ? &table->texts : &table->rows;
    const char *name = is_flag ? names->flag : names->field;
    *(is_flag ? &names->flag_cell : &names->cell) = format(emitter->arena, "%s[$0].%s", array->name, name);
    PUSH(emitter->arena, array->fields, (Field){column, is_flag, format(emitter->arena, "/* %s */ ", name)});
}

static void plan_rows(Emitter *emitter, const Table *table)
{
    static const int alignments[] = {8, POINTER_ALIGNMENT, 4, 2, 1};
    TableNames *table_names = names_of(emitter, table);
    for (size_t i = 0; i < COUNT_OF(alignments); i++)
        EACH (Column *const, column, table->columns) {
            const ColumnNames *names = column_names(emitter, *column);
            if (names->field && alignment_of(emitter, (*column)->type) == alignments[i])
                add_to_row(emitter, *column, false);
            if (names->flag && alignments[i] == 1)
                add_to_row(emitter, *column, true);
        }
    if (table_names->rows.fields.count)
        PUSH(emitter->arena, table_names->arrays, table_names->rows);
    if (table_names->texts.fields.count)
        PUSH(emitter->arena, table_names->arrays, table_names->texts);
}

static void add_column_array(Emitter *emitter, const Column *column, bool is_flag)
{
    ColumnNames *names = column_names(emitter, column);
    const char *accessor = is_flag ? names->is_filled : names->accessor;
    Array array = {.name = own_name(emitter, "sc_$0_column", accessor), .is_column = true};
    Field field = {column, is_flag, NULL};
    PUSH(emitter->arena, array.fields, field);
    if (is_slice(&field))
        array.type = own_name(emitter, "sc_$0_entries", accessor);
    *(is_flag ? &names->flag_cell : &names->cell) = format(emitter->arena, "%s[$0]", array.name);
    PUSH(emitter->arena, names_of(emitter, column->table)->arrays, array);
}

void plan_fields(Emitter *emitter, const Table *table)
{
    Layout layout = emitter->packs_all ? LAYOUT_PACKED : table->layout;
    if (layout == LAYOUT_ROWS) {
        plan_rows(emitter, table);
        return;
    }
    EACH (Column *const, column, table->columns) {
        const ColumnNames *names = column_names(emitter, *column);
        if (!names->field || (layout == LAYOUT_PACKED && pack_column(emitter, *column)))
            continue;
        add_column_array(emitter, *column, false);
        if (names->flag)
            add_column_array(emitter, *column, true);
    }
    close_packed_row(emitter, table);
}

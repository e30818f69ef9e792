/* Chooses the C type of each column, and the order of a row's fields. */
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
    case TYPE_TEXT: return "const char *";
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

const char *declare_field(Emitter *emitter, const Field *field)
{
    Arena *arena = emitter->arena;
    const Type *type = field->column->type;
    const ColumnNames *names = column_names(emitter, field->column);
    if (field->is_flag)
        return declare(arena, "uint8_t", names->flag);
    if (type->kind == TYPE_SET)
        return declare(arena, storage_of(type)->name,
                       set_words(type) > 1 ? format(arena, "%s[%zu]", names->field, set_words(type))
                                           : names->field);
    if (!is_collection(type))
        return declare(arena, single_type(emitter, field->column, type), names->field);
    const char *entries =
        is_inline_list(type) ? format(arena, "at[%zu]", type->longest ? type->longest : 1) : "const *at";
    return format(arena, "struct { %s count; %s; } %s", storage_for(point((Wide)type->longest))->name,
                  declare(arena, entry_type(emitter, field->column), entries), names->field);
}

const char *declare_keys(Emitter *emitter, const IdNames *ids, const Enumeration *enumeration,
                         const char *name)
{
    const Cell *keys = enumeration ? enumeration->values.at : ids->home->names->written;
    size_t longest = 0;
    for (size_t i = 0; i < ids->size; i++)
        longest = (size_t)wide_max((Wide)longest, (Wide)strlen(keys[i].text));
    bool is_array = ends_with(name, "]");
    if (longest > LONGEST_INLINE_KEY)
        return format(emitter->arena, "const char *%s%s", is_array ? "const " : "", name);
    return format(emitter->arena, "%schar %s[%zu]", is_array ? "const " : "", name, longest + 1);
}

static bool holds_text(const Type *type)
{
    return (type->element ? type->element : type)->kind == TYPE_TEXT;
}

static void add_field(Emitter *emitter, const Column *column, bool is_flag)
{
    TableNames *table = names_of(emitter, column->table);
    ColumnNames *names = column_names(emitter, column);
    Array *array = table->texts.name && holds_text(column->type) ? &table->texts : &table->rows;
    names->array = array->name;
    Field field = {column, is_flag,
                   format(emitter->arena, "/* %s */ ", is_flag ? names->flag : names->field)};
    PUSH(emitter->arena, array->fields, field);
}

void plan_fields(Emitter *emitter, const Table *table)
{
    static const int alignments[] = {8, POINTER_ALIGNMENT, 4, 2, 1};
    for (size_t i = 0; i < COUNT_OF(alignments); i++)
        EACH (Column *const, column, table->columns) {
            const ColumnNames *names = column_names(emitter, *column);
            if (names->field && alignment_of(emitter, (*column)->type) == alignments[i])
                add_field(emitter, *column, false);
            if (names->flag && alignments[i] == 1)
                add_field(emitter, *column, true);
        }
}

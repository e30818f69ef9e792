/* Reads the types that a schema declares. */
#include "schema/loader.h"

#include "base/input_limits.h"
#include "schema/load.h"

typedef struct {
    Loader *loader;
    Column *column;
    bool built_in; /* the text is from the built-in schema */
} TypeReader;

static const struct {
    const char *word;
    TypeKind kind;
    bool built_in;
} plain_types[] = {
    {"int", TYPE_NUMBER, false},    {"bool", TYPE_BOOL, false},    {"text", TYPE_TEXT, false},
    {"char", TYPE_CHAR, false},     {"dice", TYPE_DICE, false},    {"symbol", TYPE_SYMBOL, false},
    {"ignore", TYPE_IGNORE, false}, {"source", TYPE_SOURCE, true}, {"stacking", TYPE_STACKING, true},
    {"mods", TYPE_MODS, true},
};

Type *new_type(Loader *loader, TypeKind kind)
{
    Type *type = NEW(loader->context->arena, Type);
    /* The range is empty until a cell widens it. */
    *type = (Type){.kind = kind, .group = NO_INDEX, .low = INT64_MAX, .high = -INT64_MAX};
    type->table = kind == TYPE_MODS ? loader->pack->with_role[ROLE_STATS] : NULL;
    return type;
}

Type *row_type(Loader *loader, Table *table, const char *name_used)
{
    Type *type = new_type(loader, TYPE_ROW);
    type->table = table;
    type->group = find_group(table, name_used);
    return type;
}

Type *open_enum_type(Loader *loader, const Table *table, const char *name)
{
    Arena *arena = loader->context->arena;
    Type *type = new_type(loader, TYPE_ENUM);
    type->enumeration = NEW(arena, Enumeration);
    *type->enumeration = (Enumeration){
        .table = table, .name = name, .open = true, .index = (Index)loader->pack->enumerations.count};
    PUSH(arena, loader->pack->enumerations, type->enumeration);
    return type;
}

static Index add_value(Loader *loader, Enumeration *enumeration, Cell value)
{
    Arena *arena = loader->context->arena;
    Index earlier = name_map_add(arena, &enumeration->by_name, value.text, (Index)enumeration->values.count);
    if (earlier == NO_INDEX)
        PUSH(arena, enumeration->values, value);
    return earlier;
}

/* What the slots accept: their own names in their order, unless a cell says more. Items and slots share it.
 */
static Type *accepted_type(Loader *loader)
{
    const Table *slots = loader->pack->with_role[ROLE_SLOTS];
    Type *type = new_type(loader, TYPE_ENUM);
    if (!slots->names)
        return row_type(loader, loader->pack->with_role[ROLE_SLOTS], "");
    EACH (Enumeration *, known, loader->pack->enumerations)
        if ((*known)->table == slots && same_text((*known)->name, "accepts"))
            type->enumeration = *known;
    if (type->enumeration)
        return type;
    type = open_enum_type(loader, slots, "accepts");
    type->enumeration->open = false;
    Column *accepts = find_column(slots, "accepts");
    for (Index slot = 0; slot < slots->row_count; slot++) {
        if (!accepts || is_none(draft_of(accepts), accepts->written[slot].text)) {
            add_value(loader, type->enumeration, slots->names->written[slot]);
            continue;
        }
        Cells parts = split_cell(loader->context, accepts->written[slot], list_separator(draft_of(accepts)));
        EACH (const Cell, part, parts)
            add_value(loader, type->enumeration, *part);
        type->enumeration->open = true;
    }
    close_enumeration(loader, type);
    return type;
}

static Type *enum_type(const TypeReader *reader, Cell list, const char *name)
{
    Context *context = reader->loader->context;
    Type *type = open_enum_type(reader->loader, reader->column->table, name);
    Cells values = split_cell(context, list, ",");
    type->enumeration->open = !values.count;
    EACH (const Cell, value, values)
        if (!*value->text || add_value(reader->loader, type->enumeration, *value) != NO_INDEX) {
            error_at(context, value->span, "each value of an enum needs a name of its own");
            return NULL;
        }
    return type;
}

static Type *range_type(const TypeReader *reader, Cell text, Cell low, Cell high)
{
    Context *context = reader->loader->context;
    Type *type = new_type(reader->loader, TYPE_NUMBER);
    type->bounded = true;
    /* `0.0..1.0` keeps its one decimal. */
    const char *ends[] = {low.text, high.text};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *point = strchr(ends[i], '.');
        size_t decimals = (point ? strspn(point + 1, "0123456789") : 0) + (strchr(ends[i], '%') ? 2 : 0);
        if (decimals > (size_t)type->decimals && decimals <= MOST_DECIMALS)
            type->decimals = (int)decimals;
    }
    if (read_scaled(low.text, type->decimals, &type->low) &&
        read_scaled(high.text, type->decimals, &type->high) && type->low <= type->high)
        return type;
    error_at(context, text.span, "a range is two numbers with the lower first, as in `1..99`");
    return NULL;
}

bool is_type_word(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(plain_types); i++)
        if (!plain_types[i].built_in && same_name(name, plain_types[i].word))
            return true;
    return same_name(name, "enum") || same_name(name, "decimal") || same_name(name, "optional");
}

static Type *named_type(const TypeReader *reader, Cell text)
{
    Loader *loader = reader->loader;
    Context *context = loader->context;
    Nearest nearest = {.wanted = text.text};
    for (size_t i = 0; i < COUNT_OF(plain_types); i++)
        if (reader->built_in || !plain_types[i].built_in) {
            if (same_name(text.text, plain_types[i].word))
                return new_type(loader, plain_types[i].kind);
            nearest_offer(&nearest, plain_types[i].word);
        }
    if (reader->built_in && same_text(text.text, "slots.accepts"))
        return accepted_type(loader);
    for (Role role = 0; reader->built_in && role < ROLE_COUNT; role++)
        if (same_text(text.text, role_name(role)))
            return row_type(loader, loader->pack->with_role[role], "");
    Table *table = find_table(loader->pack, text.text);
    if (table)
        return row_type(loader, table, text.text);
    error_at(context, text.span, "%s is neither a type nor a table", quoted(context, text.text));
    if (!help_nearest(context, &nearest) && !suggest_table(context, loader->pack, text.text))
        help(context,
             "the types are int, LO..HI, decimal N, bool, text, char, dice, symbol, ignore, enum a,b, "
             "list of T, set of T, map of K to V and optional T");
    return NULL;
}

static Type *single_type(const TypeReader *reader, Cell text, const char *enum_name)
{
    Context *context = reader->loader->context;
    Cell low, high;
    if (take_word(context, &text, "enum"))
        return enum_type(reader, text, enum_name);
    if (take_word(context, &text, "decimal")) {
        Type *type = new_type(reader->loader, TYPE_NUMBER);
        size_t errors = context->error_count;
        if (!*text.text) {
            error_at(context, text.span, "`decimal` needs its number of decimals, as in `decimal 2`");
            return NULL;
        }
        type->decimals = (int)setting_number(context, text, 0, MOST_DECIMALS);
        return errors == context->error_count ? type : NULL;
    }
    if (split_pair(context, text, "..", &low, &high))
        return range_type(reader, text, low, high);
    return named_type(reader, text);
}

/* `last` is the last TypeKind that may stand here. */
static Type *inner_type(const TypeReader *reader, Cell text, const char *enum_name, TypeKind last)
{
    Type *type = single_type(reader, text, enum_name);
    if (!type || type->kind <= last)
        return type;
    error_at(reader->loader->context, text.span, "%s cannot be %s",
             quoted(reader->loader->context, text.text),
             last == TYPE_ROW ? "the key of a map" : "inside a list or a map");
    return NULL;
}

static Type *collection_type(const TypeReader *reader, TypeKind kind, Cell text)
{
    Context *context = reader->loader->context;
    const char *name = reader->column->name;
    Type *type = new_type(reader->loader, kind);
    Cell key;
    if (kind == TYPE_MAP) {
        if (!split_pair(context, text, " to ", &key, &text)) {
            error_at(context, text.span, "a map is written `map of K to V`");
            return NULL;
        }
        type->key = inner_type(reader, key, format(context->arena, "%s_key", name), TYPE_ROW);
    }
    type->element = inner_type(reader, text, name, TYPE_SYMBOL);
    if (kind == TYPE_SET && type->element && type->element->kind != TYPE_ENUM &&
        type->element->kind != TYPE_ROW) {
        error_at(context, text.span, "a set holds rows of a table or values of an enum");
        help(context, "for anything else, use `list of %s`", text.text);
        return NULL;
    }
    return type->element && (kind != TYPE_MAP || type->key) ? type : NULL;
}

Type *parse_type(Loader *loader, Column *column, Cell text)
{
    Context *context = loader->context;
    TypeReader reader = {loader, column, !text.span.start};
    bool optional = take_word(context, &text, "optional");
    Type *type = take_word(context, &text, "list of")  ? collection_type(&reader, TYPE_LIST, text)
                 : take_word(context, &text, "set of") ? collection_type(&reader, TYPE_SET, text)
                 : take_word(context, &text, "map of") ? collection_type(&reader, TYPE_MAP, text)
                                                       : single_type(&reader, text, column->name);
    if (type)
        type->optional = optional && !is_collection(type);
    return type;
}

const Type *parse_parameter_type(Context *context, const Pack *pack, Cell text)
{
    Loader loader = {.context = context, .pack = (Pack *)pack};
    Cell table_name, column_name;
    const Table *table =
        split_pair(context, text, ".", &table_name, &column_name) ? find_table(pack, table_name.text) : NULL;
    const Column *column = table ? find_column(table, column_name.text) : NULL;
    if (column)
        return column->broken ? NULL : column->type->element ? column->type->element : column->type;
    if (table) {
        error_at(context, column_name.span, "`%s` has no column %s", table->name,
                 quoted(context, column_name.text));
        suggest_column(context, table, column_name.text);
        return NULL;
    }
    if (starts_with(text.text, "enum")) {
        error_at(context, text.span, "a parameter takes an enum from a column, as in `mood:enemies.mood`");
        return NULL;
    }
    return parse_type(&loader, &(Column){.name = "parameter"}, text);
}

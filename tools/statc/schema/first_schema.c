/* Writes a schema for `statc infer`: reads the pack, adds the rows that mend what it found, and reads again.
 */
#include "schema/loader.h"

#include "schema/load.h"

#include <unistd.h>

/* A longer list of values would be no help to read, and a chore to keep. */
enum { MOST_VALUES_LISTED = 24 };

typedef struct {
    Loader loader; /* of the latest reading */
    Buffer *out;
    NameMap present; /* `target|setting` of each row */
} Writer;

static void put_escaped(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '|')
            put_char(out, '\\');
        put_char(out, *text);
    }
}

/* False if the schema has that setting already. `setting` is `name|value`. */
static bool claim(Writer *writer, const char *target, const char *setting)
{
    Arena *arena = writer->loader.context->arena;
    const char *key = format(arena, "%s|%.*s", target, (int)strcspn(setting, "|"), setting);
    return name_map_add(arena, &writer->present, key, 0) == NO_INDEX;
}

static void put_row(Writer *writer, const char *target, const char *setting)
{
    size_t name = strcspn(setting, "|") + 1;
    putf(writer->out, "%s|%.*s", target, (int)name, setting);
    put_escaped(writer->out, setting + name);
    put_char(writer->out, '\n');
}

static void put_reason(Writer *writer, const Message *cause)
{
    Context *context = writer->loader.context;
    put(writer->out, "# Loosened");
    if (cause && cause->span.start)
        putf(writer->out, " for %s:%zu", file_name_of(source_at(context, cause->span.start)->path),
             line_at(context, cause->span.start));
    putf(writer->out, ": %s\n", cause ? cause->text : "the table does not compile without this");
}

static bool put_fixes(Writer *writer)
{
    size_t before = writer->out->length;
    const Message *told = NULL;
    EACH (const Fix, fix, writer->loader.pack->settings->fixes)
        if (claim(writer, fix->target, fix->setting)) {
            if (!fix->cause || fix->cause != told)
                put_reason(writer, told = fix->cause);
            put_row(writer, fix->target, fix->setting);
        }
    return writer->out->length > before;
}

static const char *target_of(Arena *arena, const Column *column)
{
    return format(arena, "%s.%s", column->table->name, column->name);
}

static bool is_undeclared(Column *column)
{
    return !draft_of(column)->type.text && !column->built_in && !column->formula.text;
}

/* What `check` offers in place of a loose type, and would no longer say once the column has one. */
static void put_other_ways(Writer *writer, const Draft *draft, const char *setting)
{
    for (const Message *way = draft->problem; way; way = way->detail)
        if (way->severity == SEVERITY_HELP && strstr(way->text, "schema.tbl: ") &&
            !strstr(way->text, "|type|text`") && !strstr(way->text, setting))
            putf(writer->out, "# In place of the row below: %s\n", way->text);
    if (draft->meant && !same_text(draft->meant, draft->column.name))
        putf(writer->out, "# The rules do not read this column; if they should, call it `%s`\n",
             draft->meant);
}

/* The type that holds every cell as it is. */
static const char *loosest_type(Arena *arena, Column *column)
{
    const Draft *draft = draft_of(column);
    bool optional = false, whole_numbers = column->type->kind == TYPE_ROW;
    for (Index row = 0; row < column->table->row_count; row++) {
        int64_t number;
        if (is_none(draft, column->written[row].text))
            optional = !draft->fallback.text;
        else
            whole_numbers = whole_numbers && read_plain_digits(column->written[row].text, &number);
    }
    return format(arena, "type|%s%s", optional ? "optional " : "", whole_numbers ? "int" : "text");
}

/* Keys come first: what refers to a table may be right once its key is. */
static bool loosen_columns(Writer *writer, bool only_keys)
{
    Arena *arena = writer->loader.context->arena;
    size_t before = writer->out->length;
    EACH (Table *, table, writer->loader.pack->tables)
        EACH (Column *, each, *(only_keys ? &(*table)->key : &(*table)->columns)) {
            const Draft *draft = draft_of(*each);
            bool failed = (*each)->broken && (draft->bad_cells || draft->problem);
            if (failed && is_undeclared(*each) && *each != (*table)->names &&
                claim(writer, target_of(arena, *each), "type")) {
                const char *setting = loosest_type(arena, *each);
                put_reason(writer, draft->problem);
                put_other_ways(writer, draft, setting);
                put_row(writer, target_of(arena, *each), setting);
            }
        }
    return writer->out->length > before;
}

static const char *enum_text(Arena *arena, const Enumeration *enumeration)
{
    Strings values = {0};
    EACH (const Cell, value, enumeration->values) {
        Shape shape = shape_of(value->text);
        if (values.count == MOST_VALUES_LISTED || shape < SHAPE_YES || shape == SHAPE_OTHER)
            return "enum";
        PUSH(arena, values, value->text);
    }
    return format(arena, values.count ? "enum %s" : "enum", join(arena, &values, ",", ","));
}

/* For the kinds that inference gives. NULL where a schema cannot spell the type. */
static const char *type_text(Arena *arena, const Type *type)
{
    const char *element = type->element ? type_text(arena, type->element) : NULL;
    switch (type->kind) {
    case TYPE_NUMBER: return type->decimals ? format(arena, "decimal %d", type->decimals) : "int";
    case TYPE_BOOL: return "bool";
    case TYPE_DICE: return "dice";
    case TYPE_TEXT: return "text";
    case TYPE_ENUM: return enum_text(arena, type->enumeration);
    case TYPE_ROW:
        if (is_type_word(type->table->name))
            return NULL;
        return type->group == NO_INDEX ? type->table->name : type->table->groups.at[type->group].name;
    default:
        return element ? format(arena, "%s of %s", type->kind == TYPE_SET ? "set" : "list", element) : NULL;
    }
}

static void put_types(Writer *writer, const Table *table)
{
    Arena *arena = writer->loader.context->arena;
    EACH (Column *const, each, table->columns) {
        Column *column = *each;
        const char *type = is_undeclared(column) && column != table->names && is_used(table, column->name)
                               ? type_text(arena, column->type)
                               : NULL;
        /* A type would end the warning that the column looks meant for the rules. */
        if (!type || draft_of(column)->meant)
            continue;
        if (draft_of(column)->problem)
            put_reason(writer, draft_of(column)->problem);
        put_row(writer, target_of(arena, column),
                format(arena, "type|%s%s", column->type->optional ? "optional " : "", type));
    }
}

/* False when there is nothing more to add. */
static bool add_rows(Context *context, const char *path, Buffer *out)
{
    /* The buffer may move while the reading still points into it. */
    Pack *pack = load_pack_under(context, path, copy_text(context->arena, buffer_text(out), out->length));
    if (!pack)
        return false;
    Writer writer = {{.context = context, .pack = pack}, out, {0}};
    EACH (const Setting, setting, pack->settings->all)
        claim(&writer,
              setting->column.text
                  ? format(context->arena, "%s.%s", setting->table.text, setting->column.text)
                  : setting->table.text,
              setting_name(setting->id));
    if (put_fixes(&writer) || loosen_columns(&writer, true) || loosen_columns(&writer, false))
        return true;
    for (size_t i = 0; i < pack->tables.count && !context->error_count; i++)
        put_types(&writer, pack->tables.at[i]);
    return false;
}

const char *infer_schema(Context *context, const char *path, const char **file)
{
    Buffer out = {.arena = context->arena};
    PackFiles files = {0};
    /* The caller's own reading reports the problems. */
    Context quiet = {.arena = context->arena};
    if (!find_pack_files(&quiet, path, &files))
        return NULL;
    *file = schema_path(context->arena, &files);
    const Source *own =
        access(*file, F_OK) == 0 ? read_source(&quiet, *file, (Cell){0}, NULL) : &(Source){.text = ""};
    if (!own)
        return NULL;
    put(&out, own->text[strspn(own->text, " \t\r\n")] ? own->text : "# for|setting|value\n");
    if (out.at[out.length - 1] != '\n')
        put_char(&out, '\n');
    for (bool again = true; again;) {
        Arena scratch = {0};
        again = add_rows(&(Context){.arena = &scratch}, path, &out);
        arena_free(&scratch);
    }
    return buffer_text(&out);
}

/* Reads one file into a table with named columns. */
#include "schema/loader.h"

Table *new_table(Loader *loader, const char *name)
{
    Context *context = loader->context;
    Table *table = NEW(context->arena, Table);
    table->name = name;
    Cell singular = column_setting(context, loader->pack->settings, name, NULL, SETTING_SINGULAR);
    table->singular =
        singular.text ? snake_case(context->arena, singular.text) : singular_of(context->arena, name);
    return table;
}

Draft *add_column(Loader *loader, Table *table, const char *name, Cell header)
{
    Arena *arena = loader->context->arena;
    Draft *draft = NEW(arena, Draft);
    draft->column =
        (Column){.table = table, .name = name, .header = header, .index = (Index)table->columns.count};
    draft->owner = table->name;
    name_map_add(arena, &table->columns_by_name, name, draft->column.index);
    PUSH(arena, table->columns, &draft->column);
    return draft;
}

/* A schema may call a column by its position, its header or its new name. */
static Cell setting_by_any(Loader *loader, const Table *table, const Strings *names, SettingId id)
{
    Cell value = {0};
    for (size_t i = 0; i < names->count && !value.text; i++)
        value = column_setting(loader->context, loader->pack->settings, table->name, names->at[i], id);
    return value;
}

static bool is_empty(const GridColumn *column, size_t row_count)
{
    for (size_t row = 0; row < row_count; row++)
        if (*column->cells[row].text)
            return false;
    return !*column->header.text;
}

static void name_column(Loader *loader, Table *table, const GridColumn *source, size_t position,
                        DecimalMark *mark)
{
    Context *context = loader->context;
    Strings names = {0};
    PUSH(context->arena, names, format(context->arena, "%zu", position));
    PUSH(context->arena, names, source->header.text);
    const char *name = snake_case(context->arena, source->header.text);
    if (!*name) {
        name = format(context->arena, "column_%zu", position);
        names.at[1] = name;
    }
    Cell rename = setting_by_any(loader, table, &names, SETTING_RENAME);
    if (rename.text && *snake_case(context->arena, rename.text))
        name = snake_case(context->arena, rename.text);
    PUSH(context->arena, names, name);

    Cell type = setting_by_any(loader, table, &names, SETTING_TYPE);
    const Column *twin = find_column(table, name);
    if (twin && !(type.text && same_name(type.text, "ignore"))) {
        error_at(context, source->header.span, "there are two columns called `%s`", name);
        note_at(context, twin->header.span, "the other is here");
        help(context, "to give this one another name, add to schema.tbl: `%s.%zu|rename|%s_2`", table->name,
             position, name);
    }
    if (twin)
        return;
    Draft *draft = add_column(loader, table, name, source->header);
    draft->column.written = source->cells;
    draft->marks = mark;
    draft->type = type;
    draft->fallback = setting_by_any(loader, table, &names, SETTING_DEFAULT);
    draft->separator = setting_by_any(loader, table, &names, SETTING_SEPARATOR);
    draft->index = setting_by_any(loader, table, &names, SETTING_INDEX);
    draft->none = setting_by_any(loader, table, &names, SETTING_NONE);
    if (draft->none.text)
        draft->none_spellings = split_cell(context, draft->none, ",");
}

static DecimalMark *decimal_mark_of(Loader *loader, const Table *table)
{
    Context *context = loader->context;
    DecimalMark *mark = NEW(context->arena, DecimalMark);
    Cell value = table_setting(context, loader->pack->settings, table->name, SETTING_DECIMAL_MARK);
    if (value.text && (same_text(value.text, ".") || same_text(value.text, ",")))
        *mark = (DecimalMark)value.text[0];
    else if (value.text)
        error_at(context, value.span, "`decimal_mark` is `.` or `,`");
    return mark;
}

Table *read_table(Loader *loader, const TableFile *file)
{
    Context *context = loader->context;
    const Settings *settings = loader->pack->settings;
    const char *name = snake_case(context->arena, file->stem);
    Table *table = new_table(loader, *name ? name : "table");
    ReadOptions options = read_options_for(context, settings, table->name);
    const Source *source = read_source(
        context, file->path, table_setting(context, settings, table->name, SETTING_ENCODING), table->name);
    Grid grid = {0};
    ReadResult result = source ? read_grid(context, source, file->format, &options, &grid) : READ_FAILED;
    if (result == READ_NO_TABLE)
        return NULL;
    table->header = grid.header;
    table->broken = result != READ_OK;
    if (result == READ_FAILED)
        return table;
    table->row_count = grid.row_count;
    DecimalMark *mark = decimal_mark_of(loader, table);
    for (size_t i = 0; i < grid.columns.count; i++)
        if (!is_empty(&grid.columns.at[i], grid.row_count))
            name_column(loader, table, &grid.columns.at[i], i + 1, mark);
    return table;
}

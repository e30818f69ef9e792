/* Makes a grid a table with named columns. */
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

void attach_settings(Loader *loader, Draft *draft, const Strings *names)
{
    const Table *table = draft->column.table;
    draft->type = setting_by_any(loader, table, names, SETTING_TYPE);
    draft->fallback = setting_by_any(loader, table, names, SETTING_DEFAULT);
    draft->separator = setting_by_any(loader, table, names, SETTING_SEPARATOR);
    draft->index = setting_by_any(loader, table, names, SETTING_INDEX);
    draft->charmap = setting_by_any(loader, table, names, SETTING_CHARMAP);
    draft->max_length = setting_by_any(loader, table, names, SETTING_MAX_LENGTH);
    draft->none = setting_by_any(loader, table, names, SETTING_NONE);
    if (draft->none.text)
        draft->none_spellings = split_cell(loader->context, draft->none, ",");
}

static const char *name_from_header(Arena *arena, const Grid *grid, size_t index)
{
    const char *name = snake_case(arena, grid->columns.at[index].header.text);
    return *name ? name : format(arena, "column_%zu", index + 1);
}

static void report_twin(Loader *loader, const Table *table, const NameMap *headers, const Column *twin,
                        Cell header, const char *position)
{
    Context *context = loader->context;
    const char *name = format(context->arena, "%s_%s", twin->name, position);
    while (name_map_find(headers, name) != NO_INDEX)
        name = format(context->arena, "%s_b", name);
    error_at(context, header.span, "there are two columns called `%s`", twin->name);
    note_at(context, twin->header.span, "the other is here");
    offer_fix(context, &loader->pack->settings->fixes, "to give this one another name",
              format(context->arena, name_map_find(headers, position) == NO_INDEX ? "%s.%s" : "%s.column_%s",
                     table->name, position),
              format(context->arena, "rename|%s", name));
}

/* `headers` gives the first column of each name. A name in a schema means that column, even if it is a
 * number. */
static void name_column(Loader *loader, Table *table, const Grid *grid, const NameMap *headers, size_t index,
                        DecimalMark *mark, bool is_translated)
{
    Context *context = loader->context;
    const GridColumn *source = &grid->columns.at[index];
    const char *name = name_from_header(context->arena, grid, index),
               *position = format(context->arena, "%zu", index + 1);
    Strings names = {0};
    const char *spelled_out = format(context->arena, "column_%s", position);
    if (name_map_find(headers, position) == NO_INDEX)
        PUSH(context->arena, names, position);
    if (name_map_find(headers, spelled_out) == NO_INDEX)
        PUSH(context->arena, names, spelled_out);
    if (name_map_find(headers, name) == index) {
        PUSH(context->arena, names, name);
        PUSH(context->arena, names, *source->header.text ? source->header.text : name);
    }
    Cell rename = setting_by_any(loader, table, &names, SETTING_RENAME);
    if (rename.text && !*snake_case(context->arena, rename.text)) {
        error_at(context, rename.span, "a name needs a letter or a digit");
    } else if (rename.text) {
        name = snake_case(context->arena, rename.text);
        PUSH(context->arena, names, name);
    }
    const Column *twin = find_column(table, name);
    if (twin && !loader->as_text) {
        Cell type = setting_by_any(loader, table, &names, SETTING_TYPE);
        if (!type.text || !same_name(type.text, "ignore"))
            report_twin(loader, table, headers, twin, source->header, position);
        return;
    }
    Draft *draft = add_column(loader, table, name, source->header);
    draft->column.written = source->cells;
    draft->marks = mark;
    draft->is_translated = is_translated;
    attach_settings(loader, draft, &names);
}

/* A cell such as 0.5, which no spreadsheet with decimal commas writes. */
static bool has_decimal_point(const Grid *grid)
{
    EACH (const GridColumn, column, grid->columns)
        for (size_t row = 0; row < grid->row_count; row++) {
            const char *text = column->cells[row].text;
            if (strchr(text, '.') && shape_of(text) == SHAPE_NUMBER && !is_comma_number(text))
                return true;
        }
    return false;
}

static DecimalMark *decimal_mark_of(Loader *loader, const Table *table, const Grid *grid)
{
    Context *context = loader->context;
    DecimalMark *mark = NEW(context->arena, DecimalMark);
    Cell value = table_setting(context, loader->pack->settings, table->name, SETTING_DECIMAL_MARK);
    if (value.text && (same_text(value.text, ".") || same_name(value.text, "point")))
        *mark = MARK_POINT;
    else if (value.text && same_text(separator_text(value.text), ","))
        *mark = MARK_COMMA;
    else if (value.text)
        error_at(context, value.span, "`decimal_mark` is `.` or `,`");
    else if (grid->semicolons && !has_decimal_point(grid))
        *mark = MARK_MAYBE_COMMA;
    return mark;
}

void fill_table(Loader *loader, Table *table, Grid *grid)
{
    Arena *arena = loader->context->arena;
    NameMap headers = {0};
    const bool *is_translated = pick_languages(loader, table, grid);
    table->row_count = grid->row_count;
    DecimalMark *mark = decimal_mark_of(loader, table, grid);
    for (Index i = 0; i < grid->columns.count; i++)
        name_map_add(arena, &headers, name_from_header(arena, grid, i), i);
    for (size_t i = 0; i < grid->columns.count; i++)
        if (!is_padding_column(grid, &grid->columns.at[i]))
            name_column(loader, table, grid, &headers, i, mark, is_translated[i]);
    if (!loader->as_text)
        add_computed_columns(loader, table);
}

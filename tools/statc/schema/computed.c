/* Columns that a schema computes. They stand empty until the rules stage hands in their values. */
#include "schema/loader.h"

#include "base/input_limits.h"
#include "schema/load.h"

static void add_computed_column(Loader *loader, Table *table, const Setting *setting)
{
    Context *context = loader->context;
    const char *name = snake_case(context->arena, setting->column.text);
    const Column *taken = find_column(table, name);
    if (taken || !*name || same_name(name, "id")) {
        error_at(context, setting->column.span, "a computed column needs a name of its own");
        if (taken)
            note_at(context, taken->header.span, "the table has a column `%s` already", name);
        return;
    }
    if (!check_table_size(context, setting->column.span, table->row_count, table->columns.count + 1))
        return;
    /* A problem with a computed cell is shown at the start of its row. */
    Cell *cells = NEW_ARRAY(context->arena, Cell, table->row_count);
    for (size_t row = 0; row < table->row_count; row++) {
        cells[row].text = "";
        for (size_t i = 0; i < table->columns.count && !cells[row].span.start; i++)
            cells[row].span = table->columns.at[i]->written[row].span;
    }
    Draft *draft = add_column(loader, table, name, setting->column);
    draft->column.written = cells;
    draft->column.formula = setting->value;
    draft->marks = NEW_ARRAY(context->arena, DecimalMark, table->groups.count + 1);
    attach_settings(loader, draft, &(Strings){&name, 1, 0});
}

void add_computed_columns(Loader *loader, Table *table)
{
    EACH (Setting, setting, loader->pack->settings->all)
        if (setting->id == SETTING_FORMULA && same_name(setting->table.text, table->name)) {
            setting->used = true;
            add_computed_column(loader, table, setting);
        }
}

static Type *natural_type(Loader *loader, const Draft *draft, const Type *result)
{
    const Column *column = &draft->column;
    Type *type = new_type(loader, result->kind);
    type->table = result->table;
    type->enumeration = result->enumeration;
    for (Index row = 0; row < column->table->row_count; row++) {
        const char *text = column->written[row].text, *point = strchr(text, '.');
        type->optional = type->optional || (!draft->fallback.text && is_none(draft, text));
        size_t decimals = point && type->kind == TYPE_NUMBER ? strlen(point + 1) : 0;
        if (decimals > (size_t)type->decimals)
            type->decimals = decimals < MOST_DECIMALS ? (int)decimals : MOST_DECIMALS;
    }
    return type;
}

void settle_computed_column(Context *context, const Pack *pack, Column *column, const Type *result,
                            const char *const *texts)
{
    Loader loader = {.context = context, .pack = (Pack *)pack};
    Draft *draft = draft_of(column);
    for (Index row = 0; row < column->table->row_count; row++)
        ((Cell *)column->written)[row].text = texts[row] ? texts[row] : "";
    column->broken = false;
    column->type = draft->type.text || draft->built_in_type ? NULL : natural_type(&loader, draft, result);
    read_column(&loader, column);
    if (column->broken)
        note_at(context, column->formula.span, "`%s` is computed here", column->name);
    index_column(&loader, column);
}

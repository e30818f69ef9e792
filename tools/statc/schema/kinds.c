/* Merges the creature tables into one, `kinds`. A cell that its own table had no column for has no place. */
#include "schema/loader.h"

static void merge_setting(Loader *loader, Draft *merged, Cell *into, Cell value)
{
    if (into->text && value.text && !same_name(into->text, value.text)) {
        error_at(loader->context, value.span,
                 "creature tables share the column `%s`, so they must agree on this", merged->column.name);
        note_at(loader->context, into->span, "the other setting is here");
    } else if (value.text) {
        *into = value;
    }
}

static Draft *merged_column(Loader *loader, Table *kinds, const char *name, Cell header)
{
    Context *context = loader->context;
    Draft *draft = add_column(loader, kinds, name, header);
    Cell *cells = NEW_ARRAY(context->arena, Cell, kinds->row_count);
    for (size_t row = 0; row < kinds->row_count; row++)
        cells[row].text = "";
    draft->column.written = cells;
    draft->marks = NEW_ARRAY(context->arena, DecimalMark, kinds->groups.count);
    attach_settings(loader, draft, &(Strings){&name, 1, 0});
    return draft;
}

static void merge_column(Loader *loader, Table *kinds, Index group, const Draft *source)
{
    Column *column = find_column(kinds, source->column.name);
    Draft *merged =
        column ? draft_of(column) : merged_column(loader, kinds, source->column.name, source->column.header);
    if (!column) {
        merged->owner = source->owner;
    } else if (!column->formula.text != !source->column.formula.text) {
        error_at(loader->context, (column->formula.text ? column : &source->column)->formula.span,
                 "creature tables share the column `%s`, and another one has cells in it", column->name);
        kinds->broken = true;
    }
    const Group *rows = &kinds->groups.at[group];
    Cell *cells = (Cell *)merged->column.written + rows->first;
    for (Index row = 0; row < rows->count; row++)
        cells[row] = source->column.written[row];
    merged->marks[group] = *source->marks;
    merge_setting(loader, merged, &merged->type, source->type);
    merge_setting(loader, merged, &merged->fallback, source->fallback);
    merge_setting(loader, merged, &merged->separator, source->separator);
    merge_setting(loader, merged, &merged->column.formula, source->column.formula);
    merge_setting(loader, merged, &merged->index, source->index);
    merge_setting(loader, merged, &merged->charmap, source->charmap);
    merge_setting(loader, merged, &merged->max_length, source->max_length);
    merged->is_translated = merged->is_translated || source->is_translated;
    merge_setting(loader, merged, &merged->none, source->none);
    if (source->none.text)
        merged->none_spellings = source->none_spellings;
}

static void add_group_column(Loader *loader, Table *kinds)
{
    Context *context = loader->context;
    const Column *taken = find_column(kinds, "group");
    if (taken) {
        error_at(context, taken->header.span, "`group` tells which creature table a kind is from");
        offer_fix(context, &loader->pack->settings->fixes, "to give this column another name",
                  format(context->arena, "%s.group", ((const Draft *)taken)->owner), "rename|own_group");
        kinds->broken = true;
        return;
    }
    Draft *draft = merged_column(loader, kinds, "group", (Cell){"group", NOWHERE});
    Type *type = draft->column.type = open_enum_type(loader, NULL, "group");
    draft->column.built_in = true;
    type->enumeration->open = false;
    for (Index i = 0; i < kinds->groups.count; i++) {
        const Group *group = &kinds->groups.at[i];
        PUSH(context->arena, type->enumeration->values, (Cell){group->name, NOWHERE});
        name_map_add(context->arena, &type->enumeration->by_name, group->name, i);
        for (Index row = 0; row < group->count; row++)
            ((Cell *)draft->column.written)[group->first + row].text = group->name;
    }
}

Table *merge_creatures(Loader *loader, Table **tables, size_t count)
{
    Context *context = loader->context;
    Table *kinds = new_table(loader, "kinds");
    kinds->role = ROLE_KINDS;
    kinds->header = tables[0]->header;
    for (size_t i = 0; i < count; i++) {
        bool has_key = find_column(tables[i], "id") || !tables[i]->columns.count ||
                       table_setting(context, loader->pack->settings, "kinds", SETTING_KEY).text;
        if (!has_key) {
            error_at(context, tables[i]->header, "`%s` needs a column `id`", tables[i]->name);
            offer_data_role(loader, tables[i]);
        }
        Group group = {tables[i]->name, (Index)kinds->row_count, has_key ? (Index)tables[i]->row_count : 0};
        PUSH(context->arena, kinds->groups, group);
        kinds->row_count += group.count;
        kinds->broken = kinds->broken || tables[i]->broken || !has_key;
    }
    for (Index i = 0; i < count; i++)
        EACH (Column *, column, tables[i]->columns)
            merge_column(loader, kinds, i, draft_of(*column));
    add_group_column(loader, kinds);
    add_computed_columns(loader, kinds);
    return kinds;
}

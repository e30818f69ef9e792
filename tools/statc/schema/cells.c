/* Gives a column its type and the value of each cell. */
#include "schema/loader.h"

#include "base/input_limits.h"

#include <stdlib.h>

bool is_spelled_none(const Draft *draft, const char *text)
{
    EACH (const Cell, spelling, draft->none_spellings)
        if (same_text(text, spelling->text))
            return true;
    return false;
}

DecimalMark mark_for(const Draft *draft, Index row)
{
    return draft->marks[group_of(draft->column.table, row)];
}

const char *list_separator(const Draft *draft)
{
    return draft->separator.text ? separator_text(draft->separator.text) : ",";
}

Cells split_list(Loader *loader, const Draft *draft, Cell cell)
{
    split_cell_into(loader->context, cell, list_separator(draft), &loader->entries);
    return loader->entries;
}

bool show_bad_cell(Draft *draft, Cell cell)
{
    draft->column.broken = true;
    for (size_t i = 0; i < draft->bad_cells && i < MOST_BAD_CELLS_SHOWN; i++)
        if (draft->shown[i] == cell.span.start)
            return false;
    if (draft->bad_cells < MOST_BAD_CELLS_SHOWN)
        draft->shown[draft->bad_cells] = cell.span.start;
    return ++draft->bad_cells <= MOST_BAD_CELLS_SHOWN;
}

void sum_up_bad_cells(Loader *loader, const Draft *draft)
{
    size_t more = draft->bad_cells - MOST_BAD_CELLS_SHOWN;
    if (draft->bad_cells > MOST_BAD_CELLS_SHOWN)
        note_at(loader->context, NOWHERE, "%zu more cell%s of `%s` %s wrong", more, more == 1 ? "" : "s",
                draft->column.name, more == 1 ? "is" : "are");
}

/* A column of the same mistake needs the advice only once. */
void help_column_setting(Loader *loader, const Draft *draft, const char *purpose, const char *setting)
{
    if (draft->bad_cells <= 1)
        help_setting(loader->context, purpose,
                     format(loader->context->arena, "%s.%s", draft->owner, draft->column.name), setting);
}

static void report_none(Loader *loader, Draft *draft, Cell cell)
{
    const Column *column = &draft->column;
    if (!show_bad_cell(draft, cell))
        return;
    error_at(loader->context, cell.span, "`%s` needs a value in every row", column->name);
    if (column->type->kind == TYPE_CHAR && same_text(cell.text, "-"))
        help_column_setting(loader, draft, "if `-` is a character here", "none|");
    if (draft->type.text && !column->built_in)
        help_column_setting(loader, draft, "if a row may have none",
                            format(loader->context->arena, "type|optional %s", draft->type.text));
    else if (column->type->kind == TYPE_NUMBER)
        help_column_setting(loader, draft, "to fill the empty cells", "default|0");
}

static int by_name(const void *a, const void *b)
{
    return compare_names(((const Cell *)a)->text, ((const Cell *)b)->text);
}

bool close_enumeration(Loader *loader, Type *type)
{
    Enumeration *enumeration = type ? type->enumeration : NULL;
    if (!enumeration || !enumeration->open)
        return false;
    enumeration->open = false;
    if (enumeration->values.count)
        qsort(enumeration->values.at, enumeration->values.count, sizeof(Cell), by_name);
    enumeration->by_name = (NameMap){0};
    for (Index i = 0; i < enumeration->values.count; i++)
        name_map_add(loader->context->arena, &enumeration->by_name, enumeration->values.at[i].text, i);
    return true;
}

static void read_cells(Loader *loader, Draft *draft)
{
    Column *column = &draft->column;
    Type *type = column->type;
    if (draft->fallback.text)
        column->has_default =
            read_value(loader, draft, type, draft->fallback, MARK_UNDECLARED, &column->default_value);
    size_t bad_before = draft->bad_cells;
    bool plain_numbers = type->kind == TYPE_NUMBER && !type->decimals && !draft->none.text;
    for (Index row = 0; row < column->table->row_count; row++) {
        Cell cell = column->written[row];
        int64_t *number = &column->values[row].number;
        /* A number within the range so far needs no further look. */
        if (plain_numbers && read_plain_digits(cell.text, number) && *number >= type->low &&
            *number <= type->high) {
            column->filled[row] = true;
            continue;
        }
        *number = 0;
        if (type->kind == TYPE_ROW && row + 2 * FETCH_AHEAD < column->table->row_count) {
            name_map_fetch_entry(&type->table->by_name, column->written[row + 2 * FETCH_AHEAD].text);
            name_map_fetch_name(&type->table->by_name, column->written[row + FETCH_AHEAD].text);
        }
        if (!is_none(draft, cell.text)) {
            column->filled[row] =
                read_value(loader, draft, type, cell, mark_for(draft, row), &column->values[row]);
        } else if (draft->fallback.text) {
            column->values[row] = column->default_value;
            column->filled[row] = column->has_default;
        } else if (!type->optional && !is_collection(type) && cell.span.start) {
            report_none(loader, draft, cell);
        }
    }
    if (draft->bad_cells > bad_before)
        sum_up_bad_cells(loader, draft);
}

static bool check_fits(Loader *loader, const Draft *draft, Type *type)
{
    if (!type)
        return true;
    if (type->low > type->high)
        type->low = type->high = 0;
    Span span = draft->type.text ? draft->type.span : draft->column.header.span;
    if (type->kind == TYPE_ROW && !can_be_referred_to(type->table)) {
        error_at(loader->context, span, "a cell cannot name a row of `%s`, whose key has several columns",
                 type->table->name);
        help_setting(loader->context, "if one column tells its rows apart", type->table->name,
                     "names|COLUMN");
        return false;
    }
    if (type->kind == TYPE_SET && domain_size(type->element) > MOST_SET_MEMBERS) {
        error_at(loader->context, span, "a set is limited to %d possible members; use `list of`",
                 MOST_SET_MEMBERS);
        return false;
    }
    if (loader->pack->max_bits == 32 &&
        (type->low < -INT32_MAX || type->high > (type->low < 0 ? INT32_MAX : (int64_t)UINT32_MAX))) {
        Arena *arena = loader->context->arena;
        Wide scale = power_of_ten(type->decimals);
        error_at(loader->context, span, "`%s` runs from %s to %s, which takes more than 32 bits",
                 draft->column.name, fraction_text(arena, fraction(type->low, scale)),
                 fraction_text(arena, fraction(type->high, scale)));
        if (type->decimals > 4)
            help(loader->context, "it has %d decimals; round them in the spreadsheet", type->decimals);
        offer_fix(loader->context, &loader->pack->settings->fixes, "to allow 64 bits", "*", "max_bits|64");
        return false;
    }
    return check_fits(loader, draft, type->key) && check_fits(loader, draft, type->element);
}

static Type *type_for(Loader *loader, Draft *draft)
{
    Column *column = &draft->column;
    /* Otherwise a column could be an enum in one language and text in another. */
    if (draft->is_translated && !draft->built_in_type)
        draft->built_in_type = "optional text";
    if (!draft->type.text && !draft->built_in_type)
        return infer_type(loader, draft);
    Type *type =
        parse_type(loader, column, draft->type.text ? draft->type : (Cell){draft->built_in_type, NOWHERE});
    /* A column that only some creature tables have is optional. */
    for (Index row = 0;
         type && !is_collection(type) && !draft->fallback.text && row < column->table->row_count; row++)
        type->optional = type->optional || !column->written[row].span.start;
    return type;
}

static void read_typed_cells(Loader *loader, Draft *draft)
{
    Column *column = &draft->column;
    Type *type = column->type;
    read_cells(loader, draft);
    int closed = close_enumeration(loader, type) + close_enumeration(loader, type->key) +
                 close_enumeration(loader, type->element);
    if (closed && !column->broken)
        read_cells(loader, draft);
    if (!check_fits(loader, draft, type))
        column->broken = true;
}

static bool refers_to_nothing(const Type *type)
{
    return type && ((type->kind == TYPE_ROW && !can_be_referred_to(type->table)) ||
                    refers_to_nothing(type->key) || refers_to_nothing(type->element));
}

void read_column(Loader *loader, Column *column)
{
    Context *context = loader->context;
    Draft *draft = draft_of(column);
    size_t earlier = context->messages.count;
    if (!column->type)
        column->type = type_for(loader, draft);
    if (!column->type || refers_to_nothing(column->type)) {
        check_fits(loader, draft, column->type);
        column->type = new_type(loader, TYPE_IGNORE);
        column->broken = true;
    }
    if (column->type->kind != TYPE_IGNORE)
        read_typed_cells(loader, draft);
    for (size_t i = earlier; i < context->messages.count; i++)
        if (!draft->problem || context->messages.at[i]->severity < draft->problem->severity)
            draft->problem = context->messages.at[i];
}

void settle_column(Loader *loader, Column *column)
{
    if (column->values)
        return;
    column->values = NEW_ARRAY(loader->context->arena, Value, column->table->row_count);
    column->filled = NEW_ARRAY(loader->context->arena, bool, column->table->row_count);
    if (column->formula.text) {
        column->type = new_type(loader, TYPE_IGNORE);
        column->broken = true;
    } else {
        read_column(loader, column);
    }
}

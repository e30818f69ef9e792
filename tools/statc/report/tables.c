/* The tables, a column at a time. A cell is null, text, a link, or an object with `entries` or `code`. */
#include "report/sections.h"

static void add_single(Buffer *out, const Type *type, Value value)
{
    if (type->kind == TYPE_ROW)
        add_link(out, NULL, type->table, (Index)value.number);
    else
        add_text(out, NULL, value_text(out->arena, type, value));
}

/* An entry is a value, or a key and its value. */
static void add_entry(Buffer *out, const Type *type, const List *list, size_t entry)
{
    open_array(out, NULL);
    if (type->kind == TYPE_MODS) {
        add_link(out, NULL, type->table, list->at[entry].mod->stat);
        add_text(out, NULL, strrchr(entry_text(out->arena, type, list, entry), ':') + 1);
    } else if (type->kind == TYPE_MAP) {
        add_single(out, type->key, list->at[2 * entry]);
        add_single(out, type->element, list->at[2 * entry + 1]);
    } else {
        add_single(out, type->element, list->at[entry]);
    }
    close_array(out);
}

static void add_cell(Buffer *out, const Mentions *mentions, const Column *column, Index row)
{
    const Type *type = column->type;
    Value value = column->values[row];
    if (!column->filled[row] || (is_collection(type) && !value.list->count)) {
        add_text(out, NULL, NULL);
    } else if (is_collection(type)) {
        open_object(out, NULL);
        open_array(out, "entries");
        for (size_t i = 0; i < value.list->count; i++)
            add_entry(out, type, value.list, i);
        close_array(out);
        close_object(out);
    } else if (type->kind == TYPE_SOURCE) {
        open_object(out, NULL);
        add_text(out, "code", value.text);
        add_mentions(out, mentions, column, row);
        close_object(out);
    } else {
        add_single(out, type, value);
    }
}

/* Dice are sorted by their mean. */
static void add_dice_order(Buffer *out, const Column *column)
{
    open_array(out, "order");
    for (Index row = 0; row < column->table->row_count; row++) {
        Dice dice = column->values[row].dice;
        add_text(out, NULL,
                 wide_text(out->arena, (Wide)dice.count * (dice.sides + 1) + (Wide)dice.bonus * 2));
    }
    close_array(out);
}

static void add_column(Buffer *out, const Mentions *mentions, const Column *column)
{
    const Table *table = column->table;
    open_object(out, NULL);
    add_text(out, "name", column->name);
    add_flag(out, "isNumber", column->type->kind == TYPE_NUMBER);
    add_flag(out, "isKey",
             table->names ? column == table->names : table->key.count == 1 && column == table->key.at[0]);
    if (column->formula.text)
        add_text(out, "hint", column->formula.text);
    if (column->type->kind == TYPE_DICE)
        add_dice_order(out, column);
    open_array(out, "cells");
    for (Index row = 0; row < table->row_count; row++)
        add_cell(out, mentions, column, row);
    close_array(out);
    close_object(out);
}

static void add_table(Buffer *out, const Rules *rules, const Mentions *mentions, const Table *table)
{
    open_object(out, NULL);
    add_text(out, "name", table->name);
    open_array(out, "groups");
    EACH (const Group, group, table->groups)
        add_text(out, NULL, group->name);
    close_array(out);
    open_array(out, "labels");
    for (Index row = 0; row < table->row_count; row++)
        add_text(out, NULL, row_label(out->arena, table, row));
    close_array(out);
    if (rules->tooltips[table->role]) {
        open_array(out, "tooltips");
        for (Index row = 0; row < table->row_count; row++)
            add_text(out, NULL, rules->tooltips[table->role][row]);
        close_array(out);
    }
    open_array(out, "columns");
    EACH (Column *const, column, table->columns)
        if ((*column)->type->kind != TYPE_IGNORE)
            add_column(out, mentions, *column);
    close_array(out);
    close_object(out);
}

void add_tables(Buffer *out, const Rules *rules)
{
    const Mentions *mentions = find_mentions(out->arena, rules);
    open_array(out, "tables");
    EACH (Table *const, table, rules->pack->tables)
        add_table(out, rules, mentions, *table);
    close_array(out);
}

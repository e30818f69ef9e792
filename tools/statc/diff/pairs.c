#include "diff/pairs.h"

bool has_content(const Column *column, Index row)
{
    return column && column->type->kind != TYPE_IGNORE && column->filled[row] &&
           (!is_collection(column->type) || column->values[row].list->count);
}

bool is_key_column(const Column *column)
{
    const Table *table = column->table;
    EACH (Column *const, part, table->key)
        if (*part == column)
            return true;
    return table->key_kind != KEY_NUMBERS && column == table->names;
}

/* A row of the old side goes by the key that it has now. */
static const char *current_key(const Pairs *pairs, Side side, const Table *table, Index row)
{
    const TablePair *pair = pair_of(pairs, side, table);
    Index newer = side == OLD ? pair->rows.other[OLD][row] : NO_INDEX;
    return newer == NO_INDEX ? row_key(pairs->context->arena, table, row)
                             : row_key(pairs->context->arena, pair->table[NEWER], newer);
}

/* A text that is the same for values that mean the same. */
static const char *meaning_of(const Pairs *pairs, Side side, const Type *type, Value value)
{
    Arena *arena = pairs->context->arena;
    if (type->kind == TYPE_ROW)
        return current_key(pairs, side, type->table, (Index)value.number);
    if (!is_collection(type))
        return value_text(arena, type, value);
    Strings entries = {0};
    const List *list = value.list;
    for (size_t i = 0; i < list->count; i++) {
        const char *entry =
            type->kind == TYPE_MODS
                ? format(arena, "%s%s", current_key(pairs, side, type->table, list->at[i].mod->stat),
                         strrchr(entry_text(arena, type, list, i), ':'))
            : type->kind == TYPE_MAP
                ? format(arena, "%s:%s", meaning_of(pairs, side, type->key, list->at[2 * i]),
                         meaning_of(pairs, side, type->element, list->at[2 * i + 1]))
                : meaning_of(pairs, side, type->element, list->at[i]);
        PUSH(arena, entries, entry);
    }
    if (type->kind != TYPE_LIST)
        sort_strings(&entries);
    const char *joint = holds_text(type) ? "\t" : ",";
    return join(arena, &entries, joint, joint);
}

/* A step's owner, under the key that it has now. */
static const char *current_owner(const Pairs *pairs, Side side, Index step)
{
    const Script *script = pairs->of_step[side][step];
    return format(pairs->context->arena, "%d %s", (int)script->table->role,
                  current_key(pairs, side, script->table, script->row));
}

static const char *cell_meaning(const Pairs *pairs, Side side, const Column *column, Index row)
{
    return column->table->role == ROLE_STEPS && same_text(column->name, "owner")
               ? current_owner(pairs, side, row)
               : meaning_of(pairs, side, column->type, column->values[row]);
}

bool same_cell(const Pairs *pairs, const Column *old, Index old_row, const Column *newer, Index new_row)
{
    if (!has_content(old, old_row) || !has_content(newer, new_row))
        return has_content(old, old_row) == has_content(newer, new_row);
    const Type *a = old->type, *b = newer->type;
    Value x = old->values[old_row], y = newer->values[new_row];
    if (a->kind == b->kind && a->kind <= TYPE_CHAR && a->decimals == b->decimals)
        return x.number == y.number;
    if (a->kind == b->kind && a->kind == TYPE_ENUM)
        return same_name(a->enumeration->values.at[x.number].text, b->enumeration->values.at[y.number].text);
    if (a->kind == b->kind && a->kind == TYPE_ROW && pair_of(pairs, OLD, a->table)->table[NEWER] == b->table)
        return pair_of(pairs, OLD, a->table)->rows.other[OLD][x.number] == y.number;
    return same_text(cell_meaning(pairs, OLD, old, old_row), cell_meaning(pairs, NEWER, newer, new_row));
}

typedef const char *(*RowText)(const Pairs *pairs, const TablePair *pair, Side side, Index row);

static const char *key_text(const Pairs *pairs, const TablePair *pair, Side side, Index row)
{
    Arena *arena = pairs->context->arena;
    const Table *table = pair->table[side];
    if (table->key_kind != KEY_NUMBERS)
        return row_key(arena, table, row);
    Strings parts = {0};
    EACH (Column *const, part, table->key)
        PUSH(arena, parts,
             (*part)->type->kind == TYPE_ROW ? meaning_of(pairs, side, (*part)->type, (*part)->values[row])
                                             : key_part_text(arena, (*part)->type, (*part)->values[row]));
    return comparable_key(arena, table, join(arena, &parts, ", ", ", "));
}

/* The cells of the columns that both sides have, apart from keys. NULL if there is nothing in them. */
static const char *cells_text(const Pairs *pairs, const TablePair *pair, Side side, Index row)
{
    Buffer text = {.arena = pairs->context->arena};
    bool by_key = has_keys(pair->table[OLD]) && has_keys(pair->table[NEWER]), is_empty = by_key;
    EACH (Column *const, newer, pair->table[NEWER]->columns) {
        Index old = pair->columns.other[NEWER][(*newer)->index];
        if (old == NO_INDEX || (by_key && (is_key_column(*newer) || same_text((*newer)->name, "was"))))
            continue;
        const Column *column = side == OLD ? pair->table[OLD]->columns.at[old] : *newer;
        if (has_content(column, row))
            put(&text, cell_meaning(pairs, side, column, row));
        is_empty = is_empty && !(has_content(column, row) && column->header.span.start);
        put_char(&text, '\n');
    }
    return is_empty ? NULL : buffer_text(&text);
}

/* An edited row stays in its place. An edited step also keeps its owner and its trigger. */
static const char *place_text(const Pairs *pairs, const TablePair *pair, Side side, Index row)
{
    const Table *table = pair->table[side];
    return table->role != ROLE_STEPS ? ""
                                     : format(pairs->context->arena, "%s %s", current_owner(pairs, side, row),
                                              optional_cell(table, "on", row).text);
}

static const char **texts_of_unmatched(const Pairs *pairs, const TablePair *pair, Side side, RowText text_of)
{
    const char **texts = NEW_ARRAY(pairs->context->arena, const char *, pair->rows.count[side]);
    for (Index row = 0; row < pair->rows.count[side]; row++)
        if (pair->rows.other[side][row] == NO_INDEX)
            texts[row] = text_of(pairs, pair, side, row);
    return texts;
}

typedef enum { BY_NAME = 1, BY_TEXT = 2, BY_PLACE = 4 } Ways;

static void match_rows(const Pairs *pairs, TablePair *pair, RowText text_of, Ways ways)
{
    const char **const texts[SIDES] = {texts_of_unmatched(pairs, pair, OLD, text_of),
                                       texts_of_unmatched(pairs, pair, NEWER, text_of)};
    if (ways & BY_PLACE)
        match_neighbours(&pair->rows, texts);
    if (ways & (BY_NAME | BY_TEXT))
        match_unique(pairs->context->arena, &pair->rows, texts, ways & BY_TEXT);
    if (ways & BY_PLACE)
        match_neighbours(&pair->rows, texts);
}

static void match_old_keys(const Pairs *pairs, TablePair *pair)
{
    const Table *old = pair->table[OLD];
    for (Index row = 0; old->names && row < pair->rows.count[NEWER]; row++) {
        Cells keys = old_keys(pairs->context, pair->table[NEWER], row);
        EACH (const Cell, key, keys) {
            Index found = name_map_find(&old->by_name, key->text);
            if (found != NO_INDEX && pair->rows.other[OLD][found] == NO_INDEX &&
                pair->rows.other[NEWER][row] == NO_INDEX)
                match(&pair->rows, found, row);
        }
    }
}

static void pair_rows(const Pairs *pairs, TablePair *pair)
{
    if (!pair->rows.count[OLD] || !pair->rows.count[NEWER])
        return;
    if (!has_keys(pair->table[OLD]) || !has_keys(pair->table[NEWER])) {
        match_rows(pairs, pair, cells_text, BY_TEXT | BY_PLACE);
        match_rows(pairs, pair, place_text, BY_PLACE);
        return;
    }
    match_rows(pairs, pair, key_text, BY_NAME);
    match_old_keys(pairs, pair);
    if (pair->table[NEWER]->key.count <= 1)
        match_rows(pairs, pair, cells_text, BY_TEXT);
}

static void pair_columns_by_name(Arena *arena, TablePair *pair)
{
    pair->columns = new_matching(arena, pair->table[OLD]->columns.count, pair->table[NEWER]->columns.count);
    EACH (Column *const, old, pair->table[OLD]->columns) {
        const Column *newer = find_column(pair->table[NEWER], (*old)->name);
        if (newer)
            match(&pair->columns, (*old)->index, newer->index);
    }
}

/* A column that has a new name keeps its place and its cells. */
static void pair_renamed_columns(const Pairs *pairs, TablePair *pair)
{
    for (Index i = 0; i < pair->columns.count[OLD] && i < pair->columns.count[NEWER]; i++) {
        bool same = pair->columns.other[OLD][i] == NO_INDEX && pair->columns.other[NEWER][i] == NO_INDEX,
             seen = false;
        for (Index row = 0; same && row < pair->rows.count[OLD]; row++) {
            const Column *old = pair->table[OLD]->columns.at[i];
            Index newer = pair->rows.other[OLD][row];
            seen = seen || (newer != NO_INDEX && has_content(old, row));
            same = newer == NO_INDEX || same_cell(pairs, old, row, pair->table[NEWER]->columns.at[i], newer);
        }
        if (same && seen)
            match(&pair->columns, i, i);
    }
}

static void add_pair(Pairs *pairs, const Table *old, const Table *newer)
{
    Arena *arena = pairs->context->arena;
    TablePair pair = {.table = {old, newer}};
    for (Side side = OLD; side < SIDES; side++) {
        if (pair.table[side]) {
            pairs->of_table[side][pair.table[side]->index] = (Index)pairs->tables.count;
            continue;
        }
        const Table *present = old ? old : newer;
        Table *stand_in = NEW(arena, Table);
        *stand_in =
            (Table){.name = present->name, .role = present->role, .key_kind = KEY_TEXT, .absent = true};
        pair.table[side] = stand_in;
    }
    pair.rows = new_matching(arena, pair.table[OLD]->row_count, pair.table[NEWER]->row_count);
    pair_columns_by_name(arena, &pair);
    PUSH(arena, pairs->tables, pair);
}

/* `find_table` would also give `kinds` for one of its parts. */
static const Table *table_called(const Pack *pack, const char *name)
{
    const Table *table = find_table(pack, name);
    return table && same_name(table->name, name) ? table : NULL;
}

static const Script **scripts_by_step(Arena *arena, const Rules *rules)
{
    const Script **scripts = NEW_ARRAY(arena, const Script *, rule_table(rules, ROLE_STEPS)->row_count);
    EACH (Script *const, script, rules->scripts)
        EACH (const Step, step, (*script)->steps)
            scripts[step->row] = *script;
    return scripts;
}

Pairs pair_packs(Context *context, const Rules *old_rules, const Rules *new_rules)
{
    const Pack *old = old_rules->pack, *newer = new_rules->pack;
    Pairs pairs = {
        .context = context,
        .of_step = {scripts_by_step(context->arena, old_rules), scripts_by_step(context->arena, new_rules)},
        .of_table = {NEW_ARRAY(context->arena, Index, old->tables.count),
                     NEW_ARRAY(context->arena, Index, newer->tables.count)}};
    EACH (Table *const, table, newer->tables)
        add_pair(&pairs, table_called(old, (*table)->name), *table);
    EACH (Table *const, table, old->tables)
        if (!table_called(newer, (*table)->name))
            add_pair(&pairs, *table, NULL);
    /* Tables with names come first, since the others' keys can refer to them. */
    for (int named = 1; named >= 0; named--)
        EACH (TablePair, pair, pairs.tables)
            if ((pair->table[NEWER]->key_kind == KEY_TEXT) == named)
                pair_rows(&pairs, pair);
    EACH (TablePair, pair, pairs.tables)
        pair_renamed_columns(&pairs, pair);
    return pairs;
}

/* Tells what became of a table's columns, rows and cells, and of each kind's finished stats. */
#include "diff/review.h"

typedef struct {
    Review *review;
    const TablePair *pair;
    SpawnReview spawns; /* of kinds, where both sides have them */
    Strings cells;
} RowReview;

/* A kind is told of under the table that it is written in. */
static Section *section_of(Review *review, const Table *table, Index row)
{
    return table_section(review,
                         table->groups.count ? table->groups.at[group_of(table, row)].name : table->name);
}

static const char *label_of(const Review *review, const Table *table, Index row)
{
    Arena *arena = review->arena;
    if (table->role == ROLE_STEPS)
        return format(arena, "%s on %s", shown(review, optional_cell(table, "owner", row).text),
                      shown(review, optional_cell(table, "on", row).text));
    if (!has_keys(table))
        return format(arena, "row %u", (unsigned)row);
    const char *key = shown_key(review, table, row_key(arena, table, row));
    return table->names && table->key_kind == KEY_NUMBERS
               ? format(arena, "%s (%s)", key, shown(review, row_label(arena, table, row)))
               : key;
}

static const char *cell_text(const Review *review, const Column *column, Index row)
{
    if (!has_content(column, row))
        return "none";
    const char *text = value_text(review->arena, column->type, column->values[row]);
    bool is_prose = column->type->kind == TYPE_TEXT || column->type->kind == TYPE_CHAR || strchr(text, ' ');
    return (is_prose ? shown_prose : shown)(review, text);
}

static bool is_in_label(const Column *column)
{
    return is_key_column(column) || column == column->table->names ||
           (column->table->role == ROLE_STEPS &&
            (same_text(column->name, "owner") || same_text(column->name, "on")));
}

static void tell_whole_row(Review *review, const Table *table, Index row, const char *verb, bool with_cells)
{
    Strings cells = {0};
    EACH (Column *const, column, table->columns)
        if (with_cells && has_content(*column, row) && !is_in_label(*column) && (*column)->header.span.start)
            PUSH(review->arena, cells,
                 format(review->arena, "%s %s", shown(review, (*column)->name),
                        cell_text(review, *column, row)));
    add_line(review, section_of(review, table, row), "%s %s%s%s", verb, label_of(review, table, row),
             cells.count ? ": " : "", join(review->arena, &cells, ", ", ", "));
}

static void find_changed_cells(RowReview *rows, Index old_row, Index row)
{
    Review *review = rows->review;
    const TablePair *pair = rows->pair;
    bool by_key = has_keys(pair->table[OLD]);
    EACH (Column *const, each, pair->table[NEWER]->columns) {
        const Column *column = *each;
        const Column *old = old_column(pair, column);
        if (same_cell(&review->pairs, old, old_row, column, row) || (by_key && is_key_column(column)))
            continue;
        PUSH(review->arena, rows->cells,
             format(review->arena, "%s %s -> %s", shown(review, column->name),
                    cell_text(review, old, old_row), cell_text(review, column, row)));
    }
}

static bool is_renamed(const RowReview *rows, Index old_row, Index row)
{
    const TablePair *pair = rows->pair;
    const Table *old = pair->table[OLD], *newer = pair->table[NEWER];
    if (!has_keys(old) || !has_keys(newer) || newer->key.count > 1)
        return false;
    return !same_text(row_key(rows->review->arena, old, old_row), row_key(rows->review->arena, newer, row));
}

static void tell_kept_row(RowReview *rows, Index old_row, Index row)
{
    Review *review = rows->review;
    const Table *table = rows->pair->table[NEWER];
    const Strings *results = &rows->spawns.results;
    rows->cells.count = 0;
    find_changed_cells(rows, old_row, row);
    if (rows->spawns.review)
        find_changed_results(&rows->spawns, old_row, row);
    if (is_renamed(rows, old_row, row))
        add_line(review, section_of(review, table, row), "renamed %s -> %s",
                 label_of(review, rows->pair->table[OLD], old_row), label_of(review, table, row));
    if (rows->cells.count || results->count)
        add_line(review, section_of(review, table, row), "%s: %s%s%s", label_of(review, table, row),
                 join(review->arena, &rows->cells, ", ", ", "),
                 !results->count               ? ""
                 : !rows->cells.count          ? "spawns with "
                 : is_own_doing(&rows->spawns) ? ", so "
                                               : "; spawns with ",
                 join(review->arena, results, ", ", ", "));
}

static void tell_columns(Review *review, const TablePair *pair)
{
    const Table *old = pair->table[OLD], *newer = pair->table[NEWER];
    Section *section = table_section(review, newer->name);
    if (old->absent || newer->absent) {
        add_line(review, section, "%s the table", old->absent ? "added" : "removed");
        return;
    }
    EACH (Column *const, column, old->columns)
        if (pair->columns.other[OLD][(*column)->index] == NO_INDEX)
            add_line(review, section, "removed the column %s", shown(review, (*column)->name));
    EACH (Column *const, column, newer->columns) {
        Index twin = pair->columns.other[NEWER][(*column)->index];
        if (twin == NO_INDEX)
            add_line(review, section, "added the column %s", shown(review, (*column)->name));
        else if (!same_text(old->columns.at[twin]->name, (*column)->name))
            add_line(review, section, "renamed the column %s -> %s",
                     shown(review, old->columns.at[twin]->name), shown(review, (*column)->name));
    }
}

/* Without an `order` column, the rows' own order is the order in which an owner's steps run. */
static void tell_reordered_steps(Review *review, const TablePair *pair)
{
    const Table *steps = pair->table[NEWER];
    NameMap first_step = {0}, told = {0};
    Index *latest = NEW_ARRAY(review->arena, Index, steps->row_count);
    for (Index row = 0; !find_column(steps, "order") && row < steps->row_count; row++) {
        const char *owner = label_of(review, steps, row);
        Index old_row = pair->rows.other[NEWER][row];
        Index first = old_row == NO_INDEX ? NO_INDEX : name_map_add(review->arena, &first_step, owner, row);
        if (first != NO_INDEX && old_row < latest[first] &&
            name_map_add(review->arena, &told, owner, 0) == NO_INDEX)
            add_line(review, section_of(review, steps, row), "%s: the steps run in another order", owner);
        latest[first == NO_INDEX ? row : first] = old_row;
    }
}

void review_rows(Review *review, const TablePair *pair)
{
    const Table *old = pair->table[OLD], *newer = pair->table[NEWER];
    RowReview rows = {.review = review, .pair = pair};
    if (old->groups.count && newer->groups.count)
        rows.spawns = start_spawn_review(review);
    tell_columns(review, pair);
    for (Index row = 0; !newer->absent && row < old->row_count; row++)
        if (pair->rows.other[OLD][row] == NO_INDEX)
            tell_whole_row(review, old, row, "removed", !has_keys(old));
    for (Index row = 0; row < newer->row_count; row++)
        if (pair->rows.other[NEWER][row] == NO_INDEX)
            tell_whole_row(review, newer, row, "added", true);
        else
            tell_kept_row(&rows, pair->rows.other[NEWER][row], row);
    if (newer->role == ROLE_STEPS)
        tell_reordered_steps(review, pair);
}

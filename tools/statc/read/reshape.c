#include "read/reshape.h"

static Grid without_padding(Arena *arena, const Grid *grid)
{
    Grid kept = *grid;
    kept.columns.at = NULL;
    kept.columns.count = kept.columns.capacity = 0;
    EACH (const GridColumn, column, grid->columns)
        if (!is_padding_column(grid, column))
            PUSH(arena, kept.columns, *column);
    return kept;
}

static Cell *add_column(Arena *arena, Grid *grid, Cell header)
{
    Cell *cells = NEW_ARRAY(arena, Cell, grid->row_count);
    PUSH(arena, grid->columns, (GridColumn){header, cells});
    return cells;
}

/* The header counts as line 0. */
static Cell cell_on_line(const GridColumn *column, size_t line)
{
    return line ? column->cells[line - 1] : column->header;
}

bool transpose_grid(Context *context, Grid *grid)
{
    Grid old = without_padding(context->arena, grid);
    *grid = (Grid){.row_count = old.columns.count - 1, .header = old.header, .semicolons = old.semicolons};
    if (!check_table_size(context, old.header, grid->row_count, old.row_count + 1))
        return false;
    for (size_t line = 0; line <= old.row_count; line++) {
        Cell *cells = add_column(context->arena, grid, cell_on_line(&old.columns.at[0], line));
        for (size_t row = 0; row < grid->row_count; row++)
            cells[row] = cell_on_line(&old.columns.at[row + 1], line);
    }
    return true;
}

bool unfold_matrix(Context *context, Grid *grid, const Cell names[3])
{
    Grid old = without_padding(context->arena, grid);
    size_t width = old.columns.count - 1;
    *grid = (Grid){.row_count = old.row_count * width, .header = old.header, .semicolons = old.semicolons};
    if (!check_table_size(context, old.header, grid->row_count, 3))
        return false;
    Cell *down = add_column(context->arena, grid, names[0]),
         *across = add_column(context->arena, grid, names[1]),
         *values = add_column(context->arena, grid, names[2]);
    for (size_t pair = 0; pair < grid->row_count; pair++) {
        const GridColumn *column = &old.columns.at[1 + pair % width];
        down[pair] = old.columns.at[0].cells[pair / width];
        across[pair] = column->header;
        values[pair] = column->cells[pair / width];
    }
    return true;
}

/* Where each column of a part goes. The second column of a name goes with the second of that name. */
static Index *match_columns(Arena *arena, const Grid *part, NameMap *by_name, Grid *whole)
{
    Index *targets = NEW_ARRAY(arena, Index, part->columns.count);
    size_t *repeats = NEW_ARRAY(arena, size_t, part->columns.count);
    NameMap own = {0};
    for (Index i = 0; i < part->columns.count; i++) {
        Cell header = part->columns.at[i].header;
        const char *name = snake_case(arena, header.text);
        Index first = name_map_add(arena, &own, name, i);
        if (first != NO_INDEX)
            name = format(arena, "%s\n%zu", name, ++repeats[first]);
        if (name_map_add(arena, by_name, name, (Index)whole->columns.count) == NO_INDEX)
            PUSH(arena, whole->columns, (GridColumn){.header = header});
        targets[i] = name_map_find(by_name, name);
    }
    return targets;
}

/* A slip in one file's header would otherwise pass as two optional columns. */
static bool check_new_columns(Context *context, const Grid *part, const Index *targets, size_t known,
                              const Grid *whole)
{
    bool *present = NEW_ARRAY(context->arena, bool, whole->columns.count);
    for (size_t i = 0; i < part->columns.count; i++)
        present[targets[i]] = true;
    for (size_t old = 0; old < known; old++)
        for (size_t added = known; !present[old] && added < whole->columns.count; added++) {
            Cell header = whole->columns.at[added].header, other = whole->columns.at[old].header;
            if (strlen(other.text) > 3 && one_slip_apart(header.text, other.text)) {
                error_at(context, header.span, "%s is one slip from the column %s of another file",
                         quoted(context, header.text), quoted(context, other.text));
                note_at(context, other.span, "that column is here");
                help(context, "spell them alike; or, if they are two columns, give this file both");
                return false;
            }
        }
    return true;
}

bool join_grids(Context *context, const Grid *parts, size_t count, Grid *whole)
{
    Arena *arena = context->arena;
    Index **targets = NEW_ARRAY(arena, Index *, count);
    Grid *kept = NEW_ARRAY(arena, Grid, count);
    NameMap by_name = {0};
    *whole = (Grid){.header = parts[0].header};
    for (size_t i = 0; i < count; i++) {
        size_t known = whole->columns.count;
        kept[i] = without_padding(arena, &parts[i]);
        targets[i] = match_columns(arena, &kept[i], &by_name, whole);
        whole->row_count += kept[i].row_count;
        whole->semicolons = whole->semicolons || kept[i].semicolons;
        if (!check_table_size(context, kept[i].header, whole->row_count, whole->columns.count) ||
            !check_new_columns(context, &kept[i], targets[i], known, whole))
            return false;
    }
    EACH (GridColumn, column, whole->columns) {
        column->cells = NEW_ARRAY(arena, Cell, whole->row_count);
        for (size_t row = 0; row < whole->row_count; row++)
            column->cells[row].text = "";
    }
    for (size_t i = 0, first = 0; i < count; first += kept[i++].row_count)
        for (size_t column = 0; column < kept[i].columns.count; column++)
            memcpy(whole->columns.at[targets[i][column]].cells + first, kept[i].columns.at[column].cells,
                   kept[i].row_count * sizeof(Cell));
    return true;
}

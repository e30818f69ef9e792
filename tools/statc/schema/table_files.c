/* Works out which files make up each table, and reads them. */
#include "schema/loader.h"

#include "read/reshape.h"

typedef struct {
    TableFile file;
    Cell part; /* after the `#` of a Markdown page */
} Piece;

typedef struct {
    const char *name;
    VECTOR(Piece) pieces;
    bool declared, broken;
} Plan;

typedef VECTOR(Plan) Plans;

static const char *table_name(Arena *arena, const char *written)
{
    const char *name = snake_case(arena, written);
    return *name ? name : "table";
}

static bool add_piece(Context *context, const PackFiles *files, Cell name, Plan *plan)
{
    Piece piece = {0};
    if (!file_exists(context, path_within(context->arena, files->folder, name.text)))
        split_pair(context, name, "#", &name, &piece.part);
    const char *path = path_within(context->arena, files->folder, name.text);
    if (!file_exists(context, path)) {
        Nearest nearest = {.wanted = name.text};
        EACH (const TableFile, file, files->files)
            nearest_offer(&nearest, file_name_of(file->path));
        error_at(context, name.span, "there is no file %s", path);
        help_nearest(context, &nearest);
        return false;
    }
    if (!require_table_file(context, name.span, path, &piece.file))
        return false;
    PUSH(context->arena, plan->pieces, piece);
    if (piece.part.text && piece.file.format != FORMAT_MARKDOWN)
        error_at(context, piece.part.span, "only a Markdown page has tables to choose from");
    return !piece.part.text || piece.file.format == FORMAT_MARKDOWN;
}

static Plan declared_plan(Context *context, const PackFiles *files, Setting *setting)
{
    Plan plan = {.name = table_name(context->arena, setting->table.text), .declared = true};
    Cells names = file_exists(context, path_within(context->arena, files->folder, setting->value.text))
                      ? (Cells){&setting->value, 1, 0}
                      : split_cell(context, setting->value, ",");
    setting->used = true;
    EACH (const Cell, name, names)
        plan.broken = !add_piece(context, files, *name, &plan) || plan.broken;
    if (!names.count)
        error_at(context, setting->value.span, "`file` needs a value");
    plan.broken = plan.broken || !names.count;
    return plan;
}

static bool is_claimed(Context *context, const Plans *plans, size_t declared, const TableFile *file)
{
    for (size_t i = 0; i < declared; i++)
        EACH (const Piece, piece, plans->at[i].pieces)
            if (is_same_file(context, piece->file.path, file->path))
                return true;
    return false;
}

/* The length of `items` in `items (1)`, `items - Copy` or `items copy`. 0 for any other name. */
static size_t length_before_copy_mark(const char *stem)
{
    const char *mark = strrchr(stem, '(');
    size_t digits = mark ? strspn(mark + 1, "0123456789") : 0;
    if (digits && same_text(mark + 1 + digits, ")"))
        return (size_t)(mark - stem);
    return ends_with(stem, " copy") || ends_with(stem, " - Copy") ? strlen(stem) - strlen("copy") : 0;
}

/* Read as a table of its own, a second download gives errors that hide their cause, or none. */
static bool report_copy(Context *context, const PackFiles *files, const TableFile *file, const char *table)
{
    size_t length = length_before_copy_mark(file->stem);
    const char *stem = copy_text(context->arena, file->stem, length);
    for (size_t i = 0; length && i < files->files.count; i++) {
        const TableFile *original = &files->files.at[i];
        if (original->format == FORMAT_MARKDOWN || !same_name(original->stem, stem))
            continue;
        error_at(context, NOWHERE, "%s looks like a stray copy of %s", file->path, original->path);
        help(context, "keep the one that you want, under the name %s", file_name_of(original->path));
        help_setting(context, "if it is a table of its own", table,
                     format(context->arena, "file|%s", file_name_of(file->path)));
        return true;
    }
    return false;
}

static Plans plan_tables(Loader *loader, const PackFiles *files)
{
    Context *context = loader->context;
    Plans plans = {0};
    EACH (Setting, setting, loader->pack->settings->all)
        if (setting->id == SETTING_FILE) {
            Plan plan = declared_plan(context, files, setting);
            PUSH(context->arena, plans, plan);
        }
    size_t declared = plans.count;
    EACH (const TableFile, file, files->files) {
        Plan plan = {.name = table_name(context->arena, file->stem)};
        PUSH(context->arena, plan.pieces, (Piece){.file = *file});
        if (is_claimed(context, &plans, declared, file))
            continue;
        plan.broken = report_copy(context, files, file, plan.name);
        PUSH(context->arena, plans, plan);
    }
    return plans;
}

/* None, if the table is no matrix or the setting is wrong. */
static Cells matrix_names(Loader *loader, const Table *table)
{
    Context *context = loader->context;
    Cell value = table_setting(context, loader->pack->settings, table->name, SETTING_MATRIX);
    bool yes;
    if (!value.text || (read_bool(value.text, &yes) && !yes))
        return (Cells){0};
    Cells names = split_cell(context, value, ",");
    if (names.count == 3)
        return names;
    error_at(context, value.span,
             "`matrix` takes three names: for the rows, for the columns and for the cells");
    help(context, "for example: `%s|matrix|attacker,defender,factor`", table->name);
    return (Cells){0};
}

bool is_matrix(Loader *loader, const Table *table)
{
    return matrix_names(loader, table).count > 0;
}

static bool has_content(const Grid *grid)
{
    EACH (const GridColumn, column, grid->columns)
        if (!is_padding_column(grid, column))
            return true;
    return false;
}

static void report_unseen_labels(Loader *loader, const Table *table, const Skip *skip)
{
    Context *context = loader->context;
    /* A default for all tables need not match in each. */
    if (!column_setting(context, loader->pack->settings, table->name, NULL, SETTING_SKIP).text)
        return;
    for (size_t i = 0; i < skip->labels.count; i++)
        if (!skip->label_seen[i]) {
            warning_at(context, skip->labels.at[i].span, "no row of `%s` starts with %s", table->name,
                       quoted(context, skip->labels.at[i].text));
            help(context,
                 "`skip` takes a number of rows under the header, `sections`, or the first cells of rows");
        }
}

static ReadResult read_pieces(Loader *loader, const Plan *plan, const Table *table, Grid *whole)
{
    Context *context = loader->context;
    Settings *settings = loader->pack->settings;
    size_t errors = context->error_count;
    ReadOptions options = read_options_for(context, settings, table->name);
    Cell encoding = table_setting(context, settings, table->name, SETTING_ENCODING);
    bool transposed =
        setting_is_yes(context, table_setting(context, settings, table->name, SETTING_TRANSPOSED));
    Cells matrix = matrix_names(loader, table);
    if (plan->broken || errors != context->error_count)
        return READ_FAILED;
    options.values_in_header = transposed || matrix.count;

    Grid *grids = NEW_ARRAY(context->arena, Grid, plan->pieces.count);
    ReadResult worst = READ_OK;
    for (size_t i = 0; i < plan->pieces.count; i++) {
        const Piece *piece = &plan->pieces.at[i];
        const Source *source = read_source(context, piece->file.path, encoding, table->name);
        options.part = piece->part;
        ReadResult result =
            source ? read_grid(context, source, piece->file.format, &options, &grids[i]) : READ_FAILED;
        if ((result == READ_NO_TABLE && plan->declared) ||
            (result < READ_FAILED && !has_content(&grids[i]))) {
            error_at(context, table_setting(context, settings, table->name, SETTING_FILE).span,
                     "%s holds no table", piece->file.path);
            result = READ_FAILED;
        }
        if (result < READ_FAILED && ((transposed && !transpose_grid(context, &grids[i])) ||
                                     (matrix.count && !unfold_matrix(context, &grids[i], matrix.at))))
            result = READ_FAILED;
        worst = result > worst ? result : worst;
    }
    *whole = grids[0];
    if (worst == READ_OK)
        report_unseen_labels(loader, table, &options.skip);
    if (worst < READ_FAILED && plan->pieces.count > 1 &&
        !join_grids(context, grids, plan->pieces.count, whole))
        return READ_FAILED;
    return worst;
}

static void report_same_name(Loader *loader, const Plan *plan, const Plan *earlier)
{
    Context *context = loader->context;
    if (!plan->pieces.count || !earlier->pieces.count)
        return;
    const char *name = file_name_of(plan->pieces.at[0].file.path);
    error_at(context, NOWHERE, "%s and %s are both the table `%s`", earlier->pieces.at[0].file.path,
             plan->pieces.at[0].file.path, plan->name);
    offer_fix(context, &loader->pack->settings->fixes, "to give the second another name",
              snake_case(context->arena, name), format(context->arena, "file|%s", name));
}

Tables read_tables(Loader *loader, const PackFiles *files)
{
    Arena *arena = loader->context->arena;
    Plans plans = plan_tables(loader, files);
    Tables tables = {0};
    NameMap by_name = {0};
    for (Index i = 0; i < plans.count; i++) {
        Table *table = new_table(loader, plans.at[i].name);
        Grid grid = {0};
        ReadResult result = read_pieces(loader, &plans.at[i], table, &grid);
        if (result == READ_NO_TABLE)
            continue;
        Index earlier = name_map_add(arena, &by_name, table->name, i);
        if (earlier != NO_INDEX) {
            report_same_name(loader, &plans.at[i], &plans.at[earlier]);
            continue;
        }
        table->header = grid.header;
        table->broken = result != READ_OK;
        if (result != READ_FAILED)
            fill_table(loader, table, &grid);
        PUSH(arena, tables, table);
    }
    return tables;
}

#include "schema/settings.h"

#include "base/input_limits.h"
#include "schema/literals.h"

#define DESCRIBE(id, name, scopes) {name, scopes},
static const struct {
    const char *name;
    unsigned scopes;
} known[] = {SETTINGS(DESCRIBE)};

static const char *target_key(Context *context, const char *table, const char *column, SettingId id)
{
    return format(context->arena, "%s\n%s\n%s", table, column ? column : "", known[id].name);
}

static bool find_setting_id(Context *context, Cell name, SettingId *id)
{
    Nearest nearest = {.wanted = name.text};
    for (*id = 0; *id < SETTING_COUNT; ++*id) {
        if (same_name(known[*id].name, name.text))
            return true;
        nearest_offer(&nearest, known[*id].name);
    }
    error_at(context, name.span, "there is no setting %s", quoted(context, name.text));
    if (!help_nearest(context, &nearest))
        help(context, "docs/tables.md lists the settings");
    return false;
}

static bool check_scope(Context *context, const Setting *setting, Span span)
{
    bool for_all = same_text(setting->table.text, "*");
    unsigned allowed = known[setting->id].scopes;
    if (allowed & (setting->column.text ? (for_all ? 0 : FOR_COLUMN)
                   : for_all            ? FOR_PACK | FOR_TABLE
                                        : FOR_TABLE | FOR_ONE_TABLE))
        return true;
    error_at(context, span, "`%s` is a setting for %s", known[setting->id].name,
             allowed & FOR_PACK                ? "the pack, which is written `*`"
             : allowed & FOR_TABLE             ? "a table"
             : allowed & FOR_ONE_TABLE         ? "one table, by its name"
             : for_all && setting->column.text ? "a column of one table, by its name"
                                               : "a column, which is written `table.column`");
    return false;
}

static bool names_a_neighbour(Context *context, const PackFiles *files, Cell type)
{
    Cells words = split_cell(context, type, " ");
    EACH (const Cell, word, words)
        EACH (const TableFile, file, files->neighbours)
            if (same_name(word->text, snake_case(context->arena, file->stem)) &&
                !same_name(file->stem, files->name))
                return true;
    return false;
}

/* A pack of one file is read as the schema beside it says, less what concerns the rest of the folder. */
static bool applies(Context *context, const PackFiles *files, const Settings *settings,
                    const Setting *setting)
{
    if (files->is_folder)
        return true;
    const char *page = format(context->arena, "%s#", file_name_of(files->files.at[0].path));
    if (setting->id == SETTING_FILE)
        return starts_with(setting->value.text, page);
    if (!same_text(setting->table.text, "*") &&
        !same_name(setting->table.text, snake_case(context->arena, files->name)) &&
        !column_setting(context, settings, setting->table.text, NULL, SETTING_FILE).text)
        return false;
    return setting->id != SETTING_NAME && setting->id != SETTING_REQUIRE &&
           (setting->id != SETTING_ROLE || same_name(setting->value.text, "data")) &&
           (setting->id != SETTING_TYPE || !names_a_neighbour(context, files, setting->value));
}

static bool add_setting(Context *context, const PackFiles *files, Settings *settings, Cell target, Cell name,
                        Cell value)
{
    Setting setting = {.table = target, .value = value};
    split_pair(context, target, ".", &setting.table, &setting.column);
    if (!find_setting_id(context, name, &setting.id) || !check_scope(context, &setting, target.span))
        return false;
    if (!*value.text && setting.id != SETTING_NONE) {
        error_at(context, value.span, "`%s` needs a value", known[setting.id].name);
        if (setting.id == SETTING_SEPARATOR)
            help(context, "here `|` is written `bar`, a tab `tab` and a space `space`");
        return false;
    }
    if (!applies(context, files, settings, &setting))
        return true;
    const char *key = target_key(context, setting.table.text, setting.column.text, setting.id);
    Index earlier = name_map_add(context->arena, &settings->by_target, key, (Index)settings->all.count);
    if (earlier != NO_INDEX && setting.id != SETTING_CHECK) {
        error_at(context, name.span, "`%s` is set twice for %s", known[setting.id].name,
                 quoted(context, target.text));
        note_at(context, settings->all.at[earlier].value.span, "it is first set here");
        return true;
    }
    PUSH(context->arena, settings->all, setting);
    return true;
}

/* Further columns are for notes, if the header names them. */
static bool check_row_ends(Context *context, const Grid *grid, size_t row)
{
    for (size_t i = 3; i < grid->columns.count; i++) {
        Cell cell = grid->columns.at[i].cells[row];
        if (*cell.text && !*grid->columns.at[i].header.text) {
            error_at(context, cell.span, "this row goes on after its value");
            help(context, "a bar inside a value is written `\\|`; in a formula, write `or`");
            return false;
        }
    }
    return true;
}

static bool read_schema(Context *context, const PackFiles *files, const Source *source, Format file_format,
                        Settings *settings)
{
    Grid grid = {0};
    /* A shell empties the file before it runs `statc infer . > schema.tbl`. */
    if (!source || !source->text[strspn(source->text, " \t\r\n")])
        return source != NULL;
    ReadResult result = read_grid(context, source, file_format, &(ReadOptions){.ragged = CHOICE_YES}, &grid);
    if (result != READ_OK)
        return result == READ_NO_TABLE;
    const GridColumn *columns = grid.columns.at;
    if (grid.columns.count < 3 || !same_name(columns[0].header.text, "for") ||
        !same_name(columns[1].header.text, "setting") || !same_name(columns[2].header.text, "value")) {
        error_at(context, grid.header, "a schema starts with the header `# for|setting|value`");
        return false;
    }
    bool good = true;
    for (size_t row = 0; row < grid.row_count; row++)
        good = check_row_ends(context, &grid, row) &&
               add_setting(context, files, settings, columns[0].cells[row], columns[1].cells[row],
                           columns[2].cells[row]) &&
               good;
    return good;
}

const char *schema_path(Arena *arena, const PackFiles *files)
{
    EACH (const TableFile, file, files->schemas)
        if (file->format == FORMAT_PIPES)
            return file->path;
    return path_within(arena, files->folder, "schema.tbl");
}

void read_settings(Context *context, const PackFiles *files, const char *replacement, Settings *settings)
{
    const char *path = schema_path(context->arena, files);
    if (replacement)
        settings->broken =
            !read_schema(context, files, add_source(context, path, replacement, strlen(replacement)),
                         FORMAT_PIPES, settings);
    EACH (const TableFile, file, files->schemas)
        if (!(replacement && same_text(file->path, path)) &&
            !read_schema(context, files, read_source(context, file->path, (Cell){0}, NULL), file->format,
                         settings))
            settings->broken = true;
}

const char *setting_name(SettingId id)
{
    return known[id].name;
}

Cell column_setting(Context *context, const Settings *settings, const char *table, const char *column,
                    SettingId id)
{
    if (!settings->all.count)
        return (Cell){0};
    Index index = name_map_find(&settings->by_target, target_key(context, table, column, id));
    if (index == NO_INDEX)
        return (Cell){0};
    settings->all.at[index].used = true;
    return settings->all.at[index].value;
}

Cell pack_setting(Context *context, const Settings *settings, SettingId id)
{
    return column_setting(context, settings, "*", NULL, id);
}

Cell table_setting(Context *context, const Settings *settings, const char *table, SettingId id)
{
    Cell own = column_setting(context, settings, table, NULL, id);
    return own.text ? own : pack_setting(context, settings, id);
}

int64_t setting_number(Context *context, Cell value, int64_t low, int64_t high)
{
    int64_t number;
    if (read_scaled(value.text, 0, &number) && number >= low && number <= high)
        return number;
    error_at(context, value.span, "expected a whole number from %s to %s", wide_text(context->arena, low),
             wide_text(context->arena, high));
    return low;
}

const char *separator_text(const char *value)
{
    static const struct {
        const char *name, *text;
    } named[] = {{"bar", "|"}, {"tab", "\t"}, {"space", " "}, {"comma", ","}, {"semicolon", ";"}};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (same_name(value, named[i].name))
            return named[i].text;
    return value;
}

bool setting_is_yes(Context *context, Cell value)
{
    bool yes = false;
    if (value.text && !read_bool(value.text, &yes))
        error_at(context, value.span, "this setting is `yes` or `no`");
    return yes;
}

static Choice choice_for(Context *context, const Settings *settings, const char *table, SettingId id)
{
    Cell value = table_setting(context, settings, table, id);
    return !value.text ? CHOICE_DEFAULT : setting_is_yes(context, value) ? CHOICE_YES : CHOICE_NO;
}

static Skip skip_for(Context *context, Cell value)
{
    Skip skip = {0};
    Cells parts = value.text ? split_cell(context, value, ",") : (Cells){0};
    EACH (const Cell, part, parts) {
        if (shape_of(part->text) == SHAPE_NUMBER)
            skip.first_rows = (size_t)setting_number(context, *part, 0, MOST_ROWS);
        else if (same_name(part->text, "sections"))
            skip.sections = true;
        else
            PUSH(context->arena, skip.labels, *part);
    }
    skip.label_seen = NEW_ARRAY(context->arena, bool, skip.labels.count);
    return skip;
}

ReadOptions read_options_for(Context *context, Settings *settings, const char *table)
{
    ReadOptions options = {
        .table = table,
        .fixes = &settings->fixes,
        .skip = skip_for(context, table_setting(context, settings, table, SETTING_SKIP)),
        .quotes = choice_for(context, settings, table, SETTING_QUOTES),
        .trim = choice_for(context, settings, table, SETTING_TRIM),
        .ragged = choice_for(context, settings, table, SETTING_RAGGED),
    };
    Cell separator = table_setting(context, settings, table, SETTING_SEPARATOR);
    if (separator.text) {
        const char *text = separator_text(separator.text);
        if (strlen(text) == 1 && strchr(",;\t|", text[0]))
            options.separator = text[0];
        else
            error_at(context, separator.span, "a table's separator is `,`, `;`, `tab` or `bar`");
    }
    Cell comment = table_setting(context, settings, table, SETTING_COMMENT);
    if (comment.text)
        options.comment = same_name(comment.text, "none") ? "" : comment.text;
    Cell header = table_setting(context, settings, table, SETTING_HEADER);
    if (header.text && shape_of(header.text) == SHAPE_NUMBER)
        options.header_line = (size_t)setting_number(context, header, 1, INT32_MAX);
    else if (header.text)
        options.header_names = split_cell(context, header, ",");
    return options;
}

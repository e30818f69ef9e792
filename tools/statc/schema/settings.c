#include "schema/settings.h"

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
    help_nearest(context, &nearest);
    return false;
}

static bool check_scope(Context *context, const Setting *setting, Span span)
{
    bool for_all = same_text(setting->table.text, "*");
    unsigned allowed = known[setting->id].scopes;
    if (allowed & (setting->column.text ? (for_all ? 0 : FOR_COLUMN)
                   : for_all            ? FOR_PACK | FOR_TABLE
                                        : FOR_TABLE))
        return true;
    error_at(context, span, "`%s` is a setting for %s", known[setting->id].name,
             allowed & FOR_PACK    ? "the pack, which is written `*`"
             : allowed & FOR_TABLE ? "a table"
                                   : "a column, which is written `table.column`");
    return false;
}

static bool add_setting(Context *context, Settings *settings, Cell target, Cell name, Cell value)
{
    Setting setting = {.table = target, .value = value};
    split_pair(context, target, ".", &setting.table, &setting.column);
    if (!find_setting_id(context, name, &setting.id) || !check_scope(context, &setting, target.span))
        return false;
    if (!*value.text && setting.id != SETTING_NONE) {
        error_at(context, value.span, "`%s` needs a value", known[setting.id].name);
        return false;
    }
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

void read_settings(Context *context, const TableFile *file, Settings *settings)
{
    const Source *source = read_source(context, file->path, (Cell){0}, NULL);
    Grid grid = {0};
    ReadResult result =
        source ? read_grid(context, source, file->format, &(ReadOptions){0}, &grid) : READ_FAILED;
    settings->broken = result == READ_FAILED || result == READ_ROWS_LOST;
    if (result == READ_FAILED || result == READ_NO_TABLE)
        return;
    const GridColumn *columns = grid.columns.at;
    if (grid.columns.count < 3 || !same_name(columns[0].header.text, "for") ||
        !same_name(columns[1].header.text, "setting") || !same_name(columns[2].header.text, "value")) {
        error_at(context, grid.header, "a schema starts with the header `# for|setting|value`");
        settings->broken = true;
        return;
    }
    for (size_t row = 0; row < grid.row_count; row++)
        if (!add_setting(context, settings, columns[0].cells[row], columns[1].cells[row],
                         columns[2].cells[row]))
            settings->broken = true;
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

ReadOptions read_options_for(Context *context, const Settings *settings, const char *table)
{
    ReadOptions options = {
        .table = table,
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

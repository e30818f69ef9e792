/* The settings that say how and where a table is stored: `layout`, `section`, `charmap` and `budget`. */
#include "schema/charmaps.h"
#include "schema/loader.h"

#include <ctype.h>

/* A creature table's setting counts for `kinds`. */
static Cell own_setting(Loader *loader, const Table *table, SettingId id)
{
    Context *context = loader->context;
    Cell value = column_setting(context, loader->pack->settings, table->name, NULL, id);
    EACH (const Group, group, table->groups) {
        Cell other = column_setting(context, loader->pack->settings, group->name, NULL, id);
        if (value.text && other.text && !same_text(value.text, other.text)) {
            error_at(context, other.span, "creature tables are stored as one, so they must agree on this");
            note_at(context, value.span, "the other setting is here");
        }
        value = value.text ? value : other;
    }
    return value;
}

static Cell inherited_setting(Loader *loader, const Table *table, SettingId id)
{
    Cell own = own_setting(loader, table, id);
    return own.text ? own : pack_setting(loader->context, loader->pack->settings, id);
}

static Layout read_layout(Context *context, Cell value)
{
    static const char *const names[] = {"rows", "columns", "packed"};
    for (Layout layout = LAYOUT_ROWS; layout <= LAYOUT_PACKED; layout++)
        if (!value.text || same_name(value.text, names[layout]))
            return layout;
    error_at(context, value.span, "a layout is `rows`, `columns` or `packed`");
    return LAYOUT_ROWS;
}

/* The name goes into a string and into a pragma as it is. */
static const char *read_section(Context *context, Cell value)
{
    if (!value.text || same_name(value.text, "none"))
        return NULL;
    bool is_name = !isdigit((unsigned char)*value.text);
    for (const char *at = value.text; *at; at++)
        is_name = is_name && (isalnum((unsigned char)*at) || *at == '_' || *at == '.');
    if (!is_name)
        error_at(
            context, value.span,
            "a section's name is letters, digits, `_` and `.`, and starts with no digit, as in `BANK_2`");
    return value.text;
}

static Budget read_budget(Context *context, Cell value)
{
    static const struct {
        const char *name;
        int64_t bytes;
    } units[] = {{"", 1},          {"bytes", 1},   {"K", 1 << 10},  {"KB", 1 << 10},
                 {"KiB", 1 << 10}, {"M", 1 << 20}, {"MB", 1 << 20}, {"MiB", 1 << 20}};
    size_t length = value.text ? strlen(value.text) : 0;
    for (size_t i = 0; value.text && i < COUNT_OF(units); i++) {
        size_t end = length - strlen(units[i].name);
        int64_t count;
        if (end > length || !same_name(value.text + end, units[i].name))
            continue;
        while (end && value.text[end - 1] == ' ')
            end--;
        if (read_scaled(copy_text(context->arena, value.text, end), 0, &count) && count >= 0 &&
            count <= INT32_MAX)
            return (Budget){(size_t)(count * units[i].bytes), value.span};
    }
    if (value.text)
        error_at(context, value.span, "a budget is a whole number of bytes, such as `16384`, `16K` or `2M`");
    return (Budget){0, NOWHERE};
}

void place_tables(Loader *loader)
{
    Context *context = loader->context;
    Pack *pack = loader->pack;
    pack->budget = read_budget(context, pack_setting(context, pack->settings, SETTING_BUDGET));
    EACH (Table *, table, pack->tables) {
        (*table)->layout = read_layout(context, inherited_setting(loader, *table, SETTING_LAYOUT));
        (*table)->section = read_section(context, inherited_setting(loader, *table, SETTING_SECTION));
        (*table)->charmap = charmap_called(pack, inherited_setting(loader, *table, SETTING_CHARMAP));
        (*table)->budget = read_budget(context, own_setting(loader, *table, SETTING_BUDGET));
    }
}

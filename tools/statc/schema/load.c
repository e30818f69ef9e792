#include "schema/load.h"

#include "schema/loader.h"

static void read_pack_settings(Loader *loader, const PackFiles *files, const char *schema)
{
    Context *context = loader->context;
    Pack *pack = loader->pack;
    pack->settings = NEW(context->arena, Settings);
    read_settings(context, files, schema, pack->settings);

    Cell name = pack_setting(context, pack->settings, SETTING_NAME);
    pack->name = snake_case(context->arena, name.text ? name.text : files->name);
    if (!*pack->name)
        pack->name = "pack";
    Cell prefix = pack_setting(context, pack->settings, SETTING_PREFIX);
    pack->prefix = prefix.text ? snake_case(context->arena, prefix.text) : "";
    Cell bits = pack_setting(context, pack->settings, SETTING_MAX_BITS);
    pack->max_bits = bits.text && same_text(bits.text, "64") ? 64 : 32;
    if (bits.text && pack->max_bits == 32 && !same_text(bits.text, "32"))
        error_at(context, bits.span, "`max_bits` is 32 or 64");
}

static void add_table(Loader *loader, Table *table)
{
    Context *context = loader->context;
    Pack *pack = loader->pack;
    table->index = (Index)pack->tables.count;
    Index earlier = name_map_add(context->arena, &pack->tables_by_name, table->name, table->index);
    if (earlier != NO_INDEX) {
        error_at(context, table->header, "there are two tables called `%s`", table->name);
        note_at(context, pack->tables.at[earlier]->header, "the other is here");
        help(context, "`kinds` is the name that the creature tables have together");
        return;
    }
    PUSH(context->arena, pack->tables, table);
    EACH (const Group, group, table->groups)
        name_map_add(context->arena, &pack->tables_by_name, group->name, table->index);
    if (table->role == ROLE_DATA)
        return;
    if (pack->with_role[table->role]) {
        error_at(context, table->header, "`%s` and `%s` cannot both be the pack's %s",
                 pack->with_role[table->role]->name, table->name, role_name(table->role));
        table->role = ROLE_DATA;
        return;
    }
    pack->with_role[table->role] = table;
}

static void assign_roles(Loader *loader, const Tables *tables)
{
    Context *context = loader->context;
    Pack *pack = loader->pack;
    bool seen[ROLE_COUNT] = {0}, *declared = NEW_ARRAY(context->arena, bool, tables->count);
    for (size_t i = 0; i < tables->count; i++) {
        tables->at[i]->role = role_of(loader, tables->at[i], &declared[i]);
        seen[tables->at[i]->role] = true;
    }
    pack->is_rule_set = seen[ROLE_STATS] && seen[ROLE_KINDS];

    Tables creatures = {0};
    for (size_t i = 0; i < tables->count; i++) {
        Table *table = tables->at[i];
        if (!pack->is_rule_set && table->role > ROLE_FORMULAS) {
            if (declared[i])
                error_at(context, table_setting(context, pack->settings, table->name, SETTING_ROLE).span,
                         "this role needs a rule set: a pack with `stats` and a creature table");
            table->role = ROLE_DATA;
        }
        if (table->role == ROLE_KINDS)
            PUSH(context->arena, creatures, table);
        else
            add_table(loader, table);
    }
    if (creatures.count)
        add_table(loader, merge_creatures(loader, creatures.at, creatures.count));
    for (Role role = ROLE_FORMULAS; role < ROLE_COUNT; role++)
        if (!pack->with_role[role]) {
            pack->with_role[role] = new_table(loader, role_name(role));
            pack->with_role[role]->absent = true;
            pack->with_role[role]->key_kind = KEY_TEXT;
        }
}

static void report_stray_settings(Loader *loader, const Tables *tables)
{
    Context *context = loader->context;
    NameMap by_name = {0}, reported = {0};
    for (Index i = 0; i < tables->count; i++)
        name_map_add(context->arena, &by_name, tables->at[i]->name, i);
    EACH (const Setting, setting, loader->pack->settings->all) {
        if (setting->used || same_text(setting->table.text, "*") ||
            name_map_find(&reported, setting->table.text) != NO_INDEX)
            continue;
        Index index = name_map_find(&by_name, setting->table.text);
        const Table *table =
            index == NO_INDEX ? find_table(loader->pack, setting->table.text) : tables->at[index];
        if (!table) {
            error_at(context, setting->table.span, "the pack has no table %s",
                     quoted(context, setting->table.text));
            suggest_table(context, loader->pack, setting->table.text);
            name_map_add(context->arena, &reported, setting->table.text, 0);
        } else if (setting->column.text && table->broken) {
            continue;
        } else if (setting->column.text && table->columns.count && find_column(table, setting->column.text)) {
            error_at(context, setting->value.span,
                     "this column has the same setting under another of its names");
        } else if (setting->column.text && table->columns.count) {
            error_at(context, setting->column.span, "`%s` has no column %s", table->name,
                     quoted(context, setting->column.text));
            suggest_column(context, table, setting->column.text);
        } else if (table->role == ROLE_KINDS &&
                   (setting->id == SETTING_KEY || setting->id == SETTING_NAMES) &&
                   !same_name(setting->table.text, "kinds")) {
            error_at(context, setting->table.span,
                     "creature tables share one key, so this is a setting for `kinds`");
        }
    }
}

static bool ends_with_its_sum(const Column *column)
{
    Wide sum = 0;
    size_t last = column->table->row_count - 1;
    for (size_t row = 0; row < last && column->type->kind == TYPE_NUMBER; row++)
        sum += column->values[row].number;
    return sum && sum == column->values[last].number;
}

static void warn_of_totals(Context *context, const Table *table)
{
    if (table->row_count < 3 || !table->columns.count)
        return;
    Cell label = table->columns.at[0]->written[table->row_count - 1];
    if (!same_name(label.text, "total") && !same_name(label.text, "totals") && !same_name(label.text, "sum"))
        return;
    EACH (Column *const, column, table->columns)
        if (ends_with_its_sum(*column)) {
            warning_at(context, label.span, "this row adds up the ones above, and is read as one of them");
            help_setting(context, "to leave it out",
                         table->groups.count ? table->groups.at[table->groups.count - 1].name : table->name,
                         format(context->arena, "skip|%s", label.text));
            return;
        }
}

/* None after an error that leaves nothing to check. */
static Tables read_pack(Loader *loader, const char *path, const char *schema)
{
    PackFiles files = {0};
    if (!find_pack_files(loader->context, path, &files))
        return (Tables){0};
    loader->pack->folder = files.folder;
    read_pack_settings(loader, &files, schema);
    if (loader->pack->settings->broken)
        return (Tables){0};
    Tables tables = read_tables(loader, &files);
    if (!tables.count) {
        error_at(loader->context, NOWHERE, "%s holds no tables", path);
        if (files.files.count)
            help(loader->context, "a Markdown table has a row such as `|---|---|` under its header");
    }
    return tables;
}

Pack *load_pack_as_text(Context *context, const char *path)
{
    Loader loader = {.context = context, .pack = NEW(context->arena, Pack), .as_text = true};
    Tables tables = read_pack(&loader, path, NULL);
    EACH (Table *, table, tables)
        add_table(&loader, *table);
    return tables.count ? loader.pack : NULL;
}

Pack *load_pack(Context *context, const char *path)
{
    return load_pack_under(context, path, NULL);
}

Pack *load_pack_under(Context *context, const char *path, const char *schema)
{
    Pack *pack = NEW(context->arena, Pack);
    Loader loader = {.context = context, .pack = pack};
    Tables tables = read_pack(&loader, path, schema);
    if (!tables.count)
        return NULL;
    assign_roles(&loader, &tables);
    check_language(&loader);
    read_charmaps(&loader);
    place_tables(&loader);
    /* Creature tables are checked against the stats, whose names come with the keys. */
    EACH (Table *, table, pack->tables)
        if ((*table)->role != ROLE_KINDS)
            apply_built_in_schema(&loader, *table);
    settle_keys(&loader);
    if (pack->is_rule_set)
        apply_built_in_schema(&loader, pack->with_role[ROLE_KINDS]);
    EACH (Table *, table, pack->tables)
        EACH (Column *, column, (*table)->columns) {
            settle_column(&loader, *column);
            index_column(&loader, *column);
        }
    EACH (Table *, table, pack->tables) {
        warn_of_totals(context, *table);
        warn_of_misnamed(&loader, *table);
    }
    report_stray_settings(&loader, &tables);
    return pack;
}

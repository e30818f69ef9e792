/* The one schema that describes the rule tables. */
#include "schema/loader.h"

static const char *const role_names[] = {ROLES(SECOND_OF)};

typedef struct {
    Role role;
    bool required;
    const char *name, *type, *fallback;
} BuiltIn;

/* Here `source`, `mods` and `stacking` are types too, and a role's name stands for its table. */
static const BuiltIn built_ins[] = {
    {ROLE_FORMULAS, false, "params", "optional source", NULL},
    {ROLE_FORMULAS, true, "formula", "source", NULL},

    {ROLE_STATS, false, "short", "optional text", NULL},
    {ROLE_STATS, false, "formula", "optional source", NULL},
    {ROLE_STATS, false, "min", "optional source", NULL},
    {ROLE_STATS, false, "max", "optional source", NULL},
    {ROLE_STATS, false, "labels", "list of text", NULL},

    {ROLE_METERS, true, "max", "source", NULL},
    {ROLE_METERS, false, "start", "optional source", NULL},
    {ROLE_METERS, false, "vital", "bool", "no"},
    {ROLE_METERS, false, "labels", "list of text", NULL},

    {ROLE_KINDS, false, "immune", "set of effects", NULL},
    {ROLE_KINDS, false, "gear", "list of items", NULL},
    {ROLE_KINDS, false, "effects", "list of effects", NULL},

    {ROLE_SLOTS, false, "accepts", "set of slots.accepts", NULL},
    {ROLE_SLOTS, false, "default", "optional items", NULL},

    {ROLE_ITEMS, false, "slot", "optional slots.accepts", NULL},
    {ROLE_ITEMS, false, "mods", "mods", NULL},
    {ROLE_ITEMS, false, "when", "optional source", NULL},
    {ROLE_ITEMS, false, "immune", "set of effects", NULL},
    {ROLE_ITEMS, false, "unique", "bool", "no"},
    {ROLE_ITEMS, false, "state", "int", "0"},

    {ROLE_EFFECTS, false, "mods", "mods", NULL},
    {ROLE_EFFECTS, false, "when", "optional source", NULL},
    {ROLE_EFFECTS, false, "turns", "optional 1..255", NULL},
    {ROLE_EFFECTS, false, "stacking", "stacking", "refresh"},
    {ROLE_EFFECTS, false, "cancels", "set of effects", NULL},
    {ROLE_EFFECTS, false, "immune", "set of effects", NULL},

    {ROLE_ACTIONS, false, "params", "optional source", NULL},
    {ROLE_ACTIONS, false, "requires", "optional source", NULL},
    {ROLE_ACTIONS, false, "cooldown", "0..255", "0"},

    {ROLE_STEPS, true, "owner", "source", NULL},
    {ROLE_STEPS, true, "on", "source", NULL},
    {ROLE_STEPS, false, "if", "optional source", NULL},
    {ROLE_STEPS, true, "do", "source", NULL},
    {ROLE_STEPS, false, "order", "source", NULL},

    {ROLE_PHRASES, true, "text", "optional source", NULL},
};

const char *role_name(Role role)
{
    return role_names[role];
}

const char *rule_column(Role role, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(built_ins); i++)
        if (built_ins[i].role == role && same_name(name, built_ins[i].name))
            return built_ins[i].name;
    return NULL;
}

bool role_called(const char *name, Role *role)
{
    for (*role = 0; *role < ROLE_COUNT; ++*role)
        if (same_name(name, role_names[*role]))
            return true;
    bool creatures = same_name(name, "heroes") || same_name(name, "enemies");
    *role = creatures ? ROLE_KINDS : ROLE_DATA;
    return creatures;
}

Role role_of(Loader *loader, const Table *table, bool *declared)
{
    Context *context = loader->context;
    Cell setting = table_setting(context, loader->pack->settings, table->name, SETTING_ROLE);
    Role role;
    *declared = setting.text != NULL;
    if (!role_called(*declared ? setting.text : table->name, &role) && *declared) {
        Strings all = {(const char **)role_names, ROLE_COUNT, 0};
        error_at(context, setting.span, "there is no role %s", quoted(context, setting.text));
        help(context, "the roles are %s", join(context->arena, &all, ", ", " and "));
    }
    return role;
}

void offer_data_role(Loader *loader, const Table *table)
{
    offer_fix(loader->context, &loader->pack->settings->fixes, "if the table is ordinary data", table->name,
              "role|data");
}

static void fix_type(Loader *loader, Column *column, const char *type, const char *fallback)
{
    Draft *draft = draft_of(column);
    column->built_in = true;
    draft->built_in_type = type;
    if (!draft->fallback.text)
        draft->fallback.text = fallback;
    /* A narrower range is the one thing that a schema can add. */
    if (draft->type.text && !(same_text(type, "int") && shape_of(draft->type.text) == SHAPE_RANGE) &&
        !same_name(draft->type.text, type)) {
        error_at(loader->context, draft->type.span, "the rules fix the type of `%s.%s`", draft->owner,
                 column->name);
        draft->type.text = NULL;
    }
}

static void report_slip(Loader *loader, Column *column, const char *what, const char *meant)
{
    error_at(loader->context, column->header.span, "%s is not %s, but is one slip from `%s`",
             quoted(loader->context, column->header.text), what, meant);
    help_column_setting(loader, draft_of(column), "if it is ordinary data, give it a type; for example",
                        "type|int");
    column->table->broken = true;
}

static void check_creature_column(Loader *loader, Column *column)
{
    Context *context = loader->context;
    const Table *stats = loader->pack->with_role[ROLE_STATS], *meters = loader->pack->with_role[ROLE_METERS];
    if (find_row(stats, column->name) != NO_INDEX && stats->key_kind == KEY_TEXT) {
        fix_type(loader, column, "int", NULL);
        return;
    }
    if (draft_of(column)->type.text || stats->broken)
        return;
    if (!meters->broken && find_row(meters, column->name) != NO_INDEX) {
        error_at(context, column->header.span, "`%s` is a meter, and a creature's columns are stats",
                 column->name);
        help(context, "name the column after the stat that is the meter's `max`");
        column->table->broken = true;
        return;
    }
    for (Index stat = 0; stats->names && stat < stats->row_count; stat++)
        if (one_slip_apart(column->name, stats->names->written[stat].text)) {
            report_slip(loader, column, "a stat", stats->names->written[stat].text);
            return;
        }
}

static void apply_one(Loader *loader, Table *table, const BuiltIn *built_in)
{
    Column *column = find_column(table, built_in->name);
    if (column) {
        fix_type(loader, column, built_in->type, built_in->fallback);
        return;
    }
    const Table *stats = loader->pack->with_role[ROLE_STATS];
    EACH (Column *, other, table->columns)
        if (!(*other)->built_in && !draft_of(*other)->type.text && strlen(built_in->name) > 3 &&
            one_slip_apart((*other)->name, built_in->name) &&
            (table->role != ROLE_KINDS || find_row(stats, (*other)->name) == NO_INDEX)) {
            report_slip(loader, *other, "a column of the rules", built_in->name);
            return;
        }
    if (built_in->required) {
        error_at(loader->context, table->header, "`%s` needs a column `%s`", table->name, built_in->name);
        offer_data_role(loader, table);
        table->broken = true;
    }
}

void apply_built_in_schema(Loader *loader, Table *table)
{
    if (table->role == ROLE_DATA || !table->columns.count)
        return;
    Column *name = find_column(table, "name"), *was = find_column(table, "was");
    if (name && !name->values)
        fix_type(loader, name, "optional text", NULL);
    if (was && table->role != ROLE_FORMULAS)
        fix_type(loader, was, "optional source", NULL);
    for (size_t i = 0; i < COUNT_OF(built_ins); i++)
        if (built_ins[i].role == table->role)
            apply_one(loader, table, &built_ins[i]);
    if (table->role == ROLE_KINDS)
        EACH (Column *, column, table->columns)
            if (!(*column)->built_in && *column != table->names)
                check_creature_column(loader, *column);
}

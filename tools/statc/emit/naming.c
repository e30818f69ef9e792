/* Gives everything its C name. Names are claimed in a fixed order, so that adding a row cannot rename a type.
 */
#include "emit/emitter.h"

/* cc65 tells names apart by their first 64 characters. */
enum { LONGEST_OWN_WORD = 48 };

static const char *const system_headers[] = {
    "alloca",  "assert", "complex", "ctype",  "endian",      "errno",       "fcntl",   "features", "float",
    "limits",  "locale", "math",    "memory", "sched",       "search",      "setjmp",  "signal",   "stdarg",
    "stdbool", "stddef", "stdint",  "stdio",  "stdlib",      "string",      "strings", "threads",  "time",
    "unistd",  "values", "wchar",   "statc",  "statc_rules", "statc_world",
};

const char *claim_file(Emitter *emitter, const char *stem, const char *ending)
{
    while (name_map_add(emitter->arena, &emitter->files.taken, stem, 0) != NO_INDEX)
        stem = format(emitter->arena, "%s_", stem);
    return format(emitter->arena, "%s%s", stem, ending);
}

/* In a pattern, `$0` stands for the user's name. */
static const char *expand(Emitter *emitter, const char *pattern, const char *word)
{
    Buffer name = {.arena = emitter->arena};
    PUT_PATTERN(&name, pattern, word);
    return buffer_text(&name);
}

const char *own_name(Emitter *emitter, const char *pattern, const char *user_name)
{
    const char *word = c_word(emitter->arena, user_name);
    if (*pattern != 'S' && strlen(word) > LONGEST_OWN_WORD)
        word =
            format(emitter->arena, "%.*s_%08lx", LONGEST_OWN_WORD - 9, word, (unsigned long)name_hash(word));
    return claim_own(&emitter->names,
                     expand(emitter, pattern, *pattern == 'S' ? upper_case(emitter->arena, word) : word));
}

static const char *public_name(Emitter *emitter, const char *pattern, const char *word)
{
    return claim(&emitter->names, expand(emitter, pattern, word));
}

static const char *prefixed(Emitter *emitter, const char *word)
{
    const char *prefix = emitter->pack->prefix;
    return *prefix ? format(emitter->arena, "%s_%s", c_word(emitter->arena, prefix), word) : word;
}

bool is_new_helper(Emitter *emitter, const char *wish, const char **name)
{
    Index known =
        name_map_add(emitter->arena, &emitter->helper_keys, wish, (Index)emitter->helper_names.count);
    *name = known == NO_INDEX ? claim_own(&emitter->names, wish) : emitter->helper_names.at[known];
    if (known == NO_INDEX)
        PUSH(emitter->arena, emitter->helper_names, *name);
    return name_map_add(emitter->arena, &emitter->printed_helpers, wish, 0) == NO_INDEX;
}

const IdNames *ids_of(Emitter *emitter, const Table *table, const Enumeration *enumeration)
{
    static const Numbering no_lock;
    static const IdNames nothing = {
        .numbering = &no_lock, .stem = "nothing", .type = "uint8_t", .count = "0", .none = "255"};
    if (!enumeration && table->absent)
        return &nothing;
    const IdNames *ids = enumeration ? &emitter->enums[enumeration->index] : &names_of(emitter, table)->ids;
    emitter->mentioned[ids->home->index] = names_of(emitter, ids->home)->is_wanted = true;
    return ids;
}

const char *member_text(Emitter *emitter, const IdNames *ids, Index member)
{
    return member == NO_INDEX ? ids->none
           : ids->members     ? ids->members[member]
                              : number_text(emitter->arena, id_of(ids->numbering, member));
}

const char *row_text(Emitter *emitter, Role role, Index row)
{
    return names_of(emitter, rule_table(emitter->rules, role))->ids.members[row];
}

static void name_ids(Emitter *emitter, IdNames *ids, const char *word, const Enumeration *enumeration,
                     const Table *home)
{
    Arena *arena = emitter->arena;
    *ids = (IdNames){.stem = prefixed(emitter, word),
                     .numbering = numbering_of(home, enumeration),
                     .size = id_count(home, enumeration),
                     .used = enumeration ? enumeration->values.count : home->row_count,
                     .home = home};
    ids->type = public_name(emitter, "$0_id", ids->stem);
    ids->count = public_name(emitter, "$0_COUNT", upper_case(arena, ids->stem));
    ids->none = claim(&emitter->names, upper_case(arena, prefixed(emitter, format(arena, "no_%s", word))));
}

static void name_members(Emitter *emitter, IdNames *ids, const Cell *keys)
{
    Arena *arena = emitter->arena;
    Buffer name = {.arena = arena};
    putf(&name, "%s_", ids->stem);
    size_t stem_length = name.length;
    ids->members = NEW_ARRAY(arena, const char *, ids->used);
    name_map_reserve(arena, &emitter->names.taken, emitter->names.taken.count + ids->used);
    for (size_t i = 0; i < ids->used; i++) {
        name.length = stem_length;
        put(&name, c_word(arena, keys[i].text));
        ids->members[i] = upper_case(arena, buffer_text(&name));
    }
    for (size_t i = 0; i < ids->used; i++) {
        if (i + FETCH_AHEAD < ids->used)
            name_map_fetch_entry(&emitter->names.taken, ids->members[i + FETCH_AHEAD]);
        ids->members[i] = claim(&emitter->names, ids->members[i]);
    }
}

static void name_enum(Emitter *emitter, const Column *column, const Type *type)
{
    const Enumeration *enumeration = type ? type->enumeration : NULL;
    if (!enumeration || emitter->enums[enumeration->index].type)
        return;
    Arena *arena = emitter->arena;
    const Table *owner = enumeration->table;
    IdNames *ids = &emitter->enums[enumeration->index];
    name_ids(
        emitter, ids,
        c_word(arena, owner ? format(arena, "%s_%s", owner->singular, enumeration->name) : enumeration->name),
        enumeration, owner ? owner : column->table);
}

static bool becomes_code(const Table *table)
{
    return table->role == ROLE_FORMULAS || table->role >= ROLE_STEPS || table->as_charmap;
}

static void name_table(Emitter *emitter, const Table *table)
{
    Arena *arena = emitter->arena;
    TableNames *names = names_of(emitter, table);
    IdNames *ids = &names->ids;
    name_ids(emitter, ids, c_word(arena, table->singular), NULL, table);
    const char *array = prefixed(emitter, c_word(arena, table->name));
    names->rows.name = public_name(emitter, is_saved(table) && is_runtime_word(array) ? "$0_" : "$0", array);
    names->rows.type = public_name(emitter, "$0_row", ids->stem);
    names->is_wanted = !becomes_code(table);
    if (table->names || table->key.count == 1)
        ids->key = public_name(emitter, "$0_key", ids->stem);
    if (table->names || table->key.count)
        names->find = public_name(emitter, "$0_find", ids->stem);
    if (table->names)
        names->find_name =
            table->key_kind == KEY_NUMBERS ? public_name(emitter, "$0_find_name", ids->stem) : names->find;
    if (emitter->rules->tooltips[table->role]) {
        names->tooltip = public_name(emitter, "$0_tooltip", ids->stem);
        names->tooltips = own_name(emitter, "sc_$0_tooltips", ids->stem);
    }
    if (table->as_charmap)
        names->terminator = public_name(emitter, "$0_END", upper_case(arena, array));
    EACH (const Draw, draw, emitter->rules->draws)
        if (draw->table == table)
            names->pick = public_name(emitter, "$0_pick", ids->stem);
    EACH (Column *const, column, table->columns) {
        name_enum(emitter, *column, (*column)->type);
        name_enum(emitter, *column, (*column)->type->key);
        name_enum(emitter, *column, (*column)->type->element);
        names->is_wanted =
            names->is_wanted || (is_emitted(*column) && !(*column)->built_in && *column != table->names);
    }
}

static void name_column(Emitter *emitter, const Column *column, Namespace *fields)
{
    Arena *arena = emitter->arena;
    const Type *type = column->type, *single = single_of(type);
    const char *stem = names_of(emitter, column->table)->ids.stem, *word = c_word(arena, column->name);
    ColumnNames *names = column_names(emitter, column);
    const char *scaled = type->decimals || single->decimals
                             ? format(arena, "%s_x%s", word, wide_text(arena, power_of_ten(single->decimals)))
                             : word;
    const char *plain = format(arena, "%s_%s", stem, word);
    /* C++ refuses a field with the name of a type that its struct uses. */
    names->field = claim(fields, ends_with(scaled, "_id") && is_taken(&emitter->names, scaled)
                                     ? format(arena, "%s_", scaled)
                                     : scaled);
    names->accessor = claim(&emitter->names, format(arena, "%s_%s", stem, scaled));
    if (type->optional || is_collection(type))
        names->is_filled = claim(&emitter->names, format(arena, "%s_has_%s", stem, word));
    if (type->optional &&
        (type->kind == TYPE_NUMBER
             ? !type->bounded || holds_zero((Range){type->low, type->high})
             : type->kind == TYPE_BOOL || type->kind == TYPE_DICE || type->kind == TYPE_SYMBOL))
        names->flag = claim(fields, format(arena, "has_%s", word));
    if (type->kind == TYPE_SET ||
        (type->kind == TYPE_LIST && (single->kind == TYPE_ROW || single->kind == TYPE_ENUM)))
        names->search = public_name(emitter, "$0_has", plain);
    if (type->kind == TYPE_MAP && single->kind != TYPE_DICE)
        names->search = claim(&emitter->names, format(arena, "%s_%s_get", stem, scaled));
    if (type->kind == TYPE_MAP)
        names->entry_type = public_name(emitter, "$0_entry", plain);
    if (single->kind == TYPE_DICE)
        names->value_type = public_name(emitter, "$0_dice", plain);
    if (single->kind == TYPE_SYMBOL)
        names->value_type = public_name(emitter, "$0_TYPE", upper_case(arena, plain));
    if (column->by_value) {
        names->find_by = claim(&emitter->names, format(arena, "%s_find_by_%s", stem, scaled));
        names->next_by = claim(&emitter->names, format(arena, "%s_next_by_%s", stem, scaled));
        names->index = own_name(emitter, "sc_$0_order", plain);
    }
}

/* A row with a tooltip has so many lines already that its key shares the line of its other texts. So has a
 * slot, which also adds a word to what slots accept. */
static bool has_key_among_texts(const Emitter *emitter, const Table *table)
{
    bool has_texts = false;
    EACH (Column *const, column, table->columns)
        has_texts = has_texts || (*column != table->names && holds_text((*column)->type));
    return has_texts && (names_of(emitter, table)->tooltip || table->role == ROLE_SLOTS) &&
           table->layout == LAYOUT_ROWS && !emitter->packs_all;
}

static void name_columns(Emitter *emitter, const Table *table)
{
    TableNames *names = names_of(emitter, table);
    Namespace fields = namespace_in(emitter->names.outer);
    names->columns = NEW_ARRAY(emitter->arena, ColumnNames, table->columns.count);
    bool keys_apart = table->names && is_only_a_key(table->names);
    if (is_saved(table)) {
        names->texts.name = public_name(emitter, "$0_texts", names->ids.stem);
        names->texts.type = public_name(emitter, "$0_text_row", names->ids.stem);
    }
    /* Lookups take keys as they are written, so those under a charmap are kept twice. */
    if (keys_apart && has_key_among_texts(emitter, table))
        *column_names(emitter, table->names) =
            (ColumnNames){.field = claim(&fields, "key"), .accessor = names->ids.key};
    else if (keys_apart || (table->names && table->names->charmap))
        names->ids.keys = public_name(emitter, "$0_keys", names->ids.stem);
    EACH (Column *const, column, table->columns)
        if (is_emitted(*column) && !(keys_apart && *column == table->names))
            name_column(emitter, *column, &fields);
    if (table->names)
        names->name_order = own_name(emitter, "sc_$0_by_name", table->name);
    if (key_order(emitter->arena, table))
        names->key_order = own_name(emitter, "sc_$0_by_key", table->name);
    plan_fields(emitter, table);
}

static void name_formulas(Emitter *emitter)
{
    Arena *arena = emitter->arena;
    const Rules *rules = emitter->rules;
    emitter->formulas = NEW_ARRAY(arena, const char *, rules->formula_count);
    for (size_t i = 0; i < rules->formula_count; i++) {
        int decimals = emitter->program->formulas[i].decimals;
        const char *name =
            prefixed(emitter, format(arena, "formula_%s", c_word(arena, rules->formulas[i].name)));
        emitter->formulas[i] = claim(
            &emitter->names,
            decimals > 0 ? format(arena, "%s_x%s", name, wide_text(arena, power_of_ten(decimals))) : name);
    }
    emitter->actions = NEW_ARRAY(arena, const char *, rules->action_count);
}

static void name_bonus(Emitter *emitter, Index index, Namespace *fields)
{
    static const char *const endings[] = {
        [MOD_FLAT] = "", [MOD_PERCENT] = "_percent", [MOD_TIMES] = "_times"};
    Arena *arena = emitter->arena;
    const Bonus *bonus = &emitter->rules->bonuses.at[index];
    const char *start =
        format(arena, "%s%s", c_word(arena, emitter->rules->stats[bonus->stat].name), endings[bonus->kind]);
    const char *end = bonus->when ? format(arena, "_when_%s", c_word(arena, bonus->source)) : "";
    /* The factor is not in the field's name, so that rebalancing it leaves the game's headers alone. */
    emitter->bonuses[index].field = claim(fields, format(arena, "%s%s", start, end));
    const char *factor =
        bonus->kind == MOD_TIMES ? format(arena, "_%s", fraction_text(arena, bonus->factor)) : "";
    emitter->bonuses[index].name =
        own_name(emitter, "SC_MOD_$0", format(arena, "%s%s%s", start, factor, end));
}

static void name_rules(Emitter *emitter)
{
    Arena *arena = emitter->arena;
    const Rules *rules = emitter->rules;
    const Table *actions = rule_table(rules, ROLE_ACTIONS);
    Namespace stat_fields = namespace_in(emitter->names.outer), bonus_fields = stat_fields;
    for (Index row = 0; row < rules->action_count; row++)
        emitter->actions[row] =
            claim(&emitter->names, format(arena, "%s_%s", names_of(emitter, actions)->ids.stem,
                                          c_word(arena, row_label(arena, actions, row))));
    emitter->cooldowns = NEW_ARRAY(arena, const char *, rules->action_count);
    for (Index row = 0; row < rules->action_count; row++)
        if (number_in(actions, "cooldown", row))
            emitter->cooldowns[row] = own_name(emitter, "SC_COOLDOWN_OF_$0", row_label(arena, actions, row));
    emitter->outcomes = NEW_ARRAY(arena, const char *, rules->outcomes.count);
    claim_own(&emitter->names, "SC_OUTCOME_COUNT");
    for (size_t i = 0; i < rules->outcomes.count; i++)
        emitter->outcomes[i] = own_name(emitter, "SC_OUTCOME_$0", rules->outcomes.at[i].text);
    emitter->stat_fields = NEW_ARRAY(arena, const char *, rules->stat_count);
    for (size_t i = 0; i < rules->stat_count; i++)
        emitter->stat_fields[i] = claim(&stat_fields, c_word(arena, rules->stats[i].name));
    emitter->bonuses = NEW_ARRAY(arena, BonusNames, rules->bonuses.count);
    for (size_t i = 0; i < rules->stat_count; i++)
        EACH (const Index, bonus, rules->stats[i].bonuses) {
            name_bonus(emitter, *bonus, &bonus_fields);
            PUSH(arena, emitter->bonus_order, *bonus);
        }
}

/* After the columns, so that locking renames no accessor. */
static void name_exists(Emitter *emitter, IdNames *ids)
{
    if (ids->numbering->is_locked)
        ids->exists = public_name(emitter, "$0_exists", ids->stem);
}

static void name_values(Emitter *emitter)
{
    EACH (Enumeration *const, enumeration, emitter->pack->enumerations) {
        IdNames *ids = &emitter->enums[(*enumeration)->index];
        if (!ids->type)
            continue;
        ids->key = public_name(emitter, "$0_key", ids->stem);
        ids->keys = public_name(emitter, "$0_keys", ids->stem);
        name_exists(emitter, ids);
        name_members(emitter, ids, (*enumeration)->values.at);
    }
    EACH (Table *const, table, emitter->pack->tables) {
        name_exists(emitter, &names_of(emitter, *table)->ids);
        if ((*table)->names)
            name_members(emitter, &names_of(emitter, *table)->ids, (*table)->names->written);
    }
}

void name_everything(Emitter *emitter)
{
    Arena *arena = emitter->arena;
    const Pack *pack = emitter->pack;
    emitter->names = file_scope(keywords(arena));
    emitter->files = namespace_in(emitter->names.outer);
    emitter->tables = NEW_ARRAY(arena, TableNames, pack->tables.count);
    emitter->enums = NEW_ARRAY(arena, IdNames, pack->enumerations.count);
    emitter->mentioned = NEW_ARRAY(arena, bool, pack->tables.count);
    emitter->helper_keys.exact = emitter->printed_helpers.exact = true;
    for (size_t i = 0; i < COUNT_OF(system_headers); i++)
        claim_file(emitter, system_headers[i], "");
    EACH (const GameFunction, function, emitter->rules->game_functions)
        claim(&emitter->names, function->name.text);
    name_formulas(emitter);
    EACH (Table *const, table, pack->tables)
        name_table(emitter, *table);
    EACH (Table *const, table, pack->tables)
        name_columns(emitter, *table);
    name_values(emitter);
    if (pack->is_rule_set)
        name_rules(emitter);
}

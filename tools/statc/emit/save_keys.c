/* The keys by which saves name rows. */
#include "emit/emitter.h"

bool is_saved(const Table *table)
{
    return table->role >= ROLE_STATS && table->role <= ROLE_ACTIONS;
}

/* A short table's hashes are scanned, which needs neither its keys' texts nor a multiplication. The order
 * changes along with the type of the ids, so no other added row moves a line. */
bool is_found_by_hash(const Table *table)
{
    return is_saved(table) && table->row_count && none_id(id_count(table, NULL)) > UINT8_MAX;
}

static bool has_long_tables(const Rules *rules)
{
    for (Role role = ROLE_STATS; role <= ROLE_ACTIONS; role++)
        if (is_found_by_hash(rule_table(rules, role)))
            return true;
    return false;
}

const char *nearest_key_helper(Emitter *emitter)
{
    const char *name;
    if (is_new_helper(emitter, "sc_nearest_key", &name))
        PUT_PATTERN(
            &emitter->helpers,
            "\n/* The key with this hash, if there is one. */\n"
            "static const SC_ROM sc_key *$0(const SC_ROM sc_key *key, size_t count, uint32_t hash)\n{\n"
            "    while (count > 1) {\n"
            "        size_t half = count >> 1;\n"
            "        if (key[half].hash <= hash)\n            key += half;\n"
            "        count -= half;\n"
            "    }\n    return key;\n}\n",
            name);
    return name;
}

static void add_key(Context *context, NameMap *by_hash, Cells *keys, Cell key)
{
    Index earlier =
        name_map_add(context->arena, by_hash,
                     format(context->arena, "%lx", (unsigned long)name_hash(key.text)), (Index)keys->count);
    PUSH(context->arena, *keys, key);
    if (earlier == NO_INDEX)
        return;
    if (same_name(key.text, keys->at[earlier].text))
        error_at(context, key.span, "%s is taken, so a save could not tell which row it means",
                 quoted(context, key.text));
    else
        error_at(context, key.span, "%s and %s have the same hash, so a save could not tell them apart",
                 quoted(context, key.text), quoted(context, keys->at[earlier].text));
    note_at(context, keys->at[earlier].span, "the other is here");
}

void check_save_keys(Context *context, const Table *table)
{
    NameMap by_hash = {.exact = true};
    Cells keys = {0};
    for (Index row = 0; row < table->row_count; row++)
        add_key(context, &by_hash, &keys, table->names->written[row]);
    for (Index row = 0; row < table->row_count; row++) {
        Cells old = old_keys(context, table, row);
        EACH (const Cell, key, old)
            add_key(context, &by_hash, &keys, *key);
    }
}

/* Old keys count too. */
size_t save_key_count(const Emitter *emitter, const Table *table)
{
    size_t count = table->row_count;
    for (Index row = 0; row < table->row_count; row++)
        count += old_keys(emitter->context, table, row).count;
    return count;
}

static const Storage *row_storage(const Emitter *emitter)
{
    Wide most = 0;
    for (Role role = ROLE_STATS; role <= ROLE_ACTIONS; role++)
        most = wide_max(wide_max(most, (Wide)id_count(rule_table(emitter->rules, role), NULL)),
                        (Wide)save_key_count(emitter, rule_table(emitter->rules, role)));
    return storage_for(point(none_id((size_t)most)));
}

Extent save_key_extent(const Emitter *emitter)
{
    Extent key = scalar_extent(emitter->target, sizeof(uint32_t));
    extend(&key, scalar_extent(emitter->target, (size_t)row_storage(emitter)->bytes), 1);
    return closed(key);
}

void put_key_type(Emitter *emitter, Buffer *out)
{
    putf(out, "\ntypedef %s sc_row;\ntypedef struct {\n    uint32_t hash;\n    sc_row id;\n} sc_key;\n",
         row_storage(emitter)->name);
}

void put_save_keys(Emitter *emitter, Buffer *out)
{
    static const Role roles[] = {ROLE_KINDS, ROLE_STATS,   ROLE_METERS, ROLE_SLOTS,
                                 ROLE_ITEMS, ROLE_EFFECTS, ROLE_ACTIONS};
    static const char *labels[] = {"SC_KINDS", "SC_STATS",   "SC_METERS", "SC_SLOTS",
                                   "SC_ITEMS", "SC_EFFECTS", "SC_ACTIONS"};
    Arena *arena = emitter->arena;
    bool has_long = has_long_tables(emitter->rules);
    Switch texts = {"static " TEXT_TYPE "sc_long_table_key(sc_table table, sc_row id)",
                    "table",
                    "return 0;",
                    labels,
                    NEW_ARRAY(arena, const char *, COUNT_OF(roles)),
                    COUNT_OF(roles)};
    putf(out,
         "\n/* By sc_table. */\nstatic const SC_ROM struct {\n    const SC_ROM sc_key *at;\n"
         "    sc_row count;\n%s} sc_keys[] = {\n",
         has_long ? "    sc_row sorted; /* how many come first, in the order of their hashes */\n" : "");
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        const Table *table = rule_table(emitter->rules, roles[i]);
        const TableNames *names = names_of(emitter, table);
        const char *sorted = has_long ? ", 0" : "";
        if (is_found_by_hash(table)) {
            sorted = format(arena, ", %s", count_without_gaps(arena, &names->ids));
            texts.bodies[i] = format(arena, "return %s;", key_text(emitter, table));
        }
        PUT_PATTERN(out, table->row_count ? "    {$0, sizeof $0 / sizeof(sc_key)$1},\n" : "    {0, 0$1},\n",
                    names->name_order, sorted);
    }
    put(out, "};\n");
    if (has_long) {
        putf(out, "#define SC_NEAREST_KEY %s\n", nearest_key_helper(emitter));
        put_switch(emitter, &texts, out);
    }
}

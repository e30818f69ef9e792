/* The keys by which saves name rows. */
#include "emit/emitter.h"

bool is_saved(const Table *table)
{
    return table->role >= ROLE_STATS && table->role <= ROLE_ACTIONS;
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
    put(out, "\n/* By sc_table. */\nstatic const SC_ROM struct {\n    const SC_ROM sc_key *at;\n    sc_row "
             "count;\n} "
             "sc_keys[] = {\n");
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        const Table *table = rule_table(emitter->rules, roles[i]);
        PUT_PATTERN(out, table->row_count ? "    {$0, sizeof $0 / sizeof(sc_key)},\n" : "    {0, 0},\n",
                    names_of(emitter, table)->name_order);
    }
    put(out, "};\n");
}

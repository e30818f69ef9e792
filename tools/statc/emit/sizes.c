/* Adds up what the row printer has counted, so that the figures cannot drift from the C. */
#include "emit/sizes.h"

#include "emit/emitter.h"

#include <stdlib.h>

enum { MOST_PARTS_NAMED = 4 };

/* By their endings, so that a text comes just before those that end with it. Equal ones: the first is last.
 */
static int by_ending(const void *left, const void *right)
{
    const Literal *a = left, *b = right;
    for (size_t i = 1; i <= a->length && i <= b->length; i++)
        if (a->text[a->length - i] != b->text[b->length - i])
            return (unsigned char)a->text[a->length - i] - (unsigned char)b->text[b->length - i];
    return a->length != b->length ? (a->length < b->length ? -1 : 1) : a->sequence < b->sequence ? 1 : -1;
}

static bool is_shared(const Target *target, const Literal *text, const Literal *next)
{
    if (target->sharing == SHARES_NOTHING || !ends_with(next->text, text->text))
        return false;
    size_t start = next->length - text->length;
    return target->sharing == SHARES_EQUALS ? !start : start % target->text_alignment == 0;
}

static void count_literals(const Emitter *emitter)
{
    Literal *all = emitter->literals.at;
    size_t count = emitter->literals.count;
    if (count)
        qsort(all, count, sizeof *all, by_ending);
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || !is_shared(emitter->target, &all[i], &all[i + 1]))
            count_bytes(all[i].tally,
                        closed((Extent){all[i].length + 1, emitter->target->text_alignment}).bytes);
}

static TableSize table_size(const Emitter *emitter, const Table *table)
{
    static const char *const extras[] = {"keys", "lookups", "tooltips", "padding"};
    const TableNames *names = names_of(emitter, table);
    Arena *arena = emitter->context->arena;
    TableSize size = {.table = table};
    uint64_t odd_bits = 0;
    EACH (Column *const, column, table->columns) {
        const ColumnNames *stored = column_names(emitter, *column);
        odd_bits += stored->tally.bits % 8;
        if (stored->accessor)
            PUSH(arena, size.parts, (PartSize){(*column)->name, stored->tally.bits / 8, true});
    }
    for (Extra extra = 0; extra < EXTRA_COUNT; extra++) {
        size_t bytes = (names->extras[extra].bits + (extra == EXTRA_PADDING ? odd_bits : 0)) / 8;
        if (bytes)
            PUSH(arena, size.parts, (PartSize){extras[extra], bytes, false});
    }
    EACH (const PartSize, part, size.parts)
        size.bytes += part->bytes;
    return size;
}

static PackSize measure(Context *context, const Program *program, const Target *target, bool packs_all)
{
    Arena scratch = {0};
    Emitter emitter = new_emitter(context, program);
    emitter.arena = emitter.helpers.arena = &scratch;
    emitter.target = target;
    emitter.is_measuring = true;
    emitter.packs_all = packs_all;
    print_pack(&emitter);
    count_literals(&emitter);
    PackSize size = {.creature = emitter.creature_bytes};
    EACH (Table *const, table, emitter.pack->tables)
        if (names_of(&emitter, *table)->is_wanted) {
            TableSize one = table_size(&emitter, *table);
            PUSH(context->arena, size.tables, one);
            size.rom += one.bytes;
        }
    arena_free(&scratch);
    return size;
}

PackSize measure_pack(Context *context, const Program *program, const Target *target)
{
    return measure(context, program, target, false);
}

size_t bytes_of(const PackSize *size, const Table *table)
{
    size_t bytes = 0;
    EACH (const TableSize, one, size->tables)
        bytes += !table || one->table == table ? one->bytes : 0;
    return bytes;
}

static int by_size(const void *left, const void *right)
{
    const PartSize *a = left, *b = right;
    return a->bytes != b->bytes ? (a->bytes < b->bytes ? 1 : -1) : strcmp(a->name, b->name);
}

static const char *part_name(Arena *arena, const Table *table, const PartSize *part)
{
    return part->is_column ? format(arena, "`%s.%s`", table->name, part->name)
                           : format(arena, "the %s of `%s`", part->name, table->name);
}

static void help_largest(Context *context, const PackSize *size, const Table *table)
{
    Arena *arena = context->arena;
    VECTOR(PartSize) parts = {0};
    Strings named = {0};
    EACH (const TableSize, one, size->tables)
        EACH (const PartSize, part, one->parts)
            if (part->bytes && (!table || one->table == table))
                PUSH(arena, parts,
                     (PartSize){part_name(arena, one->table, part), part->bytes, part->is_column});
    if (parts.count)
        qsort(parts.at, parts.count, sizeof *parts.at, by_size);
    for (size_t i = 0; i < parts.count && i < MOST_PARTS_NAMED; i++)
        PUSH(arena, named, format(arena, "%s (%zu)", parts.at[i].name, parts.at[i].bytes));
    help(context, "the largest parts to trim are %s", join(arena, &named, ", ", " and "));
}

typedef struct {
    Context *context;
    const Program *program;
    const Target *target;
    PackSize size, packed; /* each is measured when first needed */
} Accounts;

static void check_budget(Accounts *accounts, const Table *table, Budget budget)
{
    Context *context = accounts->context;
    if (!budget.span.start)
        return;
    if (!accounts->size.tables.count)
        accounts->size = measure(context, accounts->program, accounts->target, false);
    size_t bytes = bytes_of(&accounts->size, table);
    if (bytes <= budget.bytes)
        return;
    if (!accounts->packed.tables.count)
        accounts->packed = measure(context, accounts->program, accounts->target, true);
    error_at(context, budget.span, "%s takes %zu bytes on %s, which is %zu over its budget",
             table ? quoted(context, table->name) : "the pack's data", bytes, accounts->target->name,
             bytes - budget.bytes);
    help_largest(context, &accounts->size, table);
    if (bytes_of(&accounts->packed, table) < bytes)
        help(context, "with `%s|layout|packed` in schema.tbl it takes %zu", table ? table->name : "*",
             bytes_of(&accounts->packed, table));
}

void check_budgets(Context *context, const Program *program)
{
    const Pack *pack = program->rules->pack;
    Accounts accounts = {.context = context, .program = program, .target = pack_target(context, pack)};
    check_budget(&accounts, NULL, pack->budget);
    EACH (Table *const, table, pack->tables)
        check_budget(&accounts, *table, (*table)->budget);
}

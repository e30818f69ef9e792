/* Gives rows and enum values the numbers that ids.lock has for them, and the next free ones to the rest. */
#include "schema/lock.h"

#include "base/input_limits.h"

enum { MOST_SHOWN = 5 };

/* A row or an enum value. */
typedef struct {
    Cell key;
    Cells old_keys;
    Index entry; /* the one that is meant for it, which a merge may have given to another too */
} Member;

typedef struct {
    Lock *lock;
    LockList *list;
    const Table *table; /* NULL for an enum */
    Member *members;
    size_t count;
    Index *owners; /* of each entry: the member that it names, or NO_INDEX */
    size_t problems;
} Numberer;

void help_run_lock(const Lock *lock, const char *purpose)
{
    help(lock->context, "%s, run `statc lock %s`", purpose, lock->pack_path);
}

static const char *comparable(const Numberer *numberer, const char *key)
{
    return numberer->table ? comparable_key(numberer->lock->context->arena, numberer->table, key) : key;
}

static void claim_entries(Numberer *numberer, const NameMap *by_key, Index member, const char *key)
{
    Index entry = name_map_find(by_key, comparable(numberer, key));
    if (entry == NO_INDEX || numberer->owners[entry] != NO_INDEX)
        return;
    numberer->owners[entry] = member;
    if (numberer->members[member].entry == NO_INDEX)
        numberer->members[member].entry = entry;
}

/* A row's own key counts before any old key. Gives the earlier entry with the same key as each, if any. */
static Index *find_owners(Numberer *numberer)
{
    Arena *arena = numberer->lock->context->arena;
    size_t count = numberer->list->entries.count;
    Index *twins = NEW_ARRAY(arena, Index, count);
    NameMap by_key = {0};
    name_map_reserve(arena, &by_key, count);
    numberer->owners = NEW_ARRAY(arena, Index, count);
    for (Index i = 0; i < count; i++) {
        const char *key = numberer->list->entries.at[i].key.text;
        twins[i] = key ? name_map_add(arena, &by_key, comparable(numberer, key), i) : NO_INDEX;
        numberer->owners[i] = NO_INDEX;
    }
    for (Index i = 0; i < numberer->count; i++) {
        numberer->members[i].entry = NO_INDEX;
        claim_entries(numberer, &by_key, i, numberer->members[i].key.text);
    }
    for (Index i = 0; i < numberer->count; i++)
        EACH (const Cell, key, numberer->members[i].old_keys)
            claim_entries(numberer, &by_key, i, key->text);
    return twins;
}

/* Whether the caller is to report one more. */
static bool count_problem(Numberer *numberer)
{
    numberer->lock->is_changed = true;
    return !numberer->lock->is_open && ++numberer->problems <= MOST_SHOWN;
}

static void report_clash(Numberer *numberer, const LockEntry *entry, const LockEntry *earlier)
{
    Context *context = numberer->lock->context;
    if (!count_problem(numberer))
        return;
    if (entry->id == earlier->id)
        error_at(context, entry->key.span, "`%s` has the number %u twice", numberer->list->name,
                 (unsigned)entry->id);
    else
        error_at(context, entry->key.span, "%s has two numbers", quoted(context, entry->key.text));
    note_at(context, earlier->key.span, "the first is here");
    help_run_lock(numberer->lock, "to let the first stand");
}

/* Gives each number to the first entry that has it. The result is by number, and `end` long. */
static Index *settle_clashes(Numberer *numberer, const Index *twins, size_t end)
{
    const LockEntry *entries = numberer->list->entries.at;
    size_t count = numberer->list->entries.count;
    Index *holders = NEW_ARRAY(numberer->lock->context->arena, Index, end);
    for (size_t id = 0; id < end; id++)
        holders[id] = NO_INDEX;
    for (Index i = 0; i < count; i++) {
        Index holder = holders[entries[i].id];
        if (holder != NO_INDEX || twins[i] != NO_INDEX)
            report_clash(numberer, &entries[i], &entries[holder != NO_INDEX ? holder : twins[i]]);
        if (holder == NO_INDEX)
            holders[entries[i].id] = i;
    }
    /* The other side of a merge may have the same row under its old key, or under another number. */
    for (Index i = 0; i < count; i++) {
        Index owner = numberer->owners[twins[i] == NO_INDEX ? i : twins[i]];
        Index *entry = owner == NO_INDEX ? NULL : &numberer->members[owner].entry;
        if (entry && holders[entries[i].id] == i && holders[entries[*entry].id] != *entry)
            *entry = i;
    }
    return holders;
}

static void report_missing(Numberer *numberer, const Member *member, bool has_list)
{
    Context *context = numberer->lock->context;
    if ((!has_list && numberer->problems) || !count_problem(numberer))
        return;
    if (has_list)
        error_at(context, member->key.span, "the lock has no number for %s in `%s`",
                 quoted(context, member->key.text), numberer->list->name);
    else
        error_at(context, member->key.span, "the lock has no numbers for `%s`", numberer->list->name);
    help_run_lock(numberer->lock, has_list ? "to give it the next one" : "to add them");
    if (has_list && numberer->table && numberer->table->key_kind == KEY_TEXT)
        help(context, "if the row was renamed, list its old key in a column `was`, and it keeps its number");
}

static void add_news(Numberer *numberer, const char *news)
{
    Arena *arena = numberer->lock->context->arena;
    numberer->lock->is_changed = true;
    PUSH(arena, numberer->lock->news, format(arena, "%s: %s", numberer->list->name, news));
}

/* The member's number, which is `*end` if it has none of its own. */
static Index number_member(Numberer *numberer, const Member *member, const Index *holders, size_t *end)
{
    Context *context = numberer->lock->context;
    const LockEntry *entry = member->entry == NO_INDEX ? NULL : &numberer->list->entries.at[member->entry];
    bool is_told = numberer->lock->is_open && numberer->list->entries.count;
    if (entry && holders[entry->id] == member->entry) {
        if (is_told && !same_text(entry->key.text, member->key.text))
            add_news(numberer, format(context->arena, "%s keeps %u, the number of %s",
                                      quoted(context, member->key.text), (unsigned)entry->id,
                                      quoted(context, entry->key.text)));
        return entry->id;
    }
    if (!entry)
        report_missing(numberer, member, numberer->list->entries.count);
    if (is_told)
        add_news(numberer,
                 format(context->arena, "%s is %zu%s", quoted(context, member->key.text), *end,
                        entry ? format(context->arena, ", since another has %u", (unsigned)entry->id) : ""));
    return (Index)(*end)++;
}

/* One entry for each number: its member's key, else the key that it had, unless another number has that. */
static void rewrite_list(Numberer *numberer, const Numbering *numbering, const Index *holders,
                         const Index *twins)
{
    Arena *arena = numberer->lock->context->arena;
    LockList list = {.name = numberer->list->name};
    for (Index id = 0; id < numbering->count; id++) {
        Index member = numbering->members[id];
        if (member != NO_INDEX)
            PUSH(arena, list.entries, (LockEntry){numberer->members[member].key, id});
        else if (holders[id] != NO_INDEX)
            PUSH(arena, list.entries,
                 (LockEntry){twins[holders[id]] == NO_INDEX ? numberer->list->entries.at[holders[id]].key
                                                            : (Cell){0},
                             id});
    }
    *numberer->list = list;
}

static Numbering number_members(Numberer *numberer)
{
    Context *context = numberer->lock->context;
    Numbering numbering = {.ids = NEW_ARRAY(context->arena, Index, numberer->count), .is_locked = true};
    EACH (const LockEntry, entry, numberer->list->entries)
        numbering.count = entry->id < numbering.count ? numbering.count : entry->id + 1;
    const Index *twins = find_owners(numberer), *holders = settle_clashes(numberer, twins, numbering.count);
    if (numberer->lock->is_open && !numberer->list->entries.count && numberer->count)
        add_news(numberer, format(context->arena, "numbered from 0 to %zu", numberer->count - 1));
    for (Index i = 0; i < numberer->count; i++)
        numbering.ids[i] = number_member(numberer, &numberer->members[i], holders, &numbering.count);
    if (numberer->problems > MOST_SHOWN)
        note_at(context, NOWHERE, "the same goes for %zu more", numberer->problems - MOST_SHOWN);
    numbering.members = NEW_ARRAY(context->arena, Index, numbering.count);
    for (size_t id = 0; id < numbering.count; id++)
        numbering.members[id] = NO_INDEX;
    for (Index i = 0; i < numberer->count; i++)
        numbering.members[numbering.ids[i]] = i;
    for (Index i = 0; numberer->table && i < numberer->count; i++)
        if (numberer->members[i].entry != NO_INDEX)
            numberer->lock->locked_keys[numberer->table->index][i] =
                numberer->list->entries.at[numberer->members[i].entry].key.text;
    if (numberer->lock->is_open)
        rewrite_list(numberer, &numbering, holders, twins);
    /* With no rows there is nothing to keep apart, and the runtime leaves out what has a count of 0. */
    return numberer->count ? numbering : (Numbering){.is_locked = true};
}

static void check_count(const Lock *lock, Span span, const char *name, const Numbering *numbering,
                        size_t used, size_t most)
{
    if (numbering->count <= most || used > most)
        return;
    error_at(lock->context, span,
             "with those of deleted rows, `%s` takes %zu numbers, and the limit here is %zu", name,
             numbering->count, most);
    help(lock->context, "deleting its lines from %s frees them all, and renumbers it", lock->path);
}

static size_t most_numbers(Role role)
{
    return role == ROLE_STATS     ? MOST_STATS
           : role == ROLE_METERS  ? MOST_METERS
           : role == ROLE_SLOTS   ? MOST_SLOTS
           : role == ROLE_EFFECTS ? MOST_SET_MEMBERS
                                  : MOST_ROWS;
}

/* A key that refers to a renamed row has an old key too. */
static void number_table(Lock *lock, Table *table)
{
    Context *context = lock->context;
    Numberer numberer = {lock,
                         lock_list(lock, table->name),
                         table,
                         NEW_ARRAY(context->arena, Member, table->row_count),
                         table->row_count,
                         NULL,
                         0};
    for (Index row = 0; row < table->row_count; row++) {
        Member *member = &numberer.members[row];
        member->key = (Cell){row_key(context->arena, table, row),
                             table->key.count ? row_span(table, row) : table->names->written[row].span};
        member->old_keys = old_keys(context, table, row);
        const char *before = table->key_kind == KEY_NUMBERS
                                 ? row_key_under(context->arena, table, row, lock->locked_keys)
                                 : member->key.text;
        if (!same_text(before, member->key.text))
            PUSH(context->arena, member->old_keys, (Cell){before, NOWHERE});
    }
    lock->locked_keys[table->index] = NEW_ARRAY(context->arena, const char *, table->row_count);
    table->numbering = number_members(&numberer);
    check_count(lock, table->header, table->name, &table->numbering, table->row_count,
                most_numbers(table->role));
}

/* A first column is the key only while its cells differ, so one repeat could undo the lock unseen. */
static void check_was_never_locked(const Lock *lock, const Table *table)
{
    if (name_map_find(&lock->lists_by_name, table->name) == NO_INDEX || !table->row_count)
        return;
    error_at(lock->context, table->header, "the lock has numbers for `%s`, whose rows no longer have a key",
             table->name);
    help(lock->context,
         "give each row a key of its own; or to number them by position, delete those lines from %s",
         lock->path);
}

void number_rows(Lock *lock, const Pack *pack)
{
    EACH (Table *const, table, pack->tables)
        if (has_ids(*table) && !has_keys(*table))
            check_was_never_locked(lock, *table);
    for (int numeric = 0; numeric < 2; numeric++)
        EACH (Table *const, table, pack->tables)
            if (has_ids(*table) && has_keys(*table) && ((*table)->key_kind == KEY_NUMBERS) == numeric)
                number_table(lock, *table);
}

static void number_enumeration(Lock *lock, const Type *type)
{
    Arena *arena = lock->context->arena;
    Enumeration *enumeration = type ? type->enumeration : NULL;
    if (!enumeration || enumeration->numbering.is_locked || !has_value_ids(enumeration))
        return;
    size_t count = enumeration->values.count;
    Numberer numberer = {lock,  lock_list(lock, enumeration_name(arena, enumeration)),
                         NULL,  NEW_ARRAY(arena, Member, count),
                         count, NULL,
                         0};
    for (size_t i = 0; i < count; i++)
        numberer.members[i].key = enumeration->values.at[i];
    enumeration->numbering = number_members(&numberer);
}

void number_values(Lock *lock, const Pack *pack)
{
    EACH (Table *const, table, pack->tables)
        EACH (Column *const, column, (*table)->columns) {
            const Type *type = (*column)->type, *element = type->element;
            number_enumeration(lock, element ? element : type);
            number_enumeration(lock, type->key);
            if (element && type->kind == TYPE_SET)
                check_count(lock, (*column)->header.span,
                            element->table ? element->table->name
                                           : enumeration_name(lock->context->arena, element->enumeration),
                            numbering_of(element->table, element->enumeration), 0, MOST_SET_MEMBERS);
        }
}

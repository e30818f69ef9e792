/* Reads and writes ids.lock. Each line stands alone, so that no merge can put one under the wrong table. */
#include "schema/lock.h"

#include "base/input_limits.h"
#include "read/files.h"

#include <stdlib.h>

#define FORMAT_LINE "statc lock "
enum { LOCK_FORMAT = 1 };

/* After a backslash, and what each stands for. A space needs it only at either end of a key. */
static const char escape_letters[] = "\\nrts", escaped[] = "\\\n\r\t ";

LockList *lock_list(Lock *lock, const char *name)
{
    Arena *arena = lock->context->arena;
    Index known = name_map_add(arena, &lock->lists_by_name, name, (Index)lock->lists.count);
    if (known != NO_INDEX)
        return lock->lists.at[known];
    LockList *list = NEW(arena, LockList);
    list->name = name;
    PUSH(arena, lock->lists, list);
    return list;
}

/* NULL if it has an escape that is none. */
static const char *read_key(Arena *arena, const char *at, const char *end)
{
    char *key = copy_text(arena, at, (size_t)(end - at)), *out = key;
    for (; at < end; at++) {
        const char *letter = *at == '\\' && at + 1 < end ? strchr(escape_letters, at[1]) : NULL;
        if (*at == '\\' && !letter)
            return NULL;
        *out++ = *(letter ? &escaped[letter - escape_letters] : at);
        at += letter != NULL;
    }
    *out = 0;
    return key;
}

/* `LIST NUMBER KEY`. */
static bool read_entry(Lock *lock, const char *line, const char *end, Span span)
{
    Arena *arena = lock->context->arena;
    size_t name_length = strcspn(line, " \t\r\n");
    const char *number = line + name_length + strspn(line + name_length, " \t"),
               *key = number + strspn(number, "0123456789");
    unsigned long id = strtoul(number, NULL, 10);
    if (key == number || (key < end && *key != ' ' && *key != '\t') || id >= MOST_ROWS)
        return false;
    key += strspn(key, " \t");
    LockEntry entry = {{key < end ? read_key(arena, key, end) : NULL, span}, (Index)id};
    LockList *list = lock_list(lock, copy_text(arena, line, name_length));
    PUSH(arena, list->entries, entry);
    return key >= end || entry.key.text;
}

static bool is_conflict_marker(const char *line)
{
    return strchr("<|=>", *line) && strspn(line, (const char[]){*line, 0}) >= strlen("=======");
}

static bool check_format(Context *context, const char *line, const char *end, Span span)
{
    char *rest = NULL;
    unsigned long version =
        starts_with(line, FORMAT_LINE) ? strtoul(line + strlen(FORMAT_LINE), &rest, 10) : 0;
    if (version > LOCK_FORMAT) {
        error_at(context, span, "this lock is in a later format than this statc reads, which is %d",
                 LOCK_FORMAT);
        help(context, "use a later statc");
    } else if (!version || rest != end) {
        error_at(context, span, "a lock starts with the line `" FORMAT_LINE "%d`", LOCK_FORMAT);
        help(context, "restore the file from version control; deleting it would let the ids change");
    }
    return version == LOCK_FORMAT && rest == end;
}

static bool read_lines(Lock *lock, const Source *source)
{
    Context *context = lock->context;
    bool has_format = false;
    Span conflict = NOWHERE;
    for (const char *line = source->text, *end; *(line += strspn(line, " \t\r\n")); line = end) {
        end = line + strcspn(line, "\r\n");
        while (end[-1] == ' ' || end[-1] == '\t')
            end--;
        Span span = span_in(source, line, end);
        if (*line == '#')
            continue;
        if (is_conflict_marker(line)) {
            conflict = conflict.start ? conflict : span;
        } else if (!has_format || starts_with(line, FORMAT_LINE)) {
            if (!(has_format = check_format(context, line, end, span)))
                return false;
        } else if (!read_entry(lock, line, end, span)) {
            error_at(context, span, "expected a table or an enum, a number below %d, and a key", MOST_ROWS);
            help(context, "mend the line, or restore the file from version control");
            return false;
        }
    }
    lock->is_changed = conflict.start;
    if (!has_format)
        return check_format(context, "", "", span_in(source, source->text, source->text));
    if (conflict.start && !lock->is_open) {
        error_at(context, conflict, "the lock has a merge conflict");
        help_run_lock(lock, "to keep both sides");
    }
    return !conflict.start || lock->is_open;
}

Lock *read_lock(Context *context, const Pack *pack, const char *pack_path, bool is_open)
{
    Lock *lock = NEW(context->arena, Lock);
    *lock = (Lock){.context = context,
                   .path = path_within(context->arena, pack->folder, "ids.lock"),
                   .pack_path = pack_path,
                   .is_open = is_open,
                   .is_changed = true,
                   .locked_keys = NEW_ARRAY(context->arena, const char **, pack->tables.count)};
    if (!file_exists(context, lock->path))
        return is_open ? lock : NULL;
    const Source *source = read_source(context, lock->path, (Cell){0}, NULL);
    return source && read_lines(lock, source) ? lock : NULL;
}

static int by_id(const void *left, const void *right)
{
    const LockEntry *a = left, *b = right;
    return a->id != b->id ? (a->id < b->id ? -1 : 1) : a->key.span.start < b->key.span.start ? -1 : 1;
}

static void sort_lock_list(LockList *list)
{
    if (list->entries.count)
        qsort(list->entries.at, list->entries.count, sizeof(LockEntry), by_id);
}

static int by_name(const void *left, const void *right)
{
    return strcmp((*(LockList *const *)left)->name, (*(LockList *const *)right)->name);
}

static void put_entry(Buffer *out, const char *list, const LockEntry *entry)
{
    put(out, list);
    put_char(out, ' ');
    put_integer(out, entry->id);
    put(out, entry->key.text ? " " : "");
    for (const char *at = entry->key.text; at && *at; at++) {
        const char *special = *at == ' ' && at != entry->key.text && at[1] ? NULL : strchr(escaped, *at);
        put(out, special ? "\\" : "");
        put_char(out, *(special ? &escape_letters[special - escaped] : at));
    }
    put_char(out, '\n');
}

/* The blank lines let git merge additions to two lists that are next to each other. */
const char *lock_text(const Lock *lock)
{
    Buffer out = {.arena = lock->context->arena};
    LockList **lists = NEW_ARRAY(out.arena, LockList *, lock->lists.count);
    for (size_t i = 0; i < lock->lists.count; i++)
        lists[i] = lock->lists.at[i];
    qsort(lists, lock->lists.count, sizeof *lists, by_name);
    putf(&out,
         "# The number of each row and enum value. `statc lock` writes this file; commit it.\n" FORMAT_LINE
         "%d\n",
         LOCK_FORMAT);
    for (size_t i = 0; i < lock->lists.count; i++) {
        put(&out, lists[i]->entries.count ? "\n" : "");
        sort_lock_list(lists[i]);
        EACH (const LockEntry, entry, lists[i]->entries)
            put_entry(&out, lists[i]->name, entry);
    }
    return buffer_text(&out);
}

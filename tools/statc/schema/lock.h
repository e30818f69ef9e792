/* ids.lock: the numbers that rows and enum values have been given, and keep. */
#ifndef STATC_LOCK_H
#define STATC_LOCK_H

#include "schema/ids.h"

typedef struct {
    Cell key; /* with no text, a number that is only kept from being used again */
    Index id;
} LockEntry;

/* The entries of one table or enum, which the pack need not have any more. */
typedef struct {
    const char *name;
    VECTOR(LockEntry) entries;
} LockList;

typedef struct {
    Context *context;
    const char *path, *pack_path;
    VECTOR(LockList *) lists;
    NameMap lists_by_name;
    bool is_open;              /* `statc lock` is running: what is missing is added and not reported */
    bool is_changed;           /* the file needs to be written */
    Strings news;              /* what that will change, a line each */
    const char ***locked_keys; /* by table and row: the key that the file has for it */
} Lock;

/* lock_file.c. NULL after an error, or if there is no file and `is_open` is false. */
Lock *read_lock(Context *context, const Pack *pack, const char *pack_path, bool is_open);
LockList *lock_list(Lock *lock, const char *name);
const char *lock_text(const Lock *lock);

/* lock.c: these fill in each `numbering`. Enums come later, since a computed column can have one. */
void number_rows(Lock *lock, const Pack *pack);
void number_values(Lock *lock, const Pack *pack);

void help_run_lock(const Lock *lock, const char *purpose);

#endif

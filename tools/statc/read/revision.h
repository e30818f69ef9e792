/* Reads a pack's files from a git revision in place of the disk. */
#ifndef STATC_REVISION_H
#define STATC_REVISION_H

#include "base/context.h"

struct Revision {
    const char *name, *tree;
    bool from_top; /* paths start at the top of the repository, and not in the current folder */
};

/* If the operand is no file and has the form `HEAD~1:tables/dungeon`, gives the path in it, and makes the
 * context read from that revision. Any other operand is its own path. NULL after an error. */
const char *open_revision(Context *context, const char *operand);

/* Adds to the error about an operand that is no file, if it is a revision with no path. `other` is the
 * operand that it is compared with. */
void help_with_bare_revision(Context *context, const char *operand, const char *other);

/* Goes back to the disk. What was read takes the revision's name in messages. */
void close_revision(Context *context, size_t first_source);

/* The file's path from the top of the repository, with links followed. NULL if there is no such file. */
const char *find_in_revision(Context *context, const char *path);

/* False, with errno set, if there is no such folder or file. */
bool list_in_revision(Context *context, const char *path, Strings *names);
bool read_in_revision(Context *context, const char *path, size_t limit, Buffer *bytes);

#endif

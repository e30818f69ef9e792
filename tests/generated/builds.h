/* What the tests of the generated C share. Each works in a folder with a pack in pack/ and its C in out/. */
#ifndef STATC_TEST_BUILDS_H
#define STATC_TEST_BUILDS_H

#include "support.h"

#define HERE SOURCE_FOLDER "/tests/generated/"
#define PASSED "passed\nend\n"
#define STRICT "-Wall -Wextra -Wconversion -pedantic -Werror"

enum { LAYOUT_COUNT = 3 };
extern const char *const layouts[LAYOUT_COUNT];

/* Runs a line of sh, which must succeed and print nothing on stderr. Gives its output. */
const char *shell(const char *folder, const char *pattern, ...) PRINTF_LIKE(2);

/* Adds rows to pack/schema.tbl. */
void add_settings(const char *folder, const char *rows);

/* A new folder with a copy of a pack, to whose schema the settings are added. */
const char *folder_with(const char *pack, const char *settings);

/* The same for `types` or `names`, with check.c and report.c, which together print PASSED. */
const char *folder_with_checks(const char *name, const char *settings);

/* Locks the ids of `types`, then reverses its rows and deletes one, so that ids and positions differ. */
void lock_and_shuffle(const char *folder);

/* Writes out/ afresh, with the runtime. */
void generate(const char *folder, bool split);

/* The figure after `label` in what `statc size` prints. */
long size_figure(const char *folder, const char *target, const char *label);

#endif

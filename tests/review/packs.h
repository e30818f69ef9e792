/* Copies of packs that a test can edit, and the compiler run in this process. */
#ifndef STATC_TEST_PACKS_H
#define STATC_TEST_PACKS_H

#include "support.h"

#include "emit/emit.h"

/* A rule set with a little of everything. */
#define MENAGERIE "tests/review/menagerie"

/* The names of the folders in tables/. */
Strings shipped_packs(void);

/* Copies a shipped pack into `folder`, under its own name. Gives the copy's path. */
const char *copy_pack(const char *folder, const char *name);

/* The same for any folder of the project, such as MENAGERIE. */
const char *copy_folder(const char *folder, const char *path);

/* Replaces the first `from` in a file, which must have one. */
void edit(const char *folder, const char *name, const char *from, const char *to);

void assert_has(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

Strings lines_of(Arena *arena, const char *text);

typedef struct {
    Context context;
    const Program *program; /* NULL if the pack has an error */
    Output output;
} Compiled;

Compiled *compile_in(Arena *arena, const char *pack);

/* Does what `statc lock` does, in this process. */
void lock_pack(const char *pack);

/* The includes of a C program, and functions that do nothing for those that the steps call. */
const char *start_of_game(const Rules *rules);

/* An empty repository, on the branch `main`, that no settings of the user's reach. */
const char *new_repository(void);
void commit_all(const char *top);
#define GIT(folder, ...) \
    RUN(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", __VA_ARGS__)

#endif

/* The compiler run in this process, and packs kept in git. */
#ifndef STATC_TEST_PACKS_H
#define STATC_TEST_PACKS_H

#include "support.h"

#include "emit/emit.h"

/* A rule set with a little of everything. */
#define MENAGERIE "tests/review/menagerie"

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

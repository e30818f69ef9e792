/* What the tests share: scratch folders, files and child processes. Any failure in them fails the test. */
#ifndef STATC_TEST_SUPPORT_H
#define STATC_TEST_SUPPORT_H

#include "base/text.h"

#include <setjmp.h>

#include <cmocka.h>

/* The build defines STATC_PATH, SOURCE_FOLDER and C_COMPILER. */

/* Lives until the test program ends. */
extern Arena *const test_arena;

#define FORMAT(...) format(test_arena, __VA_ARGS__)

/* A new, empty folder, which is deleted when the test program ends. */
const char *scratch_folder(void);

/* Makes the folders on the way. Gives the file's path. */
const char *write_file(const char *folder, const char *name, const char *text);
const char *read_file(const char *path);

/* The path of outside data in ../shared. Skips the test if it is not there. */
const char *shared_path(const char *name);

/* Skips the test unless the program is on the PATH. */
void need_program(const char *name);

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    const char *out, *err;
} Run;

/* Runs a program, with no shell, in a folder. The arguments end with NULL. */
Run run_in(const char *folder, const char *input, const char *const *arguments);

#define RUN(folder, ...) run_in(folder, "", (const char *const[]){__VA_ARGS__, NULL})
#define STATC(folder, ...) RUN(folder, STATC_PATH, __VA_ARGS__)

/* Fails, showing what the program printed, unless it succeeded. Gives its output. */
const char *succeeded(Run run);

/* Builds the pack into `folder`/out, compiles it with `folder`/main.c as strict C89 (C99 if it needs 64 bits)
 * under the sanitizers, with warnings as errors, runs it, and gives its output. */
const char *build_and_run(const char *folder, const char *pack);

#endif

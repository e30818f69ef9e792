/* What the tests share: scratch folders, files, child processes and random numbers. Any failure in them fails
 * the test. */
#ifndef STATC_TEST_SUPPORT_H
#define STATC_TEST_SUPPORT_H

#include "base/text.h"

#include <setjmp.h>
#include <stdio.h>

#include <cmocka.h>

/* The build defines STATC_PATH, SOURCE_FOLDER and C_COMPILER. */

/* Lives until the test program ends. */
extern Arena *const test_arena;

#define FORMAT(...) format(test_arena, __VA_ARGS__)

/* A new, empty folder, which is deleted when the test program ends. */
const char *scratch_folder(void);

/* Makes the folders on the way. Gives the file's path. */
const char *write_file(const char *folder, const char *name, const char *text);
const char *write_bytes(const char *folder, const char *name, const void *bytes, size_t length);
const char *read_file(const char *path);

/* Replaces the first `from` in a file, which must have one. An empty `from` adds to the end. */
void edit(const char *folder, const char *name, const char *from, const char *to);

/* In byte order, without those that start with a dot. */
Strings names_in(const char *folder);

/* The names of the folders in tables/. */
Strings shipped_packs(void);

/* Copies the files of a folder of the project, such as `tables/duel`, into `folder`. Gives `folder`. */
const char *copy_files(const char *folder, const char *path);

/* These copy a folder of the project, or a shipped pack, under its own name. They give the copy's path. */
const char *copy_folder(const char *folder, const char *path);
const char *copy_pack(const char *folder, const char *name);

void assert_has(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

/* The next number of a seeded sequence. `state` starts as the seed. */
uint64_t random_below(uint64_t *state, uint64_t limit);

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

/* The program ended with this status, and its errors hold the message. The second wants no output besides. */
void assert_error(Run run, int status, const char *message);
void assert_only_error(Run run, int status, const char *message);

/* Builds the pack into `folder`/out, compiles it with `folder`/main.c as strict C89 (C99 if it needs 64 bits)
 * under the sanitizers, with warnings as errors, runs it, and gives its output. */
const char *build_and_run(const char *folder, const char *pack);

#endif

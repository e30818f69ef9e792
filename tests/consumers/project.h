/* Builds the projects beside this file as their owners would: outside the checkout, in paths with spaces. */
#ifndef STATC_TEST_PROJECT_H
#define STATC_TEST_PROJECT_H

#include "support.h"

/* The build defines CMAKE, CTEST and CPACK. */

#define BUILD "the build"
#define MAKEFILES "-GUnix Makefiles"
#define THIS_SOURCE ("-DSTATC_SOURCE=" SOURCE_FOLDER)
#define THIS_STATC ("-DSTATC_EXECUTABLE=" STATC_PATH)

#define CONFIGURE(folder, ...) RUN(folder, CMAKE, "-S.", "-B", BUILD, __VA_ARGS__)

/* What the game's play() gives before any edit. */
enum { FIRST_SUM = 11 };

/* The folder of a new copy of `game` or `packs`. */
const char *copy_project(const char *name);

typedef Run Builder(const char *folder);
Builder build_with_cmake;

/* Runs BUILD/game, and gives its exit status. */
int sum_of_game(const char *folder);

/* Builds the game, then edits, adds and deletes tables, and checks what each build did. */
void follow_the_tables(const char *folder, Builder *build);

/* CMake wraps its messages, so `part` should be short. */
void assert_failed_with(Run run, const char *part);

#endif

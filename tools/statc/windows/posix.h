/* The POSIX that the compiler uses, where MinGW's differs. The Windows build puts this before every file. */
#ifndef STATC_POSIX_H
#define STATC_POSIX_H

#include <stdio.h>

int rename_over(const char *from, const char *to);
char *full_path(const char *path, char *buffer);
int posix_main(int count, char **arguments);

/* Windows takes no mode. This suits the declaration too, so <io.h> and its many short names need not come
 * first. */
#define FIRST_ARGUMENT(first, ...) first
#define mkdir(...) mkdir(FIRST_ARGUMENT(__VA_ARGS__, 0))

#define rename rename_over
#define realpath full_path
#define main posix_main

#endif

/* The POSIX that the compiler uses, where MinGW's differs. The Windows build puts this before every file. */
#ifndef STATC_POSIX_H
#define STATC_POSIX_H

#include <direct.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int rename_over(const char *from, const char *to);
char *full_path(const char *path, char *buffer);
int posix_main(int count, char **arguments);

#define mkdir(path, mode) _mkdir(path)
#define rename rename_over
#define realpath full_path
#define main posix_main

#endif

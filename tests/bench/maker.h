/* What the programs that write packs share. Each stops the program if it fails. */
#ifndef STATC_MAKER_H
#define STATC_MAKER_H

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Makes the folder, and gives the program's one argument. */
static inline unsigned begin_pack(int argc, char **argv, const char *folder, const char *usage)
{
    unsigned size = argc == 2 ? (unsigned)strtoul(argv[1], NULL, 10) : 0;
    if (!size)
        errx(2, "usage: %s", usage);
    if (mkdir(folder, 0777) != 0)
        err(1, "%s", folder);
    return size;
}

static inline FILE *begin_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    if (!file)
        err(1, "%s", path);
    fputs(text, file);
    return file;
}

static inline void end_file(FILE *file)
{
    if (ferror(file) || fclose(file) != 0)
        err(1, "cannot write");
}

#endif

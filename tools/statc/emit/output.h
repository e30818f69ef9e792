/* Puts generated files on disk: all of them or none, and only those that changed. */
#ifndef STATC_OUTPUT_H
#define STATC_OUTPUT_H

#include "base/context.h"

typedef struct {
    const char *name, *text;
    size_t length;
} OutputFile;

typedef VECTOR(OutputFile) OutputFiles;

/* The runtime's sources, built into the compiler. The last entry has no name. */
extern const OutputFile runtime_files[];

/* The first line of each of a pack's files, by which a later run knows that it may replace or delete one. */
const char *banner_for(Arena *arena, const char *pack);

/* Makes the folder hold these files and no others of the pack's. With `only_check`, reports what differs. */
void write_output(Context *context, const char *folder, const char *pack, const OutputFiles *files,
                  bool only_check);

/* Replaces one file, if its content differs. */
void write_one_file(Context *context, const char *path, const char *text);

#endif

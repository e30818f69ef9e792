/* Puts generated files on disk: all of them or none, and only those that changed. */
#ifndef STATC_OUTPUT_H
#define STATC_OUTPUT_H

#include "base/context.h"
#include "emit/stream.h"

/* The rest of a file that can be large, which is printed only as it is written, and only once. */
typedef struct LateText LateText;
struct LateText {
    void (*print)(const LateText *self, Stream *stream);
};

typedef struct {
    const char *name, *text;
    size_t length;
    const LateText *rest; /* NULL if `text` is all of it */
} OutputFile;

typedef VECTOR(OutputFile) OutputFiles;

/* Prints each file's `rest` into its `text`. */
void finish_in_memory(Arena *arena, OutputFiles *files);

/* The runtime's sources, built into the compiler. The last entry has no name. */
extern const OutputFile runtime_files[];

/* The first line of each of a pack's files, by which a later run knows that it may replace or delete one. */
const char *banner_for(Arena *arena, const char *pack);

typedef struct {
    const char *folder, *pack;
    OutputFiles files;
    OutputFile stamp; /* if it has a name, which is a whole path: a file that is dated after all the others */
} Delivery;

/* Makes the folder hold these files and no others of the pack's. They appear in the order given. */
void write_output(Context *context, const Delivery *delivery);

/* Reports what `write_output` would change, but for the stamp. The files must be finished. */
void report_stale_files(Context *context, const Delivery *delivery);

/* Replaces one file, if its content differs. */
void write_one_file(Context *context, const char *path, const char *text);

#endif

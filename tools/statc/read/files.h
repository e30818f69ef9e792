/* Finds a pack's files and turns their bytes into text. */
#ifndef STATC_FILES_H
#define STATC_FILES_H

#include "base/context.h"

typedef enum { FORMAT_PIPES, FORMAT_MARKDOWN, FORMAT_TABS, FORMAT_DELIMITED } Format;

typedef struct {
    const char *path;
    const char *stem; /* the file's name without folder or ending */
    Format format;
} TableFile;

typedef VECTOR(TableFile) TableFiles;

typedef struct {
    const char *name; /* of the folder, or of the one file */
    const char *folder;
    bool is_folder;
    TableFiles files, schemas; /* in name order */
    TableFiles neighbours;     /* the other tables in the folder of a pack of one file */
} PackFiles;

const char *file_name_of(const char *path);
const char *path_within(Arena *arena, const char *folder, const char *name);
const char *without_end_slashes(Arena *arena, const char *path);

/* Reports, at `span`, a file whose ending is not a table's. */
bool require_table_file(Context *context, Span span, const char *path, TableFile *file);

bool find_pack_files(Context *context, const char *path, PackFiles *pack);

/* Like `find_pack_files` and `read_source`, these look in the context's git revision if it has one. */
bool file_exists(Context *context, const char *path);
bool is_same_file(Context *context, const char *a, const char *b);

/* The names in a folder, in byte order. False, with errno set, if it cannot be listed. */
bool list_folder(Arena *arena, const char *path, Strings *names);

/* Reads up to `limit` bytes. False, with errno set, if the file cannot be read. */
bool read_bytes(const char *path, size_t limit, Buffer *bytes);

/* `encoding` has no text when it is not declared. `table` is for the message that shows the setting.
 * NULL after an error. */
Source *read_source(Context *context, const char *path, Cell encoding, const char *table);
Source *decode_source(Context *context, const char *path, Buffer bytes, Cell encoding, const char *table);

#endif

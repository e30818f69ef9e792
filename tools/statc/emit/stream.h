/* A file that is written while it is printed, so that it is never whole in memory. Nothing is written for as
 * long as it matches the file that it is to replace. */
#ifndef STATC_STREAM_H
#define STATC_STREAM_H

#include "base/text.h"

#include <stdio.h>

typedef struct {
    Buffer text;      /* what has not been passed on yet */
    const char *path; /* NULL to keep all of it in `text` */
    FILE *old, *written;
    size_t passed;
    int failure; /* the first errno */
} Stream;

/* `old` may be NULL. The stream closes it. */
Stream open_stream(Arena *arena, const char *path, FILE *old);

/* Passes the text on, if there is enough of it to be worth a write. */
void pass_on(Stream *stream);

/* Puts a blank line and the bytes into the middle of the file, all of which comes back into memory for that.
 */
void insert_paragraph(Stream *stream, size_t offset, const Buffer *bytes);

typedef enum { STREAM_WRITTEN, STREAM_SAME_AS_OLD, STREAM_FAILED /* errno says why */ } StreamResult;

StreamResult close_stream(Stream *stream);

/* Whether these bytes come next in the file. */
bool reads_as(FILE *file, const char *bytes, size_t length);

#endif

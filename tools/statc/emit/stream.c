#include "emit/stream.h"

#include <errno.h>

/* A piece stays in the cache, and is large enough that the calls to write it cost little. */
enum { PIECE_BYTES = 256 * 1024, BLOCK_BYTES = 64 * 1024 };

static size_t block_of(size_t left)
{
    return left < BLOCK_BYTES ? left : BLOCK_BYTES;
}

bool reads_as(FILE *file, const char *bytes, size_t length)
{
    char block[BLOCK_BYTES];
    for (size_t at = 0, size; (size = block_of(length - at)); at += size)
        if (fread(block, 1, size, file) != size || memcmp(block, bytes + at, size) != 0)
            return false;
    return true;
}

Stream open_stream(Arena *arena, const char *path, FILE *old)
{
    return (Stream){.text.arena = arena, .path = path, .old = old};
}

static bool check(Stream *stream, bool worked)
{
    if (!worked && !stream->failure)
        stream->failure = errno ? errno : EIO;
    return !stream->failure;
}

/* The part that has matched is copied from the old file. */
static void start_writing(Stream *stream)
{
    char block[BLOCK_BYTES];
    remove(stream->path);
    stream->written = fopen(stream->path, "w+b");
    if (!check(stream, stream->written != NULL) || !stream->old)
        return;
    check(stream, fseek(stream->old, 0, SEEK_SET) == 0);
    for (size_t at = 0, size; !stream->failure && (size = block_of(stream->passed - at)); at += size)
        check(stream,
              fread(block, 1, size, stream->old) == size && fwrite(block, 1, size, stream->written) == size);
}

static void flush(Stream *stream, bool is_last)
{
    const char *bytes = buffer_text(&stream->text);
    size_t length = stream->text.length;
    if (!stream->written && !stream->failure &&
        !(stream->old && reads_as(stream->old, bytes, length) && (!is_last || getc(stream->old) == EOF)))
        start_writing(stream);
    if (stream->written && !stream->failure)
        check(stream, fwrite(bytes, 1, length, stream->written) == length);
    stream->passed += length;
    stream->text.length = 0;
}

void pass_on(Stream *stream)
{
    if (stream->path && stream->text.length >= PIECE_BYTES)
        flush(stream, false);
}

/* Starts the file afresh, since what comes now may match the old one after all. */
static void take_back(Stream *stream, char *into)
{
    FILE *from = stream->written ? stream->written : stream->old;
    if (!stream->failure)
        check(stream,
              fseek(from, 0, SEEK_SET) == 0 && fread(into, 1, stream->passed, from) == stream->passed);
    if (stream->old)
        check(stream, fseek(stream->old, 0, SEEK_SET) == 0);
    if (stream->written) {
        fclose(stream->written);
        remove(stream->path);
    }
    stream->written = NULL;
    stream->passed = 0;
}

void insert_paragraph(Stream *stream, size_t offset, const Buffer *bytes)
{
    Buffer *text = &stream->text;
    size_t held = text->length, passed = stream->passed;
    extend_buffer(text, passed + 1 + bytes->length);
    if (passed) {
        memmove(text->at + passed, text->at, held);
        take_back(stream, text->at);
    }
    memmove(text->at + offset + 1 + bytes->length, text->at + offset, passed + held - offset);
    text->at[offset] = '\n';
    memcpy(text->at + offset + 1, bytes->at, bytes->length);
}

StreamResult close_stream(Stream *stream)
{
    flush(stream, true);
    StreamResult result = stream->written ? STREAM_WRITTEN : STREAM_SAME_AS_OLD;
    if (stream->written)
        check(stream, fclose(stream->written) == 0);
    if (stream->old)
        fclose(stream->old);
    errno = stream->failure;
    return stream->failure ? STREAM_FAILED : result;
}

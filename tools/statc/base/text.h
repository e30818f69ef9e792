/* Building strings in the arena. All text in the compiler is UTF-8 and ends in a NUL. */
#ifndef STATC_TEXT_H
#define STATC_TEXT_H

#include "base/arena.h"

#include <stdarg.h>
#include <string.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

typedef VECTOR(const char *) Strings;

typedef struct {
    Arena *arena;
    char *at;
    size_t length, capacity;
} Buffer;

/* Makes the text longer, and gives the new part, for the caller to fill. */
static inline char *extend_buffer(Buffer *buffer, size_t length)
{
    if (buffer->length + length >= buffer->capacity)
        buffer->at =
            arena_grow(buffer->arena, buffer->at, &buffer->capacity, buffer->length + length + 32, 1);
    buffer->length += length;
    return buffer->at + buffer->length - length;
}

static inline void put_bytes(Buffer *buffer, const char *bytes, size_t length)
{
    memcpy(extend_buffer(buffer, length), bytes, length);
}

static inline void put(Buffer *buffer, const char *text)
{
    put_bytes(buffer, text, strlen(text));
}

static inline void put_char(Buffer *buffer, char character)
{
    put_bytes(buffer, &character, 1);
}

void put_integer(Buffer *buffer, int64_t value);
void putf(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);

/* The contents so far. Valid until the buffer next grows. */
const char *buffer_text(Buffer *buffer);

const char *format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2);
const char *format_list(Arena *arena, const char *pattern, va_list arguments)
    __attribute__((format(printf, 2, 0)));
char *copy_text(Arena *arena, const char *start, size_t length);

/* "a, b or c", with `last` as the final joint. */
const char *join(Arena *arena, const Strings *parts, const char *joint, const char *last);

/* In byte order. */
void sort_strings(Strings *strings);

/* Reads one character of valid UTF-8 and moves past it. */
uint32_t next_character(const char **text);

static inline bool same_text(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *end);

#endif

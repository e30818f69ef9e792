#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHORT_TEXT = 512 };

/* Most of a large pack's output is numbers, and printf would take half of the run. */
void put_integer(Buffer *buffer, int64_t value)
{
    char digits[20];
    char *end = digits + sizeof digits, *at = end;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (value < 0)
        *--at = '-';
    put_bytes(buffer, at, (size_t)(end - at));
}

/* Most texts fit `room`, and so are formatted only once. The others go to the arena. */
static const char *format_in(char room[SHORT_TEXT], Arena *arena, const char *pattern, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static const char *format_in(char room[SHORT_TEXT], Arena *arena, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(room, SHORT_TEXT, pattern, again) + 1;
    va_end(again);
    if (size <= SHORT_TEXT)
        return room;
    char *text = NEW_ARRAY(arena, char, size);
    vsnprintf(text, size, pattern, arguments);
    return text;
}

void putf(Buffer *buffer, const char *pattern, ...)
{
    char room[SHORT_TEXT];
    va_list arguments;
    va_start(arguments, pattern);
    put(buffer, format_in(room, buffer->arena, pattern, arguments));
    va_end(arguments);
}

const char *buffer_text(Buffer *buffer)
{
    if (!buffer->at)
        return "";
    buffer->at[buffer->length] = '\0';
    return buffer->at;
}

const char *format_list(Arena *arena, const char *pattern, va_list arguments)
{
    char room[SHORT_TEXT];
    const char *text = format_in(room, arena, pattern, arguments);
    return text == room ? copy_text(arena, room, strlen(room)) : text;
}

const char *format(Arena *arena, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = format_list(arena, pattern, arguments);
    va_end(arguments);
    return text;
}

char *copy_text(Arena *arena, const char *start, size_t length)
{
    return memcpy(NEW_ARRAY(arena, char, length + 1), start, length);
}

const char *join(Arena *arena, const Strings *parts, const char *joint, const char *last)
{
    Buffer joined = {.arena = arena};
    for (size_t i = 0; i < parts->count; i++) {
        if (i)
            put(&joined, i + 1 == parts->count ? last : joint);
        put(&joined, parts->at[i]);
    }
    return buffer_text(&joined);
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_strings(Strings *strings)
{
    if (strings->count)
        qsort(strings->at, strings->count, sizeof *strings->at, by_bytes);
}

uint32_t next_character(const char **text)
{
    uint32_t code = (unsigned char)*(*text)++;
    if (code < 0xC0)
        return code;
    code &= code >= 0xF0 ? 0x07U : code >= 0xE0 ? 0x0FU : 0x1FU;
    while ((**text & 0xC0) == 0x80)
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    return code;
}

bool ends_with(const char *text, const char *end)
{
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && same_text(text + length - end_length, end);
}

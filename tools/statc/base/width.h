/* How wide a character is in a terminal. wcwidth would depend on the locale, and Windows has none. */
#ifndef STATC_WIDTH_H
#define STATC_WIDTH_H

#include "base/text.h"

/* 0, 1 or 2. */
int columns_taken(uint32_t code);

/* These would move a terminal's cursor, or turn the rest of the line around. */
static inline bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

/* With such characters written as escapes. */
const char *on_one_line(Arena *arena, const char *text);

#endif

/* Numbers, strings and comments as every target's C compiler takes them. */
#ifndef STATC_C_TEXT_H
#define STATC_C_TEXT_H

#include "lower/range.h"

/* The most that C89 promises in one string literal. */
enum { LONGEST_LITERAL = 509 };

typedef struct {
    const char *name;
    Range range;
    int bytes;
} Storage;

/* The narrowest type of <stdint.h> that holds the range. */
const Storage *storage_for(Range range);

/* A number in an initialiser. */
void put_number(Buffer *out, int64_t value);
const char *number_text(Arena *arena, int64_t value);

void put_string_literal(Buffer *out, const char *text);
void put_char_literal(Buffer *out, char character);

/* A whole comment, on one line. */
void put_comment(Buffer *out, const char *text);

/* Copies a pattern, with $0 to $9 replaced by the texts that follow it. */
void put_pattern(Buffer *out, const char *pattern, const char *const *texts);
#define PUT_PATTERN(out, pattern, ...) put_pattern(out, pattern, (const char *const[]){__VA_ARGS__})

#endif

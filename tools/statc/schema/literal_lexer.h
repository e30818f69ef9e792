/* What a cell looks like, taken whole. */
#ifndef STATC_LITERAL_LEXER_H
#define STATC_LITERAL_LEXER_H

#include <stdbool.h>

typedef enum {
    SHAPE_NUMBER,        /* 12  -0.5  1e3  12.5% */
    SHAPE_HEX,           /* 0x1F */
    SHAPE_LEADING_ZERO,  /* 007 */
    SHAPE_MARKED_NUMBER, /* 1,5  1,200  1.200,50: it takes `decimal_mark` to read one */
    SHAPE_YES,
    SHAPE_NO,
    SHAPE_DICE,       /* 2d6+1 */
    SHAPE_RANGE,      /* 7..9 */
    SHAPE_LOWER_WORD, /* wander */
    SHAPE_WORD,       /* Wander */
    SHAPE_OTHER,
    SHAPE_COUNT
} Shape;

Shape shape_of(const char *text);

/* Whether it is a number where the decimal mark is `.` or `,`, with or without marks for thousands. */
bool is_point_number(const char *text);
bool is_comma_number(const char *text);

bool is_c_name(const char *text);

#endif

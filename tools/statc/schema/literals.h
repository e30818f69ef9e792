/* Reads the small things that cells and settings are made of. */
#ifndef STATC_LITERALS_H
#define STATC_LITERALS_H

#include "schema/literal_lexer.h"
#include "schema/model.h"

typedef enum {
    MARK_UNDECLARED,
    MARK_MAYBE_COMMA, /* undeclared, in a file where 1.200 may well be twelve hundred */
    MARK_POINT,
    MARK_COMMA
} DecimalMark;

/* A short cut for the commonest cell: up to 18 digits, with no sign and no leading zero. */
static inline bool read_plain_digits(const char *text, int64_t *number)
{
    int64_t value = 0;
    int count = 0;
    for (; count < 18 && text[count] >= '0' && text[count] <= '9'; count++)
        value = value * 10 + (text[count] - '0');
    *number = value;
    return count && !text[count] && (count == 1 || text[0] != '0');
}

/* False if the text is no number. One with too many digits gives a fraction that does not fit. */
bool read_number(const char *text, DecimalMark mark, Fraction *number);

/* False unless the number, times 10^decimals, is whole and within 64 bits. */
bool scale_number(Fraction number, int decimals, int64_t *scaled);
bool read_scaled(const char *text, int decimals, int64_t *scaled);

bool read_bool(const char *text, bool *value);

/* Reads `2d6+1`, `7..9` or `4`. Gives what is wrong with it, or NULL. */
const char *read_dice(const char *text, Dice *dice);

/* The trimmed parts of a cell. Separators at its end open no part. */
Cells split_cell(Context *context, Cell cell, const char *separator);
void split_cell_into(Context *context, Cell cell, const char *separator, Cells *parts);

/* Cuts a cell in two at the first `joint`. False if there is none. */
bool split_pair(Context *context, Cell cell, const char *joint, Cell *left, Cell *right);

/* If the cell starts with this word, in any case, takes it off. */
bool take_word(Context *context, Cell *cell, const char *word);

#endif

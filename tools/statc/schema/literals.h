/* Reads the small things that cells and settings are made of. */
#ifndef STATC_LITERALS_H
#define STATC_LITERALS_H

#include "schema/literal_lexer.h"
#include "schema/model.h"

typedef enum { MARK_UNDECLARED = 0, MARK_POINT = '.', MARK_COMMA = ',' } DecimalMark;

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

/* Cuts a cell in two at the first `joint`. False if there is none. */
bool split_pair(Context *context, Cell cell, const char *joint, Cell *left, Cell *right);

/* If the cell starts with this word, in any case, takes it off. */
bool take_word(Context *context, Cell *cell, const char *word);

#endif

#include "schema/literals.h"

#include "read/record.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { MOST_DIGITS = 36, MOST_DICE = 255, MOST_SIDES = 65535 };

static Fraction hex_value(const char *digits)
{
    digits += strspn(digits, "0");
    return fraction(strtoull(digits, NULL, 16), strcspn(digits, " ") <= 16);
}

/* The lexer has accepted the text, so whatever is not a digit, the mark or the tail is only padding. */
static Fraction decimal_value(const char *at, char mark)
{
    Wide digits = 0;
    long exponent = 0, count = 0;
    bool after_mark = false;
    for (; *at && *at != 'e' && *at != 'E' && *at != '%'; at++) {
        after_mark = after_mark || *at == mark;
        if (*at < '0' || *at > '9')
            continue;
        count += digits || *at != '0';
        if (count > MOST_DIGITS)
            return fraction(0, 0);
        digits = digits * 10 + (*at - '0');
        exponent -= after_mark;
    }
    if (!*at && !exponent)
        return whole(digits);
    if (*at && *at != '%')
        exponent += (long)wide_max(-1000, wide_min(1000, strtol(at + 1, NULL, 10)));
    exponent -= strchr(at, '%') ? 2 : 0;
    if (labs(exponent) > MOST_DIGITS)
        return fraction(0, digits == 0);
    Fraction scale = whole(power_of_ten((int)labs(exponent)));
    return exponent < 0 ? fraction_divide(whole(digits), scale) : fraction_multiply(whole(digits), scale);
}

bool read_number(const char *text, DecimalMark mark, Fraction *number)
{
    Shape shape = shape_of(text);
    if (shape == SHAPE_HEX)
        *number = hex_value(strpbrk(text, "xX") + 1);
    else if (mark == MARK_COMMA   ? is_comma_number(text)
             : mark == MARK_POINT ? is_point_number(text)
                                  : shape == SHAPE_NUMBER || shape == SHAPE_LEADING_ZERO)
        *number = decimal_value(text, mark == MARK_COMMA ? ',' : '.');
    else
        return false;
    while (*text == ' ')
        text++;
    /* The second is the start of U+2212, the typographic minus. */
    if (*text == '-' || *text == '\xE2')
        *number = fraction_negate(*number);
    return true;
}

bool scale_number(Fraction number, int decimals, int64_t *scaled)
{
    if (decimals)
        number = fraction_multiply(number, whole(power_of_ten(decimals)));
    *scaled = (int64_t)number.numerator;
    return number.denominator == 1 && wide_abs(number.numerator) <= INT64_MAX;
}

bool read_scaled(const char *text, int decimals, int64_t *scaled)
{
    Fraction number;
    return (!decimals && read_plain_digits(text, scaled)) ||
           (read_number(text, MARK_UNDECLARED, &number) && scale_number(number, decimals, scaled));
}

bool read_bool(const char *text, bool *value)
{
    Shape shape = shape_of(text);
    int64_t number = shape == SHAPE_YES;
    if (shape != SHAPE_YES && shape != SHAPE_NO && !read_scaled(text, 0, &number))
        return false;
    *value = number == 1;
    return number == 0 || number == 1;
}

const char *read_dice(const char *text, Dice *dice)
{
    Shape shape = shape_of(text);
    Wide count = 0, sides = 0, bonus = 0;
    int64_t constant;
    char *rest;
    if (shape == SHAPE_DICE) {
        count = isdigit((unsigned char)*text) ? strtoll(text, NULL, 10) : 1;
        sides = strtoll(strpbrk(text, "dD") + 1, &rest, 10);
        const char *sign = strpbrk(rest, "+-");
        bonus = sign ? (Wide)strtoll(sign + 1, NULL, 10) * (*sign == '-' ? -1 : 1) : 0;
        if (!sides)
            return "has dice with no sides";
    } else if (shape == SHAPE_RANGE) {
        count = 1;
        bonus = (Wide)strtoll(text, &rest, 10) - 1;
        sides = strtoll(strstr(rest, "..") + 2, NULL, 10) - bonus;
        if (sides < 1)
            return "runs backwards; the lower number comes first";
    } else if (read_scaled(text, 0, &constant)) {
        bonus = constant;
    } else {
        return "is not dice, which look like `2d6+1`, `7..9` or `4`";
    }
    if (count > MOST_DICE || sides > MOST_SIDES || wide_abs(bonus) + count * sides > INT32_MAX)
        return "passes the limits of dice: 255 of them, 65535 sides and a total of 32 bits";
    *dice = (Dice){(int32_t)bonus, (uint16_t)count, (uint16_t)sides};
    return NULL;
}

static Cell part_of(Context *context, Cell cell, const char *start, const char *end)
{
    trim_spaces(&start, &end);
    return (Cell){copy_text(context->arena, start, (size_t)(end - start)),
                  span_within(context, cell, start, end)};
}

/* The parts share one copy of the text, in which each ends where its separator began. */
void split_cell_into(Context *context, Cell cell, const char *separator, Cells *parts)
{
    char *copy = copy_text(context->arena, cell.text, strlen(cell.text));
    parts->count = 0;
    for (const char *next = cell.text; next;) {
        const char *start = next, *end = strstr(start, separator);
        next = end ? end + strlen(separator) : NULL;
        end = end ? end : start + strlen(start);
        trim_spaces(&start, &end);
        copy[end - cell.text] = '\0';
        if (start < end || !same_text(separator, " "))
            PUSH(context->arena, *parts,
                 (Cell){copy + (start - cell.text), span_within(context, cell, start, end)});
    }
    while (parts->count && !*parts->at[parts->count - 1].text)
        parts->count--;
}

Cells split_cell(Context *context, Cell cell, const char *separator)
{
    Cells parts = {0};
    split_cell_into(context, cell, separator, &parts);
    return parts;
}

bool split_pair(Context *context, Cell cell, const char *joint, Cell *left, Cell *right)
{
    const char *at = strstr(cell.text, joint);
    if (!at)
        return false;
    *left = part_of(context, cell, cell.text, at);
    *right = part_of(context, cell, at + strlen(joint), at + strlen(at));
    return true;
}

bool take_word(Context *context, Cell *cell, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(cell->text, word, length) != 0 || (cell->text[length] && cell->text[length] != ' '))
        return false;
    *cell = part_of(context, *cell, cell->text + length, cell->text + strlen(cell->text));
    return true;
}

#include "screen.h"

#include <stdarg.h>

static int length_of(const char *string)
{
    int length = 0;
    while (string[length])
        length++;
    return length;
}

static void append_char(Text *text, char c)
{
    if (text->length + 1 < sizeof text->chars)
        text->chars[text->length++] = c;
    text->chars[text->length] = '\0';
}

static void append_digits(Text *text, unsigned number)
{
    if (number >= 10)
        append_digits(text, number / 10);
    append_char(text, (char)('0' + number % 10));
}

static void append_formatted(Text *text, const char *pattern, va_list arguments)
{
    for (; *pattern; pattern++) {
        if (*pattern != '%') {
            append_char(text, *pattern);
        } else if (*++pattern == 's' || *pattern == 'S') {
            const char *string = va_arg(arguments, const char *);
            if (*pattern == 'S' && *string >= 'a' && *string <= 'z')
                append_char(text, (char)(*string++ - 'a' + 'A'));
            while (*string)
                append_char(text, *string++);
        } else {
            int number = va_arg(arguments, int);
            if (number < 0 || *pattern == '+')
                append_char(text, number < 0 ? '-' : '+');
            append_digits(text, number < 0 ? 0 - (unsigned)number : (unsigned)number);
        }
    }
}

const char *append(Text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    append_formatted(text, pattern, arguments);
    va_end(arguments);
    return text->chars;
}

char plain_glyph(Cell cell)
{
    if (is_bar(cell))
        return cell.glyph == BAR ? '-' : '#';
    return (char)(cell.part & (RIGHT_HALF | LOWER_HALF) ? ' ' : cell.glyph);
}

void clear_rows(Screen *screen, int row, int count, Color paper)
{
    for (; count > 0; count--, row++)
        for (int column = 0; column < COLUMNS; column++)
            screen->cells[row][column] = (Cell){.glyph = ' ', .paper = (uint8_t)paper};
}

void shade(Screen *screen, int column, int row, int width, Color paper)
{
    for (; width > 0 && column < COLUMNS && row < ROWS; width--)
        screen->cells[row][column++].paper = (uint8_t)paper;
}

static void put_cell(Screen *screen, int column, int row, Color ink, char glyph, int part)
{
    if (column >= 0 && column < COLUMNS && row < ROWS) {
        Cell *cell = &screen->cells[row][column];
        cell->glyph = glyph;
        cell->ink = (uint8_t)ink;
        cell->part = (uint8_t)part;
    }
}

int put_left(Screen *screen, int column, int row, Color ink, const char *string)
{
    while (*string)
        put_cell(screen, column++, row, ink, *string++, 0);
    return column;
}

void put_right(Screen *screen, int end, int row, Color ink, const char *string)
{
    put_left(screen, end - length_of(string), row, ink, string);
}

void put_centered(Screen *screen, int row, Color ink, const char *string)
{
    put_left(screen, (COLUMNS - length_of(string)) / 2, row, ink, string);
}

void put_large(Screen *screen, int row, Color ink, const char *string)
{
    for (int column = COLUMNS / 2 - length_of(string); *string; string++, column += 2) {
        put_cell(screen, column, row, ink, *string, LARGE);
        put_cell(screen, column + 1, row, ink, *string, LARGE | RIGHT_HALF);
        put_cell(screen, column, row + 1, ink, *string, LARGE | LOWER_HALF);
        put_cell(screen, column + 1, row + 1, ink, *string, LARGE | RIGHT_HALF | LOWER_HALF);
    }
}

void put_bar(Screen *screen, int column, int row, int width, Color ink, int value, int most)
{
    int left = (value * width * BAR_STEPS + most - 1) / most;
    while (width-- > 0) {
        int steps = left < BAR_STEPS ? left : BAR_STEPS;
        put_cell(screen, column++, row, ink, (char)(BAR + steps), 0);
        left -= steps;
    }
}

/* How much of the string fits in a width, up to the end of a word. A number stays with the next word. */
static int fitting(const char *string, int width)
{
    int length = length_of(string), end = width;
    if (length <= width)
        return length;
    while (end > 0 && (string[end] != ' ' || (string[end - 1] >= '0' && string[end - 1] <= '9')))
        end--;
    return end ? end : width;
}

int put_wrapped(Screen *screen, int column, int row, int rows, Color ink, const char *string)
{
    int width = COLUMNS - 1 - column;
    for (; *string && rows > 0; rows--, row++) {
        int length = fitting(string, width);
        if (rows == 1 && string[length]) {
            length = fitting(string, width - length_of("..."));
            put_left(screen, column + length - (string[length - 1] == '.'), row, ink, "...");
        }
        for (int i = 0; i < length; i++)
            put_cell(screen, column + i, row, ink, *string++, 0);
        string += *string == ' ';
    }
    return row;
}

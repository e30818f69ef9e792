/* A grid of characters, which the Game Boy Advance draws and a terminal prints. */
#ifndef DEPTHS_SCREEN_H
#define DEPTHS_SCREEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { COLUMNS = 40, ROWS = 16, SCENE_TOP = 1, SCENE_ROWS = 7 };

typedef enum { WHITE, GREY, GOLD, RED, GREEN, BLUE, NIGHT, PANEL, CHOSEN, SCENE } Color;

/* The characters from BAR to BAR + BAR_STEPS are a piece of a bar, from empty to full. */
enum { BAR = 1, BAR_STEPS = 6 };

/* A large letter takes four cells, which show a quarter of it each. */
enum { LARGE = 1, RIGHT_HALF = 2, LOWER_HALF = 4 };

typedef struct {
    char glyph;
    uint8_t ink, paper, part;
} Cell;

static inline bool is_bar(Cell cell)
{
    return cell.glyph >= BAR && cell.glyph <= BAR + BAR_STEPS;
}

/* The cell in ASCII alone. */
char plain_glyph(Cell cell);

typedef struct {
    Cell cells[ROWS][COLUMNS];
} Screen;

/* A string under construction. What does not fit is left out. */
typedef struct {
    size_t length;
    char chars[2 * COLUMNS];
} Text;

/* Knows %s, %S for a string with a capital, %d, and %+ for a number with its sign. Gives the whole text. */
const char *append(Text *text, const char *pattern, ...);

/* A string that lasts to the end of the block. */
#define TEXT(...) append(&(Text){0}, __VA_ARGS__)

void clear_rows(Screen *screen, int row, int count, Color paper);
void shade(Screen *screen, int column, int row, int width, Color paper);

/* These keep the paper, and stop at the edges of the screen. */
int put_left(Screen *screen, int column, int row, Color ink, const char *string); /* gives the next column */
void put_right(Screen *screen, int end, int row, Color ink, const char *string);
void put_centered(Screen *screen, int row, Color ink, const char *string);
void put_large(Screen *screen, int row, Color ink, const char *string);
void put_bar(Screen *screen, int column, int row, int width, Color ink, int value, int most);

/* Wraps between words, and ends in "..." if it needs more than `rows`. Gives the next row. */
int put_wrapped(Screen *screen, int column, int row, int rows, Color ink, const char *string);

#endif

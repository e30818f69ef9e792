#include "harness.h"

/* A Game Boy Advance can print lines of 255 characters. */
enum { LONG_LINE = 100, LONGEST_LINE = 200 };

/* Free stack is filled with PAINT, but for a margin where the painter has its own variables. */
enum { PAINT = 0xA7, STACK_ROOM = 400 * sizeof(void *), STACK_MARGIN = 12 * sizeof(void *) };

/* A 6502 keeps return addresses in a second stack, which ends at this address. */
enum { RETURN_STACK_TOP = 0x200, RETURN_STACK_ROOM = 0x100 };

static uint8_t column;

void end_line(void)
{
    board_put('\n');
    column = 0;
}

void put_letter(char letter)
{
    if (column == LONGEST_LINE)
        end_line();
    board_put(letter);
    column++;
}

void begin_word(void)
{
    if (column >= LONG_LINE)
        end_line();
    else if (column)
        put_letter(' ');
}

void put_word(const char *word)
{
    begin_word();
    while (*word)
        put_letter(*word++);
}

static void put_digits(uint32_t bits)
{
    char digits[8];
    uint8_t count = 0;
    do
        digits[count++] = "0123456789abcdef"[(uint8_t)bits & 15];
    while ((bits >>= 4) != 0);
    while (count)
        put_letter(digits[--count]);
}

void put_bits(uint32_t bits)
{
    begin_word();
    put_digits(bits);
}

void put_number(int32_t number)
{
    begin_word();
    if (number < 0)
        put_letter('-');
    put_digits(number < 0 ? 0 - (uint32_t)number : (uint32_t)number);
}

static void paint(uintptr_t top, unsigned room)
{
    for (; room > STACK_MARGIN; room--)
        *BYTE_AT(top - room) = PAINT;
}

static unsigned depth_reached(uintptr_t top, unsigned room)
{
    unsigned depth = room;
    while (depth > STACK_MARGIN && *BYTE_AT(top - depth) == PAINT)
        depth--;
    if (depth == room)
        put_word("fault: the stack outgrew its room");
    return depth;
}

void run_program(void)
{
    volatile uint8_t top = 0;
    unsigned depth;
    column = 0;
    paint((uintptr_t)&top, STACK_ROOM);
#ifdef __CC65__
    paint(RETURN_STACK_TOP, RETURN_STACK_ROOM);
#endif
    play();
    depth = depth_reached((uintptr_t)&top, STACK_ROOM);
#ifdef __CC65__
    depth += depth_reached(RETURN_STACK_TOP, RETURN_STACK_ROOM);
#endif
    put_word("stack");
    put_bits(depth);
    end_line();
    put_word("end");
    end_line();
}

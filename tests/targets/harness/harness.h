/* What a test program has on every target. It is C89, and sets its variables before it reads them, because
 * the Game Boy's start-up code does not clear them. */
#ifndef STATC_HARNESS_H
#define STATC_HARNESS_H

#include <stdint.h>

#define BYTE_AT(address) ((volatile uint8_t *)(address)) /* NOLINT(performance-no-int-to-ptr) */

/* The program defines this. */
void play(void);

/* The board defines this, and calls run_program. */
void board_put(char character);

/* Plays, then prints the stack that it took and the line `end`. */
void run_program(void);

/* Each of these prints a space first, unless it starts a line. Numbers are in hex, which needs no division.
 */
void put_word(const char *word);
void put_number(int32_t number);
void put_bits(uint32_t bits);
void end_line(void);

/* For a word that is built up with put_letter. */
void begin_word(void);
void put_letter(char letter);

#endif

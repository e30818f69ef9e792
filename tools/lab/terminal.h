/* The few things that the console needs from the operating system. */
#ifndef STATC_LAB_TERMINAL_H
#define STATC_LAB_TERMINAL_H

#include "base/text.h"

/* False if the time ran out, or a signal came. */
bool wait_for_input(int milliseconds);

/* From now on Ctrl-C sets `interrupted`, and does not end the program. */
void catch_interrupts(void);

/* Adds text that changes whenever the file does. */
void put_file_stamp(Buffer *out, const char *path);

#endif

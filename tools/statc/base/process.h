/* Runs another program, with no shell. */
#ifndef STATC_PROCESS_H
#define STATC_PROCESS_H

#include "base/text.h"

/* Finds the program on the PATH and takes up to `limit` bytes of its output; its errors go to our own. The
 * arguments end with NULL. Gives 0 if it succeeded, 1 if it failed, or -1, with errno set, if it could not be
 * started. */
int run_program(const char *const *arguments, size_t limit, Buffer *output);

/* The same for a program that reads nothing, and whose output goes with our errors. Not on Windows. */
int run_program_aside(const char *const *arguments);

#endif

/* Measures single calls. The script counts what runs between one `mark` and the next. */
#ifndef STATC_MARK_H
#define STATC_MARK_H

#include "harness.h"

void mark(void);

/* Prints the figure's name, and how many calls share its cost. */
void announce(const char *name, unsigned calls);

/* Prints `wrong`, which stops the script, unless it holds. */
void expect(int holds);

#define MEASURE(name, calls, code) \
    do {                           \
        announce(name, calls);     \
        mark();                    \
        code;                      \
        mark();                    \
    } while (0)

/* A program starts with this, and the script takes its cost from the others. */
#define MEASURE_NOTHING() MEASURE("nothing", 1, )

#endif

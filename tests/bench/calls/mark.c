#include "mark.h"

#ifdef __CC65__
#include <stdio.h>
#include <stdlib.h>

/* sim65 tells only the cycles of a whole run, so a run ends at the mark that its input's first byte gives. */
void mark(void)
{
    static int left;
    if (!left)
        left = getchar();
    if (!--left)
        exit(0);
}
#else
void mark(void)
{
}
#endif

void announce(const char *name, unsigned calls)
{
    put_word("figure");
    put_bits(calls);
    put_word(name);
    end_line();
}

void expect(int holds)
{
    if (holds)
        return;
    put_word("wrong");
    end_line();
}

/* The pack that a conformance program is built with. */
#ifndef STATC_CONFORMANCE_PACK_H
#define STATC_CONFORMANCE_PACK_H

#include "harness.h"

#include PACK_HEADER

/* Prints a text of the pack's, if there is one. */
static void put_text(const SC_ROM char *text)
{
    if (!text)
        return;
    begin_word();
    while (*text)
        put_letter(*text++);
}

#endif

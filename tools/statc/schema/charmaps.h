/* A game's own character set: which codes stand for which characters. */
#ifndef STATC_CHARMAPS_H
#define STATC_CHARMAPS_H

#include "schema/model.h"

typedef VECTOR(uint8_t) Codes;

struct Charmap {
    const Table *table;
    NameMap by_text;
    VECTOR(Codes) codes;
    size_t longest; /* of the texts, in bytes */
    uint8_t terminator;
    bool broken;
};

/* NULL for `none`, for an absent setting, and after an error. */
const Charmap *charmap_called(const Pack *pack, Cell name);

/* console_text.c. It follows the computed columns, which may hold text. */
void check_console_text(Context *context, const Pack *pack);

/* Takes the longest match at each place. Gives NULL, or the first character that has no code. */
const char *encode_text(Arena *arena, const Charmap *charmap, const char *text, Codes *codes);

/* Reports the character at `at`. `where` is "" or says which text holds it. */
void report_no_code(Context *context, Span span, const Charmap *charmap, const char *at, const char *where);

#endif

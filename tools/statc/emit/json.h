/* A pack's tables as JSON, one row a line. */
#ifndef STATC_JSON_H
#define STATC_JSON_H

#include "schema/model.h"

void put_json_string(Buffer *out, const char *text);

/* With `raw`, each cell is the text that was written, under its header as written. */
void print_json(Arena *arena, const Pack *pack, bool raw, FILE *stream);

#endif

/* The C that the lab compiles: a rule set's own, and one more file that includes it. */
#ifndef STATC_LAB_GLUE_H
#define STATC_LAB_GLUE_H

#include "emit/emit.h"

typedef struct {
    OutputFiles files;
    const char *source_name; /* the one file to compile */
    const char *header_name; /* what the game's own C includes */
} LabOutput;

/* Unless the game gives its header of symbols, each symbol is a null pointer. */
LabOutput emit_for_lab(Context *context, const Program *program, bool has_symbols_header);

#endif

/* The emit stage: prints a lowered pack as C. */
#ifndef STATC_EMIT_H
#define STATC_EMIT_H

#include "emit/output.h"
#include "lower/program.h"

typedef struct {
    OutputFiles files;
    const char *source_name; /* of the main C file */
} Output;

/* Reports what only C or the save format cannot take. The pack has no other error. */
void check_output(Context *context, const Program *program);

Output emit_pack(Context *context, const Program *program);

/* The same, but each table's rows are left as their file's `rest`. `split` gives each table a C file. */
Output start_pack(Context *context, const Program *program, bool split);

bool needs_runtime_file(const Program *program, const char *name);

#endif

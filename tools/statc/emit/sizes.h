/* How many bytes a pack's data takes on a target. Code is not counted. */
#ifndef STATC_SIZES_H
#define STATC_SIZES_H

#include "emit/targets.h"
#include "lower/program.h"

/* A column, or something else of a table, such as its keys. */
typedef struct {
    const char *name;
    size_t bytes;
    bool is_column;
} PartSize;

typedef struct {
    const Table *table;
    VECTOR(PartSize) parts;
    size_t bytes;
} TableSize;

typedef struct {
    VECTOR(TableSize) tables; /* those that are in the C */
    size_t rom;
    size_t creature; /* of RAM; 0 in a data pack */
} PackSize;

/* The pack has no errors. */
PackSize measure_pack(Context *context, const Program *program, const Target *target);

/* With no table, all of them. */
size_t bytes_of(const PackSize *size, const Table *table);

/* Reports each `budget` that is passed. */
void check_budgets(Context *context, const Program *program);

#endif

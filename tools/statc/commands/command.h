/* The commands. Each reports its problems to the context, which decides the exit status. */
#ifndef STATC_COMMAND_H
#define STATC_COMMAND_H

#include "lower/program.h"
#include "schema/lock.h"

typedef struct {
    const char *const *operands; /* the first is the pack */
    size_t operand_count;
    const char *output, *depfile, *target;
    bool with_runtime, split, only_check, raw, write, markdown, fail_on_breaking;
} Request;

/* Runs every stage that can find a problem. NULL if one did. */
const Program *compile_pack(Context *context, const char *path);

/* The same, and gives the pack's lock or NULL. An open one takes in what it lacks, in memory only. */
const Program *compile_under_lock(Context *context, const char *path, bool is_open, Lock **lock);

/* Makes an operand a source of its own, so that an error can point into it. */
Cell operand_cell(Context *context, const char *text);

void run_build(Context *context, const Request *request);
void run_check(Context *context, const Request *request);
void run_dump(Context *context, const Request *request);
void run_infer(Context *context, const Request *request);
void run_eval(Context *context, const Request *request);
void run_query(Context *context, const Request *request);
void run_size(Context *context, const Request *request);
void run_diff(Context *context, const Request *request);
void run_lock(Context *context, const Request *request);
void run_refs(Context *context, const Request *request);
void run_lab(Context *context, const Request *request);
void run_report(Context *context, const Request *request);

#endif

/* What the fuzzers of the compiler share. Their input is a pack, written as the cases of tests/diagnostics
 * are: a line `--- enemies.tbl` starts each file. */
#ifndef STATC_FUZZ_COMPILE_H
#define STATC_FUZZ_COMPILE_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Runs every stage, and aborts if one breaks its promises. With `base`, a folder, the input's files are added
 * to those in it, and replace those of the same name. */
void compile_input(const uint8_t *data, size_t size, const char *base);

#endif

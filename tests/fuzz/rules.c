/* Fuzzes formulas and steps, through to the emitted C, inside a rule set that gives them names to use. */
#include "compile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    compile_input(data, size, SOURCE_FOLDER "/tests/fuzz/everything");
    return 0;
}

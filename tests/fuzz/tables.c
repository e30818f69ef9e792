/* Fuzzes the table reader and the schema, through to the emitted C. */
#include "compile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    compile_input(data, size, NULL);
    return 0;
}

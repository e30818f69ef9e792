#include "emit/emit.h"
Output emit_pack(Context *context, const Program *program)
{
    (void)context;
    (void)program;
    return (Output){0};
}
bool needs_runtime_file(const Program *program, const char *name)
{
    return program && name;
}

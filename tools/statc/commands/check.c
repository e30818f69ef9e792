#include "commands/command.h"

#include "emit/emit.h"
#include "emit/sizes.h"
#include "schema/load.h"

const Program *compile_pack(Context *context, const char *path)
{
    const Pack *pack = load_pack(context, path);
    const Program *program = pack ? lower_pack(context, check_rules(context, pack)) : NULL;
    if (status_of(context) == STATUS_OK)
        check_output(context, program);
    return status_of(context) == STATUS_OK ? program : NULL;
}

void run_check(Context *context, const Request *request)
{
    const Program *program = compile_pack(context, request->operands[0]);
    if (program)
        check_budgets(context, program);
}

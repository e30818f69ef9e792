#include "commands/command.h"

#include "emit/emit.h"
#include "emit/sizes.h"
#include "schema/load.h"

const Program *compile_pack(Context *context, const char *path)
{
    Lock *lock;
    return compile_under_lock(context, path, false, &lock);
}

const Program *compile_under_lock(Context *context, const char *path, bool is_open, Lock **lock)
{
    const Pack *pack = load_pack(context, path);
    *lock = pack && status_of(context) == STATUS_OK ? read_lock(context, pack, path, is_open) : NULL;
    if (*lock)
        number_rows(*lock, pack);
    const Rules *rules = pack ? check_rules(context, pack) : NULL;
    if (*lock)
        number_values(*lock, pack);
    const Program *program = rules ? lower_pack(context, rules) : NULL;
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

#include "commands/command.h"

#include "emit/json.h"

void run_dump(Context *context, const Request *request)
{
    const Program *program = compile_pack(context, request->operands[0]);
    if (program)
        print_json(context->arena, program->rules->pack, request->raw, stdout);
}

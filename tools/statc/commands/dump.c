#include "commands/command.h"

#include "emit/json.h"
#include "schema/load.h"

void run_dump(Context *context, const Request *request)
{
    const Program *program = request->raw ? NULL : compile_pack(context, request->operands[0]);
    const Pack *pack = program        ? program->rules->pack
                       : request->raw ? load_pack_as_text(context, request->operands[0])
                                      : NULL;
    if (pack && status_of(context) == STATUS_OK)
        print_json(context->arena, pack, request->raw, stdout);
}

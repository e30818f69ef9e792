#include "commands/command.h"

#include "emit/output.h"
#include "schema/load.h"

void run_infer(Context *context, const Request *request)
{
    const char *path = request->operands[0], *file = NULL, *schema = infer_schema(context, path, &file);
    const Pack *pack = load_pack_under(context, path, schema);
    if (pack)
        lower_pack(context, check_rules(context, pack));
    if (schema && !request->write)
        fputs(schema, stdout);
    else if (schema && status_of(context) == STATUS_OK)
        write_one_file(context, file, schema);
}

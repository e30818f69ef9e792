#include "commands/command.h"

#include "emit/output.h"
#include "report/report.h"

void run_report(Context *context, const Request *request)
{
    /* A slip of the shell's completion must not replace a table. */
    if (!ends_with(request->output, ".html") && !ends_with(request->output, ".htm")) {
        io_error(context, "the report's name must end in .html, and %s does not",
                 quoted(context, request->output));
        return;
    }
    const Program *program = compile_pack(context, request->operands[0]);
    if (program)
        write_one_file(context, request->output, report_page(context, program));
}

#include "commands/command.h"

void run_refs(Context *context, const Request *request)
{
    (void)request;
    io_error(context, "`refs` is not built yet");
}

#include "commands/command.h"

void run_infer(Context *context, const Request *request)
{
    (void)request;
    io_error(context, "`infer` is not built yet");
}

#include "commands/command.h"

#include "base/width.h"
#include "emit/output.h"

void run_lock(Context *context, const Request *request)
{
    Lock *lock;
    if (!compile_under_lock(context, request->operands[0], true, &lock) || !lock->is_changed)
        return;
    write_one_file(context, lock->path, lock_text(lock));
    EACH (const char *, line, lock->news)
        if (status_of(context) == STATUS_OK)
            puts(on_one_line(context->arena, *line));
}

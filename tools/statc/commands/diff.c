#include "commands/command.h"

#include "diff/review.h"
#include "read/revision.h"

static const Program *compile_version(Context *context, const char *operand, const char *other)
{
    size_t first_source = context->sources.count;
    const char *path = open_revision(context, operand);
    const Program *program = path ? compile_pack(context, path) : NULL;
    if (!program)
        help_with_bare_revision(context, operand, other);
    close_revision(context, first_source);
    return program;
}

void run_diff(Context *context, const Request *request)
{
    const Program *old = compile_version(context, request->operands[0], request->operands[1]);
    if (!old)
        return;
    /* Nobody can mend the old version's warnings. */
    context->messages.count = context->warning_count = context->hidden_count = 0;
    const Program *newer = compile_version(context, request->operands[1], request->operands[0]);
    if (!newer)
        return;
    Review review = review_change(context, old, newer, request->markdown);
    print_review(&review, stdout);
    if (request->fail_on_breaking && review.breaking_count) {
        error_at(context, NOWHERE, "this change can break saves");
        help(context,
             "`statc lock` keeps ids, `was` keeps keys, and `sc_salvage` loads a save without what it lost");
    }
}

#include "commands/command.h"

#include "emit/emit.h"

static void put_make_path(Buffer *out, const char *path)
{
    for (; *path; path++) {
        if (strchr(" #:", *path) || *path == '$')
            put_char(out, *path == '$' ? '$' : '\\');
        put_char(out, *path);
    }
}

/* The folder is listed too, since adding or deleting a table changes it. Each table also gets an empty rule,
 * so that make goes on when one is deleted. */
static void write_depfile(Context *context, const Request *request, const char *target)
{
    Buffer out = {.arena = context->arena}, empty_rules = out;
    put_make_path(&out, format(context->arena, "%s/%s", request->output, target));
    put(&out, ": ");
    put_make_path(&out, request->operands[0]);
    EACH (Source *const, source, context->sources) {
        if (!(*source)->is_file || same_text((*source)->path, request->operands[0]))
            continue;
        put(&out, " \\\n  ");
        put_make_path(&out, (*source)->path);
        put_make_path(&empty_rules, (*source)->path);
        put(&empty_rules, ":\n");
    }
    putf(&out, "\n%s", buffer_text(&empty_rules));
    write_one_file(context, request->depfile, buffer_text(&out));
}

void run_build(Context *context, const Request *request)
{
    const Program *program = compile_pack(context, request->operands[0]);
    if (!program)
        return;
    Output output = emit_pack(context, program);
    for (const OutputFile *file = runtime_files; request->with_runtime && file->name; file++)
        if (needs_runtime_file(program, file->name))
            PUSH(context->arena, output.files, *file);
    if (status_of(context) == STATUS_OK)
        write_output(context, request->output, program->rules->pack->name, &output.files,
                     request->only_check);
    if (status_of(context) == STATUS_OK && request->depfile && !request->only_check)
        write_depfile(context, request, output.source_name);
}

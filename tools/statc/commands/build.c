#include "commands/command.h"

#include "emit/emit.h"
#include "emit/sizes.h"
#include "read/files.h"

static void put_make_path(Buffer *out, const char *path)
{
    for (; *path; path++) {
        if (strchr(" #:", *path) || *path == '$')
            put_char(out, *path == '$' ? '$' : '\\');
        put_char(out, *path);
    }
}

/* The depfile is a target beside the C file, which keeps its date when a change does not reach it. The pack's
 * folder is listed, since adding or deleting a table changes it. Each table also gets an empty rule, so that
 * make goes on when one is deleted. */
static OutputFile make_depfile(Context *context, const Request *request, const char *source_path)
{
    Buffer out = {.arena = context->arena}, empty_rules = out;
    put_make_path(&out, source_path);
    put_char(&out, ' ');
    put_make_path(&out, request->depfile);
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
    put_char(&out, '\n');
    put(&out, buffer_text(&empty_rules));
    return (OutputFile){request->depfile, buffer_text(&out), out.length, NULL};
}

/* The C file comes last: a run that is killed must not look finished to make. */
static OutputFiles files_to_write(Arena *arena, const Program *program, const Output *output,
                                  bool with_runtime)
{
    OutputFiles files = {0};
    for (const OutputFile *file = runtime_files; with_runtime && file->name; file++)
        if (needs_runtime_file(program, file->name))
            PUSH(arena, files, *file);
    for (int last = 0; last < 2; last++)
        EACH (const OutputFile, file, output->files)
            if (same_text(file->name, output->source_name) == last)
                PUSH(arena, files, *file);
    return files;
}

void run_build(Context *context, const Request *request)
{
    Arena *arena = context->arena;
    const Program *program = compile_pack(context, request->operands[0]);
    if (!program)
        return;
    check_budgets(context, program);
    if (status_of(context) != STATUS_OK)
        return;
    Output output = start_pack(context, program, request->split);
    if (request->only_check)
        finish_in_memory(arena, &output.files);
    /* make would take `out//game.c` for another file than `out/game.c`. */
    Delivery delivery = {.folder = without_end_slashes(arena, request->output),
                         .pack = program->rules->pack->name,
                         .files = files_to_write(arena, program, &output, request->with_runtime)};
    if (request->depfile)
        delivery.stamp =
            make_depfile(context, request, format(arena, "%s/%s", delivery.folder, output.source_name));
    (request->only_check ? report_stale_files : write_output)(context, &delivery);
}

#include "compile.h"

#include "commands/command.h"
#include "emit/emit.h"
#include "emit/json.h"
#include "read/files.h"
#include "schema/load.h"
#include "support.h"

#include <stdlib.h>

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fputs("broken promise: " #condition "\n", stderr), abort()))

enum { LONGEST_NAME = 40 };

static const char *folder;
static FILE *sink;

/* Only a plain name, so that nothing is written outside the scratch folder. */
static bool is_file_name(const char *name)
{
    return strlen(name) <= LONGEST_NAME && *name != '.' && strchr(name, '.') &&
           strchr(name, '.') == strrchr(name, '.') &&
           !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_.")];
}

/* Gives the names of the files written. */
static Strings write_files(Arena *arena, const char *text, const char *end)
{
    Strings names = {0};
    FILE *file = NULL;
    bool is_schema = false;
    for (const char *next; text < end; text = next) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        next = line_end ? line_end + 1 : end;
        if (!starts_with(text, "--- ") && !starts_with(text, "$ ")) {
            /* A schema can name files, and must not reach outside the scratch folder. */
            for (const char *at = text; file && at < next; at++)
                fputc(is_schema && *at == '/' ? '*' : *at, file);
            continue;
        }
        if (file)
            fclose(file);
        const char *name = *text == '$' ? "" : copy_text(arena, text + 4, strcspn(text + 4, " \n"));
        is_schema = same_name(copy_text(arena, name, strcspn(name, ".")), "schema");
        file = is_file_name(name) ? fopen(format(arena, "%s/%s", folder, name), "wb") : NULL;
        if (file)
            PUSH(arena, names, name);
    }
    if (file)
        fclose(file);
    return names;
}

static void copy_from(Arena *arena, const char *base, const char *name)
{
    Buffer bytes = {.arena = arena};
    if (!is_file_name(name) || !read_bytes(format(arena, "%s/%s", base, name), SIZE_MAX, &bytes))
        return;
    FILE *file = fopen(format(arena, "%s/%s", folder, name), "wb");
    REQUIRE(file);
    fputs(buffer_text(&bytes), file);
    fclose(file);
}

/* A part that was dropped must have been reported. */
static void require_nothing_dropped(const Rules *rules)
{
    REQUIRE(rules->playable == rules->pack->is_rule_set);
    REQUIRE(rules->formula_count == rule_table(rules, ROLE_FORMULAS)->row_count);
    for (size_t i = 0; i < rules->formula_count; i++)
        REQUIRE(rules->formulas[i].body);
    for (size_t i = 0; i < rules->stat_count; i++)
        REQUIRE(!rules->stats[i].broken);
    size_t step_count = 0;
    EACH (Script *const, script, rules->scripts) {
        REQUIRE(!(*script)->broken);
        step_count += (*script)->steps.count;
    }
    REQUIRE(step_count == rule_table(rules, ROLE_STEPS)->row_count);
}

static void compile(Arena *arena)
{
    Context context = {.arena = arena};
    const Program *program = compile_pack(&context, folder);
    if (program) {
        require_nothing_dropped(program->rules);
        print_json(arena, program->rules->pack, false, sink);
        Output output = emit_pack(&context, program);
        EACH (const OutputFile, file, output.files)
            REQUIRE(!memchr(file->text, '\0', file->length));
    }
    REQUIRE(program || context.messages.count);
    print_messages(&context, sink, false);
}

static void dump_and_infer(Arena *arena)
{
    Context dumping = {.arena = arena}, inferring = {.arena = arena};
    const Pack *pack = load_pack_as_text(&dumping, folder);
    if (status_of(&dumping) == STATUS_OK)
        print_json(arena, pack, true, sink);
    const char *file, *schema = infer_schema(&inferring, folder, &file);
    load_pack_under(&inferring, folder, schema);
    print_messages(&inferring, sink, false);
}

void compile_input(const uint8_t *data, size_t size, const char *base)
{
    Arena arena = {0};
    Strings names = {0};
    if (!folder) {
        folder = scratch_folder();
        sink = fopen("/dev/null", "w");
        REQUIRE(sink && (!base || list_folder(&arena, base, &names)));
        EACH (const char *, name, names)
            copy_from(&arena, base, *name);
    }
    const char *text = copy_text(&arena, (const char *)data, size);
    names = write_files(&arena, text, text + size);
    if (names.count)
        compile(&arena);
    if (names.count && !base)
        dump_and_infer(&arena);
    EACH (const char *, name, names) {
        remove(format(&arena, "%s/%s", folder, *name));
        if (base)
            copy_from(&arena, base, *name);
    }
    arena_free(&arena);
}

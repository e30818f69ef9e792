#include "packs.h"

#include "commands/command.h"
#include "read/files.h"

static Strings visible_names(const char *folder)
{
    Strings all = {0}, visible = {0};
    assert_true(list_folder(test_arena, folder, &all));
    EACH (const char *, name, all)
        if (**name != '.')
            PUSH(test_arena, visible, *name);
    assert_true(visible.count > 0);
    return visible;
}

Strings shipped_packs(void)
{
    return visible_names(SOURCE_FOLDER "/tables");
}

const char *copy_pack(const char *folder, const char *name)
{
    const char *from = FORMAT("%s/tables/%s", SOURCE_FOLDER, name), *to = FORMAT("%s/%s", folder, name);
    Strings files = visible_names(from);
    EACH (const char *, file, files)
        write_file(to, *file, read_file(FORMAT("%s/%s", from, *file)));
    return to;
}

void edit(const char *folder, const char *name, const char *from, const char *to)
{
    const char *text = read_file(FORMAT("%s/%s", folder, name));
    assert_has(text, from);
    const char *at = strstr(text, from);
    write_file(folder, name, FORMAT("%.*s%s%s", (int)(at - text), text, to, at + strlen(from)));
}

void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("%s\nis not in\n%s", part, text);
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        fail_msg("%s\nis in\n%s", part, text);
}

Strings lines_of(Arena *arena, const char *text)
{
    Strings lines = {0};
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        PUSH(arena, lines, copy_text(arena, text, (size_t)(end - text)));
    return lines;
}

Compiled *compile_in(Arena *arena, const char *pack)
{
    Compiled *compiled = NEW(arena, Compiled);
    compiled->context.arena = arena;
    compiled->program = compile_pack(&compiled->context, pack);
    if (compiled->program)
        compiled->output = emit_pack(&compiled->context, compiled->program);
    return compiled;
}

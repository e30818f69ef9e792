#include "packs.h"

#include "commands/command.h"
#include "read/files.h"

#include <stdlib.h>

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
    return copy_folder(folder, FORMAT("tables/%s", name));
}

const char *copy_folder(const char *folder, const char *path)
{
    const char *from = FORMAT("%s/%s", SOURCE_FOLDER, path),
               *to = FORMAT("%s/%s", folder, file_name_of(path));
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

void lock_pack(const char *pack)
{
    Arena arena = {0};
    Context context = {.arena = &arena};
    Lock *lock;
    assert_non_null(compile_under_lock(&context, pack, true, &lock));
    write_file(pack, "ids.lock", lock_text(lock));
    arena_free(&arena);
}

const char *start_of_game(const Rules *rules)
{
    Buffer text = {.arena = test_arena};
    putf(&text, "#include \"%s.h\"\n#include <stdio.h>\n", rules->pack->name);
    EACH (const GameFunction, function, rules->game_functions) {
        Buffer body = {.arena = test_arena};
        putf(&text, "void %s(sc_world *w", function->name.text);
        for (size_t i = 0; i < function->arguments.count; i++) {
            putf(&text,
                 function->arguments.at[i]->type.sort == SORT_CREATURE ? ", sc_creature *a%zu"
                                                                       : ", int32_t a%zu",
                 i);
            putf(&body, ", (void)a%zu", i);
        }
        putf(&text, ") { (void)w%s; }\n", buffer_text(&body));
    }
    return buffer_text(&text);
}

const char *new_repository(void)
{
    const char *top = scratch_folder();
    need_program("git");
    setenv("GIT_CONFIG_GLOBAL", "/dev/null", true);
    setenv("GIT_CONFIG_NOSYSTEM", "1", true);
    succeeded(GIT(top, "init", "-b", "main"));
    return top;
}

void commit_all(const char *top)
{
    succeeded(GIT(top, "add", "--all"));
    succeeded(GIT(top, "commit", "-m", "Change the tables"));
}

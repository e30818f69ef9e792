#include "packs.h"

#include "commands/command.h"

#include <stdlib.h>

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

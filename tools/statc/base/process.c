#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <process.h>

/* Windows joins the arguments into one line, which the program splits again. */
static const char *in_quotes(Arena *arena, const char *argument)
{
    Buffer text = {.arena = arena};
    put_char(&text, '"');
    for (const char *at = argument; *at; at++) {
        char next = at[strspn(at, "\\")];
        put(&text, next == '"' || !next ? "\\" : "");
        put_char(&text, *at);
    }
    put_char(&text, '"');
    return buffer_text(&text);
}

static intptr_t start(Arena *arena, const char *const *arguments, int ends[2])
{
    Strings line = {0};
    for (const char *const *argument = arguments; *argument; argument++)
        PUSH(arena, line, in_quotes(arena, *argument));
    PUSH(arena, line, NULL);
    if (_pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT))
        return -1;
    int own = dup(STDOUT_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    intptr_t child = _spawnvp(_P_NOWAIT, arguments[0], line.at);
    dup2(own, STDOUT_FILENO);
    close(own);
    return child;
}

static int status_at_end(intptr_t child)
{
    int status = 1;
    _cwait(&status, child, 0);
    return status != 0;
}
#else
#include <spawn.h>
#include <sys/wait.h>

extern char **environ;

/* Uses up the actions. */
static intptr_t spawn_with(posix_spawn_file_actions_t *actions, const char *const *arguments)
{
    pid_t child;
    int error = posix_spawnp(&child, arguments[0], actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(actions);
    errno = error;
    return error ? -1 : child;
}

static intptr_t start(Arena *arena, const char *const *arguments, int ends[2])
{
    posix_spawn_file_actions_t actions;
    (void)arena;
    if (pipe(ends))
        return -1;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, ends[0]);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    return spawn_with(&actions, arguments);
}

static int status_at_end(intptr_t child)
{
    int status = -1;
    while (waitpid((pid_t)child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status != 0;
}

int run_program_aside(const char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    intptr_t child = spawn_with(&actions, arguments);
    return child == -1 ? -1 : status_at_end(child);
}
#endif

int run_program(const char *const *arguments, size_t limit, Buffer *output)
{
    int ends[2] = {-1, -1};
    intptr_t child = start(output->arena, arguments, ends);
    int error = errno;
    char block[1 << 14];
    close(ends[1]);
    for (ssize_t length;
         child != -1 && output->length < limit && (length = read(ends[0], block, sizeof block)) > 0;)
        put_bytes(output, block, (size_t)length);
    close(ends[0]);
    errno = error;
    return child == -1 ? -1 : status_at_end(child);
}

#include "support.h"

#include "read/files.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127 };

static Arena arena;
Arena *const test_arena = &arena;

static char root[] = "/tmp/statc-test-XXXXXX";
static size_t folder_count;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (!folder_count) {
        assert_non_null(mkdtemp(root));
        atexit(remove_root);
    }
    const char *path = FORMAT("%s/%zu", root, ++folder_count);
    assert_int_equal(mkdir(path, 0777), 0);
    return path;
}

const char *write_file(const char *folder, const char *name, const char *text)
{
    const char *path = FORMAT("%s/%s", folder, name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(copy_text(test_arena, path, (size_t)(slash - path)), 0777);
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    fputs(text, stream);
    assert_int_equal(fclose(stream), 0);
    return path;
}

const char *read_file(const char *path)
{
    Buffer bytes = {.arena = test_arena};
    if (!read_bytes(path, SIZE_MAX, &bytes))
        fail_msg("cannot read %s", path);
    return buffer_text(&bytes);
}

const char *shared_path(const char *name)
{
    const char *path = FORMAT("%s/../shared/%s", SOURCE_FOLDER, name);
    if (access(path, R_OK))
        skip();
    return path;
}

void need_program(const char *name)
{
    if (RUN(".", name, "--version").status == CANNOT_RUN)
        skip();
}

Run run_in(const char *folder, const char *input, const char *const *arguments)
{
    const char *streams = scratch_folder();
    const char *paths[] = {write_file(streams, "in", input), write_file(streams, "out", ""),
                           write_file(streams, "err", "")};
    int status = 0;
    pid_t child = fork();
    if (!child) {
        for (int i = 0; i < 3; i++)
            dup2(open(paths[i], O_RDWR | O_CLOEXEC), i);
        if (chdir(folder) == 0)
            execvp(arguments[0], (char *const *)arguments);
        _exit(CANNOT_RUN);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    return (Run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(paths[1]),
                 read_file(paths[2])};
}

const char *succeeded(Run run)
{
    if (run.status) {
        fprintf(stderr, "%s%s", run.out, run.err);
        fail_msg("the program ended with status %d", run.status);
    }
    return run.out;
}

const char *build_and_run(const char *folder, const char *pack)
{
    static const char *const flags[] = {C_COMPILER,
                                        "-Wall",
                                        "-Wextra",
                                        "-Wconversion",
                                        "-pedantic",
                                        "-Werror",
                                        "-fsanitize=address,undefined",
                                        "-fno-sanitize-recover=all",
                                        "-iquote",
                                        "out",
                                        "main.c",
                                        "-o",
                                        "game"};
    Strings names = {0}, command = {0};
    const char *standard = "-std=c89";
    succeeded(STATC(folder, "build", pack, "-o", "out", "--with-runtime"));
    assert_true(list_folder(test_arena, FORMAT("%s/out", folder), &names));
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        PUSH(test_arena, command, flags[i]);
    EACH (const char *, name, names) {
        if (ends_with(*name, ".c"))
            PUSH(test_arena, command, FORMAT("out/%s", *name));
        if (ends_with(*name, ".h") && !starts_with(*name, "statc") &&
            strstr(read_file(FORMAT("%s/out/%s", folder, *name)), "int64_t"))
            standard = "-std=c99";
    }
    PUSH(test_arena, command, standard);
    PUSH(test_arena, command, NULL);
    succeeded(run_in(folder, "", command.at));
    return succeeded(RUN(folder, "./game"));
}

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
    return write_bytes(folder, name, text, strlen(text));
}

const char *write_bytes(const char *folder, const char *name, const void *bytes, size_t length)
{
    const char *path = FORMAT("%s/%s", folder, name);
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(copy_text(test_arena, path, (size_t)(slash - path)), 0777);
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, length, stream), length);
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

void edit(const char *folder, const char *name, const char *from, const char *to)
{
    const char *text = read_file(FORMAT("%s/%s", folder, name));
    assert_has(text, from);
    const char *at = *from ? strstr(text, from) : text + strlen(text);
    write_file(folder, name, FORMAT("%.*s%s%s", (int)(at - text), text, to, at + strlen(from)));
}

Strings names_in(const char *folder)
{
    Strings all = {0}, visible = {0};
    assert_true(list_folder(test_arena, folder, &all));
    EACH (const char *, name, all)
        if (**name != '.')
            PUSH(test_arena, visible, *name);
    return visible;
}

Strings shipped_packs(void)
{
    Strings packs = names_in(SOURCE_FOLDER "/tables");
    assert_true(packs.count > 0);
    return packs;
}

const char *copy_files(const char *folder, const char *path)
{
    const char *from = FORMAT("%s/%s", SOURCE_FOLDER, path);
    Strings names = names_in(from);
    assert_true(names.count > 0);
    EACH (const char *, name, names)
        write_file(folder, *name, read_file(FORMAT("%s/%s", from, *name)));
    return folder;
}

const char *copy_folder(const char *folder, const char *path)
{
    return copy_files(FORMAT("%s/%s", folder, file_name_of(path)), path);
}

const char *copy_pack(const char *folder, const char *name)
{
    return copy_folder(folder, FORMAT("tables/%s", name));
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

uint64_t random_below(uint64_t *state, uint64_t limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (*state >> 8 ^ *state >> 35) % limit;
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

void assert_error(Run run, int status, const char *message)
{
    assert_has(run.err, message);
    assert_int_equal(run.status, status);
}

void assert_only_error(Run run, int status, const char *message)
{
    assert_error(run, status, message);
    assert_string_equal(run.out, "");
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
    Strings command = {0};
    const char *standard = "-std=c89";
    succeeded(STATC(folder, "build", pack, "-o", "out", "--with-runtime"));
    Strings names = names_in(FORMAT("%s/out", folder));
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

/* Runs the host's C compiler on a pack, and keeps what it made in the user's cache folder. */
#include "lab/game.h"

#ifdef _WIN32

void *load_library(Context *context, const Program *program, const Strings *game_files)
{
    (void)program, (void)game_files;
    io_error(context, "the lab is not available on Windows; it runs under WSL");
    return NULL;
}

const sc_lab_calls *calls_of(void *library)
{
    return library;
}

void unload_library(void *library)
{
    (void)library;
}

#else

#include "base/process.h"
#include "emit/lab_glue.h"
#include "read/files.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

/* The files of glue/, built into statc. The last entry has no name. */
extern const OutputFile lab_files[];

/* Each edit leaves a library, so one that has not been used for this long is deleted. */
enum { CACHE_SECONDS = 7 * 24 * 60 * 60 };

__extension__ typedef unsigned __int128 Digest;

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* -O1 compiles in half the time of -O2, and an edit waits for it. */
static Strings compiler_command(Arena *arena)
{
    const char *line =
        format(arena, "%s -std=gnu11 -O1 -pipe -w -shared -fPIC -fvisibility=hidden -DSC_CALL_DICE",
               variable("CC") ? variable("CC") : "cc");
    Strings words = {0};
    for (size_t length; (length = strcspn(line += strspn(line, " "), " ")); line += length)
        PUSH(arena, words, copy_text(arena, line, length));
    return words;
}

/* 128-bit FNV-1a, with the NUL. */
static void digest_text(Digest *digest, const char *text)
{
    do
        *digest = (*digest ^ (unsigned char)*text) * (((Digest)1 << 88) + 0x13B);
    while (*text++);
}

static const char *library_name(Arena *arena, const Strings *command, const OutputFiles *files)
{
    Digest digest = (Digest)0x6C62272E07BB0142 << 64 | 0x62B821756295C58D;
    EACH (const char *const, word, *command)
        digest_text(&digest, *word);
    EACH (const OutputFile, file, *files)
        digest_text(&digest, file->text);
    return format(arena, "%016llx%016llx.so", (unsigned long long)(digest >> 64), (unsigned long long)digest);
}

/* NULL if there is none that can be written to. */
static const char *cache_folder(Arena *arena)
{
    const char *root = variable("XDG_CACHE_HOME");
    if (!root && !variable("HOME"))
        return NULL;
    root = root ? root : format(arena, "%s/.cache", variable("HOME"));
    const char *folder = format(arena, "%s/statc", root);
    mkdir(root, 0700);
    mkdir(folder, 0700);
    return access(folder, W_OK) == 0 ? folder : NULL;
}

static void remove_folder(Arena *arena, const char *folder)
{
    Strings names = {0};
    list_folder(arena, folder, &names);
    EACH (const char *, name, names)
        unlink(format(arena, "%s/%s", folder, *name));
    rmdir(folder);
}

static void prune_cache(Arena *arena, const char *cache)
{
    Strings names = {0};
    struct stat found;
    list_folder(arena, cache, &names);
    EACH (const char *, name, names) {
        const char *path = format(arena, "%s/%s", cache, *name);
        if (starts_with(*name, "lab-") && lstat(path, &found) == 0 &&
            found.st_mtime < time(NULL) - CACHE_SECONDS) {
            if (S_ISDIR(found.st_mode))
                remove_folder(arena, path);
            else
                unlink(path);
        }
    }
}

/* The compiler prints its own messages, and must not read the lab's script. */
static bool run_compiler(Context *context, const Strings *command)
{
    int status = run_program_aside(command->at);
    if (status < 0) {
        io_error(context, "cannot run the C compiler %s: %s", quoted(context, command->at[0]),
                 strerror(errno));
        help(context, "install gcc or clang, or name one in the environment variable CC");
    } else if (status) {
        io_error(context, "the C compiler %s failed", quoted(context, command->at[0]));
    }
    return !status;
}

/* The pack's header is included first, so that an older copy beside the game's files cannot be taken for it.
 * A path is kept from looking like an option. */
static void add_inputs(Arena *arena, Strings *command, const char *folder, const LabOutput *output,
                       const Strings *game_files)
{
    PUSH(arena, *command, format(arena, "-I%s", folder));
    PUSH(arena, *command, "-include");
    PUSH(arena, *command, format(arena, "%s/%s", folder, output->header_name));
    PUSH(arena, *command, format(arena, "%s/%s", folder, output->source_name));
    EACH (const char *const, file, *game_files) {
        const char *path = format(arena, "%s%s", **file == '/' ? "" : "./", *file);
        if (ends_with(path, ".h"))
            path = format(arena, "-I%.*s", (int)(strrchr(path, '/') - path + 1), path);
        PUSH(arena, *command, path);
    }
}

static void *open_library(const char *path)
{
    return dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

static void *compile(Context *context, const char *folder, Strings command, const LabOutput *output,
                     const Strings *game_files, const char *keep_as)
{
    Arena *arena = context->arena;
    const char *path = format(arena, "%s/pack.so", folder);
    add_inputs(arena, &command, folder, output, game_files);
    PUSH(arena, command, "-lm");
    PUSH(arena, command, "-o");
    PUSH(arena, command, path);
    PUSH(arena, command, NULL);
    write_output(context, &(Delivery){.folder = folder, .pack = "lab", .files = output->files});
    if (context->io_failed || !run_compiler(context, &command))
        return NULL;
    void *library = open_library(path);
    if (!library) {
        const char *reason = dlerror();
        io_error(context, "cannot load the compiled pack: %s",
                 starts_with(reason, path) ? reason + strlen(path) + strlen(": ") : reason);
    } else if (keep_as) {
        rename(path, keep_as);
    }
    return library;
}

static LabOutput files_to_compile(Context *context, const Program *program, const Strings *game_files)
{
    bool has_symbols_header = false;
    EACH (const char *const, file, *game_files)
        has_symbols_header |= ends_with(*file, "_symbols.h");
    LabOutput output = emit_for_lab(context, program, has_symbols_header);
    for (const OutputFile *file = runtime_files; file->name; file++)
        PUSH(context->arena, output.files, *file);
    for (const OutputFile *file = lab_files; file->name; file++)
        PUSH(context->arena, output.files, *file);
    return output;
}

/* With the game's own files nothing is cached, since what they include is not known. */
void *load_library(Context *context, const Program *program, const Strings *game_files)
{
    Arena *arena = context->arena;
    LabOutput output = files_to_compile(context, program, game_files);
    if (status_of(context) != STATUS_OK)
        return NULL;
    Strings command = compiler_command(arena);
    const char *cache = cache_folder(arena), *kept = NULL;
    if (cache && !game_files->count)
        kept = format(arena, "%s/lab-%s", cache, library_name(arena, &command, &output.files));
    void *library = kept ? open_library(kept) : NULL;
    if (library) {
        utime(kept, NULL);
        return library;
    }
    const char *place = cache ? cache : variable("TMPDIR") ? variable("TMPDIR") : "/tmp";
    char *folder = (char *)format(arena, "%s/lab-XXXXXX", place);
    if (!mkdtemp(folder)) {
        io_error(context, "cannot make a folder in %s: %s", place, strerror(errno));
        return NULL;
    }
    library = compile(context, folder, command, &output, game_files, kept);
    remove_folder(arena, folder);
    if (cache)
        prune_cache(arena, cache);
    return library;
}

const sc_lab_calls *calls_of(void *library)
{
    return dlsym(library, "sc_lab_pack");
}

void unload_library(void *library)
{
    dlclose(library);
}

#endif

#include "emit/output.h"

#include "read/files.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is written under this ending and then renamed, so that its real name is never half written. */
#define UNFINISHED ".statc-new"
#define RUNTIME_BANNER "/* statc runtime:"

typedef struct {
    const char *path;
    const OutputFile *file;
} Change;

typedef VECTOR(Change) Changes;

const char *banner_for(Arena *arena, const char *pack)
{
    return format(arena, "/* Made by statc from the pack `%s`. Edit the tables, not this file. */\n", pack);
}

static bool begins_with(Arena *arena, const char *path, const char *start)
{
    Buffer found = {.arena = arena};
    return read_bytes(path, strlen(start), &found) && starts_with(buffer_text(&found), start);
}

static bool is_current(const char *path, const OutputFile *file)
{
    FILE *stream = fopen(path, "rb");
    char block[1 << 14];
    size_t matched = 0, length = 1;
    while (stream && (length = fread(block, 1, sizeof block, stream)) && length <= file->length - matched &&
           memcmp(block, file->text + matched, length) == 0)
        matched += length;
    if (stream)
        fclose(stream);
    return !length && matched == file->length;
}

static void make_folders(Arena *arena, const char *path)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(copy_text(arena, path, (size_t)(slash - path)), 0777);
}

static bool write_bytes(const char *path, const OutputFile *file)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return false;
    bool written = fwrite(file->text, 1, file->length, stream) == file->length;
    return fclose(stream) == 0 && written;
}

static void apply_changes(Context *context, const Changes *changes)
{
    Arena *arena = context->arena;
    if (changes->count)
        make_folders(arena, changes->at[0].path);
    EACH (const Change, change, *changes)
        if (!context->io_failed && change->file &&
            !write_bytes(format(arena, "%s" UNFINISHED, change->path), change->file))
            io_error(context, "cannot write %s: %s", change->path, strerror(errno));
    EACH (const Change, change, *changes) {
        const char *unfinished = format(arena, "%s" UNFINISHED, change->path);
        if (!context->io_failed && (change->file ? rename(unfinished, change->path) : remove(change->path)) &&
            errno != ENOENT)
            io_error(context, "cannot %s %s: %s", change->file ? "write" : "delete", change->path,
                     strerror(errno));
        if (context->io_failed)
            remove(unfinished);
    }
}

static void find_leftovers(Arena *arena, const char *folder, const char *pack, const OutputFiles *files,
                           Changes *changes)
{
    NameMap wanted = {.exact = true};
    Strings names = {0};
    EACH (const OutputFile, file, *files)
        name_map_add(arena, &wanted, file->name, 0);
    list_folder(arena, folder, &names);
    EACH (const char *, name, names) {
        const char *path = format(arena, "%s/%s", folder, *name);
        bool is_source = ends_with(*name, ".h") || ends_with(*name, ".c");
        if (is_source ? name_map_find(&wanted, *name) == NO_INDEX &&
                            begins_with(arena, path, banner_for(arena, pack))
                      : ends_with(*name, UNFINISHED) && strstr(*name, pack))
            PUSH(arena, *changes, (Change){path, NULL});
    }
}

void write_output(Context *context, const char *folder, const char *pack, const OutputFiles *files,
                  bool only_check)
{
    Arena *arena = context->arena;
    Changes changes = {0};
    EACH (const OutputFile, file, *files) {
        const char *path = format(arena, "%s/%s", folder, file->name);
        const char *banner =
            starts_with(file->text, RUNTIME_BANNER) ? RUNTIME_BANNER : banner_for(arena, pack);
        struct stat found;
        if (is_current(path, file))
            continue;
        PUSH(arena, changes, (Change){path, file});
        if (!only_check && stat(path, &found) == 0 && found.st_size && !begins_with(arena, path, banner)) {
            io_error(context, "%s is in the way: statc did not write it for this pack", path);
            help(context, "move it, pick another folder, or rename the pack in schema.tbl: `*|name|my_game`");
        }
    }
    find_leftovers(arena, folder, pack, files, &changes);
    if (!only_check && !context->io_failed)
        apply_changes(context, &changes);
    for (size_t i = 0; only_check && i < changes.count; i++)
        error_at(context, NOWHERE, "%s is %s", changes.at[i].path,
                 changes.at[i].file ? "stale" : "left over");
}

void write_one_file(Context *context, const char *path, const char *text)
{
    OutputFile file = {path, text, strlen(text)};
    if (!is_current(path, &file))
        apply_changes(context, &(Changes){&(Change){path, &file}, 1, 1});
}

#include "emit/output.h"

#include "read/files.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#define RUNTIME_BANNER "/* statc runtime:"

typedef struct {
    const char *path;
    const OutputFile *file; /* NULL to delete it */
    bool is_needless;       /* a file that was printed late has turned out to be current */
} Change;

typedef VECTOR(Change) Changes;

const char *banner_for(Arena *arena, const char *pack)
{
    return format(arena, "/* Made by statc from the pack `%s`. Edit the tables, not this file. */\n", pack);
}

/* A file is written under this ending and then renamed, so that its real name is never half written. Each
 * pack has its own, since several may be writing the runtime into one folder at once. */
static const char *unfinished_ending(Arena *arena, const char *pack)
{
    return format(arena, ".%s.statc-new", pack);
}

static bool is_plain_file(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode);
}

/* The line end is left out, since a checkout may have changed it. */
static bool has_banner(Arena *arena, const char *path, const char *banner)
{
    Buffer found = {.arena = arena};
    size_t length = strcspn(banner, "\n");
    return is_plain_file(path) && read_bytes(path, length, &found) &&
           strncmp(buffer_text(&found), banner, length) == 0;
}

static FILE *open_old(const char *path)
{
    return is_plain_file(path) ? fopen(path, "rb") : NULL;
}

static bool is_current(const char *path, const OutputFile *file)
{
    FILE *old = open_old(path);
    bool same = old && reads_as(old, file->text, file->length) && getc(old) == EOF;
    if (old)
        fclose(old);
    return same;
}

static void print_late(const OutputFile *file, Stream *stream)
{
    put_bytes(&stream->text, file->text, file->length);
    file->rest->print(file->rest, stream);
}

void finish_in_memory(Arena *arena, OutputFiles *files)
{
    EACH (OutputFile, file, *files)
        if (file->rest) {
            Stream stream = open_stream(arena, NULL, NULL);
            print_late(file, &stream);
            *file = (OutputFile){file->name, buffer_text(&stream.text), stream.text.length, NULL};
        }
}

/* Works up from the file, since the start of a Windows path is no folder. A root there needs its slash. */
static void make_folders(Context *context, const char *path, Strings *made)
{
    struct stat found;
    const char *slash = strrchr(path, '/');
    const char *folder = copy_text(context->arena, path, slash ? (size_t)(slash - path) : 0);
    if (!*folder || stat(folder, &found) == 0 || stat(format(context->arena, "%s/", folder), &found) == 0)
        return;
    make_folders(context, folder, made);
    if (context->io_failed)
        return;
    if (mkdir(folder, 0777) == 0)
        PUSH(context->arena, *made, folder);
    else if (errno != EEXIST)
        io_error(context, "cannot make the folder %s: %s", folder, strerror(errno));
}

static bool write_bytes(const char *path, const OutputFile *file)
{
    remove(path);
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return false;
    bool written = fwrite(file->text, 1, file->length, stream) == file->length;
    return fclose(stream) == 0 && written;
}

static bool write_late(Arena *arena, Change *change, const char *unfinished)
{
    Stream stream = open_stream(arena, unfinished, open_old(change->path));
    print_late(change->file, &stream);
    StreamResult result = close_stream(&stream);
    change->is_needless = result == STREAM_SAME_AS_OLD;
    return result != STREAM_FAILED;
}

static void prepare_change(Context *context, Change *change, const char *unfinished, Strings *made)
{
    struct stat found;
    if (stat(change->path, &found) == 0 && !S_ISREG(found.st_mode))
        io_error(context, "cannot write %s: it is not a plain file", change->path);
    make_folders(context, change->path, made);
    if (!context->io_failed && !(change->file->rest ? write_late(context->arena, change, unfinished)
                                                    : write_bytes(unfinished, change->file)))
        io_error(context, "cannot write %s: %s", change->path, strerror(errno));
}

/* Nothing takes its real name until everything has been written. */
static void apply_changes(Context *context, const Changes *changes, const char *ending)
{
    Arena *arena = context->arena;
    Strings made = {0};
    EACH (Change, change, *changes)
        if (!context->io_failed && change->file)
            prepare_change(context, change, format(arena, "%s%s", change->path, ending), &made);
    EACH (const Change, change, *changes) {
        const char *unfinished = format(arena, "%s%s", change->path, ending);
        if (!context->io_failed && change->file && !change->is_needless && rename(unfinished, change->path))
            io_error(context, "cannot write %s: %s", change->path, strerror(errno));
        if (!context->io_failed && !change->file && remove(change->path))
            io_error(context, "cannot delete %s: %s", change->path, strerror(errno));
        if (context->io_failed)
            remove(unfinished);
    }
    while (context->io_failed && made.count)
        rmdir(made.at[--made.count]);
}

static const char *path_in(Arena *arena, const Delivery *delivery, const char *name)
{
    return format(arena, "%s/%s", delivery->folder, name);
}

/* Deletions come first, so that a build tool that sees the last file can trust the whole folder. */
static Changes find_changes(Arena *arena, const Delivery *delivery)
{
    NameMap wanted = {.exact = true};
    Strings names = {0};
    Changes changes = {0};
    EACH (const OutputFile, file, delivery->files)
        name_map_add(arena, &wanted, file->name, 0);
    list_folder(arena, delivery->folder, &names);
    EACH (const char *, name, names) {
        const char *path = path_in(arena, delivery, *name);
        if ((ends_with(*name, ".h") || ends_with(*name, ".c")) && name_map_find(&wanted, *name) == NO_INDEX &&
            has_banner(arena, path, banner_for(arena, delivery->pack)))
            PUSH(arena, changes, (Change){.path = path});
    }
    EACH (const OutputFile, file, delivery->files) {
        const char *path = path_in(arena, delivery, file->name);
        if (file->rest || !is_current(path, file))
            PUSH(arena, changes, (Change){.path = path, .file = file});
    }
    return changes;
}

/* An empty file holds nothing to lose, and build tools leave them. */
static void check_may_replace(Context *context, const Change *change, const char *pack)
{
    const char *banner =
        starts_with(change->file->text, RUNTIME_BANNER) ? RUNTIME_BANNER : banner_for(context->arena, pack);
    struct stat found;
    if (stat(change->path, &found) == 0 && found.st_size &&
        !has_banner(context->arena, change->path, banner)) {
        io_error(context, "%s is in the way: statc did not write it for this pack", change->path);
        help(context, "move it, pick another folder, or rename the pack in schema.tbl: `*|name|my_game`");
    }
}

static void remove_unfinished(Arena *arena, const Delivery *delivery, const char *ending)
{
    Strings names = {0};
    list_folder(arena, delivery->folder, &names);
    EACH (const char *, name, names)
        if (ends_with(*name, ending))
            remove(path_in(arena, delivery, *name));
}

void write_output(Context *context, const Delivery *delivery)
{
    Arena *arena = context->arena;
    const char *ending = unfinished_ending(arena, delivery->pack);
    const OutputFile *stamp = &delivery->stamp;
    Changes changes = find_changes(arena, delivery);
    EACH (const Change, change, changes)
        if (change->file)
            check_may_replace(context, change, delivery->pack);
    if (context->io_failed)
        return;
    if (stamp->name)
        PUSH(arena, changes, (Change){.path = stamp->name, .file = stamp});
    remove_unfinished(arena, delivery, ending);
    apply_changes(context, &changes, ending);
    /* Renaming it has dated its folder, which may be the pack's. */
    if (stamp->name && !context->io_failed)
        utime(stamp->name, NULL);
}

/* git on Windows checks text out so, and that does not make it stale. */
static bool is_current_with_crlf(Arena *arena, const Change *change)
{
    Buffer wanted = {.arena = arena};
    for (const char *at = change->file->text; *at; at++) {
        if (*at == '\n')
            put_char(&wanted, '\r');
        put_char(&wanted, *at);
    }
    return is_current(change->path, &(OutputFile){.text = buffer_text(&wanted), .length = wanted.length});
}

void report_stale_files(Context *context, const Delivery *delivery)
{
    Changes changes = find_changes(context->arena, delivery);
    bool any = false;
    EACH (const Change, change, changes) {
        if (change->file && is_current_with_crlf(context->arena, change))
            continue;
        error_at(context, NOWHERE, "%s is %s", change->path,
                 !change->file                 ? "left over"
                 : is_plain_file(change->path) ? "stale"
                                               : "missing");
        any = true;
    }
    if (any)
        help(context, "run the same command without `--check`");
}

void write_one_file(Context *context, const char *path, const char *text)
{
    OutputFile file = {path, text, strlen(text), NULL};
    if (!is_current(path, &file))
        apply_changes(context, &(Changes){&(Change){.path = path, .file = &file}, 1, 1}, ".statc-new");
}

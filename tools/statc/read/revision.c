#include "read/revision.h"

#include "base/process.h"
#include "read/files.h"

#include <errno.h>
#include <unistd.h>

enum { MOST_LINKS = 8 };

#define GIT(limit, output, ...) \
    run_program((const char *const[]){"git", "--literal-pathspecs", __VA_ARGS__, NULL}, limit, output)

/* The first colon that is not in a date, as in `main@{10:30}:tables`. */
static const char *end_of_revision(const char *operand)
{
    const char *at = strpbrk(operand, "{:");
    while (at && *at == '{' && (at = strchr(at, '}')))
        at = strpbrk(at, "{:");
    return at;
}

const char *open_revision(Context *context, const char *operand)
{
    Arena *arena = context->arena;
    const char *colon = end_of_revision(operand);
    if (!colon || colon == operand || *operand == '-' || colon[1] == '/' || colon[1] == '\\' ||
        access(operand, F_OK) == 0)
        return operand;
    const char *name = copy_text(arena, operand, (size_t)(colon - operand)), *path = colon + 1;
    Buffer tree = {.arena = arena};
    int status = GIT(SIZE_MAX, &tree, "rev-parse", "--verify", "--quiet", format(arena, "%s^{tree}", name));
    if (status < 0)
        io_error(context, "cannot run git to read %s: %s", operand, strerror(errno));
    else if (status)
        io_error(context, "cannot read %s: it is not a file, and git has no revision %s", operand,
                 quoted(context, name));
    if (status)
        return NULL;
    Revision *revision = NEW(arena, Revision);
    const char *hash = buffer_text(&tree);
    size_t dots = strspn(path, ".");
    *revision = (Revision){name, copy_text(arena, hash, strcspn(hash, "\r\n")),
                           !dots || (path[dots] && path[dots] != '/')};
    context->revision = revision;
    return *path ? path : ".";
}

void help_with_bare_revision(Context *context, const char *operand, const char *other)
{
    Buffer tree = {.arena = context->arena};
    if (end_of_revision(operand) || *operand == '-' || access(operand, F_OK) == 0 ||
        (!starts_with(operand, "HEAD") && GIT(SIZE_MAX, &tree, "rev-parse", "--verify", "--quiet",
                                              format(context->arena, "%s^{tree}", operand))))
        return;
    bool is_usable = *other != '/' && !strchr(other, ':') && access(other, F_OK) == 0;
    bool needs_dot = is_usable && *other != '.' && access(".git", F_OK) != 0;
    help(context, "for the pack as git has it, name its folder too: `%s:%s%s`", operand,
         needs_dot ? "./" : "", is_usable ? other : "FOLDER");
}

void close_revision(Context *context, size_t first_source)
{
    for (size_t i = first_source; context->revision && i < context->sources.count; i++)
        context->sources.at[i]->path =
            format(context->arena, "%s:%s", context->revision->name, context->sources.at[i]->path);
    context->revision = NULL;
}

/* Each is `MODE TYPE HASH`, a tab and a path from the top. */
static Strings entries_at(const Context *context, const char *path, bool from_top)
{
    Buffer output = {.arena = context->arena};
    Strings entries = {0};
    if (GIT(SIZE_MAX, &output, "ls-tree", "-z", from_top ? "--full-tree" : "--full-name",
            context->revision->tree, "--", path) == 0)
        for (const char *at = buffer_text(&output); at < output.at + output.length; at += strlen(at) + 1)
            if (strchr(at, '\t'))
                PUSH(context->arena, entries, at);
    errno = ENOENT;
    return entries;
}

static const char *object_at(const Context *context, const char *path_from_top)
{
    return format(context->arena, "%s:%s", context->revision->tree, path_from_top);
}

const char *find_in_revision(Context *context, const char *path)
{
    for (int links = 0; links <= MOST_LINKS; links++) {
        Strings entries = entries_at(context, path, links || context->revision->from_top);
        if (entries.count != 1 || !starts_with(strchr(entries.at[0], ' '), " blob"))
            return NULL;
        const char *found = strchr(entries.at[0], '\t') + 1;
        if (!starts_with(entries.at[0], "120000"))
            return found;
        Buffer target = {.arena = context->arena};
        GIT(SIZE_MAX, &target, "cat-file", "blob", object_at(context, found));
        path =
            format(context->arena, "%.*s%s", (int)(file_name_of(found) - found), found, buffer_text(&target));
    }
    return NULL;
}

bool list_in_revision(Context *context, const char *path, Strings *names)
{
    Strings entries = entries_at(context, format(context->arena, "%s/", path), context->revision->from_top);
    EACH (const char *, entry, entries)
        PUSH(context->arena, *names, file_name_of(strchr(*entry, '\t') + 1));
    return entries.count;
}

/* With its filters, git gives the bytes that a checkout would have, in the encoding that the schema names. */
bool read_in_revision(Context *context, const char *path, size_t limit, Buffer *bytes)
{
    const char *found = find_in_revision(context, path);
    bool is_read = found && GIT(limit, bytes, "cat-file", "--filters", object_at(context, found)) == 0;
    buffer_text(bytes);
    errno = !found ? ENOENT : bytes->length >= limit ? EFBIG : EIO;
    return is_read && bytes->length < limit;
}

#include "read/files.h"

#include "base/input_limits.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

static const struct {
    const char *ending;
    Format format;
} formats[] = {{".tbl", FORMAT_PIPES},
               {".md", FORMAT_MARKDOWN},
               {".tsv", FORMAT_TABS},
               {".csv", FORMAT_DELIMITED},
               {".txt", FORMAT_DELIMITED}};

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_paperwork(const char *stem)
{
    static const char *const stems[] = {"readme", "license", "licence", "copying", "cmakelists"};
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (strcasecmp(stem, stems[i]) == 0)
            return true;
    return false;
}

static bool is_workbook(const char *ending)
{
    static const char *const endings[] = {".xlsx", ".xlsm", ".xls", ".ods", ".numbers"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

static bool describe_file(Context *context, const char *path, TableFile *file)
{
    const char *name = last_part(path), *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(formats); i++)
        if (strcasecmp(ending, formats[i].ending) == 0) {
            *file = (TableFile){path, copy_text(context->arena, name, (size_t)(ending - name)),
                                formats[i].format};
            return true;
        }
    return false;
}

static void report_no_table(Context *context, const char *path, const char *problem, const Strings *names)
{
    error_at(context, NOWHERE, "%s %s", path, problem);
    EACH (const char *, name, *names)
        if (strrchr(*name, '.') && is_workbook(strrchr(*name, '.'))) {
            help(context, "%s is a workbook: save each sheet as \"CSV UTF-8\", named after its table",
                 last_part(*name));
            return;
        }
    help(context, "a table's file ends in .tbl, .txt, .csv, .tsv or .md");
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool list_folder(Arena *arena, const char *path, Strings *names)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        PUSH(arena, *names, copy_text(arena, entry->d_name, strlen(entry->d_name)));
    closedir(folder);
    if (names->count)
        qsort(names->at, names->count, sizeof *names->at, by_bytes);
    return true;
}

/* `.` and `..` have their names only in the full path. */
static const char *folder_name(Arena *arena, const char *path)
{
    const char *name = last_part(path);
    if (!same_text(name, ".") && !same_text(name, ".."))
        return name;
    char *full = realpath(path, NULL);
    name = format(arena, "%s", last_part(full ? full : path));
    free(full);
    return name;
}

bool find_pack_files(Context *context, const char *path, PackFiles *pack)
{
    Arena *arena = context->arena;
    Strings names = {0};
    TableFile file;
    struct stat status;
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    path = copy_text(arena, path, length);
    if (stat(path, &status) != 0 || (S_ISDIR(status.st_mode) && !list_folder(arena, path, &names))) {
        io_error(context, "cannot read %s: %s", path, strerror(errno));
        return false;
    }
    pack->is_folder = S_ISDIR(status.st_mode);
    if (!pack->is_folder) {
        PUSH(arena, names, path);
        if (!describe_file(context, path, &file)) {
            report_no_table(context, path, "is not a table", &names);
            return false;
        }
        pack->name = file.stem;
        PUSH(arena, pack->files, file);
        return true;
    }
    pack->name = folder_name(arena, path);
    EACH (const char *, name, names) {
        const char *full = same_text(path, ".") ? *name : format(arena, "%s/%s", path, *name);
        /* Editors keep their locks and backups under such names. */
        bool hidden = starts_with(*name, ".") || starts_with(*name, "~$");
        if (!hidden && describe_file(context, full, &file) && !is_paperwork(file.stem))
            PUSH(arena, pack->files, file);
    }
    if (!pack->files.count)
        report_no_table(context, path, "holds no tables", &names);
    return pack->files.count > 0;
}

bool read_bytes(const char *path, size_t limit, Buffer *bytes)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return false;
    size_t size = (size_t)status.st_size < limit ? (size_t)status.st_size : limit;
    bytes->capacity = size + 1;
    bytes->at = NEW_ARRAY(bytes->arena, char, bytes->capacity);
    bytes->length = fread(bytes->at, 1, size, stream);
    bool failed = ferror(stream);
    return fclose(stream) == 0 && !failed;
}

/* A byte-order mark declares the encoding, ahead of any setting. */
static const char *take_byte_order_mark(Buffer *bytes, const char *otherwise)
{
    static const struct {
        const char *mark, *encoding;
        size_t length;
    } marks[] = {{"\xEF\xBB\xBF", "UTF-8", 3},
                 {"\xFF\xFE\0\0", "UTF-32LE", 4},
                 {"\0\0\xFE\xFF", "UTF-32BE", 4},
                 {"\xFF\xFE", "UTF-16LE", 2},
                 {"\xFE\xFF", "UTF-16BE", 2}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (bytes->length >= marks[i].length && memcmp(bytes->at, marks[i].mark, marks[i].length) == 0) {
            bytes->at += marks[i].length;
            bytes->length -= marks[i].length;
            return marks[i].encoding;
        }
    return otherwise;
}

Source *decode_source(Context *context, const char *path, Buffer bytes, Cell encoding, const char *table)
{
    const char *name = take_byte_order_mark(&bytes, encoding.text ? encoding.text : "UTF-8");
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1) {
        error_at(context, encoding.span, "%s is not a known encoding", quoted(context, name));
        help(context, "common ones are windows-1252, shift_jis and utf-16le; `iconv -l` lists all");
        return NULL;
    }
    size_t room = bytes.length * (same_text(name, "UTF-8") ? 1 : 3);
    char *text = NEW_ARRAY(context->arena, char, room + 1), *end = text;
    iconv(converter, &bytes.at, &bytes.length, &end, &room);
    iconv_close(converter);

    size_t length = strlen(text);
    Source *source = add_source(context, path, text, length);
    source->is_file = true;
    if (!bytes.length && text + length == end)
        return source;
    error_at(context, span_in(source, text + length, text + length), "byte 0x%02X is not %s text",
             text + length == end ? (unsigned char)*bytes.at : 0U, name);
    if (table)
        help(context, "save the file as UTF-8, or name its encoding in schema.tbl, as in `%s|encoding|%s`",
             table, text + length == end ? "windows-1252" : "utf-16le");
    return NULL;
}

Source *read_source(Context *context, const char *path, Cell encoding, const char *table)
{
    size_t room = (size_t)MOST_PACK_MEBIBYTES << 20;
    EACH (Source *, source, context->sources)
        room -= (*source)->length < room ? (*source)->length : room;
    struct stat status;
    if (stat(path, &status) == 0 && (size_t)status.st_size > room) {
        error_at(context, NOWHERE, "%s takes the pack past its limit of %d MiB", path, MOST_PACK_MEBIBYTES);
        return NULL;
    }
    Buffer bytes = {.arena = context->arena};
    if (!read_bytes(path, room, &bytes)) {
        io_error(context, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    return decode_source(context, path, bytes, encoding, table);
}

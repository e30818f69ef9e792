#include "read/files.h"

#include "base/input_limits.h"
#include "read/revision.h"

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

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_within(Arena *arena, const char *folder, const char *name)
{
    return same_text(folder, ".") || *name == '/' ? name : format(arena, "%s/%s", folder, name);
}

const char *without_end_slashes(Arena *arena, const char *path)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return copy_text(arena, path, length);
}

/* Also README.ja.md and LICENSE-MIT.txt. */
static bool is_paperwork(const TableFile *file)
{
    static const char *const stems[] = {"readme", "license", "licence", "copying", "cmakelists"};
    bool prose = file->format == FORMAT_MARKDOWN || strcasecmp(strrchr(file->path, '.'), ".txt") == 0;
    for (size_t i = 0; prose && i < COUNT_OF(stems); i++)
        if (strncasecmp(file->stem, stems[i], strlen(stems[i])) == 0 &&
            strchr(".-", file->stem[strlen(stems[i])]))
            return true;
    return false;
}

static bool is_workbook(const char *name)
{
    static const char *const endings[] = {".xlsx", ".xlsm", ".xls", ".ods", ".fods", ".numbers"};
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

static void help_export(Context *context)
{
    help(context, "export each sheet as CSV, named after its table: in Excel, Save As \"CSV UTF-8\"; in "
                  "LibreOffice, Save As \"Text CSV\"; in Google Sheets, Download as .csv");
}

static void help_endings(Context *context)
{
    help(context, "a table's file ends in .tbl, .txt, .csv, .tsv or .md");
}

static bool describe_file(Context *context, const char *path, TableFile *file)
{
    const char *name = file_name_of(path), *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(formats); i++)
        if (strcasecmp(ending, formats[i].ending) == 0) {
            *file = (TableFile){path, copy_text(context->arena, name, (size_t)(ending - name)),
                                formats[i].format};
            return true;
        }
    return false;
}

bool require_table_file(Context *context, Span span, const char *path, TableFile *file)
{
    if (describe_file(context, path, file))
        return true;
    error_at(context, span,
             is_workbook(path) ? "%s is a workbook, which statc does not read" : "%s is not a table", path);
    (is_workbook(path) ? help_export : help_endings)(context);
    return false;
}

bool list_folder(Arena *arena, const char *path, Strings *names)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));)
        PUSH(arena, *names, copy_text(arena, entry->d_name, strlen(entry->d_name)));
    closedir(folder);
    sort_strings(names);
    return true;
}

static bool is_in_git(const Context *context, const char *path)
{
    return context->revision && *path != '/';
}

static bool list_pack_folder(Context *context, const char *path, Strings *names)
{
    return is_in_git(context, path) ? list_in_revision(context, path, names)
                                    : list_folder(context->arena, path, names);
}

bool file_exists(Context *context, const char *path)
{
    struct stat status;
    return is_in_git(context, path) ? find_in_revision(context, path) != NULL : stat(path, &status) == 0;
}

bool is_same_file(Context *context, const char *a, const char *b)
{
    if (is_in_git(context, a) && is_in_git(context, b)) {
        const char *first = find_in_revision(context, a), *second = find_in_revision(context, b);
        return first && second && same_text(first, second);
    }
    struct stat left, right;
    return stat(a, &left) == 0 && stat(b, &right) == 0 && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}

/* `.` and `..` have their names only in the full path. */
static const char *folder_name(Arena *arena, const char *path)
{
    const char *name = file_name_of(path);
    if (!same_text(name, ".") && !same_text(name, ".."))
        return name;
    char *full = realpath(path, NULL);
    name = format(arena, "%s", file_name_of(full ? full : path));
    free(full);
    return name;
}

/* Editors keep their locks and backups under such names. */
static bool is_hidden(const char *name)
{
    return starts_with(name, ".") || starts_with(name, "~$");
}

/* A workbook may stand beside its exports, whose names start with its own. */
static void report_workbooks(Context *context, const PackFiles *pack, const Strings *names)
{
    EACH (const char *, name, *names) {
        bool exported = is_hidden(*name) || !is_workbook(*name);
        EACH (const TableFile, file, pack->files)
            exported = exported || strncasecmp(file->stem, *name, (size_t)(strrchr(*name, '.') - *name)) == 0;
        if (exported)
            continue;
        (pack->files.count ? warning_at : error_at)(context, NOWHERE,
                                                    "%s is a workbook, which statc does not read",
                                                    path_within(context->arena, pack->folder, *name));
        help_export(context);
        if (pack->files.count)
            help(context, "if its sheets are here already, keep it in another folder");
    }
}

static void sort_out(Context *context, PackFiles *pack, const Strings *names, TableFiles *tables)
{
    TableFile file;
    EACH (const char *, name, *names)
        if (!is_hidden(*name) &&
            describe_file(context, path_within(context->arena, pack->folder, *name), &file) &&
            !is_paperwork(&file)) {
            TableFiles *list = same_name(file.stem, "schema") ? &pack->schemas : tables;
            PUSH(context->arena, *list, file);
        }
}

static bool find_one_file(Context *context, const char *path, PackFiles *pack)
{
    Arena *arena = context->arena;
    Strings names = {0};
    TableFile file;
    if (!require_table_file(context, NOWHERE, path, &file))
        return false;
    const char *name = file_name_of(path);
    pack->name = file.stem;
    pack->folder = name == path ? "." : copy_text(arena, path, (size_t)(name - path) - (name > path + 1));
    PUSH(arena, pack->files, file);
    if (!same_name(file.stem, "schema") && list_pack_folder(context, pack->folder, &names))
        sort_out(context, pack, &names, &pack->neighbours);
    return true;
}

bool find_pack_files(Context *context, const char *path, PackFiles *pack)
{
    Arena *arena = context->arena;
    Strings names = {0};
    path = without_end_slashes(arena, path);
    pack->is_folder = list_pack_folder(context, path, &names);
    if (!pack->is_folder &&
        ((errno != ENOTDIR && errno != ENOENT && errno != EINVAL) || !file_exists(context, path))) {
        io_error(context, "cannot read %s%s%s: %s", context->revision ? context->revision->name : "",
                 context->revision ? ":" : "", path, strerror(errno));
        return false;
    }
    if (!pack->is_folder)
        return find_one_file(context, path, pack);
    pack->name = folder_name(arena, path);
    pack->folder = path;
    sort_out(context, pack, &names, &pack->files);
    size_t errors = context->error_count;
    report_workbooks(context, pack, &names);
    if (!pack->files.count && !pack->schemas.count && errors == context->error_count) {
        error_at(context, NOWHERE, "%s holds no tables", path);
        help_endings(context);
    }
    return errors == context->error_count;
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
    if (!is_in_git(context, path) && stat(path, &status) == 0 && (size_t)status.st_size > room) {
        error_at(context, NOWHERE, "%s takes the pack past its limit of %d MiB", path, MOST_PACK_MEBIBYTES);
        return NULL;
    }
    /* The bytes are not needed once they are text. */
    Arena scratch = {0};
    Buffer bytes = {.arena = &scratch};
    Source *source = NULL;
    if (!(is_in_git(context, path) ? read_in_revision(context, path, room, &bytes)
                                   : read_bytes(path, room, &bytes))) {
        io_error(context, "cannot read %s: %s", path, strerror(errno));
    } else if (starts_with(bytes.at, "PK\3\4") || starts_with(bytes.at, "\xD0\xCF\x11\xE0")) {
        error_at(context, NOWHERE, "%s is a workbook under another name, which statc does not read", path);
        help_export(context);
    } else {
        source = decode_source(context, path, bytes, encoding, table);
    }
    arena_free(&scratch);
    return source;
}

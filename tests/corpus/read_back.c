/* The file's side has a CSV reader of its own. The model only tells which accessors the program must call. */
#include "read_back.h"

#include "schema/load.h"

#include <glob.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

typedef VECTOR(Strings) Rows;

const char *pack_of_links(const char *pattern)
{
    const char *corpus = shared_path("corpus"), *folder = scratch_folder();
    glob_t found;
    assert_int_equal(mkdir(FORMAT("%s/pack", folder), 0777), 0);
    assert_int_equal(glob(FORMAT("%s/%s", corpus, pattern), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        assert_int_equal(
            symlink(found.gl_pathv[i], FORMAT("%s/pack%s", folder, strrchr(found.gl_pathv[i], '/'))), 0);
    globfree(&found);
    return folder;
}

static const char *csv_cell(const char **text)
{
    const char *at = *text + strspn(*text, " \t");
    Buffer cell = {.arena = test_arena};
    if (*at == '"') {
        for (at++; *at != '"' || *++at == '"'; at++)
            put_char(&cell, *at);
    } else {
        put_bytes(&cell, at, strcspn(at, ",\r\n"));
        while (cell.length && strchr(" \t", cell.at[cell.length - 1]))
            cell.length--;
    }
    *text = at + strcspn(at, ",\r\n");
    return buffer_text(&cell);
}

/* Without empty rows, and comments that fill only their first cell. */
static Rows csv_rows(const char *text)
{
    Rows rows = {0};
    text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    while (*text) {
        Strings row = {0};
        size_t filled = 0;
        do {
            const char *cell = csv_cell(&text);
            filled += *cell != '\0';
            PUSH(test_arena, row, cell);
        } while (*text && *text++ == ',');
        if (filled > (*row.at[0] == '#'))
            PUSH(test_arena, rows, row);
    }
    return rows;
}

/* A name that was taken has gained `_`. */
static const char *declared(const char *header, const char *name)
{
    return strstr(header, FORMAT(" %s_(", name)) ? FORMAT("%s_", name) : name;
}

/* Each cell is printed as text, and ends with a byte 1. Each member of a set ends with a byte 2. */
static void put_printer(Buffer *out, const char *header, const Column *column)
{
    const Type *type = column->type;
    const char *row = column->table->singular, *stem = FORMAT("%s_%s", row, column->name);
    const char *cell = declared(header, type->decimals ? FORMAT("%s_x1%0*d", stem, type->decimals, 0) : stem);
    const char *key = declared(header, FORMAT("%s_key", stem));
    if (type->optional && type->kind != TYPE_TEXT)
        putf(out, "if (%s(id)) ", declared(header, FORMAT("%s_has_%s", row, column->name)));
    if (column == column->table->names)
        putf(out, "printf(\"%%s\", %s_key(id));", row);
    else if (type->kind == TYPE_TEXT)
        putf(out, "printf(\"%%s\", %s(id));", cell);
    else if (type->kind == TYPE_ENUM)
        putf(out, "printf(\"%%s\", %s(%s(id)));", key, cell);
    else if (type->kind == TYPE_SET)
        for (size_t i = 0; i < domain_size(type->element); i++)
            putf(out, "if (%s_has(id, %zu)) printf(\"%%s\\2\", %s(%zu));\n", stem, i, key, i);
    else
        putf(out, "printf(\"%%ld\", (long)%s(id));", cell);
    put(out, "\nputchar(1);\n");
}

static bool same_members(const char *written, const char *printed)
{
    size_t missing = 0;
    for (const char *at = printed; *at; at++)
        missing += *at == 2;
    for (char *rest, *part = strtok_r(copy_text(test_arena, written, strlen(written)), ", ", &rest); part;
         part = strtok_r(NULL, ", ", &rest), missing--)
        if (!strstr(FORMAT("\2%s", printed), FORMAT("\2%s\2", part)))
            return false;
    return !missing;
}

static bool same_cell(const Type *type, const char *written, const char *printed)
{
    if (!*written || same_text(written, "-"))
        return !*printed;
    if (type->kind == TYPE_SET)
        return same_members(written, printed);
    if (type->kind == TYPE_BOOL)
        return same_text(printed, strcasecmp(written, "true") == 0 ? "1" : "0");
    if (type->kind != TYPE_NUMBER)
        return same_text(written, printed);
    return *printed && strtod(written, NULL) == strtod(FORMAT("%se-%d", printed, type->decimals), NULL);
}

static bool is_empty(const Rows *rows, size_t position)
{
    EACH (const Strings, row, *rows)
        if (position < row->count && *row->at[position])
            return false;
    return true;
}

void assert_cells_reach_c(const char *folder, const char *csv, bool has_header)
{
    Context context = {.arena = test_arena};
    Rows rows = csv_rows(read_file(csv));
    const Table *table = load_pack(&context, FORMAT("%s/pack", folder))->tables.at[0];
    succeeded(STATC(folder, "build", "pack", "-o", "out"));
    const char *header = read_file(FORMAT("%s/out/pack_%s.h", folder, table->name));
    assert_int_equal(table->row_count, rows.count - has_header);

    Buffer program = {.arena = test_arena};
    putf(&program,
         "#include <stdio.h>\n#include \"pack.h\"\nint main(void) {\n%s_id id;\nfor (id = 0; id < %zu; id++) "
         "{\n",
         table->singular, table->row_count);
    EACH (Column *const, column, table->columns)
        put_printer(&program, header, *column);
    put(&program, "}\nreturn 0;\n}\n");
    write_file(folder, "main.c", buffer_text(&program));
    const char *printed = build_and_run(folder, "pack");

    VECTOR(size_t) positions = {0};
    for (size_t i = 0; rows.count && i < rows.at[0].count; i++)
        if (!is_empty(&rows, i))
            PUSH(test_arena, positions, i);
    assert_int_equal(table->columns.count, positions.count);
    for (size_t row = has_header; row < rows.count; row++)
        for (size_t i = 0; i < positions.count; i++) {
            const char *written =
                positions.at[i] < rows.at[row].count ? rows.at[row].at[positions.at[i]] : "";
            const char *end = printed;
            while ((unsigned char)*end > 1)
                end++;
            assert_int_equal(*end, 1);
            const char *cell = copy_text(test_arena, printed, (size_t)(end - printed));
            if (!same_cell(table->columns.at[i]->type, written, cell))
                fail_msg("%s, row %zu, %s: `%s` reads as `%s`", csv, row, table->columns.at[i]->name, written,
                         cell);
            printed = end + 1;
        }
}

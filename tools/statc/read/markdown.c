#include "read/markdown.h"

#include "read/record.h"
#include "read/table_lexer.h"

typedef struct {
    const char *header;
    const char *heading; /* the nearest one above it */
} PageTable;

typedef VECTOR(PageTable) PageTables;

static PageTables tables_on_page(Arena *arena, const char *at)
{
    PageTables tables = {0};
    const char *heading = "";
    bool in_code = false, in_table = false;
    for (const char *next; *at; at = next) {
        const char *start = at + strspn(at, " \t");
        next = next_line(at);
        in_table = in_table && has_bar(at);
        if (starts_with(start, "```") || starts_with(start, "~~~")) {
            in_code = !in_code;
        } else if (!in_code && !in_table && has_bar(at) && is_markdown_rule(next)) {
            PUSH(arena, tables, (PageTable){at, heading});
            in_table = true;
        } else if (!in_code && !in_table && *start == '#') {
            start += strspn(start, "# ");
            heading = copy_text(arena, start, strcspn(start, "\r\n"));
        }
    }
    return tables;
}

static void report_several(Context *context, const Source *source, const ReadOptions *options,
                           const PageTables *tables)
{
    Arena *arena = context->arena;
    error_at(context, line_span(source, tables->at[1].header), "this page has %zu tables", tables->count);
    for (size_t i = 0; options->table && i < tables->count; i++) {
        const char *name = i ? format(arena, "%s_%zu", options->table, i + 1) : options->table;
        const char *setting = format(arena, "file|%s#%zu", file_name_of(source->path), i + 1);
        if (i < 2)
            help_setting(context, i ? "and for the second" : "to read the first", name, setting);
        keep_fix(context, options->fixes, name, setting);
    }
}

static const char *chosen_table(Context *context, Cell part, const PageTables *tables)
{
    const char *header = NULL;
    size_t matches = 0;
    Nearest nearest = {.wanted = part.text};
    for (size_t i = 0; i < tables->count; i++) {
        if (same_text(part.text, format(context->arena, "%zu", i + 1)))
            return tables->at[i].header;
        nearest_offer(&nearest, tables->at[i].heading);
        if (same_name(part.text, tables->at[i].heading) && !matches++)
            header = tables->at[i].header;
    }
    if (matches == 1)
        return header;
    error_at(context, part.span,
             matches ? "the page has several tables under %s" : "the page has no table %s",
             quoted(context, part.text));
    if (tables->count && (matches || !help_nearest(context, &nearest)))
        help(context, "after the `#` comes a table's heading or its number, and the page has %zu",
             tables->count);
    return NULL;
}

ReadResult find_markdown_table(Context *context, const Source *source, const ReadOptions *options,
                               const char **header)
{
    PageTables tables = tables_on_page(context->arena, source->text);
    *header = NULL;
    if (options->part.text)
        *header = chosen_table(context, options->part, &tables);
    else if (tables.count > 1)
        report_several(context, source, options, &tables);
    else if (tables.count)
        *header = tables.at[0].header;
    else
        return READ_NO_TABLE;
    return *header ? READ_OK : READ_FAILED;
}

bool check_markdown_end(Context *context, const Source *source, const char *end)
{
    const char *after = (starts_with(end, "<!--") ? next_line(end) : end);
    after += strspn(after, " \t\r\n");
    if (*after != '|' || is_markdown_rule(next_line(after)))
        return true;
    error_at(context, line_span(source, after), "this row is cut off from its table");
    help(context, "a Markdown table ends at the first line with no bar; delete the gap above this row");
    return false;
}

/* Gathers the sections, and fills in the page's template. */
#include "report/report.h"

#include "emit/output.h"
#include "emit/sizes.h"
#include "report/sections.h"

/* The files of page/, built into statc. The last entry has no name. */
extern const OutputFile page_files[];

static void add_budget(Buffer *out, Budget budget)
{
    if (budget.span.start)
        add_count(out, "budget", budget.bytes);
}

static void add_table_size(Buffer *out, const TableSize *size)
{
    open_object(out, NULL);
    add_count(out, "table", size->table->index);
    add_count(out, "bytes", size->bytes);
    add_budget(out, size->table->budget);
    open_array(out, "parts");
    EACH (const PartSize, part, size->parts) {
        open_object(out, NULL);
        add_text(out, "name", format(out->arena, part->is_column ? "%s" : "(%s)", part->name));
        add_count(out, "bytes", part->bytes);
        close_object(out);
    }
    close_array(out);
    close_object(out);
}

static void add_sizes(Buffer *out, Context *context, const Program *program)
{
    const Target *target = pack_target(context, program->rules->pack);
    PackSize size = measure_pack(context, program, target);
    open_object(out, "rom");
    add_text(out, "target", target->name);
    add_count(out, "bytes", size.rom);
    add_count(out, "creature", size.creature);
    add_budget(out, program->rules->pack->budget);
    open_array(out, "tables");
    EACH (const TableSize, table, size.tables)
        add_table_size(out, table);
    close_array(out);
    close_object(out);
}

static const char *pack_data(Context *context, const Program *program)
{
    const Rules *rules = program->rules;
    Buffer out = {.arena = context->arena};
    open_object(&out, NULL);
    add_text(&out, "name", rules->pack->name);
    add_tables(&out, rules);
    if (rules->playable) {
        add_creatures(&out, program);
        add_graph(&out, rules);
        add_heat_map(&out, context, program);
    }
    add_curves(&out, program);
    add_sizes(&out, context, program);
    close_object(&out);
    return buffer_text(&out);
}

/* Inside a script element only `<` means anything to HTML, and JSON has it only in strings. */
static void put_script_data(Buffer *page, const char *json)
{
    for (const char *angle; (angle = strchr(json, '<')); json = angle + 1) {
        put_bytes(page, json, (size_t)(angle - json));
        put(page, "\\u003c");
    }
    put(page, json);
}

static const char *page_file(const char *name)
{
    const OutputFile *file = page_files;
    while (!same_text(file->name, name))
        file++;
    return file->text;
}

const char *report_page(Context *context, const Program *program)
{
    Buffer page = {.arena = context->arena};
    const char *rest = page_file("statc.html");
    for (const char *start; (start = strstr(rest, "{{")); rest = strstr(start, "}}") + 2) {
        const char *name = copy_text(page.arena, start + 2, strcspn(start + 2, "}"));
        put_bytes(&page, rest, (size_t)(start - rest));
        if (same_text(name, "data"))
            put_script_data(&page, pack_data(context, program));
        else
            put(&page, page_file(name));
    }
    put(&page, rest);
    return buffer_text(&page);
}

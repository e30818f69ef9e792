#include "commands/command.h"

#include "emit/sizes.h"

enum { NAME_WIDTH = 32 };

static void print_line(const char *indent, const char *name, size_t bytes, const char *remark)
{
    printf("%s%-*s %9zu%s\n", indent, NAME_WIDTH - (int)strlen(indent), name, bytes, remark);
}

static void print_table(Arena *arena, const TableSize *size)
{
    static const char *const layouts[] = {"", ", in columns", ", packed"};
    const Table *table = size->table;
    print_line("", table->name, size->bytes,
               format(arena, "  %zu row%s%s%s%s", table->row_count, table->row_count == 1 ? "" : "s",
                      layouts[table->layout], table->section ? ", section " : "",
                      table->section ? table->section : ""));
    EACH (const PartSize, part, size->parts)
        print_line("  ", format(arena, part->is_column ? "%s" : "(%s)", part->name), part->bytes, "");
}

static void print_sections(Arena *arena, const PackSize *size)
{
    NameMap by_name = {.exact = true};
    VECTOR(PartSize) sections = {0};
    EACH (const TableSize, table, size->tables) {
        const char *name = table->table->section;
        Index known = name ? name_map_add(arena, &by_name, name, (Index)sections.count) : NO_INDEX;
        if (known != NO_INDEX && known < sections.count)
            sections.at[known].bytes += table->bytes;
        else if (name)
            PUSH(arena, sections, (PartSize){name, table->bytes, false});
    }
    EACH (const PartSize, section, sections)
        print_line("  ", format(arena, "section %s", section->name), section->bytes, "");
}

void run_size(Context *context, const Request *request)
{
    const Target *target = request->target ? find_target(request->target) : NULL;
    if (request->target && !target) {
        io_error(context, "there is no target %s", quoted(context, request->target));
        suggest_target(context, request->target);
        return;
    }
    const Program *program = compile_pack(context, request->operands[0]);
    if (!program)
        return;
    target = target ? target : pack_target(context, program->rules->pack);
    PackSize size = measure_pack(context, program, target);
    EACH (const TableSize, table, size.tables)
        print_table(context->arena, table);
    print_line("", format(context->arena, "ROM for data on %s", target->name), size.rom, "");
    print_sections(context->arena, &size);
    if (size.creature)
        print_line("", "RAM for a creature", size.creature, "");
    check_budgets(context, program);
}

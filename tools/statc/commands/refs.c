/* `refs`: finds what a name stands for, and prints its uses. */
#include "commands/command.h"
#include "commands/uses.h"

#include <stdlib.h>

typedef VECTOR(Subject) Subjects;

/* Without its table's name, a column counts only if the name is not the rules' own or a stat's. */
static void add_meanings(Arena *arena, Subjects *subjects, const Table *table, const char *table_name,
                         const char *name)
{
    Index row = can_be_referred_to(table) ? find_row(table, name) : NO_INDEX;
    const Column *column = find_column(table, name);
    if (row != NO_INDEX && is_in_group(table, table_name ? find_group(table, table_name) : NO_INDEX, row))
        PUSH(arena, *subjects, (Subject){table, row, NULL});
    if (column && (table_name || !column->built_in))
        PUSH(arena, *subjects, (Subject){table, NO_INDEX, column});
}

static void offer_names(Nearest *nearest, const Table *table)
{
    offer_keys(nearest, table);
    EACH (Column *const, column, table->columns)
        nearest_offer(nearest, (*column)->name);
}

static Subjects find_subjects(Context *context, const Pack *pack, const char *written)
{
    Arena *arena = context->arena;
    const char *dot = strchr(written, '.');
    const char *table_name = dot ? copy_text(arena, written, (size_t)(dot - written)) : NULL;
    const Table *named = dot ? find_table(pack, table_name) : NULL;
    Nearest nearest = {.wanted = named ? dot + 1 : written};
    Subjects subjects = {0};
    EACH (Table *const, table, pack->tables)
        if (!named || *table == named)
            add_meanings(arena, &subjects, *table, named ? table_name : NULL, nearest.wanted);
    if (subjects.count)
        return subjects;
    if (dot && !named) {
        io_error(context, "the pack has no table %s", quoted(context, table_name));
        suggest_table(context, pack, table_name);
        return subjects;
    }
    io_error(context, "%s has no row or column %s", named ? quoted(context, table_name) : "the pack",
             quoted(context, nearest.wanted));
    EACH (Table *const, table, pack->tables)
        if (!named || *table == named)
            offer_names(&nearest, *table);
    if (find_table(pack, written))
        help(context, "it is a table: name one of its rows or columns, as in `%s.NAME`", written);
    else
        help_nearest(context, &nearest);
    return subjects;
}

static int by_place(const void *left, const void *right)
{
    const Use *a = left, *b = right;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return a->span.length != b->span.length ? (a->span.length < b->span.length ? -1 : 1)
                                            : strcmp(a->owner, b->owner);
}

static void print_use(Context *context, const Use *use)
{
    const Source *source = source_at(context, use->span.start);
    const char *start = source->text + (use->span.start - source->start);
    printf("    %s:%zu:%zu: %s (%s): %s", source->path, line_at(context, use->span.start),
           column_at(context, use->span.start), use->owner, use->part,
           quoted(context, copy_text(context->arena, start, use->span.length)));
    if (use->through)
        printf(", through `%s`", use->through);
    putchar('\n');
}

static void print_group(Context *context, const Uses *uses, bool changes)
{
    const Use *last = NULL;
    printf("  %s:", changes ? "changes" : "reads");
    EACH (const Use, use, *uses) {
        if (use->changes != changes || (last && by_place(last, use) == 0))
            continue;
        if (!last)
            putchar('\n');
        print_use(context, use);
        last = use;
    }
    if (!last)
        puts(" nothing");
}

void run_refs(Context *context, const Request *request)
{
    const Program *program = compile_pack(context, request->operands[0]);
    Cell name = program ? operand_cell(context, request->operands[1]) : (Cell){0};
    Subjects subjects = name.text ? find_subjects(context, program->rules->pack, name.text) : (Subjects){0};
    EACH (const Subject, subject, subjects) {
        Uses uses = find_uses(context, program->rules, *subject);
        if (uses.count)
            qsort(uses.at, uses.count, sizeof *uses.at, by_place);
        if (subject->column)
            printf("%s.%s (a column)\n", subject->table->name, subject->column->name);
        else
            puts(full_name(context->arena, subject->table, subject->row));
        print_group(context, &uses, true);
        print_group(context, &uses, false);
    }
}

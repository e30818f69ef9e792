/* `eval` and `query`, which ask the exact evaluator. */
#include "commands/command.h"

#include "read/files.h"
#include "rules/evaluate.h"

Cell operand_cell(Context *context, const char *text)
{
    Buffer bytes = {.arena = context->arena};
    put(&bytes, text);
    const Source *source = decode_source(context, "<command line>", bytes, (Cell){0}, NULL);
    return source ? (Cell){source->text, span_in(source, source->text, source->text + source->length)}
                  : (Cell){0};
}

void run_eval(Context *context, const Request *request)
{
    const Program *program = compile_pack(context, request->operands[0]);
    Cell text = program ? operand_cell(context, request->operands[1]) : (Cell){0};
    const Variable *row;
    const Expr *expr = text.text ? check_query(context, program->rules, text, NULL, &row) : NULL;
    Result result;
    if (!expr || !evaluate(context, expr, NULL, &result))
        return;
    if (result.none)
        puts("none");
    else if (expr->type.sort == SORT_BOOL)
        puts(result.number.numerator ? "true" : "false");
    else if (expr->type.sort == SORT_NUMBER)
        puts(fraction_text(context->arena, result.number));
    else if (is_member(expr->type))
        puts(member_name(context->arena, expr->type, result.member));
    else
        puts(expr->kind == EXPR_CELL ? value_text(context->arena, expr->column->type, result.cell)
                                     : result.cell.text);
}

static void put_cell(Buffer *line, const char *text)
{
    for (; *text; text++) {
        if (*text == '|')
            put_char(line, '\\');
        put_bytes(line, *text == '\n' || *text == '\r' ? " " : text, 1);
    }
}

/* The header, for NO_INDEX. */
static void print_row(Buffer *line, const Columns *columns, Index row)
{
    line->length = 0;
    put(line, row == NO_INDEX ? "# " : "");
    EACH (Column *const, each, *columns) {
        const Column *column = *each;
        put(line, each == columns->at ? "" : "|");
        put_cell(line, row == NO_INDEX                     ? column->name
                       : column->type->kind == TYPE_IGNORE ? column->written[row].text
                       : column->filled[row] ? value_text(line->arena, column->type, column->values[row])
                                             : "-");
    }
    puts(buffer_text(line));
}

/* One creature table shows its own columns, and not those that only the others have. */
static Columns columns_shown(Arena *arena, const Table *table, Group rows)
{
    Columns shown = {0};
    EACH (Column *const, column, table->columns)
        if (!rows.name || !rows.count || (*column)->written[rows.first].span.start || (*column)->has_default)
            PUSH(arena, shown, *column);
    return shown;
}

/* A designer types the header that the file shows. */
static void explain_renamed_column(Context *context, const Table *table, Cell condition)
{
    Span span = context->latest ? context->latest->span : NOWHERE;
    if (span.start < condition.span.start)
        return;
    const char *typed =
        copy_text(context->arena, condition.text + (span.start - condition.span.start), span.length);
    EACH (Column *const, column, table->columns)
        if ((*column)->header.text && same_name((*column)->header.text, typed) && !find_column(table, typed))
            help(context, "the schema renames that column to `%s`", (*column)->name);
}

static void print_matches(Context *context, const Table *table, Group rows, const Expr *condition,
                          const Variable *variable)
{
    Indexes matches = {0};
    for (Index row = rows.first; row < rows.first + rows.count; row++) {
        bool holds;
        if (!evaluate_for_row(context, condition, variable, row, &holds)) {
            note_at(context, row_span(table, row), "for this row");
            return;
        }
        if (holds)
            PUSH(context->arena, matches, row);
    }
    Buffer line = {.arena = context->arena};
    Columns columns = columns_shown(context->arena, table, rows);
    print_row(&line, &columns, NO_INDEX);
    EACH (const Index, row, matches)
        print_row(&line, &columns, *row);
}

void run_query(Context *context, const Request *request)
{
    const Program *program = compile_pack(context, request->operands[0]);
    const char *name = program ? operand_cell(context, request->operands[1]).text : NULL;
    if (!name)
        return;
    const Table *table = find_table(program->rules->pack, name);
    if (!table) {
        io_error(context, "the pack has no table %s", quoted(context, name));
        suggest_table(context, program->rules->pack, name);
        return;
    }
    Cell text = operand_cell(context, request->operand_count > 2 ? request->operands[2] : "1");
    const Variable *variable;
    const Expr *condition = text.text ? check_query(context, program->rules, text, table, &variable) : NULL;
    Index group = find_group(table, name);
    if (condition)
        print_matches(context, table,
                      group == NO_INDEX ? (Group){.count = (Index)table->row_count} : table->groups.at[group],
                      condition, variable);
    else if (text.text)
        explain_renamed_column(context, table, text);
}

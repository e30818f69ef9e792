/* Works out the columns that a schema gives a `formula`. */
#include "rules/checker.h"

#include "rules/evaluate.h"
#include "schema/load.h"

static bool result_type(Context *context, const Column *column, const Expr *expr, Type *type)
{
    static const TypeKind kinds[] = {
        [SORT_NUMBER] = TYPE_NUMBER, [SORT_BOOL] = TYPE_BOOL,       [SORT_ROW] = TYPE_ROW,
        [SORT_ENUM] = TYPE_ENUM,     [SORT_CREATURE] = TYPE_IGNORE, [SORT_SET] = TYPE_IGNORE,
        [SORT_DICE] = TYPE_DICE,     [SORT_TEXT] = TYPE_TEXT};
    *type = (Type){.kind = kinds[expr->type.sort],
                   .table = (Table *)expr->type.table,
                   .enumeration = (Enumeration *)expr->type.enumeration};
    if (type->kind != TYPE_IGNORE && (!column->built_in || is_numeric(expr->type)))
        return true;
    error_at(context, column->formula.span, "`%s` cannot be computed as %s", column->name,
             describe_type(context->arena, expr->type));
    return false;
}

/* As a cell would write it. NULL after an error. */
static const char *result_text(Context *context, const Column *column, const Type *type, Result result)
{
    if (result.none)
        return "";
    if (type->kind == TYPE_ROW || type->kind == TYPE_ENUM)
        return value_text(context->arena, type, (Value){.number = result.member});
    if (type->kind > TYPE_BOOL)
        return value_text(context->arena, type, result.cell);
    const char *text = fraction_text(context->arena, result.number);
    if (!strchr(text, '/'))
        return text;
    error_at(context, column->formula.span, "this gives %s, which no number of decimals holds", text);
    help(context, "round it: `round(x)`, `floor(x)`, or `round(x * 100) / 100` for two decimals");
    return NULL;
}

static void fill_column(const Scope *scope, Column *column, const Expr *expr)
{
    Context *context = scope->context;
    const Table *table = column->table;
    Type type;
    if (!result_type(context, column, expr, &type))
        return;
    const char **texts = NEW_ARRAY(context->arena, const char *, table->row_count);
    for (Index row = 0; row < table->row_count; row++) {
        Known known = {scope->row, {.number = whole(0), .member = row}, NULL};
        Result result;
        if (!column->written[row].span.start)
            continue;
        if (!evaluate(context, expr, &known, &result) ||
            !(texts[row] = result_text(context, column, &type, result))) {
            note_at(context, column->written[row].span, "for this row");
            return;
        }
    }
    settle_computed_column(context, scope->checker->pack, column, &type, texts);
}

/* False if the column must wait. One that is not computed yet is `broken`, so reading it fails silently. */
static bool try_column(Checker *checker, Column *column)
{
    size_t errors = checker->context->error_count;
    Scope scope = new_scope(checker);
    scope.row = add_variable(&scope, (Cell){find_column(column->table, "row") ? "this row" : "row", NOWHERE},
                             row_of(column->table));
    const Expr *expr = check_syntax(&scope, parse_formula(checker->context, column->formula), NULL);
    if (expr)
        fill_column(&scope, column, expr);
    return expr || errors != checker->context->error_count;
}

static void report_circle(Context *context, const Columns *waiting)
{
    Strings names = {0};
    EACH (Column *const, column, *waiting)
        PUSH(context->arena, names, quoted(context, (*column)->name));
    error_at(context, waiting->at[0]->formula.span, "%s cannot be computed: %s",
             join(context->arena, &names, ", ", " and "),
             names.count == 1 ? "its formula reads the column itself"
                              : "their formulas lead round in a circle");
}

void compute_columns(Checker *checker)
{
    Context *context = checker->context;
    Columns waiting = {0};
    EACH (Table *const, table, checker->pack->tables)
        EACH (Column *, column, (*table)->columns)
            if ((*column)->formula.text && !(*table)->broken)
                PUSH(context->arena, waiting, *column);
    for (size_t before = 0; waiting.count && waiting.count != before;) {
        /* Afresh in each round, since a formula may read what the last round computed. */
        check_formulas(checker);
        before = waiting.count;
        waiting.count = 0;
        for (size_t i = 0; i < before; i++)
            if (!try_column(checker, waiting.at[i]))
                waiting.at[waiting.count++] = waiting.at[i];
    }
    if (waiting.count && !context->error_count)
        report_circle(context, &waiting);
}

/* The `formulas` table, and the table settings that are formulas of a row: `check` and `weight`. */
#include "rules/checker.h"

#include "rules/evaluate.h"
#include "schema/literals.h"
#include "schema/load.h"
#include "schema/settings.h"

enum { MOST_PARAMETERS = 30 };

static bool check_parameter(Scope *scope, Cell written, bool creatures_allowed)
{
    Context *context = scope->context;
    Cell name = written, type_text;
    bool has_type = split_pair(context, written, ":", &name, &type_text);
    Token token = next_token(name.text);
    if (token.kind != TOKEN_NAME || *token.end) {
        error_at(context, name.span, "expected a parameter's name, found %s",
                 *name.text ? quoted(context, name.text) : "nothing");
        help(context, "parameters look like `%sdistance:0..100, move:moves`",
             creatures_allowed ? "target, " : "");
        return false;
    }
    ValueType type = {.sort = SORT_CREATURE};
    const Type *declared = has_type ? parse_parameter_type(context, scope->checker->pack, type_text) : NULL;
    if (has_type && !declared)
        return false;
    if (declared ? !value_type_of(declared, &type) || type.sort > SORT_ENUM ||
                       (type.sort == SORT_NUMBER && !declared->bounded)
                 : !creatures_allowed) {
        error_at(context, written.span, "this parameter needs a range or a table");
        help(context, "write `%s:0..100`, `%s:bool` or `%s:some_table`", name.text, name.text, name.text);
        return false;
    }
    Variable *variable = add_variable(scope, name, type);
    if (variable)
        variable->declared = declared;
    return variable != NULL;
}

bool check_parameters(Scope *scope, Cell written, bool creatures_allowed)
{
    Cells parts = written.text ? split_cell(scope->context, written, ",") : (Cells){0};
    bool good = parts.count <= MOST_PARAMETERS;
    if (!good) {
        error_at(scope->context, parts.at[MOST_PARAMETERS].span, "this passes the limit of %d parameters",
                 MOST_PARAMETERS);
        return false;
    }
    EACH (const Cell, part, parts)
        good = check_parameter(scope, *part, creatures_allowed) && good;
    return good;
}

static void report_cycle(Checker *checker, size_t start, Span used_at)
{
    Context *context = checker->context;
    Strings path = {0};
    for (size_t i = start; i < checker->formula_path.count; i++)
        PUSH(context->arena, path, checker->rules->formulas[checker->formula_path.at[i]].name);
    const char *first = checker->rules->formulas[checker->formula_path.at[start]].name;
    error_at(context, used_at, "`%s` calls itself: %s", first, path_text(context->arena, &path, first));
}

static void check_formula(Checker *checker, Index row)
{
    Context *context = checker->context;
    const Table *table = checker->pack->with_role[ROLE_FORMULAS];
    Formula *formula = &checker->rules->formulas[row];
    Scope scope = new_scope(checker);
    formula->source = optional_cell(table, "formula", row);
    if (is_built_in_function(formula->name)) {
        error_at(context, row_span(table, row), "`%s` is a built-in function", formula->name);
        help(context, "give the formula another id");
        return;
    }
    if (!check_parameters(&scope, optional_cell(table, "params", row), checker->pack->is_rule_set) ||
        !formula->source.text)
        return;
    formula->parameters = scope.variables;
    formula->body = check_syntax(&scope, parse_formula(context, formula->source), NULL);
    if (formula->body && formula->body->type.sort > SORT_ENUM) {
        error_at(context, formula->source.span,
                 "a formula gives a number, a row or an enum value, and not %s",
                 describe_type(context->arena, formula->body->type));
        formula->body = NULL;
    }
}

const Formula *checked_formula(Checker *checker, Index row, Span used_at)
{
    for (size_t i = 0; i < checker->formula_path.count; i++)
        if (checker->formula_path.at[i] == row)
            report_cycle(checker, i, used_at);
    if (!checker->formula_started[row]) {
        checker->formula_started[row] = true;
        PUSH(checker->context->arena, checker->formula_path, row);
        check_formula(checker, row);
        checker->formula_path.count--;
    }
    return &checker->rules->formulas[row];
}

void check_formulas(Checker *checker)
{
    Arena *arena = checker->context->arena;
    Rules *rules = checker->rules;
    const Table *table = rule_table(rules, ROLE_FORMULAS);
    rules->formula_count = table->broken ? 0 : table->row_count;
    rules->formulas = NEW_ARRAY(arena, Formula, rules->formula_count);
    checker->formula_started = NEW_ARRAY(arena, bool, rules->formula_count);
    for (Index row = 0; row < rules->formula_count; row++)
        rules->formulas[row].name = row_label(arena, table, row);
    for (Index row = 0; row < rules->formula_count; row++)
        checked_formula(checker, row, NOWHERE);
}

static Scope row_scope(Checker *checker, const Table *table)
{
    Scope scope = new_scope(checker);
    scope.row =
        add_variable(&scope, (Cell){find_column(table, "row") ? "this row" : "row", NOWHERE}, row_of(table));
    return scope;
}

Expr *check_query(Context *context, const Rules *rules, Cell text, const Table *table, const Variable **row)
{
    Checker checker = {.context = context, .rules = (Rules *)rules, .pack = rules->pack};
    checker.formula_started =
        memset(NEW_ARRAY(context->arena, bool, rules->formula_count), true, rules->formula_count);
    Scope scope = table ? row_scope(&checker, table) : new_scope(&checker);
    *row = scope.row;
    return table ? check_condition_cell(&scope, text)
                 : check_syntax(&scope, parse_formula(context, text), NULL);
}

/* The columns of its own row that a check reads. */
typedef struct {
    Visitor visitor;
    Arena *arena;
    const Variable *row;
    VECTOR(const Column *) columns;
} ColumnsRead;

static void visit_column(Visitor *visitor, const Expr *expr)
{
    ColumnsRead *read = (ColumnsRead *)visitor;
    if (expr->kind != EXPR_CELL || expr->parts.at[0]->variable != read->row)
        return;
    EACH (const Column *, known, read->columns)
        if (*known == expr->column)
            return;
    PUSH(read->arena, read->columns, expr->column);
}

static void report_failed_row(const Scope *scope, const Expr *condition, Index row, Cell check)
{
    Context *context = scope->context;
    const Table *table = scope->row->type.table;
    ColumnsRead read = {{visit_column}, context->arena, scope->row, {0}};
    Strings values = {0};
    walk_expr(&read.visitor, condition);
    EACH (const Column *, each, read.columns) {
        const Column *column = *each;
        const char *value =
            column->filled[row] ? value_text(context->arena, column->type, column->values[row]) : "none";
        PUSH(context->arena, values,
             format(context->arena, "`%s` is %s", column->name, quoted(context, value)));
    }
    Span cell = read.columns.count ? read.columns.at[0]->written[row].span : NOWHERE;
    error_at(context, cell.start ? cell : row_span(table, row), "this row fails the check %s",
             quoted(context, check.text));
    if (values.count > 1)
        note_at(context, NOWHERE, "%s", join(context->arena, &values, ", ", " and "));
}

static void check_rows(Checker *checker, const Table *table, Index group, Cell written)
{
    Context *context = checker->context;
    Scope scope = row_scope(checker, table);
    const Expr *condition = check_condition_cell(&scope, written);
    Group rows = group == NO_INDEX ? (Group){.count = (Index)table->row_count} : table->groups.at[group];
    size_t failed = 0;
    for (Index row = rows.first; condition && row < rows.first + rows.count; row++) {
        bool holds;
        if (!evaluate_for_row(context, condition, scope.row, row, &holds)) {
            note_at(context, row_span(table, row), "for this row");
            return;
        }
        if (!holds && ++failed <= MOST_ALIKE_SHOWN)
            report_failed_row(&scope, condition, row, written);
        if (!holds && failed == 1)
            note_at(context, written.span, "the check is here");
    }
    note_more_alike(context, failed);
}

static void check_weight(Checker *checker, const Table *table, Cell written)
{
    Context *context = checker->context;
    Index row = name_map_find(&checker->pack->with_role[ROLE_FORMULAS]->by_name, written.text);
    const Formula *weight;
    if (row < checker->rules->formula_count && !find_column(table, written.text)) {
        weight = &checker->rules->formulas[row];
        if (weight->body && (!weight->parameters.count || !is_numeric(weight->body->type) ||
                             !same_type(weight->parameters.at[0]->type, row_of(table)))) {
            error_at(context, written.span,
                     "a weight gives a number, and its first parameter is a row of `%s`", table->name);
            return;
        }
    } else {
        Scope scope = row_scope(checker, table);
        Formula *own = NEW(context->arena, Formula);
        *own = (Formula){table->name, written, scope.variables, check_number_cell(&scope, written)};
        weight = own;
    }
    if (weight->body)
        PUSH(context->arena, checker->rules->draws, (Draw){table, weight});
}

void check_table_settings(Checker *checker)
{
    EACH (const Setting, setting, checker->pack->settings->all) {
        if (setting->id != SETTING_CHECK && setting->id != SETTING_WEIGHT)
            continue;
        bool for_all = same_text(setting->table.text, "*");
        const Table *named = find_table(checker->pack, setting->table.text);
        EACH (Table *const, each, checker->pack->tables) {
            const Table *table = *each;
            Index group = find_group(table, setting->table.text);
            if (table->broken || (!for_all && table != named))
                continue;
            if (setting->id == SETTING_CHECK)
                check_rows(checker, table, group, setting->value);
            else if (group != NO_INDEX)
                error_at(checker->context, setting->table.span,
                         "creature tables share one draw, so this is a setting for `kinds`");
            else if (!for_all || (find_column(table, setting->value.text) &&
                                  !column_setting(checker->context, checker->pack->settings, table->name,
                                                  NULL, SETTING_WEIGHT)
                                       .text))
                check_weight(checker, table, setting->value);
        }
    }
}

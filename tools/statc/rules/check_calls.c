/* Gives calls their types: the built-in functions and the pack's formulas. */
#include "rules/checker.h"

typedef struct {
    const char *name, *usage;
    size_t fewest, most;
    ExprKind kind;
    Rounding rounding;
} Function;

static const Function functions[] = {
    {"if", "if(condition, a, b)", 3, 3, EXPR_IF, 0},
    {"min", "min(a, b, ...)", 2, SIZE_MAX, EXPR_MIN, 0},
    {"max", "max(a, b, ...)", 2, SIZE_MAX, EXPR_MAX, 0},
    {"clamp", "clamp(x, low, high)", 3, 3, EXPR_CLAMP, 0},
    {"abs", "abs(x)", 1, 1, EXPR_ABS, 0},
    {"mod", "mod(x, divisor)", 2, 2, EXPR_MOD, 0},
    {"isqrt", "isqrt(x)", 1, 1, EXPR_ISQRT, 0},
    {"floor", "floor(x)", 1, 1, EXPR_ROUND, ROUND_FLOOR},
    {"ceil", "ceil(x)", 1, 1, EXPR_ROUND, ROUND_CEIL},
    {"round", "round(x)", 1, 1, EXPR_ROUND, ROUND_NEAREST},
    {"trunc", "trunc(x)", 1, 1, EXPR_ROUND, ROUND_TRUNC},
    {"raw", "raw(stat)", 1, 1, EXPR_RAW, 0},
    {"base", "base(stat)", 1, 1, EXPR_BASE, 0},
    {"stacks", "stacks(creature, effect)", 2, 2, EXPR_STACKS, 0},
    {"wears", "wears(creature, item)", 2, 2, EXPR_WEARS, 0},
    {"lookup", "lookup(table.column, x)", 2, 2, EXPR_LOOKUP, 0},
    {"roll", "roll(dice)", 1, 1, EXPR_ROLL, 0},
    {"chance", "chance(p)", 1, 1, EXPR_CHANCE, 0},
};

static const Function *find_function(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (same_name(name, functions[i].name))
            return &functions[i];
    return NULL;
}

bool is_built_in_function(const char *name)
{
    return find_function(name) != NULL;
}

static Expr *check_if(Scope *scope, const Syntax *call, const ValueType *hint)
{
    Expr *parts[3] = {check_number(scope, call->parts.at[0])};
    if (!check_pair(scope, call->parts.at[1], call->parts.at[2], hint, parts + 1))
        return NULL;
    ValueType type = parts[1]->type.sort == SORT_BOOL ? parts[2]->type : parts[1]->type;
    if (!is_numeric(type) && !is_member(type)) {
        error_at(scope->context, call->span, "`if` gives a number, a row or an enum value, and not %s",
                 describe_type(scope->context->arena, type));
        return NULL;
    }
    return with_parts(scope, new_expr(scope, EXPR_IF, type, call->span), parts, 3);
}

static Expr *check_layer(Scope *scope, const Syntax *call, const Function *function)
{
    Expr *stat = check_number(scope, call->parts.at[0]);
    if (stat && stat->kind != EXPR_STAT) {
        error_at(scope->context, stat->span, "`%s` takes a stat", function->name);
        return NULL;
    }
    if (stat) {
        stat->kind = function->kind;
        stat->span = call->span;
    }
    return stat;
}

static bool check_ascends(Context *context, const Column *column, Span used_at)
{
    for (Index row = 0; row < column->table->row_count; row++)
        if (!column->filled[row] || (row && column->values[row].number < column->values[row - 1].number)) {
            error_at(context, column->written[row].span, "`%s` must ascend, with a number in every row",
                     column->name);
            note_at(context, used_at, "because `lookup` searches it here");
            return false;
        }
    return true;
}

static Expr *check_lookup(Scope *scope, const Syntax *call)
{
    Context *context = scope->context;
    const Syntax *first = call->parts.at[0];
    const Table *table = first->kind == SYNTAX_FIELD && first->parts.at[0]->kind == SYNTAX_NAME
                             ? find_table(scope->checker->pack, first->parts.at[0]->word.text)
                             : NULL;
    const Column *column = table ? find_column(table, first->word.text) : NULL;
    Expr *number = check_number(scope, call->parts.at[1]);
    if (table && (table->broken || (column && column->broken)))
        return NULL;
    if (!column || column->type->kind != TYPE_NUMBER || !table->row_count) {
        error_at(context, first->span, "`lookup` searches a column of numbers, written `table.column`");
        if (table && !column)
            suggest_column(context, table, first->word.text);
        else if (!table && first->kind == SYNTAX_FIELD)
            suggest_table(context, scope->checker->pack, first->parts.at[0]->word.text);
        return NULL;
    }
    if (!check_ascends(context, column, first->span))
        return NULL;
    Expr *lookup = new_expr(scope, EXPR_LOOKUP, row_of(table), call->span);
    lookup->column = column;
    return with_parts(scope, lookup, &number, 1);
}

static Expr *check_built_in(Scope *scope, const Syntax *call, const Function *function, const ValueType *hint)
{
    const Pack *pack = scope->checker->pack;
    Syntax *const *arguments = call->parts.at;
    Expr *expr = new_expr(scope, function->kind, (ValueType){.sort = SORT_NUMBER}, call->span), *first;
    expr->rounding = function->rounding;
    switch (function->kind) {
    case EXPR_IF: return check_if(scope, call, hint);
    case EXPR_RAW:
    case EXPR_BASE: return check_layer(scope, call, function);
    case EXPR_LOOKUP: return check_lookup(scope, call);
    case EXPR_STACKS:
    case EXPR_WEARS:
        first = check_as(scope, arguments[0], (ValueType){.sort = SORT_CREATURE});
        return make_expr(
            scope, function->kind, function->kind == EXPR_WEARS ? SORT_BOOL : SORT_NUMBER, call->span, first,
            check_as(scope, arguments[1],
                     row_of(pack->with_role[function->kind == EXPR_WEARS ? ROLE_ITEMS : ROLE_EFFECTS])));
    case EXPR_ROLL:
        /* A column of plain numbers is inferred as int until someone types dice into it. */
        first = check_syntax(scope, arguments[0], NULL);
        if (!first || is_numeric(first->type))
            return first;
        first = check_as(scope, arguments[0], (ValueType){.sort = SORT_DICE});
        return with_parts(scope, expr, &first, 1);
    case EXPR_CHANCE: expr->type.sort = SORT_BOOL; break;
    default: break;
    }
    Exprs parts = {0};
    EACH (Syntax *const, argument, call->parts) {
        first = check_number(scope, *argument);
        PUSH(scope->context->arena, parts, first);
    }
    return with_parts(scope, expr, parts.at, parts.count);
}

static Expr *check_formula_call(Scope *scope, const Syntax *call, Index row)
{
    Context *context = scope->context;
    const Formula *formula = checked_formula(scope->checker, row, call->word.span);
    if (!formula->body)
        return NULL;
    if (call->parts.count != formula->parameters.count) {
        Strings names = {0};
        EACH (Variable *const, parameter, formula->parameters)
            PUSH(context->arena, names, (*parameter)->name);
        error_at(context, call->span, "this is called as `%s(%s)`", formula->name,
                 join(context->arena, &names, ", ", ", "));
        return NULL;
    }
    Exprs parts = {0};
    for (size_t i = 0; i < call->parts.count; i++) {
        Expr *argument = check_as(scope, call->parts.at[i], formula->parameters.at[i]->type);
        PUSH(context->arena, parts, argument);
    }
    Expr *expr = new_expr(scope, EXPR_CALL, formula->body->type, call->span);
    expr->formula = formula;
    expr->depth += formula->body->depth;
    expr->terms += formula->body->terms;
    return with_parts(scope, expr, parts.at, parts.count);
}

static void report_unknown_function(const Scope *scope, Cell name)
{
    const Table *formulas = scope->checker->pack->with_role[ROLE_FORMULAS];
    Nearest nearest = {.wanted = name.text};
    if (formulas->broken)
        return;
    error_at(scope->context, name.span, "there is no function or formula %s",
             quoted(scope->context, name.text));
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        nearest_offer(&nearest, functions[i].name);
    for (Index row = 0; row < formulas->row_count && scope->context->latest; row++)
        nearest_offer(&nearest, formulas->names->written[row].text);
    help_nearest(scope->context, &nearest);
}

Expr *check_call(Scope *scope, const Syntax *call, const ValueType *hint)
{
    const Function *function = find_function(call->word.text);
    Index row = name_map_find(&scope->checker->pack->with_role[ROLE_FORMULAS]->by_name, call->word.text);
    if (!function && row < scope->checker->rules->formula_count)
        return check_formula_call(scope, call, row);
    if (!function)
        report_unknown_function(scope, call->word);
    else if (call->parts.count < function->fewest || call->parts.count > function->most)
        error_at(scope->context, call->span, "this is called as `%s`", function->usage);
    else if (function->kind >= EXPR_DICE && !scope->may_roll)
        error_at(scope->context, call->span, "`%s` is a roll, and only steps can roll", function->name);
    else
        return check_built_in(scope, call, function, hint);
    return NULL;
}

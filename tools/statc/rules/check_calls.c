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
    Expr *parts[3] = {check_condition(scope, call->parts.at[0])};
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
        error_at(scope->context, stat->span, "`%s` takes a stat, and this is %s", function->name,
                 stat->kind == EXPR_METER ? "a meter" : "not one");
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
    for (Index row = 0; row < column->table->row_count; row++) {
        Span span =
            column->written[row].span.start ? column->written[row].span : row_span(column->table, row);
        if (!column->filled[row])
            error_at(context, span, "`%s` needs a number in every row", column->name);
        else if (row && column->values[row].number < column->values[row - 1].number)
            error_at(context, span, "`%s` must ascend, and this is below the %s before it", column->name,
                     value_text(context->arena, column->type, column->values[row - 1]));
        else
            continue;
        note_at(context, used_at, "because `lookup` searches it here");
        return false;
    }
    return true;
}

static const Column *searched_column(const Scope *scope, const Syntax *syntax)
{
    Context *context = scope->context;
    if (syntax->kind != SYNTAX_FIELD || syntax->parts.at[0]->kind != SYNTAX_NAME) {
        error_at(context, syntax->span, "`lookup` starts with the column to search, written `table.column`");
        return NULL;
    }
    const Table *table = require_table(scope, syntax->parts.at[0]->word);
    const Column *column = table ? require_column(scope, table, syntax->word) : NULL;
    if (!column || table->broken)
        return NULL;
    if (!table->row_count)
        error_at(context, syntax->span, "`%s` has no rows to search", table->name);
    else if (column->type->kind != TYPE_NUMBER)
        error_at(context, syntax->span, "`lookup` searches numbers, and this column holds something else");
    else if (check_ascends(context, column, syntax->span))
        return column;
    return NULL;
}

static Expr *check_lookup(Scope *scope, const Syntax *call)
{
    const Column *column = searched_column(scope, call->parts.at[0]);
    Expr *number = check_number(scope, call->parts.at[1]);
    if (!column)
        return NULL;
    Expr *lookup = new_expr(scope, EXPR_LOOKUP, row_of(column->table), call->span);
    lookup->column = column;
    return with_parts(scope, lookup, &number, 1);
}

static Expr *check_holding(Scope *scope, const Syntax *call, const Function *function)
{
    bool wears = function->kind == EXPR_WEARS;
    const Syntax *who = call->parts.at[0], *what = call->parts.at[1];
    const Variable *second = what->kind == SYNTAX_NAME ? find_variable(scope, what->word.text) : NULL;
    if (second && second->type.sort == SORT_CREATURE && needs_hint(scope, who)) {
        error_at(scope->context, call->span, "the creature comes first: `%s`", function->usage);
        return NULL;
    }
    Expr *creature = check_as(scope, who, (ValueType){.sort = SORT_CREATURE});
    Expr *row =
        check_as(scope, what, row_of(scope->checker->pack->with_role[wears ? ROLE_ITEMS : ROLE_EFFECTS]));
    return make_expr(scope, function->kind, wears ? SORT_BOOL : SORT_NUMBER, call->span, creature, row);
}

static Expr *check_built_in(Scope *scope, const Syntax *call, const Function *function, const ValueType *hint)
{
    Syntax *const *arguments = call->parts.at;
    Expr *expr = new_expr(scope, function->kind, (ValueType){.sort = SORT_NUMBER}, call->span), *first = NULL;
    expr->rounding = function->rounding;
    switch (function->kind) {
    case EXPR_IF: return check_if(scope, call, hint);
    case EXPR_RAW:
    case EXPR_BASE: return check_layer(scope, call, function);
    case EXPR_LOOKUP: return check_lookup(scope, call);
    case EXPR_STACKS:
    case EXPR_WEARS: return check_holding(scope, call, function);
    case EXPR_ROLL:
        /* A column of plain numbers is inferred as int until someone types dice into it. */
        first = check_syntax(scope, arguments[0], NULL);
        if (!first || is_numeric(first->type))
            return first;
        first = require_type(scope, first, (ValueType){.sort = SORT_DICE});
        return with_parts(scope, expr, &first, 1);
    case EXPR_CHANCE: expr->type.sort = SORT_BOOL; break;
    default: break;
    }
    Exprs parts = {0};
    EACH (Syntax *const, argument, call->parts) {
        first = check_number(scope, *argument);
        PUSH(scope->context->arena, parts, first);
    }
    /* A whole number past 1 is refused when ranges are known. */
    if (expr->kind == EXPR_CHANCE && first && first->kind == EXPR_NUMBER && first->number.denominator > 1 &&
        first->number.numerator > first->number.denominator) {
        warning_at(scope->context, first->span, "a chance runs from 0 to 1, so this one always passes");
        help(scope->context, "if it is a percentage, write `%%` after it");
    }
    return with_parts(scope, expr, parts.at, parts.count);
}

static void report_argument_count(Context *context, const Syntax *call, size_t wanted, bool or_more)
{
    error_at(context, call->span, "%s takes %s%zu argument%s, and this gives it %zu",
             quoted(context, call->word.text), or_more ? "at least " : "", wanted, wanted == 1 ? "" : "s",
             call->parts.count);
}

static Expr *check_formula_call(Scope *scope, const Syntax *call, Index row)
{
    Context *context = scope->context;
    const Formula *formula = checked_formula(scope->checker, row, call->word.span);
    if (!formula->body)
        return NULL;
    if (call->parts.count != formula->parameters.count) {
        const Table *formulas = scope->checker->pack->with_role[ROLE_FORMULAS];
        Cell parameters = optional_cell(formulas, "params", row);
        report_argument_count(context, call, formula->parameters.count, false);
        note_at(context, parameters.text ? parameters.span : row_span(formulas, row), "the formula is here");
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

/* Functions of spreadsheets and of C that go by another name here. */
static bool help_with_foreign_function(Context *context, const char *name)
{
    static const struct {
        const char *name, *ours;
    } foreign[] = {
        {"sqrt", "`isqrt(x)`, the root rounded down"},
        {"pow", "`x^2`"},
        {"power", "`x^2`"},
        {"int", "`floor(x)`"},
        {"rounddown", "`trunc(x)`"},
        {"roundup", "`ceil(x)`"},
        {"ceiling", "`ceil(x)`"},
        {"sum", "`a + b`"},
        {"vlookup", "`lookup(table.column, x)` or `table[key]`"},
        {"rand", "`chance(p)` or `1..6`, in a step"},
        {"random", "`chance(p)` or `1..6`, in a step"},
        {"randbetween", "`1..6`, in a step"},
    };
    for (size_t i = 0; i < COUNT_OF(foreign); i++)
        if (same_name(name, foreign[i].name)) {
            help(context, "write %s", foreign[i].ours);
            return true;
        }
    return false;
}

static void report_unknown_function(const Scope *scope, Cell name)
{
    const Table *formulas = scope->checker->pack->with_role[ROLE_FORMULAS];
    Nearest nearest = {.wanted = name.text};
    if (formulas->broken)
        return;
    error_at(scope->context, name.span, "there is no function or formula %s",
             quoted(scope->context, name.text));
    if (help_with_foreign_function(scope->context, name.text))
        return;
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        nearest_offer(&nearest, functions[i].name);
    offer_rows(scope->context, formulas, &nearest);
    help_nearest(scope->context, &nearest);
}

Expr *check_call(Scope *scope, const Syntax *call, const ValueType *hint)
{
    const Function *function = find_function(call->word.text);
    Index row = name_map_find(&scope->checker->pack->with_role[ROLE_FORMULAS]->by_name, call->word.text);
    if (!function && row < scope->checker->rules->formula_count)
        return check_formula_call(scope, call, row);
    if (!function) {
        report_unknown_function(scope, call->word);
    } else if (call->parts.count < function->fewest || call->parts.count > function->most) {
        report_argument_count(scope->context, call, function->fewest, function->most > function->fewest);
        if (function->kind == EXPR_ROUND && call->parts.count == 2)
            help(scope->context, "to keep two decimals, write `%s(x * 100) / 100`", function->name);
        else
            help(scope->context, "write `%s`", function->usage);
    } else if (function->kind >= EXPR_DICE && !scope->may_roll) {
        error_at(scope->context, call->span, "`%s` is a roll, and only steps can roll", function->name);
        help_with_roll(scope);
    } else {
        return check_built_in(scope, call, function, hint);
    }
    return NULL;
}

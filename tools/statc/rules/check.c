/* Gives operators their types. */
#include "rules/checker.h"

#include "base/input_limits.h"
#include "rules/evaluate.h"
#include "schema/literals.h"

/* 2^128 is past anything that the evaluator or the game could hold. */
enum { HIGHEST_POWER = 127 };

/* Each is a variable of one C function. */
enum { MOST_VARIABLES = 500 };

Scope new_scope(Checker *checker)
{
    return (Scope){.checker = checker, .context = checker->context};
}

Variable *add_variable(Scope *scope, Cell name, ValueType type)
{
    Context *context = scope->context;
    const Variable *earlier = find_variable(scope, name.text);
    if (earlier) {
        error_at(context, name.span, "%s already has a meaning here", quoted(context, name.text));
        if (earlier->span.start)
            note_at(context, earlier->span, "it is first named here");
        help(context, "pick another name");
        return NULL;
    }
    if (scope->variables.count == MOST_VARIABLES) {
        error_at(context, name.span, "this passes the limit of %d names in one owner's steps",
                 MOST_VARIABLES);
        return NULL;
    }
    Variable *variable = NEW(context->arena, Variable);
    *variable = (Variable){.name = name.text, .span = name.span, .type = type};
    PUSH(context->arena, scope->variables, variable);
    if (type.sort == SORT_CREATURE && same_name(name.text, "self"))
        scope->self = variable;
    return variable;
}

Expr *new_expr(const Scope *scope, ExprKind kind, ValueType type, Span span)
{
    Expr *expr = NEW(scope->context->arena, Expr);
    *expr = (Expr){.kind = kind, .type = type, .span = span, .depth = 1, .terms = 1};
    expr->rolls = kind >= EXPR_DICE;
    expr->constant = kind != EXPR_VARIABLE && !expr->rolls;
    return expr;
}

Expr *with_parts(const Scope *scope, Expr *expr, Expr *const *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Expr *part = parts[i];
        if (!part)
            return NULL;
        PUSH(scope->context->arena, expr->parts, part);
        expr->constant = expr->constant && part->constant;
        expr->rolls = expr->rolls || part->rolls;
        expr->depth = part->depth >= expr->depth ? part->depth + 1 : expr->depth;
        expr->terms += part->terms;
        if (expr->depth > MOST_FORMULA_DEPTH || expr->terms > MOST_FORMULA_TERMS)
            break;
    }
    if (expr->depth <= MOST_FORMULA_DEPTH && expr->terms <= MOST_FORMULA_TERMS)
        return expr;
    bool deep = expr->depth > MOST_FORMULA_DEPTH;
    error_at(scope->context, expr->span, "with its calls written out, this passes the limit of %d %s",
             deep ? MOST_FORMULA_DEPTH : MOST_FORMULA_TERMS, deep ? "levels" : "terms");
    return NULL;
}

Expr *make_expr(const Scope *scope, ExprKind kind, Sort sort, Span span, Expr *first, Expr *second)
{
    return with_parts(scope, new_expr(scope, kind, (ValueType){.sort = sort}, span),
                      (Expr *[]){first, second}, 2);
}

Expr *number_expr(const Scope *scope, Fraction number, Span span)
{
    Expr *expr = new_expr(scope, EXPR_NUMBER, (ValueType){.sort = SORT_NUMBER}, span);
    expr->number = number;
    return expr;
}

static const Column *column_of_type(const Table *table, ValueType wanted)
{
    ValueType type;
    EACH (Column *const, column, table->columns)
        if (!(*column)->broken && (*column)->type && value_type_of((*column)->type, &type) &&
            same_type(type, wanted))
            return *column;
    return NULL;
}

/* Inference makes text of capitalised words, and an enum of keys that stand under a name of their own. */
static bool is_cell_of_words(const Expr *expr)
{
    return expr->kind == EXPR_CELL && !expr->column->built_in && expr->column != expr->column->table->names &&
           (expr->type.sort == SORT_TEXT || expr->type.sort == SORT_ENUM);
}

static void help_with_type(const Scope *scope, const Expr *expr, ValueType wanted)
{
    Context *context = scope->context;
    const Column *column = expr->type.sort == SORT_ROW ? column_of_type(expr->type.table, wanted) : NULL;
    const Variable *variable = expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
    if (expr->type.sort == SORT_DICE && is_numeric(wanted)) {
        help(context,
             scope->may_roll ? "roll them with `roll(...)`" : "only steps can roll them, with `roll(...)`");
    } else if (wanted.sort == SORT_BOOL && is_member(expr->type)) {
        help(context, "to ask whether there is one, write `!= none` after it");
    } else if (wanted.sort == SORT_ROW && is_cell_of_words(expr)) {
        help(context, "if its cells name such rows, add to schema.tbl: `%s.%s|type|%s%s`",
             expr->column->table->name, expr->column->name, expr->column->type->optional ? "optional " : "",
             wanted.table->name);
    } else if (column) {
        help(context, "to read one of its columns, write for example `.%s` after it", column->name);
    } else if (expr->type.sort == SORT_SET) {
        help(context, "`x in set` asks whether a set has a member");
    } else if (expr->type.sort == SORT_CREATURE && wanted.table && wanted.table->role == ROLE_KINDS) {
        help(context, "its row is `.kind`");
    } else if (expr->type.sort == SORT_CREATURE && variable && variable != scope->self &&
               variable->span.start) {
        note_at(context, variable->span, "a parameter with no type is a creature");
        help(context, "write `%s:%s` there", variable->name, wanted.table ? wanted.table->name : "0..100");
    } else if (is_member(expr->type) && is_numeric(wanted)) {
        help(context, "it can only be compared, with `==`, `!=` or `in`");
    }
}

Expr *require_type(const Scope *scope, Expr *expr, ValueType wanted)
{
    Context *context = scope->context;
    if (!expr || same_type(expr->type, wanted))
        return expr;
    error_at(context, expr->span, "expected %s, found %s", describe_type(context->arena, wanted),
             describe_type(context->arena, expr->type));
    help_with_type(scope, expr, wanted);
    return NULL;
}

Expr *check_as(Scope *scope, const Syntax *syntax, ValueType wanted)
{
    return require_type(scope, check_syntax(scope, syntax, &wanted), wanted);
}

Expr *check_number(Scope *scope, const Syntax *syntax)
{
    return check_as(scope, syntax, (ValueType){.sort = SORT_NUMBER});
}

Expr *check_condition(Scope *scope, const Syntax *syntax)
{
    Expr *expr = check_as(scope, syntax, (ValueType){.sort = SORT_BOOL});
    /* A designer who writes `30%` or `move.accuracy` here means a chance. */
    if (expr && scope->may_roll &&
        (expr->kind == EXPR_NUMBER ? expr->number.denominator > 1
                                   : expr->kind == EXPR_CELL && expr->column->type->decimals)) {
        warning_at(scope->context, expr->span, "this is not rolled: any number but 0 counts as true");
        help(scope->context, "write `chance(...)` to roll it, or `!= 0` to test it");
    }
    return expr;
}

Expr *check_condition_cell(Scope *scope, Cell cell)
{
    return check_condition(scope, parse_formula(scope->context, cell));
}

Expr *check_number_cell(Scope *scope, Cell cell)
{
    return check_number(scope, parse_formula(scope->context, cell));
}

bool check_pair(Scope *scope, const Syntax *left, const Syntax *right, const ValueType *hint, Expr *pair[2])
{
    const Syntax *sides[] = {left, right};
    bool left_is_word = left->kind == SYNTAX_NAME && right->kind != SYNTAX_NAME;
    size_t first = (needs_hint(scope, left) || left_is_word) && !needs_hint(scope, right);
    pair[first] = check_syntax(scope, sides[first], hint);
    ValueType wanted =
        pair[first] && !is_numeric(pair[first]->type) ? pair[first]->type : (ValueType){.sort = SORT_NUMBER};
    pair[!first] = pair[first]                        ? check_as(scope, sides[!first], wanted)
                   : needs_hint(scope, sides[!first]) ? NULL
                                                      : check_syntax(scope, sides[!first], hint);
    return pair[0] && pair[1];
}

static Expr *unary(const Scope *scope, ExprKind kind, Sort sort, Span span, Expr *part)
{
    return with_parts(scope, new_expr(scope, kind, (ValueType){.sort = sort}, span), &part, 1);
}

static bool is_none_word(const Scope *scope, const Syntax *syntax)
{
    return syntax->kind == SYNTAX_NAME && same_name(syntax->word.text, "none") && needs_hint(scope, syntax);
}

static Expr *comparison(const Scope *scope, const Syntax *syntax, ExprKind kind, Expr *left, Expr *right)
{
    warn_of_bare_percent(scope, left, syntax->parts.at[1], right);
    warn_of_bare_percent(scope, right, syntax->parts.at[0], left);
    return make_expr(scope, kind, SORT_BOOL, syntax->span, left, right);
}

static Expr *check_equality(Scope *scope, const Syntax *syntax)
{
    const Syntax *left = syntax->parts.at[0], *right = syntax->parts.at[1];
    bool equal = syntax->sign == TOKEN_EQUAL;
    Expr *pair[2];
    if (is_none_word(scope, left) != is_none_word(scope, right)) {
        const Syntax *none = is_none_word(scope, left) ? left : right;
        pair[0] = check_syntax(scope, none == left ? right : left, NULL);
        if (pair[0] && pair[0]->kind == EXPR_CELL && !is_member(pair[0]->type)) {
            Expr *filled = unary(scope, EXPR_FILLED, SORT_BOOL, syntax->span, pair[0]);
            return equal ? unary(scope, EXPR_NOT, SORT_BOOL, syntax->span, filled) : filled;
        }
        if (pair[0] && !is_member(pair[0]->type)) {
            error_at(scope->context, pair[0]->span,
                     "only a cell, a row or an enum value can be `none`, and this is %s",
                     describe_type(scope->context->arena, pair[0]->type));
            return NULL;
        }
        pair[1] = pair[0] ? check_as(scope, none, pair[0]->type) : NULL;
    } else {
        check_pair(scope, left, right, NULL, pair);
    }
    if (pair[0] && pair[1] && !is_numeric(pair[0]->type) && !is_member(pair[0]->type) &&
        pair[0]->type.sort != SORT_TEXT && pair[0]->type.sort != SORT_CREATURE) {
        error_at(scope->context, syntax->span, "%s cannot be compared",
                 describe_type(scope->context->arena, pair[0]->type));
        return NULL;
    }
    return comparison(scope, syntax, equal ? EXPR_EQUAL : EXPR_NOT_EQUAL, pair[0], pair[1]);
}

static Expr *check_in(Scope *scope, const Syntax *syntax)
{
    Expr *set = check_syntax(scope, syntax->parts.at[1], NULL);
    if (!set)
        return NULL;
    if (set->type.sort != SORT_SET) {
        error_at(scope->context, set->span, "expected a set, found %s",
                 describe_type(scope->context->arena, set->type));
        if (set->kind == EXPR_CELL && is_member(set->type) && !set->column->built_in)
            help(scope->context,
                 "compare with `==`; or, if a cell may hold several, add to schema.tbl: `%s.%s|type|set of "
                 "%s`",
                 set->column->table->name, set->column->name,
                 set->type.table ? set->type.table->name : "enum");
        else if (is_cell_of_words(set))
            help(scope->context,
                 "if its cells are lists of words, add to schema.tbl: `%s.%s|type|set of enum`",
                 set->column->table->name, set->column->name);
        return NULL;
    }
    ValueType member = set->type;
    member.sort = member.table ? SORT_ROW : SORT_ENUM;
    return make_expr(scope, EXPR_IN, SORT_BOOL, syntax->span, check_as(scope, syntax->parts.at[0], member),
                     set);
}

static Expr *check_power(Scope *scope, const Syntax *syntax, Expr *base, const Expr *exponent)
{
    Result value;
    if (!base || !exponent || (exponent->constant && !evaluate(scope->context, exponent, NULL, &value)))
        return NULL;
    if (!exponent->constant || value.number.denominator != 1 ||
        wide_abs(value.number.numerator) > HIGHEST_POWER) {
        error_at(scope->context, exponent->span, "an exponent is a constant whole number from -%d to %d",
                 HIGHEST_POWER, HIGHEST_POWER);
        help(scope->context,
             "`isqrt(x)` is the whole square root; any other curve can be a table, read with `lookup`");
        return NULL;
    }
    Expr *power = unary(scope, EXPR_POWER, SORT_NUMBER, syntax->span, base);
    if (power)
        power->number = value.number;
    return power;
}

static Expr *check_operator(Scope *scope, const Syntax *syntax)
{
    static const ExprKind kinds[] = {
        [TOKEN_OR] = EXPR_OR,           [TOKEN_AND] = EXPR_AND,         [TOKEN_LESS] = EXPR_LESS,
        [TOKEN_AT_MOST] = EXPR_AT_MOST, [TOKEN_GREATER] = EXPR_GREATER, [TOKEN_AT_LEAST] = EXPR_AT_LEAST,
        [TOKEN_PLUS] = EXPR_ADD,        [TOKEN_MINUS] = EXPR_SUBTRACT,  [TOKEN_STAR] = EXPR_MULTIPLY,
        [TOKEN_SLASH] = EXPR_DIVIDE,
    };
    if (syntax->sign == TOKEN_IN)
        return check_in(scope, syntax);
    if (syntax->sign == TOKEN_EQUAL || syntax->sign == TOKEN_NOT_EQUAL)
        return check_equality(scope, syntax);
    bool is_logic = syntax->sign == TOKEN_AND || syntax->sign == TOKEN_OR || syntax->sign == TOKEN_NOT;
    Expr *left = (is_logic ? check_condition : check_number)(scope, syntax->parts.at[0]);
    if (syntax->parts.count == 1)
        return syntax->sign == TOKEN_PLUS  ? left
               : syntax->sign == TOKEN_NOT ? unary(scope, EXPR_NOT, SORT_BOOL, syntax->span, left)
                                           : unary(scope, EXPR_NEGATE, SORT_NUMBER, syntax->span, left);
    Expr *right = (is_logic ? check_condition : check_number)(scope, syntax->parts.at[1]);
    if (syntax->sign == TOKEN_CARET)
        return check_power(scope, syntax, left, right);
    ExprKind kind = kinds[syntax->sign];
    if (kind == EXPR_SUBTRACT)
        warn_of_dashed_range(scope, syntax);
    return kind >= EXPR_LESS && !is_logic
               ? comparison(scope, syntax, kind, left, right)
               : make_expr(scope, kind, is_logic ? SORT_BOOL : SORT_NUMBER, syntax->span, left, right);
}

void help_with_roll(const Scope *scope)
{
    if (scope->checker->formula_path.count)
        help(scope->context, "give the formula a parameter such as `roll:1..100`, and pass it the roll");
}

static Expr *check_literal(Scope *scope, const Syntax *syntax)
{
    Context *context = scope->context;
    Expr *expr = new_expr(scope, syntax->kind == SYNTAX_DICE ? EXPR_DICE : EXPR_NUMBER,
                          (ValueType){.sort = SORT_NUMBER}, syntax->span);
    const char *problem = NULL;
    if (syntax->kind == SYNTAX_DICE)
        problem = scope->may_roll ? read_dice(syntax->word.text, &expr->dice)
                                  : "is a roll, and only steps can roll";
    else if (!read_number(syntax->word.text, MARK_UNDECLARED, &expr->number) || !fraction_fits(expr->number))
        problem = "has too many digits";
    if (!problem)
        return expr;
    error_at(context, syntax->span, "%s %s", quoted(context, syntax->word.text), problem);
    if (syntax->kind == SYNTAX_DICE && !scope->may_roll)
        help_with_roll(scope);
    return NULL;
}

static Expr *check_by_kind(Scope *scope, const Syntax *syntax, const ValueType *hint)
{
    switch (syntax->kind) {
    case SYNTAX_NUMBER:
    case SYNTAX_DICE: return check_literal(scope, syntax);
    case SYNTAX_TEXT:
    case SYNTAX_NAME: return check_name(scope, syntax, hint);
    case SYNTAX_FIELD: return check_field(scope, syntax);
    case SYNTAX_INDEX: return check_index(scope, syntax);
    case SYNTAX_CALL: return check_call(scope, syntax, hint);
    default: return check_operator(scope, syntax);
    }
}

Expr *check_syntax(Scope *scope, const Syntax *syntax, const ValueType *hint)
{
    if (!syntax)
        return NULL;
    /* A formula is checked when it is first called, so a chain of calls adds up here. */
    if (scope->checker->nesting > MOST_FORMULA_DEPTH) {
        error_at(scope->context, syntax->span,
                 "with the calls that lead here, this passes the limit of %d levels", MOST_FORMULA_DEPTH);
        return NULL;
    }
    scope->checker->nesting++;
    Expr *expr = check_by_kind(scope, syntax, hint);
    scope->checker->nesting--;
    return expr;
}

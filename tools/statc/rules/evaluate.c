#include "rules/evaluate.h"

#include "schema/literals.h"

typedef struct {
    Context *context;
    const Known *known;
    Creatures *creatures;
    bool failed;
} Evaluator;

static Result value_of(Evaluator *evaluator, const Expr *expr);

static Result number_result(Fraction number)
{
    return (Result){.number = number, .member = NO_INDEX};
}

static Result member_result(Index member)
{
    return (Result){.number = whole(0), .member = member, .none = member == NO_INDEX};
}

static Result truth(bool holds)
{
    return number_result(whole(holds));
}

static Result fail(Evaluator *evaluator, const Expr *expr, const char *problem)
{
    if (!evaluator->failed)
        error_at(evaluator->context, expr->span, "%s", problem);
    evaluator->failed = true;
    return member_result(NO_INDEX);
}

static Fraction part(Evaluator *evaluator, const Expr *expr, size_t position)
{
    return value_of(evaluator, expr->parts.at[position]).number;
}

Result cell_result(const Type *type, Value value, bool filled)
{
    if (!filled)
        return member_result(NO_INDEX);
    if (type->kind == TYPE_ROW || type->kind == TYPE_ENUM)
        return member_result((Index)value.number);
    Result result = number_result(
        type->kind <= TYPE_CHAR ? fraction(value.number, power_of_ten(type->decimals)) : whole(0));
    result.cell = value;
    return result;
}

static Fraction power(Fraction base, Wide exponent)
{
    Fraction result = whole(1);
    for (Wide i = 0; i < wide_abs(exponent); i++)
        result = fraction_multiply(result, base);
    return exponent < 0 ? fraction_divide(whole(1), result) : result;
}

static Result arithmetic(Evaluator *evaluator, const Expr *expr)
{
    Fraction a = part(evaluator, expr, 0), b = expr->parts.count > 1 ? part(evaluator, expr, 1) : whole(1),
             result = a;
    if (((expr->kind == EXPR_DIVIDE || expr->kind == EXPR_MOD) && !b.numerator) ||
        (expr->kind == EXPR_POWER && !a.numerator && expr->number.numerator < 0))
        return fail(evaluator, expr, "this divides by 0");
    if (expr->kind == EXPR_ISQRT && a.numerator < 0)
        return fail(evaluator, expr, "this takes the root of a negative number");
    switch (expr->kind) {
    case EXPR_NEGATE: result = fraction_negate(a); break;
    case EXPR_ADD: result = fraction_add(a, b); break;
    case EXPR_SUBTRACT: result = fraction_subtract(a, b); break;
    case EXPR_MULTIPLY: result = fraction_multiply(a, b); break;
    case EXPR_DIVIDE: result = fraction_divide(a, b); break;
    case EXPR_POWER: result = power(a, expr->number.numerator); break;
    case EXPR_CLAMP:
        result = fraction_extreme(fraction_extreme(a, b, true), part(evaluator, expr, 2), false);
        break;
    case EXPR_ABS: result.numerator = wide_abs(a.numerator); break;
    case EXPR_ISQRT: result = whole(wide_isqrt(a.numerator / a.denominator)); break;
    case EXPR_ROUND: result = fraction_round(a, expr->rounding); break;
    case EXPR_MOD:
        result =
            fraction_subtract(a, fraction_multiply(b, fraction_round(fraction_divide(a, b), ROUND_FLOOR)));
        break;
    default:
        for (size_t i = 1; i < expr->parts.count; i++)
            result = fraction_extreme(result, i == 1 ? b : part(evaluator, expr, i), expr->kind == EXPR_MAX);
    }
    return fraction_fits(result) ? number_result(result)
                                 : fail(evaluator, expr, "this passes the 127 bits of exact arithmetic");
}

static Result comparison(Evaluator *evaluator, const Expr *expr)
{
    Result a = value_of(evaluator, expr->parts.at[0]), b = value_of(evaluator, expr->parts.at[1]);
    ValueType type = expr->parts.at[0]->type;
    int order = is_member(type)          ? a.member != b.member
                : type.sort == SORT_TEXT ? strcmp(a.none ? "" : a.cell.text, b.none ? "" : b.cell.text)
                                         : fraction_compare(a.number, b.number);
    switch (expr->kind) {
    case EXPR_LESS: return truth(order < 0);
    case EXPR_AT_MOST: return truth(order <= 0);
    case EXPR_GREATER: return truth(order > 0);
    case EXPR_AT_LEAST: return truth(order >= 0);
    case EXPR_EQUAL: return truth(order == 0);
    default: return truth(order != 0);
    }
}

static Result membership(Evaluator *evaluator, const Expr *expr)
{
    Result member = value_of(evaluator, expr->parts.at[0]), set = value_of(evaluator, expr->parts.at[1]);
    return truth(!set.none && list_has(set.cell.list, member.member));
}

static Result call(Evaluator *evaluator, const Expr *expr)
{
    const Known *outer = evaluator->known, *inner = NULL;
    for (size_t i = 0; i < expr->parts.count; i++) {
        const Variable *parameter = expr->formula->parameters.at[i];
        Known *known = NEW(evaluator->context->arena, Known);
        *known = (Known){parameter, value_of(evaluator, expr->parts.at[i]), inner};
        if (parameter->type.sort == SORT_NUMBER) {
            Wide scale = power_of_ten(parameter->declared->decimals);
            known->value = number_result(fraction_extreme(
                fraction_extreme(known->value.number, fraction(parameter->declared->low, scale), true),
                fraction(parameter->declared->high, scale), false));
        } else if (parameter->type.sort == SORT_BOOL) {
            known->value = truth(known->value.number.numerator != 0);
        }
        inner = known;
    }
    evaluator->known = inner;
    Result result = value_of(evaluator, expr->formula->body);
    evaluator->known = outer;
    return result;
}

void help_with_default(Context *context, const Column *column)
{
    help(context, "to say what a missing row reads as, add to schema.tbl: `%s.%s|default|0`",
         column->table->name, column->name);
}

static Result fail_to_find(Evaluator *evaluator, const Expr *cell)
{
    Context *context = evaluator->context;
    const Column *column = cell->column;
    bool first = !evaluator->failed;
    Result none = fail(evaluator, cell->parts.at[0],
                       format(context->arena, "`%s` has no such row", column->table->name));
    if (first)
        help_with_default(context, column);
    return none;
}

static Result cell(Evaluator *evaluator, const Expr *expr)
{
    const Column *column = expr->column;
    Result row = value_of(evaluator, expr->parts.at[0]);
    if (row.missing && !column->has_default)
        return fail_to_find(evaluator, expr);
    if (row.none)
        return cell_result(column->type, column->default_value, row.missing);
    return cell_result(column->type, column->values[row.member], column->filled[row.member]);
}

static Result lookup(Evaluator *evaluator, const Expr *expr)
{
    const Column *column = expr->column;
    Fraction number = part(evaluator, expr, 0);
    size_t low = 0, high = column->table->row_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(fraction_compare(cell_result(column->type, column->values[middle], true).number, number) <= 0
              ? &low
              : &high) = middle;
    }
    return member_result((Index)low);
}

static Result find(Evaluator *evaluator, const Expr *expr)
{
    const Table *table = expr->type.table;
    int64_t *key = NEW_ARRAY(evaluator->context->arena, int64_t, expr->parts.count);
    bool possible = true;
    for (size_t i = 0; i < expr->parts.count; i++) {
        Result value = value_of(evaluator, expr->parts.at[i]);
        key[i] = value.member;
        if (!is_member(expr->parts.at[i]->type))
            possible = scale_number(value.number, table->key.count ? table->key.at[i]->type->decimals : 0,
                                    &key[i]) &&
                       possible;
    }
    Result row = member_result(!possible          ? NO_INDEX
                               : table->key.count ? find_row_by_numbers(table, key)
                               : key[0] >= 0 && (size_t)key[0] < table->row_count ? (Index)key[0]
                                                                                  : NO_INDEX);
    row.missing = row.none;
    return row;
}

static Result read_creature(Evaluator *evaluator, const Expr *expr)
{
    Result creature = value_of(evaluator, expr->parts.at[0]);
    Index row = expr->parts.count > 1 ? value_of(evaluator, expr->parts.at[1]).member : NO_INDEX;
    return evaluator->failed ? creature
                             : evaluator->creatures->read(evaluator->creatures, expr, creature, row);
}

static Result value_of(Evaluator *evaluator, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_NUMBER: return number_result(expr->number);
    case EXPR_TEXT: return (Result){.number = whole(0), .cell.text = expr->text};
    case EXPR_MEMBER: return member_result(expr->index);
    case EXPR_VARIABLE:
        for (const Known *known = evaluator->known; known; known = known->next)
            if (known->variable == expr->variable)
                return known->value;
        break;
    case EXPR_AND: return truth(part(evaluator, expr, 0).numerator && part(evaluator, expr, 1).numerator);
    case EXPR_OR: return truth(part(evaluator, expr, 0).numerator || part(evaluator, expr, 1).numerator);
    case EXPR_NOT: return truth(!part(evaluator, expr, 0).numerator);
    case EXPR_IN: return membership(evaluator, expr);
    case EXPR_FILLED: return truth(!value_of(evaluator, expr->parts.at[0]).none);
    case EXPR_IF: return value_of(evaluator, expr->parts.at[part(evaluator, expr, 0).numerator ? 1 : 2]);
    case EXPR_CALL: return call(evaluator, expr);
    case EXPR_CELL: return cell(evaluator, expr);
    case EXPR_LOOKUP: return lookup(evaluator, expr);
    case EXPR_FIND: return find(evaluator, expr);
    default:
        if (expr->kind <= EXPR_ROUND)
            return arithmetic(evaluator, expr);
        if (expr->kind <= EXPR_NOT_EQUAL)
            return comparison(evaluator, expr);
        if (expr->kind <= EXPR_WEARS && evaluator->creatures)
            return read_creature(evaluator, expr);
    }
    return fail(evaluator, expr, "only the running game knows this");
}

bool evaluate(Context *context, const Expr *expr, const Known *known, Result *result)
{
    return evaluate_with(context, expr, known, NULL, result);
}

bool evaluate_with(Context *context, const Expr *expr, const Known *known, Creatures *creatures,
                   Result *result)
{
    Evaluator evaluator = {context, known, creatures, false};
    *result = value_of(&evaluator, expr);
    return !evaluator.failed;
}

bool evaluate_for_row(Context *context, const Expr *condition, const Variable *variable, Index row,
                      bool *holds)
{
    Result result;
    bool evaluated = evaluate(context, condition, &(Known){variable, member_result(row), NULL}, &result);
    *holds = result.number.numerator != 0;
    return evaluated;
}

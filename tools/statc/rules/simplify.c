/* Reduces a tree to what a tooltip has to say about it. */
#include "rules/describe.h"
#include "rules/evaluate.h"

/* Past this nobody would read a formula, and writing out arguments could double its size at every call. */
enum { MOST_TERMS_KEPT = 48 };

static Expr *new_node(Arena *arena, Expr model)
{
    Expr *node = NEW(arena, Expr);
    *node = model;
    node->parts = (Exprs){0};
    node->terms = 1;
    node->rolls = model.kind >= EXPR_DICE;
    node->constant = model.kind != EXPR_VARIABLE && model.kind != EXPR_CALL && !node->rolls;
    return node;
}

static void add_part(Arena *arena, Expr *node, Expr *part)
{
    PUSH(arena, node->parts, part);
    node->terms += part->terms;
    node->rolls = node->rolls || part->rolls;
    node->constant = node->constant && part->constant;
}

static Expr *number_node(Arena *arena, Fraction number, Sort sort)
{
    return new_node(arena, (Expr){.kind = EXPR_NUMBER, .number = number, .type.sort = sort});
}

bool is_input(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_VARIABLE: return expr->type.sort != SORT_CREATURE;
    case EXPR_CELL: return is_input(expr->parts.at[0]);
    case EXPR_STACKS:
    case EXPR_WEARS: return expr->parts.at[1]->kind == EXPR_MEMBER || is_input(expr->parts.at[1]);
    default: return expr->kind >= EXPR_STAT && expr->kind <= EXPR_STATE;
    }
}

void collect_inputs(Arena *arena, const Expr *expr, Exprs *inputs)
{
    if (!is_input(expr) && expr->type.sort != SORT_CREATURE) {
        EACH (Expr *const, part, expr->parts)
            collect_inputs(arena, *part, inputs);
        return;
    }
    EACH (Expr *const, known, *inputs)
        if (same_expr(*known, expr))
            return;
    if (inputs->count <= MOST_INPUTS_NAMED)
        PUSH(arena, *inputs, (Expr *)expr);
}

static Expr *only_inputs(Arena *arena, const Expr *expr)
{
    Expr *node = new_node(arena, (Expr){.kind = EXPR_CALL, .type = expr->type});
    Exprs inputs = {0};
    collect_inputs(arena, expr, &inputs);
    EACH (Expr *const, input, inputs)
        add_part(arena, node, *input);
    node->rolls = expr->rolls;
    return node;
}

/* A constant that cannot be worked out is for the lowering to report, if it can be reached. */
static bool constant_value(Arena *arena, const Expr *expr, Result *result)
{
    Context unheard = {.arena = arena};
    return expr->constant && evaluate(&unheard, expr, NULL, result);
}

static Expr *fold(Arena *arena, Expr *node)
{
    Result result;
    if (node->kind == EXPR_ROLL && constant_value(arena, node->parts.at[0], &result))
        return new_node(arena, (Expr){.kind = EXPR_DICE, .dice = result.none ? (Dice){0} : result.cell.dice});
    if (node->kind == EXPR_CHANCE && constant_value(arena, node->parts.at[0], &result) &&
        (result.number.numerator <= 0 || result.number.numerator >= result.number.denominator))
        return number_node(arena, whole(result.number.numerator > 0), SORT_BOOL);
    if (!constant_value(arena, node, &result) || result.missing)
        return node;
    if (is_member(node->type))
        return new_node(arena, (Expr){.kind = EXPR_MEMBER, .type = node->type, .index = result.member});
    return is_numeric(node->type) ? number_node(arena, result.number, node->type.sort) : node;
}

static Expr *as_truth(Arena *arena, Expr *value)
{
    if (value->type.sort == SORT_BOOL)
        return value;
    Expr *node = new_node(arena, (Expr){.kind = EXPR_NOT_EQUAL, .type.sort = SORT_BOOL});
    add_part(arena, node, value);
    add_part(arena, node, number_node(arena, whole(0), SORT_NUMBER));
    return fold(arena, node);
}

static Bounds declared_bounds(const Type *type)
{
    Wide scale = power_of_ten(type->decimals);
    return (Bounds){fraction(type->low, scale), fraction(type->high, scale)};
}

/* A parameter holds its argument within its range. */
static Expr *as_argument(Arena *arena, const Variable *parameter, Expr *value)
{
    if (parameter->type.sort != SORT_NUMBER)
        return parameter->type.sort == SORT_BOOL ? as_truth(arena, value) : value;
    Bounds allowed = declared_bounds(parameter->declared), given;
    bool declared =
        value->kind == EXPR_VARIABLE && value->variable->declared && value->type.sort == SORT_NUMBER;
    if (declared)
        given = declared_bounds(value->variable->declared);
    if ((declared || find_bounds(value, &given)) && fraction_compare(given.low, allowed.low) >= 0 &&
        fraction_compare(given.high, allowed.high) <= 0)
        return value;
    Expr *node = new_node(arena, (Expr){.kind = EXPR_CLAMP});
    add_part(arena, node, value);
    add_part(arena, node, number_node(arena, allowed.low, SORT_NUMBER));
    add_part(arena, node, number_node(arena, allowed.high, SORT_NUMBER));
    return fold(arena, node);
}

static size_t count_appearances(const Expr *tree, const Expr *wanted)
{
    size_t count = tree == wanted;
    EACH (Expr *const, part, tree->parts)
        count += count_appearances(*part, wanted);
    return count;
}

static Expr *write_out_call(const Describer *describer, const Expr *call, const Binding *outer)
{
    Arena *arena = describer->arena;
    const Binding *inner = NULL;
    for (size_t i = 0; i < call->parts.count; i++) {
        const Variable *parameter = call->formula->parameters.at[i];
        Binding *binding = NEW(arena, Binding);
        *binding = (Binding){
            parameter, as_argument(arena, parameter, simplify(describer, call->parts.at[i], outer)), inner};
        inner = binding;
    }
    Expr *body = simplify(describer, call->formula->body, inner);
    /* One roll that is used twice must not read as two rolls. */
    for (; inner; inner = inner->next)
        if (inner->value->rolls && count_appearances(body, inner->value) > 1)
            return only_inputs(arena, body);
    return body;
}

static Expr *settle_choice(Arena *arena, Expr *node)
{
    Expr *const *parts = node->parts.at;
    if (node->kind == EXPR_IF && parts[0]->kind == EXPR_NUMBER)
        return parts[parts[0]->number.numerator ? 1 : 2];
    for (size_t i = 0; (node->kind == EXPR_AND || node->kind == EXPR_OR) && i < 2; i++)
        if (parts[i]->kind == EXPR_NUMBER)
            return as_truth(arena,
                            parts[(parts[i]->number.numerator != 0) == (node->kind == EXPR_OR) ? i : !i]);
    return node;
}

Expr *simplify(const Describer *describer, const Expr *expr, const Binding *bindings)
{
    Arena *arena = describer->arena;
    for (const Binding *binding = bindings; binding && expr->kind == EXPR_VARIABLE; binding = binding->next)
        if (binding->variable == expr->variable)
            return binding->value;
    Expr *node = fold(arena, (Expr *)expr);
    if (node != expr)
        return node;
    if (expr->kind == EXPR_CALL)
        return write_out_call(describer, expr, bindings);
    node = new_node(arena, *expr);
    EACH (Expr *const, part, expr->parts) {
        /* Folding a cell would lose the difference between none and 0. */
        Expr *simple =
            expr->kind == EXPR_FILLED ? new_node(arena, **part) : simplify(describer, *part, bindings);
        if (expr->kind == EXPR_FILLED)
            add_part(arena, simple, simplify(describer, (*part)->parts.at[0], bindings));
        add_part(arena, node, simple);
    }
    node = fold(arena, settle_choice(arena, node));
    return node->terms > MOST_TERMS_KEPT ? only_inputs(arena, node) : node;
}

/* Each of these operators moves one way with each operand, so its bounds lie at the corners. */
static bool combine_bounds(ExprKind kind, Bounds *a, Bounds b)
{
    Bounds first = *a;
    if (kind == EXPR_DIVIDE && b.low.numerator <= 0 && b.high.numerator >= 0)
        return false;
    for (int corner = 0; corner < 4; corner++) {
        Fraction x = corner & 1 ? first.high : first.low, y = corner & 2 ? b.high : b.low;
        Fraction value = kind == EXPR_ADD        ? fraction_add(x, y)
                         : kind == EXPR_SUBTRACT ? fraction_subtract(x, y)
                         : kind == EXPR_MULTIPLY ? fraction_multiply(x, y)
                         : kind == EXPR_DIVIDE   ? fraction_divide(x, y)
                                                 : fraction_extreme(x, y, kind == EXPR_MAX);
        if (!fraction_fits(value))
            return false;
        *a = corner ? (Bounds){fraction_extreme(a->low, value, false), fraction_extreme(a->high, value, true)}
                    : (Bounds){value, value};
    }
    return true;
}

bool find_bounds(const Expr *expr, Bounds *bounds)
{
    Bounds other;
    switch (expr->kind) {
    case EXPR_NUMBER: *bounds = (Bounds){expr->number, expr->number}; return true;
    case EXPR_DICE:
        *bounds = (Bounds){whole((Wide)expr->dice.bonus + expr->dice.count),
                           whole(expr->dice.bonus + (Wide)expr->dice.count * expr->dice.sides)};
        return true;
    case EXPR_NEGATE:
        return find_bounds(expr->parts.at[0], bounds) &&
               combine_bounds(EXPR_MULTIPLY, bounds, (Bounds){whole(-1), whole(-1)});
    case EXPR_ROUND:
        if (!find_bounds(expr->parts.at[0], &other))
            return false;
        *bounds =
            (Bounds){fraction_round(other.low, expr->rounding), fraction_round(other.high, expr->rounding)};
        return fraction_fits(bounds->low) && fraction_fits(bounds->high);
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
    case EXPR_DIVIDE:
    case EXPR_MIN:
    case EXPR_MAX:
    case EXPR_CLAMP: break;
    default: return false;
    }
    bool found = find_bounds(expr->parts.at[0], bounds);
    for (size_t i = 1; found && i < expr->parts.count; i++) {
        ExprKind kind = expr->kind != EXPR_CLAMP ? expr->kind : i == 1 ? EXPR_MAX : EXPR_MIN;
        found = find_bounds(expr->parts.at[i], &other) && combine_bounds(kind, bounds, other);
    }
    return found;
}

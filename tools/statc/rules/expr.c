#include "rules/expr.h"

bool same_type(ValueType a, ValueType b)
{
    return (is_numeric(a) && is_numeric(b)) ||
           (a.sort == b.sort && a.table == b.table && a.enumeration == b.enumeration);
}

bool value_type_of(const Type *type, ValueType *value)
{
    *value = (ValueType){.table = type->table, .enumeration = type->enumeration};
    switch (type->kind) {
    case TYPE_NUMBER:
    case TYPE_CHAR: value->sort = SORT_NUMBER; return true;
    case TYPE_BOOL: value->sort = SORT_BOOL; return true;
    case TYPE_ROW: value->sort = SORT_ROW; return true;
    case TYPE_ENUM: value->sort = SORT_ENUM; return true;
    case TYPE_DICE: value->sort = SORT_DICE; return true;
    case TYPE_TEXT:
    case TYPE_SYMBOL:
    case TYPE_SOURCE: value->sort = SORT_TEXT; return true;
    case TYPE_LIST:
    case TYPE_SET:
        *value = (ValueType){SORT_SET, type->element->table, type->element->enumeration};
        return value->table || value->enumeration;
    default: return false;
    }
}

size_t member_count(ValueType type)
{
    return type.table ? type.table->row_count : type.enumeration->values.count;
}

const char *member_name(Arena *arena, ValueType type, Index member)
{
    if (member == NO_INDEX)
        return "none";
    return type.table ? row_label(arena, type.table, member) : type.enumeration->values.at[member].text;
}

const char *describe_type(Arena *arena, ValueType type)
{
    switch (type.sort) {
    case SORT_NUMBER: return "a number";
    case SORT_BOOL: return "a condition";
    case SORT_ROW: return format(arena, "a row of `%s`", type.table->name);
    case SORT_ENUM:
        return format(arena, "a value of `%s.%s`",
                      type.enumeration->table ? type.enumeration->table->name : "kinds",
                      type.enumeration->name);
    case SORT_CREATURE: return "a creature";
    case SORT_SET: return "a set";
    case SORT_DICE: return "dice";
    default: return "text";
    }
}

bool same_expr(const Expr *a, const Expr *b)
{
    if (a->kind != b->kind || a->terms != b->terms || a->rolls || b->rolls || a->index != b->index ||
        a->variable != b->variable || a->column != b->column || a->formula != b->formula ||
        a->rounding != b->rounding || a->text != b->text || a->number.numerator != b->number.numerator ||
        a->number.denominator != b->number.denominator || !same_type(a->type, b->type) ||
        a->parts.count != b->parts.count)
        return false;
    for (size_t i = 0; i < a->parts.count; i++)
        if (!same_expr(a->parts.at[i], b->parts.at[i]))
            return false;
    return true;
}

void walk_expr(Visitor *visitor, const Expr *expr)
{
    if (!expr)
        return;
    visitor->visit(visitor, expr);
    EACH (Expr *const, part, expr->parts)
        walk_expr(visitor, *part);
    if (expr->kind == EXPR_CALL)
        walk_expr(visitor, expr->formula->body);
}

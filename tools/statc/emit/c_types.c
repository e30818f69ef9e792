/* Literals and casts. */
#include "emit/printer.h"

CType type_for(Range range)
{
    return within(range, INT16_MIN, INT16_MAX)   ? C_INT
           : within(range, 0, UINT16_MAX)        ? C_UNSIGNED
           : within(range, INT32_MIN, INT32_MAX) ? C_INT32
                                                 : C_INT64;
}

CType signed_type_for(Range range)
{
    return type_for(hull(range, point(-1)));
}

const char *type_name(CType type)
{
    static const char *const names[] = {"int", "unsigned", "int32_t", "int64_t"};
    return names[type];
}

Printed literal(Arena *arena, Wide value, CType type)
{
    static const char *const patterns[] = {"%s%s", "%s%su", "%sINT32_C(%s)", "%sINT64_C(%s)"};
    CType needed = type == C_UNSIGNED ? type : signed_type_for(point(value));
    /* The lowest value of a type has no literal. */
    bool is_lowest = signed_type_for(point(-value)) > needed && needed != C_UNSIGNED;
    const char *text =
        format(arena, patterns[needed], value < 0 ? "-" : "", wide_text(arena, wide_abs(value + is_lowest)));
    return (Printed){.range = point(value),
                     .text = is_lowest ? format(arena, "(%s - 1)", text) : text,
                     .precedence = BINDS_UNARY,
                     .type = needed,
                     .is_literal = true};
}

const char *literal_text(Arena *arena, Wide value)
{
    return literal(arena, value, C_INT).text;
}

const char *binding(Arena *arena, Printed value, Precedence least)
{
    return value.precedence >= least ? value.text : format(arena, "(%s)", value.text);
}

Printed cast(Arena *arena, Printed value, CType type)
{
    const char *uncast = value.uncast ? value.uncast : binding(arena, value, BINDS_UNARY);
    bool keeps_value = !(value.may_be_unsigned && value.range.low < 0);
    return (Printed){.range = value.range,
                     .text = format(arena, "(%s)%s", type_name(type), uncast),
                     .uncast = keeps_value ? uncast : NULL,
                     .precedence = BINDS_UNARY,
                     .type = type};
}

/* A uint16_t becomes signed or unsigned by the width of `int`, so it is always cast. */
Printed stored(Arena *arena, const char *text, const Storage *storage, Range range)
{
    bool is_unsigned = storage->range.low == 0;
    Printed value = {
        .range = range, .text = text, .precedence = BINDS_UNARY, .type = type_for(storage->range)};
    value.may_be_unsigned = is_unsigned && storage->bytes == 1;
    return is_unsigned && storage->bytes > 1 ? cast(arena, value, type_for(range)) : value;
}

Printed with_true_sign(Arena *arena, Printed value)
{
    return value.may_be_unsigned ? cast(arena, value, value.type) : value;
}

Printed converted(Arena *arena, Printed value, CType type)
{
    if (value.type == type)
        return value;
    if (value.is_literal)
        return literal(arena, value.range.low, type);
    if (value.type < type && value.range.low < 0)
        value = with_true_sign(arena, value);
    return value.type > type || value.type == C_UNSIGNED || type == C_UNSIGNED ? cast(arena, value, type)
                                                                               : value;
}

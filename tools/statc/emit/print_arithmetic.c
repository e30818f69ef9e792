/* Prints operators, each in the narrowest type that holds its operands and its result. */
#include "emit/printer.h"

static const struct {
    const char *sign;
    Precedence precedence;
} operators[] = {
    [IR_ADD] = {"+", BINDS_SUM},
    [IR_SUBTRACT] = {"-", BINDS_SUM},
    [IR_MULTIPLY] = {"*", BINDS_PRODUCT},
    [IR_QUOTIENT] = {"/", BINDS_PRODUCT},
    [IR_REMAINDER] = {"%", BINDS_PRODUCT},
    [IR_LESS] = {"<", BINDS_COMPARISON},
    [IR_AT_MOST] = {"<=", BINDS_COMPARISON},
    [IR_GREATER] = {">", BINDS_COMPARISON},
    [IR_AT_LEAST] = {">=", BINDS_COMPARISON},
    [IR_EQUAL] = {"==", BINDS_COMPARISON},
    [IR_NOT_EQUAL] = {"!=", BINDS_COMPARISON},
    [IR_AND] = {"&&", BINDS_AND},
    [IR_OR] = {"||", BINDS_OR},
};

static const Ir *inlined(const Ir *ir)
{
    return ir->kind == IR_LOCAL && is_inlined(ir->local) ? inlined(ir->local->definition) : ir;
}

/* Adds the brackets that compilers ask for, as well as those that C needs. */
static Printed joined(Arena *arena, const Ir *ir, Printed a, Printed b, CType type)
{
    Precedence own = operators[ir->kind].precedence;
    Precedence left = own == BINDS_COMPARISON                        ? BINDS_SHIFT
                      : own == BINDS_OR && a.precedence == BINDS_AND ? BINDS_COMPARISON
                                                                     : own;
    Precedence right = own == BINDS_OR ? BINDS_COMPARISON : own + 1;
    return (Printed){.range = ir->range,
                     .text = format(arena, "%s %s %s", binding(arena, a, left), operators[ir->kind].sign,
                                    binding(arena, b, right)),
                     .precedence = own,
                     .type = type,
                     .may_be_unsigned =
                         own >= BINDS_SUM && type != C_UNSIGNED && (a.may_be_unsigned || b.may_be_unsigned)};
}

/* Narrowing an operand that is wide already would cost a cast and gain little. */
static CType no_narrower_than(CType type, Printed a, Printed b)
{
    CType widest = a.type > b.type ? a.type : b.type;
    return widest > type && widest >= C_INT32 ? widest : type;
}

static Printed negated(Arena *arena, Printed value, Range range, CType type)
{
    /* cc65 negates a uint8_t in 8 bits. */
    value = converted(arena, with_true_sign(arena, value), type);
    if (value.type != type)
        value = cast(arena, value, type);
    return (Printed){
        .range = range,
        .text = format(arena, *value.text == '-' ? "-(%s)" : "-%s", binding(arena, value, BINDS_UNARY)),
        .precedence = BINDS_UNARY,
        .type = type};
}

static bool wraps_well(const Ir *ir)
{
    return ir->kind >= IR_ADD && ir->kind <= IR_MULTIPLY;
}

static bool has_wide_product(const Ir *ir)
{
    ir = inlined(ir);
    return wraps_well(ir) && ((ir->kind == IR_MULTIPLY && type_for(ir->range) >= C_INT32) ||
                              has_wide_product(ir->parts.at[0]) || has_wide_product(ir->parts.at[1]));
}

/* Unsigned sums and products wrap, so only their last result has to fit. That saves a 32-bit multiplication.
 */
static Printed print_wrapping(Printer *printer, const Ir *ir)
{
    Arena *arena = printer->arena;
    ir = inlined(ir);
    if (wraps_well(ir)) {
        Printed a = print_wrapping(printer, ir->parts.at[0]), b = print_wrapping(printer, ir->parts.at[1]);
        return joined(arena, ir, a, b, C_UNSIGNED);
    }
    Printed value = print_expression(printer, ir);
    return within(value.range, 0, UINT16_MAX) ? converted(arena, value, C_UNSIGNED)
                                              : cast(arena, value, C_UNSIGNED);
}

static const char *divide_macro(Emitter *emitter, bool is_wide)
{
    const char *name;
    if (!is_new_helper(emitter, is_wide ? "SC_DIVIDE_WIDE" : "SC_DIVIDE", &name))
        return name;
    PUT_PATTERN(&emitter->helpers,
                is_wide ? "\n/* n / d as n * m >> s, which is exact for each n that it is given. It takes a "
                          "32-bit product, and\n"
                          " * with no multiplier that costs more than dividing. */\n"
                          "#if defined(__CC65__) || defined(__SDCC)\n"
                          "#define $0(n, d, m, s) ((int)((unsigned)(n) / d##u))\n"
                          "#else\n"
                          "#define $0(n, d, m, s) ((int)((uint32_t)(n) * UINT32_C(m) >> s))\n"
                          "#endif\n"
                        : "\n/* n / d as n * m >> s, which is exact for each n that it is given. */\n"
                          "#define $0(n, d, m, s) ((int)((unsigned)(n) * m##u >> s))\n",
                name);
    return name;
}

static bool is_power_of_two(Printed value)
{
    return value.is_literal && value.range.low > 0 && !(value.range.low & (value.range.low - 1));
}

static Printed print_wide_product(Printer *printer, const Ir *ir, Printed a, Printed b)
{
    const char *name;
    if (is_new_helper(printer->emitter, "SC_TIMES", &name))
        PUT_PATTERN(&printer->emitter->helpers,
                    "\n/* A 32-bit product of 16-bit numbers. sdcc 4.2's routine for signed ones is wrong on "
                    "a Z80. */\n"
                    "#ifdef __SDCC\n"
                    "#define $0(a, b) ((int32_t)((uint32_t)(int)(a) * (uint32_t)(int)(b)))\n"
                    "#else\n"
                    "#define $0(a, b) ((int32_t)(a) * (b))\n"
                    "#endif\n",
                    name);
    return (Printed){.range = ir->range,
                     .text = format(printer->arena, "%s(%s, %s)", name, a.text, b.text),
                     .precedence = BINDS_UNARY,
                     .type = C_INT32};
}

static Printed print_by_reciprocal(Printer *printer, const Ir *ir, Printed dividend)
{
    Reciprocal reciprocal = ir->reciprocal;
    const char *macro =
        divide_macro(printer->emitter, ir->parts.at[0]->range.high * reciprocal.multiplier > UINT16_MAX);
    return (Printed){.range = ir->range,
                     .text = format(printer->arena, "%s(%s, %s, %lu, %d)", macro,
                                    dividend.uncast ? dividend.uncast : dividend.text,
                                    wide_text(printer->arena, ir->parts.at[1]->range.low),
                                    (unsigned long)reciprocal.multiplier, reciprocal.shift),
                     .precedence = BINDS_UNARY};
}

static Printed print_shift(Arena *arena, const Ir *ir, Printed dividend)
{
    int shift = 0;
    while ((Wide)1 << shift < ir->parts.at[1]->range.low)
        shift++;
    return (Printed){.range = ir->range,
                     .text = format(arena, "%s >> %d", binding(arena, dividend, BINDS_PRODUCT), shift),
                     .precedence = BINDS_SHIFT,
                     .type = dividend.type,
                     .may_be_unsigned = dividend.may_be_unsigned};
}

Printed print_arithmetic(Printer *printer, const Ir *ir)
{
    Arena *arena = printer->arena;
    if (within(ir->range, 0, UINT16_MAX) && has_wide_product(ir))
        return print_wrapping(printer, ir);
    Printed a = print_expression(printer, ir->parts.at[0]);
    if (ir->kind == IR_NEGATE)
        return negated(arena, a, ir->range, signed_type_for(hull(a.range, ir->range)));
    Printed b = print_expression(printer, ir->parts.at[1]);
    if (ir->kind == IR_QUOTIENT && ir->reciprocal.multiplier)
        return print_by_reciprocal(printer, ir, a);
    CType type = type_for(hull(ir->range, hull(a.range, b.range)));
    if (ir->kind <= IR_SUBTRACT)
        type = no_narrower_than(type, a, b);
    a = converted(arena, a, type);
    b = converted(arena, b, type);
    if (ir->kind == IR_MULTIPLY && type == C_INT32 && type_for(hull(a.range, b.range)) == C_INT &&
        !is_power_of_two(a) && !is_power_of_two(b))
        return print_wide_product(printer, ir, a, b);
    if (ir->kind == IR_QUOTIENT && is_power_of_two(b))
        return print_shift(arena, ir, a.type == type ? a : cast(arena, a, type));
    if (a.type != type && b.type != type)
        *(a.is_literal ? &b : &a) = cast(arena, a.is_literal ? b : a, type);
    return joined(arena, ir, a, b, type);
}

/* Gives two values types in which they compare, or stand in for each other. */
static CType reconcile(Arena *arena, Printed *a, Printed *b)
{
    Range both = hull(a->range, b->range);
    CType type = no_narrower_than(type_for(both), *a, *b);
    *a = converted(arena, both.low < 0 ? with_true_sign(arena, *a) : *a, type);
    *b = converted(arena, both.low < 0 ? with_true_sign(arena, *b) : *b, type);
    return type;
}

static Printed print_choice(Printer *printer, const Ir *ir)
{
    Arena *arena = printer->arena;
    Printed condition = print_expression(printer, ir->parts.at[0]), arms[2];
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        arms[i] = print_expression(printer, ir->parts.at[i + 1]);
        /* C++ warns of a choice between an enum constant and a number. */
        if (inlined(ir->parts.at[i + 1])->kind == IR_MEMBER)
            arms[i].text =
                format(arena, "(%s)%s", value_type_name(printer->emitter, ir->type, ir->range), arms[i].text);
    }
    CType type = is_numeric(ir->type) ? reconcile(arena, &arms[0], &arms[1]) : C_INT;
    /* cc65 can give a choice the type of its narrower arm. */
    for (size_t i = 0; i < COUNT_OF(arms); i++)
        if (arms[i].type != type)
            arms[i] = cast(arena, arms[i], type);
    return (Printed){.range = ir->range,
                     .text = format(arena, "%s ? %s : %s", binding(arena, condition, BINDS_OR),
                                    binding(arena, arms[0], BINDS_OR), arms[1].text),
                     .precedence = BINDS_CHOICE,
                     .type = type,
                     .may_be_unsigned = arms[0].may_be_unsigned || arms[1].may_be_unsigned};
}

Printed print_logic(Printer *printer, const Ir *ir)
{
    Arena *arena = printer->arena;
    if (ir->kind == IR_SELECT)
        return print_choice(printer, ir);
    Printed a = print_expression(printer, ir->parts.at[0]);
    if (ir->kind == IR_NOT)
        return (Printed){.range = ir->range,
                         .text = format(arena, "!%s", binding(arena, a, BINDS_UNARY)),
                         .precedence = BINDS_COMPARISON};
    Printed b = print_expression(printer, ir->parts.at[1]);
    if (ir->kind < IR_AND && is_numeric(ir->parts.at[0]->type))
        reconcile(arena, &a, &b);
    return joined(arena, ir, a, b, C_INT);
}

/* Starts and finishes functions, and lowers the ones that are a single formula. */
#include "lower/lowerer.h"

Lowerer start_function(Context *context, Program *program, Function *function, Span span)
{
    Wide most = program->rules->pack->max_bits == 32 ? INT32_MAX : INT64_MAX;
    return (Lowerer){.build = {context->arena, function, &function->block, span, most},
                     .context = context,
                     .rules = program->rules,
                     .program = program};
}

void bind(Lowerer *lowerer, const Variable *variable, Lowered value)
{
    Binding *binding = NEW(lowerer->build.arena, Binding);
    *binding = (Binding){value, variable, lowerer->bindings};
    lowerer->bindings = binding;
}

Local *add_parameter(Lowerer *lowerer, const Variable *variable)
{
    Builder *builder = &lowerer->build;
    const Type *declared = variable->declared;
    bool ranged = declared && variable->type.sort == SORT_NUMBER;
    Wide scale = power_of_ten(ranged ? declared->decimals : 0);
    Range range =
        ranged ? (Range){declared->low, declared->high} : (Range){0, variable->type.sort == SORT_BOOL};
    const char *name =
        scale > 1 ? format(builder->arena, "%s_x%s", variable->name, wide_text(builder->arena, scale))
                  : variable->name;
    Local *local = new_local(builder, name, variable->type, range);
    local->is_parameter = true;
    local->clamp_on_entry = declared && is_numeric(variable->type);
    builder->function->parameter_count++;
    const Ir *ir = ir_local(builder, local, range);
    bind(
        lowerer, variable,
        is_numeric(variable->type)
            ? lowered_number(exact_scaled(builder, ir, scale))
            : (Lowered){.ir = ir, .optional = declared && declared->optional, .unchecked = declared != NULL});
    return local;
}

bool lowering_error(Lowerer *lowerer, Span span, const char *problem)
{
    bool first = !lowerer->failed;
    if (first)
        error_at(lowerer->context, span, "%s", problem);
    lowerer->failed = true;
    return first;
}

const char *bounds_text(Lowerer *lowerer, Exact value)
{
    Arena *arena = lowerer->build.arena;
    Fraction low, high;
    exact_bounds(&lowerer->build, value, &low, &high);
    if (!fraction_fits(low) || !fraction_fits(high) ||
        !within(value.numerator->range, 1 - RANGE_CEILING, RANGE_CEILING - 1))
        return "past 120 bits";
    return format(arena, "from %s to %s", fraction_text(arena, low), fraction_text(arena, high));
}

bool finish_function(Lowerer *lowerer)
{
    Context *context = lowerer->context;
    int bits = lowerer->rules->pack->max_bits;
    prune(lowerer->build.function);
    const Ir *wide = find_overflow(lowerer->build.function, lowerer->build.most);
    if (wide &&
        lowering_error(lowerer, wide->span,
                       format(context->arena, "this takes more than %d bits: as a whole number it runs %s",
                              bits, bounds_text(lowerer, exact_integer(wide))))) {
        help(context, "give what it reads a smaller `min` and `max` or range, or round part of it sooner");
        if (bits == 32 && within(wide->range, -INT64_MAX, INT64_MAX))
            help(context, "to allow 64 bits, add to schema.tbl: `*|max_bits|64`");
    }
    if (!lowerer->failed)
        separate_choices(&lowerer->build);
    return !lowerer->failed;
}

static Lowerer start_formula(Context *context, Program *program, Function *function, const Formula *formula)
{
    Lowerer lowerer = start_function(context, program, function, formula->source.span);
    EACH (Variable *const, parameter, formula->parameters)
        add_parameter(&lowerer, *parameter);
    return lowerer;
}

static void lower_formula(Context *context, Program *program, Function *function, const Formula *formula)
{
    Lowerer lowerer = start_formula(context, program, function, formula);
    Builder *builder = &lowerer.build;
    Lowered value = lower_expr(&lowerer, formula->body);
    const Ir *result = value.ir;
    if (!result) {
        Exact number = exact_flatten(builder, value.number);
        function->decimals = number.denominator ? -1 : decimals_for(number.divisor);
        Wide scale = function->decimals > 36 ? RANGE_CEILING : power_of_ten(function->decimals);
        result = function->decimals < 0 ? number.numerator
                                        : ir_scale(builder, number.numerator, scale / number.divisor);
    }
    PUSH(builder->arena, function->results, result);
    finish_function(&lowerer);
}

/* Weights only compare with each other, so their common divisor can be left out. */
static void lower_weight(Context *context, Program *program, Function *function, const Draw *draw)
{
    Lowerer lowerer = start_formula(context, program, function, draw->weight);
    Builder *builder = &lowerer.build;
    Exact weight = exact_flatten(builder, lower_number(&lowerer, draw->weight->body));
    const Ir *result = ir_extreme(builder, weight.numerator, ir_constant(builder, 0), true);
    Wide total = saturated_product(result->range.high, (Wide)draw->table->row_count);
    if (weight.denominator &&
        lowering_error(&lowerer, builder->span, "a weight cannot divide by something that varies"))
        help(context, "scale it up and round it, as in `floor(1000 * a / b)`");
    if (total > UINT32_MAX &&
        lowering_error(&lowerer, builder->span,
                       format(builder->arena, "these weights can add up to %s, which takes more than 32 bits",
                              wide_text(builder->arena, total))))
        help(context, "divide them all by the same number and round, which keeps their proportions");
    PUSH(builder->arena, function->results, result);
    finish_function(&lowerer);
}

void lower_formulas(Context *context, Program *program)
{
    const Rules *rules = program->rules;
    program->formulas = NEW_ARRAY(context->arena, Function, rules->formula_count);
    program->weights = NEW_ARRAY(context->arena, Function, rules->draws.count);
    for (size_t i = 0; i < rules->formula_count; i++)
        if (rules->formulas[i].body)
            lower_formula(context, program, &program->formulas[i], &rules->formulas[i]);
    for (size_t i = 0; i < rules->draws.count; i++)
        lower_weight(context, program, &program->weights[i], &rules->draws.at[i]);
}

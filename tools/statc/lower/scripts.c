/* Lowers steps, and the tests that let an action start. */
#include "lower/lowerer.h"

typedef struct {
    Lowerer lowerer;
    const Script *script;
    Locals unsettled; /* the creatures whose meters' maxes this step may have moved */
} ScriptLowerer;

static const Range any_argument = {-INT32_MAX, INT32_MAX};

static const Ir *argument(Builder *builder, ValueType type, size_t position)
{
    Ir *ir = ir_new(builder, IR_ARGUMENT, is_numeric(type) ? any_argument : point(0), NULL, NULL);
    ir->type = type;
    ir->index = (Index)position;
    return ir;
}

static void bind_argument(Lowerer *lowerer, const Variable *parameter, size_t position)
{
    Builder *builder = &lowerer->build;
    const Type *declared = parameter->declared;
    const Ir *given = argument(builder, parameter->type, position);
    Lowered value = {.ir = given, .optional = declared->optional};
    if (parameter->type.sort == SORT_BOOL) {
        value = lowered_integer(ir_compare_to(builder, IR_NOT_EQUAL, given, 0));
    } else if (parameter->type.sort == SORT_NUMBER) {
        if (!within((Range){declared->low, declared->high}, any_argument.low, any_argument.high))
            lowering_error(lowerer, parameter->span, "an action's parameter is limited to 32 bits");
        /* The game may pass the one value that has no opposite, so the lower test must stay. */
        Ir *open = ir_new(builder, IR_LESS, (Range){0, 1}, given, ir_constant(builder, declared->low));
        const Ir *held = ir_select(builder, open, open->parts.at[1],
                                   ir_extreme(builder, given, ir_constant(builder, declared->high), false));
        value = lowered_number(exact_scaled(builder,
                                            ir_narrow(builder, held, (Range){declared->low, declared->high}),
                                            power_of_ten(declared->decimals)));
    }
    bind(lowerer, parameter, keep_value(lowerer, pin, parameter->name, value));
}

static Range lost_range(const Program *program)
{
    Range lost = {1, 1};
    for (size_t i = 0; i < program->rules->meter_count; i++)
        if (program->rules->meters[i].vital)
            lost.high = wide_max(lost.high, program->meters[i].high);
    return lost;
}

static void bind_variables(Lowerer *lowerer, const Variables *variables)
{
    for (size_t i = 0; i < variables->count; i++) {
        const Variable *variable = variables->at[i];
        if (variable->declared) {
            bind_argument(lowerer, variable, i - 2);
            continue;
        }
        Local *local = add_parameter(lowerer, variable);
        if (variable->type.sort == SORT_CREATURE)
            continue;
        local->range = lost_range(lowerer->program);
        bind(lowerer, variable, lowered_integer(ir_local(&lowerer->build, local, local->range)));
    }
}

static void unsettle(ScriptLowerer *state, Local *creature)
{
    EACH (Local *, known, state->unsettled)
        if (*known == creature)
            return;
    PUSH(state->lowerer.build.arena, state->unsettled, creature);
}

/* The amount is cut to the room there is before it is added, so no sum can overflow. */
static const Ir *changed_value(Lowerer *lowerer, const Statement *statement, Range limits)
{
    Builder *builder = &lowerer->build;
    const Ir *amount = lower_floored(lowerer, statement->value);
    const Ir *low = ir_constant(builder, limits.low), *high = ir_constant(builder, limits.high);
    /* A meter's setter holds any int within the limits itself. */
    bool is_meter = statement->subject->kind != EXPR_BASE && statement->subject->kind != EXPR_STATE;
    builder->span = statement->span;
    if (statement->kind == DO_SET)
        return is_meter && within(amount->range, -INT16_MAX, INT16_MAX)
                   ? amount
                   : ir_clamp(builder, amount, low, high);
    const Ir *now = lower_number(lowerer, statement->subject).numerator;
    bool up = statement->kind == DO_ADD;
    amount = ir_extreme(builder, amount, ir_constant(builder, 0), true);
    const Ir *changed = (up ? ir_add : ir_subtract)(builder, now, amount);
    if (is_meter && within(changed->range, -INT16_MAX, INT16_MAX))
        return changed;
    if (within(changed->range, -builder->most, builder->most))
        return ir_extreme(builder, changed, up ? high : low, !up);
    amount = share(builder, "amount", amount);
    const Ir *edge = (up ? ir_subtract : ir_add)(builder, up ? high : low, amount);
    changed = ir_narrow(builder, (up ? ir_add : ir_subtract)(builder, now, amount), limits);
    return ir_select(builder, ir_compare(builder, up ? IR_GREATER : IR_LESS, now, edge), up ? high : low,
                     changed);
}

static void lower_change(ScriptLowerer *state, const Statement *statement)
{
    Lowerer *lowerer = &state->lowerer;
    const Program *program = lowerer->program;
    const Expr *subject = statement->subject;
    Index index = subject->index;
    Local *creature = lower_expr(lowerer, subject->parts.at[0]).ir->local;
    OpKind kind = subject->kind == EXPR_BASE    ? OP_PUT_BASE
                  : subject->kind == EXPR_STATE ? OP_PUT_STATE
                                                : OP_PUT_METER;
    Range limits = kind == OP_PUT_BASE    ? program->stats[index].base
                   : kind == OP_PUT_STATE ? program->states
                                          : hull(program->meters[index], point(0));
    if (program
            ->refresh[kind == OP_PUT_BASE    ? INPUT_BASE
                      : kind == OP_PUT_STATE ? INPUT_SLOT
                                             : INPUT_METER][index]
            .moves_max)
        unsettle(state, creature);
    if (kind == OP_PUT_METER && lowerer->rules->meters[index].vital && statement->kind != DO_ADD &&
        state->script->on <= ON_EACH && creature->index > 0 && has_scripts(lowerer->rules, ON_HURT)) {
        kind = OP_HARM;
        lowerer->build.function->locals.at[0]->uses++; /* the attacker */
    }
    const Ir *value = changed_value(lowerer, statement, limits);
    add_op(&lowerer->build, kind, creature, value)->index = index;
}

static void lower_effect_change(ScriptLowerer *state, const Statement *statement)
{
    Lowerer *lowerer = &state->lowerer;
    Builder *builder = &lowerer->build;
    Local *creature = lower_expr(lowerer, statement->subject).ir->local;
    Lowered effect = keep_value(lowerer, share, "effect", lower_expr(lowerer, statement->value));
    const Ir *turns =
        statement->turns ? share(builder, "turns", lower_floored(lowerer, statement->turns)) : NULL;
    const Ir *wanted =
        effect.ir->type.table->row_count ? is_present(lowerer, effect) : ir_constant(builder, 0);
    Branch branch;
    enter_branch(lowerer, &branch, NULL);
    Op *op = add_op(builder, statement->kind == DO_APPLY ? OP_APPLY : OP_REMOVE, creature, effect.ir);
    if (turns) {
        wanted = ir_logic(builder, IR_AND, wanted, ir_compare_to(builder, IR_GREATER, turns, 0));
        turns = ir_narrow(builder, ir_extreme(builder, turns, ir_constant(builder, UINT8_MAX), false),
                          (Range){1, UINT8_MAX});
        PUSH(builder->arena, op->values, turns);
        lowerer->program->longest_apply = wide_max(lowerer->program->longest_apply, turns->range.high);
    }
    leave_branch(lowerer, &branch);
    add_if(builder, wanted, branch.block, (Block){0});
    unsettle(state, creature);
}

static void lower_game_call(Lowerer *lowerer, const Statement *statement)
{
    Irs arguments = {0};
    EACH (Expr *const, written, statement->arguments) {
        const Ir *value = is_numeric((*written)->type) ? lower_floored(lowerer, *written)
                                                       : lower_expr(lowerer, *written).ir;
        PUSH(lowerer->build.arena, arguments, value);
    }
    Op *op = add_op(&lowerer->build, OP_CALL, NULL, NULL);
    op->index = statement->function;
    op->values = arguments;
}

static void settle(ScriptLowerer *state)
{
    EACH (Local *, creature, state->unsettled)
        add_op(&state->lowerer.build, OP_SETTLE, *creature, NULL);
    state->unsettled.count = 0;
}

static void lower_stop(ScriptLowerer *state, const Statement *statement)
{
    Lowerer *lowerer = &state->lowerer;
    Builder *builder = &lowerer->build;
    Lowered row = statement->value ? lower_expr(lowerer, statement->value) : (Lowered){0};
    if (row.ir && (state->unsettled.count || row.ir->kind != IR_LOCAL))
        row = keep_value(lowerer, pin, "outcome", row);
    settle(state);
    if (row.ir || statement->outcome) {
        Branch branch;
        enter_branch(lowerer, &branch, NULL);
        add_op(builder, OP_OUTCOME, NULL, row.ir)->index = statement->outcome;
        leave_branch(lowerer, &branch);
        add_if(builder, is_present(lowerer, row), branch.block, (Block){0});
    }
    add_op(builder, OP_RETURN, NULL, NULL);
}

static void lower_statement(ScriptLowerer *state, const Statement *statement)
{
    Lowerer *lowerer = &state->lowerer;
    lowerer->build.span = statement->span;
    switch (statement->kind) {
    case DO_LET:
        bind(lowerer, statement->variable,
             keep_value(lowerer, pin, statement->variable->name, lower_expr(lowerer, statement->value)));
        return;
    case DO_APPLY:
    case DO_REMOVE: lower_effect_change(state, statement); break;
    case DO_CALL: lower_game_call(lowerer, statement); break;
    case DO_STOP: lower_stop(state, statement); break;
    default: lower_change(state, statement);
    }
    /* What the row's `if` showed may no longer hold. */
    lowerer->facts = NULL;
}

/* True if no later step can run. */
static bool lower_step(ScriptLowerer *state, const Step *step)
{
    Lowerer *lowerer = &state->lowerer;
    Builder *builder = &lowerer->build;
    size_t first = builder->block->count;
    Condition condition = step->condition ? lower_condition(lowerer, step->condition)
                                          : (Condition){.ir = ir_constant(builder, 1)};
    const Binding *outer_bindings = lowerer->bindings;
    Branch branch;
    enter_branch(lowerer, &branch, condition.if_true);
    EACH (const Statement, statement, step->statements)
        if (!is_exactly(condition.ir, 0))
            lower_statement(state, statement);
    settle(state);
    leave_branch(lowerer, &branch);
    if (step->condition)
        lowerer->bindings = outer_bindings;
    add_if(builder, condition.ir, branch.block, (Block){0});
    if (first < builder->block->count)
        builder->block->at[first].comment =
            step->condition
                ? format(builder->arena, "if %s: %s", step->written_if.text, step->written_do.text)
                : step->written_do.text;
    return is_exactly(condition.ir, 1) && ends_with_stop(step);
}

static void lower_script(Context *context, Program *program, ScriptCode *code)
{
    const Script *script = code->script;
    ScriptLowerer state = {
        .lowerer = start_function(context, program, &code->function, row_span(script->table, script->row)),
        .script = script};
    bind_variables(&state.lowerer, &script->variables);
    Lowerer *lowerer = &state.lowerer;
    bool any_failed = false, stopped = false;
    for (size_t i = 0; i < script->steps.count && !stopped; i++) {
        const Lowerer before = *lowerer;
        stopped = lower_step(&state, &script->steps.at[i]);
        any_failed = any_failed || lowerer->failed;
        /* Only through a `let` can one row's error spoil the ranges of the next. */
        if (lowerer->bindings == before.bindings)
            lowerer->failed = before.failed;
    }
    lowerer->failed = any_failed;
    finish_function(lowerer);
}

static void refuse_if(Lowerer *lowerer, const Ir *condition, Refusal reason)
{
    Branch branch;
    enter_branch(lowerer, &branch, NULL);
    add_op(&lowerer->build, OP_REFUSE, NULL, NULL)->index = reason;
    leave_branch(lowerer, &branch);
    add_if(&lowerer->build, condition, branch.block, (Block){0});
}

static void refuse_unknown_member(Lowerer *lowerer, const Variable *parameter, size_t position)
{
    Builder *builder = &lowerer->build;
    const Ir *given = argument(builder, (ValueType){.sort = SORT_NUMBER}, position);
    size_t count = id_count(parameter->type.table, parameter->type.enumeration);
    const Ir *unknown = ir_logic(builder, IR_OR, ir_compare_to(builder, IR_LESS, given, 0),
                                 ir_compare_to(builder, IR_AT_LEAST, given, (Wide)count));
    if (count > member_count(parameter->type)) {
        const Ir *exists =
            ir_new(builder, IR_EXISTS, (Range){0, 1}, argument(builder, parameter->type, position), NULL);
        unknown = ir_logic(builder, IR_OR, unknown, ir_not(builder, exists));
    }
    if (parameter->declared->optional)
        unknown =
            ir_logic(builder, IR_AND, unknown,
                     ir_compare_to(builder, IR_NOT_EQUAL, given, count > UINT16_MAX ? -1 : none_id(count)));
    refuse_if(lowerer, unknown, REFUSE_INVALID);
}

static void lower_action(Context *context, Program *program, Index row)
{
    const Action *action = &program->rules->actions[row];
    ActionCode *code = &program->actions[row];
    Lowerer lowerer = start_function(context, program, &code->allows,
                                     row_span(rule_table(program->rules, ROLE_ACTIONS), row));
    for (size_t i = 2; i < action->variables.count; i++)
        if (is_member(action->variables.at[i]->type))
            refuse_unknown_member(&lowerer, action->variables.at[i], i - 2);
    bind_variables(&lowerer, &action->variables);
    if (action->requirement)
        refuse_if(&lowerer, ir_not(&lowerer.build, lower_condition(&lowerer, action->requirement).ir),
                  REFUSE_REQUIREMENT);
    finish_function(&lowerer);
    code->needs_target = code->needs_target || code->allows.locals.at[1]->uses;
}

void lower_scripts(Context *context, Program *program)
{
    const Rules *rules = program->rules;
    program->actions = NEW_ARRAY(context->arena, ActionCode, rules->action_count);
    program->scripts = NEW_ARRAY(context->arena, ScriptCode, rules->scripts.count);
    for (size_t i = 0; i < rules->scripts.count; i++) {
        ScriptCode *code = &program->scripts[i];
        code->script = rules->scripts.at[i];
        if (code->script->broken)
            continue;
        lower_script(context, program, code);
        if (code->script->on <= ON_EACH && code->function.locals.at[1]->uses)
            program->actions[code->script->row].needs_target = true;
    }
    for (Index row = 0; row < rules->action_count; row++)
        if (!rules->actions[row].broken)
            lower_action(context, program, row);
}

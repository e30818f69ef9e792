/* Prints statements, and the declarations that C89 wants before them. */
#include "emit/printer.h"

static bool is_declared(const Local *local)
{
    return !local->is_parameter && local->uses && !is_inlined(local);
}

Printer start_printer(Emitter *emitter, const Function *function)
{
    Arena *arena = emitter->arena;
    Printer printer = {emitter,
                       arena,
                       function,
                       NULL,
                       NEW_ARRAY(arena, const char *, function->locals.count),
                       NEW_ARRAY(arena, bool, function->locals.count),
                       false,
                       false,
                       NULL};
    /* These are kept from the names at file scope so that they are free for locals. */
    static const char *const own_words[] = {"c",    "from", "high",  "key",   "low",   "member",
                                            "roll", "row",  "total", "value", "weight"};
    Namespace scope = namespace_in(emitter->names.outer);
    NameMap uses = {.exact = true};
    size_t *repeats = NEW_ARRAY(arena, size_t, function->locals.count);
    EACH (Local *const, each, function->locals) {
        const Local *local = *each;
        if (!local->is_parameter && !is_declared(local))
            continue;
        const char *word = c_word(arena, local->name);
        Index first = name_map_add(arena, &uses, word, local->index);
        bool is_free = false;
        for (size_t i = 0; i < COUNT_OF(own_words); i++)
            is_free = is_free || same_text(word, own_words[i]);
        const char *name = first == NO_INDEX ? word : format(arena, "%s%zu", word, ++repeats[first] + 1);
        do
            name = claim(&scope, name);
        while (!is_free && is_taken(&emitter->names, name));
        printer.names[local->index] = name;
    }
    return printer;
}

const char *value_type_name(Emitter *emitter, ValueType type, Range range)
{
    return is_member(type)              ? ids_of(emitter, type.table, type.enumeration)->type
           : type.sort == SORT_CREATURE ? "const sc_creature *"
                                        : type_name(signed_type_for(range));
}

const char *parameter_list(Printer *printer, size_t first)
{
    Strings parameters = {0};
    for (size_t i = first; i < printer->function->parameter_count; i++) {
        const Local *local = printer->function->locals.at[i];
        const char *parameter = declare(
            printer->arena, value_type_name(printer->emitter, local->type, local->range), printer->names[i]);
        PUSH(printer->arena, parameters, parameter);
    }
    return join(printer->arena, &parameters, ", ", ", ");
}

static const char *outcome_text(Printer *printer, const Op *op)
{
    Emitter *emitter = printer->emitter;
    if (!op->values.count)
        return emitter->outcomes[op->index];
    ValueType type = op->values.at[0]->type;
    const IdNames *ids = ids_of(emitter, type.table, type.enumeration);
    const char *name;
    if (is_new_helper(emitter, format(printer->arena, "sc_outcome_of_%s", ids->type), &name)) {
        putf(&emitter->helpers, "\nstatic const SC_ROM sc_outcome_id %s[] = {\n", name);
        for (Index id = 0; id < ids->size; id++) {
            Index member = member_with(ids->numbering, id);
            putf(&emitter->helpers, "    %s,\n",
                 emitter->outcomes[member == NO_INDEX
                                       ? 0
                                       : name_map_find(&emitter->rules->outcomes_by_name,
                                                       member_name(printer->arena, type, member))]);
        }
        put(&emitter->helpers, ids->size ? "};\n" : "    SC_OUTCOME_NONE,\n};\n");
    }
    return format(printer->arena, "%s[%s]", name, print_expression(printer, op->values.at[0]).text);
}

static const char *call_text(Printer *printer, const Op *op)
{
    Buffer call = {.arena = printer->arena};
    putf(&call, "%s(w", printer->emitter->rules->game_functions.at[op->index].name.text);
    EACH (const Ir *const, argument, op->values)
        putf(&call, ", %s", print_as(printer, *argument, widest_type(printer->emitter)));
    put(&call, ")");
    return buffer_text(&call);
}

static const char *apply_text(Printer *printer, const Op *op, const char *creature)
{
    Arena *arena = printer->arena;
    const char *effect = print_expression(printer, op->values.at[0]).text;
    if (op->kind == OP_REMOVE)
        return format(arena, "sc_drop_effect(w, %s, %s)", creature, effect);
    if (op->values.count == 1)
        return format(arena, "sc_start_effect(w, %s, %s, sc_usual_turns(%s))", creature, effect, effect);
    Printed turns = print_expression(printer, op->values.at[1]);
    return format(arena, "sc_start_effect(w, %s, %s, %s%s)", creature, effect,
                  turns.is_literal ? "" : "(uint8_t)", binding(arena, turns, BINDS_UNARY));
}

/* A call into the runtime or the game. */
static const char *change_text(Printer *printer, const Op *op)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = printer->arena;
    Local *const *parameters = printer->function->locals.at;
    const char *creature = op->local ? local_name(printer, op->local) : NULL;
    const char *value =
        op->kind <= OP_PUT_STATE ? print_as(printer, op->values.at[0], value_type(emitter)) : NULL;
    printer->uses_world = printer->uses_world || (op->kind != OP_PUT_BASE && op->kind != OP_PUT_STATE);
    if (op->kind == OP_HARM && has_trigger(emitter, ON_HURT))
        return format(arena, "%s(w, %s, %s, %s)", meter_setter(emitter, op->index, true, printer->ahead),
                      creature, value, local_name(printer, parameters[0]));
    switch (op->kind) {
    case OP_HARM:
    case OP_PUT_METER:
        return format(arena, "%s(w, %s, %s)", meter_setter(emitter, op->index, false, printer->ahead),
                      creature, value);
    case OP_PUT_BASE:
        emitter->needs[NEEDS_PUT_BASE] = true;
        return format(arena, "sc_put_base(%s, %s, %s)", creature, row_text(emitter, ROLE_STATS, op->index),
                      value);
    case OP_PUT_STATE:
        return emitter->has.state ? format(arena, "sc_put_state(%s, %s, %s)", creature,
                                           row_text(emitter, ROLE_SLOTS, op->index), value)
                                  : format(arena, "(void)%s", creature);
    case OP_SETTLE: return format(arena, "sc_settle(w, %s)", creature);
    case OP_CALL: return call_text(printer, op);
    case OP_OUTCOME:
        emitter->needs[NEEDS_OUTCOME] = true;
        return format(arena, "sc_set_outcome(w, %s, %s)",
                      local_name(printer, parameters[printer->script->on <= ON_EACH]),
                      outcome_text(printer, op));
    default: return apply_text(printer, op, creature);
    }
}

static const char *assigned_text(Printer *printer, const Op *op)
{
    return print_as(printer, op->values.at[0], type_for(op->local->range));
}

static const char *statement_text(Printer *printer, const Op *op)
{
    switch (op->kind) {
    case OP_ASSIGN:
        /* Dice that nothing reads are still rolled, so that later ones do not depend on what was pruned. */
        return op->local->uses
                   ? format(printer->arena, "%s = %s", printer->names[op->local->index],
                            assigned_text(printer, op))
                   : format(printer->arena, "(void)%s", print_expression(printer, op->values.at[0]).text);
    case OP_RETURN: return printer->script->on <= ON_EACH ? "return 1" : "return";
    case OP_REFUSE: return op->index == REFUSE_INVALID ? "return SC_INVALID" : "return SC_REQUIREMENT";
    default: return change_text(printer, op);
    }
}

static bool is_silent(const Op *op)
{
    return op->kind == OP_ASSIGN && is_inlined(op->local);
}

static void put_ops(Printer *printer, const Op *first, const Op *end, int depth, Buffer *out);

/* Leaves the line open after a closing brace, for an `else`. */
static bool put_branch(Printer *printer, const Block *block, bool braces, int depth, Buffer *out)
{
    put(out, braces ? " {\n" : "\n");
    put_ops(printer, block->at, block->at + block->count, depth + 1, out);
    if (braces)
        putf(out, "%*s}", 4 * depth, "");
    return braces;
}

static bool needs_braces(const Block *block)
{
    size_t statements = 0;
    EACH (const Op, op, *block)
        statements += op->comment || op->kind == OP_IF || op->kind == OP_REPEAT ? 2 : !is_silent(op);
    return statements != 1;
}

static void put_control(Printer *printer, const Op *op, int depth, Buffer *out)
{
    const Block *body = op->body.count ? &op->body : &op->otherwise;
    bool has_else = op->body.count && op->otherwise.count;
    bool braces = needs_braces(body) || (has_else && needs_braces(&op->otherwise));
    if (op->kind == OP_REPEAT) {
        PUT_PATTERN(out, "for (; $0; $0--)", local_name(printer, op->local));
    } else {
        Printed condition = print_expression(printer, op->values.at[0]);
        putf(out, op->body.count ? "if (%s)" : "if (!%s)",
             binding(printer->arena, condition, op->body.count ? BINDS_CHOICE : BINDS_UNARY));
    }
    put_branch(printer, body, braces, depth, out);
    if (has_else) {
        putf(out, "%*selse", braces ? 1 : 4 * depth, "");
        put_branch(printer, &op->otherwise, braces, depth, out);
    }
    put(out, braces ? "\n" : "");
}

static void put_op_comment(const Op *op, int depth, Buffer *out)
{
    if (!op->comment)
        return;
    putf(out, "%*s", 4 * depth, "");
    put_comment(out, op->comment);
    put_char(out, '\n');
}

static void put_ops(Printer *printer, const Op *first, const Op *end, int depth, Buffer *out)
{
    for (const Op *op = first; op < end; op++) {
        put_op_comment(op, depth, out);
        if (is_silent(op))
            continue;
        putf(out, "%*s", 4 * depth, "");
        if (op->kind == OP_IF || op->kind == OP_REPEAT)
            put_control(printer, op, depth, out);
        else
            putf(out, "%s;\n", statement_text(printer, op));
    }
}

static void put_entry_clamps(Printer *printer, Buffer *out)
{
    for (size_t i = 0; i < printer->function->parameter_count; i++) {
        const Local *local = printer->function->locals.at[i];
        CType type = signed_type_for(local->range);
        Wide top = type == C_INT64 ? INT64_MAX : INT32_MAX;
        if (!local->clamp_on_entry || !printer->mentioned[i])
            continue;
        if (local->type.sort == SORT_BOOL) {
            PUT_PATTERN(out, "    $0 = $0 != 0;\n", printer->names[i]);
            continue;
        }
        PUT_PATTERN(out, "    if ($0 < $1)\n        $0 = $1;\n", printer->names[i],
                    literal(printer->arena, local->range.low, type).text);
        if (local->range.high < top)
            PUT_PATTERN(out, "    if ($0 > $1)\n        $0 = $1;\n", printer->names[i],
                        literal(printer->arena, local->range.high, type).text);
    }
}

static const char *declaration(Printer *printer, const Local *local)
{
    const char *type = is_numeric(local->type) ? type_name(type_for(local->range))
                                               : value_type_name(printer->emitter, local->type, local->range);
    return declare(printer->arena,
                   local->type.sort == SORT_CREATURE && printer->script ? "sc_creature *" : type,
                   printer->names[local->index]);
}

/* The assignments that a function starts with become the declarations of their locals. */
static const Op *put_initialised(Printer *printer, bool *declared, Buffer *out)
{
    const Function *function = printer->function;
    const Op *op = function->block.at, *end = op + function->block.count;
    for (size_t i = 0; i < function->parameter_count; i++)
        if (function->locals.at[i]->clamp_on_entry)
            return op;
    for (; op < end && op->kind == OP_ASSIGN && op->local->uses && !declared[op->local->index]; op++) {
        put_op_comment(op, 1, out);
        declared[op->local->index] = true;
        if (!is_silent(op))
            putf(out, "    %s = %s;\n", declaration(printer, op->local), assigned_text(printer, op));
    }
    return op;
}

void put_body(Printer *printer, const char *ending, const char *const *others, Buffer *out)
{
    const Function *function = printer->function;
    Buffer initialised = {.arena = printer->arena}, statements = initialised;
    bool *declared = NEW_ARRAY(printer->arena, bool, function->locals.count);
    if (function->block.count)
        put_ops(printer, put_initialised(printer, declared, &initialised),
                function->block.at + function->block.count, 1, &statements);
    put(out, "{\n");
    EACH (Local *const, local, function->locals)
        if (is_declared(*local) && !declared[(*local)->index])
            putf(out, "    %s;\n", declaration(printer, *local));
    put(out, buffer_text(&initialised));
    Strings unused = {0};
    for (size_t i = 0; i < function->parameter_count; i++)
        if (!printer->mentioned[i])
            PUSH(printer->arena, unused, printer->names[i]);
    for (; others && *others; others++)
        if (!(same_text(*others, "w") ? printer->uses_world
                                      : same_text(*others, "args") && printer->uses_args))
            PUSH(printer->arena, unused, *others);
    if (unused.count)
        putf(out, "    (void)%s;\n", join(printer->arena, &unused, ", (void)", ", (void)"));
    put_entry_clamps(printer, out);
    putf(out, "%s%s}\n", buffer_text(&statements), ending);
}

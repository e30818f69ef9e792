/* Prints steps as functions, and the actions that run them. */
#include "emit/printer.h"

static const char *put_script(Emitter *emitter, const ScriptCode *code, Buffer *file)
{
    static const char *const action_extras[] = {"w", "args", NULL}, *const trigger_extras[] = {"w", NULL};
    Arena *arena = emitter->arena;
    const Script *script = code->script;
    const Block *block = &code->function.block;
    const char *name = own_name(
        emitter, "sc_on_$0",
        format(arena, "%s %s", trigger_name(script->on), row_label(arena, script->table, script->row)));
    Printer printer = start_printer(emitter, &code->function);
    Buffer function = {.arena = arena}, *out = &function;
    printer.script = script;
    printer.ahead = file;
    if (script->on <= ON_EACH) {
        PUT_PATTERN(out,
                    "\nstatic int $0(sc_world *w, sc_creature *$1, sc_creature *$2, const int32_t *args)\n",
                    name, printer.names[0], printer.names[1]);
        put_body(&printer,
                 block->count && block->at[block->count - 1].kind == OP_RETURN ? "" : "    return 0;\n",
                 action_extras, out);
    } else {
        bool hurt = script->on == ON_HURT;
        PUT_PATTERN(out,
                    hurt ? "\nstatic void $0(sc_world *w, sc_creature *$1, sc_creature *$2, sc_value $3)\n"
                         : "\nstatic void $0(sc_world *w, sc_creature *$1)\n",
                    name, printer.names[0], hurt ? printer.names[1] : "", hurt ? printer.names[2] : "");
        put_body(&printer, "", trigger_extras, out);
    }
    put(file, buffer_text(out));
    return name;
}

static const char *put_allows(Emitter *emitter, Index row, const char *key, Buffer *out)
{
    static const char *const extras[] = {"args", NULL};
    const Function *function = &emitter->program->actions[row].allows;
    const char *written = emitter->rules->actions[row].written_requirement.text;
    if (!function->block.count)
        return NULL;
    const char *name = own_name(emitter, "sc_allows_$0", key);
    Printer printer = start_printer(emitter, function);
    put_char(out, '\n');
    if (written) {
        put_comment(out, written);
        put_char(out, '\n');
    }
    putf(out, "static sc_status %s(%s, const int32_t *args)\n", name, parameter_list(&printer, 0));
    put_body(&printer, "    return SC_OK;\n", extras, out);
    return name;
}

static bool has_parameters(const Emitter *emitter, Index row)
{
    return emitter->rules->actions[row].variables.count > 2;
}

/* An action with no `each` is written out for one target, so that it needs no loop and no table. With no
 * parameters, that is the function which the game calls. */
static const char *put_on_one(Emitter *emitter, Index row, const char *allows, const char *use, Buffer *out)
{
    bool has_args = has_parameters(emitter, row);
    const char *name =
        has_args ? own_name(emitter, "sc_do_$0",
                            row_label(emitter->arena, rule_table(emitter->rules, ROLE_ACTIONS), row))
                 : emitter->actions[row];
    const char *id = row_text(emitter, ROLE_ACTIONS, row), *cooldown = emitter->cooldowns[row];
    const char *const texts[] = {name,   id,  lists_cooldowns(emitter->rules) ? id : cooldown,
                                 allows, use, has_args ? "args" : "NULL"};
    put_pattern(out,
                has_args ? "\nstatic sc_status $0(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, "
                           "sc_creature *target, "
                           "const int32_t *args)\n{\n"
                         : "\nsc_status $0(SC_REGISTER sc_world *w, SC_REGISTER sc_creature *self, "
                           "sc_creature *target)\n{\n",
                texts);
    put(out, allows ? "    sc_status status;\n    if (!target)\n" : "    if (!target)\n");
    put(out, emitter->program->actions[row].needs_target ? "        return SC_INVALID;\n"
                                                         : "        target = self;\n");
    put(out, "    if (w->actor)\n        return SC_BUSY;\n"
             "    if (SC_IS_EITHER_DEAD(self, target))\n        return SC_DEAD;\n");
    put_pattern(out, cooldown ? "    if (SC_IS_COOLING(self, $2))\n        return SC_COOLDOWN;\n" : "",
                texts);
    put_pattern(out,
                allows ? "    if ((status = $3(self, target, $5)) != SC_OK)\n        return status;\n" : "",
                texts);
    put_pattern(out, cooldown ? "    SC_START_COOLDOWN(self, $2, $1);\n" : "", texts);
    put_pattern(out, "    SC_BEGIN_ACTION(w, self, $1);\n", texts);
    put_pattern(out, use ? "    $4(w, self, target, $5);\n" : has_args ? "    (void)args;\n" : "", texts);
    put(out, "    SC_END_ACTION(w);\n    return SC_OK;\n}\n");
    return name;
}

/* `call` is the start of the call that runs it, which lacks only the arguments. NULL gives a declaration. */
static void put_action_function(Emitter *emitter, Index row, const char *call, Buffer *out)
{
    Arena *arena = emitter->arena;
    const Variables *variables = &emitter->rules->actions[row].variables;
    Namespace scope = namespace_in(emitter->names.outer);
    Buffer stores = {.arena = arena};
    static const char *const taken[] = {"w", "self", "target", "args"};
    for (size_t i = 0; i < COUNT_OF(taken); i++)
        claim(&scope, taken[i]);
    putf(out, "sc_status %s(sc_world *w, sc_creature *self, sc_creature *target", emitter->actions[row]);
    for (size_t i = 2; i < variables->count; i++) {
        const Variable *parameter = variables->at[i];
        const Type *type = parameter->declared;
        const char *name = c_word(arena, parameter->name);
        if (type->decimals)
            name = format(arena, "%s_x%s", name, wide_text(arena, power_of_ten(type->decimals)));
        do
            name = claim(&scope, name);
        while (ends_with(name, "_id") && is_taken(&emitter->names, name));
        putf(out, ", %s %s",
             value_type_name(emitter, parameter->type,
                             type->kind == TYPE_NUMBER ? (Range){type->low, type->high} : point(0)),
             name);
        putf(&stores, "    args[%zu] = %s%s;\n", i - 2, is_member(parameter->type) ? "(int32_t)" : "", name);
    }
    if (!call)
        put(out, ");\n");
    else if (stores.length)
        putf(out, ")\n{\n    int32_t args[%zu];\n%s    return %s, args);\n}\n", variables->count - 2,
             buffer_text(&stores), call);
    else
        putf(out, ")\n{\n    return %s, NULL);\n}\n", call);
}

void put_action_declarations(Emitter *emitter, Buffer *out)
{
    for (Index row = 0; row < emitter->rules->action_count; row++)
        put_action_function(emitter, row, NULL, out);
}

static const char *or_null(const char *name)
{
    return name ? name : "NULL";
}

static void put_actions(Emitter *emitter, ScriptNames *scripts, Buffer *out)
{
    Arena *arena = emitter->arena;
    Switch choice =
        switch_on(emitter, ROLE_ACTIONS, "static const SC_ROM sc_action *sc_action_for(sc_action_id action)",
                  "action", "return 0;");
    for (Index row = 0; row < choice.count; row++) {
        const char *key = row_label(arena, rule_table(emitter->rules, ROLE_ACTIONS), row);
        const char *allows = put_allows(emitter, row, key, out), *use = scripts[row][ON_USE],
                   *each = scripts[row][ON_EACH];
        const char *on_one = each ? NULL : put_on_one(emitter, row, allows, use, out);
        const char *descriptor = own_name(emitter, "sc_action_of_$0", key);
        bool has_args = has_parameters(emitter, row);
        putf(out,
             "\nstatic const SC_ROM sc_action %s = {%s, %s, %s, %s, %s, %s, /* needs_target */ %d, /* "
             "needs_args "
             "*/ %d};\n",
             descriptor, or_null(allows), or_null(each ? use : NULL), or_null(each),
             or_null(has_args ? NULL : on_one), or_null(has_args ? on_one : NULL), choice.labels[row],
             emitter->program->actions[row].needs_target, has_args);
        if (each || has_args) {
            put_char(out, '\n');
            put_action_function(
                emitter, row,
                each ? format(arena, "sc_perform(w, &%s, self, &target, target != NULL", descriptor)
                     : format(arena, "%s(w, self, target", on_one),
                out);
        }
        choice.bodies[row] = format(arena, "return &%s;", descriptor);
    }
    put_switch(emitter, &choice, out);
}

static void put_outcome_keys(Emitter *emitter, Buffer *out)
{
    put(out, "\nstatic " TEXT_TYPE "const SC_ROM sc_outcome_keys[] = {\n");
    for (size_t i = 0; i < emitter->rules->outcomes.count; i++) {
        put(out, "    SC_TEXT(");
        put_string_literal(out, emitter->rules->outcomes.at[i].text);
        put(out, "),\n");
    }
    put(out, "    SC_TEXT(\"\"),\n};\n\n" TEXT_TYPE "sc_outcome_key(sc_outcome_id outcome)\n{\n"
             "    return sc_outcome_keys[outcome < SC_OUTCOME_COUNT ? outcome : "
             "(sc_outcome_id)SC_OUTCOME_COUNT];\n}\n");
}

void put_scripts(Emitter *emitter, Buffer *out)
{
    ScriptNames *names[ROLE_COUNT];
    for (Role role = ROLE_ITEMS; role <= ROLE_ACTIONS; role++)
        names[role] = NEW_ARRAY(emitter->arena, ScriptNames, rule_table(emitter->rules, role)->row_count);
    /* The `hurt` steps come last, since nothing would call them if no action can hurt. */
    for (int hurt = 0; hurt <= 1; hurt++)
        for (size_t i = 0; i < emitter->rules->scripts.count; i++) {
            const Script *script = emitter->rules->scripts.at[i];
            if ((script->on == ON_HURT) == hurt && can_run(emitter, script) &&
                (!hurt || emitter->needs[NEEDS_HARM]))
                names[script->table->role][script->row][script->on] =
                    put_script(emitter, &emitter->program->scripts[i], out);
        }
    put_triggers(emitter, names[ROLE_EFFECTS], names[ROLE_ITEMS], out);
    if (emitter->has.actions)
        put_actions(emitter, names[ROLE_ACTIONS], out);
    put_outcome_keys(emitter, out);
}

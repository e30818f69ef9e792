/* Prints steps as functions, and the actions and triggers that run them. */
#include "emit/printer.h"

static const char *put_script(Emitter *emitter, const ScriptCode *code, Buffer *out)
{
    static const char *const action_extras[] = {"w", "args", NULL}, *const hurt_extras[] = {"w", NULL};
    static const char *const trigger_extras[] = {"w", "sc_attacker", "sc_amount", NULL};
    Arena *arena = emitter->arena;
    const Script *script = code->script;
    const Block *block = &code->function.block;
    const char *name = own_name(
        emitter, "sc_on_$0",
        format(arena, "%s %s", trigger_name(script->on), row_label(arena, script->table, script->row)));
    Printer printer = start_printer(emitter, &code->function);
    printer.script = script;
    if (script->on <= ON_EACH) {
        PUT_PATTERN(out,
                    "\nstatic int $0(sc_world *w, sc_creature *$1, sc_creature *$2, const int32_t *args)\n",
                    name, printer.names[0], printer.names[1]);
        put_body(&printer,
                 block->count && block->at[block->count - 1].kind == OP_RETURN ? "" : "    return 0;\n",
                 action_extras, out);
    } else {
        bool hurt = script->on == ON_HURT;
        PUT_PATTERN(out, "\nstatic void $0(sc_world *w, sc_creature *$1, sc_creature *$2, sc_value $3)\n",
                    name, printer.names[0], hurt ? printer.names[1] : trigger_extras[1],
                    hurt ? printer.names[2] : trigger_extras[2]);
        put_body(&printer, "", hurt ? hurt_extras : trigger_extras, out);
    }
    return name;
}

static const char *put_allows(Emitter *emitter, Index row, const char *key, Buffer *out)
{
    static const char *const extras[] = {"args", NULL};
    const Function *function = &emitter->program->actions[row].allows;
    const char *written = emitter->rules->actions[row].written_requirement.text;
    if (!function->block.count)
        return "NULL";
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

static void put_action_function(Emitter *emitter, Index row, const char *descriptor, Buffer *out)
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
    if (!descriptor)
        put(out, ");\n");
    else if (stores.length)
        putf(out,
             ")\n{\n    int32_t args[%zu];\n%s    return sc_perform(w, &%s, self, &target, target != NULL, "
             "args);\n}\n",
             variables->count - 2, buffer_text(&stores), descriptor);
    else
        putf(out, ")\n{\n    return sc_perform(w, &%s, self, &target, target != NULL, NULL);\n}\n",
             descriptor);
}

void put_action_declarations(Emitter *emitter, Buffer *out)
{
    for (Index row = 0; row < emitter->rules->action_count; row++)
        put_action_function(emitter, row, NULL, out);
}

/* The names of the scripts' functions, by row and trigger. */
typedef const char *ScriptNames[TRIGGER_COUNT];

static void put_actions(Emitter *emitter, ScriptNames *scripts, Buffer *out)
{
    Arena *arena = emitter->arena;
    Switch choice =
        switch_on(emitter, ROLE_ACTIONS, "static const SC_ROM sc_action *sc_action_for(sc_action_id action)",
                  "action", "return 0;");
    for (Index row = 0; row < choice.count; row++) {
        const char *key = row_label(arena, rule_table(emitter->rules, ROLE_ACTIONS), row);
        const char *allows = put_allows(emitter, row, key, out),
                   *descriptor = own_name(emitter, "sc_action_of_$0", key);
        putf(out,
             "\nstatic const SC_ROM sc_action %s = {%s, %s, %s, %s, /* needs_target */ %d, /* needs_args */ "
             "%d};\n\n",
             descriptor, allows, scripts[row][ON_USE] ? scripts[row][ON_USE] : "NULL",
             scripts[row][ON_EACH] ? scripts[row][ON_EACH] : "NULL", choice.labels[row],
             emitter->program->actions[row].needs_target, emitter->rules->actions[row].variables.count > 2);
        put_action_function(emitter, row, descriptor, out);
        choice.bodies[row] = format(arena, "return &%s;", descriptor);
    }
    put_switch(emitter, &choice, out);
}

static void put_triggers(Emitter *emitter, Role role, const char *word, ScriptNames *scripts, Buffer *out)
{
    Arena *arena = emitter->arena;
    Switch choice =
        switch_on(emitter, role,
                  format(arena, "static sc_steps sc_%s_steps(sc_%s_id %s, sc_trigger on)", word, word, word),
                  word, "return NULL;");
    for (Index row = 0; row < choice.count; row++) {
        Buffer body = {.arena = arena};
        for (Trigger on = ON_TURN; on < TRIGGER_COUNT; on++)
            if (scripts[row][on])
                putf(&body, "on == SC_ON_%s ? %s : ", upper_case(arena, trigger_name(on)), scripts[row][on]);
        choice.bodies[row] = body.length ? format(arena, "return %s(sc_steps)0;", buffer_text(&body)) : NULL;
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
    for (size_t i = 0; i < emitter->rules->scripts.count; i++) {
        const Script *script = emitter->rules->scripts.at[i];
        if (can_run(emitter, script))
            names[script->table->role][script->row][script->on] =
                put_script(emitter, &emitter->program->scripts[i], out);
    }
    if (has_triggers(emitter, ROLE_ITEMS))
        put_triggers(emitter, ROLE_ITEMS, "item", names[ROLE_ITEMS], out);
    if (has_triggers(emitter, ROLE_EFFECTS))
        put_triggers(emitter, ROLE_EFFECTS, "effect", names[ROLE_EFFECTS], out);
    if (emitter->has.actions)
        put_actions(emitter, names[ROLE_ACTIONS], out);
    put_outcome_keys(emitter, out);
}

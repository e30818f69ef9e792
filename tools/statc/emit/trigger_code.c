/* Prints the functions that find and run the steps of a creature's effects and items. */
#include "emit/emitter.h"

/* Repeats a pattern for each row that has steps for `on`, in id order. In it, $0 is the row, $1 its steps, $2
 * the trigger and $3 more arguments. */
static const char *cases_for(Emitter *emitter, Role role, ScriptNames *scripts, Trigger on,
                             const char *pattern)
{
    const IdNames *ids = ids_of(emitter, rule_table(emitter->rules, role), NULL);
    Buffer cases = {.arena = emitter->arena};
    for (Index id = 0; id < ids->size; id++) {
        Index row = member_with(ids->numbering, id);
        if (row != NO_INDEX && scripts[row][on])
            PUT_PATTERN(&cases, pattern, row_text(emitter, role, row), scripts[row][on],
                        upper_case(emitter->arena, trigger_name(on)),
                        on == ON_HURT ? ", attacker, amount" : "");
    }
    return buffer_text(&cases);
}

static bool reaches_one_row(Trigger on)
{
    return on == ON_APPLY || on == ON_EXPIRE;
}

static bool is_watching_item(const Emitter *emitter, const Script *script)
{
    return script->table->role == ROLE_ITEMS && !reaches_one_row(script->on) && can_run(emitter, script);
}

bool has_watching_items(const Emitter *emitter)
{
    EACH (Script *const, script, emitter->rules->scripts)
        if (is_watching_item(emitter, *script))
            return true;
    return false;
}

/* The effects with such steps as a set of timers, or NULL if there are none. */
static const char *effects_with(Emitter *emitter, Trigger on)
{
    Strings bits = {0};
    EACH (Script *const, script, emitter->rules->scripts)
        if ((*script)->table->role == ROLE_EFFECTS && (*script)->on == on)
            PUSH(emitter->arena, bits,
                 format(emitter->arena, "SC_BIT(%s)", row_text(emitter, ROLE_EFFECTS, (*script)->row)));
    return bits.count ? join(emitter->arena, &bits, " | ", " | ") : NULL;
}

/* A cheap test that is false where no steps can run. */
static const char *may_fire(Emitter *emitter, Trigger on)
{
    const char *effects = effects_with(emitter, on);
    Strings tests = {0};
    if (effects)
        PUSH(emitter->arena, tests,
             lists_effects(emitter->rules)
                 ? "(c)->active[0] != SC_END"
                 : format(emitter->arena, "((c)->timers[0].active & (%s))", effects));
    if (count_triggers(emitter, ROLE_ITEMS, on))
        PUSH(emitter->arena, tests, "(c)->watching");
    return join(emitter->arena, &tests, " || ", " || ");
}

void put_trigger_tests(Emitter *emitter, Buffer *out)
{
    for (Trigger on = ON_TURN; on < TRIGGER_COUNT; on++)
        if (!reaches_one_row(on) && has_trigger(emitter, on))
            putf(out, "#define SC_MAY_FIRE_%s(c) (%s)\n", upper_case(emitter->arena, trigger_name(on)),
                 may_fire(emitter, on));
    const char *expiring = effects_with(emitter, ON_EXPIRE);
    if (expiring && !lists_effects(emitter->rules))
        putf(out, "#define SC_EFFECTS_WITH_EXPIRE_STEPS (%s)\n", expiring);
}

#define CASE_IF(test)                         \
    "        case $0:\n            if (" test \
    "SC_READY_FOR_$2(w, c))\n                $1(w, c$3);\n            break;\n"
#define ONLY_IF(test) "    if ((" test " & SC_BIT($0)) && SC_READY_FOR_$2(w, c))\n        $1(w, c$3);\n"

/* For the triggers that reach all that a creature has: effects in id order, then gear in slot order. */
static void put_fire(Emitter *emitter, Trigger on, ScriptNames *effects, ScriptNames *items, Buffer *out)
{
    bool is_list = lists_effects(emitter->rules);
    const char *pattern = on == ON_TURN ? is_list ? CASE_IF("!SC_IS_FRESH(c, place) && ")
                                                  : ONLY_IF("c->timers[0].active & ~c->timers[0].fresh")
                          : is_list ? CASE_IF("")
                                        : ONLY_IF("c->timers[0].active");
    const char *of_effects = cases_for(emitter, ROLE_EFFECTS, effects, on, pattern),
               *of_items = cases_for(emitter, ROLE_ITEMS, items, on, CASE_IF(""));
    if (!*of_effects && !*of_items)
        return;
    putf(out, "\nstatic void sc_fire_%s(sc_world *w, sc_creature *c%s)\n{\n%s", trigger_name(on),
         on == ON_HURT ? ", sc_creature *attacker, sc_value amount" : "",
         *of_items ? "    sc_slot_id slot;\n" : "");
    if (*of_effects && is_list)
        PUT_PATTERN(out,
                    "    SC_REGISTER sc_place place = SC_FIRST(c);\n"
                    "    while (SC_IS_MORE(place)) {\n"
                    "        sc_effect_id effect = SC_EFFECT_AT(place);\n"
                    "        switch (effect) {\n$0        default: place++; continue;\n        }\n"
                    "        place = SC_AFTER(c, place, effect);\n    }\n",
                    of_effects);
    else
        put(out, of_effects);
    if (*of_items)
        PUT_PATTERN(out,
                    "    for (slot = 0; c->watching && slot < SC_SLOT_COUNT; slot++)\n"
                    "        switch (sc_item(c, slot)) {\n$0        default: break;\n        }\n",
                    of_items);
    put(out, "}\n");
}

/* For the triggers that reach one row. */
static void put_on(Emitter *emitter, Role role, ScriptNames *scripts, Trigger on, Buffer *out)
{
    const char *cases = cases_for(emitter, role, scripts, on, "    case $0: SC_RUN($1, w, c); break;\n");
    if (*cases)
        PUT_PATTERN(out,
                    "\nstatic void sc_$0_on_$1(sc_world *w, sc_creature *c, sc_$0_id $0)\n{\n    switch ($0) "
                    "{\n$2    default: break;\n    }\n}\n",
                    role == ROLE_ITEMS ? "item" : "effect", trigger_name(on), cases);
}

static void put_watches(Emitter *emitter, Buffer *out)
{
    Switch choice =
        switch_on(emitter, ROLE_ITEMS, "static int sc_watches(sc_item_id item)", "item", "return 0;");
    EACH (Script *const, script, emitter->rules->scripts)
        if (is_watching_item(emitter, *script))
            choice.bodies[(*script)->row] = "return 1;";
    put_switch(emitter, &choice, out);
}

void put_triggers(Emitter *emitter, ScriptNames *effects, ScriptNames *items, Buffer *out)
{
    if (has_watching_items(emitter))
        put_watches(emitter, out);
    for (Trigger on = ON_TURN; on < TRIGGER_COUNT; on++) {
        if (reaches_one_row(on)) {
            put_on(emitter, ROLE_EFFECTS, effects, on, out);
            put_on(emitter, ROLE_ITEMS, items, on, out);
        } else {
            put_fire(emitter, on, effects, items, out);
        }
    }
    const char *expiring = cases_for(emitter, ROLE_EFFECTS, effects, ON_EXPIRE, "    case $0: return 1;\n");
    if (*expiring && lists_effects(emitter->rules))
        PUT_PATTERN(out,
                    "\nstatic int sc_has_expire_steps(sc_effect_id effect)\n{\n    switch (effect) {\n$0    "
                    "default: return 0;\n    }\n}\n",
                    expiring);
}

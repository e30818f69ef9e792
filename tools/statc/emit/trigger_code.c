/* Prints the functions that find and run the steps of a creature's effects and items. */
#include "emit/emitter.h"

/* Gives the cases of a switch, one for each row that has steps for `on`. In the pattern, $0 is the row, $1
 * its steps, $2 the trigger, $3 more arguments and $4 another condition. */
static const char *cases_for(Emitter *emitter, Role role, ScriptNames *scripts, Trigger on,
                             const char *pattern)
{
    Buffer cases = {.arena = emitter->arena};
    for (Index row = 0; row < rule_table(emitter->rules, role)->row_count; row++)
        if (scripts[row][on])
            PUT_PATTERN(&cases, pattern, row_text(emitter, role, row), scripts[row][on],
                        upper_case(emitter->arena, trigger_name(on)),
                        on == ON_HURT ? ", attacker, amount" : "",
                        on == ON_TURN && role == ROLE_EFFECTS ? "!(*active & SC_FRESH) && " : "");
    return buffer_text(&cases);
}

/* For the triggers that reach all that a creature has: effects in id order, then gear in slot order. */
static void put_fire(Emitter *emitter, Trigger on, ScriptNames *effects, ScriptNames *items, Buffer *out)
{
    static const char pattern[] = "        case $0:\n            if ($4SC_READY_FOR_$2(w, c))\n              "
                                  "  $1(w, c$3);\n            break;\n";
    const char *of_effects = cases_for(emitter, ROLE_EFFECTS, effects, on, pattern),
               *of_items = cases_for(emitter, ROLE_ITEMS, items, on, pattern);
    if (!*of_effects && !*of_items)
        return;
    putf(out, "\nstatic void sc_fire_%s(sc_world *w, sc_creature *c%s)\n{\n%s", trigger_name(on),
         on == ON_HURT ? ", sc_creature *attacker, sc_value amount" : "",
         *of_items ? "    sc_slot_id slot;\n" : "");
    if (*of_effects)
        PUT_PATTERN(out,
                    "    SC_REGISTER const sc_active *active = c->active;\n"
                    "    while (*active != SC_END) {\n"
                    "        sc_effect_id effect = SC_EFFECT_OF(*active);\n"
                    "        switch (effect) {\n$0        default: active++; continue;\n        }\n"
                    "        active = SC_AFTER(c, active, effect);\n    }\n",
                    of_effects);
    if (*of_items)
        PUT_PATTERN(out,
                    "    for (slot = 0; slot < SC_SLOT_COUNT; slot++)\n"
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

void put_triggers(Emitter *emitter, ScriptNames *effects, ScriptNames *items, Buffer *out)
{
    for (Trigger on = ON_TURN; on < TRIGGER_COUNT; on++) {
        if (on == ON_APPLY || on == ON_EXPIRE) {
            put_on(emitter, ROLE_EFFECTS, effects, on, out);
            put_on(emitter, ROLE_ITEMS, items, on, out);
        } else {
            put_fire(emitter, on, effects, items, out);
        }
    }
    const char *expiring = cases_for(emitter, ROLE_EFFECTS, effects, ON_EXPIRE, "    case $0: return 1;\n");
    if (*expiring)
        PUT_PATTERN(out,
                    "\nstatic int sc_has_expire_steps(sc_effect_id effect)\n{\n    switch (effect) {\n$0    "
                    "default: return 0;\n    }\n}\n",
                    expiring);
}

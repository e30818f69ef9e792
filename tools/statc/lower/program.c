#include "lower/lowerer.h"

bool has_scripts(const Rules *rules, Trigger on)
{
    EACH (Script *const, script, rules->scripts)
        if ((*script)->on == on)
            return true;
    return false;
}

Program *lower_pack(Context *context, const Rules *rules)
{
    Program *program = NEW(context->arena, Program);
    program->rules = rules;
    if (rules->playable) {
        lower_stats(context, program);
        plan_refreshes(context->arena, program);
        lower_scripts(context, program);
    }
    lower_formulas(context, program);
    return program;
}

/* Prints the functions that are one formula: the rows of `formulas`, and weighted draws. */
#include "emit/printer.h"

static void put_formula_function(Emitter *emitter, const Function *function, const char *start,
                                 const char *name, bool define, Buffer *out)
{
    Printer printer = start_printer(emitter, function);
    const Ir *result = function->results.at[0];
    const char *parameters = parameter_list(&printer, 0);
    putf(out, "%s%s(%s)%s", start,
         declare(emitter->arena, value_type_name(emitter, result->type, result->range), name),
         *parameters ? parameters : "void", define ? "\n" : ";\n");
    if (define)
        put_body(&printer,
                 format(emitter->arena, "    return %s;\n",
                        print_as(&printer, result, signed_type_for(result->range))),
                 NULL, out);
}

void put_formulas(Emitter *emitter, bool define, Buffer *out)
{
    for (size_t i = 0; i < emitter->rules->formula_count; i++) {
        const Formula *formula = &emitter->rules->formulas[i];
        const Function *function = &emitter->program->formulas[i];
        if (function->decimals < 0 && !define) {
            putf(out, "/* %s is for other formulas only: no power of ten makes it whole. */\n",
                 emitter->formulas[i]);
        } else if (function->decimals >= 0) {
            if (define) {
                put_char(out, '\n');
                put_comment(out, formula->source.text);
                put_char(out, '\n');
            }
            put_formula_function(emitter, function, "", emitter->formulas[i], define, out);
        }
    }
}

static void put_draw(Emitter *emitter, const Draw *draw, const Function *weight, bool define, Buffer *out)
{
    Arena *arena = emitter->arena;
    const TableNames *names = names_of(emitter, draw->table);
    Printer printer = start_printer(emitter, weight);
    const char *parameters = parameter_list(&printer, 1),
               *weigh = define ? own_name(emitter, "sc_$0_weight", names->ids.stem) : NULL;
    const char *signature = format(arena, "%s %s(sc_world *w%s%s)", names->ids.type, names->pick,
                                   *parameters ? ", " : "", parameters);
    if (!define) {
        putf(out, "%s;\n", signature);
        return;
    }
    Buffer call = {.arena = arena};
    if (has_gaps(&names->ids))
        putf(&call, "!%s(id) ? 0 : ", names->ids.exists);
    putf(&call, "(uint32_t)%s(id", weigh);
    for (size_t i = 1; i < weight->parameter_count; i++)
        putf(&call, ", %s", printer.names[i]);
    put_char(out, '\n');
    put_comment(out, draw->weight->source.text);
    put_formula_function(emitter, weight, "\nstatic ", weigh, true, out);
    PUT_PATTERN(out,
                "\n$0\n{\n"
                "    uint32_t sc_rest = 0, sc_share;\n"
                "    $1 id;\n"
                "    for (id = 0; id != $2; id++)\n        sc_rest += $3);\n"
                "    if (!sc_rest)\n        return $4;\n"
                "    sc_rest = sc_rand(w, sc_rest);\n"
                "    for (id = 0; (sc_share = $3)) <= sc_rest; id++)\n        sc_rest -= sc_share;\n"
                "    return id;\n}\n",
                signature, names->ids.type, names->ids.count, buffer_text(&call), names->ids.none);
}

void put_draws(Emitter *emitter, const Table *table, bool define, Buffer *out)
{
    for (size_t i = 0; i < emitter->rules->draws.count; i++)
        if (emitter->rules->draws.at[i].table == table)
            put_draw(emitter, &emitter->rules->draws.at[i], &emitter->program->weights[i], define, out);
}

#include "session.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_arguments(Strings *arguments, const Signature *parameters)
{
    static const char *const casts[TABLES] = {[MOVES] = "(move_id)", [ELEMENTS] = "(element_id)"};
    for (int i = 0; i < parameters->count; i++) {
        TableName table = parameters->at[i].table;
        PUSH(test_arena, *arguments, FORMAT("%sarguments[%d]", table == NUMBERS ? "" : casts[table], i));
    }
}

static int64_t scale_of(const char *headers, int id)
{
    const char *scaled = FORMAT("formula_f%d_x", id), *found = strstr(headers, scaled);
    if (found)
        return strtoll(found + strlen(scaled), NULL, 10);
    return strstr(headers, FORMAT("formula_f%d(", id)) != NULL;
}

static void put_formula_case(Buffer *glue, Session *session, int id)
{
    const Function *function = &session->game.pack->functions[id];
    int64_t scale = session->scales[id];
    Strings arguments = {0};
    for (int i = 0; i < function->creatures; i++)
        PUSH(test_arena, arguments, i ? "&creatures[values[1]]" : "&creatures[who]");
    add_arguments(&arguments, &function->parameters);
    putf(glue, "    if (values[0] == %d)\n        return (long)formula_f%d%s(%s);\n", id, id,
         scale > 1 ? FORMAT("_x%" PRId64, scale) : "", join(test_arena, &arguments, ", ", ", "));
}

const char *make_glue(Session *session, const char *headers)
{
    const RandomPack *pack = session->game.pack;
    Buffer glue = {.arena = test_arena};
    if (pack->has_notes)
        putf(&glue, "#define NOTE_VALUE int%d_t\n", pack->is_wide ? 64 : 32);
    put(&glue, "static long formula_by_number(int who)\n{\n");
    for (int id = 0; id < pack->function_count; id++) {
        session->scales[id] = scale_of(headers, id);
        if (session->scales[id])
            put_formula_case(&glue, session, id);
        else if (!pack->functions[id].body->may_recur)
            putf(&glue, "#error f%d has a finite scale, and is not in the header\n", id);
    }
    put(&glue, "    return who + arguments[0];\n}\n");
    if (pack->action_count)
        put(&glue, "static sc_status action_by_number(sc_creature *self, sc_creature *target)\n{\n");
    for (int id = 0; id < pack->action_count; id++) {
        Strings arguments = {0};
        PUSH(test_arena, arguments, "&world, self, target");
        add_arguments(&arguments, &pack->actions[id].parameters);
        putf(&glue, "    if (values[0] == %d)\n        return action_a%d(%s);\n", id, id,
             join(test_arena, &arguments, ", ", ", "));
    }
    if (pack->action_count)
        put(&glue, "    return SC_INVALID;\n}\n");
    return buffer_text(&glue);
}

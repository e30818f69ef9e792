#include "emit/lab_glue.h"

#include "emit/emitter.h"

/* Adds each `when` as a formula, so that generated code can say whether it holds. */
static const Program *with_conditions(Context *context, const Rules *written)
{
    Arena *arena = context->arena;
    Rules *rules = NEW(arena, Rules);
    *rules = *written;
    rules->formulas = NEW_ARRAY(arena, Formula, written->formula_count + written->bonuses.count);
    for (size_t i = 0; i < written->formula_count; i++)
        rules->formulas[i] = written->formulas[i];
    EACH (const Bonus, bonus, rules->bonuses)
        if (bonus->when) {
            Formula *formula = &rules->formulas[rules->formula_count++];
            *formula = (Formula){.name = format(arena, "lab condition %zu", rules->formula_count),
                                 .source = {"when", bonus->when->span},
                                 .body = (Expr *)bonus->when};
            PUSH(arena, formula->parameters, rules->self);
        }
    return lower_pack(context, rules);
}

static void put_conditions(const Emitter *emitter, size_t formula, Buffer *out)
{
    put(out, "\nstatic int sc_lab_bonus_holds(const sc_creature *c, uint32_t bonus)\n{\n");
    for (size_t i = 0; i < emitter->rules->bonuses.count; i++)
        if (emitter->rules->bonuses.at[i].when)
            putf(out, "    if (bonus == %zu)\n        return %s(c) != 0;\n", i, emitter->formulas[formula++]);
    put(out, "    return 1;\n}\n");
}

/* They are weak, so the linker prefers the game's own. */
static void put_stand_ins(Emitter *emitter, Buffer *out)
{
    const Rules *rules = emitter->rules;
    putf(out, "\nstatic uint8_t sc_lab_skipped[%zu];\n", rules->game_functions.count + 1);
    for (size_t i = 0; i < rules->game_functions.count; i++) {
        const GameFunction *function = &rules->game_functions.at[i];
        putf(out, "\n__attribute__((weak)) void %s(sc_world *w", function->name.text);
        for (size_t j = 0; j < function->arguments.count; j++)
            putf(out, ", %s sc_%zu", argument_type(emitter, function->arguments.at[j]), j);
        putf(out, ")\n{\n    sc_lab_skipped[%zu] = 1;\n}\n", i);
    }
}

static void put_ids(Emitter *emitter, Role role, const char *name, Buffer *out)
{
    Buffer ids = {.arena = out->arena}, rows = ids;
    for (Index row = 0; row < rule_table(emitter->rules, role)->row_count; row++) {
        putf(&ids, "%s, ", row_text(emitter, role, row));
        putf(&rows, "[%s] = %lu, ", row_text(emitter, role, row), (unsigned long)row);
    }
    putf(out, "static const uint32_t sc_lab_%s[] = {%s0};\n", name, buffer_text(&ids));
    if (role == ROLE_KINDS || role == ROLE_SLOTS || role == ROLE_ITEMS)
        putf(out, "static const uint32_t sc_lab_%s_by_id[] = {0, %s};\n", name, buffer_text(&rows));
}

static void put_null_symbol(Buffer *out, NameMap *declared, const char *symbol)
{
    if (name_map_add(out->arena, declared, symbol, 0) == NO_INDEX)
        putf(out, "enum { %s = 0 };\n", symbol);
}

static void put_null_symbols(const Emitter *emitter, const Column *column, NameMap *declared, Buffer *out)
{
    const Type *type = column->type;
    size_t stride = type->kind == TYPE_MAP ? 2 : 1;
    if (single_of(type)->kind != TYPE_SYMBOL)
        return;
    putf(out, "#define %s const void *\n", column_names(emitter, column)->value_type);
    for (size_t row = 0; row < column->table->row_count; row++) {
        Value value = column->values[row];
        if (column->filled[row] && !type->element)
            put_null_symbol(out, declared, value.text);
        for (size_t i = 0; column->filled[row] && type->element && i < value.list->count; i++)
            put_null_symbol(out, declared, value.list->at[(i + 1) * stride - 1].text);
    }
}

static void add_file(LabOutput *output, const char *name, Buffer *text)
{
    OutputFile file = {name, buffer_text(text), text->length, NULL};
    PUSH(text->arena, output->files, file);
}

static void add_symbols_header(const Emitter *emitter, LabOutput *output)
{
    Arena *arena = emitter->arena;
    Buffer out = {.arena = arena};
    NameMap declared = {.exact = true};
    put(&out, "#pragma once\n");
    EACH (const GameFunction, function, emitter->rules->game_functions)
        name_map_add(arena, &declared, function->name.text, 0);
    EACH (Table *const, table, emitter->pack->tables)
        EACH (Column *const, column, (*table)->columns)
            put_null_symbols(emitter, *column, &declared, &out);
    add_file(output, format(arena, "%s_symbols.h", c_word(arena, emitter->pack->name)), &out);
}

LabOutput emit_for_lab(Context *context, const Program *program, bool has_symbols_header)
{
    Arena *arena = context->arena;
    size_t first_condition = program->rules->formula_count;
    program = with_conditions(context, program->rules);
    if (status_of(context) != STATUS_OK)
        return (LabOutput){0};
    Emitter emitter = new_emitter(context, program);
    Output pack = print_pack(&emitter);
    LabOutput output = {pack.files, "statc_lab-pack.c",
                        format(arena, "%.*sh", (int)strlen(pack.source_name) - 1, pack.source_name)};
    Buffer out = {.arena = arena};
    putf(&out, "#include \"%s\"\n#include \"statc_lab.h\"\n", pack.source_name);
    static const char *const names[] = {
        [ROLE_STATS] = "stats", [ROLE_METERS] = "meters",   [ROLE_KINDS] = "kinds",    [ROLE_SLOTS] = "slots",
        [ROLE_ITEMS] = "items", [ROLE_EFFECTS] = "effects", [ROLE_ACTIONS] = "actions"};
    for (Role role = ROLE_STATS; role <= ROLE_ACTIONS; role++)
        put_ids(&emitter, role, names[role], &out);
    put_stand_ins(&emitter, &out);
    put_conditions(&emitter, first_condition, &out);
    put(&out, "\n#include \"statc_lab.inc\"\n");
    add_file(&output, output.source_name, &out);
    if (!has_symbols_header)
        add_symbols_header(&emitter, &output);
    return output;
}

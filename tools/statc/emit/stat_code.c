/* Prints each stat's calculation, and what follows when something that stats read has changed. */
#include "emit/printer.h"

static const Refresh *refresh_of(const Emitter *emitter, InputKind kind, Index index)
{
    return &emitter->program->refresh[kind][index];
}

/* A stat's `update` also calculates what reads it, if its value has changed. */
static const char *stat_function(Emitter *emitter, Index stat, bool update)
{
    return format(emitter->arena, "sc_%s_%s",
                  update && refresh_of(emitter, INPUT_STAT, stat)->stats.count ? "update" : "calc",
                  emitter->stat_fields[stat]);
}

static const char *stat_call(Emitter *emitter, Index stat, bool update)
{
    return format(emitter->arena, "%s(c);", stat_function(emitter, stat, update));
}

/* A creature has a bit for each place in the sweep. They are all clear between calls. */
static const char *mark_due(Emitter *emitter, const Indexes *stats)
{
    size_t bytes = (emitter->program->sweep.count + 7) / 8;
    uint8_t *masks = NEW_ARRAY(emitter->arena, uint8_t, bytes);
    Strings marks = {0};
    EACH (const Index, stat, *stats) {
        Index place = emitter->program->stats[*stat].place_in_sweep;
        masks[place / 8] |= (uint8_t)(1 << place % 8);
    }
    for (size_t i = 0; i < bytes; i++)
        if (masks[i])
            PUSH(emitter->arena, marks, format(emitter->arena, "c->due[%zu] |= 0x%02X", i, masks[i]));
    return format(emitter->arena, "%s;", join(emitter->arena, &marks, ", ", ", "));
}

static const char *calls_for(Emitter *emitter, const Refresh *refresh, const char *joint)
{
    Strings calls = {0};
    if (refresh->kind == REFRESH_SWEEP)
        return format(emitter->arena, "%s%ssc_sweep(c);", mark_due(emitter, &refresh->stats), joint);
    EACH (const Index, stat, refresh->stats)
        PUSH(emitter->arena, calls, stat_call(emitter, *stat, refresh->kind == REFRESH_CASCADE));
    return calls.count ? join(emitter->arena, &calls, joint, joint) : NULL;
}

const char *refresh_text(Emitter *emitter, InputKind kind, Index index)
{
    return calls_for(emitter, refresh_of(emitter, kind, index), " ");
}

bool has_readers(const Emitter *emitter, InputKind kind)
{
    for (Index i = 0; i < input_count(emitter->rules, kind); i++)
        if (refresh_of(emitter, kind, i)->stats.count)
            return kind != INPUT_SLOT || emitter->has.gear;
    return false;
}

static void mark_updates(const Emitter *emitter, const Refresh *refresh, bool *updated);

static void mark_update(const Emitter *emitter, Index stat, bool *updated)
{
    if (updated[stat] || !refresh_of(emitter, INPUT_STAT, stat)->stats.count)
        return;
    updated[stat] = true;
    mark_updates(emitter, refresh_of(emitter, INPUT_STAT, stat), updated);
}

static void mark_updates(const Emitter *emitter, const Refresh *refresh, bool *updated)
{
    for (size_t i = 0; refresh->kind == REFRESH_CASCADE && i < refresh->stats.count; i++)
        mark_update(emitter, refresh->stats.at[i], updated);
}

/* Which stats' `update` anything calls. */
static const bool *find_updates(const Emitter *emitter)
{
    const Rules *rules = emitter->rules;
    bool *updated = NEW_ARRAY(emitter->arena, bool, rules->stat_count);
    for (Index i = 0; i < rules->bonuses.count; i++)
        if (is_stored(emitter, i))
            mark_update(emitter, rules->bonuses.at[i].stat, updated);
    for (InputKind kind = INPUT_METER; kind < INPUT_KINDS; kind++)
        for (Index i = 0, count = has_readers(emitter, kind) ? (Index)input_count(rules, kind) : 0; i < count;
             i++)
            if (kind != INPUT_BASE || can_set_base(&emitter->program->stats[i]))
                mark_updates(emitter, refresh_of(emitter, kind, i), updated);
    return updated;
}

static const char *store_text(Printer *printer, const char *place, const Storage *storage, const Ir *value)
{
    Printed printed = print_expression(printer, value);
    if (printed.range.low < 0 && storage->bytes > 2 && printed.type < type_for(storage->range))
        printed = with_true_sign(printer->arena, printed);
    return format(printer->arena, "    %s = (%s)%s;\n", place, storage->name,
                  binding(printer->arena, printed, BINDS_UNARY));
}

static void put_calculation(Emitter *emitter, Index index, bool reports_change, Buffer *out)
{
    Arena *arena = emitter->arena;
    const Stat *stat = &emitter->rules->stats[index];
    const StatCode *code = &emitter->program->stats[index];
    const Ir *const *results = code->calculate.results.at;
    Printer printer = start_printer(emitter, &code->calculate);
    const char *c = local_name(&printer, code->calculate.locals.at[0]),
               *id = row_text(emitter, ROLE_STATS, index);
    const char *raw = format(arena, "%s->raw.%s", c, emitter->stat_fields[index]);
    Buffer ending = {.arena = arena};
    if (reports_change) {
        Ir old = {
            .kind = IR_STAT, .range = code->total, .local = code->calculate.locals.at[0], .index = index};
        const Ir *sides[] = {results[CALCULATED_TOTAL], &old};
        /* An unchanged raw value means an unchanged total, as long as the kind is the same. */
        if (code->stores_raw) {
            old = (Ir){.kind = IR_RAW, .range = code->raw, .local = old.local, .index = index};
            sides[0] = results[CALCULATED_RAW];
        }
        putf(&ending, "    if (%s)\n        return 0;\n",
             print_expression(&printer, &(Ir){.kind = IR_EQUAL, .parts = {sides, 2, 2}}).text);
    }
    Buffer stores = {.arena = arena};
    put(&stores, store_text(&printer, format(arena, "%s->stat[%s]", c, id), stat_storage(emitter),
                            results[CALCULATED_TOTAL]));
    if (code->stores_raw)
        put(&ending, store_text(&printer, raw, storage_for(code->raw), results[CALCULATED_RAW]));
    put_char(out, '\n');
    if (stat->source.text) {
        put_comment(out, stat->source.text);
        put_char(out, '\n');
    }
    putf(out, "SC_SHARED static %s sc_calc_%s(SC_REGISTER sc_creature *%s)\n",
         reports_change ? "int" : "void", emitter->stat_fields[index], c);
    /* The total is stored before the test, since a new kind can have other limits for the same raw value. */
    put_body(&printer,
             format(arena, "%s%s%s", buffer_text(code->stores_raw ? &stores : &ending),
                    buffer_text(code->stores_raw ? &ending : &stores),
                    reports_change ? "    return 1;\n" : ""),
             NULL, out);
}

static void put_update(Emitter *emitter, Index stat, Buffer *out)
{
    const Refresh *refresh = refresh_of(emitter, INPUT_STAT, stat);
    PUT_PATTERN(
        out,
        refresh->stats.count > 1
            ? "\nstatic void sc_update_$0(sc_creature *c)\n{\n    if (sc_calc_$0(c)) {\n        $1\n    "
              "}\n}\n"
            : "\nstatic void sc_update_$0(sc_creature *c)\n{\n    if (sc_calc_$0(c))\n        $1\n}\n",
        emitter->stat_fields[stat], calls_for(emitter, refresh, "\n        "));
}

static void put_sweep(Emitter *emitter, Buffer *out)
{
    const Indexes *sweep = &emitter->program->sweep;
    put(out, "\n/* Calculates the stats that are due, each after all that it reads. */\n"
             "static void sc_sweep(SC_REGISTER sc_creature *c)\n{\n");
    for (size_t place = 0; place < sweep->count; place++) {
        Indexes readers = {0};
        EACH (Input *const, reader, emitter->rules->inputs[INPUT_STAT][sweep->at[place]].readers)
            PUSH(emitter->arena, readers, (*reader)->index);
        const char *field = emitter->stat_fields[sweep->at[place]],
                   *is_due = format(emitter->arena, "c->due[%zu] & 0x%02X", place / 8, 1U << place % 8);
        if (place % 8 == 0)
            putf(out, "    if (c->due[%zu]) {\n", place / 8);
        if (readers.count)
            putf(out, "        if ((%s) && sc_calc_%s(c))\n            %s\n", is_due, field,
                 mark_due(emitter, &readers));
        else
            putf(out, "        if (%s)\n            sc_calc_%s(c);\n", is_due, field);
        if (place % 8 == 7 || place + 1 == sweep->count)
            putf(out, "        c->due[%zu] = 0;\n    }\n", place / 8);
    }
    put(out, "}\n");
}

bool has_byte_bonuses(const Emitter *emitter)
{
    for (Index i = 0; i < emitter->rules->bonuses.count; i++)
        if (!is_stored(emitter, i) || bonus_storage(emitter, i)->bytes > 1)
            return false;
    return true;
}

/* The runtime can find a byte by its bonus's id, and needs only what follows. */
static void put_byte_modifiers(Emitter *emitter, Buffer *out)
{
    put(out, "\nstatic void (*const SC_ROM sc_modifiers[])(sc_creature *c) = {\n");
    EACH (const Index, bonus, emitter->bonus_order)
        putf(out, "    /* %s */ %s,\n", emitter->bonuses[*bonus].name,
             stat_function(emitter, emitter->rules->bonuses.at[*bonus].stat, true));
    put(out, "};\n");
}

static void put_modifiers(Emitter *emitter, Buffer *out)
{
    const char *amount = type_name(type_for(mod_amounts(emitter->rules)));
    Buffer table = {.arena = emitter->arena};
    EACH (const Index, bonus, emitter->bonus_order) {
        const char *field = emitter->bonuses[*bonus].field, *name = own_name(emitter, "sc_add_to_$0", field);
        PUT_PATTERN(out,
                    is_stored(emitter, *bonus)
                        ? "\nstatic void $0(sc_creature *c, $1 amount)\n{\n    c->bonus.$2 = "
                          "($3)(c->bonus.$2 + amount);\n    $4\n}\n"
                        : "\nstatic void $0(sc_creature *c, $1 amount)\n{\n    (void)c, (void)amount;\n}\n",
                    name, amount, field, bonus_storage(emitter, *bonus)->name,
                    stat_call(emitter, emitter->rules->bonuses.at[*bonus].stat, true));
        putf(&table, "    %s,\n", name);
    }
    putf(out, "\nstatic void (*const SC_ROM sc_modifiers[])(sc_creature *c, %s amount) = {\n%s};\n", amount,
         buffer_text(&table));
}

const char *by_group(Emitter *emitter, const char *const *texts)
{
    const Table *kinds = rule_table(emitter->rules, ROLE_KINDS);
    const Column *column = find_column(kinds, "group");
    const char *last = texts[kinds->groups.count - 1];
    Buffer text = {.arena = emitter->arena};
    for (size_t group = 0; group < kinds->groups.count; group++)
        if (!same_text(texts[group], last))
            putf(&text, "%s(c->kind) == %s ? %s : ", column_names(emitter, column)->accessor,
                 ids_of(emitter, NULL, column->type->enumeration)->members[group], texts[group]);
    put(&text, last);
    return buffer_text(&text);
}

static const char *held_base(Emitter *emitter, const Stat *stat)
{
    Arena *arena = emitter->arena;
    size_t count = rule_table(emitter->rules, ROLE_KINDS)->groups.count;
    const char **texts = NEW_ARRAY(arena, const char *, count);
    for (size_t group = 0; group < count; group++)
        texts[group] =
            format(arena, "sc_hold(value, %s, %s)", literal_text(arena, stat->limits[group].lowest_base),
                   literal_text(arena, stat->limits[group].highest_base));
    return format(arena, "return %s;", by_group(emitter, texts));
}

void put_base_limits(Emitter *emitter, Buffer *out)
{
    Switch held =
        switch_on(emitter, ROLE_STATS,
                  "static sc_value sc_held_base(const sc_creature *c, sc_stat_id stat, sc_wide value)",
                  "stat", "return sc_hold(value, 0, 0);");
    for (Index i = 0; i < held.count; i++)
        held.bodies[i] = held_base(emitter, &emitter->rules->stats[i]);
    put_switch(emitter, &held, out);
}

static void put_base_hooks(Emitter *emitter, Buffer *out)
{
    Arena *arena = emitter->arena;
    Switch row =
        switch_on(emitter, ROLE_STATS, "static sc_value sc_row_base(sc_kind_id kind, sc_stat_id stat)",
                  "stat", "return 0;");
    Switch get = switch_on(emitter, ROLE_STATS, "sc_value sc_base(const sc_creature *c, sc_stat_id stat)",
                           "stat", "return 0;");
    Switch set =
        switch_on(emitter, ROLE_STATS,
                  "static void sc_store_base(sc_creature *c, sc_stat_id stat, sc_value value)", "stat", "");
    Buffer copy = {.arena = arena};
    for (Index i = 0; i < row.count; i++) {
        const Stat *stat = &emitter->rules->stats[i];
        const StatCode *code = &emitter->program->stats[i];
        const char *place = code->plain ? format(arena, "c->stat[%s]", row.labels[i])
                                        : format(arena, "c->base.%s", emitter->stat_fields[i]);
        const Storage *storage = code->plain ? stat_storage(emitter) : storage_for(code->base);
        const char *cell = stat->column ? column_names(emitter, stat->column)->accessor : NULL,
                   *refresh = refresh_text(emitter, INPUT_BASE, i);
        row.bodies[i] = cell ? format(arena, "return (sc_value)%s(kind);", cell) : NULL;
        get.bodies[i] = format(arena, "return %s%s;", can_set_base(code) ? "(sc_value)" : "",
                               can_set_base(code) ? place : literal_text(arena, code->base.low));
        if (can_set_base(code))
            set.bodies[i] = format(arena, "%s = (%s)value;%s%s", place, storage->name, refresh ? " " : "",
                                   refresh ? refresh : "");
        if (can_set_base(code) && cell)
            putf(&copy,
                 storage == storage_of(stat->column->type) ? "    %s = %.0s%s(c->kind);\n"
                                                           : "    %s = (%s)%s(c->kind);\n",
                 place, storage->name, cell);
    }
    put_plain_function(emitter, "static void sc_copy_bases(sc_creature *c)", buffer_text(&copy), out);
    put_switch(emitter, &row, out);
    put_switch(emitter, &get, out);
    put_switch(emitter, &set, out);
}

void put_stat_code(Emitter *emitter, Buffer *out)
{
    const Inputs *order = &emitter->rules->order;
    const bool *updated = find_updates(emitter);
    Buffer all = {.arena = emitter->arena};
    EACH (Input *const, input, *order) {
        Index stat = (*input)->index;
        if ((*input)->kind != INPUT_STAT || emitter->program->stats[stat].plain)
            continue;
        bool is_swept = emitter->program->stats[stat].place_in_sweep != NO_INDEX;
        put_calculation(emitter, stat, updated[stat] || (is_swept && (*input)->readers.count), out);
        putf(&all, "    %s\n", stat_call(emitter, stat, false));
    }
    if (emitter->program->sweep.count)
        put_sweep(emitter, out);
    for (size_t i = order->count; i-- > 0;)
        if (order->at[i]->kind == INPUT_STAT && updated[order->at[i]->index])
            put_update(emitter, order->at[i]->index, out);
    put_plain_function(emitter, "static void sc_calculate_all(sc_creature *c)", buffer_text(&all), out);
    if (uses_mods(emitter))
        (has_byte_bonuses(emitter) ? put_byte_modifiers : put_modifiers)(emitter, out);
    put_base_hooks(emitter, out);
}

void put_explanations(Emitter *emitter, Buffer *out)
{
    static const char *const layers[] = {"formula", "gear", "effects", "scaled", "raw"};
    Switch choice = switch_on(
        emitter, ROLE_STATS,
        "static void sc_explain_layers(const sc_creature *c, sc_stat_id stat, sc_layers *out)", "stat", "");
    for (Index i = 0; i < choice.count; i++) {
        const Function *function = &emitter->program->stats[i].explain;
        if (emitter->program->stats[i].plain)
            continue;
        Printer printer = start_printer(emitter, function);
        Buffer ending = {.arena = emitter->arena};
        for (size_t layer = 0; layer < EXPLAINED_COUNT; layer++)
            if (layer == EXPLAINED_RAW || !is_exactly(function->results.at[layer], 0))
                putf(&ending, "    out->%s = %s;\n", layers[layer],
                     print_as(&printer, function->results.at[layer], value_type(emitter)));
        putf(out, "\nstatic void sc_layers_of_%s(%s, sc_layers *out)\n", emitter->stat_fields[i],
             parameter_list(&printer, 0));
        put_body(&printer, buffer_text(&ending), NULL, out);
        choice.bodies[i] = format(emitter->arena, "sc_layers_of_%s(c, out);", emitter->stat_fields[i]);
    }
    put_switch(emitter, &choice, out);
}

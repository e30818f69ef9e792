/* Prints what the runtime asks of a pack about its meters, slots and cooldowns. */
#include "emit/emitter.h"

/* An expression that is `yes` for the kinds that have the meter. */
static const char *where_it_applies(Emitter *emitter, const Meter *meter, const char *yes)
{
    size_t count = rule_table(emitter->rules, ROLE_KINDS)->groups.count;
    const char **texts = NEW_ARRAY(emitter->arena, const char *, count);
    for (Index group = 0; group < count; group++)
        texts[group] = meter_applies(emitter->rules, meter, group) ? yes : "0";
    return by_group(emitter, texts);
}

static const char *max_text(Emitter *emitter, const Meter *meter)
{
    if (meter->max_stat == NO_INDEX)
        return literal_text(emitter->arena, meter->max);
    const char *max =
        format(emitter->arena, "sc_stat(c, %s)", row_text(emitter, ROLE_STATS, meter->max_stat));
    return emitter->program->stats[meter->max_stat].total.low < 0
               ? format(emitter->arena, "(%s < 0 ? 0 : %s)", max, max)
               : max;
}

static void put_refreshes(Emitter *emitter, InputKind kind, Role role, const char *word, Buffer *out)
{
    if (!has_readers(emitter, kind))
        return;
    Switch choice = switch_on(
        emitter, role,
        format(emitter->arena, "static void sc_%s_changed(sc_creature *c, sc_%s_id %s)", word, word, word),
        word, "");
    for (Index i = 0; i < choice.count; i++)
        choice.bodies[i] = refresh_text(emitter, kind, i);
    put_switch(emitter, &choice, out);
}

/* The statements that hold `value` to the max, store it and refresh its readers. */
static const char *store_text(Emitter *emitter, Index meter, const char *indent)
{
    Arena *arena = emitter->arena;
    const Meter *rule = &emitter->rules->meters[meter];
    const char *max = where_it_applies(emitter, rule, max_text(emitter, rule));
    const char *refresh = refresh_text(emitter, INPUT_METER, meter);
    Buffer text = {.arena = arena};
    PUT_PATTERN(&text, "$0if (value > $2)\n$0    value = $2;\n$0c->meter[$1] = (sc_meter_cell)value;\n",
                indent, row_text(emitter, ROLE_METERS, meter),
                strchr(max, '?') && *max != '(' ? format(arena, "(%s)", max) : max);
    if (refresh)
        putf(&text, "%s%s\n", indent, refresh);
    return buffer_text(&text);
}

const char *meter_setter(Emitter *emitter, Index meter, bool harms, Buffer *out)
{
    Arena *arena = emitter->arena;
    const char *name, *id = row_text(emitter, ROLE_METERS, meter);
    if (!is_new_helper(emitter, format(arena, "sc_%s_%s", harms ? "harm" : "set", lower_case(arena, id)),
                       &name))
        return name;
    bool is_vital = emitter->rules->meters[meter].vital;
    emitter->needs[harms ? NEEDS_HARM : NEEDS_PUT_METER] = true;
    PUT_PATTERN(out,
                "\nSC_SHARED static void $0(sc_world *w, SC_REGISTER sc_creature *c, sc_value value$2)\n{\n"
                "    sc_value before = sc_meter(c, $1);\n$3    if (value < 0)\n        value = 0;\n$4",
                name, id, harms ? ", sc_creature *attacker" : "",
                is_vital ? "    if (c->dead && value > before)\n        return;\n" : "",
                store_text(emitter, meter, "    "));
    PUT_PATTERN(out,
                harms ? "    if (w->on_event || !value || SC_MAY_FIRE_HURT(c))\n        sc_harmed(w, c, "
                        "before, attacker, $0);\n}\n"
                      : "    if (w->on_event$1)\n        sc_meter_moved(w, c, $0, before);\n}\n",
                id, is_vital ? " || !value" : "");
    return name;
}

static void put_move_meter(Emitter *emitter, Buffer *out)
{
    const Rules *rules = emitter->rules;
    Wide highest = 0;
    put(out, "\n/* Sets a meter, to its max at most, and gives the change. */\n"
             "SC_INLINE sc_value sc_move_meter(SC_REGISTER sc_creature *c, sc_meter_id meter, "
             "sc_value value)\n"
             "{\n    sc_value before;\n    switch (meter) {\n");
    for (Index i = 0; i < rules->meter_count; i++) {
        const char *id = row_text(emitter, ROLE_METERS, i);
        PUT_PATTERN(out, "    $0:\n        before = sc_meter(c, $1);\n$2        break;\n",
                    i + 1 < rules->meter_count ? format(emitter->arena, "case %s", id) : "default", id,
                    store_text(emitter, i, "        "));
        highest = wide_max(highest, emitter->program->meters[i].high);
    }
    putf(out, "    }\n    return value - before;\n}\n\n#define SC_METER_TOP %s\n",
         highest <= INT16_MAX   ? "INT16_MAX"
         : highest <= INT32_MAX ? "INT32_MAX"
                                : "INT64_MAX");
}

static void put_meter_hooks(Emitter *emitter, Buffer *out)
{
    Arena *arena = emitter->arena;
    Switch max = switch_on(emitter, ROLE_METERS,
                           "sc_value sc_meter_max(const sc_creature *c, sc_meter_id meter)", "meter", "");
    Switch applies = switch_on(emitter, ROLE_METERS,
                               "static int sc_meter_applies(const sc_creature *c, sc_meter_id meter)",
                               "meter", "return 1;");
    Switch start =
        switch_on(emitter, ROLE_METERS, "static sc_value sc_meter_start(sc_meter_id meter)", "meter", "");
    Switch plain = switch_on(emitter, ROLE_METERS, "static int sc_meter_is_plain(sc_meter_id meter)", "meter",
                             "return 0;");
    Strings order = {0}, empty = {0}, over = {0};
    EACH (Input *const, input, emitter->rules->order) {
        Index i = (*input)->index;
        if ((*input)->kind != INPUT_METER)
            continue;
        const Meter *meter = &emitter->rules->meters[i];
        Wide highest = emitter->program->meters[i].high;
        max.otherwise = max.bodies[i] =
            format(arena, "return %s;", where_it_applies(emitter, meter, max_text(emitter, meter)));
        start.otherwise = start.bodies[i] =
            format(arena, "return %s;",
                   literal_text(arena, meter->starts_full ? highest : wide_min(meter->start, highest)));
        applies.bodies[i] = format(arena, "return %s;", where_it_applies(emitter, meter, "1"));
        /* Plain: every kind has it, and neither a stat nor a life hangs on it. */
        if (same_text(applies.bodies[i], "return 1;") && !meter->vital &&
            !refresh_text(emitter, INPUT_METER, i))
            plain.bodies[i] = "return 1;";
        PUSH(arena, order, max.labels[i]);
        const char *is_empty =
            where_it_applies(emitter, meter, format(arena, "!c->meter[%s]", max.labels[i]));
        if (meter->max_stat != NO_INDEX)
            PUSH(arena, over,
                 format(arena, "sc_meter(c, %s) > sc_stat(c, %s)", max.labels[i],
                        row_text(emitter, ROLE_STATS, meter->max_stat)));
        if (meter->vital && !same_text(is_empty, "0"))
            PUSH(arena, empty, strchr(is_empty, '?') ? format(arena, "(%s)", is_empty) : is_empty);
    }
    if (has_gaps(&names_of(emitter, rule_table(emitter->rules, ROLE_METERS))->ids))
        max.otherwise = applies.otherwise = "return 0;";
    putf(out,
         "\n/* Each after those that its max depends on. */\nstatic const SC_ROM sc_meter_id "
         "sc_meter_order[] = "
         "{%s};\n",
         join(arena, &order, ", ", ", "));
    put_move_meter(emitter, out);
    put_switch(emitter, &max, out);
    put_switch(emitter, &applies, out);
    put_switch(emitter, &start, out);
    put_switch(emitter, &plain, out);
    if (over.count)
        putf(out, "\n#define sc_is_over_max(c) (%s)\n", join(arena, &over, " || \\\n    ", " || \\\n    "));
    /* Where no kind has a vital meter, a plain 0 would crash cc65 2.19. */
    if (emitter->has.vitals)
        putf(out, "\n#define sc_is_down(c) (%s)\n",
             empty.count ? join(arena, &empty, " || ", " || ") : "!(c)");
}

/* Then what the slots accept is their own names, unless a lock has numbered those otherwise. */
static bool is_numbered_as_slots(const Table *slots, const Enumeration *words)
{
    bool same = !is_used(slots, "accepts");
    for (Index slot = 0; same && words && slot < slots->row_count; slot++)
        same = id_of(&slots->numbering, slot) == id_of(&words->numbering, slot);
    return same;
}

static void put_accepts(Emitter *emitter, Buffer *out)
{
    Arena *arena = emitter->arena;
    const Table *slots = rule_table(emitter->rules, ROLE_SLOTS);
    const Column *place = find_column(rule_table(emitter->rules, ROLE_ITEMS), "slot");
    Switch choice = switch_on(emitter, ROLE_SLOTS, "static int sc_accepts(sc_slot_id slot, sc_item_id item)",
                              "slot", "return 0;");
    const char *cell = place ? column_names(emitter, place)->accessor : NULL;
    bool is_direct = place && is_numbered_as_slots(slots, place->type->enumeration);
    if (is_direct) {
        putf(out, "\n#define SC_ONLY_SLOT(item) %s(item)\n", cell);
        choice.otherwise = "return SC_ONLY_SLOT(item) == slot;";
    }
    for (Index slot = 0; place && !is_direct && slot < slots->row_count; slot++) {
        const Enumeration *words = place->type->enumeration;
        if (list_in(slots, "accepts", slot)->count)
            choice.bodies[slot] = format(arena, "return %s(slot, %s(item));",
                                         column_names(emitter, find_column(slots, "accepts"))->search, cell);
        else
            choice.bodies[slot] =
                format(arena, "return %s(item) == %s;", cell,
                       ids_of(emitter, NULL, words)
                           ->members[name_map_find(&words->by_name, slots->names->written[slot].text)]);
        if (!has_gaps(&names_of(emitter, slots)->ids))
            choice.otherwise = choice.bodies[slot];
    }
    put_switch(emitter, &choice, out);
}

static void put_cooldown_index(Emitter *emitter, Buffer *out)
{
    Switch choice = switch_on(emitter, ROLE_ACTIONS, "static unsigned sc_cooldown_index(sc_action_id action)",
                              "action", "return SC_COOLDOWN_COUNT;");
    if (!cooldown_count(emitter->rules) || lists_cooldowns(emitter->rules))
        return;
    for (Index row = 0; row < choice.count; row++)
        if (emitter->cooldowns[row])
            choice.bodies[row] = format(emitter->arena, "return %s;", emitter->cooldowns[row]);
    put_switch(emitter, &choice, out);
}

void put_hooks(Emitter *emitter, Buffer *out)
{
    put_refreshes(emitter, INPUT_SLOT, ROLE_SLOTS, "slot", out);
    put_refreshes(emitter, INPUT_EFFECT, ROLE_EFFECTS, "effect", out);
    if (emitter->has.meters)
        put_meter_hooks(emitter, out);
    if (emitter->has.gear)
        put_accepts(emitter, out);
    if (emitter->has.actions)
        put_cooldown_index(emitter, out);
}

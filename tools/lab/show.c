/* `show` and `explain`: a creature as it is now. */
#include "lab/session.h"

static const char *meter_words(Order *order, const sc_creature *creature, Index meter)
{
    const Game *game = order->game;
    int64_t value = read_of(game, creature, SC_LAB_METER, meter);
    const char *number = wide_text(order->arena, value),
               *label = labelled(order->arena, game, ROLE_METERS, meter, value);
    return format(order->arena, "%s of %s%s", number,
                  wide_text(order->arena, read_of(game, creature, SC_LAB_METER_MAX, meter)),
                  same_text(label, number) ? "" : format(order->arena, ", %s", label));
}

static const char *kind_words(Order *order, const sc_creature *creature)
{
    const Game *game = order->game;
    return format(order->arena, "%s%s",
                  key_of(game, ROLE_KINDS, (Index)read_of(game, creature, SC_LAB_KIND, 0)),
                  game->calls->alive(creature) ? "" : ", dead");
}

static void list_creatures(Order *order)
{
    const Table *kinds = rule_table(order->game->rules, ROLE_KINDS);
    EACH (const Actor, actor, order->session->actors)
        putf(&order->out, "%s: %s\n", actor->name, kind_words(order, actor->body));
    EACH (const Group, group, kinds->groups) {
        putf(&order->out, "kinds of %s:", group->name);
        for (Index kind = group->first; kind < group->first + group->count; kind++)
            putf(&order->out, " %s", key_of(order->game, ROLE_KINDS, kind));
        put_char(&order->out, '\n');
    }
}

static void add_values(Order *order, Sheet *sheet, const sc_creature *creature)
{
    const Game *game = order->game;
    for (Index meter = 0; meter < rows_of(game, ROLE_METERS); meter++) {
        const char *key = key_of(game, ROLE_METERS, meter);
        int64_t value = read_of(game, creature, SC_LAB_METER, meter);
        if (read_of(game, creature, SC_LAB_METER_MAX, meter))
            ADD_ROW(sheet, key, meter_words(order, creature, meter));
        PUSH(order->arena, order->figures, known_figure(key, exactly(whole(value))));
    }
    for (Index stat = 0; stat < rows_of(game, ROLE_STATS); stat++) {
        const char *key = key_of(game, ROLE_STATS, stat);
        int64_t value = read_of(game, creature, SC_LAB_STAT, stat);
        ADD_ROW(sheet, key, labelled(order->arena, game, ROLE_STATS, stat, value));
        PUSH(order->arena, order->figures, known_figure(key, exactly(whole(value))));
    }
}

static void add_belongings(Order *order, Sheet *sheet, const sc_creature *creature)
{
    const Game *game = order->game;
    for (Index slot = 0; slot < rows_of(game, ROLE_SLOTS); slot++) {
        int64_t item = read_of(game, creature, SC_LAB_ITEM, slot),
                state = read_of(game, creature, SC_LAB_STATE, slot);
        if (item != SC_LAB_NONE)
            ADD_ROW(sheet, key_of(game, ROLE_SLOTS, slot),
                    format(order->arena, "%s%s", key_of(game, ROLE_ITEMS, (Index)item),
                           state ? format(order->arena, ", state %d", (int)state) : ""));
    }
    for (Index effect = 0; effect < rows_of(game, ROLE_EFFECTS); effect++)
        if (read_of(game, creature, SC_LAB_STACKS, effect))
            ADD_ROW(sheet, "effect", describe_effect(order->arena, game, creature, effect));
    for (Index action = 0; action < rows_of(game, ROLE_ACTIONS); action++) {
        int turns = (int)read_of(game, creature, SC_LAB_COOLDOWN, action);
        if (turns)
            ADD_ROW(sheet, "cooldown",
                    format(order->arena, "%s for %d turn%s", key_of(game, ROLE_ACTIONS, action), turns,
                           turns > 1 ? "s" : ""));
    }
}

void order_show(Order *order)
{
    Actor actor = at_word(&order->line) ? take_subject(order) : (Actor){0};
    Sheet sheet = {.arena = order->arena, .alignments = "l"};
    if (!finish(&order->line))
        return;
    if (!actor.body) {
        list_creatures(order);
        return;
    }
    putf(&order->out, "%s: %s\n", actor.name, kind_words(order, actor.body));
    add_values(order, &sheet, actor.body);
    add_belongings(order, &sheet, actor.body);
    put_aligned(&order->out, &sheet);
}

typedef struct {
    Order *order;
    const sc_creature *creature;
    Index stat;
    Sheet sheet;
} Explanation;

static const char *signed_text(Arena *arena, Fraction value)
{
    return format(arena, "%s%s", value.numerator < 0 ? "" : "+", fraction_text(arena, value));
}

static void add_mod(Explanation *explanation, const Table *table, Index row, const Mod *mod,
                    const char *source)
{
    Arena *arena = explanation->order->arena;
    const char *when = optional_cell(table, "when", row).text;
    bool holds = read_of(explanation->order->game, explanation->creature, SC_LAB_BONUS_HOLDS, mod->bonus);
    const char *amount = mod->kind == MOD_TIMES ? format(arena, "x%s", fraction_text(arena, mod->amount))
                                                : format(arena, "%s%s", signed_text(arena, mod->amount),
                                                         mod->kind == MOD_PERCENT ? "%" : "");
    ADD_ROW(&explanation->sheet, "", "",
            !holds ? format(arena, "%s: off, but %s when %s", source, amount, when)
                   : format(arena, "%s: %s%s%s", source, amount, when ? " while " : "", when ? when : ""));
}

static void add_mods(Explanation *explanation, Role role, Index row, bool flat, const char *source)
{
    const Table *table = rule_table(explanation->order->game->rules, role);
    const List *mods = list_in(table, "mods", row);
    for (size_t i = 0; i < mods->count; i++)
        if (mods->at[i].mod->stat == explanation->stat && (mods->at[i].mod->kind == MOD_FLAT) == flat)
            add_mod(explanation, table, row, mods->at[i].mod, source);
}

static void add_gear(Explanation *explanation, bool flat)
{
    const Game *game = explanation->order->game;
    for (Index slot = 0; slot < rows_of(game, ROLE_SLOTS); slot++) {
        int64_t item = read_of(game, explanation->creature, SC_LAB_ITEM, slot);
        if (item != SC_LAB_NONE)
            add_mods(explanation, ROLE_ITEMS, (Index)item, flat,
                     format(explanation->order->arena, "%s in %s", key_of(game, ROLE_ITEMS, (Index)item),
                            key_of(game, ROLE_SLOTS, slot)));
    }
}

static void add_effects(Explanation *explanation, bool flat)
{
    const Game *game = explanation->order->game;
    for (Index effect = 0; effect < rows_of(game, ROLE_EFFECTS); effect++) {
        int stacks = (int)read_of(game, explanation->creature, SC_LAB_STACKS, effect);
        const char *key = key_of(game, ROLE_EFFECTS, effect);
        if (stacks)
            add_mods(explanation, ROLE_EFFECTS, effect, flat,
                     stacks > 1 ? format(explanation->order->arena, "each of %d stacks of %s", stacks, key)
                                : key);
    }
}

/* Names the layer whose sources are the rows from `first` on, if there are any. */
static void name_layer(Explanation *explanation, size_t first, const char *name, int64_t amount)
{
    if (first == explanation->sheet.rows.count)
        return;
    explanation->sheet.rows.at[first].at[0] = name;
    explanation->sheet.rows.at[first].at[1] = signed_text(explanation->order->arena, whole(amount));
}

static const char *stat_words(const Explanation *explanation, Index stat)
{
    Arena *arena = explanation->order->arena;
    sc_lab_layers layers;
    explanation->order->game->calls->explain(explanation->creature, stat, &layers);
    return format(arena, "%s is %s%s", key_of(explanation->order->game, ROLE_STATS, stat),
                  wide_text(arena, layers.total),
                  layers.raw == layers.total ? "" : format(arena, " (raw %s)", wide_text(arena, layers.raw)));
}

static void add_formula(Explanation *explanation, int64_t amount)
{
    Arena *arena = explanation->order->arena;
    const Game *game = explanation->order->game;
    Strings values = {0};
    ADD_ROW(&explanation->sheet, "formula", signed_text(arena, whole(amount)),
            game->rules->stats[explanation->stat].source.text);
    EACH (Input *const, input, game->rules->inputs[INPUT_STAT][explanation->stat].reads) {
        Index read = (*input)->index;
        if ((*input)->kind == INPUT_STAT)
            PUSH(arena, values, stat_words(explanation, read));
        if ((*input)->kind == INPUT_METER)
            PUSH(arena, values,
                 format(arena, "%s is %s", key_of(game, ROLE_METERS, read),
                        meter_words(explanation->order, explanation->creature, read)));
    }
    if (values.count)
        ADD_ROW(&explanation->sheet, "", "", format(arena, "where %s", join(arena, &values, ", ", " and ")));
}

void order_explain(Order *order)
{
    const Game *game = order->game;
    Arena *arena = order->arena;
    Actor actor = take_subject(order);
    Index stat = take_row(&order->line, rule_table(game->rules, ROLE_STATS));
    if (!finish(&order->line))
        return;
    Explanation explanation = {order, actor.body, stat, {.arena = arena, .alignments = "lrl"}};
    Sheet *sheet = &explanation.sheet;
    sc_lab_layers layers;
    game->calls->explain(actor.body, stat, &layers);
    ADD_ROW(sheet, "base", wide_text(arena, layers.base));
    if (game->rules->stats[stat].formula)
        add_formula(&explanation, layers.formula);
    size_t first = sheet->rows.count;
    add_gear(&explanation, true);
    name_layer(&explanation, first, "gear", layers.gear);
    first = sheet->rows.count;
    add_effects(&explanation, true);
    name_layer(&explanation, first, "effects", layers.effects);
    first = sheet->rows.count;
    add_gear(&explanation, false);
    add_effects(&explanation, false);
    name_layer(&explanation, first, "scaled", layers.scaled);
    if (layers.total != layers.raw)
        ADD_ROW(sheet, "limit", signed_text(arena, whole((Wide)layers.total - layers.raw)),
                format(arena, "%s is held at the %s", wide_text(arena, layers.raw),
                       layers.total < layers.raw ? "max" : "min"));
    ADD_ROW(sheet, "total", wide_text(arena, layers.total));
    putf(&order->out, "%s of %s\n", key_of(game, ROLE_STATS, stat), actor.name);
    put_aligned(&order->out, sheet);
}

/* Items and effects, the sources of modifiers: sorts their mods into bonuses, and checks who starts with
 * them. */
#include "rules/checker.h"

#include "schema/literals.h"
#include "schema/settings.h"

#include <stdlib.h>

int64_t mod_amount(const Rules *rules, const Mod *mod)
{
    if (mod->kind == MOD_TIMES)
        return 1;
    Wide scale = mod->kind == MOD_PERCENT ? rules->stats[mod->stat].percent_scale : 1;
    return (int64_t)(mod->amount.numerator * scale / mod->amount.denominator);
}

int64_t most_stacks(const Rules *rules, Index effect)
{
    return (int64_t)wide_max(1, number_in(rule_table(rules, ROLE_EFFECTS), "stacking", effect));
}

bool slot_accepts(const Rules *rules, Index slot, Index item)
{
    const Column *place = find_column(rule_table(rules, ROLE_ITEMS), "slot");
    if (!place || !place->filled[item])
        return false;
    const Table *slots = rule_table(rules, ROLE_SLOTS);
    const List *accepted = list_in(slots, "accepts", slot);
    return accepted->count ? list_has(accepted, place->values[item].number)
                           : same_name(slots->names->written[slot].text,
                                       place->type->enumeration->values.at[place->values[item].number].text);
}

Index free_slot_for(const Rules *rules, const Index *worn, Index item)
{
    const Table *slots = rule_table(rules, ROLE_SLOTS);
    for (Index id = 0; id < id_count(slots, NULL); id++) {
        Index slot = member_with(&slots->numbering, id);
        if (slot != NO_INDEX && worn[slot] == NO_INDEX && slot_accepts(rules, slot, item))
            return slot;
    }
    return NO_INDEX;
}

static void add_to_bonus(Checker *checker, NameMap *known, Mod *mod, Bonus bonus, const char *when)
{
    Arena *arena = checker->context->arena;
    Rules *rules = checker->rules;
    Stat *stat = &rules->stats[mod->stat];
    bonus.stat = mod->stat;
    bonus.kind = mod->kind;
    bonus.factor = mod->kind == MOD_TIMES ? mod->amount : whole(1);
    if (mod->kind == MOD_PERCENT)
        stat->percent_scale *=
            (int64_t)(mod->amount.denominator / wide_gcd(stat->percent_scale, mod->amount.denominator));
    const char *key = format(arena, "%u %d %s %s", (unsigned)mod->stat, (int)mod->kind,
                             fraction_text(arena, bonus.factor), when);
    mod->bonus = name_map_add(arena, known, key, (Index)rules->bonuses.count);
    if (mod->bonus != NO_INDEX)
        return;
    mod->bonus = (Index)rules->bonuses.count;
    PUSH(arena, rules->bonuses, bonus);
}

static void collect_bonuses(Checker *checker, const Table *table, NameMap *known)
{
    Context *context = checker->context;
    Scope scope = new_scope(checker);
    PUSH(context->arena, scope.variables, checker->rules->self);
    scope.self = checker->rules->self;
    for (Index row = 0; row < table->row_count; row++) {
        Cell when = optional_cell(table, "when", row);
        Bonus bonus = {.when = when.text ? check_condition_cell(&scope, when) : NULL};
        bonus.source = when.text ? row_label(context->arena, table, row) : NULL;
        const List *mods = list_in(table, "mods", row);
        const Column *column = find_column(table, "mods");
        if (bonus.when && !mods->count && !(column && column->broken)) {
            error_at(context, when.span, "`when` switches mods on and off, and this row has none");
            help(context, "a step's condition goes in its `if`");
        }
        for (size_t i = 0; i < mods->count; i++)
            add_to_bonus(checker, known, mods->at[i].mod, bonus, when.text ? when.text : "");
    }
}

static int by_layer(const void *left, const void *right)
{
    const Bonus *a = *(const Bonus *const *)left, *b = *(const Bonus *const *)right;
    int order = a->kind != b->kind ? (int)a->kind - (int)b->kind : fraction_compare(a->factor, b->factor);
    if (!order)
        order = (a->when != NULL) - (b->when != NULL);
    return order ? order : a < b ? -1 : 1;
}

static void give_stats_their_bonuses(Checker *checker)
{
    Arena *arena = checker->context->arena;
    Rules *rules = checker->rules;
    const Bonus **sorted = NEW_ARRAY(arena, const Bonus *, rules->bonuses.count);
    for (size_t i = 0; i < rules->bonuses.count; i++)
        sorted[i] = &rules->bonuses.at[i];
    qsort(sorted, rules->bonuses.count, sizeof(const Bonus *), by_layer);
    for (size_t i = 0; i < rules->bonuses.count; i++)
        PUSH(arena, rules->stats[sorted[i]->stat].bonuses, (Index)(sorted[i] - rules->bonuses.at));
}

static Span cell_span(const Table *table, const char *column, Index row)
{
    return find_column(table, column)->written[row].span;
}

static void check_effects(Checker *checker)
{
    const Table *effects = checker->pack->with_role[ROLE_EFFECTS];
    static const char *const columns[] = {"immune", "cancels"};
    for (Index row = 0; row < effects->row_count; row++)
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            if (list_has(list_in(effects, columns[i], row), row))
                error_at(checker->context, cell_span(effects, columns[i], row),
                         "%s would remove itself as soon as it is applied",
                         quoted(checker->context, row_label(checker->context->arena, effects, row)));
}

static bool slots_are_readable(const Checker *checker)
{
    const Column *place = find_column(checker->pack->with_role[ROLE_ITEMS], "slot");
    const Column *accepts = find_column(checker->pack->with_role[ROLE_SLOTS], "accepts");
    return !(place && place->broken) && !(accepts && accepts->broken);
}

static void note_slot_of(Checker *checker, Index item)
{
    const Table *items = checker->pack->with_role[ROLE_ITEMS];
    const Column *place = find_column(items, "slot");
    if (place && place->filled[item])
        note_at(checker->context, place->written[item].span, "the item's `slot` is here");
    else
        note_at(checker->context, row_span(items, item), "the item has no `slot`, so it cannot be worn");
}

static void check_slot_defaults(Checker *checker)
{
    const Table *slots = checker->pack->with_role[ROLE_SLOTS];
    const Column *fallback = find_column(slots, "default");
    for (Index slot = 0; fallback && slot < slots->row_count; slot++)
        if (fallback->filled[slot] &&
            !slot_accepts(checker->rules, slot, (Index)fallback->values[slot].number)) {
            error_at(checker->context, fallback->written[slot].span, "the slot %s does not accept this item",
                     quoted(checker->context, row_label(checker->context->arena, slots, slot)));
            note_slot_of(checker, (Index)fallback->values[slot].number);
        }
}

/* The place of one entry of a list, if it can be told. */
static Span entry_span(Context *context, const Table *table, const char *name, Index row, size_t entry)
{
    Cell cell = find_column(table, name)->written[row];
    Cells parts = split_cell(context, cell, ",");
    return parts.count == list_in(table, name, row)->count ? parts.at[entry].span
           : cell.span.start                               ? cell.span
                                                           : row_span(table, row);
}

static void check_starting_gear(Checker *checker, Index kind, Index *worn)
{
    Context *context = checker->context;
    const Table *kinds = checker->pack->with_role[ROLE_KINDS], *items = checker->pack->with_role[ROLE_ITEMS];
    size_t slot_count = checker->pack->with_role[ROLE_SLOTS]->row_count;
    const List *gear = list_in(kinds, "gear", kind);
    for (size_t slot = 0; slot < slot_count; slot++)
        worn[slot] = NO_INDEX;
    for (size_t i = 0; i < gear->count; i++) {
        Index item = (Index)gear->at[i].number, slot = free_slot_for(checker->rules, worn, item);
        bool repeated = false;
        for (size_t j = 0; j < i; j++)
            repeated = repeated || (gear->at[j].number == item && number_in(items, "unique", item));
        if (slot == NO_INDEX || repeated) {
            error_at(context, entry_span(context, kinds, "gear", kind, i),
                     repeated ? "%s is unique, so it is worn only once" : "no free slot accepts %s",
                     quoted(context, row_label(context->arena, items, item)));
            if (!repeated)
                note_slot_of(checker, item);
            return;
        }
        worn[slot] = item;
    }
}

static void check_starting_effects(Checker *checker, Index kind, Index *last_kind_with)
{
    Context *context = checker->context;
    const Table *kinds = checker->pack->with_role[ROLE_KINDS],
                *effects = checker->pack->with_role[ROLE_EFFECTS];
    const List *list = list_in(kinds, "effects", kind);
    size_t different = 0;
    for (size_t i = 0; i < list->count; i++) {
        Index effect = (Index)list->at[i].number;
        if (last_kind_with[effect] == kind)
            continue;
        last_kind_with[effect] = kind;
        if (list_has(list_in(kinds, "immune", kind), effect))
            error_at(context, entry_span(context, kinds, "effects", kind, i),
                     "this kind starts with %s, and is also immune to it",
                     quoted(context, row_label(context->arena, effects, effect)));
        else if (++different > checker->rules->max_effects)
            error_at(context, entry_span(context, kinds, "effects", kind, i),
                     "this is one more effect than `max_effects`, which is %zu", checker->rules->max_effects);
        else
            continue;
        return;
    }
}

void check_sources(Checker *checker)
{
    Context *context = checker->context;
    Rules *rules = checker->rules;
    NameMap known = {.exact = true};
    collect_bonuses(checker, rule_table(rules, ROLE_ITEMS), &known);
    collect_bonuses(checker, rule_table(rules, ROLE_EFFECTS), &known);
    give_stats_their_bonuses(checker);
    check_effects(checker);

    Cell most = pack_setting(context, checker->pack->settings, SETTING_MAX_EFFECTS);
    rules->max_effects = rule_table(rules, ROLE_EFFECTS)->row_count;
    if (most.text)
        rules->max_effects =
            (size_t)wide_min((Wide)rules->max_effects, setting_number(context, most, 1, UINT16_MAX));
    Index *worn = NEW_ARRAY(context->arena, Index, rule_table(rules, ROLE_SLOTS)->row_count);
    size_t effect_count = rule_table(rules, ROLE_EFFECTS)->row_count;
    Index *last_kind_with = NEW_ARRAY(context->arena, Index, effect_count);
    for (size_t i = 0; i < effect_count; i++)
        last_kind_with[i] = NO_INDEX;
    if (slots_are_readable(checker))
        check_slot_defaults(checker);
    for (Index kind = 0; kind < rule_table(rules, ROLE_KINDS)->row_count; kind++) {
        if (slots_are_readable(checker))
            check_starting_gear(checker, kind, worn);
        check_starting_effects(checker, kind, last_kind_with);
    }
}

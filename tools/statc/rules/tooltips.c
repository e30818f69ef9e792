/* The tooltip of each action, item and effect: what it says, and in which order. */
#include "rules/checker.h"
#include "rules/describe.h"

/* A long list is split, so that a tooltip which is cut short still shows its start. */
enum { MOST_LISTED_IN_A_SENTENCE = 8 };

/* The drafts of a tooltip take far more memory than it does, so they are thrown away in batches. */
enum { DRAFTS_KEPT = 32 };

/* What the steps of the whole pack tell about items and effects. */
typedef struct {
    Visitor visitor;
    const Table *items;
    bool *column_is_read;  /* by column of `items` */
    bool *turns_are_given; /* by effect: some step applies it `for` a time of its own */
} Survey;

static void note_item_column(Visitor *visitor, const Expr *expr)
{
    Survey *survey = (Survey *)visitor;
    if (expr->kind == EXPR_CELL && expr->parts.at[0]->kind == EXPR_WORN && !expr->column->built_in)
        survey->column_is_read[expr->column->index] = true;
}

static Survey survey_steps(Arena *arena, const Rules *rules)
{
    const Table *items = rule_table(rules, ROLE_ITEMS);
    Survey survey = {{note_item_column},
                     items,
                     NEW_ARRAY(arena, bool, items->columns.count),
                     NEW_ARRAY(arena, bool, rule_table(rules, ROLE_EFFECTS)->row_count)};
    for (size_t i = 0; i < rules->stat_count; i++)
        walk_expr(&survey.visitor, rules->stats[i].formula);
    EACH (Script *const, script, rules->scripts) {
        walk_script(&survey.visitor, *script);
        EACH (const Step, step, (*script)->steps)
            EACH (const Statement, statement, step->statements)
                if (statement->turns)
                    mark_possible_rows(statement->value, survey.turns_are_given);
    }
    return survey;
}

/* "3 Mana", where the condition asks that much of the one who acts. */
static const char *required_quantity(const Describer *describer, const Expr *condition)
{
    if (condition->kind != EXPR_AT_LEAST && condition->kind != EXPR_GREATER)
        return NULL;
    const Expr *part = condition->parts.at[0], *limit = condition->parts.at[1];
    if ((part->kind != EXPR_METER && part->kind != EXPR_STAT && part->kind != EXPR_STATE) ||
        !is_self(part->parts.at[0]) || limit->kind != EXPR_NUMBER || limit->number.denominator != 1 ||
        limit->number.numerator < 0 || limit->number.numerator > INT64_MAX ||
        label_words(describer, part, limit))
        return NULL;
    return SAY(describer, PHRASE_QUANTITY,
               wide_text(describer->arena, limit->number.numerator + (condition->kind == EXPR_GREATER)),
               part_name(describer, part));
}

static void describe_requirement(TooltipText *text, const Expr *condition)
{
    const Describer *describer = text->describer;
    if (condition->kind == EXPR_AND) {
        describe_requirement(text, condition->parts.at[0]);
        describe_requirement(text, condition->parts.at[1]);
    } else if (condition->kind == EXPR_NUMBER) {
        add_sentence(text, condition->number.numerator ? "" : word(describer, PHRASE_NEVER_USABLE));
    } else {
        const char *words = SAY(describer, PHRASE_REQUIRES, required_quantity(describer, condition));
        words = words ? words : SAY(describer, PHRASE_ONLY_IF, condition_words(describer, condition, true));
        add_sentence(text, words ? words
                                 : SAY(describer, PHRASE_ONLY_IF_VAGUE, inputs_words(describer, condition)));
    }
}

static void describe_scripts(TooltipText *text, const Table *table, Index row)
{
    for (Trigger on = 0; on < TRIGGER_COUNT; on++) {
        const Script *script = find_script(text->describer->rules, table->role, row, on);
        if (script)
            describe_script(text, script);
    }
}

static void describe_action(TooltipText *text, const Table *actions, Index row)
{
    const Describer *describer = text->describer;
    const Expr *requirement = describer->rules->actions[row].requirement;
    int64_t cooldown = number_in(actions, "cooldown", row);
    describe_scripts(text, actions, row);
    if (requirement)
        describe_requirement(text, simplify(describer, requirement, NULL));
    if (cooldown)
        add_sentence(text, SAY(describer, PHRASE_COOLDOWN, turns_words(describer, cooldown)));
}

static const char *mod_words(const Describer *describer, const Mod *mod)
{
    const char *stat = rule_name(describer, ROLE_STATS, mod->stat);
    const char *amount = fraction_text(describer->arena, mod->amount);
    if (mod->kind == MOD_TIMES)
        return SAY(describer, PHRASE_MOD_TIMES, amount, stat);
    amount = mod->amount.numerator < 0 ? amount : format(describer->arena, "+%s", amount);
    return SAY(describer, PHRASE_MOD,
               mod->kind == MOD_PERCENT ? SAY(describer, PHRASE_PERCENT, amount) : amount, stat);
}

static bool ends_sentence(const Strings *listed, const List *list, size_t entry)
{
    return listed->count == MOST_LISTED_IN_A_SENTENCE || entry + 1 == list->count;
}

static void describe_mods(TooltipText *text, const Table *table, Index row)
{
    const Describer *describer = text->describer;
    const List *mods = list_in(table, "mods", row);
    const Expr *when = mods->count ? describer->rules->bonuses.at[mods->at[0].mod->bonus].when : NULL;
    when = when ? simplify(describer, when, NULL) : NULL;
    if (when && when->kind == EXPR_NUMBER && !when->number.numerator)
        return;
    Strings listed = {0};
    for (size_t i = 0; i < mods->count && !text->full; i++) {
        PUSH(describer->arena, listed, mod_words(describer, mods->at[i].mod));
        if (!ends_sentence(&listed, mods, i))
            continue;
        const char *words = list_words(describer, &listed, PHRASE_COMMA);
        if (table->role == ROLE_EFFECTS && most_stacks(describer->rules, row) > 1)
            words = SAY(describer, PHRASE_PER_STACK, words);
        if (when && when->kind != EXPR_NUMBER) {
            const char *condition = condition_words(describer, when, true);
            words = condition ? SAY(describer, PHRASE_WHILE, words, condition)
                              : SAY(describer, PHRASE_WHILE_VAGUE, words, inputs_words(describer, when));
        }
        add_sentence(text, words);
        listed.count = 0;
    }
}

static void describe_effect_list(TooltipText *text, Phrase phrase, const List *effects)
{
    const Describer *describer = text->describer;
    Strings listed = {0};
    for (size_t i = 0; i < effects->count && !text->full; i++) {
        PUSH(describer->arena, listed, rule_name(describer, ROLE_EFFECTS, (Index)effects->at[i].number));
        if (ends_sentence(&listed, effects, i)) {
            add_sentence(text, SAY(describer, phrase, list_words(describer, &listed, PHRASE_AND)));
            listed.count = 0;
        }
    }
}

/* A cell that the rules read of a worn item, such as a weapon's damage. */
static void describe_property(TooltipText *text, const Column *column, Index row)
{
    const Describer *describer = text->describer;
    Value value = column->values[row];
    const char *words = NULL;
    ValueType type;
    Bounds bounds;
    if (!column->filled[row] || !value_type_of(column->type, &type))
        return;
    if (is_member(type))
        words = member_words(describer, type, (Index)value.number);
    else if (column->type->kind == TYPE_NUMBER)
        words = value_text(describer->arena, column->type, value);
    else if (type.sort == SORT_DICE && find_bounds(&(Expr){.kind = EXPR_DICE, .dice = value.dice}, &bounds))
        words = bounds_words(describer, bounds);
    if (words)
        add_sentence(text, SAY(describer, PHRASE_PROPERTY, spaced(describer->arena, column->name), words));
}

static void describe_item(TooltipText *text, const Survey *survey, Index row)
{
    const Table *items = survey->items;
    const Column *slot = find_column(items, "slot");
    /* All that the rules know of an item needs it to be worn. */
    if (!slot || !slot->filled[row])
        return;
    EACH (Column *const, column, items->columns)
        if (survey->column_is_read[(*column)->index])
            describe_property(text, *column, row);
    describe_mods(text, items, row);
    describe_effect_list(text, PHRASE_IMMUNE, list_in(items, "immune", row));
    describe_scripts(text, items, row);
    if (number_in(items, "unique", row))
        add_sentence(text, word(text->describer, PHRASE_UNIQUE));
}

static void describe_effect(TooltipText *text, const Survey *survey, const Table *effects, Index row)
{
    const Describer *describer = text->describer;
    int64_t turns = number_in(effects, "turns", row);
    int64_t stacking =
        find_column(effects, "stacking") ? number_in(effects, "stacking", row) : STACKING_REFRESH;
    bool varies = survey->turns_are_given[row];
    describe_mods(text, effects, row);
    describe_effect_list(text, PHRASE_IMMUNE, list_in(effects, "immune", row));
    describe_effect_list(text, PHRASE_CANCELS, list_in(effects, "cancels", row));
    describe_scripts(text, effects, row);
    if (turns)
        add_sentence(text, SAY(describer, varies ? PHRASE_LASTS_BY_DEFAULT : PHRASE_LASTS,
                               turns_words(describer, turns)));
    else if (!varies)
        add_sentence(text, word(describer, PHRASE_LASTS_UNTIL_REMOVED));
    if (stacking > STACKING_REFRESH)
        add_sentence(text, SAY(describer, PHRASE_STACKS, wide_text(describer->arena, stacking)));
    else if (stacking != STACKING_REFRESH && (turns || varies))
        add_sentence(text, word(describer, stacking == STACKING_EXTEND ? PHRASE_EXTENDS : PHRASE_IGNORES));
}

static const char *write_tooltip(const Describer *describer, const Survey *survey, const Table *table,
                                 Index row)
{
    TooltipText text = {.describer = describer};
    if (table->role == ROLE_ACTIONS)
        describe_action(&text, table, row);
    else if (table->role == ROLE_ITEMS)
        describe_item(&text, survey, row);
    else
        describe_effect(&text, survey, table, row);
    return finish_text(&text);
}

void write_tooltips(Checker *checker)
{
    Arena *arena = checker->context->arena, drafts = {0};
    Rules *rules = checker->rules;
    Phrases phrases = *read_phrases(checker->context, rules);
    Describer describer = {&drafts, rules, &phrases, ON_USE};
    bool sound = !checker->context->error_count;
    Survey survey = sound ? survey_steps(arena, rules) : (Survey){0};
    phrases.arena = &drafts;
    for (Role role = ROLE_ITEMS; role <= ROLE_ACTIONS; role++) {
        const Table *table = rule_table(rules, role);
        rules->tooltips[role] = NEW_ARRAY(arena, const char *, table->row_count);
        for (Index row = 0; row < table->row_count; row++) {
            const char *tooltip = sound ? write_tooltip(&describer, &survey, table, row) : "";
            rules->tooltips[role][row] = copy_text(arena, tooltip, strlen(tooltip));
            if (row % DRAFTS_KEPT == DRAFTS_KEPT - 1)
                arena_free(&drafts);
        }
    }
    arena_free(&drafts);
}

/* Steps in words. */
#include "rules/describe.h"

/* Past this many `let`s in one script the rest keep their names, so that looking one up stays quick. */
enum { MOST_LETS_WRITTEN_OUT = 32, MOST_OUTCOMES_NAMED = 6 };

typedef struct {
    Describer describer;
    const Script *script;
    const Binding *lets; /* those that are written out where they are used */
    size_t let_count;
} StepDescriber;

static const Bounds any_amount = {{0, 1}, {INT64_MAX, 1}}, any_turns = {{0, 1}, {UINT8_MAX, 1}},
                    any_value = {{INT64_MIN, 1}, {INT64_MAX, 1}};

/* A step floors its amount, and holds it within `allowed`. */
static bool whole_bounds(const Expr *amount, Bounds allowed, Bounds *bounds)
{
    if (!find_bounds(amount, bounds))
        return false;
    Fraction *ends[] = {&bounds->low, &bounds->high};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        *ends[i] =
            whole(wide_min(wide_max(fraction_round(*ends[i], ROUND_FLOOR).numerator, allowed.low.numerator),
                           allowed.high.numerator));
    return true;
}

static const char *floored_words(const Describer *describer, const Expr *amount)
{
    return value_words(describer, amount->kind == EXPR_ROUND && amount->rounding == ROUND_FLOOR
                                      ? amount->parts.at[0]
                                      : amount);
}

static const char *formula_quantity(const Describer *describer, const Expr *amount, const char *thing)
{
    const char *words = SAY(describer, PHRASE_QUANTITY_EQUAL, thing, floored_words(describer, amount));
    return words ? words : SAY(describer, PHRASE_QUANTITY_VAGUE, thing, inputs_words(describer, amount));
}

static const char *quantity_words(const Describer *describer, const Expr *amount, const char *thing)
{
    Bounds bounds, other;
    if (whole_bounds(amount, any_amount, &bounds))
        return SAY(describer, PHRASE_QUANTITY, bounds_words(describer, bounds), thing);
    const char *words = NULL;
    if (amount->kind == EXPR_IF && whole_bounds(amount->parts.at[1], any_amount, &bounds) &&
        whole_bounds(amount->parts.at[2], any_amount, &other))
        words = SAY(describer, PHRASE_EITHER, quantity_words(describer, amount->parts.at[1], thing),
                    condition_words(describer, amount->parts.at[0], true), bounds_words(describer, other));
    return words ? words : formula_quantity(describer, amount, thing);
}

static const char *assignment_words(const Describer *describer, const Expr *subject, const Expr *value)
{
    Bounds bounds, allowed = any_value;
    const char *words = NULL;
    if (subject->kind == EXPR_METER) {
        const Meter *meter = &describer->rules->meters[subject->index];
        allowed = (Bounds){whole(0), meter->max_stat == NO_INDEX ? whole(meter->max) : any_value.high};
    }
    if (whole_bounds(value, allowed, &bounds)) {
        if (fraction_compare(bounds.low, bounds.high) == 0)
            words = label_words(describer, subject, &(Expr){.kind = EXPR_NUMBER, .number = bounds.low});
        words = words ? words : bounds_words(describer, bounds);
    }
    words = words ? words : floored_words(describer, value);
    return SAY(describer, PHRASE_BECOMES, value_words(describer, subject),
               words ? words : SAY(describer, PHRASE_VALUE_VAGUE, inputs_words(describer, value)));
}

static bool is_only_vital_meter(const Rules *rules, Index meter)
{
    for (Index other = 0; other < rules->meter_count; other++)
        if (rules->meters[other].vital != (other == meter))
            return false;
    return true;
}

static const char *change_words(const Describer *describer, const Statement *statement, const Expr *amount)
{
    const Expr *subject = statement->subject, *creature = subject->parts.at[0];
    if (statement->kind == DO_SET)
        return assignment_words(describer, subject, amount);
    bool is_meter = subject->kind == EXPR_METER,
         vital = is_meter && describer->rules->meters[subject->index].vital;
    bool spent = statement->kind == DO_SUBTRACT && describer->on <= ON_EACH;
    bool dealt = spent && vital && !is_self(creature);
    const char *quantity = quantity_words(describer, amount,
                                          dealt && is_only_vital_meter(describer->rules, subject->index)
                                              ? word(describer, PHRASE_DAMAGE)
                                              : part_name(describer, subject));
    if (dealt || (spent && is_self(creature)))
        return SAY(describer, dealt ? PHRASE_DEALS : PHRASE_COSTS, quantity);
    return say_about(describer, creature,
                     statement->kind == DO_SUBTRACT ? PHRASE_YOU_LOSE
                     : vital                        ? PHRASE_YOU_RECOVER
                                                    : PHRASE_YOU_GAIN,
                     quantity);
}

const char *turns_words(const Describer *describer, int64_t turns)
{
    return turns == 1 ? word(describer, PHRASE_ONE_TURN)
                      : SAY(describer, PHRASE_TURNS, wide_text(describer->arena, turns));
}

static const char *effect_words(const StepDescriber *state, const Statement *statement, const Expr *effect)
{
    const Describer *describer = &state->describer;
    if (effect->kind == EXPR_MEMBER && effect->index == NO_INDEX)
        return "";
    const char *name = value_words(describer, effect);
    name = name ? name : SAY(describer, PHRASE_EFFECT_VAGUE, inputs_words(describer, effect));
    if (statement->kind == DO_REMOVE)
        return SAY(describer, PHRASE_REMOVES, name, creature_words(describer, statement->subject));

    const char *applies = say_about(describer, statement->subject, PHRASE_YOU_GET_EFFECT, name);
    if (!statement->turns) {
        int64_t usual =
            effect->kind == EXPR_MEMBER ? number_in(effect->type.table, "turns", effect->index) : 0;
        return usual ? SAY(describer, PHRASE_FOR_TURNS, applies, turns_words(describer, usual)) : applies;
    }
    const Expr *turns = simplify(describer, statement->turns, state->lets);
    Bounds bounds;
    if (!whole_bounds(turns, any_turns, &bounds))
        return SAY(describer, PHRASE_FOR_TURNS, applies,
                   formula_quantity(describer, turns, word(describer, PHRASE_SOME_TURNS)));
    if (!bounds.high.numerator)
        return "";
    return SAY(describer, PHRASE_FOR_TURNS, applies,
               fraction_compare(bounds.low, bounds.high)
                   ? SAY(describer, PHRASE_TURNS, bounds_words(describer, bounds))
                   : turns_words(describer, (int64_t)bounds.low.numerator));
}

static bool is_miss(const Describer *describer, const Statement *statement)
{
    return statement->kind == DO_STOP &&
           same_name(describer->rules->outcomes.at[statement->outcome].text, "miss");
}

static const char *outcome_words(const Describer *describer, const Statement *statement, const Expr *row)
{
    Arena *arena = describer->arena;
    if (is_miss(describer, statement))
        return word(describer, PHRASE_MISSES);
    if (statement->outcome)
        return SAY(describer, PHRASE_OUTCOME,
                   spaced(arena, describer->rules->outcomes.at[statement->outcome].text));
    if (row && row->kind == EXPR_MEMBER && row->index != NO_INDEX)
        return SAY(describer, PHRASE_OUTCOME, value_words(describer, row));
    if (!row || member_count(row->type) > MOST_OUTCOMES_NAMED)
        return "";
    bool possible[MOST_OUTCOMES_NAMED] = {0};
    Strings names = {0};
    mark_possible_rows(statement->value, possible);
    for (Index member = 0; member < member_count(row->type); member++)
        if (possible[member])
            PUSH(arena, names, member_words(describer, row->type, member));
    return names.count ? SAY(describer, PHRASE_OUTCOME, list_words(describer, &names, PHRASE_OR)) : "";
}

typedef struct {
    const Variable *variable;
    size_t count;
    bool changed, used_after_change;
} LetUses;

static void count_uses(LetUses *uses, const Expr *expr)
{
    if (!expr)
        return;
    if (expr->kind == EXPR_VARIABLE && expr->variable == uses->variable) {
        uses->count++;
        uses->used_after_change = uses->used_after_change || uses->changed;
    }
    EACH (Expr *const, part, expr->parts)
        count_uses(uses, *part);
}

/* What is passed to the game's C is not described, so it does not count. */
static LetUses find_let_uses(const Script *script, const Statement *let)
{
    LetUses uses = {.variable = let->variable};
    EACH (const Step, step, script->steps) {
        count_uses(&uses, step->condition);
        EACH (const Statement, statement, step->statements) {
            count_uses(&uses, statement->value);
            count_uses(&uses, statement->turns);
            uses.changed = statement != let &&
                           (uses.changed || (statement->kind != DO_LET && statement->kind != DO_STOP));
        }
    }
    return uses;
}

/* A value is written out where it is used, unless that would make one roll read as two, or an earlier state
 * read as the present one. It is then said once, under its name. */
static const char *let_words(StepDescriber *state, const Statement *let, Expr *value)
{
    const Describer *describer = &state->describer;
    if (++state->let_count <= MOST_LETS_WRITTEN_OUT) {
        LetUses uses = find_let_uses(state->script, let);
        Exprs inputs = {0};
        collect_inputs(describer->arena, value, &inputs);
        if (!(value->rolls && uses.count > 1) && !(inputs.count && uses.used_after_change)) {
            Binding *binding = NEW(describer->arena, Binding);
            *binding = (Binding){let->variable, value, state->lets};
            state->lets = binding;
            return "";
        }
    }
    const char *name = spaced(describer->arena, let->variable->name);
    const char *words =
        value->type.sort == SORT_BOOL
            ? SAY(describer, PHRASE_LET_WHETHER, name, condition_words(describer, value, true))
            : SAY(describer, PHRASE_LET, name, value_words(describer, value));
    return words ? words : SAY(describer, PHRASE_LET_VAGUE, name, inputs_words(describer, value));
}

static const char *call_words(const Describer *describer, const Statement *call)
{
    Phrases own = *describer->phrases;
    if (own.calls[call->function])
        own.texts[PHRASE_CALL] = own.calls[call->function];
    return fill_phrase(&own, PHRASE_CALL, NULL, 0);
}

/* Empty where there is nothing to say. */
static const char *statement_words(StepDescriber *state, const Statement *statement)
{
    const Describer *describer = &state->describer;
    if (statement->kind == DO_CALL)
        return call_words(describer, statement);
    if (!statement->value)
        return outcome_words(describer, statement, NULL);
    Expr *value = simplify(describer, statement->value, state->lets);
    switch (statement->kind) {
    case DO_LET: return let_words(state, statement, value);
    case DO_APPLY:
    case DO_REMOVE: return effect_words(state, statement, value);
    case DO_STOP: return outcome_words(describer, statement, value);
    default: return change_words(describer, statement, value);
    }
}

/* A step that only misses, by chance, is the chance to hit. */
static const char *hit_words(const Describer *describer, const Step *step, const Expr *condition)
{
    bool hits = false;
    const Expr *chance = without_not(condition, &hits);
    if (!is_miss(describer, &step->statements.at[0]) || chance->kind != EXPR_CHANCE)
        return NULL;
    const char *words = SAY(describer, PHRASE_HIT_CHANCE, chance_percent(describer, chance, hits));
    return words || !hits ? words : SAY(describer, PHRASE_HIT_ODDS, odds_words(describer, chance));
}

/* A lead such as "Each turn:" or "Otherwise," covers the rest of its sentence, so all that follows stays in
 * it. */
typedef struct {
    TooltipText *text;
    Phrase lead;
    bool lead_waits, under_lead;
} Clauses;

static void lead_with(Clauses *clauses, Phrase lead)
{
    clauses->lead = lead;
    clauses->lead_waits = true;
}

static void add_clause(Clauses *clauses, const char *words)
{
    if (!*words)
        return;
    if (clauses->lead_waits)
        words = SAY(clauses->text->describer, clauses->lead, words);
    (clauses->under_lead ? continue_sentence : add_sentence)(clauses->text, words);
    clauses->under_lead = clauses->under_lead || clauses->lead_waits;
    clauses->lead_waits = false;
}

/* False if no later step can run. */
static bool describe_step(StepDescriber *state, Clauses *clauses, const Step *step)
{
    const Describer *describer = &state->describer;
    const Expr *condition = step->condition ? simplify(describer, step->condition, state->lets) : NULL;
    if (!condition || condition->kind == EXPR_NUMBER) {
        if (condition && !condition->number.numerator)
            return true;
        EACH (const Statement, statement, step->statements)
            if (!clauses->text->full)
                add_clause(clauses, statement_words(state, statement));
        return !ends_with_stop(step);
    }
    const char *hit = hit_words(describer, step, condition);
    Strings parts = {0};
    EACH (const Statement, statement, step->statements) {
        const char *words = statement_words(state, statement);
        if (*words)
            PUSH(describer->arena, parts, words);
    }
    if (!parts.count && ends_with_stop(step))
        PUSH(describer->arena, parts, word(describer, PHRASE_STOPS));
    if (hit || parts.count)
        add_clause(clauses,
                   hit ? hit
                       : under_condition(describer, condition, list_words(describer, &parts, PHRASE_AND)));
    if (ends_with_stop(step))
        lead_with(clauses, hit ? PHRASE_ON_HIT : PHRASE_OTHERWISE);
    return true;
}

void describe_script(TooltipText *text, const Script *script)
{
    static const Phrase leads[TRIGGER_COUNT] = {
        [ON_EACH] = PHRASE_ON_EACH,     [ON_TURN] = PHRASE_ON_TURN, [ON_APPLY] = PHRASE_ON_APPLY,
        [ON_EXPIRE] = PHRASE_ON_EXPIRE, [ON_HURT] = PHRASE_ON_HURT, [ON_DEATH] = PHRASE_ON_DEATH};
    StepDescriber state = {.describer = *text->describer, .script = script};
    Clauses clauses = {.text = text};
    state.describer.on = script->on;
    if (script->table->role == ROLE_ITEMS && (script->on == ON_APPLY || script->on == ON_EXPIRE))
        lead_with(&clauses, script->on == ON_APPLY ? PHRASE_ON_EQUIP : PHRASE_ON_UNEQUIP);
    else if (script->on != ON_USE)
        lead_with(&clauses, leads[script->on]);
    EACH (const Step, step, script->steps)
        if (text->full || !describe_step(&state, &clauses, step))
            break;
}

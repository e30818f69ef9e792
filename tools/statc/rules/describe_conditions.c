/* Conditions and chances in words. A `not` is worked into the words, and never said by itself. */
#include "rules/describe.h"

typedef struct {
    Phrase phrase;
    ExprKind opposite, mirrored;
} Comparison;

static const Comparison comparisons[] = {
    [EXPR_LESS] = {PHRASE_BELOW, EXPR_AT_LEAST, EXPR_GREATER},
    [EXPR_AT_MOST] = {PHRASE_AT_MOST, EXPR_GREATER, EXPR_AT_LEAST},
    [EXPR_GREATER] = {PHRASE_ABOVE, EXPR_AT_MOST, EXPR_LESS},
    [EXPR_AT_LEAST] = {PHRASE_AT_LEAST, EXPR_LESS, EXPR_AT_MOST},
    [EXPR_EQUAL] = {PHRASE_IS, EXPR_NOT_EQUAL, EXPR_EQUAL},
    [EXPR_NOT_EQUAL] = {PHRASE_IS_NOT, EXPR_EQUAL, EXPR_NOT_EQUAL},
};

const Expr *without_not(const Expr *condition, bool *holds)
{
    for (; condition->kind == EXPR_NOT; condition = condition->parts.at[0])
        *holds = !*holds;
    return condition;
}

static bool is_meter_and_its_max(const Describer *describer, const Expr *meter, const Expr *max)
{
    return meter->kind == EXPR_METER && max->kind == EXPR_STAT &&
           describer->rules->meters[meter->index].max_stat == max->index &&
           meter->parts.at[0]->variable == max->parts.at[0]->variable;
}

/* `hp / max_hp < 25%` and `hp * 4 < max_hp` both say how full a meter is. */
static const char *fullness_words(const Describer *describer, Phrase phrase, const Expr *left,
                                  const Expr *right)
{
    Fraction left_factor, right_factor;
    const Expr *meter = without_factor(left, &left_factor), *max = without_factor(right, &right_factor);
    if (meter->kind == EXPR_DIVIDE && right->kind == EXPR_NUMBER) {
        right_factor = right->number;
        max = meter->parts.at[1];
        meter = meter->parts.at[0];
    }
    Fraction share = fraction_divide(right_factor, left_factor);
    if (!is_meter_and_its_max(describer, meter, max) || !fraction_fits(share) ||
        decimals_for(share.denominator) < 0)
        return NULL;
    return SAY(describer, phrase, value_words(describer, meter), percent_words(describer, share));
}

static const char *presence_words(const Describer *describer, const Expr *stacks, bool present)
{
    return say_about(describer, stacks->parts.at[0], present ? PHRASE_YOU_HAVE : PHRASE_YOU_LACK,
                     value_words(describer, stacks->parts.at[1]));
}

static const char *comparison_words(const Describer *describer, const Expr *condition, bool holds)
{
    ExprKind kind = holds ? condition->kind : comparisons[condition->kind].opposite;
    bool mirror = condition->parts.at[0]->constant;
    const Expr *left = condition->parts.at[mirror], *right = condition->parts.at[!mirror];
    kind = mirror ? comparisons[kind].mirrored : kind;
    if (left->type.sort == SORT_CREATURE)
        return is_self(left) == is_self(right)
                   ? NULL
                   : SAY(describer, kind == EXPR_EQUAL ? PHRASE_IS_YOU : PHRASE_IS_NOT_YOU,
                         creature_words(describer, is_self(left) ? right : left));
    if (right->kind == EXPR_NUMBER && right->number.denominator == 1) {
        bool from_one = kind == EXPR_LESS || kind == EXPR_AT_LEAST;
        bool some = kind == EXPR_GREATER || kind == EXPR_AT_LEAST || kind == EXPR_NOT_EQUAL;
        if (left->kind == EXPR_STACKS && right->number.numerator == from_one)
            return presence_words(describer, left, some);
        if (left->type.sort == SORT_BOOL && right->number.numerator == from_one)
            return condition_words(describer, left, some);
    }
    Phrase phrase = comparisons[kind].phrase;
    const char *words = fullness_words(describer, phrase, left, right),
               *label = label_words(describer, left, right);
    return words ? words
                 : SAY(describer, phrase, value_words(describer, left),
                       label ? label : value_words(describer, right));
}

static const char *logic_words(const Describer *describer, const Expr *condition, bool holds)
{
    bool all = (condition->kind == EXPR_AND) == holds;
    const char *sides[2];
    for (size_t i = 0; i < 2; i++) {
        bool side_holds = holds;
        const Expr *side = without_not(condition->parts.at[i], &side_holds);
        sides[i] = condition_words(describer, side, side_holds);
        if ((side->kind == EXPR_AND || side->kind == EXPR_OR) &&
            ((side->kind == EXPR_AND) == side_holds) != all)
            sides[i] = SAY(describer, PHRASE_BRACKETS, sides[i]);
    }
    return SAY(describer, all ? PHRASE_AND : PHRASE_OR, sides[0], sides[1]);
}

const char *chance_percent(const Describer *describer, const Expr *chance, bool holds)
{
    if (chance->kind != EXPR_CHANCE || chance->parts.at[0]->kind != EXPR_NUMBER)
        return NULL;
    Fraction share = chance->parts.at[0]->number;
    return percent_words(describer, holds ? share : fraction_subtract(whole(1), share));
}

const char *odds_words(const Describer *describer, const Expr *chance)
{
    Fraction factor;
    const Expr *amount = without_factor(chance->parts.at[0], &factor);
    const char *words = SAY(describer, PHRASE_ODDS, chance_percent(describer, chance, true));
    if (!words && factor.numerator == 1 && factor.denominator == 100)
        words = SAY(describer, PHRASE_ODDS_EQUAL, value_words(describer, amount));
    return words ? words : SAY(describer, PHRASE_ODDS_VAGUE, inputs_words(describer, chance->parts.at[0]));
}

const char *condition_words(const Describer *describer, const Expr *condition, bool holds)
{
    condition = without_not(condition, &holds);
    Expr *const *parts = condition->parts.at;
    if (condition->kind >= EXPR_LESS && condition->kind <= EXPR_NOT_EQUAL)
        return comparison_words(describer, condition, holds);
    switch (condition->kind) {
    case EXPR_AND:
    case EXPR_OR: return logic_words(describer, condition, holds);
    case EXPR_IN:
        return SAY(describer, holds ? PHRASE_AMONG : PHRASE_NOT_AMONG, value_words(describer, parts[0]),
                   value_words(describer, parts[1]));
    case EXPR_FILLED:
        return SAY(describer, holds ? PHRASE_IS_NOT : PHRASE_IS, value_words(describer, parts[0]),
                   word(describer, PHRASE_NONE));
    case EXPR_STACKS: return presence_words(describer, condition, holds);
    case EXPR_WEARS:
        return say_about(describer, parts[0], holds ? PHRASE_YOU_WEAR : PHRASE_YOU_DO_NOT_WEAR,
                         value_words(describer, parts[1]));
    case EXPR_CHANCE:
        return SAY(describer, holds ? PHRASE_LUCKY : PHRASE_UNLUCKY, odds_words(describer, condition));
    default: break;
    }
    if (condition->type.sort == SORT_BOOL && condition->kind == EXPR_CELL && parts[0]->kind == EXPR_KIND)
        return say_about(describer, parts[0]->parts.at[0], holds ? PHRASE_YOU_ARE : PHRASE_YOU_ARE_NOT,
                         spaced(describer->arena, condition->column->name));
    const char *value = value_words(describer, condition);
    if (condition->type.sort == SORT_BOOL)
        return SAY(describer, holds ? PHRASE_YES : PHRASE_NO, value);
    const char *zero = label_words(describer, condition, &(Expr){.kind = EXPR_NUMBER, .number = whole(0)});
    return SAY(describer, holds ? PHRASE_IS_NOT : PHRASE_IS, value, zero ? zero : "0");
}

const char *under_condition(const Describer *describer, const Expr *condition, const char *steps)
{
    bool holds = true;
    const Expr *bare = without_not(condition, &holds);
    const char *words = SAY(describer, PHRASE_IF_CHANCE, chance_percent(describer, bare, holds), steps);
    if (!words && bare->kind == EXPR_CHANCE && holds)
        words = SAY(describer, PHRASE_IF_ODDS, odds_words(describer, bare), steps);
    if (!words)
        words = SAY(describer, PHRASE_IF, condition_words(describer, bare, holds), steps);
    return words ? words : SAY(describer, PHRASE_IF_VAGUE, inputs_words(describer, condition), steps);
}

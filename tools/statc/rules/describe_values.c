/* Names, numbers and short formulas in words. Words have no brackets, so only a sum of simple terms is said.
 */
#include "rules/describe.h"

enum { MOST_TERMS_SAID = 4 };

const char *spaced(Arena *arena, const char *key)
{
    char *words = copy_text(arena, key, strnlen(key, MOST_TOOLTIP_BYTES + 1));
    for (char *at = strchr(words, '_'); at; at = strchr(at, '_'))
        *at = ' ';
    return words;
}

const char *member_words(const Describer *describer, ValueType type, Index member)
{
    if (member == NO_INDEX)
        return word(describer, PHRASE_NONE);
    const Column *names = type.table ? find_column(type.table, "name") : NULL;
    if (names && names->filled[member] && names->type->kind == TYPE_TEXT)
        return names->values[member].text;
    return spaced(describer->arena, member_name(describer->arena, type, member));
}

const char *rule_name(const Describer *describer, Role role, Index row)
{
    return member_words(describer, row_of(rule_table(describer->rules, role)), row);
}

const char *list_words(const Describer *describer, const Strings *parts, Phrase last)
{
    const char *words = parts->count ? parts->at[0] : "";
    for (size_t i = 1; i < parts->count && words && strlen(words) <= MOST_TOOLTIP_BYTES; i++)
        words = SAY(describer, i + 1 == parts->count ? last : PHRASE_COMMA, words, parts->at[i]);
    return words;
}

bool is_self(const Expr *creature)
{
    return same_text(creature->variable->name, "self");
}

const char *creature_words(const Describer *describer, const Expr *creature)
{
    return word(describer, is_self(creature)          ? PHRASE_YOU
                           : describer->on == ON_HURT ? PHRASE_ATTACKER
                                                      : PHRASE_TARGET);
}

const char *say_about(const Describer *describer, const Expr *creature, Phrase of_you, const char *thing)
{
    return is_self(creature) ? SAY(describer, of_you, thing)
                             : SAY(describer, of_you + 1, creature_words(describer, creature), thing);
}

const char *part_name(const Describer *describer, const Expr *part)
{
    switch (part->kind) {
    case EXPR_METER: return rule_name(describer, ROLE_METERS, part->index);
    case EXPR_KIND: return word(describer, PHRASE_KIND);
    case EXPR_WORN: return rule_name(describer, ROLE_SLOTS, part->index);
    case EXPR_STATE: return SAY(describer, PHRASE_STATE, rule_name(describer, ROLE_SLOTS, part->index));
    case EXPR_STACKS: return SAY(describer, PHRASE_STACKS_OF, value_words(describer, part->parts.at[1]));
    case EXPR_WEARS: return word(describer, PHRASE_GEAR);
    default: return rule_name(describer, ROLE_STATS, part->index);
    }
}

static const char *input_words(const Describer *describer, const Expr *input)
{
    if (input->type.sort == SORT_CREATURE)
        return creature_words(describer, input);
    if (input->kind == EXPR_VARIABLE)
        return input->variable->declared || input->variable->value
                   ? SAY(describer, PHRASE_THE, spaced(describer->arena, input->variable->name))
                   : word(describer, PHRASE_DAMAGE_TAKEN);
    const Expr *owner = input->parts.at[0];
    if (input->kind == EXPR_CELL) {
        const char *column = spaced(describer->arena, input->column->name);
        /* A kind's cell is only where a stat starts, so it is not called "your Strength". */
        if (owner->kind == EXPR_KIND && !input->column->built_in)
            return say_about(describer, owner->parts.at[0], PHRASE_YOUR, column);
        return SAY(describer, PHRASE_THEIR, input_words(describer, owner), column);
    }
    const char *name = part_name(describer, input);
    if (input->kind == EXPR_RAW || input->kind == EXPR_BASE)
        name = SAY(describer, input->kind == EXPR_RAW ? PHRASE_RAW : PHRASE_BASE, name);
    return say_about(describer, owner, PHRASE_YOUR, name);
}

const char *inputs_words(const Describer *describer, const Expr *expr)
{
    Exprs inputs = {0};
    Strings names = {0};
    NameMap said = {.exact = true};
    collect_inputs(describer->arena, expr, &inputs);
    for (Index i = 0; i < inputs.count && i < MOST_INPUTS_NAMED; i++) {
        const Expr *input = inputs.at[i];
        /* "The result" tells a player more than one of its columns would. */
        if (input->kind == EXPR_CELL && input->parts.at[0]->kind == EXPR_VARIABLE &&
            input->parts.at[0]->variable->value)
            input = input->parts.at[0];
        /* A set's name is seldom a noun: nobody says "the target's weak to". */
        if (input->kind == EXPR_CELL && input->parts.at[0]->kind == EXPR_KIND &&
            is_collection(input->column->type))
            input = input->parts.at[0];
        const char *name = input_words(describer, input);
        if (name_map_add(describer->arena, &said, name, i) == NO_INDEX)
            PUSH(describer->arena, names, name);
    }
    if (expr->rolls)
        PUSH(describer->arena, names, word(describer, PHRASE_CHANCE));
    if (inputs.count > MOST_INPUTS_NAMED || !names.count)
        PUSH(describer->arena, names, word(describer, PHRASE_OTHER_THINGS));
    return list_words(describer, &names, PHRASE_AND);
}

const char *percent_words(const Describer *describer, Fraction share)
{
    Fraction percent = fraction_multiply(share, whole(100));
    if (!fraction_fits(percent) || decimals_for(percent.denominator) < 0)
        return fraction_text(describer->arena, share);
    return SAY(describer, PHRASE_PERCENT, fraction_text(describer->arena, percent));
}

const char *bounds_words(const Describer *describer, Bounds bounds)
{
    const char *low = fraction_text(describer->arena, bounds.low);
    if (fraction_compare(bounds.low, bounds.high) == 0)
        return low;
    return SAY(describer, bounds.low.numerator < 0 ? PHRASE_SIGNED_RANGE : PHRASE_RANGE, low,
               fraction_text(describer->arena, bounds.high));
}

const char *label_words(const Describer *describer, const Expr *part, const Expr *value)
{
    if (part->kind < EXPR_STAT || part->kind > EXPR_METER || value->kind != EXPR_NUMBER)
        return NULL;
    const List *labels =
        list_in(rule_table(describer->rules, part->kind == EXPR_METER ? ROLE_METERS : ROLE_STATS), "labels",
                part->index);
    Fraction number = value->number;
    return number.denominator == 1 && number.numerator >= 0 && number.numerator < (Wide)labels->count
               ? labels->at[(size_t)number.numerator].text
               : NULL;
}

const Expr *without_factor(const Expr *expr, Fraction *factor)
{
    *factor = whole(1);
    while (expr->kind == EXPR_MULTIPLY || expr->kind == EXPR_DIVIDE) {
        size_t side = expr->kind == EXPR_DIVIDE || expr->parts.at[1]->kind == EXPR_NUMBER;
        const Expr *number = expr->parts.at[side];
        if (number->kind != EXPR_NUMBER || number->number.numerator <= 0)
            break;
        Fraction next =
            (expr->kind == EXPR_DIVIDE ? fraction_divide : fraction_multiply)(*factor, number->number);
        if (!fraction_fits(next))
            break;
        *factor = next;
        expr = expr->parts.at[!side];
    }
    return expr;
}

static const char *single_words(const Describer *describer, const Expr *expr)
{
    Bounds bounds;
    if (find_bounds(expr, &bounds)) {
        const char *words = bounds_words(describer, bounds);
        return fraction_compare(bounds.low, bounds.high) ? SAY(describer, PHRASE_ROLL, words) : words;
    }
    switch (expr->kind) {
    case EXPR_MEMBER: return member_words(describer, expr->type, expr->index);
    case EXPR_TEXT: return expr->text;
    case EXPR_ROLL: return SAY(describer, PHRASE_ROLL, single_words(describer, expr->parts.at[0]));
    case EXPR_WEARS: return NULL;
    default: return is_input(expr) ? input_words(describer, expr) : NULL;
    }
}

static const char *term_words(const Describer *describer, const Expr *term)
{
    static const Phrase roundings[] = {[ROUND_FLOOR] = PHRASE_ROUNDED_DOWN,
                                       [ROUND_CEIL] = PHRASE_ROUNDED_UP,
                                       [ROUND_NEAREST] = PHRASE_ROUNDED};
    const char *words = single_words(describer, term);
    if (words)
        return words;
    if (term->kind == EXPR_ROUND && term->rounding != ROUND_TRUNC)
        return SAY(describer, roundings[term->rounding], term_words(describer, term->parts.at[0]));
    Fraction factor;
    const Expr *rest = without_factor(term, &factor);
    if (rest == term)
        return term->kind == EXPR_MULTIPLY || term->kind == EXPR_DIVIDE
                   ? SAY(describer, term->kind == EXPR_DIVIDE ? PHRASE_DIVIDED : PHRASE_TIMES,
                         single_words(describer, term->parts.at[0]),
                         single_words(describer, term->parts.at[1]))
                   : NULL;
    words = single_words(describer, rest);
    if (factor.denominator == 1)
        return factor.numerator == 1
                   ? words
                   : SAY(describer, PHRASE_TIMES, fraction_text(describer->arena, factor), words);
    return factor.numerator == 1 && factor.denominator == 2
               ? SAY(describer, PHRASE_HALF, words)
               : SAY(describer, PHRASE_SHARE, percent_words(describer, factor), words);
}

static const char *sum_words(const Describer *describer, const Expr *sum, int terms_left)
{
    const char *words = term_words(describer, sum);
    if (words || (sum->kind != EXPR_ADD && sum->kind != EXPR_SUBTRACT) || terms_left == 1)
        return words;
    return SAY(describer, sum->kind == EXPR_ADD ? PHRASE_PLUS : PHRASE_MINUS,
               sum_words(describer, sum->parts.at[0], terms_left - 1),
               term_words(describer, sum->parts.at[1]));
}

const char *value_words(const Describer *describer, const Expr *expr)
{
    Expr *const *parts = expr->parts.at;
    const char *words = sum_words(describer, expr, MOST_TERMS_SAID);
    if (words)
        return words;
    if (expr->kind == EXPR_CLAMP)
        return SAY(describer, PHRASE_WITHIN, sum_words(describer, parts[0], MOST_TERMS_SAID),
                   single_words(describer, parts[1]), single_words(describer, parts[2]));
    if ((expr->kind != EXPR_MIN && expr->kind != EXPR_MAX) || expr->parts.count != 2)
        return NULL;
    size_t limit = parts[0]->kind != EXPR_NUMBER;
    return SAY(describer, expr->kind == EXPR_MAX ? PHRASE_NO_LESS : PHRASE_NO_MORE,
               sum_words(describer, parts[!limit], MOST_TERMS_SAID), term_words(describer, parts[limit]));
}

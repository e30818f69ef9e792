/* Warns of formulas and statements that are sound, but do not do what they seem to say. */
#include "rules/checker.h"

#include "schema/literals.h"

static bool is_digits(const Syntax *syntax, int64_t *number)
{
    return syntax->kind == SYNTAX_NUMBER && read_plain_digits(syntax->word.text, number);
}

void warn_of_dashed_range(const Scope *scope, const Syntax *difference)
{
    const Syntax *low = difference->parts.at[0], *high = difference->parts.at[1];
    /* `might + 1-4` is read as `(might + 1) - 4`. With spaces, that may well be meant. */
    if (low->kind == SYNTAX_OPERATOR && low->sign == TOKEN_PLUS && low->parts.count == 2 &&
        low->parts.at[1]->span.start + low->parts.at[1]->span.length == difference->word.span.start)
        low = low->parts.at[1];
    int64_t from, to;
    if (!scope->may_roll || !is_digits(low, &from) || !is_digits(high, &to) || from >= to)
        return;
    warning_at(scope->context, span_over(low->span, high->span), "this is a subtraction, which gives %s",
               wide_text(scope->context->arena, from - to));
    help(scope->context, "to roll a number in that range, write `%s..%s`", low->word.text, high->word.text);
}

/* A cell does not count: a column of shares is whole while they are all 0% or 100%. */
static bool is_a_count(const Expr *expr)
{
    if (expr->kind == EXPR_VARIABLE)
        return !expr->variable->value && !(expr->variable->declared && expr->variable->declared->decimals);
    return expr->kind >= EXPR_STAT && expr->type.sort == SORT_NUMBER;
}

void warn_of_bare_percent(const Scope *scope, const Expr *count, const Syntax *written, const Expr *percent)
{
    Context *context = scope->context;
    while (count && count->kind == EXPR_VARIABLE && count->variable->value)
        count = count->variable->value;
    if (!count || !percent || written->kind != SYNTAX_NUMBER || !ends_with(written->word.text, "%") ||
        !percent->number.numerator || !is_a_count(count))
        return;
    warning_at(context, written->span, "`%s` is just the number %s, and the other side is a whole number",
               written->word.text, fraction_text(context->arena, percent->number));
    const Rules *rules = scope->checker->rules;
    /* Formulas are checked before the meters are. */
    const char *max = count->kind == EXPR_METER
                          ? optional_cell(rule_table(rules, ROLE_METERS), "max", count->index).text
                          : NULL;
    if (max && next_token(max).kind == TOKEN_NAME)
        max = format(context->arena, "%s.%s", count->parts.at[0]->variable->name,
                     snake_case(context->arena, max));
    if (max)
        help(context, "for a share of the meter, write `%s * %s`", max, written->word.text);
    else
        help(context,
             "for a share, multiply the whole by it; if the other side counts in percent, drop the `%%`");
}

void warn_of_turned_sign(const Scope *scope, const Parser *parser, const Expr *subject)
{
    Token sign = next_token(parser->token.end);
    if (parser->token.kind != TOKEN_ASSIGN || sign.start != parser->token.end ||
        (sign.kind != TOKEN_MINUS && sign.kind != TOKEN_PLUS))
        return;
    /* `morale=-3` may be meant. */
    if (sign.kind == TOKEN_MINUS && subject->kind != EXPR_METER &&
        parser->previous.end == parser->token.start && *sign.end != ' ')
        return;
    char written = sign.kind == TOKEN_MINUS ? '-' : '+';
    warning_at(scope->context, span_within(scope->context, parser->cell, parser->token.start, sign.end),
               "`=%c` sets the value, and does not %s it", written, written == '-' ? "lower" : "raise");
    help(scope->context, "write `%c=`; or, to set it, put a space after `=`", written);
}

/* Where a value takes in the finished stat whose base is `base`. A condition only looks at it. */
static const Expr *find_total(const Expr *value, const Expr *base)
{
    if ((value->kind == EXPR_STAT || value->kind == EXPR_RAW) && value->index == base->index &&
        same_expr(value->parts.at[0], base->parts.at[0]))
        return value;
    const Expr *found = NULL;
    if (value->kind <= EXPR_ROUND || value->kind == EXPR_IF)
        for (size_t i = value->kind == EXPR_IF; !found && i < value->parts.count; i++)
            found = find_total(value->parts.at[i], base);
    return found;
}

void warn_of_total_as_base(const Scope *scope, const Statement *statement)
{
    const Expr *base = statement->subject;
    const Stat *stat = base->kind == EXPR_BASE ? &scope->checker->rules->stats[base->index] : NULL;
    const Expr *total =
        stat && (stat->bonuses.count || stat->source.text) ? find_total(statement->value, base) : NULL;
    if (!total)
        return;
    warning_at(scope->context, total->span,
               "this reads `%s` with its %s, and `=` makes that part of its base", stat->name,
               stat->bonuses.count ? "modifiers" : "formula");
    help(scope->context, "write `-=` or `+=`, or read `base(%s.%s)`", base->parts.at[0]->variable->name,
         snake_case(scope->context->arena, stat->name));
}

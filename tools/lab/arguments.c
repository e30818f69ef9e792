/* The `name=value` words that fill an action's parameters. */
#include "lab/session.h"

#include "schema/literals.h"

bool take_argument(Order *order, Arguments *arguments)
{
    Line *line = &order->line;
    if (!at_argument(line))
        return false;
    Argument argument = {.name = take_name(line, "a parameter")};
    take_sign(line, LEXEME_EQUAL);
    argument.value = *line;
    take_name(line, "a value");
    EACH (const Argument, earlier, *arguments)
        if (!has_failed(line) && same_name(earlier->name.text, argument.name.text))
            error_at(order->context, argument.name.span, "%s is given twice",
                     quoted(order->context, argument.name.text));
    PUSH(order->arena, *arguments, argument);
    return true;
}

static const char *argument_text(Arena *arena, const Type *type, int64_t number)
{
    if (type->kind != TYPE_ROW && type->kind != TYPE_ENUM)
        return value_text(arena, type, (Value){number});
    Index member = member_with(numbering_of(type->table, type->enumeration), (Index)number);
    return member < domain_size(type) ? value_text(arena, type, (Value){member}) : "none";
}

static int32_t member_argument(const Type *type, Index member)
{
    return member == NO_INDEX ? 0 : (int32_t)id_of(numbering_of(type->table, type->enumeration), member);
}

static int32_t number_argument(Order *order, const Variable *parameter, Fraction number, Span span)
{
    const Type *type = parameter->declared;
    int64_t scaled;
    if (scale_number(number, type->decimals, &scaled) && scaled >= type->low && scaled <= type->high)
        return (int32_t)scaled;
    if (!has_failed(&order->line))
        error_at(order->context, span, "`%s` runs from %s to %s, in steps of %s", parameter->name,
                 argument_text(order->arena, type, type->low), argument_text(order->arena, type, type->high),
                 argument_text(order->arena, type, 1));
    return 0;
}

static int32_t read_argument(Order *order, const Variable *parameter, Line line)
{
    const Type *type = parameter->declared;
    if (type->kind == TYPE_NUMBER) {
        Fraction number = take_number(&line, "a number");
        return number_argument(order, parameter, number, line.last);
    }
    if (type->optional && take_keyword(&line, "none"))
        return (int32_t)none_id(domain_size(type));
    if (type->kind == TYPE_ROW)
        return member_argument(type, take_row(&line, type->table));
    Cell word = take_name(&line, "a value");
    bool truth = false;
    if (word.text && type->kind == TYPE_ENUM) {
        Index value = name_map_find(&type->enumeration->by_name, word.text);
        if (value == NO_INDEX)
            report_no_value(order->context, word.span, type->enumeration, word.text);
        return member_argument(type, value);
    }
    if (word.text && !read_bool(word.text, &truth))
        error_at(order->context, word.span, "`%s` is `yes` or `no`", parameter->name);
    return truth;
}

static Argument *find_argument(const Arguments *arguments, const char *name)
{
    EACH (Argument, argument, *arguments)
        if (same_name(argument->name.text, name))
            return argument;
    return NULL;
}

static bool is_parameter(const Order *order, const Choice *choice, const char *name)
{
    Variables parameters = parameters_of(order->game, choice->action);
    EACH (Variable *const, parameter, parameters)
        if (same_name((*parameter)->name, name))
            return true;
    return false;
}

static void report_missing(Order *order, const Arguments *arguments, const Choice *choice, size_t position,
                           Span named_at)
{
    const Variable *parameter = parameters_of(order->game, choice->action).at[position];
    Nearest nearest = {.wanted = parameter->name};
    EACH (const Argument, argument, *arguments)
        if (!is_parameter(order, choice, argument->name.text))
            nearest_offer(&nearest, argument->name.text);
    error_at(order->context, nearest.best ? find_argument(arguments, nearest.best)->name.span : named_at,
             "`%s` needs `%s`", key_of(order->game, ROLE_ACTIONS, choice->action), parameter->name);
    help(order->context, "write it as in `%s=%s`", parameter->name,
         argument_text(order->arena, parameter->declared, choice->arguments[position]));
}

void fill_arguments(Order *order, Arguments *arguments, Choice *choice, Span named_at)
{
    Variation *variation = order->variation;
    for (size_t i = 0; !has_failed(&order->line) && i < parameters_of(order->game, choice->action).count;
         i++) {
        const Variable *parameter = parameters_of(order->game, choice->action).at[i];
        Argument *argument = find_argument(arguments, parameter->name);
        if (argument)
            argument->was_used = true;
        if (variation && !variation->creature.text && parameter->declared->kind == TYPE_NUMBER &&
            same_name(variation->name.text, parameter->name)) {
            variation->was_used = true;
            choice->arguments[i] = number_argument(order, parameter, variation->value, variation->range);
        } else if (argument) {
            choice->arguments[i] = read_argument(order, parameter, argument->value);
        } else if (named_at.start) {
            report_missing(order, arguments, choice, i, named_at);
        }
    }
}

void report_unused_arguments(Order *order, const Arguments *arguments, const Tactics *choices)
{
    EACH (const Argument, argument, *arguments) {
        if (argument->was_used || has_failed(&order->line))
            continue;
        Nearest nearest = {.wanted = argument->name.text};
        EACH (const Choice, choice, *choices) {
            Variables parameters = parameters_of(order->game, choice->action);
            EACH (Variable *const, parameter, parameters)
                nearest_offer(&nearest, (*parameter)->name);
        }
        error_at(order->context, argument->name.span, "no action here has a parameter %s",
                 quoted(order->context, argument->name.text));
        if (!help_nearest(order->context, &nearest))
            help(order->context, "only parameters take `=`; the rest are words, as in `samples 1000`");
    }
}

const char *tactics_text(Arena *arena, const Game *game, const Tactics *tactics)
{
    Buffer text = {.arena = arena};
    EACH (const Choice, choice, *tactics) {
        Variables parameters = parameters_of(game, choice->action);
        putf(&text, "%s%s%s", text.length ? ", " : "", key_of(game, ROLE_ACTIONS, choice->action),
             choice->on_self ? ":self" : "");
        for (size_t i = 0; i < parameters.count; i++)
            putf(&text, " %s=%s", parameters.at[i]->name,
                 argument_text(arena, parameters.at[i]->declared, choice->arguments[i]));
    }
    return buffer_text(&text);
}

bool check_target(Order *order, Index action, size_t target_count, Span named_at)
{
    if (!has_failed(&order->line) && !target_count && order->game->program->actions[action].needs_target)
        error_at(order->context, named_at, "`%s` needs a target", key_of(order->game, ROLE_ACTIONS, action));
    return !has_failed(&order->line);
}

uint64_t take_samples(Line *line)
{
    return (uint64_t)take_whole(line, "a count", 1, 1000000000);
}

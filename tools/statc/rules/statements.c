/* Reads and checks the statements in a step's `do`. */
#include "rules/checker.h"

#include "schema/literal_lexer.h"

static bool accept_word(Parser *parser, const char *word)
{
    return parser->token.kind == TOKEN_NAME && same_name(current_word(parser).text, word) &&
           accept(parser, TOKEN_NAME);
}

typedef struct {
    Scope *scope;
    Parser parser;
    bool lost; /* the statement could not be read to its end */
} StatementReader;

static Syntax *read_syntax(StatementReader *reader)
{
    Syntax *syntax = parse_expression(&reader->parser);
    reader->lost = reader->lost || !syntax;
    return syntax;
}

static bool expect(StatementReader *reader, TokenKind kind, const char *what)
{
    if (accept(&reader->parser, kind))
        return true;
    report_expected(&reader->parser, what);
    reader->lost = true;
    return false;
}

static bool check_let(StatementReader *reader, Statement *statement)
{
    Scope *scope = reader->scope;
    Context *context = scope->context;
    Cell name = current_word(&reader->parser);
    if (!expect(reader, TOKEN_NAME, "a name"))
        return false;
    Expr *value = expect(reader, TOKEN_ASSIGN, "`=`") ? check_syntax(scope, read_syntax(reader), NULL) : NULL;
    if (value && value->type.sort > SORT_ENUM) {
        error_at(context, value->span, "`let` names a number, a row or an enum value, and not %s",
                 describe_type(context->arena, value->type));
        value = NULL;
    }
    Variable *variable = value ? add_variable(scope, name, value->type) : NULL;
    if (!variable) {
        name_map_add(context->arena, &scope->checker->lost, name.text, 0);
        return false;
    }
    variable->value = value;
    PUSH(context->arena, scope->checker->lets, variable);
    *statement = (Statement){.kind = DO_LET, .value = value, .variable = variable};
    return true;
}

static bool check_effect_statement(StatementReader *reader, Statement *statement, StatementKind kind)
{
    Scope *scope = reader->scope;
    Cell who = current_word(&reader->parser);
    if (!same_name(who.text, "self") && !same_name(who.text, "target")) {
        error_at(scope->context, who.span, "expected `self` or `target`, found %s",
                 *who.text ? quoted(scope->context, who.text) : "the end");
        help(scope->context, "the creature comes first, as in `%s target poison`",
             kind == DO_APPLY ? "apply" : "remove");
        reader->lost = true;
        return false;
    }
    next(&reader->parser);
    statement->kind = kind;
    statement->subject = check_as(scope, &(Syntax){.kind = SYNTAX_NAME, .word = who, .span = who.span},
                                  (ValueType){.sort = SORT_CREATURE});
    if (!statement->subject) {
        reader->lost = true;
        return false;
    }
    statement->value =
        check_as(scope, read_syntax(reader), row_of(scope->checker->pack->with_role[ROLE_EFFECTS]));
    if (reader->lost || kind != DO_APPLY || !accept_word(&reader->parser, "for"))
        return statement->value != NULL;
    statement->turns = check_number(scope, read_syntax(reader));
    return statement->value && statement->turns;
}

static bool check_same_signature(Context *context, const GameFunction *function, const Syntax *call,
                                 const Exprs *arguments)
{
    bool same = function->arguments.count == arguments->count;
    for (size_t i = 0; same && i < arguments->count; i++)
        same = same_type(function->arguments.at[i]->type, arguments->at[i]->type);
    if (!same) {
        error_at(context, call->span, "every call of `%s` must pass the same kinds of argument",
                 function->name.text);
        Strings kinds = {0};
        EACH (Expr *const, argument, function->arguments)
            PUSH(context->arena, kinds, describe_type(context->arena, (*argument)->type));
        note_at(context, function->name.span, "it is first called here, with %s",
                kinds.count ? join(context->arena, &kinds, ", ", " and ") : "none");
    }
    return same;
}

static bool check_game_call(StatementReader *reader, Statement *statement)
{
    Context *context = reader->scope->context;
    Rules *rules = reader->scope->checker->rules;
    const Syntax *call = read_syntax(reader);
    if (call && (call->kind != SYNTAX_CALL || !is_c_name(call->word.text)))
        error_at(context, call->span, "`call` takes a C function, as in `call summon(self, 3)`");
    if (!call || call->kind != SYNTAX_CALL || !is_c_name(call->word.text))
        return false;
    statement->kind = DO_CALL;
    EACH (Syntax *const, part, call->parts) {
        Expr *argument = check_syntax(reader->scope, *part, NULL);
        if (argument && argument->type.sort > SORT_CREATURE)
            error_at(context, argument->span,
                     "`call` passes creatures, numbers, rows and enum values, and not %s",
                     describe_type(context->arena, argument->type));
        if (!argument || argument->type.sort > SORT_CREATURE)
            return false;
        PUSH(context->arena, statement->arguments, argument);
    }
    statement->function = name_map_add(context->arena, &reader->scope->checker->game_functions_by_name,
                                       call->word.text, (Index)rules->game_functions.count);
    if (statement->function != NO_INDEX)
        return check_same_signature(context, &rules->game_functions.at[statement->function], call,
                                    &statement->arguments);
    statement->function = (Index)rules->game_functions.count;
    PUSH(context->arena, rules->game_functions, (GameFunction){call->word, statement->arguments});
    return true;
}

Index find_or_add_outcome(Checker *checker, Cell name)
{
    Rules *rules = checker->rules;
    Index known = name_map_add(checker->context->arena, &rules->outcomes_by_name, name.text,
                               (Index)rules->outcomes.count);
    if (known != NO_INDEX)
        return known;
    PUSH(checker->context->arena, rules->outcomes, name);
    return (Index)rules->outcomes.count - 1;
}

static void add_outcomes_of(Checker *checker, const Expr *value)
{
    Arena *arena = checker->context->arena;
    EACH (const ValueType, known, checker->outcome_types)
        if (same_type(*known, value->type))
            return;
    PUSH(arena, checker->outcome_types, value->type);
    for (Index member = 0; member < member_count(value->type); member++)
        find_or_add_outcome(checker, (Cell){member_name(arena, value->type, member), value->span});
}

static bool check_stop(StatementReader *reader, Statement *statement)
{
    Scope *scope = reader->scope;
    statement->kind = DO_STOP;
    if (reader->parser.token.kind == TOKEN_END || reader->parser.token.kind == TOKEN_SEMICOLON)
        return true;
    const Syntax *syntax = read_syntax(reader);
    const Variable *variable = syntax ? find_variable(scope, syntax->word.text) : NULL;
    if (syntax && syntax->kind == SYNTAX_NAME && !(variable && is_member(variable->type))) {
        statement->outcome = find_or_add_outcome(scope->checker, syntax->word);
        return true;
    }
    const Expr *value = statement->value = check_syntax(scope, syntax, NULL);
    if (!value)
        return false;
    if (!is_member(value->type) || (value->type.table && !value->type.table->names)) {
        error_at(scope->context, value->span, "an outcome is a word, an enum value or a row that has a name");
        return false;
    }
    add_outcomes_of(scope->checker, value);
    return true;
}

static bool check_changeable(Scope *scope, Expr *subject)
{
    Context *context = scope->context;
    if (subject->kind == EXPR_METER || subject->kind == EXPR_STATE)
        return true;
    if (subject->kind != EXPR_STAT && subject->kind != EXPR_BASE) {
        error_at(context, subject->span, "a step can only change a meter, a base stat or an item's state");
        if (subject->kind == EXPR_VARIABLE && subject->variable->value)
            help(context, "a `let` keeps its value; name the new one with another `let`");
        else if (subject->kind == EXPR_CELL)
            help(context, "tables never change; an item's state is written as in `self.weapon.state`");
        return false;
    }
    const Stat *stat = &scope->checker->rules->stats[subject->index];
    subject->kind = EXPR_BASE;
    if (stat->column || !stat->source.text)
        return true;
    error_at(context, subject->span, "`%s` comes from its formula, so it has no base to change", stat->name);
    help(context, "give a creature table a column for it, or apply an effect that modifies it");
    return false;
}

static void report_no_statement(Parser *parser, const Syntax *start)
{
    static const char *const words[] = {"let", "apply", "remove", "call", "stop"};
    Context *context = parser->context;
    Nearest nearest = {.wanted = start->kind == SYNTAX_NAME ? start->word.text : ""};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        nearest_offer(&nearest, words[i]);
    error_at(context, start->span, "expected a statement, and this only gives a value");
    if (help_nearest(context, &nearest))
        return;
    if (start->kind == SYNTAX_CALL && same_name(start->word.text, "if"))
        help(context, "a step's condition goes in the column `if`");
    else if (start->kind == SYNTAX_CALL)
        help(context, "if it is the game's C function, write `call` before it");
    else
        help(context,
             "a statement has `-=`, `+=` or `=`, or starts with `let`, `apply`, `remove`, `call` or `stop`");
}

/* `-= 10%` and `+= -3` read as if they did something. */
static void warn_of_empty_amount(Context *context, const Statement *statement)
{
    const Expr *value = statement->value;
    bool negative = value->kind == EXPR_NEGATE;
    const Expr *literal = negative ? value->parts.at[0] : value;
    if (statement->kind == DO_SET || literal->kind != EXPR_NUMBER || literal->number.numerator <= 0 ||
        (!negative && literal->number.numerator >= literal->number.denominator))
        return;
    warning_at(context, value->span, "this amount counts as 0, so nothing changes");
    if (negative)
        help(context, "to go the other way, write `%s`", statement->kind == DO_ADD ? "-=" : "+=");
    else
        help(context, "an amount is rounded down; for a share, multiply, as in `target.max_hp * 10%%`");
}

static bool check_change(StatementReader *reader, Statement *statement)
{
    Parser *parser = &reader->parser;
    const Syntax *syntax = read_syntax(reader);
    if (!syntax)
        return false;
    statement->kind = parser->token.kind == TOKEN_ADD_ASSIGN        ? DO_ADD
                      : parser->token.kind == TOKEN_SUBTRACT_ASSIGN ? DO_SUBTRACT
                                                                    : DO_SET;
    if (statement->kind == DO_SET && parser->token.kind != TOKEN_ASSIGN) {
        report_no_statement(parser, syntax);
        reader->lost = true;
        return false;
    }
    Parser at_sign = *parser;
    next(parser);
    Expr *subject = check_syntax(reader->scope, syntax, NULL);
    statement->subject = subject;
    const Syntax *amount = read_syntax(reader);
    if (subject && !check_changeable(reader->scope, subject))
        return false;
    statement->value = check_number(reader->scope, amount);
    if (statement->value)
        warn_of_empty_amount(reader->scope->context, statement);
    if (subject && statement->value && statement->kind == DO_SET) {
        warn_of_turned_sign(reader->scope, &at_sign, subject);
        warn_of_bare_percent(reader->scope, subject, amount, statement->value);
        /* `base(x) = x` says that it is meant. */
        if (syntax->kind != SYNTAX_CALL)
            warn_of_total_as_base(reader->scope, statement);
    }
    return subject && statement->value;
}

static bool check_statement(StatementReader *reader, Statement *statement)
{
    Parser *parser = &reader->parser;
    return accept_word(parser, "let")      ? check_let(reader, statement)
           : accept_word(parser, "apply")  ? check_effect_statement(reader, statement, DO_APPLY)
           : accept_word(parser, "remove") ? check_effect_statement(reader, statement, DO_REMOVE)
           : accept_word(parser, "call")   ? check_game_call(reader, statement)
           : accept_word(parser, "stop")   ? check_stop(reader, statement)
                                           : check_change(reader, statement);
}

bool ends_with_stop(const Step *step)
{
    return step->statements.count && step->statements.at[step->statements.count - 1].kind == DO_STOP;
}

void mark_lets_lost(Checker *checker, Cell statements)
{
    Parser parser = start_parser(checker->context, statements);
    while (parser.token.kind != TOKEN_END)
        if (!accept_word(&parser, "let"))
            next(&parser);
        else if (parser.token.kind == TOKEN_NAME)
            name_map_add(checker->context->arena, &checker->lost, current_word(&parser).text, 0);
}

bool check_statements(Scope *scope, Step *step)
{
    Context *context = scope->context;
    StatementReader reader = {scope, start_parser(context, step->written_do), false};
    bool good = true;
    do {
        Statement statement = {0};
        Span start = reader.parser.span;
        bool checked = check_statement(&reader, &statement);
        statement.span = span_over(start, reader.parser.previous_span);
        if (checked && ends_with_stop(step)) {
            error_at(context, statement.span, "this comes after `stop`, so it can never run");
            checked = false;
        }
        if (checked)
            PUSH(context->arena, step->statements, statement);
        good = good && checked;
        if (!reader.lost && reader.parser.token.kind != TOKEN_END)
            expect(&reader, TOKEN_SEMICOLON, "`;` or an operator");
    } while (!reader.lost && reader.parser.token.kind != TOKEN_END);
    /* After a slip there is no telling whether a `;` ends a statement, so the rest of the cell is not read.
     */
    if (reader.lost)
        mark_lets_lost(scope->checker, step->written_do);
    return good && !reader.lost;
}

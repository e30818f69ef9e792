/* Finds what the names in a formula stand for. */
#include "rules/checker.h"

#include "schema/literal_lexer.h"

const Variable *find_variable(const Scope *scope, const char *name)
{
    EACH (Variable *const, variable, scope->variables)
        if (same_name((*variable)->name, name))
            return *variable;
    return NULL;
}

const Table *require_table(const Scope *scope, Cell name)
{
    const Table *table = find_table(scope->checker->pack, name.text);
    if (!table) {
        error_at(scope->context, name.span, "the pack has no table %s", quoted(scope->context, name.text));
        suggest_table(scope->context, scope->checker->pack, name.text);
    }
    return table;
}

const Column *require_column(const Scope *scope, const Table *table, Cell name)
{
    const Column *column = find_column(table, name.text);
    if (!column && !table->broken) {
        error_at(scope->context, name.span, "`%s` has no column %s", table->name,
                 quoted(scope->context, name.text));
        suggest_column(scope->context, table, name.text);
    }
    return column && !column->broken ? column : NULL;
}

static Expr *variable_expr(const Scope *scope, const Variable *variable, Span span)
{
    Expr *expr = new_expr(scope, EXPR_VARIABLE, variable->type, span);
    expr->variable = variable;
    return expr;
}

static Expr *member_expr(const Scope *scope, ValueType type, Index member, Span span)
{
    Expr *expr = new_expr(scope, EXPR_MEMBER, type, span);
    expr->index = member;
    return expr;
}

static Index find_member(ValueType type, const char *name)
{
    return name_map_find(type.table ? &type.table->by_name : &type.enumeration->by_name, name);
}

static const struct {
    Role role;
    ExprKind kind;
} creature_parts[] = {{ROLE_STATS, EXPR_STAT}, {ROLE_METERS, EXPR_METER}, {ROLE_SLOTS, EXPR_WORN}};

static bool find_creature_part(const Scope *scope, const char *name, ExprKind *kind, Index *index)
{
    for (size_t i = 0; i < COUNT_OF(creature_parts); i++) {
        *kind = creature_parts[i].kind;
        *index = name_map_find(&scope->checker->pack->with_role[creature_parts[i].role]->by_name, name);
        if (*index != NO_INDEX)
            return true;
    }
    *kind = EXPR_KIND;
    return same_name(name, "kind");
}

static void offer_creature_parts(const Scope *scope, Nearest *nearest)
{
    nearest_offer(nearest, "kind");
    for (size_t i = 0; i < COUNT_OF(creature_parts); i++)
        offer_rows(scope->context, scope->checker->pack->with_role[creature_parts[i].role], nearest);
}

static Expr *creature_field(const Scope *scope, Expr *creature, Cell name, Span span)
{
    Context *context = scope->context;
    const Pack *pack = scope->checker->pack;
    ExprKind kind;
    Index index;
    if (!scope->checker->rules->playable)
        return NULL;
    if (!find_creature_part(scope, name.text, &kind, &index)) {
        Nearest nearest = {.wanted = name.text};
        error_at(context, name.span, "a creature has no stat, meter or slot %s", quoted(context, name.text));
        offer_creature_parts(scope, &nearest);
        if (find_column(pack->with_role[ROLE_KINDS], name.text))
            help(context, "its row has such a column: write `%s.kind.%s`", creature->variable->name,
                 name.text);
        else
            help_nearest(context, &nearest);
        return NULL;
    }
    ValueType type = kind == EXPR_WORN   ? row_of(pack->with_role[ROLE_ITEMS])
                     : kind == EXPR_KIND ? row_of(pack->with_role[ROLE_KINDS])
                                         : (ValueType){.sort = SORT_NUMBER};
    Expr *expr = new_expr(scope, kind, type, span);
    expr->index = index;
    return with_parts(scope, expr, &creature, 1);
}

static Expr *row_field(const Scope *scope, Expr *row, Cell name, Span span)
{
    Context *context = scope->context;
    const Table *table = row->type.table;
    const Column *column = require_column(scope, table, name);
    ValueType type;
    if (!column)
        return NULL;
    if (column == table->names)
        return row;
    if (!value_type_of(column->type, &type)) {
        error_at(context, name.span, "a formula cannot read the column `%s`", column->name);
        help(context,
             "it can read numbers, rows, enum values, dice and text, and sets of rows or enum values");
        return NULL;
    }
    if (row->kind == EXPR_WORN && column->built_in && same_text(column->name, "state")) {
        Expr *state = new_expr(scope, EXPR_STATE, type, span);
        state->index = row->index;
        return with_parts(scope, state, row->parts.at, 1);
    }
    Expr *cell = new_expr(scope, EXPR_CELL, type, span);
    cell->column = column;
    return with_parts(scope, cell, &row, 1);
}

static bool is_truth_word(const char *name)
{
    return same_name(name, "true") || same_name(name, "yes") || same_name(name, "false") ||
           same_name(name, "no");
}

static bool has_own_meaning(const Scope *scope, const char *name)
{
    ExprKind kind;
    Index index;
    return find_variable(scope, name) || (scope->row && find_column(scope->row->type.table, name)) ||
           (scope->self && find_creature_part(scope, name, &kind, &index)) || is_truth_word(name);
}

bool needs_hint(const Scope *scope, const Syntax *syntax)
{
    if (syntax->kind == SYNTAX_CALL && same_name(syntax->word.text, "if") && syntax->parts.count == 3)
        return needs_hint(scope, syntax->parts.at[1]) && needs_hint(scope, syntax->parts.at[2]);
    return syntax->kind == SYNTAX_TEXT ||
           (syntax->kind == SYNTAX_NAME && !has_own_meaning(scope, syntax->word.text));
}

static Expr *own_meaning(const Scope *scope, Cell name)
{
    const Variable *variable = find_variable(scope, name.text);
    ExprKind kind;
    Index index;
    if (variable)
        return variable_expr(scope, variable, name.span);
    if (scope->row && find_column(scope->row->type.table, name.text))
        return row_field(scope, variable_expr(scope, scope->row, name.span), name, name.span);
    if (scope->self && find_creature_part(scope, name.text, &kind, &index))
        return creature_field(scope, variable_expr(scope, scope->self, name.span), name, name.span);
    Expr *truth =
        number_expr(scope, whole(same_name(name.text, "true") || same_name(name.text, "yes")), name.span);
    truth->type.sort = SORT_BOOL;
    return truth;
}

static bool explain_unknown_name(const Scope *scope, const char *name)
{
    Context *context = scope->context;
    const Pack *pack = scope->checker->pack;
    ExprKind kind;
    Index index;
    if (find_creature_part(scope, name, &kind, &index) && pack->is_rule_set) {
        const char *who = NULL;
        EACH (Variable *const, variable, scope->variables)
            who = !who && (*variable)->type.sort == SORT_CREATURE ? (*variable)->name : who;
        if (who)
            help(context, "say whose it is: `%s.%s`", who, name);
        else
            help(context, scope->checker->formula_path.count
                              ? "it belongs to a creature: give the formula the parameter `self`"
                              : "it belongs to a creature, and there is none here");
        return true;
    }
    if (same_name(name, "target") || same_name(name, "self") || same_name(name, "amount")) {
        help(context, "%s",
             scope->checker->formula_path.count ? "a formula knows only the names in its `params`"
             : same_name(name, "amount")        ? "only steps on `hurt` have an `amount`"
             : same_name(name, "target")        ? "only actions, and steps on `hurt`, have a `target`"
                                                : "there is no creature here");
        return true;
    }
    if (shape_of(name) == SHAPE_DICE) {
        help(context, "dice start with their count: `1%s`", name);
        return true;
    }
    if (find_table(pack, name)) {
        help(context, "it is a table; one of its rows is `%s.key` or `%s[key]`", name, name);
        return true;
    }
    EACH (Table *const, table, pack->tables)
        if (name_map_find(&(*table)->by_name, name) != NO_INDEX) {
            help(context,
                 (*table)->role == ROLE_FORMULAS ? "it is one of the %s; call it with brackets: `%s()`"
                                                 : "say which table the row is in: `%s.%s`",
                 (*table)->name, name);
            return true;
        }
    return false;
}

static bool note_let_elsewhere(const Scope *scope, const char *name)
{
    for (size_t i = scope->checker->lets.count; scope->may_roll && i--;)
        if (same_name(scope->checker->lets.at[i]->name, name)) {
            note_at(scope->context, scope->checker->lets.at[i]->span, "this `let` does not reach so far");
            help(scope->context, "a `let` is for later rows with the same owner and `on`; under an `if`, "
                                 "only for its own row");
            return true;
        }
    return false;
}

static void report_unknown_name(const Scope *scope, Cell name)
{
    Context *context = scope->context;
    bool let_may_be_lost = scope->may_roll && rule_table(scope->checker->rules, ROLE_STEPS)->broken;
    if (let_may_be_lost || (scope->row && scope->row->type.table->broken) ||
        (scope->self && !scope->checker->rules->playable))
        return;
    error_at(context, name.span, "nothing is called %s here", quoted(context, name.text));
    if (!context->latest || note_let_elsewhere(scope, name.text) || explain_unknown_name(scope, name.text))
        return;
    Nearest nearest = {.wanted = name.text};
    EACH (Variable *const, variable, scope->variables)
        nearest_offer(&nearest, (*variable)->name);
    if (scope->self)
        offer_creature_parts(scope, &nearest);
    if (!help_nearest(context, &nearest) &&
        !(scope->row && suggest_column(context, scope->row->type.table, name.text)))
        suggest_table(context, scope->checker->pack, name.text);
}

Expr *check_name(Scope *scope, const Syntax *syntax, const ValueType *hint)
{
    Cell name = syntax->word;
    bool is_text = syntax->kind == SYNTAX_TEXT, wants_member = hint && is_member(*hint);
    Index member = wants_member ? find_member(*hint, name.text) : NO_INDEX;
    if (!is_text && has_own_meaning(scope, name.text)) {
        Expr *own = own_meaning(scope, name);
        if (member == NO_INDEX || !own || same_type(own->type, *hint))
            return own;
    }
    if (member != NO_INDEX || (wants_member && !is_text && same_name(name.text, "none")))
        return member_expr(scope, *hint, member, name.span);
    if (!is_text && name_map_find(&scope->checker->lost, name.text) != NO_INDEX)
        return NULL;
    if (wants_member && hint->table) {
        report_no_row(scope->context, name.span, hint->table, name.text);
    } else if (wants_member) {
        report_no_value(scope->context, name.span, hint->enumeration, name.text);
    } else if (is_text || (hint && hint->sort == SORT_TEXT)) {
        Expr *text = new_expr(scope, EXPR_TEXT, (ValueType){.sort = SORT_TEXT}, name.span);
        text->text = name.text;
        return text;
    } else {
        report_unknown_name(scope, name);
    }
    return NULL;
}

static void report_not_a_row(const Scope *scope, const Table *table, const Syntax *field)
{
    Context *context = scope->context;
    const Column *column = table->broken ? NULL : find_column(table, field->word.text);
    if (!column) {
        report_no_row(context, field->word.span, table, field->word.text);
        return;
    }
    error_at(context, field->span, "this is a whole column of `%s`, and a formula reads one row's cell",
             table->name);
    help(context, "say which row: `%s[key].%s`", table->name, column->name);
}

/* The creature tables share their ids, but `heroes.rat` is still a mistake. */
static bool check_group(Context *context, const Table *table, Index row, const Syntax *field)
{
    Index group = find_group(table, field->parts.at[0]->word.text);
    if (is_in_group(table, group, row))
        return true;
    error_at(context, field->span, "%s is not one of the %s", quoted(context, field->word.text),
             table->groups.at[group].name);
    note_at(context, row_span(table, row), "its row is here");
    return false;
}

Expr *check_field(Scope *scope, const Syntax *syntax)
{
    Context *context = scope->context;
    const Syntax *owner = syntax->parts.at[0];
    const Table *table =
        owner->kind == SYNTAX_NAME ? find_table(scope->checker->pack, owner->word.text) : NULL;
    if (table) {
        Index row = name_map_find(&table->by_name, syntax->word.text);
        if (row != NO_INDEX && !find_variable(scope, owner->word.text))
            return check_group(context, table, row, syntax)
                       ? member_expr(scope, row_of(table), row, syntax->span)
                       : NULL;
        if (needs_hint(scope, owner)) {
            report_not_a_row(scope, table, syntax);
            return NULL;
        }
    }
    Expr *subject = check_syntax(scope, owner, NULL);
    if (!subject)
        return NULL;
    if (subject->type.sort == SORT_CREATURE)
        return creature_field(scope, subject, syntax->word, syntax->span);
    if (subject->type.sort == SORT_ROW)
        return row_field(scope, subject, syntax->word, syntax->span);
    error_at(context, subject->span, "only a creature or a row can have %s, and this is %s",
             quoted(context, format(context->arena, ".%s", syntax->word.text)),
             describe_type(context->arena, subject->type));
    return NULL;
}

Expr *check_index(Scope *scope, const Syntax *syntax)
{
    Context *context = scope->context;
    const Table *table = require_table(scope, syntax->word);
    if (!table || table->broken)
        return NULL;
    size_t count = table->key_kind == KEY_NUMBERS ? table->key.count : 1;
    if (syntax->parts.count != count) {
        Strings names = {0};
        EACH (Column *const, column, table->key)
            PUSH(context->arena, names, (*column)->name);
        error_at(context, syntax->span, "the key of `%s` has %zu part%s, and this gives %zu", table->name,
                 count, count == 1 ? "" : "s", syntax->parts.count);
        help(context, "write `%s[%s]`", table->name,
             names.count ? join(context->arena, &names, ", ", ", ") : "position");
        return NULL;
    }
    const Syntax *first = syntax->parts.at[0];
    if (table->key_kind == KEY_TEXT || (count == 1 && table->names && needs_hint(scope, first)))
        return check_as(scope, first, row_of(table));
    Exprs parts = {0};
    for (size_t i = 0; i < count; i++) {
        ValueType type = {.sort = SORT_NUMBER};
        if (table->key_kind == KEY_NUMBERS && table->key.at[i]->broken)
            return NULL;
        if (table->key_kind == KEY_NUMBERS)
            value_type_of(table->key.at[i]->type, &type);
        Expr *part = check_as(scope, syntax->parts.at[i], type);
        PUSH(context->arena, parts, part);
    }
    return with_parts(scope, new_expr(scope, EXPR_FIND, row_of(table), syntax->span), parts.at, parts.count);
}

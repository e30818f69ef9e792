/* Actions, and the rows of `steps` grouped into scripts. */
#include "rules/checker.h"

#include "schema/literals.h"

#include <stdlib.h>

static const char *const trigger_names[] = {TRIGGERS(SECOND_OF)};

typedef struct {
    Fraction order;
    Index row;
} OrderedRow;

const char *trigger_name(Trigger on)
{
    return trigger_names[on];
}

const Script *find_script(const Rules *rules, Role role, Index row, Trigger on)
{
    return rules->script_index[role] ? rules->script_index[role][(size_t)row * TRIGGER_COUNT + on] : NULL;
}

void walk_script(Visitor *visitor, const Script *script)
{
    EACH (const Step, step, script->steps) {
        walk_expr(visitor, step->condition);
        EACH (const Statement, statement, step->statements) {
            walk_expr(visitor, statement->subject);
            walk_expr(visitor, statement->value);
            walk_expr(visitor, statement->turns);
            EACH (Expr *const, argument, statement->arguments)
                walk_expr(visitor, *argument);
        }
    }
}

static void add_creature(Scope *scope, const char *name)
{
    add_variable(scope, (Cell){name, NOWHERE}, (ValueType){.sort = SORT_CREATURE});
}

static void check_action(Checker *checker, Index row)
{
    const Table *table = checker->pack->with_role[ROLE_ACTIONS];
    Action *action = &checker->rules->actions[row];
    Scope scope = new_scope(checker);
    add_creature(&scope, "self");
    add_creature(&scope, "target");
    action->broken = !check_parameters(&scope, optional_cell(table, "params", row), false);
    action->variables = scope.variables;
    action->written_requirement = optional_cell(table, "requires", row);
    if (action->written_requirement.text && !action->broken)
        action->requirement = check_condition_cell(&scope, action->written_requirement);
}

static bool find_trigger(Context *context, Cell written, Trigger *on)
{
    for (*on = 0; *on < TRIGGER_COUNT; ++*on)
        if (same_name(written.text, trigger_names[*on]))
            return true;
    Nearest nearest = {.wanted = written.text};
    for (size_t i = 0; i < TRIGGER_COUNT; i++)
        nearest_offer(&nearest, trigger_names[i]);
    error_at(context, written.span, "steps cannot run on %s", quoted(context, written.text));
    if (!help_nearest(context, &nearest))
        help(context, "an action has `use` and `each`; an effect or an item has `turn`, `apply`, `expire`, "
                      "`hurt` and `death`");
    return false;
}

static void report_no_owner(Checker *checker, Cell name, Trigger on)
{
    Context *context = checker->context;
    Nearest nearest = {.wanted = name.text};
    error_at(context, name.span, "steps on `%s` belong to %s, and none is called %s", trigger_names[on],
             on <= ON_EACH ? "an action" : "an effect or an item", quoted(context, name.text));
    for (Role role = ROLE_ITEMS; role <= ROLE_ACTIONS; role++) {
        const Table *table = checker->pack->with_role[role];
        if ((role == ROLE_ACTIONS) == (on <= ON_EACH)) {
            offer_rows(context, table, &nearest);
        } else if (find_row(table, name.text) != NO_INDEX) {
            help(context, "it is one of the %s, whose steps run on %s", table->name,
                 role == ROLE_ACTIONS ? "`use` or `each`" : "`turn`, `apply`, `expire`, `hurt` or `death`");
            return;
        }
    }
    help_nearest(context, &nearest);
}

static const Table *find_owner(Checker *checker, Cell written, Trigger on, Index *row)
{
    Context *context = checker->context;
    const Table *found = NULL, *named = NULL;
    Cell table_name, name = written;
    if (split_pair(context, written, ".", &table_name, &name) &&
        !(named = find_table(checker->pack, table_name.text)))
        name = written;
    for (Role role = ROLE_ITEMS; role <= ROLE_ACTIONS; role++) {
        const Table *table = checker->pack->with_role[role];
        Index here = find_row(table, name.text);
        if (here == NO_INDEX || (role == ROLE_ACTIONS) != (on <= ON_EACH) || (named && named != table))
            continue;
        if (found) {
            error_at(context, written.span, "%s is both an item and an effect", quoted(context, name.text));
            help(context, "write `%s.%s` or `%s.%s`", found->name, name.text, table->name, name.text);
            return NULL;
        }
        found = table;
        *row = here;
    }
    if (!found && named && find_row(named, name.text) == NO_INDEX)
        report_no_row(context, name.span, named, name.text);
    else if (!found)
        report_no_owner(
            checker, named && (named->role < ROLE_ITEMS || named->role > ROLE_ACTIONS) ? written : name, on);
    return found;
}

/* A script with the names that its rows have bound so far. Each Script is the first member of one of these.
 */
typedef struct {
    Script script;
    Scope scope;
} OpenScript;

static OpenScript *open_script(Checker *checker, const Table *table, Index row, Trigger on)
{
    Arena *arena = checker->context->arena;
    Rules *rules = checker->rules;
    if (!rules->script_index[table->role])
        rules->script_index[table->role] = NEW_ARRAY(arena, Script *, table->row_count * TRIGGER_COUNT);
    Script **place = &rules->script_index[table->role][(size_t)row * TRIGGER_COUNT + on];
    if (*place)
        return (OpenScript *)*place;
    OpenScript *open = NEW(arena, OpenScript);
    Scope *scope = &open->scope;
    *scope = new_scope(checker);
    scope->may_roll = true;
    if (table->role == ROLE_ACTIONS) {
        EACH (Variable *, variable, rules->actions[row].variables)
            PUSH(arena, scope->variables, *variable);
        scope->self = rules->actions[row].variables.at[0];
    } else {
        add_creature(scope, "self");
    }
    if (on == ON_HURT) {
        add_creature(scope, "target");
        add_variable(scope, (Cell){"amount", NOWHERE}, (ValueType){.sort = SORT_NUMBER});
    }
    open->script = (Script){.table = table, .row = row, .on = on, .variables = scope->variables};
    *place = &open->script;
    PUSH(arena, rules->scripts, *place);
    return open;
}

static void check_step(Checker *checker, Index row)
{
    Context *context = checker->context;
    const Table *steps = checker->pack->with_role[ROLE_STEPS], *table;
    Cell owner = optional_cell(steps, "owner", row), written_on = optional_cell(steps, "on", row);
    Step step = {.written_if = optional_cell(steps, "if", row),
                 .written_do = optional_cell(steps, "do", row),
                 .row = row};
    Trigger on;
    Index owner_row = 0;
    if (!owner.text || !written_on.text || !step.written_do.text || !find_trigger(context, written_on, &on) ||
        !(table = find_owner(checker, owner, on, &owner_row)) ||
        (table->role == ROLE_ACTIONS && checker->rules->actions[owner_row].broken)) {
        if (step.written_do.text)
            mark_lets_lost(checker, step.written_do);
        return;
    }
    OpenScript *open = open_script(checker, table, owner_row, on);
    const Step *last = open->script.steps.count ? &open->script.steps.at[open->script.steps.count - 1] : NULL;
    if (last && !last->written_if.text && ends_with_stop(last)) {
        error_at(context, step.written_do.span, "this step can never run");
        note_at(context, last->statements.at[last->statements.count - 1].span, "the steps always stop here");
    }
    size_t visible = open->scope.variables.count;
    if (step.written_if.text)
        step.condition = check_condition_cell(&open->scope, step.written_if);
    if (!check_statements(&open->scope, &step) || (step.written_if.text && !step.condition))
        open->script.broken = true;
    if (step.written_if.text)
        open->scope.variables.count = visible;
    PUSH(context->arena, open->script.steps, step);
}

static int by_order(const void *left, const void *right)
{
    const OrderedRow *a = left, *b = right;
    int order = fraction_compare(a->order, b->order);
    return order ? order : a->row < b->row ? -1 : 1;
}

static OrderedRow *rows_in_order(Context *context, const Table *steps)
{
    OrderedRow *rows = NEW_ARRAY(context->arena, OrderedRow, steps->row_count);
    for (Index row = 0; row < steps->row_count; row++) {
        Cell order = optional_cell(steps, "order", row);
        rows[row] = (OrderedRow){whole(0), row};
        if (order.text &&
            !(read_number(order.text, MARK_UNDECLARED, &rows[row].order) && fraction_fits(rows[row].order))) {
            error_at(context, order.span, "%s is not a number", quoted(context, order.text));
            rows[row].order = whole(0);
        }
    }
    qsort(rows, steps->row_count, sizeof *rows, by_order);
    return rows;
}

void check_actions_and_steps(Checker *checker)
{
    Context *context = checker->context;
    Rules *rules = checker->rules;
    const Table *actions = rule_table(rules, ROLE_ACTIONS), *steps = rule_table(rules, ROLE_STEPS);
    find_or_add_outcome(checker, (Cell){"none", NOWHERE});
    if (actions->broken)
        return;
    rules->action_count = actions->row_count;
    rules->actions = NEW_ARRAY(context->arena, Action, rules->action_count);
    for (Index row = 0; row < rules->action_count; row++)
        check_action(checker, row);
    const OrderedRow *rows = rows_in_order(context, steps);
    for (size_t i = 0; i < steps->row_count; i++)
        check_step(checker, rows[i].row);
}

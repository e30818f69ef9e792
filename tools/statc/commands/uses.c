#include "commands/uses.h"

#include "schema/settings.h"

typedef enum { NOT_SEARCHED, READS_IT, DOES_NOT_READ_IT } Finding;

typedef struct {
    Context *context;
    const Rules *rules;
    Subject subject;
    Finding *formulas;
    bool *possible; /* scratch, by row of the subject's table */
    Use where;      /* the owner and part being searched */
    Uses uses;
} Search;

const char *full_name(Arena *arena, const Table *table, Index row)
{
    const char *name = table->groups.count ? table->groups.at[group_of(table, row)].name : table->name;
    return format(arena, "%s.%s", name, row_label(arena, table, row));
}

static void enter(Search *search, const Table *table, Index row, const char *part)
{
    search->where = (Use){.owner = full_name(search->context->arena, table, row), .part = part};
}

static void add_use(Search *search, Span span, bool changes, const char *through)
{
    PUSH(search->context->arena, search->uses,
         (Use){span, search->where.owner, search->where.part, through, changes});
}

static bool is_rule_row(const Search *search, Role role, Index row)
{
    return search->subject.table == rule_table(search->rules, role) && search->subject.row == row;
}

/* A stat's column in the creature tables is the stat too. */
static bool is_column(const Search *search, const Column *column)
{
    const Subject *subject = &search->subject;
    return column && (column == subject->column ||
                      (!subject->column && subject->table->role == ROLE_STATS && search->rules->playable &&
                       search->rules->stats[subject->row].column == column));
}

static bool can_give_subject(const Search *search, const Expr *expr)
{
    const Subject *subject = &search->subject;
    if (subject->column || expr->type.table != subject->table)
        return false;
    search->possible[subject->row] = false;
    mark_possible_rows(expr, search->possible);
    return search->possible[subject->row];
}

static bool names_subject(const Search *search, const Expr *expr)
{
    const Subject *subject = &search->subject;
    switch (expr->kind) {
    case EXPR_MEMBER:
        return !subject->column && expr->type.table == subject->table && expr->index == subject->row;
    case EXPR_CALL:
        return is_rule_row(search, ROLE_FORMULAS, (Index)(expr->formula - search->rules->formulas));
    case EXPR_CELL:
    case EXPR_LOOKUP: return is_column(search, expr->column);
    case EXPR_FIND:
        EACH (Column *const, key, expr->type.table->key)
            if (*key == subject->column)
                return true;
        return false;
    case EXPR_BASE:
    case EXPR_STAT:
    case EXPR_RAW:
        return is_rule_row(search, ROLE_STATS, expr->index) ||
               is_column(search, search->rules->stats[expr->index].column);
    case EXPR_METER: return is_rule_row(search, ROLE_METERS, expr->index);
    case EXPR_WORN: return is_rule_row(search, ROLE_SLOTS, expr->index);
    case EXPR_STATE:
        return is_rule_row(search, ROLE_SLOTS, expr->index) ||
               is_column(search, find_column(rule_table(search->rules, ROLE_ITEMS), "state"));
    case EXPR_STACKS:
    case EXPR_WEARS:
        return expr->parts.at[1]->kind != EXPR_MEMBER && can_give_subject(search, expr->parts.at[1]);
    default: return false;
    }
}

static bool reads_subject(const Search *search, const Expr *expr);

static bool formula_reads_subject(const Search *search, const Formula *formula)
{
    Finding *finding = &search->formulas[formula - search->rules->formulas];
    if (*finding == NOT_SEARCHED)
        *finding = reads_subject(search, formula->body) ? READS_IT : DOES_NOT_READ_IT;
    return *finding == READS_IT;
}

static bool reads_subject(const Search *search, const Expr *expr)
{
    EACH (Expr *const, part, expr->parts)
        if (reads_subject(search, *part))
            return true;
    return names_subject(search, expr) ||
           (expr->kind == EXPR_CALL && formula_reads_subject(search, expr->formula));
}

static void search_expr(Search *search, const Expr *expr)
{
    if (!expr)
        return;
    if (names_subject(search, expr))
        add_use(search, expr->span, false, NULL);
    else if (expr->kind == EXPR_CALL && formula_reads_subject(search, expr->formula))
        add_use(search, expr->span, false, expr->formula->name);
    EACH (Expr *const, part, expr->parts)
        search_expr(search, *part);
}

static void search_statement(Search *search, const Statement *statement)
{
    bool moves_effect = statement->kind == DO_APPLY || statement->kind == DO_REMOVE;
    if (moves_effect ? can_give_subject(search, statement->value)
                     : statement->subject && names_subject(search, statement->subject))
        add_use(search, statement->span, true, NULL);
    if (!moves_effect || statement->value->kind != EXPR_MEMBER)
        search_expr(search, statement->value);
    search_expr(search, statement->turns);
    EACH (Expr *const, argument, statement->arguments)
        search_expr(search, *argument);
}

static void search_rules(Search *search)
{
    const Rules *rules = search->rules;
    for (Index row = 0; row < rules->formula_count; row++) {
        enter(search, rule_table(rules, ROLE_FORMULAS), row, "formula");
        search_expr(search, rules->formulas[row].body);
    }
    for (Index row = 0; row < rules->stat_count; row++) {
        enter(search, rule_table(rules, ROLE_STATS), row, "formula");
        search_expr(search, rules->stats[row].formula);
    }
    for (Index row = 0; row < rules->meter_count; row++) {
        const Table *meters = rule_table(rules, ROLE_METERS);
        enter(search, meters, row, "max");
        if (!search->subject.column && is_rule_row(search, ROLE_STATS, rules->meters[row].max_stat))
            add_use(search, optional_cell(meters, "max", row).span, false, NULL);
    }
    for (Index row = 0; row < rules->action_count; row++) {
        enter(search, rule_table(rules, ROLE_ACTIONS), row, "requires");
        search_expr(search, rules->actions[row].requirement);
    }
    EACH (Script *const, script, rules->scripts) {
        enter(search, (*script)->table, (*script)->row, trigger_name((*script)->on));
        EACH (const Step, step, (*script)->steps) {
            search_expr(search, step->condition);
            EACH (const Statement, statement, step->statements)
                search_statement(search, statement);
        }
    }
}

/* Rows with the same `when` share one tree, so its cell stands for the place of a use. */
static void search_mods(Search *search, const Table *table)
{
    for (Index row = 0; row < table->row_count; row++) {
        const List *mods = list_in(table, "mods", row);
        for (size_t i = 0; i < mods->count; i++)
            if (is_rule_row(search, ROLE_STATS, mods->at[i].mod->stat)) {
                enter(search, table, row, "mods");
                add_use(search, mods->at[i].mod->span, true, NULL);
            }
        const Expr *when = mods->count ? search->rules->bonuses.at[mods->at[0].mod->bonus].when : NULL;
        if (when && reads_subject(search, when)) {
            enter(search, table, row, "when");
            add_use(search, optional_cell(table, "when", row).span, false, NULL);
        }
    }
}

static void search_settings(Search *search)
{
    const Pack *pack = search->rules->pack;
    EACH (const Draw, draw, search->rules->draws) {
        bool named = false;
        search->where = (Use){.owner = draw->table->name, .part = "weight"};
        for (Index row = 0; row < search->rules->formula_count; row++)
            named = named || draw->weight == &search->rules->formulas[row];
        if (!named) {
            search_expr(search, draw->weight->body);
            continue;
        }
        Span span = table_setting(search->context, pack->settings, draw->table->name, SETTING_WEIGHT).span;
        search_expr(search, &(Expr){.kind = EXPR_CALL, .formula = draw->weight, .span = span});
    }
    EACH (const Setting, setting, pack->settings->all)
        EACH (Table *const, table, pack->tables) {
            const Variable *row;
            if (setting->id != SETTING_CHECK ||
                (!same_text(setting->table.text, "*") && *table != find_table(pack, setting->table.text)))
                continue;
            search->where = (Use){.owner = (*table)->name, .part = "check"};
            search_expr(search, check_query(search->context, search->rules, setting->value, *table, &row));
        }
}

static bool can_hold(const Type *type, const Table *table)
{
    return type && (type->kind == TYPE_ROW ? type->table == table
                                           : can_hold(type->key, table) || can_hold(type->element, table));
}

static bool holds_subject(const Subject *subject, const Type *type, Value value)
{
    if (!can_hold(type, subject->table))
        return false;
    if (type->kind == TYPE_ROW)
        return value.number == subject->row;
    for (size_t i = 0; i < value.list->count * (type->kind == TYPE_MAP ? 2 : 1); i++)
        if (holds_subject(subject, type->kind == TYPE_MAP && i % 2 == 0 ? type->key : type->element,
                          value.list->at[i]))
            return true;
    return false;
}

/* The rules' own lists of effects put them on creatures, or keep them off. */
static void search_cells(Search *search, const Column *column)
{
    bool changes = column->built_in && search->subject.table->role == ROLE_EFFECTS;
    for (Index row = 0; can_hold(column->type, search->subject.table) && row < column->table->row_count;
         row++)
        if (column->filled[row] && holds_subject(&search->subject, column->type, column->values[row])) {
            Span span = column->written[row].span;
            enter(search, column->table, row, column->name);
            add_use(search, span.start ? span : row_span(column->table, row), changes, NULL);
        }
}

Uses find_uses(Context *context, const Rules *rules, Subject subject)
{
    Search search = {.context = context,
                     .rules = rules,
                     .subject = subject,
                     .formulas = NEW_ARRAY(context->arena, Finding, rules->formula_count),
                     .possible = NEW_ARRAY(context->arena, bool, subject.table->row_count)};
    search_rules(&search);
    search_settings(&search);
    for (Role role = ROLE_ITEMS; rules->playable && role <= ROLE_EFFECTS; role++)
        search_mods(&search, rule_table(rules, role));
    EACH (Table *const, table, rules->pack->tables)
        EACH (Column *const, column, (*table)->columns)
            if (!subject.column)
                search_cells(&search, *column);
    return search.uses;
}

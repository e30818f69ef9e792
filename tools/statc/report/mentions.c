/* Finds the checked tree behind a cell of code, so that only names that really mean a row become links. */
#include "report/sections.h"

typedef struct {
    const Script *script;
    const Step *step;
} OwnedStep;

struct Mentions {
    const Rules *rules;
    VECTOR(OwnedStep) steps;
    NameMap steps_by_place; /* of their `do` */
};

static const char *place_key(Arena *arena, Cell cell)
{
    return wide_text(arena, cell.span.start);
}

Mentions *find_mentions(Arena *arena, const Rules *rules)
{
    Mentions *mentions = NEW(arena, Mentions);
    mentions->rules = rules;
    EACH (Script *const, script, rules->scripts)
        EACH (const Step, step, (*script)->steps) {
            name_map_add(arena, &mentions->steps_by_place, place_key(arena, step->written_do),
                         (Index)mentions->steps.count);
            PUSH(arena, mentions->steps, (OwnedStep){*script, step});
        }
    return mentions;
}

static void add_tree(Buffer *out, const Rules *rules, const Expr *expr)
{
    if (!expr)
        return;
    switch (expr->kind) {
    case EXPR_STAT:
    case EXPR_RAW:
    case EXPR_BASE: add_link(out, NULL, rule_table(rules, ROLE_STATS), expr->index); break;
    case EXPR_METER: add_link(out, NULL, rule_table(rules, ROLE_METERS), expr->index); break;
    case EXPR_WORN:
    case EXPR_STATE: add_link(out, NULL, rule_table(rules, ROLE_SLOTS), expr->index); break;
    case EXPR_CALL:
        add_link(out, NULL, rule_table(rules, ROLE_FORMULAS), (Index)(expr->formula - rules->formulas));
        break;
    case EXPR_MEMBER:
        if (expr->type.table && expr->index != NO_INDEX)
            add_link(out, NULL, expr->type.table, expr->index);
        break;
    default: break;
    }
    EACH (Expr *const, part, expr->parts)
        add_tree(out, rules, *part);
}

static void add_statement(Buffer *out, const Rules *rules, const Statement *statement)
{
    add_tree(out, rules, statement->subject);
    add_tree(out, rules, statement->value);
    add_tree(out, rules, statement->turns);
    EACH (Expr *const, argument, statement->arguments)
        add_tree(out, rules, *argument);
}

static void add_step(Buffer *out, const Mentions *mentions, const Column *column, Index row)
{
    Index found = name_map_find(&mentions->steps_by_place,
                                place_key(out->arena, optional_cell(column->table, "do", row)));
    if (found == NO_INDEX)
        return;
    OwnedStep owned = mentions->steps.at[found];
    if (same_name(column->name, "owner"))
        add_link(out, NULL, owned.script->table, owned.script->row);
    else if (same_name(column->name, "if"))
        add_tree(out, mentions->rules, owned.step->condition);
    else if (same_name(column->name, "do"))
        EACH (const Statement, statement, owned.step->statements)
            add_statement(out, mentions->rules, statement);
}

static const Expr *tree_in(const Rules *rules, const Column *column, Index row)
{
    Role role = column->table->role;
    const List *mods = same_name(column->name, "when") ? list_in(column->table, "mods", row) : NULL;
    if (same_name(column->name, "formula"))
        return role == ROLE_STATS ? rules->stats[row].formula : rules->formulas[row].body;
    if (same_name(column->name, "requires"))
        return rules->actions[row].requirement;
    return mods && mods->count ? rules->bonuses.at[mods->at[0].mod->bonus].when : NULL;
}

void add_mentions(Buffer *out, const Mentions *mentions, const Column *column, Index row)
{
    const Rules *rules = mentions->rules;
    Role role = column->table->role;
    open_array(out, "links");
    if (role == ROLE_STEPS)
        add_step(out, mentions, column, row);
    else if (role == ROLE_METERS && same_name(column->name, "max") && rules->meters[row].max_stat != NO_INDEX)
        add_link(out, NULL, rule_table(rules, ROLE_STATS), rules->meters[row].max_stat);
    else
        add_tree(out, rules, tree_in(rules, column, row));
    close_array(out);
}

/* Finds the rows or enum values that an expression can give. */
#include "rules/rules.h"

typedef struct {
    Arena arena;
    VECTOR(const Expr *) lets; /* those that have been followed; one that is named twice is followed once */
} Search;

static void mark_cells(const Expr *cell, bool *possible)
{
    const Column *column = cell->column;
    const Expr *row = cell->parts.at[0];
    for (Index each = 0; each < column->table->row_count; each++)
        if (column->filled[each] && (row->kind != EXPR_MEMBER || row->index == each))
            possible[column->values[each].number] = true;
    if (column->has_default && row->kind != EXPR_MEMBER)
        possible[column->default_value.number] = true;
}

static void follow_let(Search *search, const Expr *value)
{
    EACH (const Expr *, known, search->lets)
        if (*known == value)
            return;
    PUSH(&search->arena, search->lets, value);
}

/* A `let` is only noted here, since a chain of them could be deeper than the stack. */
static void mark(Search *search, const Expr *expr, bool *possible)
{
    if (expr->kind == EXPR_MEMBER) {
        if (expr->index != NO_INDEX)
            possible[expr->index] = true;
    } else if (expr->kind == EXPR_IF) {
        mark(search, expr->parts.at[1], possible);
        mark(search, expr->parts.at[2], possible);
    } else if (expr->kind == EXPR_CALL) {
        mark(search, expr->formula->body, possible);
    } else if (expr->kind == EXPR_VARIABLE && expr->variable->value) {
        follow_let(search, expr->variable->value);
    } else if (expr->kind == EXPR_CELL) {
        mark_cells(expr, possible);
    } else {
        memset(possible, true, member_count(expr->type));
    }
}

void mark_possible_rows(const Expr *expr, bool *possible)
{
    Search search = {0};
    mark(&search, expr, possible);
    for (size_t i = 0; i < search.lets.count; i++)
        mark(&search, search.lets.at[i], possible);
    arena_free(&search.arena);
}

/* Finds what each stat reads, refuses cycles, and fixes the order in which stats are calculated. */
#include "rules/checker.h"

typedef struct {
    Visitor visitor;
    Arena *arena;
    Rules *rules;
    Input *reader;
} Reading;

static void add_read(Reading *reading, InputKind kind, Index index)
{
    Input *input = &reading->rules->inputs[kind][index];
    if (input->readers.count && input->readers.at[input->readers.count - 1] == reading->reader)
        return;
    PUSH(reading->arena, input->readers, reading->reader);
    PUSH(reading->arena, reading->reader->reads, input);
}

void mark_possible_rows(const Expr *expr, bool *possible)
{
    if (expr->kind == EXPR_MEMBER) {
        if (expr->index != NO_INDEX)
            possible[expr->index] = true;
    } else if (expr->kind == EXPR_IF) {
        mark_possible_rows(expr->parts.at[1], possible);
        mark_possible_rows(expr->parts.at[2], possible);
    } else if (expr->kind == EXPR_CALL) {
        mark_possible_rows(expr->formula->body, possible);
    } else if (expr->kind == EXPR_VARIABLE && expr->variable->value) {
        mark_possible_rows(expr->variable->value, possible);
    } else if (expr->kind == EXPR_CELL) {
        const Column *column = expr->column;
        for (size_t row = 0; row < column->table->row_count; row++)
            if (column->filled[row])
                possible[column->values[row].number] = true;
        if (column->has_default)
            possible[column->default_value.number] = true;
    } else {
        memset(possible, true, member_count(expr->type));
    }
}

static void add_reads_of_rows(Reading *reading, const Expr *expr)
{
    const Expr *rows = expr->parts.at[1];
    size_t count = rows->type.table->row_count,
           slot_count = rule_table(reading->rules, ROLE_SLOTS)->row_count;
    bool *possible = NEW_ARRAY(reading->arena, bool, count);
    mark_possible_rows(rows, possible);
    for (Index row = 0; row < count; row++) {
        if (possible[row] && expr->kind == EXPR_STACKS)
            add_read(reading, INPUT_EFFECT, row);
        for (Index slot = 0; possible[row] && expr->kind == EXPR_WEARS && slot < slot_count; slot++)
            if (slot_accepts(reading->rules, slot, row))
                add_read(reading, INPUT_SLOT, slot);
    }
}

static void visit_read(Visitor *visitor, const Expr *expr)
{
    Reading *reading = (Reading *)visitor;
    switch (expr->kind) {
    case EXPR_STAT:
    case EXPR_RAW: add_read(reading, INPUT_STAT, expr->index); break;
    case EXPR_BASE: add_read(reading, INPUT_BASE, expr->index); break;
    case EXPR_METER: add_read(reading, INPUT_METER, expr->index); break;
    case EXPR_WORN:
    case EXPR_STATE: add_read(reading, INPUT_SLOT, expr->index); break;
    case EXPR_STACKS:
    case EXPR_WEARS: add_reads_of_rows(reading, expr); break;
    default: break;
    }
}

size_t input_count(const Rules *rules, InputKind kind)
{
    static const Role roles[INPUT_KINDS] = {ROLE_STATS, ROLE_METERS, ROLE_STATS, ROLE_SLOTS, ROLE_EFFECTS};
    return rule_table(rules, roles[kind])->row_count;
}

static void find_reads(Checker *checker)
{
    Arena *arena = checker->context->arena;
    Rules *rules = checker->rules;
    for (InputKind kind = 0; kind < INPUT_KINDS; kind++) {
        size_t count = input_count(rules, kind);
        rules->inputs[kind] = NEW_ARRAY(arena, Input, count);
        for (Index index = 0; index < count; index++)
            rules->inputs[kind][index] = (Input){.kind = kind, .index = index};
    }
    for (Index index = 0; index < rules->stat_count; index++) {
        Reading reading = {{visit_read}, arena, rules, &rules->inputs[INPUT_STAT][index]};
        add_read(&reading, INPUT_BASE, index);
        walk_expr(&reading.visitor, rules->stats[index].formula);
        EACH (const Index, bonus, rules->stats[index].bonuses)
            walk_expr(&reading.visitor, rules->bonuses.at[*bonus].when);
    }
    for (Index index = 0; index < rules->meter_count; index++)
        if (rules->meters[index].max_stat != NO_INDEX)
            PUSH(arena, rules->inputs[INPUT_METER][index].reads,
                 &rules->inputs[INPUT_STAT][rules->meters[index].max_stat]);
}

static void report_cycle(Checker *checker, const Inputs *path, size_t start)
{
    Context *context = checker->context;
    Rules *rules = checker->rules;
    Strings names = {0};
    const Stat *first = NULL;
    const Bonus *conditional = NULL;
    bool reported = true;
    for (size_t i = start; i < path->count; i++) {
        const Input *input = path->at[i];
        Stat *stat = input->kind == INPUT_STAT ? &rules->stats[input->index] : NULL;
        PUSH(context->arena, names, stat ? stat->name : rules->meters[input->index].name);
        if (!stat)
            continue;
        first = first ? first : stat;
        reported = reported && stat->broken;
        stat->broken = true;
        EACH (const Index, bonus, stat->bonuses)
            if (!stat->formula && rules->bonuses.at[*bonus].when)
                conditional = &rules->bonuses.at[*bonus];
    }
    if (reported || !first || !names.count)
        return;
    error_at(context, first->source.text ? first->source.span : first->span,
             "`%s` depends on itself: %s -> %s", names.at[0], join(context->arena, &names, " -> ", " -> "),
             names.at[0]);
    if (conditional)
        note_at(context, conditional->when->span, "`%s` also depends on what this `when` reads",
                rules->stats[conditional->stat].name);
}

static void rank(Checker *checker, Input *input, Inputs *path)
{
    Arena *arena = checker->context->arena;
    if (input->kind > INPUT_METER || input->rank)
        return;
    for (size_t i = 0; i < path->count; i++)
        if (path->at[i] == input) {
            report_cycle(checker, path, i);
            return;
        }
    PUSH(arena, *path, input);
    EACH (Input *, read, input->reads)
        rank(checker, *read, path);
    path->count--;
    PUSH(arena, checker->rules->order, input);
    input->rank = checker->rules->order.count;
}

void order_stats(Checker *checker)
{
    Rules *rules = checker->rules;
    Inputs path = {0};
    find_reads(checker);
    for (Index stat = 0; stat < rules->stat_count; stat++)
        rank(checker, &rules->inputs[INPUT_STAT][stat], &path);
    for (Index meter = 0; meter < rules->meter_count; meter++)
        rank(checker, &rules->inputs[INPUT_METER][meter], &path);
}

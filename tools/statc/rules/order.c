/* Finds what each stat reads, refuses cycles, and fixes the order in which stats are calculated. */
#include "rules/checker.h"

#include <stdlib.h>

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

const Table *input_table(const Rules *rules, InputKind kind)
{
    static const Role roles[INPUT_KINDS] = {ROLE_STATS, ROLE_METERS, ROLE_STATS, ROLE_SLOTS, ROLE_EFFECTS};
    return rule_table(rules, roles[kind]);
}

size_t input_count(const Rules *rules, InputKind kind)
{
    return input_table(rules, kind)->row_count;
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

typedef struct {
    Visitor visitor;
    const Input *wanted;
    Span found;
} ReadSearch;

static void visit_for_input(Visitor *visitor, const Expr *expr)
{
    ReadSearch *search = (ReadSearch *)visitor;
    bool reads = search->wanted->kind == INPUT_METER ? expr->kind == EXPR_METER
                                                     : expr->kind == EXPR_STAT || expr->kind == EXPR_RAW;
    if (reads && expr->index == search->wanted->index && !search->found.start)
        search->found = expr->span;
}

static const char *input_name(const Rules *rules, const Input *input)
{
    return input->kind == INPUT_STAT ? rules->stats[input->index].name : rules->meters[input->index].name;
}

/* Where one stat or meter reads another, and a sentence that says so. */
static Cell describe_read(Checker *checker, const Input *reader, const Input *read)
{
    Arena *arena = checker->context->arena;
    const Rules *rules = checker->rules;
    const char *who = input_name(rules, reader), *what = input_name(rules, read);
    if (reader->kind == INPUT_METER)
        return (Cell){format(arena, "the max of `%s` is `%s`", who, what),
                      optional_cell(rule_table(rules, ROLE_METERS), "max", reader->index).span};
    const Stat *stat = &rules->stats[reader->index];
    ReadSearch search = {{visit_for_input}, read, NOWHERE};
    walk_expr(&search.visitor, stat->formula);
    const char *source = NULL;
    for (size_t i = 0; !search.found.start && i < stat->bonuses.count; i++) {
        walk_expr(&search.visitor, rules->bonuses.at[stat->bonuses.at[i]].when);
        source = rules->bonuses.at[stat->bonuses.at[i]].source;
    }
    return (Cell){source ? format(arena, "`%s` modifies `%s`, and its `when` reads `%s`", source, who, what)
                         : format(arena, "`%s` reads `%s`", who, what),
                  search.found};
}

static void report_cycle(Checker *checker, Input *const *cycle, size_t length)
{
    Context *context = checker->context;
    Rules *rules = checker->rules;
    bool reported = true;
    for (size_t i = 0; i < length; i++)
        if (cycle[i]->kind == INPUT_STAT) {
            Stat *stat = &rules->stats[cycle[i]->index];
            reported = reported && stat->in_cycle;
            stat->broken = stat->in_cycle = true;
        }
    if (reported)
        return;
    Strings names = {0};
    for (size_t i = 0; i < length; i++)
        PUSH(context->arena, names, input_name(rules, cycle[i]));
    const char *first = input_name(rules, cycle[0]);
    Cell first_read = describe_read(checker, cycle[0], cycle[1 % length]);
    error_at(context, first_read.span, "`%s` depends on itself: %s", first,
             path_text(context->arena, &names, first));
    if (cycle[0]->kind == INPUT_STAT && !rules->stats[cycle[0]->index].formula)
        note_at(context, NOWHERE, "%s", first_read.text);
    for (size_t i = 1; i < length && i <= MOST_ALIKE_SHOWN; i++) {
        Cell read = describe_read(checker, cycle[i], cycle[(i + 1) % length]);
        note_at(context, read.span, "%s", read.text);
    }
    if (length == 1)
        help(context, "`base(%s)` is its value before its formula and modifiers", first);
}

static void rank(Checker *checker, Input *input, Inputs *path)
{
    Arena *arena = checker->context->arena;
    if (input->kind > INPUT_METER || input->rank)
        return;
    for (size_t i = 0; i < path->count; i++)
        if (path->at[i] == input) {
            report_cycle(checker, path->at + i, path->count - i);
            return;
        }
    PUSH(arena, *path, input);
    size_t highest = 0;
    EACH (Input *, read, input->reads) {
        rank(checker, *read, path);
        highest = (*read)->rank > highest ? (*read)->rank : highest;
    }
    path->count--;
    PUSH(arena, checker->rules->order, input);
    input->rank = highest + 1;
}

/* A new stat changes no other's rank, so it moves no other's code. */
static int by_rank(const void *left, const void *right)
{
    const Input *a = *(Input *const *)left, *b = *(Input *const *)right;
    return a->rank != b->rank   ? (a->rank < b->rank ? -1 : 1)
           : a->kind != b->kind ? (int)a->kind - (int)b->kind
                                : (int)a->index - (int)b->index;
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
    qsort(rules->order.at, rules->order.count, sizeof(Input *), by_rank);
}

/* Statements and locals, and the passes over a finished function. */
#include "lower/ir.h"

Local *new_local(Builder *builder, const char *name, ValueType type, Range range)
{
    Local *local = NEW(builder->arena, Local);
    *local =
        (Local){.name = name, .type = type, .range = range, .index = (Index)builder->function->locals.count};
    PUSH(builder->arena, builder->function->locals, local);
    return local;
}

Op *add_op(Builder *builder, OpKind kind, Local *local, const Ir *value)
{
    Op op = {.kind = kind, .local = local};
    if (value)
        PUSH(builder->arena, op.values, value);
    PUSH(builder->arena, *builder->block, op);
    return &builder->block->at[builder->block->count - 1];
}

void assign(Builder *builder, Local *local, const Ir *value)
{
    if (value->kind == IR_LOCAL && value->local == local)
        return;
    local->range = hull(local->range, value->range);
    add_op(builder, OP_ASSIGN, local, value);
}

void add_if(Builder *builder, const Ir *condition, Block body, Block otherwise)
{
    if (is_constant(condition)) {
        const Block *taken = is_exactly(condition, 0) ? &otherwise : &body;
        EACH (const Op, op, *taken)
            PUSH(builder->arena, *builder->block, *op);
        return;
    }
    Op *op = add_op(builder, OP_IF, NULL, condition);
    op->body = body;
    op->otherwise = otherwise;
}

const Ir *pin(Builder *builder, const char *name, const Ir *ir)
{
    if (ir->kind <= IR_MEMBER)
        return ir;
    Local *local = new_local(builder, name, ir->type, ir->range);
    assign(builder, local, ir);
    return ir_local(builder, local, ir->range);
}

const Ir *share(Builder *builder, const char *name, const Ir *ir)
{
    if (ir->kind <= IR_KIND)
        return ir;
    const Ir *shared = pin(builder, name, ir);
    if (shared->local)
        shared->local->definition = ir;
    return shared;
}

static void count_uses(const Ir *ir)
{
    if (ir->local)
        ir->local->uses++;
    EACH (const Ir *const, part, ir->parts)
        count_uses(*part);
    /* C names the row of a dice cell three times, so it cannot be inlined. */
    if (ir->kind == IR_ROLL)
        count_uses(ir->parts.at[0]);
}

static bool is_needed(const Op *op)
{
    switch (op->kind) {
    case OP_ASSIGN: return op->local->uses || op->values.at[0]->kind >= IR_DICE;
    case OP_IF:
    case OP_REPEAT: return op->body.count || op->otherwise.count;
    default: return true;
    }
}

/* Backwards, so that every use of a local is counted before its assignment is judged. */
static void prune_block(Block *block)
{
    size_t first_kept = block->count;
    for (size_t i = block->count; i-- > 0;) {
        Op op = block->at[i];
        prune_block(&op.otherwise);
        prune_block(&op.body);
        if (!is_needed(&op)) {
            if (op.comment && first_kept < block->count && !block->at[first_kept].comment)
                block->at[first_kept].comment = op.comment;
            continue;
        }
        if (op.local && op.kind != OP_ASSIGN)
            op.local->uses++;
        EACH (const Ir *, value, op.values)
            count_uses(*value);
        block->at[--first_kept] = op;
    }
    if (first_kept) {
        block->at += first_kept;
        block->count -= first_kept;
    }
}

void prune(Function *function)
{
    EACH (const Ir *, result, function->results)
        count_uses(*result);
    prune_block(&function->block);
}

static const Ir *overflow_in(const Irs *list, Wide most)
{
    EACH (const Ir *const, ir, *list) {
        const Ir *inner = overflow_in(&(*ir)->parts, most);
        if (inner || !within((*ir)->range, -most, most))
            return inner ? inner : *ir;
    }
    return NULL;
}

static const Ir *overflow_in_block(const Block *block, Wide most)
{
    const Ir *found = NULL;
    EACH (const Op, op, *block) {
        found = found ? found : overflow_in(&op->values, most);
        found = found ? found : overflow_in_block(&op->body, most);
        found = found ? found : overflow_in_block(&op->otherwise, most);
    }
    return found;
}

const Ir *find_overflow(const Function *function, Wide most)
{
    const Ir *found = overflow_in_block(&function->block, most);
    return found ? found : overflow_in(&function->results, most);
}

/* cc65's optimiser can drop the branch from `a + (c ? x : y)`, `a == (c ? x : y)` and `p->a = c ? x : y`:
 * from a choice made while another operand waits on its stack. Each such choice gets a statement of its own.
 */
#include "lower/ir.h"

static bool is_at_risk(const Ir *ir)
{
    return ir->kind == IR_SELECT && (ir->parts.at[1]->kind > IR_MEMBER || ir->parts.at[2]->kind > IR_MEMBER);
}

/* The last two are macros that index a pointer or test a bit. */
static bool keeps_an_operand_waiting(const Ir *ir, size_t part)
{
    return ir->kind == IR_STACKS || (part == 1 && (ir->kind == IR_ADD || ir->kind == IR_EQUAL ||
                                                   ir->kind == IR_NOT_EQUAL || ir->kind == IR_IN));
}

static Local *new_choice(Builder *builder, const Ir *ir)
{
    Local *local = new_local(builder, "chosen", ir->type, ir->range);
    local->uses = 1;
    return local;
}

/* For a choice, `and` or `or` whose guarded parts now need statements, which `before` holds. */
static const Ir *as_branches(Builder *builder, const Ir *ir, Block before[3])
{
    Local *local = new_choice(builder, ir);
    Builder taken = *builder, other = *builder;
    taken.block = &before[1];
    other.block = &before[2];
    assign(&taken, local, ir->parts.at[1]);
    assign(&other, local, ir->kind == IR_SELECT ? ir->parts.at[2] : ir_constant(builder, ir->kind == IR_OR));
    add_if(builder, ir->parts.at[0], before[ir->kind == IR_OR ? 2 : 1], before[ir->kind == IR_OR ? 1 : 2]);
    return ir_local(builder, local, ir->range);
}

static const Ir *separated(Builder *builder, const Ir *ir, bool operand_waits)
{
    if (ir->kind == IR_LOCAL && is_inlined(ir->local))
        ir->local->definition = separated(builder, ir->local->definition, operand_waits);
    if (!ir->parts.count)
        return ir;
    bool moves = operand_waits && is_at_risk(ir);
    bool guards = ir->kind == IR_SELECT || ir->kind == IR_AND || ir->kind == IR_OR;
    Block before[3] = {{0}};
    Ir *copy = NEW(builder->arena, Ir);
    *copy = *ir;
    copy->parts.at = NEW_ARRAY(builder->arena, const Ir *, ir->parts.count);
    copy->parts.capacity = ir->parts.count;
    for (size_t i = 0; i < ir->parts.count; i++) {
        Builder inner = *builder;
        inner.block = guards && i ? &before[i] : builder->block;
        copy->parts.at[i] =
            separated(&inner, ir->parts.at[i], (operand_waits && !moves) || keeps_an_operand_waiting(ir, i));
    }
    if (before[1].count || before[2].count)
        return as_branches(builder, copy, before);
    if (!moves)
        return copy;
    Local *local = new_choice(builder, ir);
    assign(builder, local, copy);
    return ir_local(builder, local, ir->range);
}

static void separate_in_block(Builder builder, Block *block)
{
    Block old = *block;
    *block = (Block){0};
    builder.block = block;
    EACH (Op, op, old) {
        size_t first = block->count;
        const char *comment = op->comment;
        op->comment = NULL;
        /* An inlined value is dealt with where it is used. */
        if (op->kind != OP_ASSIGN || !is_inlined(op->local))
            EACH (const Ir *, value, op->values)
                *value = separated(&builder, *value, false);
        separate_in_block(builder, &op->body);
        separate_in_block(builder, &op->otherwise);
        PUSH(builder.arena, *block, *op);
        block->at[first].comment = comment;
    }
}

void separate_choices(Builder *builder)
{
    Function *function = builder->function;
    separate_in_block(*builder, &function->block);
    EACH (const Ir *, result, function->results)
        *result = separated(builder, *result, function->stores_results);
}

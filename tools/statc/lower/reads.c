/* Lowers what a formula reads: cells, rows, creatures and dice. */
#include "lower/lowerer.h"

#include "rules/evaluate.h"

static const Range yes_or_no = {0, 1};

Range column_range(const Column *column)
{
    const Type *type = column->type;
    Range range = type->kind == TYPE_BOOL   ? yes_or_no
                  : type->kind == TYPE_CHAR ? (Range){0, INT8_MAX}
                                            : (Range){type->low, type->high};
    return type->optional ? hull(range, point(0)) : range;
}

const Ir *is_present(Lowerer *lowerer, Lowered member)
{
    Builder *builder = &lowerer->build;
    if (!member.optional && !member.can_miss)
        return ir_constant(builder, 1);
    return ir_compare(builder, IR_NOT_EQUAL, member.ir, ir_member(builder, member.ir->type, NO_INDEX));
}

static Ir *column_node(Lowerer *lowerer, IrKind kind, const Column *column, Range range, const Ir *row)
{
    Ir *ir = ir_new(&lowerer->build, kind, range, row, NULL);
    ir->column = column;
    return ir;
}

static Range dice_range(Dice dice)
{
    return (Range){(Wide)dice.bonus + dice.count, dice.bonus + (Wide)dice.count * dice.sides};
}

static const Ir *roll_dice(Builder *builder, Dice dice)
{
    Range range = dice_range(dice);
    if (range.low == range.high)
        return ir_constant(builder, range.low);
    const Ir *above_lowest = ir_new(builder, IR_DICE, (Range){0, range.high - range.low},
                                    ir_constant(builder, dice.count), ir_constant(builder, dice.sides));
    return ir_add(builder, pin(builder, "roll", above_lowest), ir_constant(builder, range.low));
}

static const Ir *roll_cell(Lowerer *lowerer, const Column *column, const Ir *row)
{
    Range range = dice_range(column->table->row_count ? column->values[0].dice : (Dice){0});
    for (size_t i = 1; i < column->table->row_count; i++)
        range = hull(range, dice_range(column->values[i].dice));
    return pin(&lowerer->build, "roll", column_node(lowerer, IR_ROLL, column, range, row));
}

/* What `use` makes of a cell whose value is known now: the cell itself, its roll, or a test of it. */
static Lowered use_known_cell(Lowerer *lowerer, const Expr *use, const Expr *cell, Result known,
                              const Ir *member)
{
    Builder *builder = &lowerer->build;
    if (use->kind == EXPR_FILLED)
        return lowered_integer(ir_constant(builder, !known.none));
    if (use->kind == EXPR_ROLL)
        return lowered_integer(roll_dice(builder, known.cell.dice));
    if (use->kind == EXPR_IN) {
        const Ir *any = ir_constant(builder, 0);
        for (size_t i = 0; !known.none && i < known.cell.list->count; i++)
            any =
                ir_logic(builder, IR_OR, any,
                         ir_compare(builder, IR_EQUAL, member,
                                    ir_member(builder, member->type, (Index)known.cell.list->at[i].number)));
        return lowered_integer(any);
    }
    return is_member(cell->type) ? lowered_member(lowerer, cell->type, known.member)
                                 : lowered_number(exact_constant(builder, known.number));
}

static Lowered use_cell_of_row(Lowerer *lowerer, const Expr *use, const Expr *cell, const Ir *row,
                               const Ir *member)
{
    Builder *builder = &lowerer->build;
    const Column *column = cell->column;
    const Type *type = column->type;
    if (row->kind == IR_MEMBER && use->kind != EXPR_IN)
        return use_known_cell(lowerer, use, cell,
                              cell_result(type, column->values[row->index], column->filled[row->index]),
                              member);
    if (use->kind == EXPR_FILLED)
        return lowered_integer(type->optional || is_collection(type)
                                   ? column_node(lowerer, IR_FILLED, column, yes_or_no, row)
                                   : ir_constant(builder, 1));
    if (use->kind == EXPR_ROLL)
        return lowered_integer(roll_cell(lowerer, column, row));
    if (use->kind == EXPR_IN) {
        Ir *in = column_node(lowerer, IR_IN, column, yes_or_no, row);
        PUSH(builder->arena, in->parts, member);
        return lowered_integer(type->longest ? in : ir_constant(builder, 0));
    }
    if (is_numeric(cell->type)) {
        Range range = column_range(column);
        return lowered_number(exact_scaled(
            builder, ir_narrow(builder, column_node(lowerer, IR_CELL, column, range, row), range),
            power_of_ten(type->decimals)));
    }
    Ir *read = column_node(lowerer, IR_CELL, column, point(0), row);
    read->type = cell->type;
    return type->table && type->table->absent ? lowered_member(lowerer, cell->type, NO_INDEX)
                                              : (Lowered){.ir = read, .optional = type->optional};
}

static void check_can_read(Lowerer *lowerer, const Expr *cell, Lowered row)
{
    Context *context = lowerer->context;
    const Column *column = cell->column;
    if (row.can_miss && !column->has_default &&
        lowering_error(lowerer, cell->parts.at[0]->span,
                       format(context->arena, "`%s` has no row for some of the keys that this can ask for",
                              column->table->name)))
        help_with_default(context, column);
    if (row.can_miss && row.optional &&
        lowering_error(lowerer, cell->parts.at[0]->span,
                       "this can be an empty cell or a missing row, which read differently"))
        help(lowerer->context, "read the column on each side of the `if`, as in `if(c, a.%s, b.%s)`",
             column->name, column->name);
    if (column->type->kind == TYPE_SOURCE)
        lowering_error(lowerer, cell->span, "this column becomes code, so the game cannot read it");
}

/* Reads a cell of a row that may be none. */
static Lowered use_cell(Lowerer *lowerer, const Expr *use, const Expr *cell, const Ir *member)
{
    const Column *column = cell->column;
    Lowered row = keep_value(lowerer, share, column->table->singular, lower_expr(lowerer, cell->parts.at[0]));
    check_can_read(lowerer, cell, row);
    const Ir *present = column->table->row_count ? is_present(lowerer, row) : ir_constant(&lowerer->build, 0);
    if (is_exactly(present, 1))
        return use_cell_of_row(lowerer, use, cell, row.ir, member);
    Branch yes, no;
    enter_branch(lowerer, &no, lowerer->facts);
    no.value = use_known_cell(
        lowerer, use, cell,
        cell_result(column->type, column->default_value, row.can_miss && column->has_default), member);
    leave_branch(lowerer, &no);
    enter_branch(lowerer, &yes, lowerer->facts);
    yes.value = is_constant(present) ? no.value : use_cell_of_row(lowerer, use, cell, row.ir, member);
    leave_branch(lowerer, &yes);
    return choose(lowerer, present, &yes, &no);
}

static Lowered lower_in(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    Lowered member = keep_value(lowerer, share, "member", lower_expr(lowerer, expr->parts.at[0]));
    member.optional = member.optional || member.unchecked;
    const Ir *in = use_cell(lowerer, expr, expr->parts.at[1], member.ir).number.numerator;
    return lowered_integer(ir_logic(builder, IR_AND, is_present(lowerer, member), in));
}

static Lowered lower_lookup(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    const Type *type = expr->column->type;
    Exact number = exact_multiply(builder, lower_number(lowerer, expr->parts.at[0]),
                                  exact_constant(builder, whole(power_of_ten(type->decimals))));
    Ir *lookup =
        column_node(lowerer, IR_LOOKUP, expr->column, point(0), exact_round(builder, number, ROUND_FLOOR));
    lookup->type = expr->type;
    return (Lowered){.ir = lookup};
}

/* Leaves `fits` true only for the rows whose key has a value here that `part` can ask for. Gives how many
 * values that is. */
static Wide keep_rows_asked_for(Arena *arena, const Column *key, const Expr *written, const Ir *part,
                                bool *fits)
{
    size_t rows = key->table->row_count;
    if (is_numeric(part->type)) {
        for (size_t row = 0; row < rows; row++)
            fits[row] =
                fits[row] && within(point(key->values[row].number), part->range.low, part->range.high);
        return part->range.high - part->range.low + 1;
    }
    bool *possible = NEW_ARRAY(arena, bool, member_count(part->type));
    Wide count = 0;
    if (part->kind != IR_MEMBER)
        mark_possible_rows(written, possible);
    else if (part->index != NO_INDEX)
        possible[part->index] = true;
    for (size_t member = 0; member < member_count(part->type); member++)
        count += possible[member];
    for (size_t row = 0; row < rows; row++)
        fits[row] = fits[row] && possible[key->values[row].number];
    return count;
}

static const Ir *lower_key_number(Lowerer *lowerer, const Expr *written, int decimals)
{
    Builder *builder = &lowerer->build;
    Exact number = exact_multiply(builder, lower_number(lowerer, written),
                                  exact_constant(builder, whole(power_of_ten(decimals))));
    if (!is_integer(number) && lowering_error(lowerer, written->span, "this can fall between two keys"))
        help(lowerer->context, "round it, or use `lookup`");
    return number.numerator;
}

static Lowered lower_find(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    const Table *table = expr->type.table;
    Ir *find = ir_new(builder, IR_FIND, point(0), NULL, NULL);
    Lowered row = {.ir = find};
    bool *fits = memset(NEW_ARRAY(builder->arena, bool, table->row_count), true, table->row_count);
    Wide asked = 1;
    find->type = expr->type;
    for (size_t i = 0; i < expr->parts.count; i++) {
        const Expr *written = expr->parts.at[i];
        const Column *key = table->key.count ? table->key.at[i] : NULL;
        Lowered part =
            is_member(written->type)
                ? lower_expr(lowerer, written)
                : (Lowered){.ir = lower_key_number(lowerer, written, key ? key->type->decimals : 0)};
        PUSH(builder->arena, find->parts, part.ir);
        row.can_miss = row.can_miss || part.optional || part.can_miss;
        if (key)
            asked =
                saturated_product(asked, keep_rows_asked_for(builder->arena, key, written, part.ir, fits));
        else
            row.can_miss = !within(part.ir->range, 0, (Wide)table->row_count - 1);
    }
    for (size_t i = 0; i < table->row_count; i++)
        asked -= fits[i];
    row.can_miss = row.can_miss || (table->key.count && asked > 0);
    return row;
}

typedef struct {
    Visitor visitor;
    bool found;
} ScaleSearch;

/* Looks for anything that could bring a percentage down to a share. */
static void visit_for_scale(Visitor *visitor, const Expr *expr)
{
    const Type *type = expr->kind == EXPR_CELL       ? expr->column->type
                       : expr->kind == EXPR_VARIABLE ? expr->variable->declared
                                                     : NULL;
    if (expr->kind == EXPR_DIVIDE || expr->kind == EXPR_POWER || (type && type->decimals) ||
        (expr->kind == EXPR_VARIABLE && expr->variable->value) ||
        (expr->kind == EXPR_NUMBER && expr->number.numerator &&
         expr->number.numerator < expr->number.denominator))
        ((ScaleSearch *)visitor)->found = true;
}

/* Passing 1 is no sign by itself: `dodge / 100` can. The rules stage has warned of a plain number. */
static void warn_of_large_chance(Lowerer *lowerer, const Expr *written, Exact chance)
{
    Fraction low, high;
    exact_bounds(&lowerer->build, chance, &low, &high);
    if (lowerer->failed || written->kind == EXPR_NUMBER || !fraction_fits(low) || !fraction_fits(high) ||
        high.numerator / 2 < high.denominator)
        return;
    ScaleSearch search = {{visit_for_scale}, false};
    walk_expr(&search.visitor, written->kind == EXPR_VARIABLE && written->variable->value
                                   ? written->variable->value
                                   : written);
    if (search.found && low.numerator < low.denominator)
        return;
    warning_at(lowerer->context, written->span, "a chance runs from 0 to 1, and this runs %s",
               bounds_text(lowerer, chance));
    help(lowerer->context, "if it is a percentage, write `chance((...) / 100)`");
}

static Lowered lower_chance(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    const Expr *written = expr->parts.at[0];
    Exact chance = exact_flatten(builder, lower_number(lowerer, written));
    if (is_integer(chance) && chance.numerator->range.high > 1 &&
        lowering_error(lowerer, written->span,
                       format(builder->arena, "a chance runs from 0 to 1, and this whole number runs %s",
                              bounds_text(lowerer, chance))))
        help(lowerer->context, "if it is a percentage, write `chance((...) / 100)`");
    if (is_integer(chance))
        return lowered_integer(ir_compare_to(builder, IR_GREATER, chance.numerator, 0));
    warn_of_large_chance(lowerer, written, chance);
    const Ir *out_of =
        ir_scale(builder, chance.denominator ? chance.denominator : ir_constant(builder, 1), chance.divisor);
    if (!within(hull(chance.numerator->range, out_of->range), -INT32_MAX, INT32_MAX))
        lowering_error(lowerer, written->span,
                       "a chance is a fraction of two 32-bit numbers, and this needs more");
    return lowered_integer(
        pin(builder, "passed", ir_new(builder, IR_CHANCE, yes_or_no, chance.numerator, out_of)));
}

static Lowered creature_row(Lowerer *lowerer, const Expr *expr, IrKind kind, Local *creature, bool optional)
{
    Ir *read = ir_new(&lowerer->build, kind, point(0), NULL, NULL);
    read->type = expr->type;
    read->local = creature;
    read->index = kind == IR_WORN ? expr->index : 0;
    return expr->type.table->row_count ? (Lowered){.ir = read, .optional = optional}
                                       : lowered_member(lowerer, expr->type, NO_INDEX);
}

static Lowered lower_holding(Lowerer *lowerer, const Expr *expr, Local *creature)
{
    Builder *builder = &lowerer->build;
    Lowered row = keep_value(lowerer, share, "row", lower_expr(lowerer, expr->parts.at[1]));
    size_t count = row.ir->type.table->row_count;
    Range range = {0, expr->kind == EXPR_WEARS && count && rule_table(lowerer->rules, ROLE_SLOTS)->row_count};
    for (Index effect = 0; expr->kind == EXPR_STACKS && effect < count; effect++)
        if (row.ir->kind != IR_MEMBER || row.ir->index == effect)
            range.high = wide_max(range.high, most_stacks(lowerer->rules, effect));
    Ir *read = ir_new(builder, expr->kind == EXPR_WEARS ? IR_WEARS : IR_STACKS, range, row.ir, NULL);
    read->local = creature;
    return lowered_integer(ir_narrow(builder, read, range));
}

static Lowered lower_stat_read(Lowerer *lowerer, const Expr *expr, Local *creature)
{
    Builder *builder = &lowerer->build;
    const StatCode *stat = &lowerer->program->stats[expr->index];
    lowerer->failed = lowerer->failed || stat->broken;
    if (expr->kind == EXPR_RAW)
        return lowered_integer(
            ir_read(builder, stat->stores_raw ? IR_RAW : IR_STAT, creature, expr->index, stat->raw));
    if (expr->kind == EXPR_BASE)
        return lowered_integer(
            ir_read(builder, stat->plain ? IR_STAT : IR_BASE, creature, expr->index, stat->base));
    return lowered_integer(ir_read(builder, IR_STAT, creature, expr->index, stat->total));
}

static Lowered lower_creature_read(Lowerer *lowerer, const Expr *expr)
{
    Builder *builder = &lowerer->build;
    const Program *program = lowerer->program;
    Local *creature = lower_expr(lowerer, expr->parts.at[0]).ir->local;
    if (!lowerer->rules->playable) {
        lowerer->failed = true;
        return lowered_integer(ir_constant(builder, 0));
    }
    if (expr->kind <= EXPR_BASE)
        return lower_stat_read(lowerer, expr, creature);
    lowerer->failed = lowerer->failed || (expr->kind == EXPR_METER && program->meters[expr->index].high < 0);
    const Column *fallback = find_column(rule_table(lowerer->rules, ROLE_SLOTS), "default");
    switch (expr->kind) {
    case EXPR_METER:
        return lowered_integer(
            ir_read(builder, IR_METER, creature, expr->index, hull(program->meters[expr->index], point(0))));
    case EXPR_STATE:
        return lowered_integer(ir_read(builder, IR_STATE, creature, expr->index, program->states));
    case EXPR_KIND: return creature_row(lowerer, expr, IR_KIND, creature, false);
    case EXPR_WORN:
        return creature_row(lowerer, expr, IR_WORN, creature, !fallback || !fallback->filled[expr->index]);
    default: return lower_holding(lowerer, expr, creature);
    }
}

Lowered lower_read(Lowerer *lowerer, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CELL: return use_cell(lowerer, expr, expr, NULL);
    case EXPR_FILLED:
    case EXPR_ROLL: return use_cell(lowerer, expr, expr->parts.at[0], NULL);
    case EXPR_IN: return lower_in(lowerer, expr);
    case EXPR_LOOKUP: return lower_lookup(lowerer, expr);
    case EXPR_FIND: return lower_find(lowerer, expr);
    case EXPR_DICE: return lowered_integer(roll_dice(&lowerer->build, expr->dice));
    case EXPR_CHANCE: return lower_chance(lowerer, expr);
    default: return lower_creature_read(lowerer, expr);
    }
}

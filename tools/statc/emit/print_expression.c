/* Prints what an expression reads: locals, creatures, cells and dice. */
#include "emit/printer.h"

static Printed typed(const char *text, CType type, Range range)
{
    return (Printed){.range = range, .text = text, .precedence = BINDS_UNARY, .type = type};
}

static Printed truth(const char *text)
{
    return typed(text, C_INT, (Range){0, 1});
}

static Printed identity(const char *text)
{
    return typed(text, C_INT, point(0));
}

const char *local_name(Printer *printer, const Local *local)
{
    printer->mentioned[local->index] = true;
    return printer->names[local->index];
}

const char *print_as(Printer *printer, const Ir *ir, CType type)
{
    Printed value = print_expression(printer, ir);
    return is_numeric(ir->type) ? converted(printer->arena, value, type).text : value.text;
}

static const char *part_text(Printer *printer, const Ir *ir, size_t part)
{
    return print_expression(printer, ir->parts.at[part]).text;
}

static Printed print_local(Printer *printer, const Ir *ir)
{
    const Local *local = ir->local;
    /* A script's only number among its parameters is `amount`, which is an sc_value whatever its range. */
    if (printer->script && local->is_parameter && is_numeric(local->type))
        return typed(local_name(printer, local), value_type(printer->emitter), ir->range);
    if (!is_inlined(local))
        return typed(local_name(printer, local),
                     (local->is_parameter ? signed_type_for : type_for)(local->range), ir->range);
    Printed value = print_expression(printer, local->definition);
    value.range = value.is_literal ? value.range : meet(value.range, ir->range);
    return value;
}

static Printed print_creature_read(Printer *printer, const Ir *ir)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = printer->arena;
    const char *c = local_name(printer, ir->local);
    CType value = value_type(emitter);
    switch (ir->kind) {
    case IR_STAT:
        return typed(format(arena, "sc_stat(%s, %s)", c, row_text(emitter, ROLE_STATS, ir->index)), value,
                     ir->range);
    case IR_METER:
        return typed(format(arena, "sc_meter(%s, %s)", c, row_text(emitter, ROLE_METERS, ir->index)), value,
                     ir->range);
    case IR_STATE:
        return typed(format(arena, "sc_state(%s, %s)", c, row_text(emitter, ROLE_SLOTS, ir->index)), value,
                     ir->range);
    case IR_RAW:
        return stored(arena, format(arena, "%s->raw.%s", c, emitter->stat_fields[ir->index]),
                      storage_for(emitter->program->stats[ir->index].raw), ir->range);
    case IR_BASE:
        return stored(arena, format(arena, "%s->base.%s", c, emitter->stat_fields[ir->index]),
                      storage_for(emitter->program->stats[ir->index].base), ir->range);
    case IR_BONUS:
        return stored(arena, format(arena, "%s->bonus.%s", c, emitter->bonuses[ir->index].field),
                      bonus_storage(emitter, ir->index), ir->range);
    case IR_GEAR_BONUS:
        emitter->needs[NEEDS_GEAR_BONUS] = true;
        return typed(format(arena, "sc_gear_bonus(%s, %s)", c, emitter->bonuses[ir->index].name), value,
                     ir->range);
    case IR_KIND: return identity(format(arena, "%s->kind", c));
    case IR_WORN:
        return identity(format(arena, "sc_item(%s, %s)", c, row_text(emitter, ROLE_SLOTS, ir->index)));
    case IR_WEARS: return truth(format(arena, "sc_wears(%s, %s)", c, part_text(printer, ir, 0)));
    default:
        return stored(arena, format(arena, "sc_stacks(%s, %s)", c, part_text(printer, ir, 0)),
                      storage_for(point(0)), ir->range);
    }
}

static Printed print_isqrt(Printer *printer, const Ir *ir)
{
    Printed square = print_expression(printer, ir->parts.at[0]);
    bool is_wide = type_for(square.range) == C_INT64;
    const char *name, *type = is_wide ? "uint64_t" : "uint32_t";
    if (is_new_helper(printer->emitter, is_wide ? "sc_isqrt64" : "sc_isqrt", &name))
        PUT_PATTERN(&printer->emitter->helpers,
                    "\nstatic $0 $1($2 square)\n{\n"
                    "    $2 root = 0, bit = ($2)1 << $3;\n"
                    "    while (bit > square)\n        bit >>= 2;\n"
                    "    for (; bit; bit >>= 2) {\n"
                    "        $2 trial = root + bit;\n"
                    "        root >>= 1;\n"
                    "        if (square >= trial) {\n            square -= trial;\n            root += "
                    "bit;\n        }\n"
                    "    }\n    return ($0)root;\n}\n",
                    is_wide ? "int64_t" : "unsigned", name, type, is_wide ? "62" : "30");
    return typed(
        format(printer->arena, "%s((%s)%s)", name, type, binding(printer->arena, square, BINDS_UNARY)),
        is_wide ? C_INT64 : C_UNSIGNED, ir->range);
}

static Printed print_find(Printer *printer, const Ir *ir)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = printer->arena;
    const Table *table = ir->type.table;
    const IdNames *ids = ids_of(emitter, table, NULL);
    const char *find = names_of(emitter, table)->find;
    CType number = widest_type(emitter);
    const char *id = table->key.count ? NULL : id_at_position(emitter, table, "row");
    if (id && is_new_helper(emitter, format(arena, "sc_%s_at", ids->type), &find))
        PUT_PATTERN(&emitter->helpers,
                    "\nstatic $0 $1($2 row)\n{\n    return ($0)(row >= 0 && row < $3 ? $5 : ($2)$4);\n}\n",
                    ids->type, find, type_name(number), count_without_gaps(arena, ids), ids->none,
                    same_text(id, "row") ? id : format(arena, "(%s)%s", type_name(number), id));
    Strings arguments = {0};
    for (size_t i = 0; i < ir->parts.count; i++) {
        const char *argument = print_as(printer, ir->parts.at[i], number);
        if (table->key.count && same_text(key_parameter_type(emitter, table->key.at[i]), "uint32_t"))
            argument = format(arena, "(uint32_t)(%s)", argument);
        PUSH(arena, arguments, argument);
    }
    return identity(format(arena, "%s(%s)", find, join(arena, &arguments, ", ", ", ")));
}

static Printed print_cell(Printer *printer, const Ir *ir)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = printer->arena;
    const ColumnNames *names = column_names(emitter, ir->column);
    ids_of(emitter, ir->column->table, NULL);
    if (ir->kind == IR_LOOKUP) {
        const char *value = print_as(printer, ir->parts.at[0], widest_type(emitter));
        return identity(format(arena, "%s(%s)", lookup_helper(emitter, ir->column), value));
    }
    const char *row = part_text(printer, ir, 0);
    if (ir->kind == IR_IN)
        return truth(format(arena, "%s(%s, %s)", names->search, row, part_text(printer, ir, 1)));
    if (ir->kind == IR_FILLED)
        return stored(arena, names->is_filled ? format(arena, "%s(%s)", names->is_filled, row) : "0",
                      storage_for(point(0)), ir->range);
    const char *cell = format(arena, "%s(%s)", names->accessor, row);
    return is_numeric(ir->type) ? stored(arena, cell, storage_of(ir->column->type), ir->range)
                                : identity(cell);
}

static Printed print_dice(Arena *arena, const Ir *ir)
{
    int count = (int)ir->parts.at[0]->range.low, sides = (int)ir->parts.at[1]->range.low, mask = 1;
    while (mask < sides - 1)
        mask = mask * 2 + 1;
    if (sides <= UINT8_MAX)
        return typed(format(arena, "sc_dice(w, %d, %d, 0x%X)", count, sides, (unsigned)mask), C_UNSIGNED,
                     ir->range);
    if (count == 1)
        return typed(format(arena, "sc_rand16(w, %s)", number_text(arena, sides)), C_UNSIGNED, ir->range);
    return typed(format(arena, "sc_roll(w, %d, %s, -%d)", count, number_text(arena, sides), count), C_INT32,
                 ir->range);
}

static Printed print_draw(Printer *printer, const Ir *ir)
{
    Arena *arena = printer->arena;
    const Ir *const *parts = ir->parts.at;
    printer->uses_world = true;
    if (ir->kind == IR_DICE)
        return print_dice(arena, ir);
    if (ir->kind == IR_CHANCE) {
        CType type = signed_type_for(hull(parts[0]->range, parts[1]->range));
        const char *times = print_as(printer, parts[0], type);
        bool is_fixed = parts[0]->kind == IR_CONSTANT && parts[1]->kind == IR_CONSTANT &&
                        within(parts[0]->range, 1, parts[1]->range.low - 1);
        return truth(format(arena, "%s(w, %s, %s)",
                            type != C_INT ? "sc_chance"
                            : is_fixed    ? "SC_CHANCE"
                                          : "sc_chance16",
                            times, print_as(printer, parts[1], type)));
    }
    Buffer call = {.arena = arena};
    PUT_PATTERN(&call, "sc_roll(w, $0($1).count, $0($1).sides, (int32_t)$0($1).bonus)",
                column_names(printer->emitter, ir->column)->accessor, part_text(printer, ir, 0));
    return typed(buffer_text(&call), C_INT32, ir->range);
}

Printed print_expression(Printer *printer, const Ir *ir)
{
    Emitter *emitter = printer->emitter;
    switch (ir->kind) {
    case IR_CONSTANT: return literal(printer->arena, ir->range.low, C_INT);
    case IR_MEMBER:
        return identity(
            member_text(emitter, ids_of(emitter, ir->type.table, ir->type.enumeration), ir->index));
    case IR_LOCAL: return print_local(printer, ir);
    case IR_ARGUMENT:
        printer->uses_args = true;
        return is_numeric(ir->type)
                   ? typed(format(printer->arena, "args[%u]", (unsigned)ir->index), C_INT32, ir->range)
                   : identity(format(printer->arena, "(%s)args[%u]",
                                     value_type_name(emitter, ir->type, ir->range), (unsigned)ir->index));
    case IR_ISQRT: return print_isqrt(printer, ir);
    case IR_EXISTS: {
        ValueType type = ir->parts.at[0]->type;
        return truth(format(printer->arena, "%s(%s)", ids_of(emitter, type.table, type.enumeration)->exists,
                            part_text(printer, ir, 0)));
    }
    case IR_FIND: return print_find(printer, ir);
    default:
        return ir->kind <= IR_WEARS       ? print_creature_read(printer, ir)
               : ir->kind <= IR_REMAINDER ? print_arithmetic(printer, ir)
               : ir->kind <= IR_SELECT    ? print_logic(printer, ir)
               : ir->kind <= IR_LOOKUP    ? print_cell(printer, ir)
                                          : print_draw(printer, ir);
    }
}

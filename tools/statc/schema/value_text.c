/* Values as a cell would write them. */
#include "schema/model.h"

static const char *dice_text(Arena *arena, Dice dice)
{
    if (!dice.count)
        return format(arena, "%ld", (long)dice.bonus);
    if (dice.count == 1 && dice.bonus)
        return format(arena, "%ld..%lld", (long)dice.bonus + 1, (long long)dice.bonus + dice.sides);
    return format(arena, dice.bonus ? "%dd%d%+ld" : "%dd%d", dice.count, dice.sides, (long)dice.bonus);
}

static const char *mod_text(Arena *arena, const Table *stats, const Mod *mod)
{
    return format(arena, "%s:%s%s%s", row_label(arena, stats, mod->stat), mod->kind == MOD_TIMES ? "x" : "",
                  fraction_text(arena, mod->amount), mod->kind == MOD_PERCENT ? "%" : "");
}

const char *entry_text(Arena *arena, const Type *type, const List *list, size_t entry)
{
    if (type->kind == TYPE_MODS)
        return mod_text(arena, type->table, list->at[entry].mod);
    if (type->kind != TYPE_MAP)
        return value_text(arena, type->element, list->at[entry]);
    return format(arena, "%s:%s", value_text(arena, type->key, list->at[2 * entry]),
                  value_text(arena, type->element, list->at[2 * entry + 1]));
}

const char *value_text(Arena *arena, const Type *type, Value value)
{
    Strings entries = {0};
    switch (type->kind) {
    case TYPE_NUMBER:
        return !type->decimals ? wide_text(arena, value.number)
                               : fraction_text(arena, fraction(value.number, power_of_ten(type->decimals)));
    case TYPE_BOOL: return value.number ? "yes" : "no";
    case TYPE_CHAR: return format(arena, "%c", (int)value.number);
    case TYPE_ENUM: return type->enumeration->values.at[value.number].text;
    case TYPE_ROW: return row_label(arena, type->table, (Index)value.number);
    case TYPE_DICE: return dice_text(arena, value.dice);
    case TYPE_STACKING:
        return value.number == STACKING_EXTEND    ? "extend"
               : value.number == STACKING_IGNORE  ? "ignore"
               : value.number == STACKING_REFRESH ? "refresh"
                                                  : format(arena, "stack %d", (int)value.number);
    default: break;
    }
    if (!is_collection(type))
        return value.text;
    for (size_t i = 0; i < value.list->count; i++)
        PUSH(arena, entries, entry_text(arena, type, value.list, i));
    return join(arena, &entries, ",", ",");
}

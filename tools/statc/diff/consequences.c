/* Tells what changed beside the cells: settings, tooltips, types and sizes. */
#include "diff/review.h"

#include "emit/printer.h"
#include "emit/sizes.h"
#include "schema/settings.h"

static void tell_change(Review *review, Section *section, const char *subject, const char *old,
                        const char *newer)
{
    if (!same_text(old, newer))
        add_line(review, section, "%s: %s -> %s", shown(review, subject), old, newer);
}

static const char *setting_text(Arena *arena, const Setting *setting, bool with_value)
{
    return format(arena, "%s%s%s %s%s", setting->table.text, setting->column.text ? "." : "",
                  setting->column.text ? setting->column.text : "", setting_name(setting->id),
                  with_value ? format(arena, " %s", setting->value.text) : "");
}

static void review_settings(Review *review)
{
    Arena *arena = review->arena;
    const Settings *settings[SIDES] = {pack_on(review, OLD)->settings, pack_on(review, NEWER)->settings};
    Matching matching = new_matching(arena, settings[OLD]->all.count, settings[NEWER]->all.count);
    const char **texts[SIDES];
    for (int with_value = 1; with_value >= 0; with_value--) {
        for (Side side = OLD; side < SIDES; side++) {
            texts[side] = NEW_ARRAY(arena, const char *, matching.count[side]);
            for (size_t i = 0; i < matching.count[side]; i++)
                texts[side][i] = setting_text(arena, &settings[side]->all.at[i], with_value);
        }
        match_unique(arena, &matching, texts, with_value);
        match_neighbours(&matching, texts);
    }
    for (Side side = OLD; side < SIDES; side++)
        for (size_t i = 0; i < matching.count[side]; i++) {
            Index twin = matching.other[side][i];
            const char *own = shown_prose(review, settings[side]->all.at[i].value.text);
            if (twin == NO_INDEX)
                tell_change(review, &review->schema, texts[side][i], side == OLD ? own : "none",
                            side == OLD ? "none" : own);
            else if (side == NEWER)
                tell_change(review, &review->schema, texts[side][i],
                            shown_prose(review, settings[OLD]->all.at[twin].value.text), own);
        }
}

static void review_tooltips(Review *review, const TablePair *pair)
{
    const Table *table = pair->table[NEWER];
    const char **old = review->program[OLD]->rules->tooltips[pair->table[OLD]->role],
               **newer = review->program[NEWER]->rules->tooltips[table->role];
    for (Index row = 0; newer && row < table->row_count; row++) {
        Index twin = pair->rows.other[NEWER][row];
        const char *before = old && twin != NO_INDEX ? old[twin] : "";
        if (!same_text(before, newer[row]))
            tell_change(review, &review->tooltips,
                        format(review->arena, "%s.%s", table->name, row_key(review->arena, table, row)),
                        *before ? shown_prose(review, before) : "none", shown_prose(review, newer[row]));
    }
}

static const char *number_type(Arena *arena, const char *name, int decimals)
{
    return decimals > 0 ? format(arena, "%s x%s", name, wide_text(arena, power_of_ten(decimals))) : name;
}

/* As much of a type as shows in the C. A reference widens with its table's ids, which is told there. */
static const char *type_text(Arena *arena, const Type *type)
{
    switch (type->kind) {
    case TYPE_NUMBER: return number_type(arena, storage_of(type)->name, type->decimals);
    case TYPE_BOOL: return "bool";
    case TYPE_CHAR: return "char";
    case TYPE_ENUM: return "enum";
    case TYPE_ROW: return format(arena, "row of %s", type->table->name);
    case TYPE_DICE: return format(arena, "dice in %s", storage_of(type)->name);
    case TYPE_SYMBOL: return "symbol";
    case TYPE_STACKING: return storage_of(type)->name;
    case TYPE_SET:
        return format(arena, "set of %s in %zu bits", type_text(arena, type->element),
                      (set_words(type) > 1 ? set_words(type) : 1) * 8 * (size_t)storage_of(type)->bytes);
    case TYPE_LIST:
        return format(arena, "list of up to %zu %s", type->longest, type_text(arena, type->element));
    case TYPE_MAP:
        return format(arena, "map of up to %zu %s to %s", type->longest, type_text(arena, type->key),
                      type_text(arena, type->element));
    case TYPE_MODS: return format(arena, "up to %zu mods", type->longest);
    case TYPE_IGNORE: return "ignore";
    default: return "text";
    }
}

static const char *column_type(const Review *review, const Column *column)
{
    return shown(review, format(review->arena, "%s%s", column->type->optional ? "optional " : "",
                                type_text(review->arena, column->type)));
}

static const char *id_type(const Review *review, const Table *table)
{
    return shown(review, storage_for(point(none_id(id_count(table, NULL))))->name);
}

static const char *result_type(const Review *review, Side side, Index formula)
{
    const Function *function = &review->program[side]->formulas[formula];
    const Ir *result = function->results.at[0];
    return shown(review, function->decimals < 0 ? "no C function"
                         : !is_numeric(result->type)
                             ? describe_type(review->arena, result->type)
                             : number_type(review->arena, type_name(signed_type_for(result->range)),
                                           function->decimals));
}

static void review_types(Review *review, const TablePair *pair)
{
    Arena *arena = review->arena;
    const Table *old = pair->table[OLD], *newer = pair->table[NEWER];
    if (!old->absent && !newer->absent && has_ids(newer))
        tell_change(review, &review->types, format(arena, "%s_id", newer->singular), id_type(review, old),
                    id_type(review, newer));
    EACH (Column *const, column, newer->columns) {
        Index twin = pair->columns.other[NEWER][(*column)->index];
        if (twin != NO_INDEX)
            tell_change(review, &review->types, format(arena, "%s.%s", newer->name, (*column)->name),
                        column_type(review, old->columns.at[twin]), column_type(review, *column));
    }
    for (Index row = 0; old->role == ROLE_FORMULAS && newer->role == ROLE_FORMULAS && row < newer->row_count;
         row++)
        if (pair->rows.other[NEWER][row] != NO_INDEX)
            tell_change(
                review, &review->types, format(arena, "%s.%s", newer->name, row_key(arena, newer, row)),
                result_type(review, OLD, pair->rows.other[NEWER][row]), result_type(review, NEWER, row));
}

static const char *value_type_on(const Review *review, Side side)
{
    return shown(review, type_name(signed_type_for(review->program[side]->values)));
}

static void tell_bytes(Review *review, const char *subject, size_t old, size_t newer)
{
    if (old != newer)
        add_line(review, &review->sizes, "%s: %zu -> %zu (%+lld)", subject, old, newer,
                 (long long)newer - (long long)old);
}

/* Both sides are measured for the target that the pack has now. */
static void review_sizes(Review *review)
{
    const Target *target = pack_target(review->context, pack_on(review, NEWER));
    PackSize old = measure_pack(review->context, review->program[OLD], target),
             newer = measure_pack(review->context, review->program[NEWER], target);
    review->sizes.title = format(review->arena, "Bytes on %s", target->name);
    EACH (const TablePair, pair, review->pairs.tables)
        tell_bytes(review, shown(review, pair->table[NEWER]->name), bytes_of(&old, pair->table[OLD]),
                   bytes_of(&newer, pair->table[NEWER]));
    tell_bytes(review, "all data, in ROM", old.rom, newer.rom);
    tell_bytes(review, "a creature, in RAM", old.creature, newer.creature);
}

void review_consequences(Review *review)
{
    review_settings(review);
    review_sizes(review);
    EACH (const TablePair, pair, review->pairs.tables) {
        review_tooltips(review, pair);
        review_types(review, pair);
    }
    if (pack_on(review, OLD)->is_rule_set && pack_on(review, NEWER)->is_rule_set)
        tell_change(review, &review->types, "sc_value", value_type_on(review, OLD),
                    value_type_on(review, NEWER));
}

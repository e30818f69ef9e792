/* Reads one cell as a value of a given type. */
#include "schema/loader.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    Loader *loader;
    Context *context;
    Draft *draft;
    DecimalMark mark;
} ValueReader;

/* Says "`cell` <problem>". True if the message is shown, so that help is worth adding. */
static bool complain(const ValueReader *reader, Cell cell, const char *problem)
{
    if (!show_bad_cell(reader->draft, cell))
        return false;
    error_at(reader->context, cell.span, "%s %s", quoted(reader->context, cell.text), problem);
    return true;
}

static void widen(Type *type, int64_t number)
{
    type->low = number < type->low ? number : type->low;
    type->high = number > type->high ? number : type->high;
}

static bool is_inferred(const Draft *draft)
{
    return !draft->type.text && !draft->built_in_type;
}

static void report_two_readings(Loader *loader, Draft *draft, Cell cell, DecimalMark mark)
{
    Context *context = loader->context;
    if (!show_bad_cell(draft, cell))
        return;
    error_at(context, cell.span, "%s can be read in more than one way", quoted(context, cell.text));
    if (draft->bad_cells > 1)
        return;
    static const struct {
        DecimalMark mark;
        const char *setting;
    } readings[] = {{MARK_POINT, "decimal_mark|."}, {MARK_COMMA, "decimal_mark|,"}};
    Fraction number;
    for (size_t i = 0; i < COUNT_OF(readings); i++)
        if (read_number(cell.text, readings[i].mark, &number) && fraction_fits(number))
            help_setting(
                context,
                format(context->arena, "if it is the number %s", fraction_text(context->arena, number)),
                draft->owner, readings[i].setting);
    if (mark == MARK_MAYBE_COMMA && !is_point_number(cell.text))
        keep_fix(context, &loader->pack->settings->fixes, draft->owner, "decimal_mark|,");
    if (is_inferred(draft) && strchr(cell.text, ','))
        help_column_setting(loader, draft, "if it is a list",
                            format(context->arena, "type|list of %s",
                                   draft->column.type && draft->column.type->table
                                       ? draft->column.type->table->name
                                       : "int"));
}

static void report_not_a_number(const ValueReader *reader, Cell cell)
{
    Context *context = reader->context;
    Draft *draft = reader->draft;
    Shape shape = shape_of(cell.text);
    if (shape == SHAPE_MARKED_NUMBER && reader->mark < MARK_POINT) {
        report_two_readings(reader->loader, draft, cell, reader->mark);
        return;
    }
    if (!show_bad_cell(draft, cell))
        return;
    if (shape == SHAPE_MARKED_NUMBER || shape == SHAPE_NUMBER) {
        error_at(context, cell.span, "%s is not a number where `decimal_mark` is `%c`",
                 quoted(context, cell.text), reader->mark == MARK_COMMA ? ',' : '.');
    } else if (shape == SHAPE_LEADING_ZERO) {
        error_at(context, cell.span, "%s is text, since it starts with a zero, but most of `%s` is numbers",
                 quoted(context, cell.text), draft->column.name);
        help_column_setting(reader->loader, draft, "if it is a number", "type|int");
        help_column_setting(reader->loader, draft, "if the column is text", "type|text");
    } else if (is_inferred(draft)) {
        error_at(context, cell.span, "%s is not a number, unlike most of `%s`", quoted(context, cell.text),
                 draft->column.name);
        help_column_setting(reader->loader, draft, "mend the cell; or if the column is text", "type|text");
        if (strchr(cell.text, ',') && !cell.text[strspn(cell.text, "0123456789+-, ")])
            help_column_setting(reader->loader, draft, "if it is a list", "type|list of int");
    } else {
        error_at(context, cell.span, "%s is not a number", quoted(context, cell.text));
    }
}

static void report_bad_number(const ValueReader *reader, const Type *type, Cell cell, Fraction number,
                              bool scaled)
{
    Context *context = reader->context;
    const Draft *draft = reader->draft;
    if (!show_bad_cell(reader->draft, cell))
        return;
    const char *text = quoted(context, cell.text);
    if (scaled)
        error_at(context, cell.span, "%s is outside %s..%s", text,
                 value_text(context->arena, type, (Value){.number = type->low}),
                 value_text(context->arena, type, (Value){.number = type->high}));
    else if (!fraction_fits(number) || decimals_for(number.denominator) <= type->decimals)
        error_at(context, cell.span, "%s has more digits than 64 bits hold", text);
    else if (type->decimals)
        error_at(context, cell.span, "%s has more than %d decimal%s", text, type->decimals,
                 type->decimals == 1 ? "" : "s");
    else
        error_at(context, cell.span, "%s is not a whole number", text);
    if (draft->type.text && draft->bad_cells == 1)
        note_at(context, draft->type.span, "the %s is set here", scaled ? "range" : "type");
    else if (draft->column.table->role == ROLE_KINDS && draft->built_in_type && number.denominator > 1 &&
             draft->bad_cells == 1)
        help(context,
             "stats are whole; count in smaller units, such as `25` for 25%%, and divide in formulas");
}

static bool read_number_value(const ValueReader *reader, Type *type, Cell cell, Value *value)
{
    Fraction number;
    if (!read_number(cell.text, reader->mark, &number) ||
        (*cell.text == '0' && is_inferred(reader->draft) && shape_of(cell.text) == SHAPE_LEADING_ZERO)) {
        report_not_a_number(reader, cell);
        return false;
    }
    bool scaled = scale_number(number, type->decimals, &value->number);
    if (!scaled || (type->bounded && (value->number < type->low || value->number > type->high))) {
        report_bad_number(reader, type, cell, number, scaled);
        return false;
    }
    widen(type, value->number);
    return true;
}

/* A number without the marks that the table declares. Any other text is left alone. */
static const char *without_marks(const ValueReader *reader, const char *text)
{
    Fraction number;
    return reader->mark >= MARK_POINT && read_number(text, reader->mark, &number) && fraction_fits(number)
               ? fraction_text(reader->context->arena, number)
               : text;
}

static bool takes_numbers(const Type *type)
{
    return type->kind == TYPE_NUMBER || type->kind == TYPE_DICE ||
           (type->kind == TYPE_ROW && type->table->key_kind != KEY_TEXT);
}

static bool read_row(const ValueReader *reader, const Type *type, Cell cell, Value *value)
{
    Index row = find_row(type->table, takes_numbers(type) ? without_marks(reader, cell.text) : cell.text);
    value->number = row;
    if (row == NO_INDEX) {
        reader->draft->column.broken = true;
        if (takes_numbers(type) && reader->mark < MARK_POINT && shape_of(cell.text) == SHAPE_MARKED_NUMBER) {
            report_two_readings(reader->loader, reader->draft, cell, reader->mark);
        } else if (!type->table->broken && show_bad_cell(reader->draft, cell)) {
            report_no_row(reader->context, cell.span, type->table, cell.text);
            if (is_inferred(reader->draft))
                help_column_setting(reader->loader, reader->draft,
                                    "a column named after a table refers to it; if this one does not",
                                    shape_of(cell.text) == SHAPE_NUMBER ? "type|int" : "type|text");
        }
        return false;
    }
    if (is_in_group(type->table, type->group, row))
        return true;
    complain(
        reader, cell,
        format(reader->context->arena, "is not one of the `%s`", type->table->groups.at[type->group].name));
    return false;
}

static bool read_enum(const ValueReader *reader, Enumeration *enumeration, Cell cell, Value *value)
{
    Index index = name_map_find(&enumeration->by_name, cell.text);
    if (index == NO_INDEX && enumeration->open) {
        index = (Index)enumeration->values.count;
        name_map_add(reader->context->arena, &enumeration->by_name, cell.text, index);
        PUSH(reader->context->arena, enumeration->values, cell);
    }
    value->number = index;
    if (index == NO_INDEX && show_bad_cell(reader->draft, cell))
        report_no_value(reader->context, cell.span, enumeration, cell.text);
    return index != NO_INDEX;
}

static const char *read_stacking(const ValueReader *reader, Type *type, Cell cell, Value *value)
{
    if (same_name(cell.text, "refresh"))
        value->number = STACKING_REFRESH;
    else if (same_name(cell.text, "ignore"))
        value->number = STACKING_IGNORE;
    else if (same_name(cell.text, "extend"))
        value->number = STACKING_EXTEND;
    else if (!take_word(reader->context, &cell, "stack") || !read_scaled(cell.text, 0, &value->number) ||
             value->number < 1 || value->number > UINT8_MAX)
        return "is not `refresh`, `ignore`, `extend` or `stack N`, with N from 1 to 255";
    widen(type, value->number);
    return NULL;
}

static bool read_single(const ValueReader *reader, Type *type, Cell cell, Value *value)
{
    const char *problem = NULL, *rest = cell.text;
    bool truth = false;
    if (reader->mark == MARK_MAYBE_COMMA && takes_numbers(type) && strchr(cell.text, '.') &&
        is_comma_number(cell.text)) {
        report_two_readings(reader->loader, reader->draft, cell, reader->mark);
        return false;
    }
    switch (type->kind) {
    case TYPE_NUMBER: return read_number_value(reader, type, cell, value);
    case TYPE_ROW: return read_row(reader, type, cell, value);
    case TYPE_ENUM: return read_enum(reader, type->enumeration, cell, value);
    case TYPE_STACKING: problem = read_stacking(reader, type, cell, value); break;
    case TYPE_BOOL:
        problem = read_bool(cell.text, &truth) ? NULL : "is not `yes`, `no`, `true`, `false`, `1` or `0`";
        value->number = truth;
        break;
    case TYPE_CHAR:
        value->number = next_character(&rest);
        problem = *rest                  ? "is more than one character"
                  : value->number > 0x7F ? "is not one byte; use the type `text`"
                                         : NULL;
        break;
    case TYPE_DICE:
        problem = is_inferred(reader->draft) && shape_of(cell.text) == SHAPE_LEADING_ZERO
                      ? "is text, since it starts with a zero, but most of its column is dice"
                      : read_dice(without_marks(reader, cell.text), &value->dice);
        if (problem)
            break;
        widen(type, value->dice.bonus);
        type->most_dice = value->dice.count > type->most_dice ? value->dice.count : type->most_dice;
        type->most_sides = value->dice.sides > type->most_sides ? value->dice.sides : type->most_sides;
        break;
    default:
        value->text = cell.text;
        problem = type->kind != TYPE_SYMBOL || is_c_name(cell.text) ? NULL : "is not a C name";
        break;
    }
    if (problem && complain(reader, cell, problem) && is_inferred(reader->draft))
        help_column_setting(reader->loader, reader->draft, "mend the cell; or if the column is text",
                            "type|text");
    return !problem;
}

static bool read_mod(const ValueReader *reader, Cell cell, Value *value)
{
    Context *context = reader->context;
    Cell stat, amount;
    Value row;
    if (!split_pair(context, cell, ":", &stat, &amount)) {
        complain(reader, cell, "is not a modifier such as `defense:4`, `max_hp:10%` or `speed:x1.5`");
        return false;
    }
    if (!read_row(reader, row_type(reader->loader, reader->loader->pack->with_role[ROLE_STATS], ""), stat,
                  &row))
        return false;
    size_t times = strchr("xX*", amount.text[0]) && amount.text[0] ? 1
                   : starts_with(amount.text, "×")                 ? 2
                                                                   : 0;
    Mod *mod = value->mod = NEW(context->arena, Mod);
    *mod = (Mod){.stat = (Index)row.number, .span = cell.span};
    mod->kind = times ? MOD_TIMES : ends_with(amount.text, "%") ? MOD_PERCENT : MOD_FLAT;
    const char *problem = NULL;
    /* A spreadsheet keeps these cells as they were typed, so `x1.5` is right under any `decimal_mark`. */
    bool has_point = reader->mark == MARK_COMMA && mod->kind != MOD_FLAT && strchr(amount.text, '.');
    if (has_point && is_comma_number(amount.text + times))
        problem = "has a point that could mark decimals or thousands; use a comma, or no mark";
    else if (!read_number(amount.text + times, has_point ? MARK_UNDECLARED : reader->mark, &mod->amount))
        problem =
            shape_of(amount.text + times) == SHAPE_MARKED_NUMBER && reader->mark < MARK_POINT
                ? "can be read in more than one way; write it like `1200` or `x1.5`, or set `decimal_mark`"
                : "is not an amount such as `4`, `10%` or `x1.5`";
    else if (mod->kind == MOD_PERCENT)
        mod->amount = fraction_multiply(mod->amount, whole(100));
    else if (mod->kind == MOD_FLAT && mod->amount.denominator > 1)
        problem = "is not whole, and a flat modifier must be";
    else if (mod->kind == MOD_TIMES && mod->amount.numerator < 0)
        problem = "is negative, and a multiplier cannot be";
    if (!problem && (!fraction_fits(mod->amount) || wide_abs(mod->amount.numerator) > INT32_MAX ||
                     mod->amount.denominator > 1000000))
        problem = "has too many digits: a modifier is limited to 32 bits and 6 decimals";
    if (problem)
        complain(reader, amount, problem);
    return !problem;
}

static bool read_entry(const ValueReader *reader, Type *type, Cell part, Value *entry)
{
    Cell key;
    if (!*part.text) {
        if (show_bad_cell(reader->draft, part))
            error_at(reader->context, part.span, "this list has an empty entry");
        return false;
    }
    if (type->kind == TYPE_MODS)
        return read_mod(reader, part, entry);
    if (type->kind != TYPE_MAP)
        return read_single(reader, type->element, part, entry);
    if (split_pair(reader->context, part, ":", &key, &part) && *key.text && *part.text)
        return read_single(reader, type->key, key, entry) &&
               read_single(reader, type->element, part, entry + 1);
    complain(reader, part, "is not a pair such as `fire:2`");
    return false;
}

static int by_number(const void *left, const void *right)
{
    int64_t a = ((const Value *)left)->number, b = ((const Value *)right)->number;
    return (a > b) - (a < b);
}

/* Every modifier has a colon, so the comma of `speed:x1,5` is part of its number. */
static bool continues_number(Cell last, Cell part)
{
    return isdigit((unsigned char)*part.text) && !strchr(part.text, ':') &&
           part.span.start == last.span.start + last.span.length + 1;
}

static Cells join_marked_amounts(Context *context, Cells parts)
{
    size_t count = 0;
    for (size_t i = 0; i < parts.count; i++) {
        Cell joined = parts.at[i];
        Buffer text = {.arena = context->arena};
        for (; i + 1 < parts.count && continues_number(parts.at[i], parts.at[i + 1]); i++)
            putf(&text, "%s,", parts.at[i].text);
        if (text.length) {
            put(&text, parts.at[i].text);
            joined = (Cell){buffer_text(&text), span_over(joined.span, parts.at[i].span)};
        }
        parts.at[count++] = joined;
    }
    parts.count = count;
    return parts;
}

static bool read_collection(const ValueReader *reader, Type *type, Cell cell, Value *value)
{
    if (reader->mark == MARK_COMMA && type->kind != TYPE_MODS && type->element->decimals &&
        !reader->draft->separator.text && strchr(cell.text, ',')) {
        if (complain(reader, cell, "has commas, which could be decimal marks or could part its entries"))
            help_column_setting(reader->loader, reader->draft, "to part the entries with spaces",
                                "separator|space");
        return false;
    }
    Cells parts = split_list(reader->loader, reader->draft, cell);
    if (type->kind == TYPE_MODS && same_text(list_separator(reader->draft), ","))
        parts = join_marked_amounts(reader->context, parts);
    size_t width = type->kind == TYPE_MAP ? 2 : 1;
    List *list = arena_alloc(reader->context->arena, 1, sizeof(List) + parts.count * width * sizeof(Value));
    bool good = true;
    for (size_t i = 0; i < parts.count; i++)
        good = read_entry(reader, type, parts.at[i], &list->at[i * width]) && good;
    list->count = parts.count;
    value->list = list;
    type->longest = parts.count > type->longest ? parts.count : type->longest;
    if (!good || (type->kind != TYPE_SET && type->kind != TYPE_MAP))
        return good;
    qsort(list->at, list->count, width * sizeof(Value), by_number);
    for (size_t i = 1; i < list->count; i++)
        if (list->at[i * width].number == list->at[(i - 1) * width].number) {
            if (complain(reader, cell,
                         format(reader->context->arena, "has %s twice",
                                quoted(reader->context, value_text(reader->context->arena,
                                                                   type->key ? type->key : type->element,
                                                                   list->at[i * width])))) &&
                type->kind == TYPE_SET && !reader->draft->built_in_type)
                help_column_setting(reader->loader, reader->draft, "if repeats are meant",
                                    format(reader->context->arena, "type|list of %s",
                                           type->element->table ? type->element->table->name : "enum"));
            return false;
        }
    return true;
}

bool read_value(Loader *loader, Draft *draft, Type *type, Cell cell, DecimalMark mark, Value *value)
{
    ValueReader reader = {loader, loader->context, draft, mark};
    return is_collection(type) ? read_collection(&reader, type, cell, value)
                               : read_single(&reader, type, cell, value);
}

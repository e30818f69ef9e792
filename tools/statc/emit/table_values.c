/* Prints one cell as a C initialiser, with nothing that depends on another row. */
#include "emit/row_printer.h"

#include "schema/charmaps.h"

static const char *name_apart(const RowPrinter *printer)
{
    Arena *arena = printer->emitter->arena;
    const Table *table = printer->table;
    return own_name(printer->emitter, "sc_$0_of",
                    format(arena, "%s %s %s", table->singular,
                           printer->row < table->row_count ? row_label(arena, table, printer->row) : "none",
                           printer->what));
}

/* As numbers, since cc65 would pass characters through a character set of its own. */
static const char *define_codes(RowPrinter *printer, const char *name, const char *text)
{
    Buffer *out = &printer->apart;
    Codes codes = {0};
    encode_text(out->arena, printer->charmap, text, &codes);
    PUT_PATTERN(out, "$0static const SC_ROM uint8_t $1[] = {", printer->place, name);
    EACH (const uint8_t, code, codes)
        putf(out, "0x%02X, ", *code);
    putf(out, "0x%02X}; ", printer->charmap->terminator);
    put_comment(out, text);
    put_char(out, '\n');
    count_bytes(printer->tally, codes.count + 1);
    return format(out->arena, "(const SC_ROM char *)%s", name);
}

static const char *define_text(RowPrinter *printer, const char *text)
{
    Buffer *out = &printer->apart;
    const char *name = name_apart(printer);
    size_t length = strlen(text);
    if (printer->charmap)
        return define_codes(printer, name, text);
    PUT_PATTERN(out, "$0static const SC_ROM char $1[] = ", printer->place, name);
    if (length <= LONGEST_LITERAL)
        put_string_literal(out, text);
    for (size_t i = 0; length > LONGEST_LITERAL && i <= length; i++) {
        put(out, i ? "," : "{");
        put_char_literal(out, text[i]);
    }
    put(out, length <= LONGEST_LITERAL ? ";\n" : "};\n");
    count_bytes(printer->tally, length + 1);
    return name;
}

/* No compiler lets a string literal choose its section. */
static bool can_be_literal(const RowPrinter *printer, size_t length)
{
    return length <= LONGEST_LITERAL && !printer->charmap && !printer->table->section;
}

static void put_literal(RowPrinter *printer, const char *text, size_t length, bool is_own)
{
    Emitter *emitter = printer->emitter;
    put(printer->out, is_own ? "SC_OWN_TEXT(" : "SC_TEXT(");
    put_string_literal(printer->out, text);
    put_char(printer->out, ')');
    if (is_own && emitter->target->is_gnu_c)
        count_bytes(printer->tally, length + 1);
    else if (emitter->is_measuring)
        PUSH(emitter->arena, emitter->literals,
             (Literal){text, length, emitter->literals.count, printer->tally});
}

void put_own_text(RowPrinter *printer, const char *text)
{
    size_t length = strlen(text);
    if (can_be_literal(printer, length))
        put_literal(printer, text, length, true);
    else
        put(printer->out, define_text(printer, text));
}

void put_shared_text(RowPrinter *printer, const char *text)
{
    Arena *arena = printer->out->arena;
    const char *key = format(arena, "%s %s", printer->charmap ? printer->charmap->table->name : "", text);
    Index known = name_map_add(arena, &printer->texts_apart, key, (Index)printer->text_names.count);
    const char *pointer = known == NO_INDEX ? define_text(printer, text) : printer->text_names.at[known];
    if (known == NO_INDEX)
        PUSH(arena, printer->text_names, pointer);
    put(printer->out, pointer);
}

static void put_text(RowPrinter *printer, const char *text)
{
    size_t length = strlen(text);
    if (can_be_literal(printer, length))
        put_literal(printer, text, length, false);
    else
        put_shared_text(printer, text);
}

const char *none_text(Emitter *emitter, const Type *type)
{
    switch (type->kind) {
    case TYPE_ROW:
    case TYPE_ENUM: return ids_of(emitter, type->table, type->enumeration)->none;
    case TYPE_DICE: return "{0, 0, 0}";
    default: return "0";
    }
}

static void put_member(const RowPrinter *printer, const Type *type, Index member)
{
    const IdNames *ids = ids_of(printer->emitter, type->table, type->enumeration);
    if (ids->members) {
        put(printer->out, ids->members[member]);
        return;
    }
    put_number(printer->out, id_of(ids->numbering, member));
    if (type->table->key.count) {
        put_char(printer->out, ' ');
        put_comment(printer->out, format(printer->out->arena, "key %s",
                                         row_label(printer->out->arena, type->table, member)));
    }
}

static void put_single(RowPrinter *printer, const Type *type, Value value)
{
    static const char *const stackings[] = {"SC_STACKING_EXTEND", "SC_STACKING_IGNORE",
                                            "SC_STACKING_REFRESH"};
    Buffer *out = printer->out;
    switch (type->kind) {
    case TYPE_CHAR: put_char_literal(out, (char)value.number); break;
    case TYPE_TEXT: put_text(printer, value.text); break;
    case TYPE_SYMBOL: put(out, value.text); break;
    case TYPE_ROW:
    case TYPE_ENUM: put_member(printer, type, (Index)value.number); break;
    case TYPE_DICE:
        put_char(out, '{');
        put_number(out, value.dice.count);
        put(out, ", ");
        put_number(out, value.dice.sides);
        put(out, ", ");
        put_number(out, value.dice.bonus);
        put_char(out, '}');
        break;
    default:
        if (type->kind == TYPE_STACKING && value.number <= STACKING_REFRESH)
            put(out, stackings[value.number - STACKING_EXTEND]);
        else
            put_number(out, value.number);
    }
}

static void put_set(const RowPrinter *printer, const Type *type, const List *members)
{
    Buffer *out = printer->out;
    const IdNames *ids = ids_of(printer->emitter, type->element->table, type->element->enumeration);
    bool is_wide = set_words(type) > 1;
    size_t word = 0;
    put(out, is_wide ? "{" : "");
    for (size_t i = 0; i < members->count; i++) {
        Index member = (Index)members->at[i].number, id = id_of(ids->numbering, member);
        bool shares_word = i && id / SET_WORD_BITS == word;
        for (bool empty = !i; word < id / SET_WORD_BITS; word++, empty = true)
            put(out, empty ? "0, " : ", ");
        PUT_PATTERN(out, "$01$1 << $2$3", shares_word ? " | " : "", storage_of(type)->bytes == 4 ? "ul" : "u",
                    member_text(printer->emitter, ids, member), is_wide ? " % 32" : "");
    }
    put(out, members->count ? "" : "0");
    put(out, is_wide ? "}" : "");
}

static void put_entries(RowPrinter *printer, const Type *type, const List *list)
{
    Emitter *emitter = printer->emitter;
    Buffer *out = printer->out;
    bool is_pair = type->kind != TYPE_LIST;
    const char *what = printer->what;
    for (size_t i = 0; i < list->count; i++) {
        if (holds_text(type))
            printer->what = format(out->arena, "%s %zu", what, i);
        put(out, i ? ", " : "");
        put(out, is_pair ? "{" : "");
        if (type->kind == TYPE_MODS) {
            putf(out, "%s, ", emitter->bonuses[list->at[i].mod->bonus].name);
            put_number(out, mod_amount(emitter->rules, list->at[i].mod));
        } else if (type->kind == TYPE_MAP) {
            put_single(printer, type->key, list->at[2 * i]);
            put(out, ", ");
            put_single(printer, type->element, list->at[2 * i + 1]);
        } else {
            put_single(printer, type->element, list->at[i]);
        }
        put(out, is_pair ? "}" : "");
    }
    if (!list->count)
        putf(out, is_pair ? "{0, %s}" : "%s", type->element ? none_text(emitter, type->element) : "0");
}

static void put_list(RowPrinter *printer, const Column *column, const List *list)
{
    Emitter *emitter = printer->emitter;
    Buffer *out = printer->out;
    if (is_inline_list(column->type)) {
        putf(out, "{%zu, {", list->count);
        put_entries(printer, column->type, list);
        put(out, "}}");
    } else if (list->count) {
        const char *name = name_apart(printer);
        Buffer entries = {.arena = out->arena};
        printer->out = &entries;
        put_entries(printer, column->type, list);
        printer->out = out;
        PUT_PATTERN(&printer->apart, "$0static $1[] = {$2};\n", printer->place,
                    declare_const(out->arena, entry_type(emitter, column), name), buffer_text(&entries));
        PUT_PATTERN(out, "{sizeof $0 / sizeof *$0, $0}", name);
        count_bytes(printer->tally, list->count * entry_extent(emitter, column->type).bytes);
    } else {
        put(out, "{0, 0}");
    }
}

/* A reference may name any row of a large table, whose name is then seldom in the cache. */
static void fetch_later_members(const RowPrinter *printer, const Column *column)
{
    const char **members = ids_of(printer->emitter, column->type->table, NULL)->members;
    size_t soon = (size_t)printer->row + FETCH_AHEAD, later = soon + FETCH_AHEAD;
    if (!members || later >= column->table->row_count)
        return;
    if (column->filled[later])
        __builtin_prefetch(&members[column->values[later].number]);
    if (column->filled[soon])
        __builtin_prefetch(members[column->values[soon].number]);
}

void put_field(RowPrinter *printer, const Field *field)
{
    static const List empty;
    const Column *column = field->column;
    bool filled = printer->row < column->table->row_count && column->filled[printer->row];
    /* Most cells are numbers, which need none of what follows. */
    if (filled && column->type->kind <= TYPE_BOOL && !field->is_flag) {
        put_number(printer->out, column->values[printer->row].number);
        return;
    }
    if (column->type->kind == TYPE_ROW)
        fetch_later_members(printer, column);
    const List *entries =
        filled && is_collection(column->type)
            ? entries_in_stored_order(printer->out->arena, column->type, column->values[printer->row].list)
            : &empty;
    printer->what = column->name;
    printer->charmap = column->charmap;
    printer->tally = &column_names(printer->emitter, column)->tally;
    if (field->is_flag)
        put_char(printer->out, filled ? '1' : '0');
    else if (column->type->kind == TYPE_SET)
        put_set(printer, column->type, entries);
    else if (is_collection(column->type))
        put_list(printer, column, entries);
    else if (filled)
        put_single(printer, column->type, column->values[printer->row]);
    else if (column->type->kind == TYPE_TEXT)
        put_text(printer, "");
    else
        put(printer->out, none_text(printer->emitter, column->type));
}

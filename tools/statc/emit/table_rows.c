/* Prints a table's arrays: one row a line, each value labelled, with nothing that depends on another row. */
#include "emit/emitter.h"

#include <stdlib.h>

typedef struct {
    Emitter *emitter;
    const Table *table;
    Buffer *out;
    Buffer *apart; /* long texts and lists, which come before the array that points to them */
    const char *what;
    Index row;
} RowPrinter;

static const char *name_apart(const RowPrinter *printer)
{
    Arena *arena = printer->emitter->arena;
    return own_name(printer->emitter, "sc_$0_of",
                    format(arena, "%s %s %s", printer->table->singular,
                           row_label(arena, printer->table, printer->row), printer->what));
}

static void put_text(const RowPrinter *printer, const char *text)
{
    size_t length = strlen(text);
    if (length <= LONGEST_LITERAL) {
        put_string_literal(printer->out, text);
        return;
    }
    const char *name = name_apart(printer);
    putf(printer->apart, "static const char %s[] = {", name);
    for (size_t i = 0; i <= length; i++) {
        put_char_literal(printer->apart, text[i]);
        put(printer->apart, i < length ? "," : "};\n");
    }
    put(printer->out, name);
}

const char *none_text(Emitter *emitter, const Type *type)
{
    switch (type->kind) {
    case TYPE_ROW:
    case TYPE_ENUM: return ids_of(emitter, type->table, type->enumeration)->none;
    case TYPE_TEXT: return "\"\"";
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
    put_number(printer->out, member);
    if (type->table->key.count) {
        put_char(printer->out, ' ');
        put_comment(printer->out, format(printer->out->arena, "key %s",
                                         row_label(printer->out->arena, type->table, member)));
    }
}

static void put_single(const RowPrinter *printer, const Type *type, Value value)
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
        PUT_PATTERN(out, "{$0, $1, $2}", number_text(out->arena, value.dice.count),
                    number_text(out->arena, value.dice.sides), number_text(out->arena, value.dice.bonus));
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
        Index member = (Index)members->at[i].number;
        bool shares_word = i && member / SET_WORD_BITS == word;
        for (bool empty = !i; word < member / SET_WORD_BITS; word++, empty = true)
            put(out, empty ? "0, " : ", ");
        PUT_PATTERN(out, "$01$1 << $2$3", shares_word ? " | " : "", storage_of(type)->bytes == 4 ? "ul" : "u",
                    member_text(printer->emitter, ids, member), is_wide ? " % 32" : "");
    }
    put(out, members->count ? "" : "0");
    put(out, is_wide ? "}" : "");
}

static void put_entries(const RowPrinter *printer, const Type *type, const List *list)
{
    Emitter *emitter = printer->emitter;
    Buffer *out = printer->out;
    bool is_pair = type->kind != TYPE_LIST;
    for (size_t i = 0; i < list->count; i++) {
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

static void put_list(const RowPrinter *printer, const Column *column, const List *list)
{
    Arena *arena = printer->out->arena;
    if (is_inline_list(column->type)) {
        putf(printer->out, "{%zu, {", list->count);
        put_entries(printer, column->type, list);
        put(printer->out, "}}");
    } else if (list->count) {
        const char *name = name_apart(printer);
        Buffer entries = {.arena = arena};
        RowPrinter inner = *printer;
        inner.out = &entries;
        put_entries(&inner, column->type, list);
        PUT_PATTERN(printer->apart, "static $0 $1[] = {$2};\n",
                    declare(arena, entry_type(printer->emitter, column), "const"), name,
                    buffer_text(&entries));
        PUT_PATTERN(printer->out, "{sizeof $0 / sizeof *$0, $0}", name);
    } else {
        put(printer->out, "{0, 0}");
    }
}

/* A row past the end is the one that stands in an empty table. */
static void put_field(RowPrinter *printer, const Field *field)
{
    static const List empty;
    const Column *column = field->column;
    bool filled = printer->row < column->table->row_count && column->filled[printer->row];
    printer->what = column->name;
    put(printer->out, field->label);
    if (field->is_flag)
        put_char(printer->out, filled ? '1' : '0');
    else if (column->type->kind == TYPE_SET)
        put_set(printer, column->type, filled ? column->values[printer->row].list : &empty);
    else if (is_collection(column->type))
        put_list(printer, column, filled ? column->values[printer->row].list : &empty);
    else if (filled)
        put_single(printer, column->type, column->values[printer->row]);
    else
        put(printer->out, none_text(printer->emitter, column->type));
}

static void put_array(RowPrinter *printer, const Array *array)
{
    const Table *table = printer->table;
    const IdNames *ids = &names_of(printer->emitter, table)->ids;
    Buffer *out = printer->out;
    if (!array->fields.count && !array->has_key)
        return;
    putf(out, "\nconst %s %s[%s] = {\n", array->type, array->name, ids->size ? ids->count : "1");
    for (printer->row = 0; printer->row < table->row_count || !printer->row; printer->row++) {
        bool exists = printer->row < table->row_count;
        if (ids->members && exists && !array->has_key)
            PUT_PATTERN(out, "    /* $0 */ {", ids->members[printer->row]);
        else
            put(out, "    {");
        printer->what = "key";
        if (array->has_key)
            put_text(printer, exists ? table->names->written[printer->row].text : "");
        EACH (const Field, field, array->fields) {
            if (field != array->fields.at || array->has_key)
                put_bytes(out, ", ", 2);
            put_field(printer, field);
        }
        put(out, "},\n");
    }
    put(out, "};\n");
}

static void put_keys(RowPrinter *printer, const IdNames *ids, const Enumeration *enumeration)
{
    const Cell *keys = enumeration ? enumeration->values.at : printer->table->names->written;
    const char *array = format(printer->out->arena, "%s[%s]", ids->keys, ids->size ? ids->count : "1");
    putf(printer->out, "\n%s = {\n", declare_keys(printer->emitter, ids, enumeration, array));
    printer->what = "key";
    for (Index i = 0; i < ids->size || !i; i++) {
        printer->row = enumeration ? 0 : i;
        put(printer->out, "    ");
        put_text(printer, ids->size ? keys[i].text : "");
        put(printer->out, ",\n");
    }
    put(printer->out, "};\n");
}

static void put_order(const RowPrinter *printer, const char *name, const Index *rows, size_t count)
{
    const IdNames *ids = &names_of(printer->emitter, printer->table)->ids;
    if (!count)
        return;
    putf(printer->out, "\nstatic const %s %s[] = {\n", ids->type, name);
    for (size_t i = 0; i < count; i++)
        PUT_PATTERN(printer->out, "    $0,\n", member_text(printer->emitter, ids, rows[i]));
    put(printer->out, "};\n");
}

typedef struct {
    uint64_t start; /* its first bytes, which settle most comparisons */
    const char *key;
    Index row;
} SortedKey;

static int by_bytes(const void *left, const void *right)
{
    const SortedKey *a = left, *b = right;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start) : strcmp(a->key, b->key);
}

static const Index *rows_by_name(Arena *arena, const Table *table)
{
    SortedKey *keys = NEW_ARRAY(arena, SortedKey, table->row_count);
    Index *rows = NEW_ARRAY(arena, Index, table->row_count);
    for (Index row = 0; row < table->row_count; row++) {
        const char *at = table->names->written[row].text;
        keys[row] = (SortedKey){0, at, row};
        for (size_t i = 0; i < sizeof keys->start; i++)
            keys[row].start = keys[row].start << 8 | (unsigned char)(*at ? *at++ : 0);
    }
    qsort(keys, table->row_count, sizeof *keys, by_bytes);
    for (size_t i = 0; i < table->row_count; i++)
        rows[i] = keys[i].row;
    return rows;
}

/* One array serves both `_find` and saves. Old keys come last, where only loading looks. */
static void put_saved_keys(const RowPrinter *printer, const Index *rows)
{
    const Table *table = printer->table;
    const TableNames *names = names_of(printer->emitter, table);
    Buffer *out = printer->out;
    if (!table->row_count)
        return;
    putf(out,
         "\n/* In the order of their keys, with the hashes by which saves know them. */\nstatic const sc_key "
         "%s[] = {\n",
         names->name_order);
    for (size_t i = 0; i < table->row_count; i++)
        putf(out, "    {0x%08lXul, %s},\n", (unsigned long)name_hash(table->names->written[rows[i]].text),
             names->ids.members[rows[i]]);
    for (size_t i = 0; i < table->row_count; i++) {
        Cells old = old_keys(printer->emitter->context, table, rows[i]);
        EACH (const Cell, key, old) {
            putf(out, "    {0x%08lXul, %s}, ", (unsigned long)name_hash(key->text),
                 names->ids.members[rows[i]]);
            put_comment(out, format(out->arena, "was %s", key->text));
            put_char(out, '\n');
        }
    }
    put(out, "};\n");
}

/* A switch, because linkers keep the strings of an unused array of pointers but drop these. */
static void put_tooltips(RowPrinter *printer)
{
    const TableNames *names = names_of(printer->emitter, printer->table);
    putf(printer->out, "\nconst char *%s(%s id)\n{\n    switch (id) {\n", names->tooltip, names->ids.type);
    printer->what = "tooltip";
    for (printer->row = 0; printer->row < printer->table->row_count; printer->row++) {
        putf(printer->out, "    case %s: return ", names->ids.members[printer->row]);
        put_text(printer, printer->emitter->rules->tooltips[printer->table->role][printer->row]);
        put(printer->out, ";\n");
    }
    put(printer->out, "    default: return \"\";\n    }\n}\n");
}

static void put_lookups(RowPrinter *printer)
{
    const Table *table = printer->table;
    const TableNames *names = names_of(printer->emitter, table);
    if (is_saved(table))
        put_saved_keys(printer, rows_by_name(printer->out->arena, table));
    else if (table->names)
        put_order(printer, names->name_order, rows_by_name(printer->out->arena, table), table->row_count);
    if (names->key_order)
        put_order(printer, names->key_order, key_order(table), table->row_count);
    EACH (Column *const, column, table->columns)
        if (column_names(printer->emitter, *column)->index)
            put_order(printer, column_names(printer->emitter, *column)->index, (*column)->by_value,
                      (*column)->indexed_count);
}

void put_table_rows(Emitter *emitter, const Table *table, Buffer *out)
{
    const TableNames *names = names_of(emitter, table);
    Buffer apart = {.arena = emitter->arena};
    RowPrinter printer = {.emitter = emitter, .table = table, .out = out, .apart = &apart};
    size_t start = out->length;
    put_array(&printer, &names->rows);
    put_array(&printer, &names->texts);
    if (names->tooltip)
        put_tooltips(&printer);
    if (names->ids.keys)
        put_keys(&printer, &names->ids, NULL);
    EACH (Enumeration *const, enumeration, emitter->pack->enumerations)
        if (emitter->enums[(*enumeration)->index].home == table)
            put_keys(&printer, &emitter->enums[(*enumeration)->index], *enumeration);
    put_lookups(&printer);
    if (!apart.length)
        return;
    put_bytes(&apart, out->at + start, out->length - start);
    out->length = start;
    putf(out, "\n%s", buffer_text(&apart));
}

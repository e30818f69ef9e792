/* Prints a table's arrays, one row a line. */
#include "emit/row_printer.h"

#include <stdlib.h>

/* Once there are arrays apart, which go before the rows, the rows have to wait for the last of them. */
void end_line(const RowPrinter *printer, const char *ending)
{
    put(printer->out, ending);
    if (printer->emitter->is_measuring)
        printer->out->length = 0;
    else if (!printer->apart.length)
        pass_on(printer->stream);
}

static void count_array(const RowPrinter *printer, const Array *array, size_t rows)
{
    Emitter *emitter = printer->emitter;
    Extent row = EMPTY_STRUCT;
    size_t used = 0;
    EACH (const Field, field, array->fields) {
        Extent extent = field_extent(emitter, field);
        count_bytes(&column_names(emitter, field->column)->tally, rows * extent.bytes);
        extend(&row, extent, 1);
        used += extent.bytes;
    }
    count_bytes(&names_of(emitter, printer->table)->extras[EXTRA_PADDING], rows * (closed(row).bytes - used));
}

static void put_array(RowPrinter *printer, const Array *array)
{
    const Table *table = printer->table;
    const IdNames *ids = &names_of(printer->emitter, table)->ids;
    Buffer *out = printer->out;
    putf(out, "\n%s%s = {\n", printer->place, declare_array(printer->emitter, table, array));
    Buffer *leads = NEW_ARRAY(out->arena, Buffer, array->fields.count);
    for (size_t i = 0; i < array->fields.count; i++) {
        leads[i].arena = out->arena;
        put(&leads[i],
            array->is_column ? "" : format(out->arena, "%s%s", i ? ", " : "{", array->fields.at[i].label));
    }
    Index id = 0;
    for (; id < ids->size || !id; id++) {
        printer->row = member_with(ids->numbering, id);
        put(out, printer->row == NO_INDEX ? "    /* a gap */ " : "    ");
        if (ids->members && printer->row < table->row_count) {
            put(out, "/* ");
            put(out, ids->members[printer->row]);
            put(out, " */ ");
        }
        if (!ids->members && array->is_column && table->key.count && printer->row < table->row_count) {
            put_comment(out, row_label(out->arena, table, printer->row));
            put_char(out, ' ');
        }
        for (size_t i = 0; i < array->fields.count; i++) {
            put_bytes(out, leads[i].at, leads[i].length);
            put_field(printer, &array->fields.at[i]);
        }
        put(out, array->is_column ? "" : "}");
        end_line(printer, ",\n");
    }
    put(out, "};\n");
    count_array(printer, array, id);
}

static void start_extra(RowPrinter *printer, Extra extra, const Charmap *charmap)
{
    printer->tally = &names_of(printer->emitter, printer->table)->extras[extra];
    printer->charmap = charmap;
}

static void put_keys(RowPrinter *printer, const IdNames *ids, const Enumeration *enumeration)
{
    Emitter *emitter = printer->emitter;
    const Cell *keys = enumeration ? enumeration->values.at : printer->table->names->written;
    size_t width = key_width(ids, enumeration);
    putf(printer->out, "\n%s%s = {\n", printer->place, declare_keys(emitter, ids, enumeration));
    start_extra(printer, EXTRA_KEYS, NULL);
    for (Index id = 0; id < ids->size || !id; id++) {
        Index i = member_with(ids->numbering, id);
        put(printer->out, "    ");
        if (width) {
            put_string_literal(printer->out, i < ids->used ? keys[i].text : "");
        } else if (i == NO_INDEX) {
            printer->row = NO_INDEX;
            printer->what = "key";
            put_shared_text(printer, "");
        } else {
            printer->row = enumeration ? NO_INDEX : i;
            printer->what = enumeration ? ids->members[i] : "key";
            put_own_text(printer, keys[i].text);
        }
        end_line(printer, ",\n");
        count_bytes(printer->tally, width ? width : emitter->target->pointer_bytes);
    }
    put(printer->out, "};\n");
}

static void put_order(const RowPrinter *printer, const char *name, const Index *rows, size_t count)
{
    const IdNames *ids = &names_of(printer->emitter, printer->table)->ids;
    if (!count)
        return;
    putf(printer->out, "\n%sstatic const SC_ROM %s %s[] = {\n", printer->place, ids->type, name);
    for (size_t i = 0; i < count; i++) {
        put(printer->out, "    ");
        put(printer->out, member_text(printer->emitter, ids, rows[i]));
        end_line(printer, ",\n");
    }
    put(printer->out, "};\n");
    count_bytes(printer->tally, count * (size_t)storage_for(point(none_id(ids->size)))->bytes);
}

typedef struct {
    uint64_t start; /* its first bytes past what all keys share, which settle most comparisons */
    const char *key;
    Index row;
} SortedKey;

static int by_bytes(const void *left, const void *right)
{
    const SortedKey *a = left, *b = right;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start) : strcmp(a->key, b->key);
}

/* The order changes no size. */
static const Index *sorted_rows(const Emitter *emitter, SortedKey *keys, size_t count)
{
    Index *rows = NEW_ARRAY(emitter->arena, Index, count);
    if (!emitter->is_measuring)
        qsort(keys, count, sizeof *keys, by_bytes);
    for (size_t i = 0; i < count; i++)
        rows[i] = keys[i].row;
    return rows;
}

static const Index *rows_by_name(const Emitter *emitter, const Table *table)
{
    SortedKey *keys = NEW_ARRAY(emitter->arena, SortedKey, table->row_count);
    const Cell *names = table->names->written;
    size_t shared = table->row_count ? strlen(names[0].text) : 0;
    for (Index row = 1; row < table->row_count; row++)
        while (strncmp(names[0].text, names[row].text, shared) != 0)
            shared--;
    for (Index row = 0; row < table->row_count; row++) {
        const char *at = names[row].text + shared;
        keys[row] = (SortedKey){0, at, row};
        for (size_t i = 0; i < sizeof keys->start; i++)
            keys[row].start = keys[row].start << 8 | (unsigned char)(*at ? *at++ : 0);
    }
    return sorted_rows(emitter, keys, table->row_count);
}

static const Index *rows_by_hash(const Emitter *emitter, const Table *table)
{
    SortedKey *keys = NEW_ARRAY(emitter->arena, SortedKey, table->row_count);
    for (Index row = 0; row < table->row_count; row++)
        keys[row] = (SortedKey){name_hash(table->names->written[row].text), "", row};
    return sorted_rows(emitter, keys, table->row_count);
}

/* One array serves both `_find` and saves. Old keys come last, where only loading looks. */
static void put_saved_keys(const RowPrinter *printer, const Index *rows)
{
    const Table *table = printer->table;
    const TableNames *names = names_of(printer->emitter, table);
    Buffer *out = printer->out;
    if (!table->row_count)
        return;
    put(out, is_found_by_hash(table)
                 ? "\n/* In the order of the hashes by which saves know them. */\n"
                 : "\n/* In the order of their keys, with the hashes by which saves know them. */\n");
    putf(out, "%s%sconst SC_ROM sc_key %s[] = {\n", printer->place,
         printer->emitter->is_split ? "" : "static ", names->name_order);
    count_bytes(printer->tally,
                save_key_count(printer->emitter, table) * save_key_extent(printer->emitter).bytes);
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

/* The last is for an id that is out of range. */
static void put_tooltips(RowPrinter *printer)
{
    Emitter *emitter = printer->emitter;
    const Table *table = printer->table;
    putf(printer->out, "\n%sstatic %s[] = {\n", printer->place,
         declare_const(emitter->arena, TEXT_TYPE, names_of(emitter, table)->tooltips));
    start_extra(printer, EXTRA_TOOLTIPS, table->charmap);
    printer->what = "tooltip";
    for (Index id = 0; id <= id_count(table, NULL); id++) {
        printer->row = member_with(&table->numbering, id);
        put(printer->out, "    ");
        if (printer->row < table->row_count) {
            PUT_PATTERN(printer->out, "/* $0 */ ", names_of(emitter, table)->ids.members[printer->row]);
            put_own_text(printer, emitter->rules->tooltips[table->role][printer->row]);
        } else {
            (id < id_count(table, NULL) ? put_shared_text : put_own_text)(printer, "");
        }
        put(printer->out, ",\n");
        count_bytes(printer->tally, emitter->target->pointer_bytes);
    }
    put(printer->out, "};\n");
}

static void put_lookups(RowPrinter *printer)
{
    const Table *table = printer->table;
    const TableNames *names = names_of(printer->emitter, table);
    start_extra(printer, EXTRA_LOOKUPS, NULL);
    if (is_saved(table))
        put_saved_keys(printer,
                       (is_found_by_hash(table) ? rows_by_hash : rows_by_name)(printer->emitter, table));
    else if (table->names)
        put_order(printer, names->name_order, rows_by_name(printer->emitter, table), table->row_count);
    if (names->key_order)
        put_order(printer, names->key_order, key_order(printer->out->arena, table), table->row_count);
    EACH (Column *const, column, table->columns)
        if (column_names(printer->emitter, *column)->index)
            put_order(printer, column_names(printer->emitter, *column)->index,
                      in_stored_order(printer->out->arena, &(Columns){(Column **)column, 1, 1},
                                      (*column)->by_value, (*column)->indexed_count),
                      (*column)->indexed_count);
}

/* sdcc has one pair of sections for a whole file, and puts the constants before a function among the code. */
static void open_section(const Emitter *emitter, const Table *table, Buffer *out)
{
    PUT_PATTERN(out,
                "\n#ifdef __SDCC\n$1\n#endif\n"
                "#ifdef __CC65__\n#pragma rodata-name(push, \"$0\")\n#endif\n"
                "#ifndef SC_SECTION\n#if defined(__GNUC__) && !defined(__APPLE__)\n"
                "#define SC_SECTION(name) __attribute__((section(name)))\n"
                "#else\n#define SC_SECTION(name)\n#endif\n#endif\n",
                table->section,
                emitter->is_split ? format(out->arena, "#pragma codeseg %s\n#pragma constseg %s",
                                           table->section, table->section)
                                  : "#error \"With sdcc, a table's section needs statc build --split.\"");
}

typedef struct {
    LateText text;
    Emitter *emitter;
    const Table *table;
} LateRows;

static void print_rows(const LateText *self, Stream *stream)
{
    const LateRows *late = (const LateRows *)self;
    Emitter *emitter = late->emitter;
    const Table *table = late->table;
    Buffer *out = &stream->text;
    const TableNames *names = names_of(emitter, table);
    RowPrinter printer = {.emitter = emitter,
                          .table = table,
                          .place =
                              table->section ? format(out->arena, "SC_SECTION(\"%s\") ", table->section) : "",
                          .stream = stream,
                          .out = out,
                          .apart.arena = out->arena,
                          .texts_apart.exact = true};
    if (table->section)
        open_section(emitter, table, out);
    size_t start = out->length;
    put_packed_rows(&printer);
    EACH (const Array, array, names->arrays)
        put_array(&printer, array);
    if (names->tooltip)
        put_tooltips(&printer);
    if (names->ids.keys)
        put_keys(&printer, &names->ids, NULL);
    EACH (Enumeration *const, enumeration, emitter->pack->enumerations)
        if (emitter->enums[(*enumeration)->index].home == table)
            put_keys(&printer, &emitter->enums[(*enumeration)->index], *enumeration);
    put_lookups(&printer);
    if (table->section)
        put(out, "\n#ifdef __CC65__\n#pragma rodata-name(pop)\n#endif\n");
    if (printer.apart.length && !emitter->is_measuring)
        insert_paragraph(stream, start, &printer.apart);
}

const LateText *late_rows(Emitter *emitter, const Table *table)
{
    LateRows *late = NEW(emitter->arena, LateRows);
    *late = (LateRows){{print_rows}, emitter, table};
    return &late->text;
}

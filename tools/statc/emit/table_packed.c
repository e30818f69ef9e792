/* The layout `packed`: each number takes the bits that its range needs, from the low bit of a byte up. */
#include "emit/row_printer.h"

/* Rows that start on a byte are quicker to read, which is worth this much: one bit in so many. */
enum { WASTE_ALLOWED = 10 };

static bool can_pack(const Type *type)
{
    return type->kind <= TYPE_ROW || type->kind == TYPE_STACKING ||
           (type->kind == TYPE_SET && set_words(type) <= 1);
}

static Range range_to_store(const Type *type)
{
    switch (type->kind) {
    case TYPE_BOOL: return (Range){0, 1};
    case TYPE_CHAR: return (Range){0, INT8_MAX};
    case TYPE_ENUM:
    case TYPE_ROW: return (Range){0, wide_max((Wide)domain_size(type) - 1, 0)};
    case TYPE_SET: return (Range){0, ((Wide)1 << domain_size(type->element)) - 1};
    case TYPE_STACKING: return (Range){STACKING_EXTEND, wide_max(type->high, STACKING_REFRESH)};
    default: return (Range){type->low, type->high};
    }
}

bool pack_column(Emitter *emitter, const Column *column)
{
    ColumnNames *names = column_names(emitter, column);
    TableNames *table = names_of(emitter, column->table);
    const Type *type = column->type;
    if (!can_pack(type))
        return false;
    Range range = range_to_store(type);
    PackedField field = {.column = column, .offset = table->packed.row_bits};
    field.zero_is_none =
        type->kind != TYPE_SET && (type->optional || memchr(column->filled, false, column->table->row_count));
    field.low = range.low - field.zero_is_none;
    field.width = (size_t)bits_for(range.high - field.low);
    /* Counting from 0 saves an addition, and then a new lowest value moves no other row. */
    if (field.low > 0 && (size_t)bits_for(range.high) == field.width)
        field.low = 0;
    if (field.width > (size_t)emitter->pack->max_bits)
        return false;
    field.reader = own_name(emitter, "sc_$0_unpack", names->accessor);
    names->cell = format(emitter->arena, "%s((%s)($0))", field.reader, table->ids.type);
    if (names->flag) {
        field.flag_reader = own_name(emitter, "sc_$0_unpack", names->is_filled);
        names->flag_cell = format(emitter->arena, "%s((%s)($0))", field.flag_reader, table->ids.type);
    }
    table->packed.row_bits += field.width;
    PUSH(emitter->arena, table->packed.fields, field);
    return true;
}

void close_packed_row(Emitter *emitter, const Table *table)
{
    PackedRows *packed = &names_of(emitter, table)->packed;
    size_t rows = 1, whole_bytes = (packed->row_bits + 7) / 8 * 8;
    if (!packed->row_bits)
        return;
    packed->name = own_name(emitter, "sc_$0_packed", table->name);
    while (rows * packed->row_bits % 8)
        rows *= 2;
    size_t count = id_count(table, NULL), least = (count + rows - 1) / rows * rows * packed->row_bits;
    bool starts_on_bytes = count * whole_bytes <= least + least / WASTE_ALLOWED;
    packed->row_bits = starts_on_bytes ? whole_bytes : packed->row_bits;
    packed->rows_per_line = starts_on_bytes ? 1 : rows;
}

static uint64_t stored_bits(const PackedField *field, Index row)
{
    const Column *column = field->column;
    uint64_t members = 0;
    if (!column->filled[row])
        return 0;
    if (column->type->kind != TYPE_SET)
        return (uint64_t)(stored_number(column->type, column->values[row]) - field->low);
    for (size_t i = 0; i < column->values[row].list->count; i++)
        members |= UINT64_C(1) << stored_number(column->type->element, column->values[row].list->at[i]);
    return members;
}

static const char *stored_text(Arena *arena, const Column *column, Index row)
{
    Value value = column->values[row];
    if (column->type->kind == TYPE_SET)
        value.list = entries_in_stored_order(arena, column->type, value.list);
    return value_text(arena, column->type, value);
}

/* Sets a row's bits in a line, and says in `note` what they mean. */
static void pack_row(const RowPrinter *printer, Index id, uint8_t *line, Buffer *note)
{
    const PackedRows *packed = &names_of(printer->emitter, printer->table)->packed;
    Index row = member_with(&printer->table->numbering, id);
    put(note, note->length ? "; " : "");
    if (row == NO_INDEX) {
        put(note, "a gap");
        return;
    }
    if (printer->table->names)
        putf(note, "%s: ", row_label(note->arena, printer->table, row));
    EACH (const PackedField, field, packed->fields) {
        const Column *column = field->column;
        size_t at = id % packed->rows_per_line * packed->row_bits + field->offset;
        for (uint64_t bits = stored_bits(field, row); bits; bits >>= 1, at++)
            line[at / 8] |= (uint8_t)((bits & 1) << at % 8);
        PUT_PATTERN(note, field == packed->fields.at ? "$0 $1" : ", $0 $1", column->name,
                    column->filled[row] ? stored_text(note->arena, column, row) : "-");
    }
}

void put_packed_rows(RowPrinter *printer)
{
    static const char digits[] = "0123456789ABCDEF";
    Emitter *emitter = printer->emitter;
    TableNames *names = names_of(emitter, printer->table);
    const PackedRows *packed = &names->packed;
    Buffer *out = printer->out, note = {.arena = out->arena};
    if (!packed->name)
        return;
    size_t rows = names->ids.size, bytes = packed->rows_per_line * packed->row_bits / 8;
    uint8_t *line = NEW_ARRAY(out->arena, uint8_t, bytes);
    Tally *padding = &names->extras[EXTRA_PADDING];
    putf(out, "\n%sstatic const SC_ROM uint8_t %s[][%zu] = {\n", printer->place, packed->name, bytes);
    for (size_t first = 0; first < rows || !first; first += packed->rows_per_line) {
        memset(line, 0, bytes);
        note.length = 0;
        for (size_t row = first; row < rows && row < first + packed->rows_per_line; row++)
            pack_row(printer, (Index)row, line, &note);
        for (size_t i = 0; i < bytes; i++) {
            put(out, i ? ", 0x" : "    {0x");
            put_bytes(out, (const char[]){digits[line[i] >> 4], digits[line[i] & 15]}, 2);
        }
        put(out, "}, ");
        put_comment(out, rows ? buffer_text(&note) : "no rows");
        end_line(printer, "\n");
        count_bytes(padding, bytes);
    }
    put(out, "};\n");
    EACH (const PackedField, field, packed->fields) {
        column_names(emitter, field->column)->tally.bits += rows * field->width;
        padding->bits -= rows * field->width;
    }
}

typedef struct {
    size_t bits;
    const char *name, *literal;
} Word;

static const Word *word_for(size_t bits)
{
    static const Word words[] = {
        {16, "unsigned", "$0u"}, {32, "uint32_t", "$0UL"}, {64, "uint64_t", "UINT64_C($0)"}};
    return &words[(bits > 16) + (bits > 32)];
}

static const char *unpack_helper(Emitter *emitter, const Word *word)
{
    const char *name, *bits = wide_text(emitter->arena, (Wide)word->bits);
    if (is_new_helper(emitter, format(emitter->arena, "sc_unpack%s", bits), &name))
        PUT_PATTERN(&emitter->helpers,
                    "\nstatic $1 $0(const SC_ROM uint8_t *at, unsigned start, uint8_t width)\n{\n"
                    "    uint8_t have = (uint8_t)(8 - (start & 7));\n"
                    "    $1 bits;\n"
                    "    at += start >> 3;\n"
                    "    for (bits = ($1)*at >> (start & 7); have < width; have = (uint8_t)(have + 8))\n"
                    "        bits |= ($1)*++at << have;\n"
                    "    return bits & ($1)UINT$2_MAX >> ($2 - width);\n}\n",
                    name, word->name, bits);
    return name;
}

static bool spans_known_bytes(const PackedRows *packed, const PackedField *field)
{
    return packed->rows_per_line == 1 && field->offset % 8 + field->width > 8;
}

/* The field is in several bytes of the row at `sc_bytes`. */
static const char *gathered_bits(Arena *arena, const PackedField *field)
{
    const Word *word = word_for(field->width);
    size_t byte = field->offset / 8, shift = field->offset % 8;
    Buffer text = {.arena = arena};
    putf(&text, "((%s)sc_bytes[%zu]%s", word->name, byte, shift ? format(arena, " >> %zu", shift) : "");
    for (size_t have = 8 - shift; have < field->width; have += 8)
        putf(&text, " | (%s)sc_bytes[%zu] << %zu", word->name, ++byte, have);
    put(&text, ") & ");
    PUT_PATTERN(&text, word->literal, wide_text(arena, ((Wide)1 << field->width) - 1));
    return buffer_text(&text);
}

/* Without `volatile`, avr-gcc 5 joins whole bytes into one read, and makes that from RAM. */
static void put_row_pointer(const PackedRows *packed, const PackedField *field, Buffer *out)
{
    if (spans_known_bytes(packed, field))
        putf(out, "    const %sSC_ROM uint8_t *sc_bytes = %s[id];\n", field->offset % 8 ? "" : "volatile ",
             packed->name);
}

/* An expression for the bits of a field in the row `id`. */
static const char *bits_text(Emitter *emitter, const PackedRows *packed, const PackedField *field)
{
    Arena *arena = emitter->arena;
    size_t byte = field->offset / 8, shift = field->offset % 8, rows = packed->rows_per_line;
    if (spans_known_bytes(packed, field))
        return gathered_bits(arena, field);
    if (rows == 1)
        return format(arena, "(unsigned)%s[id][%zu]%s & %uu", packed->name, byte,
                      shift ? format(arena, " >> %zu", shift) : "", (1U << field->width) - 1);
    return format(arena, "%s(%s[id >> %zu], (id & %zuu) * %zuu + %zu, %zu)",
                  unpack_helper(emitter, word_for(field->width)), packed->name,
                  (size_t)bits_for((Wide)rows - 1), rows - 1, packed->row_bits, field->offset, field->width);
}

/* The sum is unsigned and wraps, and the cast to a signed type brings back a negative value. */
static void put_reader_body(Emitter *emitter, const PackedField *field, const char *type, Buffer *out)
{
    Arena *arena = emitter->arena;
    const Column *column = field->column;
    const Word *word =
        word_for((size_t)wide_max((Wide)field->width, (Wide)storage_of(column->type)->bytes * 8));
    Buffer value = {.arena = arena};
    put(&value, "sc_bits");
    if (field->low) {
        put(&value, field->low < 0 ? " - " : " + ");
        PUT_PATTERN(&value, word->literal, wide_text(arena, wide_abs(field->low)));
    }
    put_row_pointer(&names_of(emitter, column->table)->packed, field, out);
    if (field->width)
        putf(out, "    %s sc_bits = %s;\n", word->name,
             bits_text(emitter, &names_of(emitter, column->table)->packed, field));
    else
        putf(out, "    %s sc_bits = 0;\n    (void)id;\n", word->name);
    PUT_PATTERN(out,
                field->zero_is_none ? "    return ($0)(sc_bits ? $1 : $2);\n}\n"
                : field->low        ? "    return ($0)($1);\n}\n"
                                    : "    return ($0)$1;\n}\n",
                type, buffer_text(&value), none_text(emitter, column->type));
}

/* They are functions so that widths and offsets stay out of the header. */
void put_packed_readers(Emitter *emitter, const Table *table, bool define, Buffer *out)
{
    const TableNames *names = names_of(emitter, table);
    const char *signature = define ? "\n$0 $1($2 id)\n{\n" : "$0 $1($2 id);\n";
    EACH (const PackedField, field, names->packed.fields) {
        const char *type = single_type(emitter, field->column, field->column->type);
        PUT_PATTERN(out, signature, type, field->reader, names->ids.type);
        if (define)
            put_reader_body(emitter, field, type, out);
        if (field->flag_reader)
            PUT_PATTERN(out, signature, "uint8_t", field->flag_reader, names->ids.type);
        if (field->flag_reader && define) {
            put_row_pointer(&names->packed, field, out);
            putf(out, "    return (%s) != 0;\n}\n", bits_text(emitter, &names->packed, field));
        }
    }
}

/* Prints the functions of a table: finding rows by key or by index, and looking into sets and maps. */
#include "emit/emitter.h"

#include "schema/charmaps.h"

/* On AVR it can point into RAM or into ROM. */
#define WANTED_TEXT_TYPE "const SC_ANY char *"

typedef struct {
    Emitter *emitter;
    const Table *table;
    const TableNames *names;
    bool define;
    Buffer *out;
} CodePrinter;

/* One part of what is looked for. */
typedef struct {
    const char *wanted, *cell; /* the parameter, and the same of the row `id` */
    bool is_text;
} Probe;

typedef VECTOR(Probe) Probes;

/* True if the body is to follow. */
static bool open_function(const CodePrinter *printer, const char *result, const char *name,
                          const char *parameters)
{
    putf(printer->out, printer->define ? "\n%s(%s)\n{\n" : "%s(%s);\n",
         declare(printer->out->arena, result, name), parameters);
    return printer->define;
}

const Index *key_order(Arena *arena, const Table *table)
{
    if (table->key_kind != KEY_NUMBERS)
        return NULL;
    const Index *rows = in_stored_order(arena, &table->key, table->by_key, table->row_count);
    for (size_t i = 0; i < table->row_count; i++)
        if (id_of(&table->numbering, rows[i]) != i)
            return rows;
    return NULL;
}

const char *key_parameter_type(Emitter *emitter, const Column *column)
{
    if (column->type->kind == TYPE_TEXT)
        return WANTED_TEXT_TYPE;
    if (column->type->kind >= TYPE_ENUM)
        return single_type(emitter, column, column->type);
    return emitter->pack->max_bits == 64    ? "int64_t"
           : column->type->high > INT32_MAX ? "uint32_t"
                                            : "int32_t";
}

static Probe probe_for(Emitter *emitter, const Column *column, const char *wanted)
{
    const char *type = key_parameter_type(emitter, column),
               *accessor = column_names(emitter, column)->accessor;
    bool needs_cast = same_text(type, "int32_t") && storage_of(column->type)->range.high > INT32_MAX;
    return (Probe){wanted, format(emitter->arena, "%s%s(id)", needs_cast ? "(int32_t)" : "", accessor),
                   column->type->kind == TYPE_TEXT};
}

static const char *comparison(Emitter *emitter, const Probe *probe, const char *sign)
{
    const char *compare;
    if (!probe->is_text)
        return format(emitter->arena, "%s %s %s", probe->cell, sign, probe->wanted);
    if (is_new_helper(emitter, "sc_compare_text", &compare))
        PUT_PATTERN(&emitter->helpers,
                    "\nstatic int $0(" TEXT_TYPE "a, " WANTED_TEXT_TYPE "b)\n{\n"
                    "    while (*a && *a == SC_ANY_CHAR(b))\n        a++, b++;\n"
                    "    return (int)(unsigned char)*a - (int)(unsigned char)SC_ANY_CHAR(b);\n}\n",
                    compare);
    return format(emitter->arena, "%s(%s, %s) %s 0", compare, probe->cell, probe->wanted, sign);
}

/* A data pack may have no runtime to define it. */
static void need_register_macro(Emitter *emitter)
{
    const char *unused;
    if (!emitter->pack->is_rule_set && is_new_helper(emitter, "sc_register", &unused))
        put(&emitter->helpers, "\n#undef SC_REGISTER\n#ifdef __CC65__\n#define SC_REGISTER "
                               "register\n#else\n#define SC_REGISTER\n#endif\n");
}

/* It holds a position in the table, and is as wide as the CPU likes. */
static const char *position_type(const Table *table)
{
    return table->row_count > UINT16_MAX ? "uint_fast32_t" : "uint_fast16_t";
}

/* Finds the first row that is not before the probes, of `count`, which is not 0. `order` turns a position,
 * `$0`, into a row. The last probe is only a lower bound if `all_match` is false. */
static void put_search(const CodePrinter *printer, const Probes *probes, bool all_match, const char *order,
                       const char *count)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = emitter->arena;
    const IdNames *ids = &printer->names->ids;
    Strings found = {0};
    Buffer before = {.arena = arena}, middle = before, low = before;
    EACH (const Probe, probe, *probes) {
        bool is_last = probe == probes->at + probes->count - 1;
        PUSH(arena, found, comparison(emitter, probe, all_match || !is_last ? "==" : ">="));
        if (is_last)
            put(&before, comparison(emitter, probe, "<"));
        else
            putf(&before, "%s ? %s : ", comparison(emitter, probe, "!="), comparison(emitter, probe, "<"));
    }
    need_register_macro(emitter);
    PUT_PATTERN(&middle, order, "(low + half - 1)");
    PUT_PATTERN(&low, order, "low");
    PUT_PATTERN(printer->out,
                "    SC_REGISTER $7 low = 0, left = $1, half;\n"
                "    $0 id;\n"
                "    for (; (half = left >> 1) != 0; left -= half) {\n"
                "        id = ($0)$2;\n"
                "        if ($3)\n            low += half;\n"
                "    }\n"
                "    id = ($0)$5;\n"
                "    return $6 ? id : $4;\n}\n",
                ids->type, count, buffer_text(&middle), buffer_text(&before), ids->none, buffer_text(&low),
                join(arena, &found, " && ", " && "), position_type(printer->table));
}

static void put_nothing_found(const CodePrinter *printer, const Probes *probes)
{
    EACH (const Probe, probe, *probes)
        putf(printer->out, "    (void)%s;\n", probe->wanted);
    putf(printer->out, "    return %s;\n}\n", printer->names->ids.none);
}

/* The key of the row `id`, as it was written. */
const char *key_text(Emitter *emitter, const Table *table)
{
    const char *keys = names_of(emitter, table)->ids.keys;
    return keys ? format(emitter->arena, "%s[id]", keys)
                : format(emitter->arena, "%s(id)", column_names(emitter, table->names)->accessor);
}

/* The rows between two that start like the key start so too, and those letters are not compared again. */
static const char *text_search_helper(Emitter *emitter, const Table *table)
{
    const char *name;
    need_register_macro(emitter);
    if (is_new_helper(emitter, table->row_count > UINT16_MAX ? "sc_search_many_keys" : "sc_search_keys",
                      &name))
        PUT_PATTERN(&emitter->helpers,
                    "\n/* Gives the key's place among sorted keys, or `count`. */\n"
                    "#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)\n__attribute__((always_inline)) "
                    "__inline__\n#endif\n"
                    "static $1 $0(" WANTED_TEXT_TYPE "key, " TEXT_TYPE "(*key_at)($1), $1 count)\n{\n"
                    "    SC_REGISTER " TEXT_TYPE "text;\n"
                    "    SC_REGISTER " WANTED_TEXT_TYPE "wanted;\n"
                    "    $1 low = 0, high = count, same = 0, same_below = 0, same_above = 0;\n"
                    "    while (low < high) {\n"
                    "        $1 middle = low + ((high - low) >> 1);\n"
                    "        text = key_at(middle) + same;\n"
                    "        for (wanted = key + same; *text == SC_ANY_CHAR(wanted); ++text, ++wanted)\n"
                    "            if (!*text)\n                return middle;\n"
                    "        same = ($1)(wanted - key);\n"
                    "        if ((unsigned char)*text < (unsigned char)SC_ANY_CHAR(wanted))\n"
                    "            low = middle + 1, same_below = same;\n"
                    "        else\n            high = middle, same_above = same;\n"
                    "        same = same_below < same_above ? same_below : same_above;\n"
                    "    }\n    return count;\n}\n",
                    name, position_type(table));
    return name;
}

static void put_text_search(const CodePrinter *printer, const char *key)
{
    Emitter *emitter = printer->emitter;
    const TableNames *names = printer->names;
    const char *search = text_search_helper(emitter, printer->table);
    const char *key_at = own_name(emitter, "$0_key", names->name_order);
    const char *const texts[] = {names->ids.type,
                                 position_type(printer->table),
                                 names->name_order,
                                 is_saved(printer->table) ? ".id" : "",
                                 key,
                                 key_at,
                                 search,
                                 count_without_gaps(emitter->arena, &names->ids),
                                 names->ids.none};
    put_pattern(&emitter->helpers,
                "\nstatic " TEXT_TYPE "$5($1 at)\n{\n    $0 id = ($0)$2[at]$3;\n    return $4;\n}\n", texts);
    put_pattern(
        printer->out,
        "    $1 at = $6(key, $5, $7);\n    if (at == $7)\n        return $8;\n    return ($0)$2[at]$3;\n}\n",
        texts);
}

static void put_find_name(const CodePrinter *printer)
{
    Emitter *emitter = printer->emitter;
    const TableNames *names = printer->names;
    Probe probe = {"key", key_text(emitter, printer->table), true};
    if (!open_function(printer, names->ids.type, names->find_name, WANTED_TEXT_TYPE "key"))
        return;
    if (!printer->table->row_count)
        put_nothing_found(printer, &(Probes){&probe, 1, 1});
    else if (is_found_by_hash(printer->table))
        PUT_PATTERN(printer->out,
                    "    $0 id = ($0)$1($2, $3, sc_key_hash(key))->id;\n    return $4 ? id : $5;\n}\n",
                    names->ids.type, nearest_key_helper(emitter), names->name_order,
                    count_without_gaps(emitter->arena, &names->ids), comparison(emitter, &probe, "=="),
                    names->ids.none);
    else
        put_text_search(printer, probe.cell);
}

static Range key_range(const Column *column)
{
    Range range = point(stored_number(column->type, column->values[0]));
    for (size_t row = 1; row < column->table->row_count; row++)
        range = hull(range, point(stored_number(column->type, column->values[row])));
    return range;
}

/* Where every key in a block is there, a row's place follows from its key. */
static bool put_direct_find(const CodePrinter *printer, const Probes *probes)
{
    Arena *arena = printer->emitter->arena;
    const Table *table = printer->table;
    Strings outside = {0}, terms = {0};
    Wide stride = (Wide)table->row_count, block = 1;
    EACH (Column *const, part, table->key)
        block = saturated_product(block, key_range(*part).high - key_range(*part).low + 1);
    if (block != stride)
        return false;
    for (size_t i = 0; i < probes->count; i++) {
        const Column *part = table->key.at[i];
        const char *wanted = probes->at[i].wanted;
        Range range = key_range(part);
        if (wide_abs(range.low) >= INT32_MAX || wide_abs(range.high) >= INT32_MAX)
            return false;
        if (range.low || part->type->kind < TYPE_ENUM)
            PUSH(arena, outside, format(arena, "%s < %s", wanted, number_text(arena, (int64_t)range.low)));
        PUSH(arena, outside, format(arena, "%s > %s", wanted, number_text(arena, (int64_t)range.high)));
        stride /= range.high - range.low + 1;
        const char *offset = range.low ? format(arena, "(%s %c %s)", wanted, range.low < 0 ? '+' : '-',
                                                number_text(arena, (int64_t)wide_abs(range.low)))
                                       : wanted;
        const char *term =
            format(arena, "(%s)%s", table->row_count > UINT16_MAX ? "uint32_t" : "unsigned", offset);
        PUSH(arena, terms, stride > 1 ? format(arena, "%s * %su", term, wide_text(arena, stride)) : term);
    }
    const TableNames *names = printer->names;
    PUT_PATTERN(printer->out,
                names->key_order ? "    if ($0)\n        return $1;\n    return $4[$3];\n}\n"
                                 : "    if ($0)\n        return $1;\n    return ($2)($3);\n}\n",
                join(arena, &outside, " || ", " || "), names->ids.none, names->ids.type,
                join(arena, &terms, " + ", " + "), names->key_order);
    return true;
}

static void put_find_key(const CodePrinter *printer)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = emitter->arena;
    const TableNames *names = printer->names;
    Namespace scope = namespace_in(&emitter->names);
    Probes probes = {0};
    Strings parameters = {0};
    EACH (Column *const, part, printer->table->key) {
        const char *name =
            printer->table->key.count == 1 ? "key" : claim(&scope, column_names(emitter, *part)->field);
        Probe probe = probe_for(emitter, *part, name);
        PUSH(arena, probes, probe);
        PUSH(arena, parameters, declare(arena, key_parameter_type(emitter, *part), name));
    }
    if (!open_function(printer, names->ids.type, names->find, join(arena, &parameters, ", ", ", ")))
        return;
    if (!printer->table->row_count)
        put_nothing_found(printer, &probes);
    else if (!put_direct_find(printer, &probes))
        put_search(printer, &probes, true,
                   names->key_order ? format(arena, "%s[$0]", names->key_order) : "$0",
                   count_without_gaps(arena, &names->ids));
}

static void put_index(const CodePrinter *printer, const Column *column)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = emitter->arena;
    const ColumnNames *names = column_names(emitter, column);
    const char *id_type = printer->names->ids.type, *type = key_parameter_type(emitter, column),
               *value = declare(arena, type, "value");
    const char *search = printer->define ? own_name(emitter, "sc_$0", names->find_by) : NULL;
    Probes probes = {(Probe[]){probe_for(emitter, column, "value"), {"from", "id", false}}, 2, 2};
    if (search) {
        open_function(printer, format(arena, "static %s", id_type), search,
                      format(arena, "%s, %s from", value, id_type));
        if (column->indexed_count)
            put_search(printer, &probes, false, format(arena, "%s[$0]", names->index),
                       format(arena, "sizeof %s / sizeof *%s", names->index, names->index));
        else
            put_nothing_found(printer, &probes);
    }
    if (open_function(printer, id_type, names->find_by, value))
        putf(printer->out, "    return %s(value, 0);\n}\n", search);
    if (open_function(printer, id_type, names->next_by, declare(arena, id_type, "id")))
        putf(printer->out, "    return %s(%s, (%s)(id + 1));\n}\n", search, probes.at[0].cell, id_type);
}

static void put_set_functions(const CodePrinter *printer, const Column *column)
{
    Arena *arena = printer->emitter->arena;
    const ColumnNames *names = column_names(printer->emitter, column);
    const Type *element = column->type->element;
    const IdNames *members = ids_of(printer->emitter, element->table, element->enumeration);
    size_t words = set_words(column->type);
    const char *id = declare(arena, printer->names->ids.type, "id");
    if (open_function(printer, "int", names->search, format(arena, "%s, %s member", id, members->type)))
        PUT_PATTERN(printer->out,
                    !words ? "    (void)id, (void)member;\n    return 0;\n}\n"
                    : words == 1
                        ? "    return member < $0 && ($1(id) >> member & 1);\n}\n"
                        : "    return member < $0 && ($1(id)[member >> 5] >> (member & 31) & 1);\n}\n",
                    members->count, names->accessor);
    if (words > 1 && open_function(printer, "int", names->is_filled, id))
        putf(printer->out,
             "    int i = 0;\n    while (i < %zu && !%s(id)[i])\n        i++;\n    return i < %zu;\n}\n",
             words, names->accessor, words);
}

/* Returns `found` at the first entry `i` that passes the test. */
static void put_scan(const CodePrinter *printer, const Column *column, const char *test, const char *found,
                     const char *otherwise)
{
    PUT_PATTERN(printer->out,
                "    $0 i;\n    for (i = 0; i < $1(id).count; i++)\n        if ($1(id).at[i]$2)\n"
                "            return $3;\n    return $4;\n}\n",
                storage_for(point((Wide)column->type->longest))->name,
                column_names(printer->emitter, column)->accessor, test, found, otherwise);
}

static void put_list_function(const CodePrinter *printer, const Column *column)
{
    Emitter *emitter = printer->emitter;
    const char *parameters =
        format(emitter->arena, "%s id, %s member", printer->names->ids.type, entry_type(emitter, column));
    if (open_function(printer, "int", column_names(emitter, column)->search, parameters))
        put_scan(printer, column, " == member", "1", "0");
}

static void put_map_function(const CodePrinter *printer, const Column *column)
{
    Emitter *emitter = printer->emitter;
    const ColumnNames *names = column_names(emitter, column);
    const Type *type = column->type;
    const char *parameters = format(emitter->arena, "%s id, %s key", printer->names->ids.type,
                                    single_type(emitter, column, type->key));
    if (!open_function(printer, single_type(emitter, column, type->element), names->search, parameters))
        return;
    if (holds_text(type))
        putf(printer->out, "    static const SC_ROM uint8_t sc_none = %d;\n",
             column->charmap ? column->charmap->terminator : 0);
    put_scan(printer, column, ".key == key", format(emitter->arena, "%s(id).at[i].value", names->accessor),
             holds_text(type) ? "(" TEXT_TYPE ")&sc_none" : none_text(emitter, type->element));
}

static void put_tooltip_function(const CodePrinter *printer)
{
    const TableNames *names = printer->names;
    if (open_function(printer, TEXT_TYPE, names->tooltip,
                      declare(printer->out->arena, names->ids.type, "id")))
        PUT_PATTERN(printer->out,
                    names->ids.size ? "    return $0[id < $1 ? id : ($2)$1];\n}\n"
                                    : "    (void)id;\n    return $0[0];\n}\n",
                    names->tooltips, names->ids.count, names->ids.type);
}

void put_table_functions(Emitter *emitter, const Table *table, bool define, Buffer *out)
{
    CodePrinter printer = {emitter, table, names_of(emitter, table), define, out};
    if (define)
        put_packed_readers(emitter, table, true, out);
    put_exists_functions(emitter, table, define, out);
    if (table->key_kind == KEY_NUMBERS)
        put_find_key(&printer);
    if (table->names)
        put_find_name(&printer);
    EACH (Column *const, column, table->columns) {
        const ColumnNames *names = column_names(emitter, *column);
        TypeKind kind = (*column)->type->kind;
        if (names->search)
            (kind == TYPE_SET   ? put_set_functions
             : kind == TYPE_MAP ? put_map_function
                                : put_list_function)(&printer, *column);
        if (names->index)
            put_index(&printer, *column);
    }
    if (printer.names->tooltip)
        put_tooltip_function(&printer);
}

const char *lookup_helper(Emitter *emitter, const Column *column)
{
    const IdNames *ids = ids_of(emitter, column->table, NULL);
    const char *name, *accessor = column_names(emitter, column)->accessor;
    const char *middle = id_at_position(emitter, column->table, "middle"),
               *low = id_at_position(emitter, column->table, "low");
    const char *type = emitter->pack->max_bits == 64 ? "int64_t" : "int32_t";
    /* Under 32 bits the value cannot be past INT32_MAX, but a cell can. */
    const char *test =
        column->type->high > INT32_MAX && emitter->pack->max_bits == 32
            ? format(emitter->arena, "value >= 0 && %s(%s) <= (uint32_t)value", accessor, middle)
            : format(emitter->arena, "(%s)%s(%s) <= value", type, accessor, middle);
    if (is_new_helper(emitter, format(emitter->arena, "sc_lookup_%s", accessor), &name))
        PUT_PATTERN(&emitter->helpers,
                    "\nstatic $0 $1($2 value)\n{\n"
                    "    $0 low = 0, high = $3;\n"
                    "    while (high - low > 1) {\n"
                    "        $0 middle = ($0)(low + ((high - low) >> 1));\n"
                    "        if ($4)\n            low = middle;\n"
                    "        else\n            high = middle;\n"
                    "    }\n    return $5;\n}\n",
                    ids->type, name, type, count_without_gaps(emitter->arena, ids), test, low);
    return name;
}

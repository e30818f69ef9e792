/* Puts the printed pieces together into a pack's files. */
#include "emit/emitter.h"

#include "schema/charmaps.h"

typedef struct {
    Emitter *emitter;
    Output output;
    const char *stem, *header, *rules_header;
} PackPrinter;

static bool uses_world(const Program *program)
{
    return program->rules->pack->is_rule_set || program->rules->draws.count;
}

bool needs_runtime_file(const Program *program, const char *name)
{
    return program->rules->pack->is_rule_set ||
           (uses_world(program) && (same_text(name, "statc.h") || same_text(name, "statc_dice.inc") ||
                                    same_text(name, "statc_world.c")));
}

static void check_tooltips(Context *context, const Table *table, const char *const *tooltips)
{
    NameMap reported = {.exact = true};
    for (Index row = 0; tooltips && table->charmap && row < table->row_count; row++) {
        const char *at = encode_text(context->arena, table->charmap, tooltips[row], &(Codes){0}), *end = at;
        if (!at)
            continue;
        next_character(&end);
        if (name_map_add(context->arena, &reported, copy_text(context->arena, at, (size_t)(end - at)), 0) ==
            NO_INDEX)
            report_no_code(
                context, row_span(table, row), table->charmap, at,
                format(context->arena, " in this row's tooltip, %s", quoted(context, tooltips[row])));
    }
}

void check_output(Context *context, const Program *program)
{
    const Rules *rules = program->rules;
    Namespace reserved = file_scope(keywords(context->arena));
    EACH (const GameFunction, function, rules->game_functions)
        if (is_taken(&reserved, function->name.text) || starts_with(function->name.text, "sc_"))
            error_at(context, function->name.span, "C or the runtime already uses the name %s",
                     quoted(context, function->name.text));
    EACH (Table *const, table, rules->pack->tables)
        if (is_saved(*table))
            check_save_keys(context, *table);
    if (rules->playable && largest_save(program) > UINT16_MAX)
        error_at(context, rule_table(rules, ROLE_STATS)->header,
                 "a creature's save could take %zu bytes, and the limit is %d", largest_save(program),
                 UINT16_MAX);
    EACH (Table *const, table, rules->pack->tables)
        check_tooltips(context, *table, rules->tooltips[(*table)->role]);
    pack_target(context, rules->pack);
}

static Buffer open_file(const PackPrinter *printer)
{
    Buffer out = {.arena = printer->emitter->arena};
    put(&out, banner_for(out.arena, printer->emitter->pack->name));
    return out;
}

static void close_file(PackPrinter *printer, const char *name, Buffer *out)
{
    OutputFile file = {name, buffer_text(out), out->length, NULL};
    PUSH(out->arena, printer->output.files, file);
}

static Buffer open_header(PackPrinter *printer, const char *name)
{
    Buffer out = open_file(printer);
    PUT_PATTERN(&out, "#ifndef SC_PACK_$0_H\n#define SC_PACK_$0_H\n",
                upper_case(out.arena, copy_text(out.arena, name, strlen(name) - 2)));
    memset(printer->emitter->mentioned, false, printer->emitter->pack->tables.count);
    return out;
}

static bool has_symbols(const Table *table)
{
    EACH (Column *const, column, table->columns)
        if (single_of((*column)->type)->kind == TYPE_SYMBOL)
            return true;
    return false;
}

/* Includes the headers of the tables that `body` has mentioned, and then adds it. */
static void close_header(PackPrinter *printer, const char *name, const Table *own, Buffer *body, Buffer *out)
{
    Emitter *emitter = printer->emitter;
    const char *gap = "\n";
    EACH (Table *const, table, emitter->pack->tables)
        if (emitter->mentioned[(*table)->index] && *table != own) {
            putf(out, "%s#include \"%s\"\n", gap, names_of(emitter, *table)->header);
            gap = "";
        }
    if (own && has_symbols(own))
        putf(out,
             "\n/* The game writes this header, to declare the names in `symbol` columns. */\n#include "
             "\"%s_symbols.h\"\n",
             printer->stem);
    putf(out, "%s\n#endif\n", buffer_text(body));
    close_file(printer, name, out);
}

static bool has_header(const Emitter *emitter, const Table *table)
{
    return names_of(emitter, table)->is_wanted || table->role == ROLE_FORMULAS;
}

static void print_table_header(PackPrinter *printer, const Table *table)
{
    Emitter *emitter = printer->emitter;
    const TableNames *names = names_of(emitter, table);
    Buffer out = open_header(printer, names->header), body = {.arena = out.arena};
    bool needs_world = names->pick || (table->role == ROLE_FORMULAS && emitter->pack->is_rule_set);
    put(&out, needs_world ? "\n#include \"statc.h\"\n" : "\n#include <stdint.h>\n");
    if (names->is_wanted) {
        put_table_ids(emitter, table, &out);
        put_table_declarations(emitter, table, &body);
    }
    if (table->role == ROLE_FORMULAS) {
        put_char(&body, '\n');
        put_formulas(emitter, false, &body);
    }
    close_header(printer, names->header, table, &body, &out);
}

static void print_rules_header(PackPrinter *printer)
{
    Buffer out = open_header(printer, printer->rules_header), body = {.arena = out.arena};
    put(&out, "\n#include \"statc.h\"\n");
    put_rules_header(printer->emitter, &body);
    close_header(printer, printer->rules_header, NULL, &body, &out);
}

/* avr-gcc copies plain constants into RAM. It knows `__flash` only in GNU C. */
static const char rom_macros[] =
    "\n/* On AVR, SC_ROM and SC_TEXT keep data in flash, and SC_ANY points into flash or RAM. */\n"
    "#ifndef SC_ROM\n"
    "#if defined(__FLASH) && !defined(__STRICT_ANSI__)\n"
    "#define SC_ROM __flash\n"
    "#define SC_ANY __memx\n"
    "#define SC_TEXT(text) (__extension__(const __flash char[]){text})\n"
    "/* With a plain `*`, avr-gcc 5 can overwrite the address before it has read from RAM. */\n"
    "#define SC_ANY_CHAR(at) (__builtin_avr_flash_segment(at) < 0 ? *(const char *)(unsigned)(__uint24)(at) "
    "\\\n"
    "                                                             : *(const __flash char "
    "*)(unsigned)(__uint24)(at))\n"
    "#else\n"
    "#define SC_ROM\n"
    "#define SC_ANY\n"
    "#define SC_TEXT(text) text\n"
    "#define SC_ANY_CHAR(at) (*(at))\n"
    "#endif\n"
    "/* Unlike a plain string, this is dropped by the linker along with the array that points to it. */\n"
    "#if defined(__GNUC__) && !defined(__cplusplus)\n"
    "#define SC_OWN_TEXT(text) (__extension__(const SC_ROM char[]){text})\n"
    "#else\n"
    "#define SC_OWN_TEXT(text) text\n"
    "#endif\n"
    "#endif\n";

static const char avr_pragmas[] = "\n/* avr-gcc would turn a switch into a table in RAM, and takes equal "
                                  "tables in flash for unset ones. */\n"
                                  "#if defined(__FLASH) && !defined(__clang__)\n"
                                  "#pragma GCC optimize(\"no-tree-switch-conversion\")\n"
                                  "#pragma GCC diagnostic ignored \"-Wuninitialized\"\n"
                                  "#endif\n";

static void print_pack_header(PackPrinter *printer)
{
    Emitter *emitter = printer->emitter;
    Buffer out = open_header(printer, printer->header);
    put(&out, !uses_world(emitter->program) ? "\n#include <stdint.h>\n"
                                            : "\n#include \"statc.h\"\n#if SC_VERSION != " RUNTIME_VERSION
                                              "\n"
                                              "#error \"This pack needs the runtime of the statc that made "
                                              "it: build it with --with-runtime.\"\n#endif\n");
    put(&out, rom_macros);
    EACH (Table *const, table, emitter->pack->tables)
        if ((*table)->as_charmap)
            putf(&out, "\n#define %s 0x%02X\n", names_of(emitter, *table)->terminator,
                 (*table)->as_charmap->terminator);
    put(&out, "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n");
    EACH (Table *const, table, emitter->pack->tables)
        if (has_header(emitter, *table))
            putf(&out, "#include \"%s\"\n", names_of(emitter, *table)->header);
    if (printer->rules_header)
        putf(&out, "#include \"%s\"\n", printer->rules_header);
    put(&out, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n");
    close_file(printer, printer->header, &out);
}

static void put_rule_code(Emitter *emitter, Buffer *out)
{
    put_save_keys(emitter, out);
    put_stat_code(emitter, out);
    put_hooks(emitter, out);
    put(out, "\n#include \"statc_rules.inc\"\n");
    put_base_limits(emitter, out);
    put_explanations(emitter, out);
    put_scripts(emitter, out);
}

static void put_bonus_ids(const Emitter *emitter, Buffer *out)
{
    size_t count = emitter->rules->bonuses.count;
    for (size_t i = 0; i < count; i++)
        putf(out, "%s    %s%s", i ? "" : "\nenum {\n", emitter->bonuses[emitter->bonus_order.at[i]].name,
             i + 1 < count ? ",\n" : "\n};\n");
}

static void put_save_key_declaration(Emitter *emitter, const Table *table, Buffer *out)
{
    if (is_saved(table) && table->row_count)
        putf(out, "extern const SC_ROM sc_key %s[%zu];\n", names_of(emitter, table)->name_order,
             save_key_count(emitter, table));
}

/* Under --split. The file has helpers of its own. */
static void print_table_source(PackPrinter *printer, const Table *table)
{
    Emitter *emitter = printer->emitter;
    const TableNames *names = names_of(emitter, table);
    Buffer out = open_file(printer), functions = {.arena = out.arena};
    emitter->helpers.length = 0;
    emitter->printed_helpers = (NameMap){.exact = true};
    put_table_functions(emitter, table, true, &functions);
    putf(&out, "#include \"%s\"\n%s", printer->header, avr_pragmas);
    if (is_saved(table))
        put_key_type(emitter, &out);
    put_save_key_declaration(emitter, table, &out);
    if (table->role == ROLE_ITEMS || table->role == ROLE_EFFECTS)
        put_bonus_ids(emitter, &out);
    putf(&out, "\n#include \"%s\"\n%s%s", names->rows_header, buffer_text(&emitter->helpers),
         buffer_text(&functions));
    close_file(printer, format(out.arena, "%.*sc", (int)strlen(names->header) - 1, names->header), &out);
}

/* The code is printed before the rest, since it decides which helpers and tables are needed. */
static void print_source(PackPrinter *printer)
{
    Emitter *emitter = printer->emitter;
    Buffer out = open_file(printer), code = {.arena = out.arena}, lookups = code;
    put_formulas(emitter, true, &code);
    EACH (Table *const, table, emitter->pack->tables)
        put_draws(emitter, *table, true, &code);
    if (emitter->pack->is_rule_set)
        put_rule_code(emitter, &code);
    putf(&out, "#include \"%s\"\n%s", printer->header, avr_pragmas);
    if (emitter->pack->is_rule_set) {
        put_switches(emitter, &out);
        put_key_type(emitter, &out);
        put_bonus_ids(emitter, &out);
    }
    put_char(&out, '\n');
    EACH (Table *const, table, emitter->pack->tables) {
        const TableNames *names = names_of(emitter, *table);
        if (!names->is_wanted)
            continue;
        const char *banner = banner_for(out.arena, emitter->pack->name);
        PUSH(out.arena, printer->output.files,
             (OutputFile){names->rows_header, banner, strlen(banner), late_rows(emitter, *table)});
        if (emitter->is_split) {
            put_save_key_declaration(emitter, *table, &out);
        } else {
            putf(&out, "#include \"%s\"\n", names->rows_header);
            put_table_functions(emitter, *table, true, &lookups);
        }
    }
    putf(&out, "%s%s%s", buffer_text(&emitter->helpers), buffer_text(&lookups), buffer_text(&code));
    close_file(printer, printer->output.source_name, &out);
    EACH (Table *const, table, emitter->pack->tables)
        if (emitter->is_split && names_of(emitter, *table)->is_wanted)
            print_table_source(printer, *table);
}

static void name_files(PackPrinter *printer)
{
    Emitter *emitter = printer->emitter;
    Arena *arena = emitter->arena;
    printer->stem = claim_file(emitter, c_word(arena, emitter->pack->name), "");
    printer->header = format(arena, "%s.h", printer->stem);
    printer->output.source_name = format(arena, "%s.c", printer->stem);
    printer->stem = c_word(arena, emitter->pack->name);
    claim_file(emitter, format(arena, "%s_symbols", printer->stem), "");
    if (emitter->pack->is_rule_set)
        printer->rules_header = claim_file(emitter, format(arena, "%s_rules", printer->stem), ".h");
    EACH (Table *const, table, emitter->pack->tables)
        names_of(emitter, *table)->header =
            claim_file(emitter, format(arena, "%s_%s", printer->stem, c_word(arena, (*table)->name)), ".h");
    EACH (Table *const, table, emitter->pack->tables)
        names_of(emitter, *table)->rows_header = claim_file(
            emitter, format(arena, "%s_%s_rows", printer->stem, c_word(arena, (*table)->name)), ".h");
}

/* Printing a table's declarations marks what its columns refer to. */
static void find_wanted_tables(Emitter *emitter)
{
    Buffer unused = {.arena = emitter->arena};
    put_formulas(emitter, false, &unused);
    EACH (Table *const, table, emitter->pack->tables)
        if (names_of(emitter, *table)->is_wanted)
            put_table_declarations(emitter, *table, &unused);
}

Emitter new_emitter(Context *context, const Program *program)
{
    const Rules *rules = program->rules;
    return (Emitter){.arena = context->arena,
                     .context = context,
                     .program = program,
                     .rules = rules,
                     .pack = rules->pack,
                     .has = features_of(rules),
                     .target = pack_target(context, rules->pack),
                     .helpers.arena = context->arena};
}

static Output print_all_but_rows(Emitter *emitter)
{
    PackPrinter printer = {.emitter = emitter};
    name_everything(emitter);
    name_files(&printer);
    find_wanted_tables(emitter);
    if (printer.rules_header)
        print_rules_header(&printer);
    print_source(&printer);
    EACH (Table *const, table, emitter->pack->tables)
        if (has_header(emitter, *table))
            print_table_header(&printer, *table);
    print_pack_header(&printer);
    return printer.output;
}

Output print_pack(Emitter *emitter)
{
    Output output = print_all_but_rows(emitter);
    finish_in_memory(emitter->arena, &output.files);
    return output;
}

Output emit_pack(Context *context, const Program *program)
{
    Emitter emitter = new_emitter(context, program);
    return print_pack(&emitter);
}

Output start_pack(Context *context, const Program *program, bool split)
{
    Emitter *emitter = NEW(context->arena, Emitter);
    *emitter = new_emitter(context, program);
    emitter->is_split = split;
    return print_all_but_rows(emitter);
}

/* Gives text columns their charmaps, and checks that each text can be shown: `charmap` and `max_length`. */
#include "schema/charmaps.h"
#include "schema/loader.h"

#include "base/input_limits.h"

typedef struct {
    Context *context;
    Draft *draft;
    size_t most;
    NameMap *reported; /* the characters without a code: one mistake gives one error */
} TextChecker;

static size_t character_count(const char *text)
{
    size_t count = 0;
    for (; *text; count++)
        next_character(&text);
    return count;
}

static void check_text(const TextChecker *checker, Cell cell, const char *text)
{
    Context *context = checker->context;
    const Charmap *charmap = checker->draft->column.charmap;
    Codes codes = {0};
    const char *at = charmap ? encode_text(context->arena, charmap, text, &codes) : NULL;
    size_t length = charmap ? codes.count : character_count(text);
    if (at) {
        const char *end = at, *start = strstr(cell.text, text);
        const char *key =
            format(context->arena, "%s %u", charmap->table->name, (unsigned)next_character(&end));
        if (name_map_add(context->arena, checker->reported, key, 0) == NO_INDEX)
            report_no_code(context,
                           start ? span_within(context, cell, start + (at - text), start + (end - text))
                                 : cell.span,
                           charmap, at, "");
    } else if (length > checker->most) {
        error_at(context, cell.span, "%s takes %zu %s, and `%s` has room for %zu", quoted(context, text),
                 length, charmap ? "codes" : "characters", checker->draft->column.name, checker->most);
    }
}

static void check_cells(const TextChecker *checker)
{
    const Column *column = &checker->draft->column;
    size_t stride = column->type->kind == TYPE_MAP ? 2 : 1;
    for (size_t row = 0; row < column->table->row_count; row++) {
        Value value = column->values[row];
        Cell cell = column->has_default && is_none(checker->draft, column->written[row].text)
                        ? checker->draft->fallback
                        : column->written[row];
        if (column->filled[row] && !is_collection(column->type))
            check_text(checker, cell, value.text);
        for (size_t i = 0; column->filled[row] && is_collection(column->type) && i < value.list->count; i++)
            check_text(checker, cell, value.list->at[i * stride + stride - 1].text);
    }
}

static void check_column(Loader *loader, Draft *draft, NameMap *reported)
{
    Context *context = loader->context;
    Column *column = &draft->column;
    Cell own = draft->charmap.text ? draft->charmap : draft->max_length;
    if (column->broken || column->table->as_charmap)
        return;
    if (draft->is_translated && column == column->table->names) {
        error_at(context, column->header.span,
                 "`%s` names the rows, so their ids would change with the language", column->name);
        help(context, "give the table a column `id`");
    }
    if (!holds_text(column->type)) {
        if (own.text) {
            error_at(context, own.span, "this setting is for text, and `%s` is not text", column->name);
            if (!column->built_in)
                help_column_setting(loader, draft, "if it should be", "type|text");
        }
        return;
    }
    if (!is_only_a_key(column))
        column->charmap =
            draft->charmap.text ? charmap_called(loader->pack, draft->charmap) : column->table->charmap;
    else if (charmap_called(loader->pack, draft->charmap))
        error_at(context, own.span,
                 "keys stay as they are written; give the text to show a column of its own");
    if (column->charmap && column->by_value) {
        error_at(context, draft->index.span, "text in a charmap cannot have an index");
        help_column_setting(loader, draft, "to keep this column in UTF-8", "charmap|none");
    }
    size_t errors = context->error_count;
    size_t most = draft->max_length.text
                      ? (size_t)setting_number(context, draft->max_length, 1, MOST_CELL_BYTES)
                      : SIZE_MAX;
    if (context->error_count == errors && (column->charmap || draft->max_length.text))
        check_cells(&(TextChecker){context, draft, most, reported});
}

void check_console_text(Context *context, const Pack *pack)
{
    Loader loader = {.context = context, .pack = (Pack *)pack};
    NameMap reported = {.exact = true};
    EACH (Table *const, table, pack->tables)
        EACH (Column *, column, (*table)->columns)
            check_column(&loader, draft_of(*column), &reported);
}

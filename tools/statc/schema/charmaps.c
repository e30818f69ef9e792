/* Reads the tables that a `charmap` setting names. Their cells are taken as written: `A` is not `a` here. */
#include "schema/charmaps.h"

#include "schema/loader.h"

/* Encoding tries each length at each place. */
enum { LONGEST_MAPPED_TEXT = 64, LAST_CHARACTER = 0x10FFFF, MOST_CHARACTERS_NAMED = 20 };

const Charmap *charmap_called(const Pack *pack, Cell name)
{
    const Table *table = name.text ? find_table(pack, name.text) : NULL;
    return table && table->as_charmap && !table->as_charmap->broken ? table->as_charmap : NULL;
}

const char *encode_text(Arena *arena, const Charmap *charmap, const char *text, Codes *codes)
{
    while (*text) {
        char start[LONGEST_MAPPED_TEXT + 1];
        size_t length = strnlen(text, charmap->longest) + 1;
        Index found = NO_INDEX;
        memcpy(start, text, length - 1);
        while (found == NO_INDEX && --length) {
            start[length] = '\0';
            found = name_map_find(&charmap->by_text, start);
        }
        if (found == NO_INDEX)
            return text;
        EACH (const uint8_t, code, charmap->codes.at[found])
            PUSH(arena, *codes, *code);
        text += length;
    }
    return NULL;
}

void report_no_code(Context *context, Span span, const Charmap *charmap, const char *at, const char *where)
{
    Arena *arena = context->arena;
    NameMap seen = {.exact = true};
    Strings others = {0};
    for (; at && others.count < MOST_CHARACTERS_NAMED; at = encode_text(arena, charmap, at, &(Codes){0})) {
        const char *start = at;
        unsigned number = next_character(&at);
        const char *character = quoted(context, copy_text(arena, start, (size_t)(at - start)));
        if (!seen.count)
            error_at(context, span, "`%s` has no code for %s (U+%04X)%s", charmap->table->name, character,
                     number, where);
        if (name_map_add(arena, &seen, character, 0) == NO_INDEX && seen.count > 1)
            PUSH(arena, others, character);
    }
    if (others.count)
        note_at(context, NOWHERE, "this text also needs %s", join(arena, &others, ", ", " and "));
}

static const char *character_text(Arena *arena, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int rest = (character > 0x7F) + (character > 0x7FF) + (character > 0xFFFF);
    char *text = NEW_ARRAY(arena, char, (size_t)rest + 2);
    for (int i = rest; i; i--, character >>= 6)
        text[i] = (char)(0x80 | (character & 0x3F));
    text[0] = (char)(leads[rest] | character);
    return text;
}

/* `U+0023` stands for a character that is awkward in a table. */
static const char *spelled_text(Arena *arena, const char *text)
{
    int64_t character;
    if (same_text(text, "<space>"))
        return " ";
    return starts_with(text, "U+") && strlen(text) >= strlen("U+0000") &&
                   read_scaled(format(arena, "0x%s", text + 2), 0, &character) && character > 0 &&
                   character <= LAST_CHARACTER
               ? character_text(arena, (uint32_t)character)
               : text;
}

typedef struct {
    Context *context;
    Charmap *charmap;
    Cells texts; /* where each of the charmap's entries is from */
} CharmapReader;

static void add_entry(CharmapReader *reader, Cell cell, const char *text, Codes codes)
{
    Context *context = reader->context;
    Charmap *charmap = reader->charmap;
    Index earlier = name_map_add(context->arena, &charmap->by_text, text, (Index)charmap->codes.count);
    if (earlier != NO_INDEX && earlier < reader->texts.count) {
        error_at(context, cell.span, "%s already has a code", quoted(context, text));
        note_at(context, reader->texts.at[earlier].span, "it is given here");
        return;
    }
    PUSH(context->arena, charmap->codes, codes);
    PUSH(context->arena, reader->texts, cell);
    charmap->longest = strlen(text) > charmap->longest ? strlen(text) : charmap->longest;
    if (memchr(codes.at, charmap->terminator, codes.count)) {
        error_at(context, cell.span, "the code of %s would end the text, since the terminator is 0x%02X",
                 quoted(context, text), charmap->terminator);
        help(context, "the row `<end>` gives the terminator");
    }
}

/* `A..Z`. False if the cell is no range. */
static bool add_range(CharmapReader *reader, Cell cell, Codes codes)
{
    Arena *arena = reader->context->arena;
    const char *at = cell.text;
    uint32_t first = next_character(&at);
    if (!starts_with(at, "..") || !at[2])
        return false;
    at += 2;
    uint32_t last = next_character(&at);
    if (*at || last <= first)
        return false;
    if (codes.at[codes.count - 1] + last - first > UINT8_MAX) {
        error_at(reader->context, cell.span, "the codes of this range run past 255");
        return true;
    }
    for (uint32_t step = 0; step <= last - first; step++) {
        Codes next = {0};
        for (size_t i = 0; i < codes.count; i++)
            PUSH(arena, next, (uint8_t)(codes.at[i] + (i + 1 == codes.count ? step : 0)));
        add_entry(reader, cell, character_text(arena, first + step), next);
    }
    return true;
}

/* None after an error. */
static Codes read_codes(Context *context, Cell cell)
{
    Cells parts = split_cell(context, cell, ",");
    Codes codes = {0};
    int64_t code;
    EACH (const Cell, part, parts)
        if (read_scaled(part->text, 0, &code) && code >= 0 && code <= UINT8_MAX)
            PUSH(context->arena, codes, (uint8_t)code);
    if (codes.count && codes.count == parts.count)
        return codes;
    error_at(context, cell.span, "a code is a number from 0 to 255, or several with commas between them");
    return (Codes){0};
}

static void read_terminator(CharmapReader *reader, const Cell *texts, const Cell *codes)
{
    Span earlier = NOWHERE;
    for (size_t row = 0; row < reader->charmap->table->row_count; row++) {
        Codes code =
            same_text(texts[row].text, "<end>") ? read_codes(reader->context, codes[row]) : (Codes){0};
        if (code.count > 1 || (code.count && earlier.start))
            error_at(reader->context, codes[row].span, "a charmap has one terminator, of one byte");
        else if (code.count)
            reader->charmap->terminator = code.at[0];
        earlier = code.count ? codes[row].span : earlier;
    }
}

static void read_entries(CharmapReader *reader, const Cell *texts, const Cell *codes)
{
    Context *context = reader->context;
    read_terminator(reader, texts, codes);
    for (size_t row = 0; row < reader->charmap->table->row_count; row++) {
        Cell cell = texts[row];
        Codes code = same_text(cell.text, "<end>") ? (Codes){0} : read_codes(context, codes[row]);
        if (!*cell.text) {
            error_at(context, cell.span, "this row has no text");
            help(context, "a space is written `<space>`");
        } else if (strlen(cell.text) > LONGEST_MAPPED_TEXT) {
            error_at(context, cell.span, "a charmap's text is limited to %d bytes", LONGEST_MAPPED_TEXT);
        } else if (code.count && !add_range(reader, cell, code)) {
            add_entry(reader, cell, spelled_text(context->arena, cell.text), code);
        }
    }
}

static void read_charmap(Loader *loader, Table *table, Span named_at)
{
    Context *context = loader->context;
    size_t errors = context->error_count;
    Charmap *charmap = table->as_charmap = NEW(context->arena, Charmap);
    const Column *texts = find_column(table, "text"), *codes = find_column(table, "code");
    *charmap = (Charmap){.table = table, .by_text.exact = true};
    if (texts && codes) {
        read_entries(&(CharmapReader){context, charmap, {0}}, texts->written, codes->written);
    } else if (!table->broken) {
        error_at(context, table->header, "a charmap needs the columns `text` and `code`");
        note_at(context, named_at, "`%s` is made a charmap here", table->name);
    }
    charmap->broken = table->broken || context->error_count > errors;
    EACH (Column *, column, table->columns) {
        (*column)->type = new_type(loader, TYPE_SOURCE);
        (*column)->type->optional = true;
        draft_of(*column)->none.text = "";
    }
}

void read_charmaps(Loader *loader)
{
    Context *context = loader->context;
    EACH (const Setting, setting, loader->pack->settings->all) {
        if (setting->id != SETTING_CHARMAP || same_name(setting->value.text, "none"))
            continue;
        Table *table = find_table(loader->pack, setting->value.text);
        if (!table) {
            error_at(context, setting->value.span, "the pack has no table %s",
                     quoted(context, setting->value.text));
            suggest_table(context, loader->pack, setting->value.text);
        } else if (table->role != ROLE_DATA) {
            error_at(context, setting->value.span, "`%s` is a rule table, so it cannot be a charmap",
                     table->name);
        } else if (!table->as_charmap) {
            read_charmap(loader, table, setting->value.span);
        }
    }
}

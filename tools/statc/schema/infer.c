/* Works out the type of an undeclared column without hiding a typing mistake. */
#include "schema/loader.h"

#include "base/input_limits.h"

/* Looking for slips compares every pair of words. */
enum { MOST_WORDS_COMPARED = 1000 };

typedef struct {
    size_t filled, numbers, lower_case, wordy;
    size_t shapes[SHAPE_COUNT];
    int decimals;
    bool has_lists, has_percents, one_width;
} Census;

static bool is_lower_case(const char *text)
{
    while (*text && (*text < 'A' || *text > 'Z'))
        text++;
    return !*text;
}

/* `d1` and `no` are words too, where the rest of the column is. */
static bool is_word(const char *text, Shape shape)
{
    return shape == SHAPE_LOWER_WORD || shape == SHAPE_WORD || shape == SHAPE_YES || shape == SHAPE_NO ||
           (shape == SHAPE_DICE && is_c_name(text));
}

static bool is_number(const Draft *draft, Index row, Fraction *number)
{
    const char *text = draft->column.written[row].text;
    return read_number(text, mark_for(draft, row), number) &&
           !(*text == '0' && shape_of(text) == SHAPE_LEADING_ZERO);
}

static bool is_word_list(Loader *loader, const Draft *draft, Cell cell)
{
    Cells parts = split_list(loader, draft, cell);
    EACH (const Cell, part, parts)
        if (!is_word(part->text, shape_of(part->text)))
            return false;
    return parts.count > 0;
}

static void count_decimals(Census *census, Fraction number)
{
    int decimals = number.denominator > 1 ? decimals_for(number.denominator) : 0;
    census->decimals = decimals > census->decimals ? decimals : census->decimals;
}

static Census take_census(Loader *loader, const Draft *draft, bool count_words)
{
    Census census = {.one_width = true};
    uint32_t width = 0;
    for (Index row = 0; row < draft->column.table->row_count; row++) {
        Cell cell = draft->column.written[row];
        Fraction number;
        int64_t digits;
        if (is_none(draft, cell.text))
            continue;
        census.one_width = census.one_width && (!census.filled || cell.span.length == width);
        width = cell.span.length;
        census.filled++;
        if (read_plain_digits(cell.text, &digits)) {
            census.numbers++;
            continue;
        }
        Shape shape = shape_of(cell.text);
        if (shape <= SHAPE_MARKED_NUMBER && is_number(draft, row, &number)) {
            count_decimals(&census, number);
            census.has_percents = census.has_percents || ends_with(cell.text, "%");
            census.numbers++;
            continue;
        }
        census.shapes[shape]++;
        if (!count_words || census.wordy + 1 != census.filled)
            continue;
        bool word = is_word(cell.text, shape);
        bool list = !word && strstr(cell.text, list_separator(draft)) && is_word_list(loader, draft, cell);
        census.has_lists = census.has_lists || list;
        census.wordy += list || word;
        census.lower_case += shape == SHAPE_LOWER_WORD || is_lower_case(cell.text);
    }
    return census;
}

/* Codes such as 001 to 151 are text, though the later ones look like numbers. */
static bool is_codes(const Census *census)
{
    size_t padded = census->shapes[SHAPE_LEADING_ZERO];
    return padded && census->one_width && padded + census->numbers == census->filled;
}

/* With those that are numbers under another `decimal_mark`. */
static size_t count_like_numbers(const Census *census)
{
    return census->numbers + census->shapes[SHAPE_NUMBER] + census->shapes[SHAPE_MARKED_NUMBER];
}

bool is_mostly_numbers(Loader *loader, const Draft *draft)
{
    Census census = take_census(loader, draft, false);
    size_t numbers = count_like_numbers(&census);
    return numbers && numbers * 2 >= census.filled && !is_codes(&census);
}

static bool is_prose(const char *name)
{
    static const char *const prose[] = {"name",    "short", "description", "desc",   "title",   "text",
                                        "label",   "note",  "notes",       "flavor", "flavour", "comment",
                                        "tooltip", "path",  "identifier",  "file",   "message", "caption"};
    const char *last = strrchr(name, '_');
    for (size_t i = 0; i < COUNT_OF(prose); i++)
        if (same_text(last ? last + 1 : name, prose[i]))
            return true;
    return starts_with(name, "name_");
}

/* `stem` is the column's name without a last `_id`. */
static bool is_named_after(const char *column, const char *stem, const char *table, const char *singular)
{
    return same_name(column, table) || same_name(column, singular) || same_name(stem, table) ||
           same_name(stem, singular);
}

/* No table before this one has the name, so a pack of many is not searched for each of its columns. */
static Index first_table_called(Loader *loader, const char *name)
{
    Arena *arena = loader->context->arena;
    NameMap *map = &loader->first_called;
    for (Index i = 0, count = map->count ? 0 : (Index)loader->pack->tables.count; i < count; i++) {
        const Table *table = loader->pack->tables.at[i];
        name_map_add(arena, map, table->name, i);
        name_map_add(arena, map, table->singular, i);
        EACH (const Group, group, table->groups) {
            name_map_add(arena, map, group->name, i);
            name_map_add(arena, map, singular_of(arena, group->name), i);
        }
    }
    return name_map_find(map, name);
}

Type *infer_reference(Loader *loader, const Draft *draft)
{
    const Column *column = &draft->column;
    const char *stem = ends_with(column->name, "_id") ? copy_text(loader->context->arena, column->name,
                                                                  strlen(column->name) - strlen("_id"))
                                                      : column->name;
    Index by_name = first_table_called(loader, column->name), by_stem = first_table_called(loader, stem);
    for (size_t i = by_name < by_stem ? by_name : by_stem; i < loader->pack->tables.count; i++) {
        Table *table = loader->pack->tables.at[i];
        if (table == column->table || table->role == ROLE_FORMULAS || table->role >= ROLE_STEPS ||
            compare_names(table->name, "") == 0)
            continue;
        if (is_named_after(column->name, stem, table->name, table->singular))
            return row_type(loader, table, "");
        EACH (const Group, group, table->groups)
            if (is_named_after(column->name, stem, group->name,
                               singular_of(loader->context->arena, group->name)))
                return row_type(loader, table, group->name);
    }
    return NULL;
}

static Type *collection_of(Loader *loader, TypeKind kind, Type *element)
{
    Type *type = new_type(loader, kind);
    type->element = element;
    return type;
}

static Type *reference_type(Loader *loader, const Draft *draft)
{
    Type *type = infer_reference(loader, draft);
    if (!type || !(type->table->names || type->table->key.count == 1 || type->table->broken))
        return NULL;
    for (Index row = 0; row < draft->column.table->row_count; row++) {
        const char *text = draft->column.written[row].text;
        /* Where rows have numbers, `1,200` is left for the reading of that cell to settle. */
        if (type->table->key_kind == KEY_NUMBERS && !draft->separator.text && is_point_number(text))
            continue;
        if (strstr(text, list_separator(draft)) && find_row(type->table, text) == NO_INDEX)
            return collection_of(loader, type->table->row_count > MOST_SET_MEMBERS ? TYPE_LIST : TYPE_SET,
                                 type);
    }
    return type;
}

/* A bit for each character that a word has an odd number of. One slip changes at most two bits. */
static uint64_t letter_bits(const char *word)
{
    uint64_t bits = 0;
    for (; *word; word++)
        bits ^= strchr(" _-", *word) ? 0 : (uint64_t)1 << ((*word | 0x20) & 63);
    return bits;
}

static void warn_of_slips(Loader *loader, const Draft *draft, const Cells *words, const size_t *uses,
                          bool lists)
{
    Context *context = loader->context;
    size_t shown = 0;
    uint64_t bits[MOST_WORDS_COMPARED];
    for (size_t i = 0; i < words->count; i++)
        bits[i] = letter_bits(words->at[i].text);
    for (size_t i = 0; i < words->count; i++)
        for (size_t j = 0; uses[i] == 1 && j < words->count && shown < MOST_BAD_CELLS_SHOWN; j++) {
            uint64_t changed = bits[i] ^ bits[j];
            changed &= changed ? changed - 1 : 0;
            if (changed && (changed & (changed - 1)))
                continue;
            const char *word = words->at[i].text, *other = words->at[j].text;
            size_t stem = strcspn(word, "0123456789");
            /* Nearly any two of `hp`, `mp` and `xp` are one slip apart. */
            bool abbreviations = strlen(word) <= 2 && strlen(other) <= 2;
            bool numbered = stem == strcspn(other, "0123456789") && strncmp(word, other, stem) == 0;
            if ((uses[j] > 1 || j < i) && !numbered && !abbreviations && one_slip_apart(word, other)) {
                warning_at(context, words->at[i].span, "%s is used once, and is one slip from %s",
                           quoted(context, word), quoted(context, other));
                help_column_setting(loader, draft, "if both are meant",
                                    lists ? "type|set of enum" : "type|enum");
                shown++;
                break;
            }
        }
}

/* The glyphs `d` and `D`, or the grades `b` and `b-`, would be one value of an enum. */
static bool are_different_signs(const char *word, const char *twin)
{
    return !same_text(word, twin) && (!word[1] || !twin[1] || ends_with(word, "-") != ends_with(twin, "-"));
}

static Type *word_type(Loader *loader, const Draft *draft, const Census *census)
{
    Context *context = loader->context;
    NameMap seen = {0};
    Cells words = {0};
    VECTOR(size_t) uses = {0};
    for (Index row = 0; row < draft->column.table->row_count; row++) {
        Cell cell = draft->column.written[row];
        if (is_none(draft, cell.text))
            continue;
        Cells parts = census->has_lists ? split_list(loader, draft, cell) : (Cells){&cell, 1, 0};
        EACH (const Cell, part, parts) {
            Index earlier = name_map_add(context->arena, &seen, part->text, (Index)words.count);
            if (earlier < uses.count) {
                if (are_different_signs(part->text, words.at[earlier].text))
                    return new_type(loader, TYPE_TEXT);
                uses.at[earlier]++;
                continue;
            }
            PUSH(context->arena, words, *part);
            PUSH(context->arena, uses, 1);
        }
    }
    if (words.count <= MOST_WORDS_COMPARED)
        warn_of_slips(loader, draft, &words, uses.at, census->has_lists);
    Type *type = open_enum_type(loader, draft->column.table, draft->column.name);
    /* That saves a pass over the cells, but a default may bring a word of its own. */
    if (!draft->fallback.text) {
        type->enumeration->values = words;
        close_enumeration(loader, type);
    }
    return !census->has_lists
               ? type
               : collection_of(loader, words.count > MOST_SET_MEMBERS ? TYPE_LIST : TYPE_SET, type);
}

static Cell first_non_number(const Draft *draft)
{
    Fraction number;
    Index row = 0;
    while (is_none(draft, draft->column.written[row].text) || is_number(draft, row, &number))
        row++;
    return draft->column.written[row];
}

/* TRUE, FALSE and one TURE would otherwise pass as text. */
static bool is_bool_with_slips(const Draft *draft, const Census *census)
{
    if ((census->shapes[SHAPE_YES] + census->shapes[SHAPE_NO]) * 2 < census->filled)
        return false;
    for (Index row = 0; row < draft->column.table->row_count; row++) {
        const char *text = draft->column.written[row].text;
        bool value;
        if (!is_none(draft, text) && !read_bool(text, &value) && !one_slip_apart(text, "true") &&
            !one_slip_apart(text, "false") && !one_slip_apart(text, "yes"))
            return false;
    }
    return true;
}

/* A `25` among percentages is 2500%. Factors such as `50%` and `2` are close enough to be meant. */
static void warn_of_lost_percent(Loader *loader, const Draft *draft, int decimals)
{
    Context *context = loader->context;
    const Cell *cells = draft->column.written, *plain = NULL;
    Wide largest[2] = {0};
    for (Index row = 0; row < draft->column.table->row_count; row++) {
        bool percent = ends_with(cells[row].text, "%");
        Fraction number;
        int64_t scaled;
        if (is_number(draft, row, &number) && scale_number(number, decimals, &scaled) &&
            wide_abs(scaled) > largest[percent]) {
            largest[percent] = wide_abs(scaled);
            plain = percent ? plain : &cells[row];
        }
    }
    if (!plain || !largest[true] || largest[false] <= wide_max(power_of_ten(decimals), 10 * largest[true]))
        return;
    warning_at(context, plain->span, "%s has no `%%`, so it is far larger than the percentages in `%s`",
               quoted(context, plain->text), draft->column.name);
    help_column_setting(loader, draft, "if that is meant",
                        format(context->arena, "type|decimal %d", decimals));
}

static bool is_number_with(Arena *arena, const char *text, const char *unit, bool may_lead)
{
    text += *text == '-';
    const char *number = may_lead && starts_with(text, unit) ? text + strlen(unit)
                         : ends_with(text, unit) ? copy_text(arena, text, strlen(text) - strlen(unit))
                                                 : "";
    /* `$05` is a byte in hexadecimal. */
    return (is_point_number(number) || is_comma_number(number)) && shape_of(number) != SHAPE_LEADING_ZERO;
}

/* A spreadsheet exports a number as its format shows it. Only known units count, since `2h` is a word. */
static void warn_of_units(Loader *loader, const Draft *draft, const Census *census)
{
    enum { CURRENCY_SIGNS = 4 };
    static const char *const units[] = {"$",   "€",   "£", "¥",  "g", "gp", "gold", "kg", "lb",
                                        "lb.", "lbs", "s", "ms", "m", "ft", "ft.",  "px", "turns"};
    Context *context = loader->context;
    const Column *column = &draft->column;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        size_t count = 0;
        Fraction number;
        for (Index row = 0; row < column->table->row_count; row++)
            if (is_number_with(context->arena, column->written[row].text, units[i], i < CURRENCY_SIGNS))
                count++;
            else if (!is_none(draft, column->written[row].text) && !is_number(draft, row, &number))
                break;
        if (!count || count + census->numbers != census->filled)
            continue;
        warning_at(context, first_non_number(draft).span, "the `%s` beside its numbers makes `%s` text",
                   units[i], column->name);
        help(context, "for numbers, take it out of the cells, or out of their format in the spreadsheet");
        help_column_setting(loader, draft, "if text is meant", "type|text");
        return;
    }
}

static Type *value_type(Loader *loader, Draft *draft)
{
    Context *context = loader->context;
    Census census = take_census(loader, draft, !is_prose(draft->column.name));
    const size_t *shapes = census.shapes;
    const char *fallback = draft->fallback.text;
    Fraction number;
    if (fallback && read_number(fallback, MARK_UNDECLARED, &number))
        count_decimals(&census, number);
    else if (fallback && !census.filled)
        return new_type(loader, shape_of(fallback) == SHAPE_YES || shape_of(fallback) == SHAPE_NO
                                    ? TYPE_BOOL
                                    : TYPE_TEXT);
    size_t dice = shapes[SHAPE_DICE] + shapes[SHAPE_RANGE];
    if (is_codes(&census) ||
        (is_prose(draft->column.name) && (census.numbers < census.filled || !census.filled)))
        return new_type(loader, TYPE_TEXT);
    /* The cells that are not like the rest are reported as they are read. */
    if (dice && (dice + census.numbers == census.filled ||
                 (dice * 2 >= census.filled && census.wordy < census.filled)))
        return new_type(loader, TYPE_DICE);
    if (count_like_numbers(&census) * 2 >= census.filled) {
        Type *type = new_type(loader, TYPE_NUMBER);
        type->decimals = census.decimals < MOST_DECIMALS ? census.decimals : MOST_DECIMALS;
        if (census.has_percents)
            warn_of_lost_percent(loader, draft, type->decimals);
        return type;
    }
    if (is_bool_with_slips(draft, &census))
        return new_type(loader, TYPE_BOOL);
    if (census.wordy == census.filled && census.lower_case * 2 >= census.filled)
        return word_type(loader, draft, &census);
    if (census.numbers * 5 >= census.filled) {
        Cell cell = first_non_number(draft);
        warning_at(context, cell.span, "%s makes `%s` text, though numbers fill %zu of its %zu cells",
                   quoted(context, cell.text), draft->column.name, census.numbers, census.filled);
        help_column_setting(loader, draft, "if that is meant", "type|text");
    } else {
        warn_of_units(loader, draft, &census);
    }
    return new_type(loader, TYPE_TEXT);
}

Type *infer_type(Loader *loader, Draft *draft)
{
    Type *type = reference_type(loader, draft);
    if (!type)
        type = value_type(loader, draft);
    if (!type || is_collection(type) || draft->fallback.text)
        return type;
    const Cell *blank = NULL;
    size_t blanks = 0, nones = 0;
    for (Index row = 0; row < draft->column.table->row_count; row++) {
        const Cell *cell = &draft->column.written[row];
        nones += is_none(draft, cell->text);
        if (!*cell->text && cell->span.start && !blanks++)
            blank = cell;
    }
    type->optional = nones > 0;
    if (blank && type->kind == TYPE_NUMBER && nones < draft->column.table->row_count) {
        warning_at(loader->context, blank->span, "%zu blank cell%s `%s` optional", blanks,
                   blanks == 1 ? " makes" : "s make", draft->column.name);
        help_column_setting(loader, draft, "if that is meant, write `-` for none or",
                            type->decimals
                                ? format(loader->context->arena, "type|optional decimal %d", type->decimals)
                                : "type|optional int");
    }
    return type;
}

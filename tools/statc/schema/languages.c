/* Under the setting `language`, makes one column `name` of `name`, `name@de` and `name@fr`. */
#include "schema/loader.h"

#include <ctype.h>

enum { MOST_ROWS_LISTED = 8 };

/* The columns of a grid that say the same in different languages. */
typedef struct {
    const char *name;
    GridColumn **choices; /* for each listed language, and last the plain column; NULL where there is none */
    VECTOR(GridColumn *) all;
} Translations;

static Cells listed_languages(Loader *loader)
{
    Cell setting = pack_setting(loader->context, loader->pack->settings, SETTING_LANGUAGE);
    return setting.text ? split_cell(loader->context, setting, ",") : (Cells){0};
}

static size_t rank_of(const Cells *languages, const char *tag)
{
    size_t rank = 0;
    while (rank < languages->count && !same_name(languages->at[rank].text, tag))
        rank++;
    return rank;
}

/* Cuts `name@de` or `name@pt-BR` in two. `cost@max` is an ordinary column, and so is one with a `rename`. */
static bool split_header(Loader *loader, const Table *table, const Cells *languages, Cell header, Cell *name,
                         Cell *tag)
{
    Context *context = loader->context;
    if (!split_pair(context, header, "@", name, tag) || !*snake_case(context->arena, name->text))
        return false;
    const unsigned char *at = (const unsigned char *)tag->text;
    bool is_tag = isalpha(at[0]) && isalpha(at[1]) && (!at[2] || at[2] == '-' || at[2] == '_');
    return (is_tag || rank_of(languages, tag->text) < languages->count) &&
           !column_setting(context, loader->pack->settings, table->name, header.text, SETTING_RENAME).text;
}

static void add_choice(Context *context, Translations *set, size_t rank, GridColumn *column)
{
    if (set->choices[rank]) {
        error_at(context, column->header.span, "there are two columns called %s",
                 quoted(context, column->header.text));
        note_at(context, set->choices[rank]->header.span, "the other is here");
    }
    set->choices[rank] = column;
}

static const Cell *first_filled(GridColumn *const *columns, size_t count, size_t row)
{
    for (size_t i = 0; i < count; i++)
        if (columns[i] && *columns[i]->cells[row].text)
            return &columns[i]->cells[row];
    return NULL;
}

/* Falling back to a listed language is asked for. Falling back further is listed, in one message. */
static void report_missing(Context *context, const Translations *set, const Cells *languages,
                           const Cells *missing)
{
    Strings lines = {0};
    const char *language = quoted(context, languages->at[0].text), *name = quoted(context, set->name);
    const char *cells =
        format(context->arena, missing->count == 1 ? "%zu cell" : "%zu cells", missing->count);
    if (set->choices[languages->count]) {
        warning_at(context, missing->at[0].span, "%s lacks %s in %s, so the plain column stands in", name,
                   cells, language);
    } else {
        error_at(context, missing->at[0].span, "%s lacks %s in %s that another language has", name, cells,
                 language);
        help(context, "fill them in, or list languages to fall back on, as in `*|language|%s,en`",
             languages->at[0].text);
    }
    for (size_t i = 0; i < missing->count && i < MOST_ROWS_LISTED; i++)
        PUSH(context->arena, lines,
             format(context->arena, "%s on line %zu", quoted(context, missing->at[i].text),
                    line_at(context, missing->at[i].span.start)));
    if (missing->count > MOST_ROWS_LISTED)
        PUSH(context->arena, lines, format(context->arena, "%zu more", missing->count - MOST_ROWS_LISTED));
    if (missing->count > 1)
        note_at(context, NOWHERE, "they are %s", join(context->arena, &lines, ", ", " and "));
}

/* The result takes the place of the plain column, or else of the first. The others are left blank, so that no
 * column changes its position. */
static void merge(Context *context, const Translations *set, const Cells *languages, size_t row_count)
{
    GridColumn *plain = set->choices[languages->count], *home = plain ? plain : set->all.at[0];
    Cell *cells = NEW_ARRAY(context->arena, Cell, row_count),
         *blanks = NEW_ARRAY(context->arena, Cell, row_count);
    Cells missing = {0};
    for (size_t row = 0; row < row_count; row++) {
        const Cell *picked = first_filled(set->choices, languages->count, row);
        const Cell *other =
            plain ? first_filled(&plain, 1, row) : first_filled(set->all.at, set->all.count, row);
        blanks[row] = (Cell){"", home->cells[row].span};
        cells[row] = picked ? *picked : other ? *other : blanks[row];
        if (!picked && other && !same_text(other->text, "-"))
            PUSH(context->arena, missing, *other);
    }
    if (missing.count)
        report_missing(context, set, languages, &missing);
    Cell header = plain ? plain->header : (Cell){set->name, home->header.span};
    for (size_t i = 0; i < set->all.count; i++)
        *set->all.at[i] = (GridColumn){{"", header.span}, blanks};
    *home = (GridColumn){header, cells};
}

bool *pick_languages(Loader *loader, const Table *table, Grid *grid)
{
    Context *context = loader->context;
    Arena *arena = context->arena;
    Cells languages = loader->as_text ? (Cells){0} : listed_languages(loader);
    Translations *sets = NEW_ARRAY(arena, Translations, grid->columns.count);
    bool *is_translated = NEW_ARRAY(arena, bool, grid->columns.count);
    NameMap by_name = {0};
    if (!languages.count)
        return is_translated;
    for (Index i = 0; i < grid->columns.count; i++) {
        GridColumn *column = &grid->columns.at[i];
        Cell name, tag;
        if (!split_header(loader, table, &languages, column->header, &name, &tag))
            continue;
        Index first = name_map_add(arena, &by_name, name.text, i);
        Translations *set = &sets[first == NO_INDEX ? i : first];
        if (!set->choices)
            *set = (Translations){.name = name.text,
                                  .choices = NEW_ARRAY(arena, GridColumn *, languages.count + 1)};
        PUSH(arena, set->all, column);
        PUSH(arena, loader->languages_seen, tag.text);
        if (rank_of(&languages, tag.text) < languages.count)
            add_choice(context, set, rank_of(&languages, tag.text), column);
    }
    EACH (GridColumn, column, grid->columns) {
        Index first = name_map_find(&by_name, column->header.text);
        if (first != NO_INDEX)
            add_choice(context, &sets[first], languages.count, column);
    }
    for (size_t i = 0; i < grid->columns.count; i++) {
        if (!sets[i].choices)
            continue;
        const GridColumn *plain = sets[i].choices[languages.count];
        is_translated[plain ? (size_t)(plain - grid->columns.at) : i] = true;
        merge(context, &sets[i], &languages, grid->row_count);
    }
    return is_translated;
}

void check_language(Loader *loader)
{
    Context *context = loader->context;
    Cells languages = listed_languages(loader);
    if (!languages.count)
        return;
    Nearest nearest = {.wanted = languages.at[0].text};
    EACH (const char *, tag, loader->languages_seen) {
        if (same_name(*tag, nearest.wanted))
            return;
        nearest_offer(&nearest, *tag);
    }
    warning_at(context, languages.at[0].span, "no column is in the language %s",
               quoted(context, nearest.wanted));
    if (!help_nearest(context, &nearest))
        help(context, "such a column has a header like `name@%s`", nearest.wanted);
}

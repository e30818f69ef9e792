#include "read/header.h"

#include "read/table_lexer.h"

/* Titles and notes above a header are short. Looking further would take a row of a one-column table for it.
 */
enum { MOST_TITLE_LINES = 8 };

typedef struct {
    const char *line;
    size_t width;
    char separator;
} Candidate;

static const char *without_hash(const char *text)
{
    return text + strspn(text, "# \t");
}

static bool names_id(const Record *record)
{
    EACH (const Cell, cell, record->cells)
        if (same_name(without_hash(cell->text), "id"))
            return true;
    return false;
}

/* Of the lines at the top, the first with two filled cells. A line that names `id` is surer, so it wins over
 * comments and titles above it that happen to hold a separator. */
static Candidate candidate_for(const Splitter *splitter, const char *at, bool fixed_line)
{
    Candidate found = {0};
    Record record = {0};
    size_t narrowest = 0;
    for (size_t titles = 0; *at && titles <= MOST_TITLE_LINES; at = next_line(at)) {
        split_record(splitter, at, &record);
        Candidate here = {at, record.filled, splitter->separator};
        if (record.fault == RECORD_UNCLOSED_QUOTE || fixed_line)
            return found.line || record.cells.count < 2 ? found : here;
        if (!record.filled)
            continue;
        bool is_comment = record.cells.at[0].text[0] == '#';
        if (names_id(&record) && record.filled >= narrowest)
            return record.cells.count > 1 || !found.line ? here : found;
        if (found.line && !is_comment)
            break;
        if (!found.line && record.filled > 1) {
            found = here;
            /* Under a line with no gaps, one of the same width is a row, whatever it holds. */
            narrowest = record.filled + (!is_comment && record.filled == record.cells.count);
        }
        titles += !is_comment;
    }
    return found;
}

static const char *first_filled_line(const Splitter *splitter, const char *at)
{
    Record record = {0};
    for (; *at; at = next_line(at)) {
        split_record(splitter, at, &record);
        if (record.filled)
            break;
    }
    return at;
}

static const char *separator_name(char separator)
{
    return separator == ',' ? "," : separator == ';' ? ";" : separator == '|' ? "bar" : "tab";
}

/* A .tsv or a .tbl that was saved with commas would otherwise pass as one column. */
static bool check_one_column(Context *context, const Splitter *splitter, const ReadOptions *options,
                             const char *header)
{
    for (const char *choice = ",;\t|"; *choice && options->table; choice++) {
        Splitter other = *splitter;
        other.separator = *choice;
        Candidate found =
            *choice == splitter->separator ? (Candidate){0} : candidate_for(&other, header, true);
        if (found.width < 2)
            continue;
        error_at(context, line_span(splitter->source, header),
                 "this header has no `%s`, which is the separator of such a file",
                 separator_name(splitter->separator));
        offer_fix(context, options->fixes, "if it has several columns", options->table,
                  format(context->arena, "separator|%s", separator_name(*choice)));
        help_setting(context, "if it has one", options->table,
                     format(context->arena, "separator|%s", separator_name(splitter->separator)));
        return false;
    }
    return true;
}

static const char *starting_line(Context *context, const Splitter *splitter, const ReadOptions *options)
{
    const char *at = splitter->source->text;
    if (!options->header_line)
        return declared_separator(at) ? next_line(at) : at;
    for (size_t line = 1; line < options->header_line && *at; line++)
        at = next_line(at);
    if (!*at)
        error_at(context, span_in(splitter->source, at, at), "the file ends before its header on line %zu",
                 options->header_line);
    return *at ? at : NULL;
}

const char *find_header(Context *context, Splitter *splitter, Format file_format, const ReadOptions *options)
{
    const char *start = starting_line(context, splitter, options);
    if (!start)
        return NULL;
    char known[2] = {options->separator, '\0'};
    if (!known[0])
        known[0] = declared_separator(splitter->source->text);
    const char *choices = known[0]                      ? known
                          : file_format == FORMAT_TABS  ? "\t"
                          : file_format == FORMAT_PIPES ? "|"
                                                        : ",;\t|";
    bool fixed_line = options->header_line || options->header_names.count;

    Candidate best = {0}, rival = {0};
    for (const char *choice = choices; *choice; choice++) {
        splitter->separator = *choice;
        Candidate found = candidate_for(splitter, start, fixed_line);
        if (!found.line)
            continue;
        if (!best.line || found.line < best.line || (found.line == best.line && found.width > best.width)) {
            best = found;
            rival = (Candidate){0};
        } else if (found.line == best.line && found.width == best.width && found.width > 1) {
            rival = found;
        }
    }
    if (rival.line) {
        error_at(context, line_span(splitter->source, best.line),
                 "this header could be separated by `%s` or by `%s`", separator_name(best.separator),
                 separator_name(rival.separator));
        offer_fix(context, options->fixes, "to choose", options->table,
                  format(context->arena, "separator|%s", separator_name(best.separator)));
        return NULL;
    }
    splitter->separator = *(best.line ? &best.separator : choices);
    const char *header = fixed_line ? start : best.line ? best.line : first_filled_line(splitter, start);
    return best.line || known[0] || options->header_names.count ||
                   check_one_column(context, splitter, options, header)
               ? header
               : NULL;
}

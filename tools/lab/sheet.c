#include "lab/sheet.h"

#include "base/width.h"

void start_row(Sheet *sheet)
{
    PUSH(sheet->arena, sheet->rows, (Strings){0});
}

void add_cell(Sheet *sheet, const char *text)
{
    PUSH(sheet->arena, sheet->rows.at[sheet->rows.count - 1], text);
}

void add_cells(Sheet *sheet, const char *const *cells)
{
    for (; *cells; cells++)
        add_cell(sheet, *cells);
}

void add_figure(Sheet *sheet, const Figure *figure)
{
    add_cell(sheet, figure_text(sheet->arena, figure, 4));
    add_cell(sheet, precision_text(sheet->arena, figure));
}

const char *csv_number(Arena *arena, double value)
{
    return decimal_text(arena, value, 6);
}

static int width_of(const char *text)
{
    int width = 0;
    while (*text)
        width += columns_taken(next_character(&text));
    return width;
}

void put_aligned(Buffer *out, const Sheet *sheet)
{
    VECTOR(int) widths = {0};
    size_t last_alignment = strlen(sheet->alignments) - 1;
    EACH (const Strings, row, sheet->rows)
        for (size_t i = 0; i < row->count; i++) {
            if (i == widths.count)
                PUSH(sheet->arena, widths, 0);
            if (width_of(row->at[i]) > widths.at[i])
                widths.at[i] = width_of(row->at[i]);
        }
    EACH (const Strings, row, sheet->rows) {
        int owed = 0;
        for (size_t i = 0; i < row->count && i < widths.count; i++) {
            int padding = widths.at[i] - width_of(row->at[i]);
            bool to_right = sheet->alignments[i < last_alignment ? i : last_alignment] == 'r';
            owed += widths.at[i] ? 2 : 0;
            if (*row->at[i]) {
                putf(out, "%*s%s", owed + (to_right ? padding : 0), "", row->at[i]);
                owed = to_right ? 0 : padding;
            } else {
                owed += padding;
            }
        }
        put_char(out, '\n');
    }
}

/* A spreadsheet would run a name that starts like a formula. */
static void put_csv_cell(Buffer *out, const char *text)
{
    bool needs_quotes = strpbrk(text, ",\"\r\n");
    put(out, needs_quotes ? "\"" : "");
    put(out, strspn(text, "=+-@") && text[strspn(text, "-.0123456789")] ? "'" : "");
    for (; *text; text++) {
        put(out, *text == '"' ? "\"" : "");
        put_char(out, *text);
    }
    put(out, needs_quotes ? "\"" : "");
}

void put_csv(Buffer *out, const Sheet *sheet)
{
    EACH (const Strings, row, sheet->rows)
        for (size_t i = 0; i < row->count; i++) {
            put_csv_cell(out, row->at[i]);
            put_char(out, i + 1 < row->count ? ',' : '\n');
        }
}

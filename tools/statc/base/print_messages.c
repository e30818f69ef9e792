/* Lays out problems for a person: the place, the source line and a caret under the cell. */
#include "base/context.h"

#include "base/width.h"

#include <stdlib.h>

/* A long line is shown as a window around the caret. */
enum { CHARACTERS_BEFORE = 70, CHARACTERS_AFTER = 70, TAB_WIDTH = 4 };

static const struct {
    const char *word, *colour;
} severities[] = {
    [SEVERITY_ERROR] = {"error", "\033[1;31m"},
    [SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [SEVERITY_NOTE] = {"note", "\033[1;36m"},
    [SEVERITY_HELP] = {"help", "\033[1;32m"},
};

typedef struct {
    Context *context;
    FILE *stream;
    bool colour;
} Printer;

/* Copies one character in the form in which it is shown. Gives the columns that it takes. */
static int show_character(Buffer *shown, const char **text)
{
    const char *start = *text;
    uint32_t code = next_character(text);
    if (!is_control(code)) {
        put_bytes(shown, start, (size_t)(*text - start));
        return columns_taken(code);
    }
    int columns = code == '\t' ? TAB_WIDTH : 1;
    putf(shown, "%*s", columns, code == '\t' ? "" : "?");
    return columns;
}

static void print_text(const Printer *printer, const char *text)
{
    Buffer shown = {.arena = printer->context->arena};
    while (*text)
        show_character(&shown, &text);
    fputs(buffer_text(&shown), printer->stream);
}

static void print_in_colour(const Printer *printer, Severity severity, const char *text)
{
    fprintf(printer->stream, "%s%s%s", printer->colour ? severities[severity].colour : "", text,
            printer->colour ? "\033[0m" : "");
}

static bool ends_line(char character)
{
    return !character || character == '\n' || character == '\r';
}

static void print_excerpt(const Printer *printer, const Message *message, size_t line, const char *at)
{
    Arena *arena = printer->context->arena;
    const Source *source = source_at(printer->context, message->span.start);
    const char *start = source->text + (message->span.start - source->start);
    Buffer text = {.arena = arena}, marks = {.arena = arena};
    int indent = 0;
    size_t before = column_at(printer->context, message->span.start) - 1;
    if (before > CHARACTERS_BEFORE) {
        for (; before > CHARACTERS_BEFORE; before--)
            next_character(&at);
        put(&text, "...");
        indent = (int)text.length;
    }
    for (size_t left = before + CHARACTERS_AFTER; left && !ends_line(*at); left--) {
        const char *character = at;
        int columns = show_character(&text, &at);
        indent += character < start ? columns : 0;
        for (; columns && character >= start && character < start + message->span.length; columns--)
            put_char(&marks, marks.length ? '~' : '^');
    }
    const char *number = format(arena, "%5zu", line);
    fprintf(printer->stream, "%s | %s%s\n%*s | %*s", number, buffer_text(&text), ends_line(*at) ? "" : "...",
            (int)strlen(number), "", indent, "");
    print_in_colour(printer, message->severity, marks.length ? buffer_text(&marks) : "^");
    fputc('\n', printer->stream);
}

static void print_message(const Printer *printer, const Message *message)
{
    Context *context = printer->context;
    const char *line_start = NULL;
    size_t line = 0;
    if (message->span.start) {
        const Source *source = source_at(context, message->span.start);
        line = line_at(context, message->span.start);
        line_start = source->text + source->line_starts.at[line - 1];
        print_text(printer, source->path);
        fprintf(printer->stream, ":%zu:%zu: ", line, column_at(context, message->span.start));
    } else {
        fputs(message->severity >= SEVERITY_NOTE ? "      = " : "statc: ", printer->stream);
    }
    print_in_colour(printer, message->severity,
                    format(context->arena, "%s:", severities[message->severity].word));
    fputc(' ', printer->stream);
    print_text(printer, message->text);
    fputc('\n', printer->stream);
    if (line_start)
        print_excerpt(printer, message, line, line_start);
}

static int by_place(const void *left, const void *right)
{
    const Message *a = *(Message *const *)left, *b = *(Message *const *)right;
    if (a->span.start != b->span.start)
        return a->span.start < b->span.start ? -1 : 1;
    return a->sequence < b->sequence ? -1 : 1;
}

void print_messages(Context *context, FILE *stream, bool colour)
{
    Printer printer = {context, stream, colour};
    if (context->messages.count)
        qsort(context->messages.at, context->messages.count, sizeof(Message *), by_place);
    EACH (Message *, problem, context->messages)
        for (const Message *message = *problem; message; message = message->detail)
            print_message(&printer, message);
    if (context->hidden_count)
        fprintf(stream, "statc: %zu more %s not shown\n", context->hidden_count,
                context->hidden_count == 1 ? "problem is" : "problems are");
    if (context->warnings_are_errors && context->warning_count && !context->error_count)
        print_message(&printer, &(Message){.severity = SEVERITY_ERROR,
                                           .text = "under `--werror`, a warning is an error"});
}

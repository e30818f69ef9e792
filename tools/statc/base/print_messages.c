/* Lays out problems for a person: the place, the source line and a caret under the cell. */
#include "base/context.h"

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

/* wcwidth would depend on the locale, and Windows has none. */
static int columns_taken(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        int columns;
    } unusual[] = {
        {0x0300, 0x036F, 0}, {0x200B, 0x200F, 0}, {0x3099, 0x309A, 0},   {0xFE00, 0xFE0F, 0},
        {0x1100, 0x115F, 2}, {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},
        {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(unusual); i++)
        if (code >= unusual[i].first && code <= unusual[i].last)
            return unusual[i].columns;
    return code == '\t' ? TAB_WIDTH : 1;
}

static size_t characters_between(const char *start, const char *end)
{
    size_t count = 0;
    for (; start < end; count++)
        next_character(&start);
    return count;
}

static void print_excerpt(Context *context, FILE *stream, Span span, size_t line, const char *at)
{
    const Source *source = source_at(context, span.start);
    const char *start = source->text + (span.start - source->start), *end = start + span.length;
    Buffer text = {.arena = context->arena}, marks = {.arena = context->arena};
    size_t before = characters_between(at, start);
    if (before > CHARACTERS_BEFORE) {
        for (; before > CHARACTERS_BEFORE; before--)
            next_character(&at);
        put(&text, "...");
        put(&marks, "   ");
    }
    bool marked = false;
    for (size_t left = before + CHARACTERS_AFTER; left && *at && *at != '\n' && *at != '\r'; left--) {
        const char *character = at;
        uint32_t code = next_character(&at);
        int columns = columns_taken(code);
        if (code < ' ' || (code >= 0x7F && code < 0xA0))
            putf(&text, "%*s", columns, code == '\t' ? "" : "?");
        else
            put_bytes(&text, character, (size_t)(at - character));
        for (; columns && character < end; columns--) {
            put(&marks, character < start ? " " : marked ? "~" : "^");
            marked = character >= start;
        }
    }
    fprintf(stream, "%5zu | %s%s\n      | %s%s\n", line, buffer_text(&text),
            *at && *at != '\n' && *at != '\r' ? "..." : "", buffer_text(&marks), marked ? "" : "^");
}

static void print_message(Context *context, FILE *stream, const Message *message, bool colour)
{
    const char *line_start = NULL;
    size_t line = 0;
    if (message->span.start) {
        const Source *source = source_at(context, message->span.start);
        line = line_at(context, message->span.start);
        line_start = source->text + source->line_starts.at[line - 1];
        fprintf(stream, "%s:%zu:%zu: ", source->path, line,
                characters_between(line_start, source->text + (message->span.start - source->start)) + 1);
    } else {
        fputs(message->severity >= SEVERITY_NOTE ? "      = " : "statc: ", stream);
    }
    fprintf(stream, "%s%s:%s %s\n", colour ? severities[message->severity].colour : "",
            severities[message->severity].word, colour ? "\033[0m" : "", message->text);
    if (line_start)
        print_excerpt(context, stream, message->span, line, line_start);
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
    if (context->messages.count)
        qsort(context->messages.at, context->messages.count, sizeof(Message *), by_place);
    EACH (Message *, problem, context->messages)
        for (const Message *message = *problem; message; message = message->detail)
            print_message(context, stream, message, colour);
    if (context->hidden_count)
        fprintf(stream, "statc: %zu more problems are not shown\n", context->hidden_count);
}

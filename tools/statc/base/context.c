#include "base/context.h"

/* Past this many, problems are only counted: nobody reads on, and a broken file stays cheap. */
enum { MOST_MESSAGES = 200, QUOTED_CHARACTERS = 48 };

Source *add_source(Context *context, const char *path, const char *text, size_t length)
{
    const Source *last = context->sources.count ? context->sources.at[context->sources.count - 1] : NULL;
    Source *source = NEW(context->arena, Source);
    *source = (Source){.path = path, .text = text, .length = length};
    source->start = last ? last->start + (Place)last->length + 1 : 1;
    PUSH(context->arena, context->sources, source);
    return source;
}

Source *source_at(const Context *context, Place place)
{
    size_t low = 0, high = context->sources.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(context->sources.at[middle]->start <= place ? &low : &high) = middle;
    }
    return context->sources.at[low];
}

size_t line_at(Context *context, Place place)
{
    Source *source = source_at(context, place);
    if (!source->line_starts.count) {
        PUSH(context->arena, source->line_starts, 0);
        for (uint32_t i = 0; i < source->length; i++)
            if (source->text[i] == '\n' || (source->text[i] == '\r' && source->text[i + 1] != '\n'))
                PUSH(context->arena, source->line_starts, i + 1);
    }
    size_t low = 0, high = source->line_starts.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(source->line_starts.at[middle] <= place - source->start ? &low : &high) = middle;
    }
    return low + 1;
}

Span span_within(const Context *context, Cell cell, const char *start, const char *end)
{
    if (!cell.span.start)
        return NOWHERE;
    const Source *source = source_at(context, cell.span.start);
    const char *written = source->text + (cell.span.start - source->start), *first = written;
    if (!cell.text[0] || cell.span.length == strlen(cell.text))
        return (Span){cell.span.start + (Place)(start - cell.text), (uint32_t)(end - start)};
    /* Each escape is one byte longer in the source than in the cell. */
    const char *written_end = written + cell.span.length;
    for (const char *at = cell.text; at < end && written < written_end; at++) {
        if (at == start)
            first = written;
        written += *written != *at || (*at == '"' && written[1] == '"') ? 2 : 1;
    }
    return span_in(source, start == end ? written : first, written);
}

static Message *new_message(Context *context, Severity severity, Span span, const char *text)
{
    Message *message = NEW(context->arena, Message);
    *message = (Message){severity, span, text, context->messages.count, NULL};
    return message;
}

/* Warnings may not use up the room that errors need. */
static bool will_show(Context *context, Severity severity, Span span)
{
    size_t *count = severity == SEVERITY_ERROR ? &context->error_count : &context->warning_count;
    context->latest = NULL;
    ++*count;
    EACH (Message *, earlier, context->messages)
        if (span.start && (*earlier)->span.start == span.start && (*earlier)->span.length == span.length &&
            (*earlier)->severity == severity)
            return false;
    context->hidden_count += *count > MOST_MESSAGES;
    return *count <= MOST_MESSAGES;
}

static void add_problem(Context *context, Severity severity, Span span, const char *pattern,
                        va_list arguments) __attribute__((format(printf, 4, 0)));

static void add_problem(Context *context, Severity severity, Span span, const char *pattern,
                        va_list arguments)
{
    if (!will_show(context, severity, span))
        return;
    context->latest = new_message(context, severity, span, format_list(context->arena, pattern, arguments));
    PUSH(context->arena, context->messages, context->latest);
}

static void add_detail(Context *context, Severity severity, Span span, const char *text)
{
    context->latest->detail = new_message(context, severity, span, text);
    context->latest = context->latest->detail;
}

#define WITH_ARGUMENTS(statement)     \
    do {                              \
        va_list arguments;            \
        va_start(arguments, pattern); \
        statement;                    \
        va_end(arguments);            \
    } while (0)

void error_at(Context *context, Span span, const char *pattern, ...)
{
    WITH_ARGUMENTS(add_problem(context, SEVERITY_ERROR, span, pattern, arguments));
}

void warning_at(Context *context, Span span, const char *pattern, ...)
{
    WITH_ARGUMENTS(add_problem(context, SEVERITY_WARNING, span, pattern, arguments));
}

void io_error(Context *context, const char *pattern, ...)
{
    context->io_failed = true;
    WITH_ARGUMENTS(add_problem(context, SEVERITY_ERROR, NOWHERE, pattern, arguments));
}

void note_at(Context *context, Span span, const char *pattern, ...)
{
    if (context->latest)
        WITH_ARGUMENTS(
            add_detail(context, SEVERITY_NOTE, span, format_list(context->arena, pattern, arguments)));
}

void help(Context *context, const char *pattern, ...)
{
    if (context->latest)
        WITH_ARGUMENTS(
            add_detail(context, SEVERITY_HELP, NOWHERE, format_list(context->arena, pattern, arguments)));
}

bool help_nearest(Context *context, const Nearest *nearest)
{
    if (nearest->best)
        help(context, "did you mean %s?", quoted(context, nearest->best));
    return nearest->best != NULL;
}

const char *quoted(Context *context, const char *text)
{
    Buffer shown = {.arena = context->arena};
    put_char(&shown, '`');
    for (int count = 0; *text && count < QUOTED_CHARACTERS; count++) {
        const char *start = text;
        if (next_character(&text) < ' ')
            put_char(&shown, ' ');
        else
            put_bytes(&shown, start, (size_t)(text - start));
    }
    put(&shown, *text ? "...`" : "`");
    return buffer_text(&shown);
}

Status status_of(const Context *context)
{
    return context->io_failed ? STATUS_USAGE_OR_IO : context->error_count ? STATUS_BAD_TABLES : STATUS_OK;
}

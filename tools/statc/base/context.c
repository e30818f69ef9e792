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

size_t column_at(Context *context, Place place)
{
    const Source *source = source_at(context, place);
    size_t line = line_at(context, place), column = 1;
    const char *end = source->text + (place - source->start);
    for (const char *at = source->text + source->line_starts.at[line - 1]; at < end; column++)
        next_character(&at);
    return column;
}

static bool same_span(Span a, Span b)
{
    return a.start == b.start && a.length == b.length;
}

/* Each escape is one byte longer in the source than in the cell. */
static const char *advance(CellCursor *cursor, const char *to, const char *source_end)
{
    for (; cursor->in_text < to && cursor->in_source < source_end; cursor->in_text++) {
        const char *written = cursor->in_source;
        bool escape = *written != *cursor->in_text || (*written == '"' && written[1] == '"');
        cursor->in_source += escape && written + 1 < source_end ? 2 : 1;
    }
    return cursor->in_source;
}

Span span_within(Context *context, Cell cell, const char *start, const char *end)
{
    if (!cell.span.start)
        return NOWHERE;
    const Source *source = source_at(context, cell.span.start);
    const char *written = source->text + (cell.span.start - source->start);
    CellCursor *cursor = &context->cursor;
    if (cursor->cell.text != cell.text || !same_span(cursor->cell.span, cell.span) || cursor->in_text > start)
        *cursor = (CellCursor){cell, cell.span.length != strlen(cell.text), cell.text, written};
    if (!cursor->has_escapes)
        return (Span){cell.span.start + (Place)(start - cell.text), (uint32_t)(end - start)};
    const char *first = advance(cursor, start, written + cell.span.length);
    return span_in(source, first, advance(cursor, end, written + cell.span.length));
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
    size_t shown = 0;
    context->latest = NULL;
    ++*count;
    EACH (Message *, earlier, context->messages)
        if ((*earlier)->severity == severity) {
            if (span.start && same_span((*earlier)->span, span))
                return false;
            shown++;
        }
    context->hidden_count += shown == MOST_MESSAGES;
    return shown < MOST_MESSAGES;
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
        uint32_t code = next_character(&text);
        if (code == '\t' || code == '\n' || code == '\r')
            put_char(&shown, ' ');
        else
            put_bytes(&shown, start, (size_t)(text - start));
    }
    put(&shown, *text ? "...`" : "`");
    return buffer_text(&shown);
}

Status status_of(const Context *context)
{
    bool refused = context->error_count || (context->warnings_are_errors && context->warning_count);
    return context->io_failed ? STATUS_USAGE_OR_IO : refused ? STATUS_BAD_TABLES : STATUS_OK;
}

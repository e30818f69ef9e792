#include "emit/c_text.h"

const Storage *storage_for(Range range)
{
    static const Storage all[] = {
        {"uint8_t", {0, UINT8_MAX}, 1},         {"int8_t", {INT8_MIN, INT8_MAX}, 1},
        {"uint16_t", {0, UINT16_MAX}, 2},       {"int16_t", {INT16_MIN, INT16_MAX}, 2},
        {"uint32_t", {0, UINT32_MAX}, 4},       {"int32_t", {INT32_MIN, INT32_MAX}, 4},
        {"int64_t", {INT64_MIN, INT64_MAX}, 8},
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(all) && !within(range, all[i].range.low, all[i].range.high))
        i++;
    return &all[i];
}

/* cc65 warns of a constant that is long without saying so. */
void put_number(Buffer *out, int64_t value)
{
    if (value == INT64_MIN) {
        put(out, "INT64_MIN");
    } else if (value < -INT32_MAX || value > UINT32_MAX) {
        putf(out, "%sINT64_C(%s)", value < 0 ? "-" : "", wide_text(out->arena, wide_abs(value)));
    } else {
        put_integer(out, value);
        if (value < -INT16_MAX || value > INT16_MAX)
            put(out, value > INT32_MAX ? "UL" : "L");
    }
}

const char *number_text(Arena *arena, int64_t value)
{
    Buffer text = {.arena = arena};
    put_number(&text, value);
    return buffer_text(&text);
}

/* Controls, and the marks that would make an editor show the line in another order. */
static bool is_invisible(uint32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069) ||
           character == 0xFEFF;
}

static void put_escaped(Buffer *out, char byte)
{
    if (byte == '\n' || byte == '\t')
        put(out, byte == '\n' ? "\\n" : "\\t");
    else if (strchr("\\\"'?", byte))
        putf(out, "\\%c", byte);
    else
        putf(out, "\\%03o", (unsigned)(unsigned char)byte);
}

void put_string_literal(Buffer *out, const char *text)
{
    put_char(out, '"');
    for (const char *at = text; *at;) {
        const char *start = at;
        while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\\' && *at != '?')
            at++;
        put_bytes(out, start, (size_t)(at - start));
        if (!*at)
            break;
        start = at;
        uint32_t character = next_character(&at);
        /* Two question marks could start a trigraph. */
        if (character == '?' ? start == text || start[-1] != '?'
                             : character > '~' && !is_invisible(character))
            put_bytes(out, start, (size_t)(at - start));
        else
            while (start < at)
                put_escaped(out, *start++);
    }
    put_char(out, '"');
}

void put_char_literal(Buffer *out, char character)
{
    put_char(out, '\'');
    if (character >= ' ' && character <= '~' && character != '\'' && character != '\\')
        put_char(out, character);
    else if (character)
        put_escaped(out, character);
    else
        put(out, "\\0");
    put_char(out, '\'');
}

void put_comment(Buffer *out, const char *text)
{
    uint32_t previous = 0;
    put(out, "/* ");
    while (*text) {
        const char *start = text;
        while (*text >= ' ' && *text <= '~' && *text != '*' && *text != '/' && *text != '?')
            previous = (uint32_t)*text++;
        put_bytes(out, start, (size_t)(text - start));
        if (!*text)
            break;
        start = text;
        uint32_t character = next_character(&text);
        if ((previous == '*' && character == '/') || (previous == '/' && character == '*') ||
            (previous == '?' && character == '?'))
            put_char(out, ' ');
        if (is_invisible(character))
            put_char(out, ' ');
        else
            put_bytes(out, start, (size_t)(text - start));
        previous = character;
    }
    put(out, " */");
}

void put_pattern(Buffer *out, const char *pattern, const char *const *texts)
{
    for (const char *mark; (mark = strchr(pattern, '$')); pattern = mark + 2) {
        put_bytes(out, pattern, (size_t)(mark - pattern));
        put(out, texts[mark[1] - '0']);
    }
    put(out, pattern);
}

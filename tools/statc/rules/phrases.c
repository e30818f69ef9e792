#include "rules/phrases.h"

#include <ctype.h>

#define PHRASE_ENTRY(name, text) {#name, text},
static const struct {
    const char *name, *text;
} defaults[] = {PHRASES(PHRASE_ENTRY)};

const char *phrase_id(Arena *arena, Phrase phrase)
{
    char *id = copy_text(arena, defaults[phrase].name, strlen(defaults[phrase].name));
    for (char *letter = id; *letter; letter++)
        *letter = (char)tolower(*letter);
    return id;
}

const char *default_phrase(Phrase phrase)
{
    return defaults[phrase].text;
}

/* Which part a placeholder stands for, or NO_INDEX. Its length counts the braces. */
static Index find_placeholder(const char *original, const char *placeholder, size_t length)
{
    Index position = 0;
    for (const char *open = strchr(original, '{'); open; open = strchr(open + 1, '{'), position++)
        if (strncmp(open, placeholder, length) == 0)
            return position;
    return NO_INDEX;
}

static bool is_doubled_brace(const char *at)
{
    return (*at == '{' || *at == '}') && at[1] == *at;
}

const char *fill_phrase(const Phrases *phrases, Phrase phrase, const char *const *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!parts[i])
            return NULL;
    Buffer out = {.arena = phrases->arena};
    for (const char *at = phrases->texts[phrase]; *at && out.length <= MOST_TOOLTIP_BYTES;) {
        if (*at != '{' || is_doubled_brace(at)) {
            put_char(&out, *at);
            at += is_doubled_brace(at) ? 2 : 1;
            continue;
        }
        size_t length = strcspn(at, "}") + 1;
        Index part = find_placeholder(defaults[phrase].text, at, length);
        if (part < count)
            put_bytes(&out, parts[part], strnlen(parts[part], MOST_TOOLTIP_BYTES + 1));
        at += length;
    }
    return buffer_text(&out);
}

static void report_placeholder(Context *context, Span span, const char *written, const char *original)
{
    Nearest nearest = {.wanted = written};
    Strings names = {0};
    error_at(context, span, "this phrase has no placeholder %s", quoted(context, written));
    for (const char *open = strchr(original, '{'); open; open = strchr(open + 1, '{')) {
        const char *name = copy_text(context->arena, open, strcspn(open, "}") + 1);
        nearest_offer(&nearest, name);
        PUSH(context->arena, names, quoted(context, name));
    }
    if (!help_nearest(context, &nearest))
        help(context, "it has %s", names.count ? join(context->arena, &names, ", ", " and ") : "none");
}

static void check_text(Context *context, Cell text, const char *original)
{
    if (strlen(text.text) > MOST_TOOLTIP_BYTES) {
        error_at(context, text.span, "this passes a tooltip's limit of %d bytes", MOST_TOOLTIP_BYTES);
        return;
    }
    for (const char *at = text.text; *at; at += is_doubled_brace(at) ? 2 : 1) {
        if (*at != '{' || is_doubled_brace(at))
            continue;
        size_t length = strcspn(at + 1, "{}") + 2;
        if (at[length - 1] != '}') {
            error_at(context, span_within(context, text, at, at + 1), "this `{` is never closed");
            help(context, "`{{` gives a brace");
            return;
        }
        if (find_placeholder(original, at, length) == NO_INDEX)
            report_placeholder(context, span_within(context, text, at, at + length),
                               copy_text(context->arena, at, length), original);
        at += length - 1;
    }
}

Phrases *read_phrases(Context *context, const Rules *rules)
{
    Arena *arena = context->arena;
    const Table *table = rule_table(rules, ROLE_PHRASES);
    bool functions_known = !context->error_count;
    Phrases *phrases = NEW(arena, Phrases);
    Strings ids = {0};
    NameMap by_id = {0};
    phrases->arena = arena;
    phrases->calls = NEW_ARRAY(arena, const char *, rules->game_functions.count);
    for (Phrase phrase = 0; phrase < PHRASE_COUNT; phrase++) {
        phrases->texts[phrase] = defaults[phrase].text;
        PUSH(arena, ids, phrase_id(arena, phrase));
    }
    EACH (const GameFunction, function, rules->game_functions)
        PUSH(arena, ids, format(arena, "call_%s", function->name.text));
    for (Index i = 0; i < ids.count; i++)
        name_map_add(arena, &by_id, ids.at[i], i);

    for (Index row = 0; !table->broken && row < table->row_count; row++) {
        const char *id = row_label(arena, table, row);
        Index found = name_map_find(&by_id, id);
        Cell text = optional_cell(table, "text", row);
        text.text = text.text ? text.text : "";
        if (found != NO_INDEX) {
            check_text(context, text, defaults[found < PHRASE_COUNT ? found : PHRASE_CALL].text);
            *(found < PHRASE_COUNT ? &phrases->texts[found] : &phrases->calls[found - PHRASE_COUNT]) =
                text.text;
        } else if (functions_known || !starts_with(id, "call_")) {
            Nearest nearest = {.wanted = id};
            error_at(context, row_span(table, row), "there is no phrase %s", quoted(context, id));
            for (size_t i = 0; context->latest && i < ids.count; i++)
                nearest_offer(&nearest, ids.at[i]);
            if (!help_nearest(context, &nearest))
                help(context, "docs/tooltips.md lists the phrases");
        }
    }
    return phrases;
}

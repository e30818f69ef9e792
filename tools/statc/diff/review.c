/* Puts a review together, and prints it as text or Markdown. */
#include "diff/review.h"

#include "base/width.h"

/* Nothing is markup inside a code span, which ends at a run of as many backticks as opened it. */
static const char *code_span(Arena *arena, const char *text)
{
    Buffer fence = {.arena = arena};
    size_t longest = 0;
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        longest = strspn(at, "`") > longest ? strspn(at, "`") : longest;
    while (fence.length <= longest)
        put_char(&fence, '`');
    const char *gap = longest || !*text || (*text == ' ' && text[strspn(text, " ")]) ? " " : "",
               *ticks = buffer_text(&fence);
    return format(arena, "%s%s%s%s%s", ticks, gap, text, gap, ticks);
}

const char *shown(const Review *review, const char *text)
{
    text = on_one_line(review->arena, text);
    return review->markdown ? code_span(review->arena, text) : text;
}

const char *shown_prose(const Review *review, const char *text)
{
    return shown(review, review->markdown && *text ? text : format(review->arena, "\"%s\"", text));
}

const char *shown_key(const Review *review, const Table *table, const char *key)
{
    return shown(review, table->key.count > 1 ? format(review->arena, "[%s]", key) : key);
}

const char *listed(const Review *review, const Strings *first, size_t count)
{
    const char *start = join(review->arena, first, ", ", ", ");
    return count > first->count ? format(review->arena, "%s and %zu more", start, count - first->count)
                                : start;
}

Section *table_section(Review *review, const char *table)
{
    Index known = name_map_add(review->arena, &review->tables_by_name, table, (Index)review->tables.count);
    if (known != NO_INDEX)
        return review->tables.at[known];
    Section *section = NEW(review->arena, Section);
    section->title = shown(review, table);
    PUSH(review->arena, review->tables, section);
    return section;
}

void add_line(const Review *review, Section *section, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    section->lines.arena = review->arena;
    put(&section->lines, review->markdown ? "- " : "  ");
    put(&section->lines, format_list(review->arena, pattern, arguments));
    put_char(&section->lines, '\n');
    va_end(arguments);
}

Review review_change(Context *context, const Program *old, const Program *newer, bool markdown)
{
    Review review = {.context = context,
                     .arena = context->arena,
                     .program = {old, newer},
                     .pairs = pair_packs(context, old->rules, newer->rules),
                     .markdown = markdown,
                     .breaking.title = markdown ? "\xE2\x9A\xA0 Breaking" : "BREAKING",
                     .schema.title = "Schema",
                     .tooltips.title = "Tooltips",
                     .types.title = "Types"};
    review_ids(&review);
    EACH (const TablePair, pair, review.pairs.tables)
        review_rows(&review, pair);
    review_consequences(&review);
    return review;
}

static void print_section(const Review *review, Section *section, size_t *printed, FILE *stream)
{
    if (!section->lines.length)
        return;
    fprintf(stream, review->markdown ? "%s### %s\n\n" : "%s%s\n", (*printed)++ ? "\n" : "", section->title);
    fputs(buffer_text(&section->lines), stream);
}

void print_review(Review *review, FILE *stream)
{
    Section *last[] = {&review->schema, &review->tooltips, &review->types, &review->sizes};
    size_t printed = 0;
    print_section(review, &review->breaking, &printed, stream);
    EACH (Section *const, section, review->tables)
        print_section(review, *section, &printed, stream);
    for (size_t i = 0; i < COUNT_OF(last); i++)
        print_section(review, last[i], &printed, stream);
    if (!printed)
        fputs("Nothing changes for the game.\n", stream);
}

/* Gathers clauses into sentences, up to a tooltip's length. */
#include "rules/describe.h"

/* The Latin, Greek and Cyrillic letters whose capital is 32 below. A locale would make the output depend on
 * the machine. */
static const uint32_t small_letters[][2] = {{'a', 'z'},     {0xE0, 0xF6},   {0xF8, 0xFE},
                                            {0x3B1, 0x3C1}, {0x3C3, 0x3C9}, {0x430, 0x44F}};

static const char *capitalised(Arena *arena, const char *words)
{
    const char *rest = words;
    uint32_t first = next_character(&rest), capital = first - 32;
    /* The x of "x1.5" is a sign. */
    if (first == 'x' && *rest >= '0' && *rest <= '9')
        return words;
    for (size_t i = 0; i < COUNT_OF(small_letters); i++)
        if (first >= small_letters[i][0] && first <= small_letters[i][1])
            return first <= 'z' ? format(arena, "%c%s", (int)capital, rest)
                                : format(arena, "%c%c%s", (int)(0xC0 | capital >> 6),
                                         (int)(0x80 | (capital & 0x3F)), rest);
    return words;
}

static const char *with_sentence(const Describer *describer, const char *earlier, const char *words)
{
    if (!words || !*words)
        return earlier;
    const char *sentence = SAY(describer, PHRASE_SENTENCE, capitalised(describer->arena, words));
    return earlier ? SAY(describer, PHRASE_SENTENCES, earlier, sentence) : sentence;
}

/* Room is kept for saying that there is more. */
static void replace_if_it_fits(TooltipText *text, const char *finished, const char *open)
{
    const Describer *describer = text->describer;
    const char *longest =
        with_sentence(describer, with_sentence(describer, finished, open), word(describer, PHRASE_CUT_SHORT));
    text->full = longest && strlen(longest) > MOST_TOOLTIP_BYTES;
    if (!text->full) {
        text->finished = finished;
        text->open = open;
    }
}

void add_sentence(TooltipText *text, const char *words)
{
    if (!text->full && *words)
        replace_if_it_fits(text, with_sentence(text->describer, text->finished, text->open), words);
}

void continue_sentence(TooltipText *text, const char *words)
{
    if (!text->full && *words)
        replace_if_it_fits(text, text->finished,
                           text->open ? SAY(text->describer, PHRASE_THEN, text->open, words) : words);
}

const char *finish_text(TooltipText *text)
{
    const char *all = with_sentence(text->describer, text->finished, text->open);
    if (text->full)
        all = with_sentence(text->describer, all, word(text->describer, PHRASE_CUT_SHORT));
    return all && strlen(all) <= MOST_TOOLTIP_BYTES ? all : "";
}

/* Prints the small functions through which the runtime reaches a pack's own code. */
#include "emit/emitter.h"

#include <ctype.h>

static bool is_word_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

static bool mentions(const char *body, const char *word)
{
    for (const char *at = body; (at = strstr(at, word)); at++)
        if ((at == body || (!is_word_character(at[-1]) && at[-1] != '.' && at[-1] != '>')) &&
            !is_word_character(at[strlen(word)]))
            return true;
    return false;
}

void put_plain_function(Emitter *emitter, const char *signature, const char *body, Buffer *out)
{
    putf(out, "\n%s\n{\n", signature);
    for (const char *end = strchr(signature, '('); (end = strpbrk(end + 1, ",)"));) {
        const char *start = end;
        while (is_word_character(start[-1]))
            start--;
        const char *parameter = copy_text(emitter->arena, start, (size_t)(end - start));
        if (!mentions(body, parameter))
            putf(out, "    (void)%s;\n", parameter);
    }
    putf(out, "%s}\n", body);
}

Switch switch_on(Emitter *emitter, Role role, const char *signature, const char *subject,
                 const char *otherwise)
{
    const Table *table = rule_table(emitter->rules, role);
    return (Switch){signature,
                    subject,
                    otherwise,
                    names_of(emitter, table)->ids.members,
                    NEW_ARRAY(emitter->arena, const char *, table->row_count),
                    table->row_count};
}

void put_switch(Emitter *emitter, const Switch *choice, Buffer *out)
{
    Arena *arena = emitter->arena;
    Buffer cases = {.arena = arena}, body = cases;
    NameMap firsts = {.exact = true};
    /* Cases with the same body share it. */
    Index *next = NEW_ARRAY(arena, Index, choice->count), *last = NEW_ARRAY(arena, Index, choice->count);
    Indexes groups = {0};
    for (Index i = 0; i < choice->count; i++) {
        if (!choice->bodies[i] || same_text(choice->bodies[i], choice->otherwise))
            continue;
        Index first = name_map_add(arena, &firsts, choice->bodies[i], i);
        if (first == NO_INDEX)
            PUSH(arena, groups, first = i);
        else
            next[last[first]] = i;
        last[first] = i;
    }
    EACH (const Index, first, groups) {
        for (Index i = *first; i != last[*first]; i = next[i])
            putf(&cases, "    case %s:\n", choice->labels[i]);
        const char *text = choice->bodies[*first];
        putf(&cases, "    case %s: %s%s\n", choice->labels[last[*first]], text,
             starts_with(text, "return") ? "" : " break;");
    }
    if (groups.count)
        putf(&body, "    switch (%s) {\n%s    default: %s\n    }\n", choice->subject, buffer_text(&cases),
             *choice->otherwise ? choice->otherwise : "break;");
    else if (*choice->otherwise)
        putf(&body, "    %s\n", choice->otherwise);
    put_plain_function(emitter, choice->signature, buffer_text(&body), out);
}

/* Refuses triggers that could set each other off without end. Only `apply` can: steps that a trigger runs
 * fire no `hurt`, `death` fires no `death`, and nothing but a tick fires `turn` or `expire`. */
#include "rules/checker.h"

/* Each link is a few frames of the game's stack. */
enum { LONGEST_CHAIN = 16 };

/* An effect whose `apply` steps are running, and the statement that applied it. */
typedef struct {
    Index effect;
    Span applied_at;
} Link;

typedef struct {
    Checker *checker;
    VECTOR(Link) path;
    int *chain; /* for each effect, the longest chain that starts with it; 0 until it is known */
} Search;

static const char *effect_name(const Search *search, Index effect)
{
    return row_label(search->checker->context->arena, search->checker->pack->with_role[ROLE_EFFECTS], effect);
}

static const char *chain_text(const Search *search, size_t start, Index last)
{
    Arena *arena = search->checker->context->arena;
    Strings names = {0};
    for (size_t i = start; i < search->path.count; i++)
        PUSH(arena, names, effect_name(search, search->path.at[i].effect));
    return path_text(arena, &names, effect_name(search, last));
}

static void report_loop(const Search *search, size_t start, Span applied_at)
{
    Context *context = search->checker->context;
    const Link *links = search->path.at;
    error_at(context, applied_at, "these `apply` steps could set each other off without end: %s",
             chain_text(search, start, links[start].effect));
    for (size_t i = start + 1; i < search->path.count && i <= start + MOST_ALIKE_SHOWN; i++)
        note_at(context, links[i].applied_at, "`%s` applies `%s` here",
                effect_name(search, links[i - 1].effect), effect_name(search, links[i].effect));
    help(context, "run one of them on `turn` or `expire` instead");
}

static int chain_from(Search *search, Index effect, Span applied_at);

static int chain_through(Search *search, const Statement *statement)
{
    size_t count = statement->value->type.table->row_count;
    bool *possible = NEW_ARRAY(search->checker->context->arena, bool, count);
    int longest = 0;
    mark_possible_rows(statement->value, possible);
    for (Index effect = 0; effect < count; effect++) {
        int chain = possible[effect] ? chain_from(search, effect, statement->span) : 0;
        longest = chain > longest ? chain : longest;
    }
    return longest;
}

static int chain_from(Search *search, Index effect, Span applied_at)
{
    Context *context = search->checker->context;
    const Script *script = find_script(search->checker->rules, ROLE_EFFECTS, effect, ON_APPLY);
    if (!script)
        return 0;
    for (size_t i = 0; i < search->path.count; i++)
        if (search->path.at[i].effect == effect) {
            report_loop(search, i, applied_at);
            return 0;
        }
    if (search->path.count + (size_t)(search->chain[effect] ? search->chain[effect] : 1) > LONGEST_CHAIN) {
        error_at(context, applied_at, "this passes the limit of %d triggers in a chain: %s", LONGEST_CHAIN,
                 chain_text(search, 0, effect));
        return 0;
    }
    if (search->chain[effect])
        return search->chain[effect];
    int longest = 0;
    PUSH(context->arena, search->path, (Link){effect, applied_at});
    EACH (const Step, step, script->steps)
        EACH (const Statement, statement, step->statements) {
            int chain = statement->kind == DO_APPLY ? chain_through(search, statement) : 0;
            longest = chain > longest ? chain : longest;
        }
    search->path.count--;
    return search->chain[effect] = longest + 1;
}

void check_trigger_loops(Checker *checker)
{
    size_t count = checker->pack->with_role[ROLE_EFFECTS]->row_count;
    Search search = {.checker = checker, .chain = NEW_ARRAY(checker->context->arena, int, count)};
    for (Index effect = 0; effect < count; effect++)
        chain_from(&search, effect, NOWHERE);
}

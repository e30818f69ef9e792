/* Puts expressions and steps into words. Whatever gives NULL found no plain way to say it. */
#ifndef STATC_DESCRIBE_H
#define STATC_DESCRIBE_H

#include "rules/phrases.h"

/* A list of what something depends on names this many things. */
enum { MOST_INPUTS_NAMED = 7 };

typedef struct Binding Binding;
struct Binding {
    const Variable *variable;
    Expr *value;
    const Binding *next;
};

typedef struct {
    Arena *arena;
    const Rules *rules;
    const Phrases *phrases;
    Trigger on; /* of the steps at hand; ON_USE where there are none */
} Describer;

#define SAY(describer, phrase, ...)                                               \
    fill_phrase((describer)->phrases, phrase, (const char *const[]){__VA_ARGS__}, \
                COUNT_OF(((const char *const[]){__VA_ARGS__})))

static inline const char *word(const Describer *describer, Phrase phrase)
{
    return fill_phrase(describer->phrases, phrase, NULL, 0);
}

/* simplify.c: a tree of bounded size, with calls and bound variables written out and constants folded. What
 * is too big becomes an EXPR_CALL with no formula, whose parts are what it depends on. All the functions
 * below take such trees. */
Expr *simplify(const Describer *describer, const Expr *expr, const Binding *bindings);

/* Whether it is one thing that a player can be told the name of, such as a stat. */
bool is_input(const Expr *expr);

/* Adds what a tree depends on, chance aside. Stops one past MOST_INPUTS_NAMED. */
void collect_inputs(Arena *arena, const Expr *expr, Exprs *inputs);

typedef struct {
    Fraction low, high;
} Bounds;

/* True if it is made of numbers and dice alone. Both bounds can then come up. */
bool find_bounds(const Expr *expr, Bounds *bounds);

/* describe_values.c */
const char *spaced(Arena *arena, const char *key);
const char *member_words(const Describer *describer, ValueType type, Index member);
const char *rule_name(const Describer *describer, Role role, Index row);
const char *list_words(const Describer *describer, const Strings *parts, Phrase last);
bool is_self(const Expr *creature);
const char *creature_words(const Describer *describer, const Expr *creature);

/* Says `of_you`, or for another creature the phrase after it. */
const char *say_about(const Describer *describer, const Expr *creature, Phrase of_you, const char *thing);

/* "Strength" or "weapon state", with no owner. */
const char *part_name(const Describer *describer, const Expr *part);
const char *percent_words(const Describer *describer, Fraction share);
const char *bounds_words(const Describer *describer, Bounds bounds);

/* The label that a stat or a meter has for a constant. */
const char *label_words(const Describer *describer, const Expr *part, const Expr *value);
const char *value_words(const Describer *describer, const Expr *expr);

/* Never NULL. */
const char *inputs_words(const Describer *describer, const Expr *expr);

/* Splits `x * 3` or `x / 2` into x and its factor. Anything else has the factor 1. */
const Expr *without_factor(const Expr *expr, Fraction *factor);

/* describe_conditions.c */
const char *condition_words(const Describer *describer, const Expr *condition, bool holds);

/* Takes each `not` off a condition, turning `holds` round. */
const Expr *without_not(const Expr *condition, bool *holds);

/* The percentage, if this is a `chance` of a constant. */
const char *chance_percent(const Describer *describer, const Expr *chance, bool holds);

/* "25% chance", "a chance based on your Luck". Never NULL. */
const char *odds_words(const Describer *describer, const Expr *chance);

/* Never NULL. */
const char *under_condition(const Describer *describer, const Expr *condition, const char *steps);

/* tooltip_text.c: a tooltip as it grows. What does not fit is left out whole, with all that follows it. */
typedef struct {
    const Describer *describer;
    const char *finished, *open; /* the sentences so far, and one that can still grow; NULL if none */
    bool full;
} TooltipText;

void add_sentence(TooltipText *text, const char *words);
void continue_sentence(TooltipText *text, const char *words);
const char *finish_text(TooltipText *text);

/* describe_steps.c */
const char *turns_words(const Describer *describer, int64_t turns);
void describe_script(TooltipText *text, const Script *script);

#endif

/* Every piece of a tooltip's wording. The pack's `phrases` table can replace any of them. */
#ifndef STATC_PHRASES_H
#define STATC_PHRASES_H

#include "rules/rules.h"

/* A phrase's id is its name in lower case. It is given its parts in the order of the placeholders here.
 * Where one is about "you", the next says the same of someone else. */
#define PHRASES(X)                                                 \
    X(SENTENCE, "{text}.")                                         \
    X(SENTENCES, "{first} {second}")                               \
    X(THEN, "{first}; {second}")                                   \
    X(COMMA, "{first}, {second}")                                  \
    X(AND, "{first} and {second}")                                 \
    X(OR, "{first} or {second}")                                   \
    X(BRACKETS, "({text})")                                        \
    X(CUT_SHORT, "and more")                                       \
    X(TARGET, "the target")                                        \
    X(ATTACKER, "the attacker")                                    \
    X(YOU, "you")                                                  \
    X(YOUR, "your {thing}")                                        \
    X(THEIR, "{who}'s {thing}")                                    \
    X(THE, "the {thing}")                                          \
    X(BASE, "base {stat}")                                         \
    X(RAW, "raw {stat}")                                           \
    X(KIND, "kind")                                                \
    X(GEAR, "gear")                                                \
    X(STATE, "{slot} state")                                       \
    X(STACKS_OF, "number of {effect} stacks")                      \
    X(DAMAGE, "damage")                                            \
    X(DAMAGE_TAKEN, "the damage taken")                            \
    X(CHANCE, "the dice")                                          \
    X(OTHER_THINGS, "other things")                                \
    X(NONE, "none")                                                \
    X(RANGE, "{low}-{high}")                                       \
    X(SIGNED_RANGE, "{low} to {high}")                             \
    X(ROLL, "a roll of {dice}")                                    \
    X(PERCENT, "{number}%")                                        \
    X(PLUS, "{first} plus {second}")                               \
    X(MINUS, "{first} minus {second}")                             \
    X(TIMES, "{first} times {second}")                             \
    X(DIVIDED, "{first} divided by {second}")                      \
    X(HALF, "half of {amount}")                                    \
    X(SHARE, "{share} of {amount}")                                \
    X(NO_LESS, "{amount} (at least {low})")                        \
    X(NO_MORE, "{amount} (at most {high})")                        \
    X(WITHIN, "{amount} (from {low} to {high})")                   \
    X(ROUNDED_DOWN, "{amount} (rounded down)")                     \
    X(ROUNDED_UP, "{amount} (rounded up)")                         \
    X(ROUNDED, "{amount} (rounded)")                               \
    X(QUANTITY, "{amount} {thing}")                                \
    X(QUANTITY_EQUAL, "{thing} equal to {amount}")                 \
    X(QUANTITY_VAGUE, "{thing} based on {inputs}")                 \
    X(VALUE_VAGUE, "a value based on {inputs}")                    \
    X(EFFECT_VAGUE, "an effect based on {inputs}")                 \
    X(ONE_TURN, "1 turn")                                          \
    X(TURNS, "{number} turns")                                     \
    X(SOME_TURNS, "a number of turns")                             \
    X(BELOW, "{first} is below {second}")                          \
    X(AT_MOST, "{first} is at most {second}")                      \
    X(ABOVE, "{first} is above {second}")                          \
    X(AT_LEAST, "{first} is at least {second}")                    \
    X(IS, "{first} is {second}")                                   \
    X(IS_NOT, "{first} is not {second}")                           \
    X(YES, "{thing} holds")                                        \
    X(NO, "{thing} does not hold")                                 \
    X(AMONG, "{member} is among {set}")                            \
    X(NOT_AMONG, "{member} is not among {set}")                    \
    X(YOU_ARE, "you count as {trait}")                             \
    X(THEY_ARE, "{who} counts as {trait}")                         \
    X(YOU_ARE_NOT, "you do not count as {trait}")                  \
    X(THEY_ARE_NOT, "{who} does not count as {trait}")             \
    X(YOU_HAVE, "you have {effect}")                               \
    X(THEY_HAVE, "{who} has {effect}")                             \
    X(YOU_LACK, "you do not have {effect}")                        \
    X(THEY_LACK, "{who} does not have {effect}")                   \
    X(YOU_WEAR, "you have {item} equipped")                        \
    X(THEY_WEAR, "{who} has {item} equipped")                      \
    X(YOU_DO_NOT_WEAR, "you do not have {item} equipped")          \
    X(THEY_DO_NOT_WEAR, "{who} does not have {item} equipped")     \
    X(IS_YOU, "{who} is you")                                      \
    X(IS_NOT_YOU, "{who} is not you")                              \
    X(ODDS, "{percent} chance")                                    \
    X(ODDS_EQUAL, "a percent chance equal to {amount}")            \
    X(ODDS_VAGUE, "a chance based on {inputs}")                    \
    X(LUCKY, "a roll succeeds ({odds})")                           \
    X(UNLUCKY, "a roll fails ({odds})")                            \
    X(IF, "if {condition}, {steps}")                               \
    X(IF_CHANCE, "{percent} chance: {steps}")                      \
    X(IF_ODDS, "with {odds}, {steps}")                             \
    X(IF_VAGUE, "in some cases, depending on {inputs}, {steps}")   \
    X(EITHER, "{first} if {condition}, or else {second}")          \
    X(OTHERWISE, "otherwise, {steps}")                             \
    X(HIT_CHANCE, "{percent} chance to hit")                       \
    X(HIT_ODDS, "hits with {odds}")                                \
    X(ON_HIT, "on a hit: {steps}")                                 \
    X(MISSES, "misses")                                            \
    X(OUTCOME, "the outcome is {outcome}")                         \
    X(STOPS, "nothing more happens")                               \
    X(LET, "the {name} is {value}")                                \
    X(LET_VAGUE, "the {name} depends on {inputs}")                 \
    X(LET_WHETHER, "the {name} holds if {condition}")              \
    X(DEALS, "deals {quantity}")                                   \
    X(COSTS, "costs {quantity}")                                   \
    X(YOU_LOSE, "you lose {quantity}")                             \
    X(THEY_LOSE, "{who} loses {quantity}")                         \
    X(YOU_GAIN, "you gain {quantity}")                             \
    X(THEY_GAIN, "{who} gains {quantity}")                         \
    X(YOU_RECOVER, "you recover {quantity}")                       \
    X(THEY_RECOVER, "{who} recovers {quantity}")                   \
    X(BECOMES, "{thing} becomes {value}")                          \
    X(YOU_GET_EFFECT, "gives you {effect}")                        \
    X(THEY_GET_EFFECT, "gives {who} {effect}")                     \
    X(FOR_TURNS, "{applies} for {turns}")                          \
    X(REMOVES, "removes {effect} from {who}")                      \
    X(CALL, "has a special effect")                                \
    X(ON_EACH, "for each target: {steps}")                         \
    X(ON_TURN, "each turn: {steps}")                               \
    X(ON_APPLY, "when applied: {steps}")                           \
    X(ON_EXPIRE, "when it runs out: {steps}")                      \
    X(ON_HURT, "when hurt: {steps}")                               \
    X(ON_DEATH, "on death: {steps}")                               \
    X(ON_EQUIP, "when equipped: {steps}")                          \
    X(ON_UNEQUIP, "when taken off: {steps}")                       \
    X(REQUIRES, "requires {quantity}")                             \
    X(ONLY_IF, "usable only if {condition}")                       \
    X(ONLY_IF_VAGUE, "whether it can be used depends on {inputs}") \
    X(NEVER_USABLE, "cannot be used")                              \
    X(COOLDOWN, "cooldown: {turns}")                               \
    X(PROPERTY, "{column}: {value}")                               \
    X(MOD, "{amount} {stat}")                                      \
    X(MOD_TIMES, "x{factor} {stat}")                               \
    X(PER_STACK, "{mods} per stack")                               \
    X(WHILE, "{mods} while {condition}")                           \
    X(WHILE_VAGUE, "{mods} at times, depending on {inputs}")       \
    X(IMMUNE, "grants immunity to {effects}")                      \
    X(CANCELS, "cancels {effects}")                                \
    X(UNIQUE, "only one can be equipped")                          \
    X(LASTS, "lasts {turns}")                                      \
    X(LASTS_BY_DEFAULT, "lasts {turns} by default")                \
    X(LASTS_UNTIL_REMOVED, "lasts until removed")                  \
    X(STACKS, "stacks up to {number} times")                       \
    X(EXTENDS, "applying it again adds to its duration")           \
    X(IGNORES, "cannot be renewed while it lasts")

#define PHRASE_ID(name, text) PHRASE_##name,
typedef enum { PHRASES(PHRASE_ID) PHRASE_COUNT } Phrase;

/* A tooltip is read at a glance, and sits in ROM. */
enum { MOST_TOOLTIP_BYTES = 1000 };

typedef struct {
    Arena *arena;
    const char *texts[PHRASE_COUNT];
    const char **calls; /* for each game function, its own wording or NULL */
} Phrases;

/* Checks the `phrases` table, and gives the wording that results. */
Phrases *read_phrases(Context *context, const Rules *rules);

const char *phrase_id(Arena *arena, Phrase phrase);
const char *default_phrase(Phrase phrase);

/* NULL if a part is NULL, which stands for something that could not be put into words. A result that is too
 * long for a tooltip is cut off just past that length, so it still does not fit. */
const char *fill_phrase(const Phrases *phrases, Phrase phrase, const char *const *parts, size_t count);

#endif

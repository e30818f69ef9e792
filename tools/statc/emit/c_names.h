/* Turns users' names into C names. A name that is taken gets `_` after it until it is free. */
#ifndef STATC_C_NAMES_H
#define STATC_C_NAMES_H

#include "base/name.h"

typedef struct Namespace Namespace;
struct Namespace {
    Arena *arena;
    NameMap taken;
    const Namespace *outer;
};

/* What no name may be: the keywords of C and C++, and the macros of the standard headers. */
const Namespace *keywords(Arena *arena);

/* What a name at file scope may not be either: the rest of those headers, and the words that statc's own code
 * uses. */
Namespace file_scope(const Namespace *keywords);

/* The words of the runtime, which reads the arrays of the rule tables. */
bool is_runtime_word(const char *name);

Namespace namespace_in(const Namespace *outer);
bool is_taken(const Namespace *space, const char *name);

/* Takes a name that is already in lower or upper snake case. */
const char *claim(Namespace *space, const char *wish);

/* The same for a name of statc's own, which alone may start with `sc_`. */
const char *claim_own(Namespace *space, const char *wish);

/* A user's name as part of a C name: snake case, and `u00e9` for a character outside ASCII. */
const char *c_word(Arena *arena, const char *name);
const char *upper_case(Arena *arena, const char *word);
const char *lower_case(Arena *arena, const char *word);

#endif

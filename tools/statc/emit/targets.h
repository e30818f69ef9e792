/* How each target's C compiler lays out data. */
#ifndef STATC_TARGETS_H
#define STATC_TARGETS_H

#include "schema/model.h"

/* Which string literals take no room of their own. */
typedef enum { SHARES_NOTHING, SHARES_EQUALS, SHARES_ENDINGS } Sharing;

typedef struct {
    const char *name;
    uint8_t int_bytes, pointer_bytes, widest_alignment, text_alignment;
    Sharing sharing;
    bool is_gnu_c; /* so that SC_OWN_TEXT makes an array */
} Target;

/* NULL if there is none. `suggest_target` then adds help to the latest error. */
const Target *find_target(const char *name);
void suggest_target(Context *context, const char *name);

/* The one that the setting `target` names, or the default. */
const Target *pack_target(Context *context, const Pack *pack);

/* The room that an object takes. */
typedef struct {
    size_t bytes, alignment;
} Extent;

#define EMPTY_STRUCT ((Extent){0, 1})

Extent scalar_extent(const Target *target, size_t bytes);

/* Adds `count` members to a struct. Its padding at the end comes with `closed`. */
void extend(Extent *whole, Extent member, size_t count);
Extent closed(Extent whole);

#endif

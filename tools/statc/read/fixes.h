/* Rows of schema.tbl that would mend a problem. */
#ifndef STATC_FIXES_H
#define STATC_FIXES_H

#include "base/context.h"

typedef struct {
    const char *target, *setting; /* `enemies` and `ragged|yes` */
    const Message *cause;         /* NULL if the problem was only counted */
} Fix;

typedef VECTOR(Fix) Fixes;

/* Adds to the latest problem: "<purpose>, add to schema.tbl: `<target>|<setting>`". */
void help_setting(Context *context, const char *purpose, const char *target, const char *setting);

/* Keeps a row for `statc infer`, which takes it unasked. So it must lose no cell. */
void keep_fix(Context *context, Fixes *fixes, const char *target, const char *setting);

/* Does both. */
void offer_fix(Context *context, Fixes *fixes, const char *purpose, const char *target, const char *setting);

#endif

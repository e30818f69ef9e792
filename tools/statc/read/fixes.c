#include "read/fixes.h"

void help_setting(Context *context, const char *purpose, const char *target, const char *setting)
{
    if (target)
        help(context, "%s%s add to schema.tbl: `%s|%s`", purpose, ends_with(purpose, " or") ? "" : ",",
             target, setting);
}

void keep_fix(Context *context, Fixes *fixes, const char *target, const char *setting)
{
    const Message *cause = context->latest ? context->messages.at[context->messages.count - 1] : NULL;
    if (target)
        PUSH(context->arena, *fixes, (Fix){target, setting, cause});
}

void offer_fix(Context *context, Fixes *fixes, const char *purpose, const char *target, const char *setting)
{
    help_setting(context, purpose, target, setting);
    keep_fix(context, fixes, target, setting);
}

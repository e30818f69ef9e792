#include "emit/targets.h"

#include "schema/settings.h"

/* The first is the default. */
static const Target targets[] = {
    {"cortex-m0", 4, 4, 8, 1, SHARES_ENDINGS, true}, {"gba", 4, 4, 8, 1, SHARES_ENDINGS, true},
    {"rv32i", 4, 4, 8, 4, SHARES_ENDINGS, true},     {"m68k", 4, 4, 2, 1, SHARES_ENDINGS, true},
    {"x86-64", 4, 8, 8, 1, SHARES_ENDINGS, true},    {"avr", 2, 2, 1, 1, SHARES_NOTHING, true},
    {"z80", 2, 2, 1, 1, SHARES_EQUALS, false},       {"gameboy", 2, 2, 1, 1, SHARES_EQUALS, false},
    {"6502", 2, 2, 1, 1, SHARES_ENDINGS, false},
};

const Target *find_target(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (same_name(targets[i].name, name))
            return &targets[i];
    return NULL;
}

void suggest_target(Context *context, const char *name)
{
    Nearest nearest = {.wanted = name};
    Strings all = {0};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        nearest_offer(&nearest, targets[i].name);
        PUSH(context->arena, all, targets[i].name);
    }
    if (!help_nearest(context, &nearest))
        help(context, "the targets are %s", join(context->arena, &all, ", ", " and "));
}

const Target *pack_target(Context *context, const Pack *pack)
{
    Cell name = pack_setting(context, pack->settings, SETTING_TARGET);
    const Target *target = name.text ? find_target(name.text) : targets;
    if (target)
        return target;
    error_at(context, name.span, "there is no target %s", quoted(context, name.text));
    suggest_target(context, name.text);
    return targets;
}

Extent scalar_extent(const Target *target, size_t bytes)
{
    return (Extent){bytes, bytes < target->widest_alignment ? bytes : target->widest_alignment};
}

void extend(Extent *whole, Extent member, size_t count)
{
    whole->bytes = closed((Extent){whole->bytes, member.alignment}).bytes + member.bytes * count;
    whole->alignment = member.alignment > whole->alignment ? member.alignment : whole->alignment;
}

Extent closed(Extent whole)
{
    return (Extent){(whole.bytes + whole.alignment - 1) / whole.alignment * whole.alignment, whole.alignment};
}

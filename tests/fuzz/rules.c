/* Fuzzes formulas and steps, through to the emitted C, inside a rule set that gives them names to use. */
#include "compile.h"

#include "base/text.h"

#include <stdlib.h>

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/* Changing bytes seldom gives a formula that reaches the later stages, so some inputs come from this grammar.
 * `@n` is any of the `~`-separated forms of n. The first form of each ends the recursion. */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long rules take several lines */
static const char *const grammar[] = {
    ['p'] = "--- steps.tbl\n# owner|on|if|do\n@s~--- formulas.tbl\n# id|params|formula\n"
            "exposure|target, element:optional elements|1\nhit_chance|distance:0..100|1\nodds|move:moves|1\n"
            "f|self, target, move:moves, x:@t|@v\n",
    ['s'] = "cast|use|-|let x = @x; @d\n~cast|each|-|let x = @x\ncast|each|@c|@d; @d\n~"
            "@o|hurt|-|let x = amount; let move = moves.ember; @d\n",
    ['x'] = "1d6~-3..3~@w.@f~@w.@f / 3~@k",
    ['o'] = "sword~fists~rage~haste",
    ['d'] =
        "stop~@w.hp @a @n~@w.mana @a @n + @r~@w.xp @a @n~@w.ring.state @a @n~apply @w @e~apply @w @e for @n~"
        "remove @w @e~call f(@w, @n, @i)~stop @m~let y = @r; @w.agility @a y * @n",
    ['a'] = "-=~+=~=",
    ['r'] = "2d6~-3..3~roll(@i.damage)~chance(@n / @k)~if(chance(0.5), @r, @n)",
    ['t'] = "0..9~-9..9~bool~-0.5..2.25~0..65535~-2147483647..2147483647~3..3",
    ['v'] = "@n~@n~floor(@n)~@c~@i~@l~@e",
    ['n'] =
        "x~@k~@k~@w.@f~@w.@f~(@n + @n)~(@n - @n)~(@n * @n)~(@n / @k)~(@n / max(1, @n))~(@n / "
        "@n)~(-@n)~(@n^2)~(@n^-1)~"
        "if(@c, @n, @n)~if(x != 0, @n / x, @n)~min(@n, @n, @n)~max(@n, @n)~clamp(@n, @n, @n)~abs(@n)~mod(@n, "
        "@k)~"
        "isqrt(abs(@n))~floor(@n)~ceil(@n)~round(@n)~trunc(@n)~(@c)~raw(dodge)~base(@w.xp)~stacks(@w, @e)~"
        "@m.cost~@i.state~@w.kind.gold~levels[floor(@n)].xp~lookup(levels.xp, @n).level~efficacy[@l, "
        "@l].factor~"
        "hit_chance(@n)~exposure(@w, @l)",
    ['k'] = "1~0~2~3~-7~100~256~0.5~12.5%~32767~2147483647",
    ['f'] = "hp~strength~agility~dodge~level~turn~max_fury",
    ['c'] = "x~@n < @n~@n >= @k~@n == @n~@n != 0~(@c and @c)~(@c or @c)~(not @c)~wears(@w, @i)~@l in "
            "@w.kind.resists~"
            "@e in @i.immune~@i in @w.kind.gear~@i == @i~@l != none~@i.damage == none~@w == @w~@w.kind.mood "
            "== wild",
    ['w'] = "self~target",
    ['m'] = "move~moves.frost~if(@c, @m, @m)~if(@c, @m, none)",
    ['i'] = "@w.weapon~@w.ring~items.apple~slots.ring.default~if(@c, @i, @i)",
    ['l'] = "elements.fire~@i.element~@m.element",
    ['e'] = "effects.haste~effects.poison~@m.inflicts~if(@c, @e, @e)",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void expand(Buffer *out, char rule, int depth, unsigned *seed)
{
    const char *form = grammar[(int)rule];
    int count = 1;
    for (const char *next = form; depth > 0 && (next = strchr(next, '~')); next++)
        if (rand_r(seed) % ++count == 0)
            form = next + 1;
    for (; *form && *form != '~'; form++)
        if (*form == '@')
            expand(out, *++form, depth - 1, seed);
        else
            put_char(out, *form);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    if (rand_r(&seed) % 4)
        return LLVMFuzzerMutate(data, size, room);
    Arena arena = {0};
    Buffer pack = {.arena = &arena};
    expand(&pack, 'p', 4 + rand_r(&seed) % 5, &seed);
    size = pack.length < room ? pack.length : room;
    memcpy(data, buffer_text(&pack), size);
    arena_free(&arena);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    compile_input(data, size, SOURCE_FOLDER "/tests/fuzz/everything");
    return 0;
}

/* Reads one row under each layout, and from the array that a programmer would write. */
#include "mark.h"
#include "peers.h"
#include "shapes.h"

static volatile uint8_t wanted;
static volatile unsigned result;

#define READ(name, value, right)                     \
    MEASURE(name, 1, id = wanted; result = (value)); \
    expect(result == (right))
#define PLAIN_SUM ((unsigned)plain[id].hp + plain[id].atk + plain[id].dfn + plain[id].xp + plain[id].level)
#define READ_ONE(name, value) READ("One cell: " name, value, plain[wanted].xp)
#define READ_FIVE(name, value) READ("Five cells: " name, value, sum)

void play(void)
{
    uint8_t id = 101;
    unsigned sum = PLAIN_SUM;
    wanted = id;
    MEASURE_NOTHING();
    READ_ONE("plain array", plain[id].xp);
    READ_ONE("`rows`", row_xp(id));
    READ_ONE("`columns`", column_xp(id));
    READ_ONE("`packed`", packed_xp(id));
    READ_FIVE("plain array", PLAIN_SUM);
    READ_FIVE("`rows`", (unsigned)row_hp(id) + row_atk(id) + row_dfn(id) + row_xp(id) + row_level(id));
    READ_FIVE("`columns`",
              (unsigned)column_hp(id) + column_atk(id) + column_dfn(id) + column_xp(id) + column_level(id));
    READ_FIVE("`packed`",
              (unsigned)packed_hp(id) + packed_atk(id) + packed_dfn(id) + packed_xp(id) + packed_level(id));
}

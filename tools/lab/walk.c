#include "lab/walk.h"

/* A game's function may draw again and again until it likes the result. Adding up dice takes time by the
 * square of their highest sum. */
enum { MOST_FORKS = 1000, MOST_SUM = 2000 };

static Number ratio(const Walk *walk, uint32_t cases, uint32_t out_of)
{
    return walk->wants_fractions ? exactly(fraction(cases, out_of)) : roughly((double)cases / out_of);
}

static bool same_draw(sc_lab_draw a, sc_lab_draw b)
{
    return a.kind == b.kind && a.count == b.count && a.sides == b.sides;
}

/* Steps see only the sum of a roll, so 10d6 is 51 paths and not 60 million. */
static const Number *chances_of_sums(Walk *walk, sc_lab_draw draw)
{
    EACH (const KnownDraw, known, walk->sums)
        if (same_draw(known->draw, draw) && known->is_exact == walk->wants_fractions)
            return known->chances;
    Number *chances = NEW_ARRAY(walk->arena, Number, draw.count * (draw.sides - 1) + 1);
    Number face = ratio(walk, 1, draw.sides);
    chances[0] = ONE;
    for (size_t die = 0, highest = 0; die < draw.count; die++, highest += draw.sides - 1)
        for (size_t sum = highest + draw.sides; sum--;) {
            Number total = ZERO;
            for (size_t before = sum < draw.sides ? 0 : sum - draw.sides + 1;
                 before <= sum && before <= highest; before++)
                total = plus(total, chances[before]);
            chances[sum] = times(total, face);
        }
    PUSH(walk->arena, walk->sums, (KnownDraw){draw, walk->wants_fractions, chances});
    return chances;
}

static void weigh_last_fork(Walk *walk)
{
    Fork *fork = &walk->forks.at[walk->forks.count - 1];
    sc_lab_draw draw = fork->draw;
    Number chance = fork->chances                ? fork->chances[fork->result]
                    : draw.kind != SC_LAB_CHANCE ? ratio(walk, 1, draw.sides)
                    : fork->result               ? ratio(walk, draw.count, draw.sides)
                                                 : ratio(walk, draw.sides - draw.count, draw.sides);
    fork->chance = walk->forks.count > 1 ? times(fork[-1].chance, chance) : chance;
}

static bool add_fork(Walk *walk, sc_lab_draw draw)
{
    bool is_sum = draw.kind == SC_LAB_SUM && draw.count > 1;
    uint32_t result_count = draw.kind == SC_LAB_CHANCE ? 2 : draw.count * (draw.sides - 1) + 1;
    if (walk->forks.count == MOST_FORKS || result_count > walk->paths_left ||
        (is_sum && draw.count * draw.sides > MOST_SUM))
        return false;
    const Number *chances = is_sum ? chances_of_sums(walk, draw) : NULL;
    PUSH(walk->arena, walk->forks, (Fork){.draw = draw, .result_count = result_count, .chances = chances});
    weigh_last_fork(walk);
    return true;
}

static int64_t decide(sc_lab_dice *dice, sc_lab_draw draw)
{
    Walk *walk = (Walk *)dice;
    walk->gave_up = walk->gave_up || (walk->depth == walk->forks.count && !add_fork(walk, draw)) ||
                    !same_draw(walk->forks.at[walk->depth].draw, draw);
    return walk->gave_up ? SC_LAB_NONE : (int64_t)walk->forks.at[walk->depth++].result;
}

void begin_walk(Walk *walk, Arena *arena, const Game *game, size_t most_paths)
{
    *walk = (Walk){{decide}, arena, game, .wants_fractions = true, .paths_left = most_paths};
    *game->calls->dice = &walk->dice;
}

void end_walk(Walk *walk)
{
    *walk->game->calls->dice = NULL;
}

Number path_chance(const Walk *walk)
{
    return walk->depth ? walk->forks.at[walk->depth - 1].chance : ONE;
}

bool next_path(Walk *walk)
{
    walk->gave_up = walk->gave_up || walk->depth != walk->forks.count || !walk->paths_left--;
    walk->depth = 0;
    for (; walk->forks.count && !walk->gave_up; walk->forks.count--) {
        Fork *last = &walk->forks.at[walk->forks.count - 1];
        if (++last->result < last->result_count) {
            weigh_last_fork(walk);
            return true;
        }
    }
    return false;
}

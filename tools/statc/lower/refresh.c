/* Works out which stats to calculate after each kind of change. Where a change reaches every stat by one
 * path, it is passed from stat to stat and stops as soon as a value holds. Where paths meet, that could
 * calculate a stat many times, so all that the change can reach is listed once, in order. Such lists would
 * grow by the square of the stats, so the long ones share one sweep. */
#include "lower/lowerer.h"

/* A list may be this long, or this many times its direct readers. */
enum { LONGEST_LIST = 16, LIST_PER_READER = 4 };

typedef struct {
    Arena *arena;
    const Rules *rules;
    size_t *arrivals; /* for each stat, by how many edges the change reaches it */
    bool *is_max, *is_swept;
    bool paths_meet;
} Planner;

static void reach(Planner *planner, const Input *stat)
{
    if (planner->arrivals[stat->index]++) {
        planner->paths_meet = true;
        return;
    }
    EACH (Input *const, reader, stat->readers)
        reach(planner, *reader);
}

/* A plain stat is set along with its base, so its readers are the base's too. */
static Refresh plan_for(Planner *planner, const Input *changed, const Input *set_with_it)
{
    Refresh refresh = {.moves_max = set_with_it && planner->is_max[set_with_it->index]};
    const Input *starts[] = {changed, set_with_it};
    if (!changed->readers.count)
        return refresh;
    memset(planner->arrivals, 0, planner->rules->stat_count * sizeof *planner->arrivals);
    planner->paths_meet = false;
    for (size_t i = 0; i < COUNT_OF(starts) && starts[i]; i++)
        EACH (Input *const, reader, starts[i]->readers)
            if (*reader != set_with_it) {
                reach(planner, *reader);
                PUSH(planner->arena, refresh.stats, (*reader)->index);
            }
    size_t reached = 0;
    for (size_t i = 0; i < planner->rules->stat_count; i++)
        reached += planner->arrivals[i] != 0;
    refresh.kind = !planner->paths_meet ? REFRESH_CASCADE
                   : reached > LONGEST_LIST && reached > LIST_PER_READER * refresh.stats.count ? REFRESH_SWEEP
                                                                                               : REFRESH_LIST;
    if (refresh.kind == REFRESH_LIST)
        refresh.stats.count = 0;
    EACH (Input *const, input, planner->rules->order)
        if ((*input)->kind == INPUT_STAT && planner->arrivals[(*input)->index]) {
            refresh.moves_max = refresh.moves_max || planner->is_max[(*input)->index];
            if (refresh.kind == REFRESH_LIST)
                PUSH(planner->arena, refresh.stats, (*input)->index);
            if (refresh.kind == REFRESH_SWEEP)
                planner->is_swept[(*input)->index] = true;
        }
    return refresh;
}

void plan_refreshes(Arena *arena, Program *program)
{
    const Rules *rules = program->rules;
    Planner planner = {arena,
                       rules,
                       NEW_ARRAY(arena, size_t, rules->stat_count),
                       NEW_ARRAY(arena, bool, rules->stat_count),
                       NEW_ARRAY(arena, bool, rules->stat_count),
                       false};
    for (size_t i = 0; i < rules->meter_count; i++)
        if (rules->meters[i].max_stat != NO_INDEX)
            planner.is_max[rules->meters[i].max_stat] = true;
    for (InputKind kind = 0; kind < INPUT_KINDS; kind++) {
        program->refresh[kind] = NEW_ARRAY(arena, Refresh, input_count(rules, kind));
        for (size_t i = 0; i < input_count(rules, kind); i++)
            program->refresh[kind][i] = plan_for(
                &planner, &rules->inputs[kind][i],
                kind == INPUT_BASE && program->stats[i].plain ? &rules->inputs[INPUT_STAT][i] : NULL);
    }
    EACH (Input *const, input, rules->order) {
        Index stat = (*input)->index;
        if ((*input)->kind != INPUT_STAT)
            continue;
        program->stats[stat].place_in_sweep = planner.is_swept[stat] ? (Index)program->sweep.count : NO_INDEX;
        if (planner.is_swept[stat])
            PUSH(arena, program->sweep, stat);
    }
}

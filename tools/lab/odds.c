/* `odds`: every result of one action, with its chance. */
#include "lab/session.h"

#include "lab/states.h"
#include "lab/walk.h"

#include <stdlib.h>

enum { MOST_PATHS = 1000000, MOST_RESULTS = 100000, USUAL_SAMPLES = 1000000 };

/* The actor and its target follow it. */
typedef struct {
    uint64_t outcome;
} Aftermath;

typedef struct {
    Order *order;
    Actor sides[2]; /* as they were; the second has no body if the action has no target, or is aimed at the
                       first */
    bool aims_at_self;
    Choice choice;
    sc_world world;
    Aftermath *scratch;
    States results;
    VECTOR(Number) weights; /* of each result: its chance, or how often it was sampled */
    uint64_t samples;       /* 0 if the results were walked */
} Trial;

/* Results that read the same. */
typedef struct {
    Number weight;
    const char *changes;
    Index outcome;
    double meters; /* their total, which puts the mildest result first */
} Entry;

typedef VECTOR(Entry) Entries;

static sc_creature *side_in(const Trial *trial, const Aftermath *aftermath, size_t side)
{
    return (sc_creature *)((const char *)(aftermath + 1) + side * trial->order->game->calls->creature_size);
}

static size_t side_count(const Trial *trial)
{
    return trial->sides[1].body ? 2 : 1;
}

static sc_status play_once(Trial *trial)
{
    const sc_lab_calls *calls = trial->order->game->calls;
    sc_creature *target = side_in(trial, trial->scratch, side_count(trial) - 1);
    for (size_t side = 0; side < side_count(trial); side++)
        memcpy(side_in(trial, trial->scratch, side), trial->sides[side].body, calls->creature_size);
    sc_status status =
        calls->act(&trial->world, side_in(trial, trial->scratch, 0), trial->choice.action, &target,
                   trial->sides[1].body || trial->aims_at_self, trial->choice.arguments);
    trial->scratch->outcome = trial->world.outcome;
    return status;
}

static void count_result(Trial *trial, Number weight)
{
    Index result = number_state(&trial->results, trial->scratch);
    if (result == trial->weights.count)
        PUSH(trial->order->arena, trial->weights, weight);
    else
        trial->weights.at[result] = plus(trial->weights.at[result], weight);
}

static bool walk_results(Trial *trial)
{
    Walk walk;
    begin_walk(&walk, trial->order->arena, trial->order->game, MOST_PATHS);
    do {
        play_once(trial);
        count_result(trial, path_chance(&walk));
    } while (trial->results.count < MOST_RESULTS && next_path(&walk));
    end_walk(&walk);
    return !walk.gave_up && trial->results.count < MOST_RESULTS;
}

static void sample_results(Trial *trial, uint64_t wanted)
{
    trial->results = (States){.arena = trial->results.arena, .size = trial->results.size};
    trial->weights.count = 0;
    trial->order->game->calls->seed(&trial->world, trial->order->session->seed);
    for (; trial->samples < wanted && trial->results.count < MOST_RESULTS; trial->samples++) {
        if (trial->samples % 4096 == 1 &&
            !show_progress(trial->order->progress, (double)trial->samples / (double)wanted))
            return;
        play_once(trial);
        count_result(trial, roughly(1));
    }
}

/* Some of the results. */
typedef struct {
    Number weight;
    bool lacks_any;
} Share;

static void tally(Share *share, bool belongs, Number weight)
{
    share->weight = belongs ? plus(share->weight, weight) : share->weight;
    share->lacks_any |= !belongs;
}

/* All that a walk gave is a certainty, even where the parts have no fraction. */
static Figure chance_of(const Trial *trial, const char *name, Share share)
{
    return trial->samples ? sampled_chance(name, share.weight.value, (double)trial->samples)
                          : known_chance(name, share.lacks_any ? share.weight : ONE);
}

static int mildest_first(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    return a->outcome != b->outcome ? (a->outcome < b->outcome ? -1 : 1)
           : a->meters != b->meters ? (a->meters > b->meters ? -1 : 1)
                                    : strcmp(a->changes, b->changes);
}

static Entry describe_result(const Trial *trial, Index result)
{
    Order *order = trial->order;
    const Aftermath *aftermath = state_at(&trial->results, result);
    Entry entry = {.weight = trial->weights.at[result], .outcome = (Index)aftermath->outcome};
    Strings changes = {0};
    for (size_t side = 0; side < side_count(trial); side++) {
        Actor after = {trial->sides[side].name, side_in(trial, aftermath, side)};
        describe_changes(&changes, order->arena, order->game, trial->sides[side].body, after);
        for (Index meter = 0; meter < rows_of(order->game, ROLE_METERS); meter++)
            entry.meters += (double)read_of(order->game, after.body, SC_LAB_METER, meter);
    }
    entry.changes = changes.count ? join(order->arena, &changes, "; ", "; ") : "";
    return entry;
}

static Entries describe_results(const Trial *trial)
{
    Arena *arena = trial->order->arena;
    Entries entries = {0};
    NameMap by_text = {.exact = true};
    for (Index result = 0; result < trial->results.count; result++) {
        Entry entry = describe_result(trial, result);
        Index same =
            name_map_add(arena, &by_text, format(arena, "%u %s", (unsigned)entry.outcome, entry.changes),
                         (Index)entries.count);
        if (same < entries.count)
            entries.at[same].weight = plus(entries.at[same].weight, entry.weight);
        else
            PUSH(arena, entries, entry);
    }
    if (entries.count)
        qsort(entries.at, entries.count, sizeof(Entry), mildest_first);
    return entries;
}

static void add_mean(const Trial *trial, size_t side, sc_lab_reading what, Role role, Index row)
{
    Order *order = trial->order;
    int64_t before = read_of(order->game, trial->sides[side].body, what, row);
    Number sum = ZERO;
    double sum_of_squares = 0;
    for (Index result = 0; result < trial->results.count; result++) {
        Number change = exactly(whole(
            (Wide)read_of(order->game, side_in(trial, state_at(&trial->results, result), side), what, row) -
            before));
        if (is_zero(change))
            continue;
        sum = plus(sum, times(change, trial->weights.at[result]));
        sum_of_squares += change.value * change.value * trial->weights.at[result].value;
    }
    const char *name =
        format(order->arena, "%s.%s", side ? "target" : "self", key_of(order->game, role, row));
    PUSH(order->arena, order->figures,
         trial->samples ? sampled_mean(name, sum.value, sum_of_squares, (double)trial->samples)
                        : known_figure(name, sum));
}

static Share share_of_kills(const Trial *trial)
{
    Share kills = {ZERO, false};
    for (Index result = 0; result < trial->results.count; result++)
        tally(&kills,
              side_count(trial) == 2 &&
                  !trial->order->game->calls->alive(side_in(trial, state_at(&trial->results, result), 1)),
              trial->weights.at[result]);
    return kills;
}

static void add_figures(const Trial *trial, const Entries *entries)
{
    Order *order = trial->order;
    const Cells *outcomes = &order->game->rules->outcomes;
    Share unchanged = {ZERO, false};
    for (Index outcome = 1; outcome < outcomes->count; outcome++) {
        Share share = {ZERO, false};
        EACH (const Entry, entry, *entries)
            tally(&share, entry->outcome == outcome, entry->weight);
        PUSH(order->arena, order->figures, chance_of(trial, outcomes->at[outcome].text, share));
    }
    EACH (const Entry, entry, *entries)
        tally(&unchanged, !*entry->changes, entry->weight);
    PUSH(order->arena, order->figures, chance_of(trial, "unchanged", unchanged));
    PUSH(order->arena, order->figures, chance_of(trial, "kills", share_of_kills(trial)));
    for (size_t side = 0; side < side_count(trial); side++) {
        for (Index meter = 0; meter < rows_of(order->game, ROLE_METERS); meter++)
            add_mean(trial, side, SC_LAB_METER, ROLE_METERS, meter);
        for (Index stat = 0; stat < rows_of(order->game, ROLE_STATS); stat++)
            add_mean(trial, side, SC_LAB_BASE, ROLE_STATS, stat);
    }
    order->is_sparse = true;
}

static void print_results(const Trial *trial, const Entries *entries, bool was_asked_to_sample)
{
    Order *order = trial->order;
    Sheet results = {.arena = order->arena, .alignments = "rl"},
          totals = {.arena = order->arena, .alignments = "lrl"};
    bool all_exact = true;
    EACH (const Entry, entry, *entries) {
        Figure figure = chance_of(trial, "", (Share){entry->weight, entries->count > 1});
        all_exact &= is_exact(figure.number);
        start_row(&results);
        add_figure(&results, &figure);
        add_cell(&results, entry->outcome ? order->game->rules->outcomes.at[entry->outcome].text : "");
        add_cell(&results, *entry->changes ? entry->changes : "nothing changes");
    }
    EACH (const Figure, figure, order->figures)
        if (figure->number.value != 0) {
            all_exact &= is_exact(figure->number);
            ADD_ROW(&totals,
                    figure->is_chance ? figure->name : format(order->arena, "mean %s", figure->name));
            add_figure(&totals, figure);
        }
    if (trial->samples)
        putf(&order->out, "%sampled %s times, with 95%% intervals:\n",
             was_asked_to_sample ? "S" : "The dice cannot all be walked. S",
             wide_text(order->arena, trial->samples));
    else
        put(&order->out, all_exact ? "Exact:\n" : "Rounded where a fraction would be too long:\n");
    put_aligned(&order->out, &results);
    put(&order->out, totals.rows.count ? "In all:\n" : "");
    put_aligned(&order->out, &totals);
}

static void run_trial(Trial *trial, uint64_t samples)
{
    Order *order = trial->order;
    size_t size = padded_size(sizeof(Aftermath) + 2 * order->game->calls->creature_size);
    trial->scratch = arena_alloc(order->arena, 1, size);
    trial->results = (States){.arena = order->arena, .size = size};
    order->game->calls->seed(&trial->world, order->session->seed);
    sc_status status = play_once(trial);
    if (status != SC_OK) {
        print_refusal(order, status);
        return;
    }
    if (samples || !walk_results(trial))
        sample_results(trial, samples ? samples : USUAL_SAMPLES);
    Entries entries = describe_results(trial);
    add_figures(trial, &entries);
    print_results(trial, &entries, samples);
}

/* A spawned creature that is named twice is one creature, and a kind that is named twice is two. */
static void name_sides(Trial *trial)
{
    Actor *sides = trial->sides;
    if (!sides[1].body || !same_name(sides[0].name, sides[1].name))
        return;
    trial->aims_at_self = name_map_find(&trial->order->session->actors_by_name, sides[0].name) != NO_INDEX;
    sides[1] = trial->aims_at_self
                   ? (Actor){0}
                   : (Actor){format(trial->order->arena, "other %s", sides[1].name), sides[1].body};
}

void order_odds(Order *order)
{
    Line *line = &order->line;
    Trial trial = {.order = order, .sides[0] = take_subject(order)};
    Arguments arguments = {0};
    uint64_t samples = 0;
    Index action = take_row(line, rule_table(order->game->rules, ROLE_ACTIONS));
    Span named_at = line->last;
    if (at_word(line) && !at_argument(line) && !at_keyword(line, "samples"))
        trial.sides[1] = take_subject(order);
    while (take_argument(order, &arguments) ||
           (take_keyword(line, "samples") && (samples = take_samples(line))))
        continue;
    if (!finish_among(line, (const char *const[]){"samples", NULL}) ||
        !check_target(order, action, side_count(&trial) - 1, named_at))
        return;
    trial.choice = default_choice(order->arena, order->game, action);
    fill_arguments(order, &arguments, &trial.choice, named_at);
    report_unused_arguments(order, &arguments, &(Tactics){&trial.choice, 1, 1});
    name_sides(&trial);
    if (!has_failed(line))
        run_trial(&trial, samples);
}

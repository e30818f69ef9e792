#include "lab/fight.h"

#include "lab/chain.h"
#include "lab/states.h"
#include "lab/walk.h"

typedef struct {
    size_t states, paths; /* past these a fight is simulated */
    uint64_t samples, turns;
} Effort;

static const Effort full_effort = {200000, 4000000, 100000, 50000000};
static const Effort less_effort = {50000, 1000000, 10000, 2000000};

/* Fractions outgrow 128 bits long before there are this many states. Large creatures get fewer states. */
enum { MOST_EXACT_STATES = 2000, BYTES_A_STATE = 512, TURNS_BETWEEN_REPORTS = 1 << 18 };

enum { NOT_STARTED = 2, GOES_ON = END_NEVER };

/* The two creatures follow it, as an array. */
typedef struct {
    uint32_t mover;
    uint32_t turns; /* counted only where there is a limit */
} Position;

typedef struct {
    const sc_lab_calls *calls;
    const FightRules *rules;
    Effort effort;
    sc_world world;
    Position *position;
    sc_creature *sides[2];
    const Position *start;
    size_t size;
} Ring;

static Index verdict(const Ring *ring)
{
    bool first = ring->calls->alive(ring->sides[0]), second = ring->calls->alive(ring->sides[1]);
    return first && second ? GOES_ON : first ? END_WIN : second ? END_LOSE : END_DRAW;
}

static sc_status try_choice(Ring *ring, uint32_t side, const Choice *choice)
{
    return ring->calls->act(&ring->world, ring->sides[side], choice->action,
                            &ring->sides[choice->on_self ? side : !side], 1, choice->arguments);
}

/* Hands the turn to `mover`, unless a meter decides that. */
static Index pass_turn(Ring *ring, uint32_t mover)
{
    Index end = verdict(ring);
    if (end != GOES_ON || ring->rules->start != START_METER) {
        ring->position->mover = mover;
        return end;
    }
    int next = ring->calls->next_turn(&ring->world, ring->sides[0], 2, ring->rules->who);
    ring->position->mover = next > 0;
    return next < 0 ? END_DRAW : verdict(ring);
}

static bool flip_coin(Ring *ring)
{
    return ring->calls->rand(&ring->world, 2);
}

static Index start_fight(Ring *ring)
{
    const FightRules *rules = ring->rules;
    switch (rules->start) {
    case START_COIN: return pass_turn(ring, flip_coin(ring));
    case START_FIGHTER: return pass_turn(ring, rules->who);
    case START_ACTION:
        return pass_turn(ring, try_choice(ring, 0, &rules->opening) || ring->world.outcome != rules->who);
    case START_METER: return pass_turn(ring, 0);
    case START_STAT: break;
    }
    int64_t first = ring->calls->read(ring->sides[0], SC_LAB_STAT, rules->who),
            second = ring->calls->read(ring->sides[1], SC_LAB_STAT, rules->who);
    return pass_turn(ring, first == second ? flip_coin(ring) : second > first);
}

/* A fight is over at the first death, so the winner's poison does not tick once more. */
static Index take_turn(Ring *ring)
{
    const FightRules *rules = ring->rules;
    uint32_t mover = ring->position->mover;
    EACH (const Choice, choice, rules->tactics[mover])
        if (try_choice(ring, mover, choice) == SC_OK)
            break;
    if (ring->calls->alive(ring->sides[!mover]))
        ring->calls->tick(&ring->world, ring->sides[mover]);
    Index end = pass_turn(ring, !mover);
    return end == GOES_ON && rules->most_turns && ++ring->position->turns == rules->most_turns ? END_DRAW
                                                                                               : end;
}

/* `latest` holds, for each state, the last move that was made to it. */
static void add_move(Arena *arena, Chain *chain, size_t *latest, Move move)
{
    size_t first = chain->first_moves.at[chain->first_moves.count - 1], known = latest[move.to];
    if (known >= first && known < chain->moves.count && chain->moves.at[known].to == move.to) {
        chain->moves.at[known].chance = plus(chain->moves.at[known].chance, move.chance);
        return;
    }
    latest[move.to] = chain->moves.count;
    PUSH(arena, chain->moves, move);
}

/* False if there are too many states or moves. */
static bool explore(Arena *arena, Ring *ring, Walk *walk, Chain *chain)
{
    States states = {.arena = arena, .size = ring->size};
    size_t most_states = ring->effort.states / (ring->size / BYTES_A_STATE + 1);
    size_t *latest = NEW_ARRAY(arena, size_t, FIRST_STATE + most_states + 1);
    number_state(&states, ring->start);
    for (Index last = 0; last <= FIRST_STATE; last++)
        PUSH(arena, chain->first_moves, 0);
    for (Index state = 0; state < states.count; state++) {
        walk->wants_fractions = !ring->rules->is_one_of_many && states.count < MOST_EXACT_STATES;
        do {
            memcpy(ring->position, state_at(&states, state), ring->size);
            Index to = state ? take_turn(ring) : start_fight(ring);
            if (to == GOES_ON)
                to = FIRST_STATE + number_state(&states, ring->position);
            add_move(arena, chain, latest, (Move){path_chance(walk), to});
            if (states.count > most_states || chain->moves.count > ring->effort.paths / 2)
                return false;
        } while (next_path(walk));
        if (walk->gave_up || interrupted)
            return false;
        PUSH(arena, chain->first_moves, chain->moves.count);
    }
    return true;
}

static bool solve(Arena *arena, const Game *game, Ring *ring, FightResult *result)
{
    Walk walk;
    Chain chain = {0};
    Fate fate;
    begin_walk(&walk, arena, game, ring->effort.paths);
    bool explored = explore(arena, ring, &walk, &chain);
    end_walk(&walk);
    if (!explored || !solve_chain(arena, &chain, &fate))
        return false;
    Number decided = plus(fate.ends[END_WIN], fate.ends[END_LOSE]), ends = plus(decided, fate.ends[END_DRAW]);
    Number draw = plus(fate.ends[END_DRAW], fate.ends[END_NEVER]);
    result->state_count = chain.first_moves.count - 1 - FIRST_STATE;
    result->figures[FIGHT_WIN] = known_chance("win", fate.ends[END_WIN]);
    result->figures[FIGHT_LOSE] = known_chance("lose", fate.ends[END_LOSE]);
    result->figures[FIGHT_DRAW] = known_chance("draw", is_zero(decided) ? ONE : draw);
    /* The first move only decides who starts. */
    if (ends.value > 0)
        result->figures[FIGHT_TURNS] =
            known_figure("turns", plus(over(fate.moves, ends), exactly(whole(-1))));
    return true;
}

static void simulate(Ring *ring, Progress *progress, FightResult *result)
{
    const FightRules *rules = ring->rules;
    uint64_t samples = rules->samples ? rules->samples : ring->effort.samples;
    uint64_t most_turns = rules->samples ? UINT64_MAX : ring->effort.turns, next_report = 0;
    uint64_t counts[END_COUNT] = {0}, longest = rules->most_turns ? rules->most_turns : LONGEST_FIGHT;
    double sum = 0, sum_of_squares = 0;
    ring->calls->seed(&ring->world, rules->seed);
    for (; result->samples < samples && result->turns_played < most_turns; result->samples++) {
        if (result->turns_played + result->samples >= next_report) {
            next_report += TURNS_BETWEEN_REPORTS;
            double by_fights = (double)result->samples / (double)samples,
                   by_turns = (double)result->turns_played / (double)most_turns;
            if (!show_progress(progress, by_fights > by_turns ? by_fights : by_turns))
                return;
        }
        memcpy(ring->position, ring->start, ring->size);
        Index end = start_fight(ring);
        uint64_t turns = 0;
        for (; end == GOES_ON && turns < longest; turns++)
            end = take_turn(ring);
        counts[end]++;
        result->turns_played += turns;
        sum += end == GOES_ON ? 0 : (double)turns;
        sum_of_squares += end == GOES_ON ? 0 : (double)(turns * turns);
    }
    double played = (double)result->samples;
    result->stopped_count = counts[GOES_ON];
    result->figures[FIGHT_WIN] = sampled_chance("win", (double)counts[END_WIN], played);
    result->figures[FIGHT_LOSE] = sampled_chance("lose", (double)counts[END_LOSE], played);
    result->figures[FIGHT_DRAW] =
        sampled_chance("draw", (double)(counts[END_DRAW] + counts[GOES_ON]), played);
    if (counts[GOES_ON] < result->samples)
        result->figures[FIGHT_TURNS] =
            sampled_mean("turns", sum, sum_of_squares, played - (double)counts[GOES_ON]);
}

FightResult run_fight(const Game *game, const FightRules *rules, const sc_creature *const fighters[2],
                      Progress *progress)
{
    Arena arena = {0};
    size_t creature_size = game->calls->creature_size;
    Ring ring = {.calls = game->calls,
                 .rules = rules,
                 .effort = rules->is_one_of_many ? less_effort : full_effort,
                 .size = padded_size(sizeof(Position) + 2 * creature_size)};
    ring.position = arena_alloc(&arena, 1, ring.size);
    ring.position->mover = NOT_STARTED;
    for (size_t side = 0; side < 2; side++)
        ring.sides[side] =
            memcpy((char *)(ring.position + 1) + side * creature_size, fighters[side], creature_size);
    ring.start = memcpy(arena_alloc(&arena, 1, ring.size), ring.position, ring.size);
    game->calls->seed(&ring.world, rules->seed);
    FightResult result = {0};
    if (rules->samples || !solve(&arena, game, &ring, &result))
        simulate(&ring, progress, &result);
    arena_free(&arena);
    return result;
}

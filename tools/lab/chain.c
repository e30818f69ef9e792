/* States that can lead back to each other form a knot. Knots are solved one at a time, the later ones first:
 * a small one by elimination, which keeps fractions exact, and a large one by iteration. */
#include "lab/chain.h"

enum { MOST_ELIMINATED = 48, MOST_ITERATED_MOVES = 200000000, EXIT = MOST_ELIMINATED };

/* Iteration stops when no more than this much of any state's chance is unaccounted for. */
static const double tolerance = 1e-11;

typedef struct {
    size_t next_move;
    Index order, lowest; /* Tarjan's numbers; `order` is 0 until the state is visited */
    Index place;         /* in the stack of open states */
    bool is_solved;
} Visit;

typedef Number Row[MOST_ELIMINATED + 1];

typedef struct {
    const Chain *chain;
    Fate *fates;
    Visit *visits;
    Row *matrix;
    const Index *knot;
    size_t size, work;
    bool can_be[END_COUNT];
} Solver;

#define EACH_MOVE(move, chain, state)                                           \
    for (const Move *move = (chain)->moves.at + (chain)->first_moves.at[state]; \
         move < (chain)->moves.at + (chain)->first_moves.at[(state) + 1]; move++)

static void add_share(Number *sum, Number share, Number value)
{
    if (!is_zero(value))
        *sum = plus(*sum, times(share, value));
}

static void add_ends(Fate *sum, Number share, const Fate *fate)
{
    for (Ending end = 0; end < END_COUNT; end++)
        add_share(&sum->ends[end], share, fate->ends[end]);
}

static void add_moves(Fate *sum, Number share, const Fate *fate)
{
    add_share(&sum->moves, share, fate->moves);
}

static Number chance_to_end(const Fate *fate)
{
    return plus(plus(fate->ends[END_WIN], fate->ends[END_LOSE]), fate->ends[END_DRAW]);
}

static Fate no_fate(void)
{
    return (Fate){{ZERO, ZERO, ZERO, ZERO}, ZERO};
}

static Fate *fate_in_knot(const Solver *solver, size_t member)
{
    return &solver->fates[solver->knot[member]];
}

static size_t member_of(const Solver *solver, Index state)
{
    return solver->visits[state].place - solver->visits[solver->knot[0]].place;
}

/* Takes the states out one by one, and leaves in the matrix what `substitute` needs: on the diagonal the mean
 * number of visits, below it the shares that were passed on, and above it the moves that remain. The chance
 * of leaving is added up and never subtracted from 1, so doubles lose no digits. */
static void factor(Solver *solver)
{
    Row *matrix = solver->matrix;
    for (size_t i = 0; i < solver->size; i++) {
        matrix[i][EXIT] = ZERO;
        for (size_t j = 0; j < solver->size; j++)
            matrix[i][j] = ZERO;
        EACH_MOVE(move, solver->chain, solver->knot[i])
        {
            Number *cell =
                &matrix[i][solver->visits[move->to].is_solved ? EXIT : member_of(solver, move->to)];
            *cell = plus(*cell, move->chance);
        }
    }
    for (size_t k = 0; k < solver->size; k++) {
        Number leaves = matrix[k][EXIT];
        for (size_t j = k + 1; j < solver->size; j++)
            leaves = plus(leaves, matrix[k][j]);
        matrix[k][k] = over(ONE, leaves);
        for (size_t i = k + 1; i < solver->size; i++) {
            if (is_zero(matrix[i][k]))
                continue;
            matrix[i][k] = times(matrix[i][k], matrix[k][k]);
            add_share(&matrix[i][EXIT], matrix[i][k], matrix[k][EXIT]);
            for (size_t j = k + 1; j < solver->size; j++)
                add_share(&matrix[i][j], matrix[i][k], matrix[k][j]);
        }
    }
}

/* Solves for the part of a fate that `add` adds, given what each state has of its own in `sums`. */
static void substitute(Solver *solver, Fate *sums, void (*add)(Fate *sum, Number share, const Fate *fate))
{
    for (size_t i = 0; i < solver->size; i++) {
        EACH_MOVE(move, solver->chain, solver->knot[i])
        if (solver->visits[move->to].is_solved)
            add(&sums[i], move->chance, &solver->fates[move->to]);
        for (size_t k = 0; k < i; k++)
            if (!is_zero(solver->matrix[i][k]))
                add(&sums[i], solver->matrix[i][k], &sums[k]);
    }
    for (size_t i = solver->size; i--;) {
        for (size_t j = i + 1; j < solver->size; j++)
            if (!is_zero(solver->matrix[i][j]))
                add(&sums[i], solver->matrix[i][j], fate_in_knot(solver, j));
        add(fate_in_knot(solver, i), solver->matrix[i][i], &sums[i]);
    }
}

static void eliminate(Solver *solver)
{
    Fate sums[MOST_ELIMINATED];
    factor(solver);
    for (size_t i = 0; i < solver->size; i++)
        sums[i] = no_fate();
    substitute(solver, sums, add_ends);
    for (size_t i = 0; i < solver->size; i++)
        sums[i].moves = chance_to_end(fate_in_knot(solver, i));
    substitute(solver, sums, add_moves);
}

/* Gives how much the state's chances grew. */
static double improve(Solver *solver, Index state, double *total)
{
    double ends[END_COUNT] = {0}, moves = 0, growth = 0;
    Fate *fate = &solver->fates[state];
    EACH_MOVE(move, solver->chain, state)
    {
        const Fate *next = &solver->fates[move->to];
        for (Ending end = 0; end < END_COUNT; end++)
            ends[end] += move->chance.value * next->ends[end].value;
        moves += move->chance.value * next->moves.value;
        solver->work++;
    }
    *total = 0;
    for (Ending end = 0; end < END_COUNT; end++) {
        growth += ends[end] - fate->ends[end].value;
        *total += ends[end];
        fate->ends[end] = roughly(ends[end]);
    }
    fate->moves = roughly(moves + *total - ends[END_NEVER]);
    return growth;
}

/* Every chance rises from 0 towards its true value, so what their sum lacks of 1 bounds the error. The knots
 * that were solved before have left errors of their own, so one that has stopped growing may lack a little
 * more. */
static bool iterate(Solver *solver)
{
    for (bool settled = false; !settled;) {
        settled = true;
        for (size_t i = solver->size; i--;) {
            double total, growth = improve(solver, solver->knot[i], &total);
            settled &= 1 - total < tolerance || (growth <= 0 && 1 - total < 1000 * tolerance);
        }
        if (solver->work > MOST_ITERATED_MOVES)
            return false;
    }
    return true;
}

static bool solve_knot(Solver *solver)
{
    bool has_exit = false, solved = true;
    for (size_t i = 0; i < solver->size; i++) {
        *fate_in_knot(solver, i) = no_fate();
        EACH_MOVE(move, solver->chain, solver->knot[i])
        {
            has_exit |= solver->visits[move->to].is_solved;
            if (move->to < FIRST_STATE)
                solver->can_be[move->to] = true;
        }
    }
    solver->can_be[END_NEVER] |= !has_exit;
    if (has_exit && solver->size <= MOST_ELIMINATED)
        eliminate(solver);
    else if (has_exit)
        solved = iterate(solver);
    for (size_t i = 0; i < solver->size; i++) {
        if (!has_exit)
            fate_in_knot(solver, i)->ends[END_NEVER] = ONE;
        solver->visits[solver->knot[i]].is_solved = true;
    }
    return solved;
}

/* Tarjan's algorithm, with a stack of its own since a path can be as long as the chain. */
static bool solve_knots(Arena *arena, Solver *solver)
{
    const Chain *chain = solver->chain;
    Index *path = NEW_ARRAY(arena, Index, chain->first_moves.count), depth = 1, visited = 0;
    Index *open = NEW_ARRAY(arena, Index, chain->first_moves.count), open_count = 0;
    path[0] = FIRST_STATE;
    while (depth) {
        Index state = path[depth - 1];
        Visit *visit = &solver->visits[state];
        if (!visit->order) {
            visited++;
            *visit = (Visit){chain->first_moves.at[state], visited, visited, open_count, false};
            open[open_count++] = state;
        }
        if (visit->next_move < chain->first_moves.at[state + 1]) {
            Index to = chain->moves.at[visit->next_move].to;
            const Visit *next = &solver->visits[to];
            if (!next->is_solved && !next->order) {
                path[depth++] = to;
                continue;
            }
            if (!next->is_solved && next->lowest < visit->lowest)
                visit->lowest = next->lowest;
            visit->next_move++;
            continue;
        }
        depth--;
        if (visit->lowest == visit->order) {
            solver->knot = open + visit->place;
            solver->size = open_count - visit->place;
            open_count = visit->place;
            if (!solve_knot(solver))
                return false;
        }
    }
    return true;
}

bool solve_chain(Arena *arena, const Chain *chain, Fate *fate)
{
    Solver solver = {.chain = chain,
                     .fates = NEW_ARRAY(arena, Fate, chain->first_moves.count),
                     .visits = NEW_ARRAY(arena, Visit, chain->first_moves.count),
                     .matrix = NEW_ARRAY(arena, Row, MOST_ELIMINATED)};
    for (Index last = 0; last < FIRST_STATE; last++) {
        solver.fates[last] = no_fate();
        solver.fates[last].ends[last] = ONE;
        solver.visits[last].is_solved = true;
    }
    if (!solve_knots(arena, &solver))
        return false;
    *fate = solver.fates[FIRST_STATE];
    int possible = 0;
    for (Ending end = 0; end < END_COUNT; end++)
        possible += solver.can_be[end];
    for (Ending end = 0; end < END_COUNT; end++)
        fate->ends[end] = !solver.can_be[end] ? ZERO : possible == 1 ? ONE : fate->ends[end];
    return true;
}

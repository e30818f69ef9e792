/* The solver against a plain reference, and the lab against figures that were worked out without it. */
#include "support.h"

#include "commands/command.h"
#include "lab/chain.h"
#include "lab/matchups.h"

#include <math.h>

enum { MOST_STATES = 90, STEPS = 600 };

typedef double Matrix[MOST_STATES][MOST_STATES];

static uint32_t below(uint32_t limit)
{
    static uint64_t state = 1;
    return (uint32_t)random_below(&state, limit);
}

/* Each state leads to the next, so all can be reached. In some chains the last few only lead to each other.
 */
static Chain random_chain(Index size, Index trapped, Matrix matrix)
{
    Chain chain = {0};
    memset(matrix, 0, sizeof(Matrix));
    for (Index state = 0; state < size; state++) {
        PUSH(test_arena, chain.first_moves, chain.moves.count);
        Index lowest = state + trapped >= size ? size - trapped : FIRST_STATE;
        Index others[] = {state + 1 < size ? state + 1 : lowest, lowest + below(size - lowest),
                          lowest > FIRST_STATE ? state : below(FIRST_STATE)};
        uint32_t shares[] = {1 + below(3), 1 + below(3), 1 + below(2)};
        for (size_t i = 0; i < 3 && state >= FIRST_STATE; i++) {
            Move move = {exactly(fraction(shares[i], shares[0] + shares[1] + shares[2])), others[i]};
            PUSH(test_arena, chain.moves, move);
            matrix[state][move.to] += move.chance.value;
        }
    }
    PUSH(test_arena, chain.first_moves, chain.moves.count);
    return chain;
}

static void assert_near(Number found, double expected)
{
    assert_true(fabs(found.value - expected) < 1e-8);
    assert_true(!is_exact(found) || fabs(exactly(found.exact).value - expected) < 1e-8);
}

static void assert_agrees_with_pouring(const Fate *fate, Index size, Matrix matrix)
{
    double held[MOST_STATES] = {[FIRST_STATE] = 1}, ends[FIRST_STATE] = {0}, moves = 0, never = 1;
    for (int step = 1; step <= STEPS; step++) {
        double next[MOST_STATES] = {0};
        for (Index from = FIRST_STATE; from < size; from++)
            for (Index to = 0; to < size; to++)
                next[to] += held[from] * matrix[from][to];
        for (Index end = 0; end < FIRST_STATE; end++) {
            ends[end] += next[end];
            never -= next[end];
            moves += next[end] * step;
        }
        memcpy(held, next, sizeof held);
    }
    for (Index end = 0; end < FIRST_STATE; end++)
        assert_near(fate->ends[end], ends[end]);
    assert_near(fate->ends[END_NEVER], never);
    assert_near(fate->moves, moves);
}

static void random_chains_end_as_their_chances_flow(void **state)
{
    (void)state;
    static Matrix matrix;
    int exact_count = 0, iterated_count = 0;
    for (Index round = 0; round < 40; round++) {
        Index size = round < 36 ? 8 + below(14) : MOST_STATES;
        Chain chain = random_chain(size, round % 2 ? 1 + below(3) : 0, matrix);
        Fate fate;
        assert_true(solve_chain(test_arena, &chain, &fate));
        assert_agrees_with_pouring(&fate, size, matrix);
        exact_count += is_exact(fate.moves);
        iterated_count += size == MOST_STATES && !is_exact(fate.moves);
    }
    assert_true(exact_count >= 30 && iterated_count == 4);
}

static void assert_holds(const char *pack, const char *script)
{
    succeeded(run_in(SOURCE_FOLDER, script, (const char *const[]){STATC_PATH, "lab", pack, NULL}));
}

static void the_duel_has_its_known_odds(void **state)
{
    (void)state;
    static const struct {
        const char *challenger, *opponent, *distance, *initiative, *miss, *kills, *wounds, *nothing, *wins;
    } duels[] = {{"ace", "ace", "0", "1/2", "1/4", "3/16", "9/32", "17/32", "1/2"},
                 {"drifter", "ace", "4", "1/4", "11/20", "9/80", "27/160", "23/32", "0.143606"},
                 {"ace", "greenhorn", "0", "1", "1/20", "19/40", "57/160", "27/160", "0.939006"},
                 {"greenhorn", "drifter", "10", "1/4", "3/4", "1/8", "3/32", "25/32", "0.277468"}};
    Buffer script = {.arena = test_arena};
    for (size_t i = 0; i < COUNT_OF(duels); i++) {
        putf(&script, "spawn a %s\nspawn b %s\nodds a challenge b\nexpect first = %s\n", duels[i].challenger,
             duels[i].opponent, duels[i].initiative);
        putf(&script, "odds a shoot b distance=%s\nexpect miss = %s\nexpect killed = %s\n", duels[i].distance,
             duels[i].miss, duels[i].kills);
        putf(&script, "expect wounded = %s\nexpect unchanged = %s\n", duels[i].wounds, duels[i].nothing);
        putf(&script, "expect a beats b = %s using shoot first challenge distance=%s\n", duels[i].wins,
             duels[i].distance);
    }
    put(&script, "expect ace beats ace = 6920/12103 first 1\n"
                 "fight ace ace distance=100\nexpect draw = 1\n"
                 "fight drifter ace first challenge distance=4 samples 50000\nexpect win = 13.5%..15.2%\n");
    assert_holds("tables/duel", buffer_text(&script));
}

static void the_dwarf_has_his_known_odds(void **state)
{
    (void)state;
    assert_holds("tables/attributes", "odds dwarf strike ogre\nexpect miss = 15%\nexpect glance = 25%\n"
                                      "expect hit = 50%\nexpect crit = 10%\nexpect target.health = -94/10\n");
}

static void other_commands_get_matchups(void **state)
{
    (void)state;
    Context context = {.arena = test_arena};
    const Program *program = compile_pack(&context, SOURCE_FOLDER "/tables/dungeon");
    Game *game = open_game(&context, program, NULL);
    assert_non_null(game);
    const Table *kinds = rule_table(program->rules, ROLE_KINDS);
    Index rat = find_row(kinds, "rat"), goblin = find_row(kinds, "goblin");
    Indexes both = {(Index[]){rat, goblin}, 2, 2};
    const Matchup *table = matchup_table(test_arena, game, &both, &both);
    const Matchup *alone = matchup_table(test_arena, game, &(Indexes){&goblin, 1, 1}, &(Indexes){&rat, 1, 1});
    assert_true(fabs(table[0].win - 0.5) < 1e-9 && table[0].draw == 0 && table[0].margin == 0);
    assert_true(table[2].win > 0.99 && table[2].win < 1 && table[2].turns > 4);
    assert_true(fabs(table[2].win - alone->win) < 1e-9 && fabs(table[1].lose - alone->win) < 1e-9);
    close_game(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_chains_end_as_their_chances_flow),
        cmocka_unit_test(the_duel_has_its_known_odds),
        cmocka_unit_test(the_dwarf_has_his_known_odds),
        cmocka_unit_test(other_commands_get_matchups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Compares generated C with a plain reference, on random packs and random calls.
 *
 *     test_properties [TEST]
 *
 * STATC_SEED is the first seed and STATC_PACKS the number of packs, in each test. The last pack and its
 * driver are copied to the folder STATC_KEEP, if that is set. */
#include "trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    bool is_rule_set;
    Toolchain toolchain;
    uint64_t first_seed, packs;
} Campaign;

static uint64_t setting(const char *name, uint64_t otherwise)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : otherwise;
}

static void show_fault(const Trial *trial, uint64_t seed, bool in_full)
{
    char kept[] = "/tmp/statc-property-XXXXXX";
    assert_non_null(mkdtemp(kept));
    succeeded(RUN(trial->folder, "cp", "-R", ".", kept));
    if (in_full)
        printf("%s",
               RUN(kept, "sh", "-c", FORMAT("tail -n +1 game/*; head -n %d calls.txt", trial->calls_played))
                   .out);
    printf("STATC_SEED=%" PRIu64 " fails, and is kept in %s: %s\n", seed, kept, trial->fault);
    fflush(stdout);
}

static void agrees_with_the_reference(void **state)
{
    const Campaign *campaign = *state;
    uint64_t first = setting("STATC_SEED", campaign->first_seed),
             packs = setting("STATC_PACKS", campaign->packs);
    uint64_t compared = 0, faults = 0;
    int calls = 0, fruitful_calls = 0;
    if (campaign->toolchain != AS_C)
        need_program(campaign->toolchain == ON_6502 ? "cl65" : "c++");
    for (uint64_t seed = first; seed < first + packs; seed++) {
        Trial trial;
        if (prepare_trial(&trial, seed, campaign->is_rule_set) && run_trial(&trial, campaign->toolchain)) {
            compared++;
            calls += trial.session.calls;
            fruitful_calls += trial.session.fruitful_calls;
        }
        if (trial.fault)
            show_fault(&trial, seed, !faults++);
        if (getenv("STATC_KEEP") && seed == first + packs - 1)
            succeeded(RUN(trial.folder, "cp", "-R", ".", getenv("STATC_KEEP")));
    }
    printf("%s: compared %" PRIu64 " of %" PRIu64 " packs and %d calls, of which %d did something\n",
           toolchain_names[campaign->toolchain], compared, packs, calls, fruitful_calls);
    assert_int_equal(faults, 0);
    assert_true(compared * 2 >= packs);
    assert_true(fruitful_calls * 3 >= calls);
}

/* The game is rebuilt from tables that differ from what the reference knows. */
static void notices_another_rule(void **state)
{
    static const char *const edits[] = {"s/floor(/ceil(/g; s/round(/trunc(/g", "s/:x\\([0-9]\\)/:x1\\1/",
                                        "s/ -= / += /", "s/|extend|/|refresh|/"};
    static const char script[] = "mkdir other && for f in game/*; do sed \"$0\" $f > other/${f#*/}; done && "
                                 "rm -r game && mv other game";
    (void)state;
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Trial trial = {0};
        for (uint64_t seed = 1; !trial.fault; seed++) {
            assert_true(seed < 20);
            if (!prepare_trial(&trial, seed, true))
                continue;
            succeeded(RUN(trial.folder, "sh", "-c", script, edits[i]));
            if (STATC(trial.folder, "build", "game", "-o", "out", "--with-runtime").status == 0)
                run_trial(&trial, AS_C);
        }
        assert_has(trial.fault, "expected: ");
    }
}

#define CAMPAIGN(title, ...)                                                                \
    {                                                                                       \
        .name = title, .test_func = agrees_with_the_reference, .initial_state = &(Campaign) \
        {                                                                                   \
            __VA_ARGS__                                                                     \
        }                                                                                   \
    }

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {
        CAMPAIGN("quick_rules", true, AS_C, 1, 12),
        CAMPAIGN("quick_formulas", false, AS_C, 1, 6),
        CAMPAIGN("quick_cpp", true, AS_CPP, 101, 3),
        {.name = "slow_sensitivity", .test_func = notices_another_rule},
        CAMPAIGN("slow_rules", true, AS_C, 201, 20),
        CAMPAIGN("slow_formulas", false, AS_C, 201, 20),
        CAMPAIGN("slow_cpp", true, AS_CPP, 301, 10),
        CAMPAIGN("slow_6502_rules", true, ON_6502, 401, 10),
        CAMPAIGN("slow_6502_formulas", false, ON_6502, 401, 20),
    };
    cmocka_set_test_filter(count > 1 ? arguments[1] : "quick_*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

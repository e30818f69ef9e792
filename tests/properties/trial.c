#include "trial.h"

#include "choice.h"

#include <stdlib.h>

#define DRIVER_FOLDER SOURCE_FOLDER "/tests/properties/driver"

enum { RULE_SET_CALLS = 400, FORMULA_CALLS = 2000 };

const char *const toolchain_names[TOOLCHAINS] = {"C", "C++", "6502"};

/* The generator only roughly avoids these. */
static bool is_fair_refusal(Run run)
{
    for (const char *error = strstr(run.err, "error: "); error; error = strstr(error + 1, "error: ")) {
        const char *line = copy_text(test_arena, error, strcspn(error, "\n"));
        if (!strstr(line, " bits") && !strstr(line, "32-bit") && !strstr(line, "loop"))
            return false;
    }
    return run.status == 1 && !strstr(run.err, "Sanitizer") && !strstr(run.err, "runtime error");
}

/* Notes the C files that statc wrote, and gives the text of the pack's headers. */
static const char *survey_output(Trial *trial)
{
    Buffer headers = {.arena = test_arena};
    Strings names = names_in(FORMAT("%s/out", trial->folder));
    EACH (const char *, name, names) {
        if (ends_with(*name, ".c"))
            PUSH(test_arena, trial->sources, FORMAT("out/%s", *name));
        else if (starts_with(*name, "game") && ends_with(*name, ".h"))
            put(&headers, read_file(FORMAT("%s/out/%s", trial->folder, *name)));
    }
    return buffer_text(&headers);
}

bool prepare_trial(Trial *trial, uint64_t seed, bool is_rule_set)
{
    Session *session = &trial->session;
    seed_choices(seed);
    const RandomPack *pack = random_pack(is_rule_set);
    *trial = (Trial){.folder = scratch_folder(), .optimises = seed % 3 == 0};
    session->game.pack = pack;
    session->input.arena = session->game.transcript.arena = test_arena;
    write_pack(pack, FORMAT("%s/game", trial->folder));
    Run built = STATC(trial->folder, "build", "game", "-o", "out", "--with-runtime");
    if (built.status) {
        trial->fault =
            is_fair_refusal(built) ? NULL : FORMAT("statc ended with %d\n%s", built.status, built.err);
        return false;
    }
    write_file(trial->folder, "glue.h", make_glue(session, survey_output(trial)));
    write_file(
        trial->folder, "driver.c",
        FORMAT("%s#include \"%s/driver.c\"\n", is_rule_set ? "#define RULE_SET\n" : "", DRIVER_FOLDER));
    while (session->calls < (is_rule_set ? RULE_SET_CALLS : FORMULA_CALLS)) {
        DriverCall call = random_call(session);
        record_call(session, &call);
    }
    write_file(trial->folder, "calls.txt", buffer_text(&session->input));
    write_file(trial->folder, "expected.txt", buffer_text(&session->game.transcript));
    return true;
}

static void add_words(Strings *command, const char *words)
{
    for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        PUSH(test_arena, *command, copy_text(test_arena, words, length));
    }
}

static Run compile(const Trial *trial, Toolchain toolchain)
{
    static const char *const compilers[TOOLCHAINS] = {C_COMPILER, "c++", "cl65"};
    Strings command = {0};
    PUSH(test_arena, command, compilers[toolchain]);
    if (toolchain == ON_6502)
        add_words(&command, "-t sim6502 -Oirs");
    else
        add_words(&command, "-Wall -Wextra -Wconversion -pedantic -Werror");
    /* The optimiser has warnings of its own. */
    if (toolchain == AS_CPP)
        add_words(&command, trial->optimises ? "-x c++ -Os" : "-x c++ -O2");
    if (toolchain == AS_C) {
        add_words(&command, trial->session.game.pack->is_wide ? "-std=c99" : "-std=c89");
        add_words(&command, "-fsanitize=address,undefined -fno-sanitize-recover=all -DSC_DEBUG");
        add_words(&command, trial->optimises ? "-O1" : "-O0");
    }
    add_words(&command, "-I. -Iout -o driver driver.c");
    EACH (const char *, source, trial->sources)
        PUSH(test_arena, command, *source);
    PUSH(test_arena, command, NULL);
    return run_in(trial->folder, "", command.at);
}

static const char *first_line(const char *text)
{
    return copy_text(test_arena, text, strcspn(text, "\n"));
}

static const char *first_difference(Trial *trial, const char *actual)
{
    const char *expected = buffer_text(&trial->session.game.transcript);
    const char *calls = buffer_text(&trial->session.input), *call = "";
    trial->calls_played = 0;
    for (size_t length = 0; *expected || *actual; expected += length, actual += length) {
        length = strcspn(expected, "\n") + 1;
        if (strncmp(expected, actual, length) != 0)
            return FORMAT("call %d, %s\nexpected: %s\n  actual: %s\n", trial->calls_played, first_line(call),
                          first_line(expected), first_line(actual));
        if (*expected != ' ') {
            trial->calls_played++;
            call = calls;
            calls = strchr(calls, '\n') + 1;
        }
    }
    return NULL;
}

bool run_trial(Trial *trial, Toolchain toolchain)
{
    if (toolchain == ON_6502 && trial->session.game.pack->is_wide)
        return false;
    Run run = compile(trial, toolchain);
    if (toolchain == ON_6502 && strstr(run.err, "overflows memory area"))
        return false;
    if (run.status) {
        trial->fault = FORMAT("it does not compile\n%s", run.err);
        return true;
    }
    const char *calls = buffer_text(&trial->session.input);
    const char *const on_host[] = {"./driver", NULL}, *const simulated[] = {"sim65", "-x", "4000000000",
                                                                            "driver", NULL};
    run = run_in(trial->folder, calls, toolchain == ON_6502 ? simulated : on_host);
    write_file(trial->folder, "actual.txt", run.out);
    trial->fault = first_difference(trial, run.out);
    if (run.status)
        trial->fault = FORMAT("the driver ended with %d\n%s", run.status, run.err);
    return true;
}

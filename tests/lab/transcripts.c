/* Replays the files of transcripts/ on the pack arena/. A line that starts with "> " is typed, and what
 * follows it is what the lab must print. STATC_UPDATE=1 rewrites them. */
#include "support.h"

#include "commands/command.h"
#include "lab/session.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define HERE SOURCE_FOLDER "/tests/lab"

static void replay(const Game *game, const char *transcript)
{
    Session session;
    start_session(&session, game, "arena");
    for (size_t length; *transcript; transcript += length + 1) {
        length = strcspn(transcript, "\n");
        if (!starts_with(transcript, "> "))
            continue;
        Source line = {
            .path = "typed", .text = copy_text(test_arena, transcript + 2, length - 2), .length = length - 2};
        printf("> %s\n", line.text);
        if (!run_lines(&session, &line, 0))
            puts("(a script stops here)");
    }
    end_session(&session);
}

static const char *printed_by(const Game *game, const char *transcript)
{
    const char *path = write_file(scratch_folder(), "printed", "");
    int file = open(path, O_WRONLY | O_APPEND), out = dup(STDOUT_FILENO), err = dup(STDERR_FILENO);
    fflush(stdout);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    replay(game, transcript);
    fflush(stdout);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(file);
    return read_file(path);
}

static bool wants_slow;

static void transcripts_replay(void **state)
{
    (void)state;
    Context context = {.arena = test_arena};
    size_t replayed = 0;
    assert_int_equal(chdir(HERE), 0);
    const Program *program = compile_pack(&context, "arena");
    Game *game = program ? open_game(&context, program, NULL) : NULL;
    print_problems(&context);
    assert_non_null(game);
    Strings names = names_in("transcripts");
    EACH (const char *, name, names) {
        if (!ends_with(*name, ".txt") || starts_with(*name, "slow_") != wants_slow)
            continue;
        const char *expected = read_file(FORMAT("transcripts/%s", *name)),
                   *printed = printed_by(game, expected);
        if (getenv("STATC_UPDATE"))
            write_file("transcripts", *name, printed);
        else
            assert_string_equal(printed, expected);
        replayed++;
    }
    assert_true(replayed > 0);
    close_game(game);
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(transcripts_replay)};
    wants_slow = count > 1 && same_text(arguments[1], "slow");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

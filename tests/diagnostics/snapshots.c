/* Runs each cases/<stage>/<name>.txt, and compares all that statc prints with what the case expects.
 *
 * A case starts with a line or two that say what it shows. Its parts then take effect in order:
 *
 *   --- enemies.tbl           the lines below it become game/enemies.tbl
 *   --- enemies.csv escaped   the same, with \xNN, \r, \n, \t and \\; a \ that ends a line joins it to the
 *                             next; \{3:text} repeats the text, in which \i counts from 0 and \j from 1
 *   --- copy tables/jrpg      copies a folder of the project into game/ (a small rule set to start from is
 *                             tests/diagnostics/rule_set)
 *   --- delete enemies.tbl    `--- delete *` empties game/
 *   $ statc check game        runs in this process; the lines below it are its stdout, its stderr and, unless
 *                             that is 0, its exit status
 *
 * To add a case, write it with nothing below its `$` lines, run
 *
 *   STATC_UPDATE=1 build-test/tests/test_diagnostics ['read/quote*']
 *
 * which rewrites the expectations, and read what it wrote. */
#include "support.h"

#include <getopt.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wordexp.h>

#define CASES SOURCE_FOLDER "/tests/diagnostics/cases/"

int statc_main(int count, char **arguments);

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static const char *next_part(const char *line)
{
    while (*line && !starts_with(line, "--- ") && !starts_with(line, "$ "))
        line = next_line(line);
    return line;
}

/* Goes to the end of the text or, inside a repeat, past its `}`. */
static const char *unescape(Buffer *out, const char *text, long round)
{
    while (*text && (*text != '}' || round < 0)) {
        if (*text++ != '\\') {
            put_char(out, text[-1]);
            continue;
        }
        char *repeated;
        switch (*text++) {
        case '\n': break;
        case 'n': put_char(out, '\n'); break;
        case 'r': put_char(out, '\r'); break;
        case 't': put_char(out, '\t'); break;
        case '\\': put_char(out, '\\'); break;
        case 'i': put_integer(out, round); break;
        case 'j': put_integer(out, round + 1); break;
        case 'x':
            put_char(out, (char)strtol(copy_text(test_arena, text, 2), NULL, 16));
            text += 2;
            break;
        case '{':
            for (long count = strtol(text, &repeated, 10), i = 0; i < count; i++)
                text = unescape(out, repeated + 1, i);
            break;
        default: fail_msg("there is no escape \\%c", text[-1]);
        }
    }
    return *text ? text + 1 : text;
}

static void write_escaped(const char *name, const char *text)
{
    Buffer bytes = {.arena = test_arena};
    unescape(&bytes, text, -1);
    write_bytes("game", name, buffer_text(&bytes), bytes.length);
}

static void change_files(const char *order, const char *body)
{
    if (starts_with(order, "copy ")) {
        copy_files("game", order + strlen("copy "));
    } else if (same_text(order, "delete *")) {
        Strings names = names_in("game");
        EACH (const char *, name, names)
            assert_int_equal(remove(FORMAT("game/%s", *name)), 0);
    } else if (starts_with(order, "delete ")) {
        assert_int_equal(remove(FORMAT("game/%s", order + strlen("delete "))), 0);
    } else if (ends_with(order, " escaped")) {
        write_escaped(copy_text(test_arena, order, strlen(order) - strlen(" escaped")), body);
    } else {
        write_file("game", order, body);
    }
}

/* Only the streams are swapped, so that a sanitizer's report still reaches the real stderr. */
static void run_statc(const char *command, Buffer *transcript)
{
    wordexp_t words;
    assert_int_equal(wordexp(command, &words, WRDE_NOCMD), 0);
    FILE *real_out = stdout, *real_err = stderr, *printed = fopen("printed", "w");
    assert_non_null(printed);
    stdout = stderr = printed;
    optind = 0;
    int status = statc_main((int)words.we_wordc, words.we_wordv);
    stdout = real_out;
    stderr = real_err;
    wordfree(&words);
    assert_int_equal(fclose(printed), 0);
    put(transcript, read_file("printed"));
    if (status)
        putf(transcript, "[exit %d]\n", status);
}

static void run_case(void **state)
{
    const char *name = *state, *expected = read_file(FORMAT(CASES "%s", name)), *part = next_part(expected);
    Buffer transcript = {.arena = test_arena};
    assert_has(expected, "\n$ ");
    assert_int_equal(chdir(scratch_folder()), 0);
    assert_int_equal(mkdir("game", 0777), 0);
    put_bytes(&transcript, expected, (size_t)(part - expected));
    while (*part) {
        const char *line = copy_text(test_arena, part, strcspn(part, "\n")), *body = next_line(part);
        part = next_part(body);
        putf(&transcript, "%s\n", line);
        if (*line == '$') {
            run_statc(line + strlen("$ "), &transcript);
        } else {
            put_bytes(&transcript, body, (size_t)(part - body));
            change_files(line + strlen("--- "), copy_text(test_arena, body, (size_t)(part - body)));
        }
    }
    if (same_text(buffer_text(&transcript), expected))
        return;
    if (getenv("STATC_UPDATE")) {
        write_file(CASES, name, buffer_text(&transcript));
        return;
    }
    fputs(run_in(".", buffer_text(&transcript),
                 (const char *[]){"diff", "-u", FORMAT(CASES "%s", name), "-", NULL})
              .out,
          stderr);
    fail_msg("statc printed something else; if that is right, run this again with STATC_UPDATE=1");
}

int main(int count, char **arguments)
{
    glob_t found;
    if (glob(CASES "*/*.txt", 0, NULL, &found))
        return 1;
    struct CMUnitTest *tests = NEW_ARRAY(test_arena, struct CMUnitTest, found.gl_pathc);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *name = found.gl_pathv[i] + strlen(CASES);
        tests[i] = (struct CMUnitTest){.name = name, .test_func = run_case, .initial_state = name};
    }
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    int failed = _cmocka_run_group_tests("diagnostics", tests, found.gl_pathc, NULL, NULL);
    globfree(&found);
    return failed != 0;
}

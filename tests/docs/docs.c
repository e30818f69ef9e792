/* Runs the examples of one page. A fenced block such as "```tbl pack/items.tbl" writes that file. In a
 * "```console" block each "$ " line is run, and must print the lines that follow it. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *page_path;

static const char *take_line(const char **text)
{
    size_t length = strcspn(*text, "\n");
    const char *line = copy_text(test_arena, *text, length);
    *text += length + ((*text)[length] != 0);
    return line;
}

/* The lines up to the first that starts with `end`. */
static const char *take_until(const char **text, const char *end)
{
    const char *start = *text;
    while (**text && !starts_with(*text, end))
        take_line(text);
    return copy_text(test_arena, start, (size_t)(*text - start));
}

static void run_console(const char *folder, const char *block)
{
    while (*block) {
        const char *command = take_line(&block);
        assert_true(starts_with(command, "$ "));
        const char *expected = take_until(&block, "$ ");
        const char *printed = RUN(folder, "sh", "-c", FORMAT("exec 2>&1\n%s", command + 2)).out;
        if (!same_text(printed, expected)) {
            fprintf(stderr, "%s\nshould print\n%sand printed\n%s", command, expected, printed);
            fail();
        }
    }
}

static void the_examples_run(void **state)
{
    const char *folder = scratch_folder();
    (void)state;
    succeeded(RUN(folder, "cp", "-R", FORMAT("%s/tables", SOURCE_FOLDER), "."));
    for (const char *text = read_file(page_path); take_until(&text, "```"), *text;) {
        const char *info = take_line(&text) + 3, *block = take_until(&text, "```"), *name = strchr(info, ' ');
        take_line(&text);
        if (name)
            write_file(folder, name + 1, block);
        else if (same_text(info, "console"))
            run_console(folder, block);
    }
}

static void the_links_lead_somewhere(void **state)
{
    int folder_length = (int)(strrchr(page_path, '/') - page_path);
    (void)state;
    for (const char *text = read_file(page_path); *text;
         take_line(&text), take_until(&text, "```"), take_line(&text))
        for (const char *at = take_until(&text, "```"); (at = strstr(at, "](")); at++) {
            const char *target =
                FORMAT("%.*s/%.*s", folder_length, page_path, (int)strcspn(at + 2, ")#"), at + 2);
            if (!starts_with(at + 2, "http") && access(target, R_OK))
                fail_msg("%s does not exist", target);
        }
}

int main(int count, char **arguments)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_examples_run),
                                       cmocka_unit_test(the_links_lead_somewhere)};
    if (count != 2)
        return 2;
    page_path = arguments[1];
    setenv("PATH",
           FORMAT("%.*s:%s", (int)(strrchr(STATC_PATH, '/') - &STATC_PATH[0]), STATC_PATH, getenv("PATH")),
           1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

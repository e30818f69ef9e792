/* Opens reports in headless Chromium, where reader.js uses them as a designer would. */
#include "packs.h"

#include <unistd.h>

static void read_in_browser(const char *folder, const char *pack, const char *compiler, const char *scenario)
{
    need_program("chromium");
    succeeded(run_report_in(folder, pack, compiler));
    const char *page = read_file(FORMAT("%s/report.html", folder)), *end = strstr(page, "</head>");
    const char *copy =
        write_file(folder, "copy.html",
                   FORMAT("%.*s<script data-scenario=\"%s\">%s</script>%s", (int)(end - page), page, scenario,
                          read_file(SOURCE_FOLDER "/tests/report/reader.js"), end));
    /* As root Chromium starts only without its sandbox; for anyone else the arguments end before that. */
    const char *dom = succeeded(RUN(
        folder, "chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        FORMAT("--user-data-dir=%s/profile", folder), "--window-size=500,800", "--virtual-time-budget=60000",
        "--dump-dom", FORMAT("file://%s", copy), geteuid() == 0 ? "--no-sandbox" : NULL));
    if (!strstr(dom, FORMAT("<html lang=\"en\">%s passed</html>", scenario)))
        fail_msg("%.4000s", dom);
}

static void a_rule_set_sorts_searches_and_links(void **state)
{
    (void)state;
    read_in_browser(scratch_folder(), CAVE, C_COMPILER, "cave");
}

static void every_view_of_the_shipped_packs_draws(void **state)
{
    (void)state;
    Strings packs = shipped_packs();
    EACH (const char *, pack, packs)
        read_in_browser(scratch_folder(), FORMAT(SOURCE_FOLDER "/tables/%s", *pack), C_COMPILER, "tour");
}

static void awkward_cells_are_shown_as_written(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_awkward_pack(folder);
    read_in_browser(folder, "pack", C_COMPILER, "awkward");
}

static void ten_thousand_rows_are_drawn_a_page_at_a_time(void **state)
{
    (void)state;
    const char *folder = scratch_folder();
    write_crowded_pack(folder, 10000);
    read_in_browser(folder, "pack", "no-such-compiler", "crowd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_set_sorts_searches_and_links),
        cmocka_unit_test(every_view_of_the_shipped_packs_draws),
        cmocka_unit_test(awkward_cells_are_shown_as_written),
        cmocka_unit_test(ten_thousand_rows_are_drawn_a_page_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

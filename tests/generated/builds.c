#include "builds.h"

#include <stdlib.h>
#include <unistd.h>

const char *const layouts[LAYOUT_COUNT] = {"*|layout|rows\n", "*|layout|columns\n", "*|layout|packed\n"};

const char *shell(const char *folder, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *command = format_list(test_arena, pattern, arguments);
    va_end(arguments);
    Run run = RUN(folder, "sh", "-ec", command);
    if (run.status || *run.err)
        fail_msg("%s\n%s%s", command, run.err, run.out);
    return run.out;
}

void add_settings(const char *folder, const char *rows)
{
    const char *path = FORMAT("%s/pack/schema.tbl", folder);
    write_file(folder, "pack/schema.tbl",
               FORMAT("%s%s", access(path, R_OK) ? "# for|setting|value\n" : read_file(path), rows));
}

const char *folder_with(const char *pack, const char *settings)
{
    const char *folder = scratch_folder();
    succeeded(RUN(folder, "cp", "-R", pack, "pack"));
    add_settings(folder, settings);
    return folder;
}

static void add_tales(const char *folder)
{
    Buffer tales = {.arena = test_arena};
    putf(&tales, "id,text\nk%069d,", 0);
    for (int i = 0; i < 500; i++)
        put(&tales, "?\?/*/'\\é.");
    write_file(folder, "pack/tales.csv", buffer_text(&tales));
}

const char *folder_with_checks(const char *name, const char *settings)
{
    const char *folder = folder_with(FORMAT(HERE "%s", name), FORMAT("*|name|%s\n%s", name, settings));
    write_file(folder, "check.c", read_file(FORMAT(HERE "%s.c.in", name)));
    write_file(folder, "report.c", read_file(HERE "report.c.in"));
    if (same_text(name, "types"))
        write_file(folder, "out/types_symbols.h", "enum { SACK = 5, CHEST = 9 };\n");
    else
        add_tales(folder);
    return folder;
}

void lock_and_shuffle(const char *folder)
{
    succeeded(STATC(folder, "lock", "pack"));
    shell(folder, "for table in things bags letters sparses pairs grids; do\n"
                  "(sed 1q pack/$table.tbl; sed '1d; /^k50$/d' pack/$table.tbl | sed '1!G; h; $!d') > rows\n"
                  "mv rows pack/$table.tbl; done");
}

void generate(const char *folder, bool split)
{
    succeeded(STATC(folder, "build", "pack", "-o", "out", "--with-runtime", split ? "--split" : NULL));
}

long size_figure(const char *folder, const char *target, const char *label)
{
    const char *line = strstr(succeeded(STATC(folder, "size", "pack", "--target", target)), label);
    assert_non_null(line);
    return strtol(strstr(line + strlen(label), "  "), NULL, 10);
}

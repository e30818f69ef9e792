/* Reads the command line and runs one command. */
#include "commands/command.h"

#include <getopt.h>
#include <unistd.h>

typedef struct {
    const char *name, *operands, *summary;
    size_t fewest, most;
    const char *options; /* the letters of those that it takes */
    void (*run)(Context *context, const Request *request);
} Command;

static const Command commands[] = {
    {"build", "PACK -o DIR", "write the C", 1, 1, "orcdes", run_build},
    {"check", "PACK", "report problems and write nothing", 1, 1, "e", run_check},
    {"dump", "PACK", "print the tables as JSON", 1, 1, "t", run_dump},
    {"infer", "PACK", "print a schema.tbl under which the tables compile", 1, 1, "w", run_infer},
    {"eval", "PACK EXPR", "print the exact value of an expression", 2, 2, "", run_eval},
    {"query", "PACK TABLE [CONDITION]", "print the rows that match", 2, 3, "", run_query},
    {"size", "PACK", "print the bytes that each table and column takes", 1, 1, "g", run_size},
    {"refs", "PACK NAME", "print what reads or changes a name", 2, 2, "", run_refs},
    {"diff", "OLD NEW", "print what changes for the game", 2, 2, "mb", run_diff},
    {"lab", "PACK [FILE...]", "play the rules: odds, fights and balance checks", 1, SIZE_MAX, "c", run_lab},
    {"report", "PACK -o FILE.html", "write a page on which to browse the pack", 1, 1, "o", run_report},
    {"lock", "PACK", "record the ids in ids.lock, so that they never change", 1, 1, "", run_lock},
};

static const struct option options[] = {
    {"output", required_argument, NULL, 'o'}, {"with-runtime", no_argument, NULL, 'r'},
    {"check", no_argument, NULL, 'c'},        {"depfile", required_argument, NULL, 'd'},
    {"raw", no_argument, NULL, 't'},          {"write", no_argument, NULL, 'w'},
    {"split", no_argument, NULL, 's'},        {"target", required_argument, NULL, 'g'},
    {"markdown", no_argument, NULL, 'm'},     {"fail-on-breaking", no_argument, NULL, 'b'},
    {"werror", no_argument, NULL, 'e'},       {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},      {0},
};

static void print_help(FILE *stream)
{
    fputs("statc compiles a game's tables into C.\n\n", stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(stream, "  statc %-6s %-22s %s\n", commands[i].name, commands[i].operands,
                commands[i].summary);
    fputs("\n"
          "PACK is a folder of tables, or one table file. Put -- before an EXPR that starts with a minus.\n"
          "OLD and NEW are packs, on disk or in git: HEAD~1:tables/dungeon.\n"
          "\n"
          "  -o, --output DIR   build: the folder to write to; report: the file\n"
          "  --with-runtime     build: add the runtime, so that DIR is all that a game needs\n"
          "  --check            build: only report the files that are stale; lab: run the .lab files\n"
          "  --depfile FILE     build: write what the output depends on, for make or ninja\n"
          "  --split            build: give each table a C file of its own\n"
          "  --target NAME      size: the machine to count for, such as gba, avr or 6502\n"
          "  --raw              dump: give each cell as the text that was written\n"
          "  --write            infer: save it as the pack's schema.tbl\n"
          "  --markdown         diff: print Markdown\n"
          "  --fail-on-breaking diff: fail if the change can break saves\n"
          "  --werror           build, check: treat warnings as errors\n"
          "  -h, --help\n"
          "  --version\n"
          "\n"
          "The exit status is 0, 1 for a problem in the tables, or 2 for one of usage or I/O.\n",
          stream);
}

static const Command *find_command(Context *context, const char *name)
{
    Nearest nearest = {.wanted = name};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (same_text(commands[i].name, name))
            return &commands[i];
        nearest_offer(&nearest, commands[i].name);
    }
    io_error(context, "there is no command %s", quoted(context, name));
    if (!help_nearest(context, &nearest))
        help(context, "`statc --help` lists them");
    return NULL;
}

static void run_command(Context *context, const char *name, const Request *request, const bool *given)
{
    const Command *command = find_command(context, name);
    if (!command)
        return;
    for (size_t i = 0; options[i].name; i++)
        if (given[options[i].val] && !strchr(command->options, options[i].val))
            io_error(context, "`%s` has no option `--%s`", name, options[i].name);
    if (request->operand_count < command->fewest || request->operand_count > command->most ||
        (strchr(command->options, 'o') && !(request->output && *request->output)))
        io_error(context, "usage: statc %s %s", name, command->operands);
    if (status_of(context) == STATUS_OK)
        command->run(context, request);
}

/* False if the command line is wrong in a way that has been printed already. */
static bool run(Context *context, int count, char **arguments)
{
    Request request = {0};
    bool given[INT8_MAX] = {0};
    for (int option; (option = getopt_long(count, arguments, "o:h", options, NULL)) != -1;) {
        given[option] = true;
        request.output = option == 'o' ? optarg : request.output;
        request.depfile = option == 'd' ? optarg : request.depfile;
        request.target = option == 'g' ? optarg : request.target;
    }
    request.with_runtime = given['r'];
    request.only_check = given['c'];
    request.split = given['s'];
    request.raw = given['t'];
    request.write = given['w'];
    request.markdown = given['m'];
    request.fail_on_breaking = given['b'];
    context->warnings_are_errors = given['e'];
    if (given['?']) {
        fputs("`statc --help` lists the options\n", stderr);
        return false;
    }
    if (given['h']) {
        print_help(stdout);
    } else if (given['v']) {
        puts("statc " STATC_VERSION);
    } else if (optind == count) {
        print_help(stderr);
        return false;
    } else {
        request.operands = (const char *const *)arguments + optind + 1;
        request.operand_count = (size_t)(count - optind - 1);
        run_command(context, arguments[optind], &request, given);
    }
    return true;
}

int main(int count, char **arguments)
{
    Arena arena = {0};
    Context context = {.arena = &arena};
    bool understood = run(&context, count, arguments);
    if (fflush(stdout) || ferror(stdout))
        io_error(&context, "cannot write to standard output");
    print_messages(&context, stderr, isatty(STDERR_FILENO));
    Status status = understood ? status_of(&context) : STATUS_USAGE_OR_IO;
    arena_free(&arena);
    return (int)status;
}

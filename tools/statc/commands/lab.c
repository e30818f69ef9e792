/* `lab`: keeps a pack loaded while its tables change, and feeds the session its lines. */
#include "commands/command.h"

#include "lab/session.h"
#include "lab/terminal.h"
#include "read/files.h"

#include <errno.h>
#include <unistd.h>

enum { WATCH_MILLISECONDS = 40, LONGEST_LINE = 65536 };

typedef struct {
    Context *context; /* the command's own, which decides the exit status */
    const char *pack_path;
    Strings game_files, scripts;
    Strings other_tables;
    bool is_terminal;

    /* The rules in play have one of these, and the next edit gets the other. */
    Arena arenas[2];
    size_t in_play;
    Game *game;
    bool is_broken; /* the tables as they are now did not load */
    Buffer stamps;  /* of the files, just before they were last read */

    Session session;
    Buffer pending; /* input that is not yet a whole line */
    Buffer typed;   /* all lines so far, so that an error can give its line */
} Console;

static bool is_watched(const Console *console, const char *name)
{
    return ends_with(name, ".lock") || (console->is_terminal && ends_with(name, ".lab") && *name != '.');
}

/* True if a file has changed since the last call. */
static bool restamp(Console *console)
{
    Arena arena = {0};
    Buffer stamps = {.arena = &arena};
    PackFiles pack = {0};
    Strings names = {0};
    find_pack_files(&(Context){.arena = &arena}, console->pack_path, &pack);
    list_folder(&arena, console->pack_path, &names);
    EACH (const TableFile, file, pack.files)
        put_file_stamp(&stamps, file->path);
    EACH (const char *, name, names)
        if (is_watched(console, *name))
            put_file_stamp(&stamps, format(&arena, "%s/%s", console->pack_path, *name));
    EACH (const char *, path, console->game_files)
        put_file_stamp(&stamps, *path);
    EACH (const char *, path, console->other_tables)
        put_file_stamp(&stamps, *path);
    bool changed = !same_text(buffer_text(&stamps), buffer_text(&console->stamps));
    console->stamps.length = 0;
    put(&console->stamps, buffer_text(&stamps));
    arena_free(&arena);
    return changed;
}

/* The setting `file` can name a table that is not one of the folder's. */
static void watch_other_tables(Console *console, const Context *context)
{
    Arena *arena = console->context->arena;
    PackFiles pack = {0};
    NameMap known = {.exact = true};
    find_pack_files(&(Context){.arena = context->arena}, console->pack_path, &pack);
    EACH (const TableFile, file, pack.files)
        name_map_add(context->arena, &known, file->path, 0);
    EACH (const char *, path, console->other_tables)
        name_map_add(context->arena, &known, *path, 0);
    EACH (Source *const, source, context->sources)
        if ((*source)->is_file && !is_watched(console, (*source)->path) &&
            name_map_add(context->arena, &known, (*source)->path, 0) == NO_INDEX) {
            PUSH(arena, console->other_tables, format(arena, "%s", (*source)->path));
            put_file_stamp(&console->stamps, (*source)->path);
        }
}

static Status load(Console *console)
{
    size_t next = !console->in_play;
    Context context = {.arena = &console->arenas[next]};
    arena_free(context.arena);
    const Program *program = compile_pack(&context, console->pack_path);
    watch_other_tables(console, &context);
    Game *game = program ? open_game(&context, program, &console->game_files) : NULL;
    print_problems(&context);
    console->is_broken = !game;
    if (!game)
        return status_of(&context);
    if (console->game)
        move_session(&console->session, game);
    else
        start_session(&console->session, game, console->pack_path);
    close_game(console->game);
    console->game = game;
    console->in_play = next;
    return STATUS_OK;
}

/* The problem has been printed already. */
static void fail(Console *console, Status status)
{
    console->context->error_count += status != STATUS_OK;
    console->context->io_failed |= status == STATUS_USAGE_OR_IO;
}

static Source typed_source(Console *console)
{
    return (Source){.path = "<stdin>", .text = buffer_text(&console->typed), .length = console->typed.length};
}

static void prompt(const Console *console)
{
    fputs(console->is_terminal ? "> " : "", stdout);
    fflush(stdout);
    interrupted = 0;
}

static void answer_again(Console *console)
{
    size_t start = console->session.latest_question;
    Source script = typed_source(console);
    if (!start || console->is_broken)
        return;
    printf("> %.*s\n", (int)strcspn(script.text + start - 1, "\r\n"), script.text + start - 1);
    run_line(&console->session, &script, start - 1);
}

static Status reload(Console *console)
{
    fflush(stdout);
    fputs("The pack has changed.\n", stderr);
    return load(console);
}

static void watch_until_input(Console *console)
{
    while (!wait_for_input(WATCH_MILLISECONDS)) {
        bool changed = restamp(console);
        if (!changed && !interrupted)
            continue;
        interrupted = 0;
        putchar('\n');
        if (changed) {
            reload(console);
            answer_again(console);
        }
        prompt(console);
    }
}

/* Adds a line to what was typed, unless it is not text. */
static bool accept_line(Console *console, Buffer line)
{
    Arena arena = {0};
    Context context = {.arena = &arena};
    const Source *source = decode_source(&context, "", line, (Cell){0}, NULL);
    if (source) {
        put(&console->typed, source->text);
    } else {
        Buffer all = {.arena = &arena};
        put(&all, buffer_text(&console->typed));
        put_bytes(&all, line.at, line.length);
        context = (Context){.arena = &arena};
        decode_source(&context, typed_source(console).path, all, (Cell){0}, NULL);
        print_problems(&context);
        put_char(&console->typed, '\n');
    }
    arena_free(&arena);
    return source;
}

/* Old rules would give answers that look new, so while the tables are broken nothing runs. */
static Status obey(Console *console, Buffer line)
{
    size_t start = console->typed.length;
    if (!accept_line(console, line))
        return STATUS_BAD_TABLES;
    Source script = typed_source(console);
    Status status = STATUS_OK;
    if (restamp(console))
        status = reload(console);
    else if (console->is_broken && !starts_with(script.text + start, "quit"))
        status = load(console);
    return status == STATUS_OK && !run_lines(&console->session, &script, start) ? STATUS_BAD_TABLES : status;
}

/* The next line, with its end. It is empty at the end of the input, or after an error. */
static Buffer read_line(Console *console)
{
    Buffer *line = &console->pending;
    line->length = 0;
    if (console->is_terminal)
        watch_until_input(console);
    for (int byte = 0; byte != '\n' && line->length <= LONGEST_LINE && (byte = getchar()) != EOF;)
        put_char(line, (char)byte);
    if (ferror(stdin))
        io_error(console->context, "cannot read standard input: %s", strerror(errno));
    else if (line->length > LONGEST_LINE)
        io_error(console->context, "a line of standard input is past the limit of %d bytes", LONGEST_LINE);
    return console->context->io_failed ? (Buffer){0} : *line;
}

static void read_input(Console *console)
{
    if (console->is_terminal) {
        /* Nothing may wait in a buffer where `wait_for_input` cannot see it. */
        setvbuf(stdin, NULL, _IONBF, 0);
        catch_interrupts();
        puts("`help` lists the commands. When you save a table, your latest question is answered again.");
    }
    for (Status status = STATUS_OK; !console->session.has_quit && status == STATUS_OK;) {
        prompt(console);
        Buffer line = read_line(console);
        if (!line.length)
            break;
        status = obey(console, line);
        status = console->is_terminal ? STATUS_OK : status;
        fail(console, status);
    }
    if (console->is_terminal) {
        console->session.failure_count = 0;
        fputs(console->session.has_quit ? "" : "\n", stdout);
    }
}

static void sort_operands(Console *console, const Request *request)
{
    Context *context = console->context;
    for (size_t i = 1; i < request->operand_count; i++) {
        const char *path = request->operands[i];
        if (access(path, R_OK))
            io_error(context, "cannot read %s: %s", path, strerror(errno));
        else if (ends_with(path, ".c") || ends_with(path, ".h"))
            PUSH(context->arena, console->game_files, path);
        else if (ends_with(path, ".lab"))
            PUSH(context->arena, console->scripts, path);
        else
            io_error(context, "%s is neither the game's C (.c, .h) nor a script (.lab)", path);
    }
}

static void play(Console *console, bool runs_checks)
{
    EACH (const char *, path, console->scripts)
        if (!console->context->error_count && !run_script(&console->session, *path))
            fail(console, STATUS_BAD_TABLES);
    if (runs_checks && !run_check_files(console->context, console->game, console->pack_path))
        fail(console, STATUS_BAD_TABLES);
    if (!runs_checks && !console->scripts.count)
        read_input(console);
    if (console->session.failure_count)
        fail(console, STATUS_BAD_TABLES);
}

void run_lab(Context *context, const Request *request)
{
    Console console = {.context = context,
                       .pack_path = request->operands[0],
                       .is_terminal = isatty(STDIN_FILENO),
                       .stamps.arena = context->arena,
                       .pending.arena = context->arena,
                       .typed.arena = context->arena};
    sort_operands(&console, request);
    if (status_of(context) != STATUS_OK)
        return;
    restamp(&console);
    fail(&console, load(&console));
    if (console.game)
        play(&console, request->only_check);
    end_session(&console.session);
    close_game(console.game);
    for (size_t i = 0; i < COUNT_OF(console.arenas); i++)
        arena_free(&console.arenas[i]);
}

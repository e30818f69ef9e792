#include "emit/c_names.h"

#include <ctype.h>

static const char keyword_list[] = "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
                                   "cdecl char class co_await co_return "
                                   "co_yield compl complex concept const const_cast consteval constexpr "
                                   "constinit continue decltype default delete "
                                   "do double dynamic_cast else enum errno explicit export extern false far "
                                   "fastcall float for friend goto i386 if "
                                   "imaginary inline int linux long math_errhandling mips mutable namespace "
                                   "near new noexcept noreturn not not_eq "
                                   "nullptr operator or or_eq private protected public register "
                                   "reinterpret_cast requires restrict return short "
                                   "signed sizeof static static_assert static_cast stderr stdin stdout "
                                   "struct switch template this thread_local "
                                   "throw true try typedef typeid typename typeof typeof_unqual union unix "
                                   "unsigned using virtual void volatile "
                                   "while xor xor_eq "
                                   "ARG_MAX BIG_ENDIAN BYTE_ORDER CHAR_BIT CHAR_MAX CHAR_MIN CHAR_WIDTH "
                                   "CLOCK_MONOTONIC CLOCK_REALTIME CLOCKS_PER_SEC "
                                   "EXIT_FAILURE EXIT_SUCCESS FILENAME_MAX FOPEN_MAX HOST_NAME_MAX HUGE_VAL "
                                   "INT_MAX INT_MIN INT_WIDTH LINE_MAX "
                                   "LITTLE_ENDIAN LONG_BIT LONG_MAX LONG_MIN LONG_WIDTH MAX_CANON MAX_INPUT "
                                   "M_E M_PI NAME_MAX PATH_MAX PIPE_BUF "
                                   "RAND_MAX SEEK_CUR SEEK_DATA SEEK_END SEEK_HOLE SEEK_SET SIZE_MAX "
                                   "SIZE_WIDTH TIMER_ABSTIME TIME_UTC TMP_MAX "
                                   "UINT_MAX WORD_BIT";

static const char file_scope_list[] =
    "abort abs access acos alarm alloca asctime asin assert atan atexit atof atoi atol basename bcmp bcopy "
    "bsearch "
    "bzero calloc cbrt ceil chdir clearerr clock clock_gettime close cos cosh crypt ctime daemon daylight "
    "difftime div "
    "dup erf exit exp fabs fclose feof ferror fflush ffs fgetc fgets finite floor fmax fmin fmod fopen fork "
    "fprintf "
    "fputc fputs fread free frexp fscanf fseek ftell fwrite gamma getc getchar getenv getline gets gmtime "
    "hypot index "
    "isalnum isalpha isdigit islower isnan isspace isupper j0 j1 jmp_buf jn kill labs ldexp ldiv link "
    "localtime log "
    "log10 log2 longjmp main malloc memchr memcmp memcpy memmove memset mktime modf nan nice offsetof open "
    "optarg "
    "pause perror pipe pow printf putc putchar puts qsort quick_exit raise rand random read realloc "
    "remainder remove "
    "rename revoke rewind rindex round scanf select setbuf setjmp signal sin sinh sleep snprintf sprintf "
    "sqrt srand "
    "sscanf stat std strcat strchr strcmp strcpy strerror strftime strlen strncmp strstr strtok strtol sync "
    "system tan "
    "tanh time timer_create timer_delete timespec timeval timezone tm tmpfile tolower toupper trunc truncate "
    "unlink "
    "va_arg va_copy va_end va_list va_start wait write y0 y1 yn "
    "args c from high i id key low member middle out roll row total value w weight";

static const char runtime_list[] =
    "action active all amount applied attacker bonus count effect gear item kind last layers "
    "max meter mod most old other place reader self slot stacks status steps sum target targets turns";

static void take_all(Namespace *space, const char *list)
{
    while (*list) {
        size_t length = strcspn(list, " ");
        name_map_add(space->arena, &space->taken, copy_text(space->arena, list, length), 0);
        list += length + (list[length] != 0);
    }
}

const Namespace *keywords(Arena *arena)
{
    Namespace *space = NEW(arena, Namespace);
    *space = (Namespace){.arena = arena, .taken.exact = true};
    take_all(space, keyword_list);
    return space;
}

Namespace namespace_in(const Namespace *outer)
{
    return (Namespace){.arena = outer->arena, .taken.exact = true, .outer = outer};
}

Namespace file_scope(const Namespace *keywords)
{
    Namespace space = namespace_in(keywords);
    take_all(&space, file_scope_list);
    return space;
}

bool is_runtime_word(const char *name)
{
    size_t length = strlen(name);
    for (const char *at = runtime_list; (at = strstr(at, name)); at++)
        if ((at == runtime_list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

/* POSIX keeps every name that ends in `_t`. */
bool is_taken(const Namespace *space, const char *name)
{
    for (; space; space = space->outer)
        if (name_map_find(&space->taken, name) != NO_INDEX)
            return true;
    return ends_with(name, "_t");
}

const char *claim_own(Namespace *space, const char *wish)
{
    while (is_taken(space->outer, wish) || name_map_add(space->arena, &space->taken, wish, 0) != NO_INDEX)
        wish = format(space->arena, "%s_", wish);
    return wish;
}

const char *claim(Namespace *space, const char *wish)
{
    if (isdigit((unsigned char)*wish) || !*wish)
        wish = format(space->arena, "_%s", wish);
    else if (starts_with(wish, "sc_") || starts_with(wish, "SC_"))
        wish = format(space->arena, "%s_", wish);
    return claim_own(space, wish);
}

const char *c_word(Arena *arena, const char *name)
{
    const char *snake = snake_case(arena, name), *at = snake;
    while (*at && (unsigned char)*at < 0x80)
        at++;
    if (!*at)
        return snake;
    Buffer word = {.arena = arena};
    while (*snake) {
        uint32_t character = next_character(&snake);
        putf(&word, character < 0x80 ? "%c" : "u%04x", (unsigned)character);
    }
    return buffer_text(&word);
}

const char *upper_case(Arena *arena, const char *word)
{
    char *upper = copy_text(arena, word, strlen(word));
    for (char *at = upper; *at; at++)
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    return upper;
}

const char *lower_case(Arena *arena, const char *word)
{
    char *lower = copy_text(arena, word, strlen(word));
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

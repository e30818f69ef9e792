/* Makes Windows look to the compiler as other systems do: slashes in paths, and UTF-8 with bare line feeds.
 */
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

int rename_over(const char *from, const char *to)
{
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
        return 0;
    errno = EACCES;
    return -1;
}

static char *with_slashes(char *path)
{
    for (char *at = path; at && (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

char *full_path(const char *path, char *buffer)
{
    return with_slashes(_fullpath(buffer, path, MAX_PATH));
}

#undef main
int main(int count, char **arguments)
{
    /* No path holds a quote, and an expression has backslashes only between quotes. */
    for (int i = 1; i < count; i++)
        if (!strchr(arguments[i], '"'))
            with_slashes(arguments[i]);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);

    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    UINT code_page = GetConsoleOutputCP();
    DWORD mode = 0;
    GetConsoleMode(console, &mode);
    SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
    int status = posix_main(count, arguments);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    SetConsoleMode(console, mode);
    return status;
}

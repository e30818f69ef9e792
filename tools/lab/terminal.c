#include "lab/terminal.h"

#include "lab/progress.h"

#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32

/* The lab refuses to start there, so these only have to link. */
bool wait_for_input(int milliseconds)
{
    return milliseconds;
}

void catch_interrupts(void)
{
}

void put_file_stamp(Buffer *out, const char *path)
{
    put(out, path);
}

#else

#include <poll.h>

#ifdef __APPLE__
#define NANOSECONDS(status) (status).st_ctimensec
#else
#define NANOSECONDS(status) (status).st_ctim.tv_nsec
#endif

bool wait_for_input(int milliseconds)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

void catch_interrupts(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART}, NULL);
}

void put_file_stamp(Buffer *out, const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        putf(out, "%s %lld %lld %lld.%ld\n", path, (long long)status.st_ino, (long long)status.st_size,
             (long long)status.st_ctime, (long)NANOSECONDS(status));
}

#endif

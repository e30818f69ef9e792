#include "dialogue.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 120000 };

static void require(Dialogue *dialogue, bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "%s\nfailed while waiting for: %s\n", dialogue->heard, what);
    if (dialogue->child > 0)
        kill(dialogue->child, SIGKILL);
    exit(1);
}

/* In the child. The terminal becomes its own, so that Ctrl-C reaches it. */
static void attach_terminal(const char *name)
{
    struct termios modes;
    setsid();
    int terminal = open(name, O_RDWR);
    tcgetattr(terminal, &modes);
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(terminal, TCSANOW, &modes);
    for (int stream = 0; stream < 3; stream++)
        dup2(terminal, stream);
}

void start_dialogue(Dialogue *dialogue, bool on_terminal, const char *const *arguments)
{
    int in[2] = {-1, -1}, out[2] = {-1, -1};
    *dialogue = (Dialogue){0};
    if (on_terminal) {
        in[1] = posix_openpt(O_RDWR | O_NOCTTY);
        require(dialogue, in[1] >= 0 && !grantpt(in[1]) && !unlockpt(in[1]), "a terminal");
        out[0] = dup(in[1]);
    } else {
        require(dialogue, !pipe(in) && !pipe(out), "pipes");
    }
    dialogue->input = in[1];
    dialogue->output = out[0];
    if (!(dialogue->child = fork())) {
        if (on_terminal) {
            attach_terminal(ptsname(in[1]));
        } else {
            for (int stream = 0; stream < 3; stream++)
                dup2(stream ? out[1] : in[0], stream);
        }
        close(in[1]);
        close(out[0]);
        execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    if (!on_terminal) {
        close(in[0]);
        close(out[1]);
    }
}

void say(Dialogue *dialogue, const char *text)
{
    require(dialogue, write(dialogue->input, text, strlen(text)) == (ssize_t)strlen(text), text);
}

const char *await(Dialogue *dialogue, const char *text)
{
    char *heard = dialogue->heard, *found;
    dialogue->length -= dialogue->taken;
    memmove(heard, heard + dialogue->taken, dialogue->length + 1);
    while (!(found = strstr(heard, text))) {
        struct pollfd output = {.fd = dialogue->output, .events = POLLIN};
        require(dialogue, poll(&output, 1, PATIENCE_MILLISECONDS) > 0, text);
        ssize_t count =
            read(output.fd, heard + dialogue->length, sizeof dialogue->heard - 1 - dialogue->length);
        require(dialogue, count > 0, text);
        heard[dialogue->length += (size_t)count] = 0;
    }
    dialogue->taken = (size_t)(found - heard) + strlen(text);
    *found = 0;
    return heard;
}

int end_dialogue(Dialogue *dialogue)
{
    int status = 0;
    close(dialogue->input);
    waitpid(dialogue->child, &status, 0);
    close(dialogue->output);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

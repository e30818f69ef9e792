#include "lab/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, DRAWS_A_SECOND = 5 };

volatile sig_atomic_t interrupted;

bool show_progress(Progress *progress, double done)
{
    for (; progress && progress->whole; progress = progress->whole)
        done = (progress->part + done) / progress->part_count;
    clock_t now = clock();
    if (progress && !progress->last_drawn)
        progress->last_drawn = now;
    if (progress && now - progress->last_drawn > CLOCKS_PER_SEC / DRAWS_A_SECOND && isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r[%-*.*s] %3d%%", BAR_WIDTH, (int)(done * BAR_WIDTH),
                "##############################", (int)(done * 100));
        progress->last_drawn = now;
        progress->is_drawn = true;
    }
    return !interrupted;
}

void erase_progress(Progress *progress)
{
    if (progress->is_drawn)
        fputs("\r\033[K", stderr);
    *progress = (Progress){0};
}

/* Shows how far a long job has got, on a terminal, and lets Ctrl-C stop it. */
#ifndef STATC_LAB_PROGRESS_H
#define STATC_LAB_PROGRESS_H

#include <signal.h>
#include <stdbool.h>
#include <time.h>

/* The console's signal handler sets this. A job that sees it ends early, and its result means nothing. */
extern volatile sig_atomic_t interrupted;

/* A job, or one part of a larger job. Start with {0}. */
typedef struct Progress Progress;
struct Progress {
    Progress *whole; /* NULL if this is the whole job */
    double part, part_count;
    clock_t last_drawn;
    bool is_drawn;
};

/* `done` runs from 0 to 1. False if the job is to stop. With no `progress` nothing is shown. */
bool show_progress(Progress *progress, double done);
void erase_progress(Progress *progress);

#endif

/* Times the lab. tests/lab/bench runs it, in a folder that holds copies of two packs. */
#include "dialogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

enum { EDITS = 9 };

typedef struct {
    double clock, cpu; /* the second counts statc and the C compiler, once they have ended */
} Times;

static Times now(void)
{
    struct timespec clock;
    struct rusage used;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    getrusage(RUSAGE_CHILDREN, &used);
    return (Times){(double)clock.tv_sec + (double)clock.tv_nsec / 1e9,
                   (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                       (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6};
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Raises the table's first number. Each edit is new, so none is found in the cache. */
static void edit_hero(void)
{
    char text[4096] = "", *rest;
    FILE *table = fopen("dungeon/heroes.tbl", "r");
    if (!table || !fread(text, 1, sizeof text - 1, table) || !freopen("dungeon/heroes.tbl", "w", table))
        exit(1);
    int before = (int)strcspn(text, "0123456789");
    long number = strtol(text + before, &rest, 10);
    fprintf(table, "%.*s%ld%s", before, text, number + 1, rest);
    fclose(table);
}

/* The first answer is for an edit too, so the CPU time of the session is that of EDITS + 1 of them. */
static void time_edits(const char *statc, const char *question)
{
    static Dialogue lab;
    double waits[EDITS];
    edit_hero();
    Times start = now();
    start_dialogue(&lab, true, (const char *const[]){statc, "lab", "dungeon", NULL});
    await(&lab, "\n> ");
    say(&lab, question);
    say(&lab, "\n");
    await(&lab, "\n> ");
    for (int i = 0; i < EDITS; i++) {
        Times saved = now();
        edit_hero();
        await(&lab, "Using attack");
        await(&lab, "\n> ");
        waits[i] = now().clock - saved.clock;
    }
    say(&lab, "quit\n");
    if (end_dialogue(&lab))
        exit(1);
    qsort(waits, EDITS, sizeof *waits, ascending);
    printf("lab: from a saved edit to the answer of `%s`: median %.2f s, slowest %.2f s, CPU %.2f s\n",
           question, waits[EDITS / 2], waits[EDITS - 1], (now().cpu - start.cpu) / (EDITS + 1));
}

/* Each turn is one shot. The times include starting statc and compiling the pack. */
static void time_shots(const char *statc)
{
    static Dialogue lab;
    Times start = now();
    start_dialogue(&lab, false, (const char *const[]){statc, "lab", "duel", NULL});
    say(&lab, "fight ace ace using shoot first challenge distance=0 samples 20000000\n");
    await(&lab, "fights (");
    double millions = strtod(await(&lab, " turns)"), NULL) / 1e6;
    if (end_dialogue(&lab))
        exit(1);
    Times end = now();
    printf("lab: duel shots simulated on one core: %.1f million a second, %.1f million a CPU-second\n",
           millions / (end.clock - start.clock), millions / (end.cpu - start.cpu));
}

int main(int count, char **arguments)
{
    if (count != 2)
        return 2;
    time_edits(arguments[1], "fight barbarian warden");
    time_edits(arguments[1], "matchups");
    time_shots(arguments[1]);
    return 0;
}

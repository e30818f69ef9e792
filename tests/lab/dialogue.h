/* Talks to a running `statc lab`, as a person at a terminal does or as a pipe does. */
#ifndef STATC_TEST_DIALOGUE_H
#define STATC_TEST_DIALOGUE_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t child;
    int input, output;
    char heard[1 << 16];
    size_t length, taken;
} Dialogue;

/* The arguments end with NULL. Any failure here prints what was heard and ends the program. */
void start_dialogue(Dialogue *dialogue, bool on_terminal, const char *const *arguments);
void say(Dialogue *dialogue, const char *text);

/* Waits for the text, and gives all that came since the last call, up to the text. Valid until the next call.
 */
const char *await(Dialogue *dialogue, const char *text);

/* Waits for the program to end, and gives its exit status. */
int end_dialogue(Dialogue *dialogue);

#endif

/* One seed's pack and calls, built and played by one compiler or several. */
#ifndef PROPERTIES_TRIAL_H
#define PROPERTIES_TRIAL_H

#include "session.h"

typedef enum { AS_C, AS_CPP, ON_6502, TOOLCHAINS } Toolchain;

typedef struct {
    const char *folder;
    const char *fault; /* NULL while all is well */
    int calls_played;
    bool optimises; /* the runtime takes other paths then */
    Strings sources;
    Session session;
} Trial;

extern const char *const toolchain_names[TOOLCHAINS];

/* Makes the pack, has statc build it, and plays calls on the reference. False if statc refused it, which is a
 * fault unless its numbers are too large or its triggers loop. */
bool prepare_trial(Trial *trial, uint64_t seed, bool is_rule_set);

/* Compiles the driver, runs it and compares its output. False if the pack is too large for the target. */
bool run_trial(Trial *trial, Toolchain toolchain);

#endif

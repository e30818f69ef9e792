/* Random calls on a pack, and what the driver must print for them. */
#ifndef PROPERTIES_SESSION_H
#define PROPERTIES_SESSION_H

#include "reference.h"

typedef struct {
    CallName name;
    int who;
    int64_t values[CALL_VALUES];
} DriverCall;

typedef struct {
    Game game;
    int64_t scales[MOST_ROWS]; /* of each function in C; 0 if it has none */
    int spawned, calls, fruitful_calls;
    int shown_count, shown_creature;
    int64_t shown[MOST_SHOWN];
    bool is_fruitful;
    Buffer input;
} Session;

/* random_calls.c */
DriverCall random_call(Session *session);

/* transcript.c */
void record_call(Session *session, const DriverCall *call);

/* glue.c: reads the scales from the generated headers, and gives the text of the driver's glue.h. */
const char *make_glue(Session *session, const char *headers);

#endif

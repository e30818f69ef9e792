/* Made by statc from the pack `attributes`. Edit the tables, not this file. */
#ifndef SC_PACK_ATTRIBUTES_OUTCOMES_H
#define SC_PACK_ATTRIBUTES_OUTCOMES_H

#include <stdint.h>

typedef uint8_t outcome_id;
enum {
    OUTCOME_MISS,
    OUTCOME_GLANCE,
    OUTCOME_HIT,
    OUTCOME_CRIT,
    OUTCOME_COUNT
};
#define NO_OUTCOME 255

typedef struct {
    uint8_t from;
    uint8_t success;
    uint8_t factor_x10;
} outcome_row;

extern const SC_ROM outcome_row outcomes[OUTCOME_COUNT];

#define outcome_from(id) (outcomes[id].from)
#define outcome_success(id) (outcomes[id].success)
#define outcome_factor_x10(id) (outcomes[id].factor_x10)

extern const SC_ROM char outcome_keys[OUTCOME_COUNT][7];
#define outcome_key(id) (outcome_keys[id])

outcome_id outcome_find(const SC_ANY char *key);

#endif

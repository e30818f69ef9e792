/* Made by statc from the pack `forum`. Edit the tables, not this file. */
#ifndef SC_PACK_FORUM_METERS_H
#define SC_PACK_FORUM_METERS_H

#include <stdint.h>

typedef uint8_t meter_id;
enum {
    METER_EGO,
    METER_PWNAGE,
    METER_DOUCHEBAGGERY,
    METER_COUNT
};
#define NO_METER 255

typedef struct {
    uint8_t vital;
} meter_row;

extern const SC_ROM meter_row meters[METER_COUNT];

typedef struct {
    const SC_ROM char *name;
} meter_text_row;

extern const SC_ROM meter_text_row meter_texts[METER_COUNT];

#define meter_name(id) (meter_texts[id].name)
#define meter_has_name(id) (meter_texts[id].name[0] != 0)
#define meter_vital(id) (meters[id].vital)

extern const SC_ROM char meter_keys[METER_COUNT][14];
#define meter_key(id) (meter_keys[id])

meter_id meter_find(const SC_ANY char *key);

#endif

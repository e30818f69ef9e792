/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#ifndef SC_PACK_JRPG_EFFECTS_H
#define SC_PACK_JRPG_EFFECTS_H

#include <stdint.h>

typedef uint8_t effect_id;
enum {
    EFFECT_BERSERK,
    EFFECT_HASTE,
    EFFECT_SLOW,
    EFFECT_DOOM,
    EFFECT_COUNT
};
#define NO_EFFECT 255

#include "jrpg_stats.h"

typedef struct {
    struct { uint8_t count; sc_mod at[1]; } mods;
    uint8_t turns;
    uint8_t cancels;
} effect_row;

extern const SC_ROM effect_row effects[EFFECT_COUNT];

typedef struct {
    const SC_ROM char *key;
    const SC_ROM char *name;
} effect_text_row;

extern const SC_ROM effect_text_row effect_texts[EFFECT_COUNT];

#define effect_key(id) (effect_texts[id].key)
#define effect_name(id) (effect_texts[id].name)
#define effect_has_name(id) (effect_texts[id].name[0] != 0)
#define effect_mods(id) (effects[id].mods)
#define effect_has_mods(id) (effects[id].mods.count != 0)
#define effect_turns(id) (effects[id].turns)
#define effect_has_turns(id) (effects[id].turns != 0)
#define effect_cancels(id) (effects[id].cancels)
#define effect_has_cancels(id) (effects[id].cancels != 0)

effect_id effect_find(const SC_ANY char *key);
int effect_cancels_has(effect_id id, effect_id member);
const SC_ROM char *effect_tooltip(effect_id id);

#endif

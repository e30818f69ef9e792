/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_EFFECTS_H
#define SC_PACK_DUNGEON_EFFECTS_H

#include <stdint.h>

typedef uint8_t effect_id;
enum {
    EFFECT_RAGE,
    EFFECT_SHIELD,
    EFFECT_WEAK,
    EFFECT_POISON,
    EFFECT_BLEED,
    EFFECT_COUNT
};
#define NO_EFFECT 255

#include "dungeon_stats.h"

typedef struct {
    struct { uint8_t count; sc_mod at[2]; } mods;
    uint8_t turns;
    int8_t stacking;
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
#define effect_stacking(id) (effects[id].stacking)

effect_id effect_find(const SC_ANY char *key);
const SC_ROM char *effect_tooltip(effect_id id);

#endif

/* Made by statc from the pack `forum`. Edit the tables, not this file. */
#ifndef SC_PACK_FORUM_EFFECTS_H
#define SC_PACK_FORUM_EFFECTS_H

#include <stdint.h>

typedef uint8_t effect_id;
enum {
    EFFECT_LIFE_AFTER_DEATH,
    EFFECT_THICK_SKIN,
    EFFECT_COUNT
};
#define NO_EFFECT 255

typedef struct {
    uint8_t turns;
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
#define effect_turns(id) (effects[id].turns)
#define effect_has_turns(id) (effects[id].turns != 0)

effect_id effect_find(const SC_ANY char *key);
const SC_ROM char *effect_tooltip(effect_id id);

#endif

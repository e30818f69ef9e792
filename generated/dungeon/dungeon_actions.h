/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_ACTIONS_H
#define SC_PACK_DUNGEON_ACTIONS_H

#include <stdint.h>

typedef uint8_t action_id;
enum {
    ACTION_ATTACK,
    ACTION_ENRAGE,
    ACTION_REND,
    ACTION_GUARD,
    ACTION_MEND,
    ACTION_BITE,
    ACTION_HEX,
    ACTION_SMASH,
    ACTION_REST,
    ACTION_COUNT
};
#define NO_ACTION 255

typedef struct {
    uint8_t cooldown;
} action_row;

extern const SC_ROM action_row actions[ACTION_COUNT];

typedef struct {
    const SC_ROM char *key;
    const SC_ROM char *name;
} action_text_row;

extern const SC_ROM action_text_row action_texts[ACTION_COUNT];

#define action_key(id) (action_texts[id].key)
#define action_name(id) (action_texts[id].name)
#define action_has_name(id) (action_texts[id].name[0] != 0)
#define action_cooldown(id) (actions[id].cooldown)

action_id action_find(const SC_ANY char *key);
const SC_ROM char *action_tooltip(action_id id);

#endif

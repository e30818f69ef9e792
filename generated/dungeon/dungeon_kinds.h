/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */
#ifndef SC_PACK_DUNGEON_KINDS_H
#define SC_PACK_DUNGEON_KINDS_H

#include <stdint.h>

typedef uint8_t kind_id;
enum {
    KIND_RAT,
    KIND_GOBLIN,
    KIND_SHAMAN,
    KIND_WOLF,
    KIND_WOLF_LEADER,
    KIND_SKELETON,
    KIND_CULTIST,
    KIND_GOLEM,
    KIND_SERVANT,
    KIND_WARDEN,
    KIND_BARBARIAN,
    KIND_COUNT
};
#define NO_KIND 255

typedef uint8_t group_id;
enum {
    GROUP_ENEMIES,
    GROUP_HEROES,
    GROUP_COUNT
};
#define NO_GROUP 255

typedef uint8_t kind_mood_id;
enum {
    KIND_MOOD_GUARD,
    KIND_MOOD_SLEEP,
    KIND_MOOD_WANDER,
    KIND_MOOD_COUNT
};
#define NO_KIND_MOOD 255

#include "dungeon_actions.h"
#include "dungeon_effects.h"
#include "dungeon_elements.h"

typedef struct {
    uint8_t max_hp;
    uint8_t strength;
    uint8_t agility;
    uint8_t defense;
    uint8_t speed;
    uint8_t resists;
    uint8_t weak_to;
    uint8_t immune;
    kind_mood_id mood;
    struct { uint8_t count; action_id at[5]; } moves;
    group_id group;
} kind_row;

extern const SC_ROM kind_row kinds[KIND_COUNT];

typedef struct {
    const SC_ROM char *name;
} kind_text_row;

extern const SC_ROM kind_text_row kind_texts[KIND_COUNT];

#define kind_name(id) (kind_texts[id].name)
#define kind_has_name(id) (kind_texts[id].name[0] != 0)
#define kind_max_hp(id) (kinds[id].max_hp)
#define kind_strength(id) (kinds[id].strength)
#define kind_agility(id) (kinds[id].agility)
#define kind_defense(id) (kinds[id].defense)
#define kind_speed(id) (kinds[id].speed)
#define kind_resists(id) (kinds[id].resists)
#define kind_has_resists(id) (kinds[id].resists != 0)
#define kind_weak_to(id) (kinds[id].weak_to)
#define kind_has_weak_to(id) (kinds[id].weak_to != 0)
#define kind_immune(id) (kinds[id].immune)
#define kind_has_immune(id) (kinds[id].immune != 0)
#define kind_mood(id) (kinds[id].mood)
#define kind_has_mood(id) (kinds[id].mood != NO_KIND_MOOD)
#define kind_moves(id) (kinds[id].moves)
#define kind_has_moves(id) (kinds[id].moves.count != 0)
#define kind_group(id) (kinds[id].group)

extern const SC_ROM char kind_keys[KIND_COUNT][12];
#define kind_key(id) (kind_keys[id])

extern const SC_ROM char group_keys[GROUP_COUNT][8];
#define group_key(id) (group_keys[id])

extern const SC_ROM char kind_mood_keys[KIND_MOOD_COUNT][7];
#define kind_mood_key(id) (kind_mood_keys[id])

kind_id kind_find(const SC_ANY char *key);
int kind_resists_has(kind_id id, element_id member);
int kind_weak_to_has(kind_id id, element_id member);
int kind_immune_has(kind_id id, effect_id member);
int kind_moves_has(kind_id id, action_id member);

#endif

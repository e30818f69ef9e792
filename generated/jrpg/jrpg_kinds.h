/* Made by statc from the pack `jrpg`. Edit the tables, not this file. */
#ifndef SC_PACK_JRPG_KINDS_H
#define SC_PACK_JRPG_KINDS_H

#include <stdint.h>

typedef uint8_t kind_id;
enum {
    KIND_SLIME,
    KIND_DRAGON,
    KIND_WARRIOR,
    KIND_MAGE,
    KIND_LEGEND,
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

typedef struct {
    uint32_t max_hp;
    uint16_t max_mp;
    uint16_t xp;
    uint16_t bounty;
    uint8_t strength;
    uint8_t stamina;
    uint8_t magic;
    uint8_t resistance;
    uint8_t agility;
    uint8_t speed;
    uint8_t has_bounty;
    group_id group;
} kind_row;

extern const SC_ROM kind_row kinds[KIND_COUNT];

typedef struct {
    const SC_ROM char *name;
} kind_text_row;

extern const SC_ROM kind_text_row kind_texts[KIND_COUNT];

#define kind_name(id) (kind_texts[id].name)
#define kind_has_name(id) (kind_texts[id].name[0] != 0)
#define kind_strength(id) (kinds[id].strength)
#define kind_stamina(id) (kinds[id].stamina)
#define kind_magic(id) (kinds[id].magic)
#define kind_resistance(id) (kinds[id].resistance)
#define kind_agility(id) (kinds[id].agility)
#define kind_speed(id) (kinds[id].speed)
#define kind_max_hp(id) (kinds[id].max_hp)
#define kind_max_mp(id) (kinds[id].max_mp)
#define kind_xp(id) (kinds[id].xp)
#define kind_bounty(id) (kinds[id].bounty)
#define kind_has_bounty(id) (kinds[id].has_bounty)
#define kind_group(id) (kinds[id].group)

extern const SC_ROM char kind_keys[KIND_COUNT][8];
#define kind_key(id) (kind_keys[id])

extern const SC_ROM char group_keys[GROUP_COUNT][8];
#define group_key(id) (group_keys[id])

kind_id kind_find(const SC_ANY char *key);

#endif

/* Made by statc from the pack `dungeon`. Edit the tables, not this file. */

const SC_ROM kind_row kinds[KIND_COUNT] = {
    /* KIND_RAT */ {/* max_hp */ 9, /* strength */ 1, /* agility */ 6, /* defense */ 0, /* speed */ 12, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ KIND_MOOD_WANDER, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_GOBLIN */ {/* max_hp */ 16, /* strength */ 2, /* agility */ 5, /* defense */ 1, /* speed */ 10, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ KIND_MOOD_WANDER, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_SHAMAN */ {/* max_hp */ 13, /* strength */ 1, /* agility */ 4, /* defense */ 0, /* speed */ 9, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ KIND_MOOD_SLEEP, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_WOLF */ {/* max_hp */ 20, /* strength */ 3, /* agility */ 8, /* defense */ 1, /* speed */ 14, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ KIND_MOOD_SLEEP, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_WOLF_LEADER */ {/* max_hp */ 36, /* strength */ 4, /* agility */ 9, /* defense */ 2, /* speed */ 14, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ KIND_MOOD_SLEEP, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_SKELETON */ {/* max_hp */ 28, /* strength */ 4, /* agility */ 4, /* defense */ 2, /* speed */ 10, /* resists */ 1u << ELEMENT_SLASH, /* weak_to */ 1u << ELEMENT_BLUNT, /* immune */ 1u << EFFECT_POISON | 1u << EFFECT_BLEED, /* mood */ KIND_MOOD_SLEEP, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_CULTIST */ {/* max_hp */ 26, /* strength */ 3, /* agility */ 6, /* defense */ 1, /* speed */ 11, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ KIND_MOOD_WANDER, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_GOLEM */ {/* max_hp */ 46, /* strength */ 6, /* agility */ 1, /* defense */ 4, /* speed */ 7, /* resists */ 1u << ELEMENT_PIERCE | 1u << ELEMENT_FIRE, /* weak_to */ 1u << ELEMENT_BLUNT, /* immune */ 1u << EFFECT_POISON | 1u << EFFECT_BLEED, /* mood */ KIND_MOOD_SLEEP, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_SERVANT */ {/* max_hp */ 14, /* strength */ 2, /* agility */ 3, /* defense */ 1, /* speed */ 9, /* resists */ 0, /* weak_to */ 1u << ELEMENT_BLUNT, /* immune */ 1u << EFFECT_POISON | 1u << EFFECT_BLEED, /* mood */ KIND_MOOD_SLEEP, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_WARDEN */ {/* max_hp */ 120, /* strength */ 5, /* agility */ 4, /* defense */ 3, /* speed */ 10, /* resists */ 0, /* weak_to */ 0, /* immune */ 1u << EFFECT_POISON | 1u << EFFECT_BLEED, /* mood */ KIND_MOOD_GUARD, /* moves */ {0, {NO_ACTION}}, /* group */ GROUP_ENEMIES},
    /* KIND_BARBARIAN */ {/* max_hp */ 48, /* strength */ 7, /* agility */ 4, /* defense */ 3, /* speed */ 10, /* resists */ 0, /* weak_to */ 0, /* immune */ 0, /* mood */ NO_KIND_MOOD, /* moves */ {5, {ACTION_ATTACK, ACTION_REND, ACTION_ENRAGE, ACTION_GUARD, ACTION_MEND}}, /* group */ GROUP_HEROES},
};

const SC_ROM kind_text_row kind_texts[KIND_COUNT] = {
    /* KIND_RAT */ {/* name */ SC_TEXT("giant rat")},
    /* KIND_GOBLIN */ {/* name */ SC_TEXT("goblin spearman")},
    /* KIND_SHAMAN */ {/* name */ SC_TEXT("goblin shaman")},
    /* KIND_WOLF */ {/* name */ SC_TEXT("blood wolf")},
    /* KIND_WOLF_LEADER */ {/* name */ SC_TEXT("wolf leader")},
    /* KIND_SKELETON */ {/* name */ SC_TEXT("skeleton")},
    /* KIND_CULTIST */ {/* name */ SC_TEXT("cultist")},
    /* KIND_GOLEM */ {/* name */ SC_TEXT("ore golem")},
    /* KIND_SERVANT */ {/* name */ SC_TEXT("stone servant")},
    /* KIND_WARDEN */ {/* name */ SC_TEXT("Warden of the Depths")},
    /* KIND_BARBARIAN */ {/* name */ SC_TEXT("barbarian")},
};

const SC_ROM char kind_keys[KIND_COUNT][12] = {
    "rat",
    "goblin",
    "shaman",
    "wolf",
    "wolf_leader",
    "skeleton",
    "cultist",
    "golem",
    "servant",
    "warden",
    "barbarian",
};

const SC_ROM char group_keys[GROUP_COUNT][8] = {
    "enemies",
    "heroes",
};

const SC_ROM char kind_mood_keys[KIND_MOOD_COUNT][7] = {
    "guard",
    "sleep",
    "wander",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_kinds_by_name[] = {
    {0xE6BB42C1ul, KIND_BARBARIAN},
    {0x4FEA95BBul, KIND_CULTIST},
    {0x37D0517Eul, KIND_GOBLIN},
    {0xFFE38D97ul, KIND_GOLEM},
    {0x40FF0E38ul, KIND_RAT},
    {0xC2E5FA12ul, KIND_SERVANT},
    {0x6FD978A7ul, KIND_SHAMAN},
    {0xB14C976Eul, KIND_SKELETON},
    {0xE4E1EAE4ul, KIND_WARDEN},
    {0x78BB9249ul, KIND_WOLF},
    {0x0BF95E18ul, KIND_WOLF_LEADER},
};

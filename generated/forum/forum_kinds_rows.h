/* Made by statc from the pack `forum`. Edit the tables, not this file. */

const SC_ROM kind_row kinds[KIND_COUNT] = {
    /* KIND_CAT_THREAD */ {/* max_pwnage */ 60, /* has_max_pwnage */ 1, /* topic */ KIND_TOPIC_PETS, /* max_ego */ 0, /* has_max_ego */ 0, /* max_douchebaggery */ 0, /* has_max_douchebaggery */ 0, /* group */ GROUP_ENEMIES},
    /* KIND_EDITOR_THREAD */ {/* max_pwnage */ 90, /* has_max_pwnage */ 1, /* topic */ KIND_TOPIC_TECH, /* max_ego */ 0, /* has_max_ego */ 0, /* max_douchebaggery */ 0, /* has_max_douchebaggery */ 0, /* group */ GROUP_ENEMIES},
    /* KIND_TROLL */ {/* max_pwnage */ 0, /* has_max_pwnage */ 0, /* topic */ NO_KIND_TOPIC, /* max_ego */ 40, /* has_max_ego */ 1, /* max_douchebaggery */ 3, /* has_max_douchebaggery */ 1, /* group */ GROUP_HEROES},
};

const SC_ROM kind_text_row kind_texts[KIND_COUNT] = {
    /* KIND_CAT_THREAD */ {/* name */ SC_TEXT("Cat pictures")},
    /* KIND_EDITOR_THREAD */ {/* name */ SC_TEXT("Which editor is best?")},
    /* KIND_TROLL */ {/* name */ SC_TEXT("Troll")},
};

const SC_ROM char kind_keys[KIND_COUNT][14] = {
    "cat_thread",
    "editor_thread",
    "troll",
};

const SC_ROM char group_keys[GROUP_COUNT][8] = {
    "enemies",
    "heroes",
};

const SC_ROM char kind_topic_keys[KIND_TOPIC_COUNT][5] = {
    "pets",
    "tech",
};

/* In the order of their keys, with the hashes by which saves know them. */
static const SC_ROM sc_key sc_kinds_by_name[] = {
    {0x4949E507ul, KIND_CAT_THREAD},
    {0x25A37DD8ul, KIND_EDITOR_THREAD},
    {0xB68A10BCul, KIND_TROLL},
};

/* Reads the menagerie's tables through every sort of lookup, and prints nothing that depends on ids. */
static const char *const element_names[] = {"fire", "water", "earth"};

static void read_kind(kind_id kind)
{
    kind_id other;
    int i, alike = 0;
    printf("%s %s %s %s", kind_key(kind), group_key(kind_group(kind)), element_name(kind_element(kind)),
           kind_mood_key(kind_mood(kind)));
    for (i = 0; i < 3; i++)
        printf(" %d %d", kind_likes_has(kind, element_find(element_names[i])),
               kind_wards_get(kind, element_find(element_names[i])));
    for (i = 1; i < kind_wards(kind).count; i++)
        printf(" %d", kind_wards(kind).at[i - 1].key < kind_wards(kind).at[i].key);
    for (other = kind_find_by_mood(kind_mood(kind)); other != NO_KIND; other = kind_next_by_mood(other))
        alike += kind_might(other);
    printf(" %d\n", alike);
}

static void draw_kinds(void)
{
    static int drawn[KIND_COUNT];
    sc_world w;
    int i, total = 0;
    sc_world_init(&w, 3);
    for (i = 0; i < 2200; i++)
        drawn[kind_pick(&w)]++;
    for (i = 0; i < 5; i++) {
        total += drawn[kind_ids[i]];
        printf("%d ", (drawn[kind_ids[i]] + 100) / 200);
    }
    printf("%d\n", total);
}

static void refuse_gaps_as_arguments(void)
{
    sc_world w;
    sc_creature c;
    int id, elements = 0, moods = 0;
    sc_world_init(&w, 4);
    for (id = 0; id < ELEMENT_COUNT; id++)
        elements +=
            sc_spawn(&w, &c, KIND_TOAD) == SC_OK && action_blast(&w, &c, &c, (element_id)id) != SC_INVALID;
    for (id = 0; id < KIND_MOOD_COUNT; id++)
        moods +=
            sc_spawn(&w, &c, KIND_TOAD) == SC_OK && action_taunt(&w, &c, &c, (kind_mood_id)id) != SC_INVALID;
    printf("%d elements, %d moods\n", elements, moods);
}

static void read_tables(void)
{
    int i, j, pairs = 0;
    for (i = 0; i < 5; i++)
        read_kind((kind_id)kind_ids[i]);
    for (i = 0; i < 9; i++) {
        efficacy_id id =
            efficacy_find(element_find(element_names[i / 3]), element_find(element_names[i % 3]));
        printf("%d ", id == NO_EFFICACY ? -1 : efficacy_factor_x100(id));
    }
    for (i = 0; i < ELEMENT_COUNT; i++)
        for (j = 0; j < ELEMENT_COUNT; j++)
            pairs += efficacy_find((element_id)i, (element_id)j) != NO_EFFICACY;
    for (i = 0; i < 6; i++)
        printf("%d ", level_find(i) == NO_LEVEL ? -1 : level_xp(level_find(i)));
    printf("%d %d %d\n", pairs, level_level(level_find_by_xp(300)), rank_pay(rank_find("captain")));
    printf("%d %d %d\n", kind_find("") == NO_KIND, level_find_by_xp(1) == NO_LEVEL,
           level_next_by_xp(level_find(1)) == NO_LEVEL);
    draw_kinds();
    refuse_gaps_as_arguments();
}

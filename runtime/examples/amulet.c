/* Dresses a barbarian. Reads one command a line, and prints what it does to his stats. */
#include "dungeon.h"

#include <stdio.h>
#include <string.h>

static const char usage[] = "the commands are: equip ITEM, remove SLOT, buff EFFECT, heal";

static void print_hero(const sc_creature *hero)
{
    static const stat_id shown[] = {STAT_STRENGTH, STAT_DEFENSE, STAT_AGILITY, STAT_DODGE};
    size_t i;
    printf("%ld/%ld", (long)sc_meter(hero, METER_HP), (long)sc_meter_max(hero, METER_HP));
    for (i = 0; i < sizeof shown / sizeof *shown; i++)
        printf(" | %s %ld", stat_name(shown[i]), (long)sc_stat(hero, shown[i]));
    putchar('\n');
}

#define LIST_KEYS(what, word, key_of, count)               \
    do {                                                   \
        int id;                                            \
        printf("there is no %s \"%s\"; try:", what, word); \
        for (id = 0; id < (count); id++)                   \
            printf(" %s", key_of(id));                     \
        putchar('\n');                                     \
    } while (0)

/* A key that is not found gives an id that the runtime refuses, so only the status needs a look. */
static int obey(sc_world *world, sc_creature *hero, const char *verb, const char *word)
{
    sc_status status = SC_INVALID;
    if (strcmp(verb, "heal") == 0 && !*word) {
        status = sc_meter_add(world, hero, METER_HP, sc_meter_max(hero, METER_HP));
    } else if (strcmp(verb, "equip") == 0) {
        if ((status = sc_equip(world, hero, item_find(word))) == SC_INVALID)
            LIST_KEYS("item to wear called", word, item_key, ITEM_COUNT);
    } else if (strcmp(verb, "remove") == 0) {
        if ((status = sc_unequip(world, hero, slot_find(word))) == SC_INVALID)
            LIST_KEYS("slot", word, slot_key, SLOT_COUNT);
    } else if (strcmp(verb, "buff") == 0) {
        if ((status = sc_apply(world, hero, effect_find(word))) == SC_INVALID)
            LIST_KEYS("effect", word, effect_key, EFFECT_COUNT);
    } else {
        puts(usage);
    }
    if (status != SC_OK && status != SC_INVALID)
        puts("the rules do not allow that");
    return status == SC_OK;
}

int main(void)
{
    sc_world world;
    sc_creature hero;
    char line[256], verb[sizeof line], word[sizeof line], extra;
    sc_world_init(&world, 1);
    sc_spawn(&world, &hero, KIND_BARBARIAN);
    while (fgets(line, sizeof line, stdin)) {
        int words;
        line[strcspn(line, "\r\n")] = word[0] = '\0';
        words = sscanf(line, "%255s %255s %c", verb, word, &extra);
        if (words < 1)
            continue;
        printf("> %s\n", line);
        if (words > 2)
            puts(usage);
        else if (obey(&world, &hero, verb, word))
            print_hero(&hero);
        fflush(stdout);
    }
    return 0;
}

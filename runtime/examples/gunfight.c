/* Plays one duel, with a log. Usage: gunfight [CHALLENGER OPPONENT DISTANCE SEED] */
#include "duel.h"

#include <stdio.h>
#include <stdlib.h>

static void log_event(sc_world *world, const sc_event *event)
{
    const char *name = kind_name(sc_kind(event->creature));
    (void)world;
    if (event->kind == SC_EVENT_METER)
        printf("  %s is %s.\n", name, sc_meter_label(METER_HEALTH, sc_meter(event->creature, METER_HEALTH)));
    else if (event->kind == SC_EVENT_OUTCOME && event->id == SC_OUTCOME_MISS)
        puts("  The shot misses.");
    else if (event->kind == SC_EVENT_OUTCOME && event->id == SC_OUTCOME_UNHARMED)
        printf("  The shot only grazes %s.\n", name);
}

static long as_chance(long value, long certain)
{
    return value < 0 ? 0 : value > certain ? certain : value;
}

static long hit_in_1000(const sc_creature *shooter, const sc_creature *target, int distance)
{
    return as_chance(formula_hit_chance_x1000(shooter, target, distance), 1000);
}

/* The steps of `shoot` roll these three chances in turn. */
static void print_odds(const sc_creature *shooter, const sc_creature *target, int distance)
{
    long hit = hit_in_1000(shooter, target, distance);
    long death = as_chance(formula_death_chance_x100(target), 100);
    long wound = as_chance(formula_wound_chance_x100(target), 100);
    long kills = (hit * death + 50) / 100, wounds = (hit * (100 - death) * wound + 5000) / 10000;
    printf("%s fires: %ld.%ld%% to kill, %ld.%ld%% to wound.\n", kind_name(sc_kind(shooter)), kills / 10,
           kills % 10, wounds / 10, wounds % 10);
}

static void introduce(const sc_creature *fighter)
{
    stat_id stat;
    printf("%s:", kind_name(sc_kind(fighter)));
    for (stat = 0; stat < STAT_COUNT; stat++)
        printf("%s %s %s", stat ? "," : "", sc_stat_label(stat, sc_stat(fighter, stat)), stat_name(stat));
    putchar('\n');
}

static void fight(sc_world *world, sc_creature *fighters, int distance)
{
    int turn;
    action_challenge(world, &fighters[0], &fighters[1]);
    turn = sc_outcome(world) == SC_OUTCOME_SECOND;
    printf("%s challenges %s at %d paces. %s draws first.\n", kind_name(sc_kind(&fighters[0])),
           kind_name(sc_kind(&fighters[1])), distance, kind_name(sc_kind(&fighters[turn])));
    if (!hit_in_1000(&fighters[0], &fighters[1], distance) &&
        !hit_in_1000(&fighters[1], &fighters[0], distance)) {
        puts("Neither can hit from there. It is a draw.");
        return;
    }
    for (; sc_alive(&fighters[turn]); turn = !turn) {
        print_odds(&fighters[turn], &fighters[!turn], distance);
        action_shoot(world, &fighters[turn], &fighters[!turn], distance);
    }
    printf("%s wins.\n", kind_name(sc_kind(&fighters[!turn])));
}

/* -1 unless the text is a whole number up to `most`. */
static long number_in(const char *text, long most)
{
    char *end;
    long number = strtol(text, &end, 10);
    return end != text && !*end && number >= 0 && number <= most ? number : -1;
}

int main(int count, char **arguments)
{
    sc_world world;
    sc_creature fighters[2];
    int given = count == 5, kind;
    long distance = given ? number_in(arguments[3], 100) : 4;
    long seed = given ? number_in(arguments[4], 999999999L) : 1;
    sc_world_init(&world, (uint32_t)seed);
    if ((!given && count != 1) || distance < 0 || seed < 0 ||
        sc_spawn(&world, &fighters[0], kind_find(given ? arguments[1] : "drifter")) != SC_OK ||
        sc_spawn(&world, &fighters[1], kind_find(given ? arguments[2] : "ace")) != SC_OK) {
        fputs("usage: gunfight [CHALLENGER OPPONENT DISTANCE SEED]\nThe distance is 0 to 100. The fighters "
              "are:",
              stderr);
        for (kind = 0; kind < KIND_COUNT; kind++)
            fprintf(stderr, " %s", kind_key(kind));
        fputc('\n', stderr);
        return 2;
    }
    world.on_event = log_event;
    introduce(&fighters[0]);
    introduce(&fighters[1]);
    fight(&world, fighters, (int)distance);
    return 0;
}

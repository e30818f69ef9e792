/* make_rules SCALE writes the rule set `realm` into the current folder. It has SCALE schools, each of 20
 * stats, 200 items, 20 effects and 50 actions. School 0 is the same at every scale and its rows come last, so
 * a call on it touches as much in a large pack as in a small one, and any search from the top is at its
 * worst.
 */
#include "maker.h"
#include "statc.h"

enum { BASES = 8, STATS = 20, ITEMS = 200, EFFECTS = 20, ACTIONS = 50, KINDS = 8 };

typedef void (*PutSchool)(FILE *out, sc_world *dice, unsigned school);

static const char *const slots[] = {"weapon", "shield", "helm", "body", "boots", "ring"};

static void put_stats(FILE *out, sc_world *dice, unsigned school)
{
    for (unsigned stat = 0; stat < STATS; stat++) {
        fprintf(out, "s%u_%u|", school, stat);
        if (stat < BASES) {
            fputs("-|1|99\n", out);
            continue;
        }
        fprintf(out, "s%u_%u * %u", school, sc_rand(dice, BASES), 2 + stat % 2);
        fprintf(out, " + s%u_%u / %u%s|0|999\n", school, sc_rand(dice, stat), 2 + stat % 3,
                stat % 4 ? "" : " + level");
    }
}

static void put_mods(FILE *out, sc_world *dice, unsigned school)
{
    unsigned count = 1 + sc_rand(dice, 3), stat = sc_rand(dice, STATS);
    for (unsigned i = 0; i < count; i++) {
        stat = (stat + 1 + sc_rand(dice, 5)) % STATS;
        bool is_percent = stat >= BASES && !sc_rand(dice, 4);
        fprintf(out, "%ss%u_%u:%u%s", i ? "," : "", school, stat, 1 + sc_rand(dice, 9),
                is_percent ? "0%" : "");
    }
}

static void put_items(FILE *out, sc_world *dice, unsigned school)
{
    for (unsigned item = 0; item < ITEMS; item++) {
        fprintf(out, "i%u_%u|%s|", school, item, slots[item % (sizeof slots / sizeof *slots)]);
        put_mods(out, dice, school);
        fputc('\n', out);
    }
}

static void put_effects(FILE *out, sc_world *dice, unsigned school)
{
    for (unsigned effect = 0; effect < EFFECTS; effect++) {
        fprintf(out, "e%u_%u|", school, effect);
        put_mods(out, dice, school);
        fprintf(out, "|%u|%s\n", 3 + sc_rand(dice, 4), effect % 5 ? "refresh" : "stack 3");
    }
}

static void put_actions(FILE *out, sc_world *dice, unsigned school)
{
    for (unsigned action = 0; action < ACTIONS; action++) {
        fprintf(out, "a%u_%u|", school, action);
        if (action % 3)
            fputs("-", out);
        else
            fprintf(out, "self.mp >= %u", 1 + sc_rand(dice, 9));
        fprintf(out, "|%u\n", action % 2 ? 2 + sc_rand(dice, 5) : 0);
    }
}

static void put_steps(FILE *out, sc_world *dice, unsigned school)
{
    for (unsigned action = 0; action < ACTIONS; action++) {
        fprintf(out, "a%u_%u|use|-|target.hp -= 1d%u", school, action, 4 + 2 * sc_rand(dice, 4));
        fprintf(out, " + self.s%u_%u / 8\n", school, sc_rand(dice, STATS));
        if (action % 4 == 0)
            fprintf(out, "a%u_%u|use|chance(50%%)|apply target e%u_%u\n", school, action, school,
                    sc_rand(dice, EFFECTS));
    }
    for (unsigned effect = 3; effect < EFFECTS; effect += 4)
        fprintf(out, "e%u_%u|turn|-|self.hp -= %u\n", school, effect, 1 + sc_rand(dice, 3));
}

static void put_base_names(FILE *out, sc_world *dice, unsigned school)
{
    (void)dice;
    for (unsigned stat = 0; stat < BASES; stat++)
        fprintf(out, "|s%u_%u", school, stat);
}

static void put_bases(FILE *out, sc_world *dice, unsigned school)
{
    (void)school;
    for (unsigned stat = 0; stat < BASES; stat++)
        fprintf(out, "|%u", 5 + sc_rand(dice, 15));
}

static void put_schools(FILE *out, PutSchool put, unsigned scale, unsigned seed)
{
    for (unsigned school = scale; school-- > 0;) {
        sc_world dice;
        sc_world_init(&dice, seed << 16 | school);
        put(out, &dice, school);
    }
}

static void write_table(const char *path, const char *start, PutSchool put, unsigned scale, unsigned seed)
{
    FILE *out = begin_file(path, start);
    put_schools(out, put, scale, seed);
    end_file(out);
}

static void write_creatures(unsigned scale)
{
    FILE *out = begin_file("realm/creatures.tbl", "# id|level");
    put_schools(out, put_base_names, scale, 0);
    for (unsigned kind = 0; kind < KINDS; kind++) {
        fprintf(out, "\nk%u|%u", kind, 10 + kind);
        put_schools(out, put_bases, scale, 10 + kind);
    }
    fputc('\n', out);
    end_file(out);
}

int main(int argc, char **argv)
{
    unsigned scale = begin_pack(argc, argv, "realm", "make_rules SCALE");
    FILE *out = begin_file("realm/slots.tbl", "# id\n");
    for (size_t i = 0; i < sizeof slots / sizeof *slots; i++)
        fprintf(out, "%s\n", slots[i]);
    end_file(out);
    end_file(begin_file("realm/meters.tbl", "# id|max|vital\nhp|max_hp|yes\nmp|99|no\n"));
    write_table("realm/stats.tbl", "# id|formula|min|max\nlevel|-|1|99\nmax_hp|9000 + level * 9|1|9999\n",
                put_stats, scale, 1);
    write_table("realm/items.tbl", "# id|slot|mods\n", put_items, scale, 2);
    write_table("realm/effects.tbl", "# id|mods|turns|stacking\n", put_effects, scale, 3);
    write_table("realm/actions.tbl", "# id|requires|cooldown\n", put_actions, scale, 4);
    write_table("realm/steps.tbl", "# owner|on|if|do\n", put_steps, scale, 5);
    write_creatures(scale);
    return 0;
}

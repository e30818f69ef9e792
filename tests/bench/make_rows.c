/* make_rows COUNT writes the same rows of 12 columns into the current folder twice: as the pack `pack`, and
 * as rows.fbs and rows.json for flatc. */
#include "maker.h"
#include "statc.h"

static const char pack_schema[] = "# for|setting|value\n"
                                  "enemies.level|type|1..99\n"
                                  "enemies.next|type|enemies\n";

static const char flatc_schema[] = "enum Family : ubyte { beast, undead, human }\n"
                                   "table Enemy {\n"
                                   "  id: string; name: string; family: Family; hp: short;\n"
                                   "  atk: ubyte; dfn: ubyte; spd: ubyte; xp: short; gold: short;\n"
                                   "  level: ubyte; boss: bool; next: int;\n"
                                   "}\n"
                                   "table Rows { rows: [Enemy]; }\n"
                                   "root_type Rows;\n";

static void put_row(sc_world *dice, unsigned row, unsigned count, FILE *csv, FILE *json)
{
    static const char *const families[] = {"beast", "undead", "human"};
    static const struct {
        const char *name;
        unsigned low, high;
    } numbers[] = {{"hp", 1, 9999},  {"atk", 0, 255},    {"dfn", 0, 255}, {"spd", 0, 255},
                   {"xp", 0, 30000}, {"gold", 0, 30000}, {"level", 1, 99}};
    const char *family = families[sc_rand(dice, 3)], *boss = sc_rand(dice, 2) ? "true" : "false";
    unsigned next = sc_rand(dice, count);
    fprintf(csv, "enemy_%u,Enemy %u,%s,", row, row, family);
    fprintf(json, "%s{\"id\": \"enemy_%u\", \"name\": \"Enemy %u\", \"family\": \"%s\", ", row ? ", " : "",
            row, row, family);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        unsigned value = numbers[i].low + sc_rand(dice, numbers[i].high - numbers[i].low + 1);
        fprintf(csv, "%u,", value);
        fprintf(json, "\"%s\": %u, ", numbers[i].name, value);
    }
    fprintf(csv, "%s,enemy_%u\n", boss, next);
    fprintf(json, "\"boss\": %s, \"next\": %u}", boss, next);
}

int main(int argc, char **argv)
{
    unsigned count = begin_pack(argc, argv, "pack", "make_rows COUNT");
    end_file(begin_file("pack/schema.tbl", pack_schema));
    end_file(begin_file("rows.fbs", flatc_schema));
    FILE *csv = begin_file("pack/enemies.csv", "id,name,family,hp,atk,dfn,spd,xp,gold,level,boss,next\n");
    FILE *json = begin_file("rows.json", "{\"rows\": [");
    sc_world dice;
    sc_world_init(&dice, 1);
    for (unsigned row = 0; row < count; row++)
        put_row(&dice, row, count, csv, json);
    fputs("]}\n", json);
    end_file(csv);
    end_file(json);
    return 0;
}

/* The generated tables under the compilers of 8-bit machines, run in emulators. */
#include "builds.h"

#include <unistd.h>

#define SDCC "sdcc -msm83 --Werror --max-allocs-per-node 100 -Iout"

static void need_game_boy(void)
{
    need_program("sdcc");
    if (access(RUN_MGBA, X_OK))
        skip();
}

/* The last is the pack `names`. */
static const char *folder_for(size_t round)
{
    const char *folder =
        round < LAYOUT_COUNT ? folder_with_checks("types", layouts[round]) : folder_with_checks("names", "");
    generate(folder, false);
    return folder;
}

static void the_6502_reads_back(void **state)
{
    (void)state;
    need_program("cc65");
    for (size_t round = 0; round <= LAYOUT_COUNT; round++)
        assert_string_equal(shell(folder_for(round),
                                  "cl65 -t sim6502 -Oirs -Iout out/*.c -W "
                                  "-const-comparison check.c report.c -o game; sim65 game"),
                            PASSED);
}

static void the_game_boy_reads_back(void **state)
{
    (void)state;
    need_game_boy();
    for (size_t round = 0; round <= LAYOUT_COUNT; round++)
        assert_string_equal(shell(folder_for(round),
                                  SDCC " -c out/*.c -o pack.rel; for f in check report; do sdcc -msm83 "
                                       "--max-allocs-per-node 100 -Iout -c $f.c >log 2>&1; done\n"
                                       "sdcc -msm83 --data-loc 0xC000 report.rel check.rel pack.rel -o "
                                       "game.ihx; makebin -Z game.ihx game.gb\n"
                                       "echo finish | '" RUN_MGBA "' game.gb"),
                            PASSED);
}

static void avr_reads_back_from_flash(void **state)
{
    (void)state;
    need_program("avr-gcc");
    need_program("simavr");
    for (size_t round = 0; round < LAYOUT_COUNT; round++) {
        const char *folder = folder_for(round);
        shell(folder, "CC='avr-gcc -mmcu=atmega328p -std=gnu99 -Os -Waddr-space-convert -Iout'\n"
                      "$CC -Wall -Wextra -Werror -c out/types.c; $CC types.o check.c "
                      "report.c -o game.elf");
        assert_string_equal(
            shell(folder,
                  "avr-size -A types.o | awk '/^\\.(rodata|data|bss)/ { sum += $2 } END { print sum }'"),
            "0\n");
        assert_has(shell(folder, "simavr -m atmega328p -f 16000000 game.elf 2>&1"), "passed");
    }
}

static void cc65_puts_a_table_in_its_segment(void **state)
{
    (void)state;
    need_program("cc65");
    const char *folder = folder_with(SOURCE_FOLDER "/tables/dungeon", "items|section|BANK\n");
    generate(folder, false);
    assert_string_equal(
        shell(folder, "cl65 -t none -Iout -c out/pack.c; od65 -S out/pack.o | sed -n 's/.*BANK: *//p'"),
        FORMAT("%ld\n", size_figure(folder, "6502", "  section BANK")));
}

enum { BANK_BYTES = 0x4000, BANKED_ROWS = 500 };

static void write_banked_table(const char *folder, const char *name, int factor)
{
    Buffer rows = {.arena = test_arena};
    put(&rows, "# id|name|power\n");
    for (int i = 0; i < BANKED_ROWS; i++)
        putf(&rows, "r%d|%s %d|%d\n", i, name, i, i * factor);
    write_file(folder, FORMAT("pack/%s.tbl", name), buffer_text(&rows));
}

/* Together the tables are larger than the 32 KiB that a Game Boy sees at once. */
static void tables_are_read_from_their_banks(void **state)
{
    (void)state;
    need_game_boy();
    const char *folder = scratch_folder();
    write_banked_table(folder, "monsters", 3);
    write_banked_table(folder, "treasures", 5);
    write_banked_table(folder, "dungeons", 7);
    add_settings(
        folder,
        "*|target|gameboy\nmonsters|section|BANK_1\ntreasures|section|BANK_2\ndungeons|section|BANK_3\n"
        "treasures|layout|columns\ndungeons|layout|packed\ndungeons|budget|16K\n");
    write_file(folder, "check.c", read_file(HERE "banked.c.in"));
    write_file(folder, "report.c", read_file(HERE "report.c.in"));
    assert_true(size_figure(folder, "gameboy", "ROM for data") > 2L * BANK_BYTES);

    generate(folder, false);
    assert_has(RUN(folder, "sdcc", "-msm83", "-E", "out/pack.c").err, "--split");
    generate(folder, true);
    assert_string_equal(shell(folder, "for f in out/pack_*.c check.c report.c; do " SDCC " -c $f; done\n"
                                      "sdcc -msm83 --data-loc 0xC000 -Wl-b_BANK_1=0x14000 "
                                      "-Wl-b_BANK_2=0x24000 -Wl-b_BANK_3=0x34000 *.rel -o game.ihx\n"
                                      "makebin -Z -yt 1 -yo 4 game.ihx game.gb; echo finish | '" RUN_MGBA
                                      "' game.gb"),
                        PASSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_6502_reads_back),
        cmocka_unit_test(the_game_boy_reads_back),
        cmocka_unit_test(avr_reads_back_from_flash),
        cmocka_unit_test(cc65_puts_a_table_in_its_segment),
        cmocka_unit_test(tables_are_read_from_their_banks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* `statc size` against each target's compiler and linker. `test_sizes all` tries the cross compilers too. */
#include "builds.h"

#include <stdlib.h>

typedef struct {
    const char *name, *compiler;
    const char *measure; /* builds data.c, and prints the bytes of its constants */
    long slack;          /* for aligning the start of one array */
} Toolchain;

/* Nothing may be dropped, though nothing is used. */
#define GNU(flags)                                                                                        \
    "$CC " flags " -Os -fno-toplevel-reorder -fno-ipa-icf -ffreestanding -nostdlib -static -Iout data.c " \
    "-Wl,-e,0 -o image; size -A image | awk '/^\\.(s?(ro)?data|progmem)/ { sum += $2 } END { print sum }'"

#define SDCC(cpu) \
    "sdcc -m" cpu " --no-std-crt0 -Iout data.c; awk '$1 == \"_CODE\" { print $5 + 0; exit }' data.map"

static const Toolchain toolchains[] = {
    {"x86-64", "x86_64-linux-gnu-gcc", GNU("-fno-pie"), 15},
    {"cortex-m0", "arm-none-eabi-gcc", GNU("-mcpu=cortex-m0 -mthumb"), 3},
    {"gba", "arm-none-eabi-gcc", GNU("-mcpu=arm7tdmi -mthumb"), 3},
    {"rv32i", "riscv64-unknown-elf-gcc", GNU("-march=rv32i -mabi=ilp32"), 3},
    {"m68k", "m68k-linux-gnu-gcc", GNU("-m68000"), 1},
    {"avr", "avr-gcc", GNU("-mmcu=atmega328p -r"), 0},
    {"z80", "sdcc", SDCC("z80"), 0},
    {"gameboy", "sdcc", SDCC("sm83"), 0},
    {"6502", "cc65",
     "cl65 -t none -W -unused-var -Iout -c data.c; od65 -S data.o | sed -n 's/.*RODATA: *//p'", 0},
};

static long measure(const Toolchain *toolchain, const char *folder, const char *source)
{
    write_file(folder, "data.c", source);
    return strtol(shell(folder, "CC=%s; %s", toolchain->compiler, toolchain->measure), NULL, 10);
}

/* The pack's C file has all of its data before any of its code. */
static void expect_rom(const Toolchain *toolchain, const char *folder, const char *name)
{
    generate(folder, false);
    const char *source = read_file(FORMAT("%s/out/%s", folder, name)), *end = source;
    for (const char *at = source; (at = strstr(at, "_rows.h\"\n")); at++)
        end = strchr(at, '\n') + 1;
    long said = size_figure(folder, toolchain->name, "ROM for data");
    long linked = measure(toolchain, folder, copy_text(test_arena, source, (size_t)(end - source)));
    long arrays = strtol(shell(folder, "cat out/*_rows.h | grep -c -e '\\] = ' -e SC_OWN_TEXT"), NULL, 10);
    print_message("%s: statc says %ld and the linker %ld\n", toolchain->name, said, linked);
    assert_in_range(linked, said, said + arrays * toolchain->slack);
}

static void sizes_agree(void **state)
{
    static const char *const packs[] = {"dungeon", "jrpg", "forum"};
    const Toolchain *toolchain = *state;
    need_program(toolchain->compiler);
    for (size_t i = 0; i < LAYOUT_COUNT; i++) {
        const char *folder = folder_with(FORMAT(SOURCE_FOLDER "/tables/%s", packs[i]), layouts[i]);
        const char *types = folder_with_checks("types", layouts[i]);
        lock_and_shuffle(types);
        expect_rom(toolchain, types, "types.c");
        expect_rom(toolchain, folder, "pack.c");
        assert_int_equal(
            measure(toolchain, folder,
                    "#include \"pack.h\"\nconst SC_ROM char creature[sizeof(sc_creature)] = {1};\n"),
            size_figure(folder, toolchain->name, "RAM for a creature"));
    }
}

int main(int count, char **arguments)
{
    (void)arguments;
    struct CMUnitTest tests[COUNT_OF(toolchains)];
    for (size_t i = 0; i < COUNT_OF(toolchains); i++)
        tests[i] = (struct CMUnitTest){toolchains[i].name, sizes_agree, NULL, NULL, (void *)&toolchains[i]};
    if (count < 2)
        cmocka_set_test_filter(toolchains[0].name);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

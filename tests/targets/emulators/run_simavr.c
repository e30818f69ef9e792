/* run_simavr CHIP PROGRAM.elf runs a program that was linked with boards/avr.c, and prints what it prints. */
#include "../boards/avr.h"

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

#include <err.h>
#include <stdio.h>

static void log_problems(avr_t *avr, int level, const char *pattern, va_list arguments)
{
    (void)avr;
    if (level <= LOG_ERROR)
        vfprintf(stderr, pattern, arguments);
}

static void hear(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused)
{
    (void)unused;
    if (address == AVR_STOP)
        avr->state = cpu_Done;
    else
        putchar(byte);
}

int main(int argc, char **argv)
{
    static elf_firmware_t program;
    if (argc != 3)
        errx(2, "usage: run_simavr CHIP PROGRAM.elf");
    avr_global_logger_set(log_problems);
    avr_t *avr = avr_make_mcu_by_name(argv[1]);
    if (!avr || avr_init(avr) || elf_read_firmware(argv[2], &program))
        errx(2, "cannot load %s into an %s", argv[2], argv[1]);
    avr_load_firmware(avr, &program);
    avr_register_io_write(avr, AVR_OUTPUT, hear, NULL);
    avr_register_io_write(avr, AVR_STOP, hear, NULL);
    while (avr->state != cpu_Done)
        if (avr_run(avr) == cpu_Crashed)
            errx(1, "the program crashed");
    return 0;
}

/* A Game Boy Advance cartridge, to be linked with start.s. Code and const data stay in ROM, and variables go
 * in the 32 KiB of fast RAM. A variable in the section .ewram goes in the 256 KiB of slow RAM, and starts as 0. */
ENTRY(start)

MEMORY {
    rom (rx)   : ORIGIN = 0x08000000, LENGTH = 32M
    ewram (rw) : ORIGIN = 0x02000000, LENGTH = 256K
    iwram (rw) : ORIGIN = 0x03000000, LENGTH = 32K - 256 /* the BIOS keeps the rest */
}

stack_top = ORIGIN(iwram) + LENGTH(iwram);

SECTIONS {
    .text : {
        KEEP(*(.header))
        *(.text .text.* .glue_7 .glue_7t .v4_bx)
        *(.rodata .rodata.*)
        . = ALIGN(4);
    } > rom

    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > iwram AT > rom
    data_in_rom = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > iwram

    .ewram (NOLOAD) : ALIGN(4) {
        ewram_start = .;
        *(.ewram)
        . = ALIGN(4);
        ewram_end = .;
    } > ewram

    /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(bss_end + 2K <= stack_top, "The variables leave less than 2 KiB of stack: move some to .ewram.")

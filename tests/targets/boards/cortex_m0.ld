/* The micro:bit's 256 KiB of flash and 16 KiB of RAM. */
ENTRY(start)

SECTIONS {
    .text 0 : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) }
    .data 0x20000000 : { *(.data .data.* .bss .bss.*) }
    stack_top = ADDR(.data) + 16K;
    /DISCARD/ : { *(.ARM.exidx*) }
}

/* The first two words are the top of the stack and where to start. Nothing may need RAM but the stack. */
ENTRY(reset)
SECTIONS {
    .text 0 : { LONG(0x20004000) LONG(reset | 1) *(.text*) *(.rodata*) }
    .ram : { *(.data*) *(.bss*) }
    ASSERT(SIZEOF(.ram) == 0, "something has a mutable global")
}

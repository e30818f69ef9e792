@ The cartridge header of a Game Boy Advance game, and the code that runs before main.

        .section .header, "ax"
        .arm
        .global start
start:  b       prepare

@ A console checks this space for Nintendo's logo; emulators do not. devkitPro's gbafix fills it in.
        .space  156

@ The header ends with a checksum of these bytes.
        .set    sum, 0
        .macro  summed bytes:vararg
        .irp    value, \bytes
        .byte   \value
        .set    sum, sum + \value
        .endr
        .endm
        summed  'S', 'T', 'A', 'T', 'C', 0, 0, 0, 0, 0, 0, 0    @ title
        summed  'S', 'T', 'C', 'E', '0', '0'                    @ game and maker
        summed  0x96, 0, 0, 0, 0, 0, 0, 0, 0, 0                 @ fixed
        summed  0                                               @ version
        .byte   -(sum + 0x19) & 0xFF, 0, 0

prepare:
        ldr     sp, =stack_top

        ldr     r0, =0x04000204         @ WAITCNT: prefetch, and the wait states that cartridges allow
        ldr     r1, =0x4317
        strh    r1, [r0]

        ldr     r0, =data_start
        ldr     r1, =data_end
        ldr     r2, =data_in_rom
copy:   cmp     r0, r1
        ldrne   r3, [r2], #4
        strne   r3, [r0], #4
        bne     copy

        ldr     r0, =bss_start
        ldr     r1, =bss_end
        bl      clear
        ldr     r0, =ewram_start
        ldr     r1, =ewram_end
        bl      clear

        ldr     r0, =main               @ bx, because main may be Thumb code
        adr     lr, halt
        bx      r0
halt:   b       halt

@ Zeroes the words from r0 up to r1.
clear:  mov     r2, #0
1:      cmp     r0, r1
        strne   r2, [r0], #4
        bne     1b
        bx      lr

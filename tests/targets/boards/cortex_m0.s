@ A micro:bit in QEMU, which puts .data in place, clears RAM and answers semihosting calls.

        .syntax unified
        .thumb
        .equ    WRITE_CHARACTER, 0x03
        .equ    EXIT, 0x18
        .equ    SUCCESS, 0x20026

        .section .vectors, "a"
        .word   stack_top, start, fault, fault

        .text
        .global start, board_put

        .thumb_func
start:  bl      run_program
        ldr     r1, =SUCCESS
        b       exit

        .thumb_func
fault:  movs    r1, #0
exit:   movs    r0, #EXIT
        bkpt    0xAB

        .thumb_func
board_put:
        push    {r0, lr}
        movs    r0, #WRITE_CHARACTER
        mov     r1, sp
        bkpt    0xAB
        pop     {r0, pc}

# RV32I in QEMU's user mode, which answers Linux's system calls.

        .equ    WRITE, 64
        .equ    EXIT, 93
        .global _start, board_put

_start: .option push
        .option norelax
        la      gp, __global_pointer$
        .option pop
        call    run_program
        li      a0, 0
        li      a7, EXIT
        ecall

board_put:
        addi    sp, sp, -16
        sb      a0, 0(sp)
        li      a0, 1
        mv      a1, sp
        li      a2, 1
        li      a7, WRITE
        ecall
        addi    sp, sp, 16
        ret

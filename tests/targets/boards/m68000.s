| A 68000 in QEMU's user mode, which answers Linux's system calls.

        .equ    EXIT, 1
        .equ    WRITE, 4
        .global _start, board_put

_start: jsr     run_program
        moveq   #EXIT, %d0
        moveq   #0, %d1
        trap    #0

board_put:
        lea     7(%sp), %a0             | the low byte of the argument
        movem.l %d2-%d3, -(%sp)
        moveq   #WRITE, %d0
        moveq   #1, %d1
        move.l  %a0, %d2
        moveq   #1, %d3
        trap    #0
        movem.l (%sp)+, %d2-%d3
        rts

        .section .note.GNU-stack

/* The two spare registers of an ATmega by which a program speaks to run_simavr. */
#ifndef STATC_AVR_H
#define STATC_AVR_H

enum { AVR_OUTPUT = 0x3E, AVR_STOP = 0x4A };

#endif

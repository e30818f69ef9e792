/* Starts a Cortex-M0, and hands the result to the emulator as its exit status. */
#include "../play.h"

#include <stdint.h>

enum { EXIT_WITH_STATUS = 0x20, APPLICATION_ENDED = 0x20026 };

void reset(void);

void reset(void)
{
    int32_t reason[2];
    reason[0] = APPLICATION_ENDED;
    reason[1] = play();
    __asm__ volatile("movs r0, %0; mov r1, %1; bkpt 0xab"
                     :
                     : "I"(EXIT_WITH_STATUS), "r"(reason)
                     : "r0", "r1", "memory");
}

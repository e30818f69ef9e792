/* A Z80 in ucsim, which takes commands at the address that toolchains.sh gives it. */
#include "harness.h"

#define SIMULATOR (*BYTE_AT(0xDFFFU))

enum { WRITE = 'w', STOP = 's' };

void board_put(char character)
{
    SIMULATOR = WRITE;
    SIMULATOR = (uint8_t)character;
}

int main(void)
{
    run_program();
    SIMULATOR = STOP;
    return 0;
}

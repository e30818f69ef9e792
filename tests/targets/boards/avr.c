/* An ATmega in simavr. */
#include "avr.h"
#include "harness.h"

void board_put(char character)
{
    *BYTE_AT(AVR_OUTPUT) = (uint8_t)character;
}

int main(void)
{
    run_program();
    *BYTE_AT(AVR_STOP) = 1;
    return 0;
}

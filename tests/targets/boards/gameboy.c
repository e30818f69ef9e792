/* A Game Boy in mGBA. The runner hears each byte that is put in the link cable's register. */
#include "harness.h"

void board_put(char character)
{
    *BYTE_AT(0xFF01U) = (uint8_t)character;
}

int main(void)
{
    run_program();
    return 0;
}

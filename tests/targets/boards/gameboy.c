/* A Game Boy in mGBA. The runner hears each byte that is put in the link cable's register. */
#include "harness.h"

#define RAM_ENABLE (*BYTE_AT(0x1000U))
#define ROM_BANK (*BYTE_AT(0x2000U))
#define LINK_CABLE (*BYTE_AT(0xFF01U))

/* To leave the pack all of the 32 KiB that needs no banks, the test's own code is linked for the cartridge's
 * RAM. That puts it in the upper half of bank 2. */
#define CARTRIDGE_RAM BYTE_AT(0xA000U)
#define TEST_CODE BYTE_AT(0x6000U)

enum { ENABLE = 0x0A, TEST_BANK = 2, TEST_BYTES = 0x2000 };

void board_put(char character)
{
    LINK_CABLE = (uint8_t)character;
}

int main(void)
{
    unsigned i;
    RAM_ENABLE = ENABLE;
    ROM_BANK = TEST_BANK;
    for (i = 0; i < TEST_BYTES; i++)
        CARTRIDGE_RAM[i] = TEST_CODE[i];
    ROM_BANK = 1;
    run_program();
    return 0;
}

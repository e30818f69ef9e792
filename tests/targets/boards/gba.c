/* A Game Boy Advance in mGBA, whose debug log takes a line at a time. */
#include "harness.h"

#define REGISTER(address) (*(volatile uint16_t *)BYTE_AT(address))

enum { LOG_TEXT = 0x04FFF600, LOG_SEND = 0x04FFF700, LOG_ENABLE = 0x04FFF780 };
enum { SEND_AS_INFO = 0x103, ENABLE = 0xC0DE };

void board_put(char character)
{
    static uint8_t length;
    if (character == '\n') {
        REGISTER(LOG_SEND) = SEND_AS_INFO;
        length = 0;
    } else {
        BYTE_AT(LOG_TEXT)[length++] = (uint8_t)character;
    }
}

int main(void)
{
    REGISTER(LOG_ENABLE) = ENABLE;
    run_program();
    return 0;
}

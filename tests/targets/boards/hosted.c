/* The host, and sim65, whose C library passes `write` on to the host. */
#include "harness.h"

#include <stdlib.h>
#include <unistd.h>

void board_put(char character)
{
    if (write(STDOUT_FILENO, &character, 1) != 1)
        exit(1);
}

int main(void)
{
    run_program();
    return 0;
}

/* Runs the workload that WORKLOAD names, and prints its checksum. */
#include "harness.h"

uint16_t WORKLOAD(void);

void play(void)
{
    put_word("checksum");
    put_bits(WORKLOAD());
    end_line();
}

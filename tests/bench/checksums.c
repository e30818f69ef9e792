/* Each benchmark still plays the game that its peer plays. WORKLOAD and CHECKSUM come from the build. */
#include "support.h"

uint16_t WORKLOAD(void);

static void gives_the_known_checksum(void **state)
{
    (void)state;
    assert_int_equal(WORKLOAD(), CHECKSUM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(gives_the_known_checksum)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

statc_add_test(tooltips test_tooltips.c)

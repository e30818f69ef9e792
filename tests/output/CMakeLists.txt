statc_add_test(output output.c)

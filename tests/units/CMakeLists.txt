statc_add_test(units_fractions fractions.c)
statc_add_test(units_names names.c)
statc_add_test(units_context context.c)

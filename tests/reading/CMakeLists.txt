statc_add_test(reading reading.c)
statc_add_test(reading_infer infer.c)
statc_add_test(reading_limits limits.c)
set_tests_properties(reading_limits PROPERTIES LABELS slow)

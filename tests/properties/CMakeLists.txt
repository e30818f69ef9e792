statc_add_test(properties
    choice.c glue.c pack_files.c properties.c random_calls.c random_pack.c random_steps.c random_terms.c
    reference_changes.c reference_values.c terms.c transcript.c trial.c)
add_test(NAME properties_slow COMMAND test_properties slow_*)
set_tests_properties(properties_slow PROPERTIES LABELS slow)
statc_add_test(property_regressions regressions.c)

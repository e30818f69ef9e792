statc_add_test(lab_figures figures.c)
statc_add_test(lab_transcripts transcripts.c)
statc_add_test(lab_console console.c dialogue.c)
target_include_directories(test_lab_transcripts PRIVATE ${PROJECT_SOURCE_DIR}/runtime)

foreach(name transcripts console)
    add_test(NAME lab_${name}_slow COMMAND test_lab_${name} slow)
    set_tests_properties(lab_${name}_slow PROPERTIES LABELS slow)
endforeach()
foreach(pack IN LISTS STATC_PACKS)
    add_test(NAME balance_${pack} COMMAND statc lab ${PROJECT_SOURCE_DIR}/tables/${pack} --check)
endforeach()

# `bench` compiles this itself; it is built here so that it cannot rot.
add_executable(measure_lab measure.c dialogue.c)
target_compile_definitions(measure_lab PRIVATE _XOPEN_SOURCE=700)

get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)

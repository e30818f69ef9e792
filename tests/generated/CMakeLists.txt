add_library(test_builds STATIC builds.c)
target_link_libraries(test_builds PUBLIC test_support)
foreach(name read_back layouts sizes consoles packed_corpus)
    statc_add_test(${name} ${name}.c)
    target_link_libraries(test_${name} PRIVATE test_builds)
endforeach()

# tests/targets builds the emulator, where mGBA is installed.
target_compile_definitions(test_consoles PRIVATE RUN_MGBA="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/run_mgba")

add_test(NAME layouts_at_length COMMAND test_layouts 15)
add_test(NAME sizes_on_targets COMMAND test_sizes all)
set_tests_properties(consoles packed_corpus layouts_at_length sizes_on_targets PROPERTIES LABELS slow)

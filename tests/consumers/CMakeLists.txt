foreach(name consumers consumers_from_source consumers_windows)
    statc_add_test(${name} ${name}.c project.c)
    target_compile_definitions(test_${name} PRIVATE CMAKE="${CMAKE_COMMAND}" CTEST="${CMAKE_CTEST_COMMAND}"
                               CPACK="${CMAKE_CPACK_COMMAND}")
    # The builds inside the tests are not part of one that may have started them.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT MAKEFLAGS=)
endforeach()
set_tests_properties(consumers_from_source consumers_windows PROPERTIES LABELS slow)
